"""Starting the window: show it first, and load what is slow once it has been painted."""

import ctypes
import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from vecstudio.messages import UserError

SWITCH_SECONDS = 0.0002
"""How long a busy worker may keep the interpreter. One repaint asks for it hundreds of times."""


def main(files: Sequence[Path] = ()) -> int:
    """Open the window with `files` as if dropped, and return the exit status once it closes."""
    _require_display()
    try:
        from PySide6.QtCore import Qt, QTimer, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise UserError(
            "Qt cannot start ({reason}). Start with `python run.py`, which names the libraries "
            "that this system lacks.",
            reason=str(error),
        ) from error
    from vecstudio.maps import umap_process
    from vecstudio.settings import PREDICTING
    from vecstudio.training import warm_up
    from vecstudio.ui.failures import Failures
    from vecstudio.ui.jobs import Job, collect_on_gui_thread, end_all
    from vecstudio.ui.window import Window
    from vecstudio.workspace import Workspace

    qInstallMessageHandler(_explain_failed_start)
    app = QApplication.instance() or QApplication(["vecstudio"])
    qInstallMessageHandler(None)
    app.setApplicationName("VecStudio")
    QApplication.setStyle("Fusion")
    sys.setswitchinterval(SWITCH_SECONDS)
    collect_on_gui_thread()
    workspace = Workspace()
    window = Window(workspace)
    sys.excepthook = Failures(workspace, window).report
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.close))

    loading = Job(window, workspace.tell)

    def begin(_: None) -> None:
        if files:
            workspace.open(files)
        window.keeper.offer_back()
        # GloVe can wait: after installing, compiling it would hold up the first map.
        # Libraries never become garbage, and walking them would make each collection a stall.
        loading.start(lambda _: warm_up(PREDICTING), lambda _: gc.freeze())

    window.painted.connect(umap_process().start)
    window.ready.connect(
        lambda: loading.start(lambda _: _link_torch(), begin),
        Qt.ConnectionType.SingleShotConnection,
    )
    window.show()
    status = app.exec()
    end_all()
    return status


def _link_torch() -> None:
    """Link torch's native code as importing it would, but without holding the interpreter."""
    torch = find_spec("torch")
    if sys.platform == "linux" and torch and torch.origin:
        link, folder = ctypes.CDLL(None).dlopen, Path(torch.origin).parent / "lib"
        link.restype = ctypes.c_void_p
        if link(bytes(folder / "libtorch_global_deps.so"), os.RTLD_NOW | os.RTLD_GLOBAL):
            link(bytes(folder / "libtorch_cpu.so"), os.RTLD_NOW)


def _require_display() -> None:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, named)):
        raise UserError(
            "There is no display to open the window on. Use the command line instead: "
            "vecstudio train TEXT -o OUT.vecstudio, or see vecstudio --help."
        )


def _explain_failed_start(kind: object, context: object, text: str) -> None:
    """Leave with one clear line where Qt would abort the process."""
    if getattr(kind, "name", "") == "QtFatalMsg":
        message = UserError(
            "The window cannot open: the display does not answer, or a system library that "
            "`python run.py` would name is missing. The command line needs neither: "
            "see vecstudio --help."
        )
        print(f"vecstudio: {message}", file=sys.stderr, flush=True)
        os._exit(2)
