import os
import subprocess
import sys

import psutil
import pytest

from vecstudio.files import bundled, data_folder

APP = [sys.executable, "-m", "vecstudio"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_points_to_the_command_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    for environment in (bare, bare | {"QT_QPA_PLATFORM": "absent"}):
        done = subprocess.run(APP, env=environment, capture_output=True, text=True)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert "vecstudio --help" in done.stderr


def test_a_killed_app_leaves_no_process_and_its_run_is_offered_back(window, find, settle, qtbot):
    window.preferences.setValue("pace", 0)
    window.preferences.sync()
    app = psutil.Popen([*APP, bundled("sample_corpora") / "classroom-en.txt"])
    try:
        qtbot.waitUntil(lambda: any(data_folder().glob("kept/*/project.zip")))
        children = app.children(recursive=True)
    finally:
        app.kill()
        app.wait()
    window.keeper.offer_back()
    window.workspace.open([])
    find("Restore").click()
    assert settle().run.status == "finished"
    qtbot.waitUntil(lambda: not any(map(alive, children)))


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
