import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

import vecstudio
from vecstudio.cli import COMMANDS
from vecstudio.recipes import flag
from vecstudio.settings import SPECS
from vecstudio.training import train
from vecstudio.vectors import FORMATS
from vecstudio.workspace import Project, load_project, save_project

PROGRAM = [sys.executable, "-m", "vecstudio"]


def test_words_are_listed_with_counts_and_follow_the_reading_flags(cli):
    Path("a.txt").write_text("The cat saw the Dog in New York, 1984. The cat ran.")
    Path("stop.txt").write_text("the\nin\n")
    assert cli("words", "a.txt").rows[:3] == [["the", "3"], ["cat", "2"], ["saw", "1"]]
    flags = ["--keep-case", "--keep-numbers", "--stop-words", "stop.txt", "--name", "New York"]
    words = [word for word, _ in cli("words", "a.txt", *flags, "--stop-word", "ran").rows]
    assert words == ["cat", "saw", "Dog", "New_York", "1984"]


def test_a_renamed_or_zipped_project_is_named_and_not_read_as_text(cli, project):
    shutil.copy(project, "renamed.zip")
    assert "Rename it to end in .vecstudio" in cli("words", "renamed.zip", status=2).err
    with zipfile.ZipFile("work.vecstudio.zip", "w") as packed:
        packed.write(project, "work.vecstudio")
    assert "Unpack it first" in cli("words", "work.vecstudio.zip", status=2).err


@pytest.mark.parametrize("output", ["a.vec", "a.bin"])
def test_training_saves_what_python_trains_and_reports_as_json(cli, classroom, output):
    result = cli("train", classroom, "-o", output, "--json", "--dim", 6, "--model", "skipgram")
    facts, run = json.loads(result.out), vecstudio.train(classroom, dim=6, model="skipgram")
    assert np.array_equal(vecstudio.load(output).matrix, run.vectors().matrix)
    assert (facts["words"], facts["vocabulary"]) == (len(run.corpus.ids), len(run.words))
    assert facts["settings"]["dim"] == 6
    assert facts["train_loss"][-1] < facts["train_loss"][0]
    assert facts["held_out_loss"][-1] < facts["baseline_loss"]
    assert "about" in result.err


def test_a_project_holds_its_maps_and_answers_queries(cli, project):
    entry = load_project(project).current
    assert len(entry.timeline.steps) > 5
    assert entry.timeline.next_task(entry.vectors, live=False) is None
    rows = cli("neighbours", project, "king - man + woman", "-n", 3).rows
    assert (len(rows), rows[0][0]) == (3, "queen")
    assert cli("neighbours", project, "king", "-", "man", "+", "woman", "-n", 3).rows == rows
    assert "cosine of king and queen" in cli("neighbours", project, "king queen", "--run", 1).err
    assert len(cli("neighbours", project, "the", "--limit", 4).rows) == 3


def test_a_project_can_stand_for_its_text(cli, project, world):
    assert cli("words", project).out == cli("words", world).out


@pytest.mark.parametrize("format", FORMATS)
def test_exported_vectors_have_the_same_neighbours(cli, project, format):
    cli("export", project, "-o", f"out{FORMATS[format].suffix}")
    exported = cli("neighbours", f"out{FORMATS[format].suffix}", "king").out
    assert exported == cli("neighbours", project, "king").out


def test_evaluation_prints_each_section_and_the_whole(cli, project, world):
    header, *sections, whole = cli("evaluate", project, world.with_suffix(".analogies.txt")).rows
    assert header == ["file", "section", "measure", "score", "covered", "total"]
    assert sections[0][1:3] == ["gender", "accuracy"]
    assert (whole[1], int(whole[5])) == ("all", sum(int(section[5]) for section in sections))
    assert float(whole[3]) > 0.5


def test_a_map_is_saved_as_a_table_or_a_figure(cli, project):
    cli("map", project, "-o", "map.tsv", "--words", 50)
    header, *rows = Path("map.tsv").read_text(encoding="utf-8-sig").splitlines()
    assert (header.split("\t"), len(rows)) == (["word", "x", "y", "cluster"], 50)
    cli("map", project, "-o", "map.svg", "--axes", "he", "She", "cat", "paris")
    assert "small-world-en" in Path("map.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("trian a.txt", "Try train"),
        ("train a.txt", "-o/--output"),
        ("train absent.txt -o a.vec", "no file"),
        ("train absent.txt -o absent/a.vec", "Cannot write"),
        ("train a.txt -o a.txt", "must end in"),
        ("train a.txt -o a.vec --dim 0", "from 1 to"),
        ("train a.txt -o a.vec --dim many", "--dim"),
        ("train a.txt -o a.vec --lr nan", "Learning rate"),
        ("train a.txt -o a.vec --model bert", "one of"),
        ("train a.txt -o a.vec --min-count 99", "Lower the minimum count"),
        ("train a.txt -o a.vec --encoding klingon", "no encoding"),
        ("train v.txt -o a.vec", "holds vectors"),
        ("neighbours v.txt kign", "Try king"),
        ("neighbours v.txt king -n 0", "1 or more"),
        ("neighbours v.txt king --run 2", "not a project"),
        ("neighbours a.txt king", "not a vector file"),
        ("export v.txt -o v.txt", "also the input"),
        ("export v.txt -o a.txt", "other work"),
        ("export v.txt -o a.vec --format pickle", "one of"),
        ("map v.txt -o a.gif", ".png"),
        ("evaluate v.txt a.txt", "neither"),
    ],
)
def test_a_mistake_is_one_line_and_status_2_and_changes_no_file(cli, line, reason):
    files = {"a.txt": "The cat sat on the mat.", "v.txt": "king 0.5 1.0\nman 1.0 0.5\n"}
    for name, content in files.items():
        Path(name).write_text(content)
    result = cli(*line.split(), status=2)
    assert (result.out, result.err.count("\n")) == ("", 1)
    assert reason in result.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_a_rate_far_too_high_is_explained_and_the_last_good_vectors_are_saved(cli, world):
    result = cli("train", world, "-o", "a.vec", "--lr", 1000, status=2)
    assert "too high" in result.err.splitlines()[-1]
    assert vecstudio.load("a.vec").notes == ()


def test_ctrl_c_saves_what_has_been_trained(cli, classroom, monkeypatch):
    def interrupted(run):
        steps = train(run)
        try:
            for progress in steps:
                if progress.step == 7:
                    signal.raise_signal(signal.SIGINT)
                yield progress
        finally:
            steps.close()

    monkeypatch.setattr("vecstudio.cli.train.train", interrupted)
    assert "Stopped" in cli("train", classroom, "-o", "a.vecstudio", status=130).err
    run = load_project("a.vecstudio").current.run
    assert (run.status, run.weights_step) == ("stopped", 7)


def test_an_output_replaces_only_an_earlier_result_of_its_kind(cli, classroom):
    lines = ["export a.vecstudio -o a.txt", "map a.vecstudio -o a.tsv --method pca"]
    for _ in range(2):
        cli("train", classroom, "-o", "a.vecstudio", "--epochs", 1)
        for line in lines:
            cli(*line.split())
    entries = [load_project("a.vecstudio").current for _ in range(2)]
    save_project(Project(entries), "two.vecstudio")
    Path("survey.tsv").write_text("1\tThe labs were long\n")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    cli("train", classroom, "-o", "two.vecstudio", status=2)
    cli("export", "a.txt", "-o", "a.vecstudio", "--format", "glove", status=2)
    cli("map", "a.txt", "-o", "survey.tsv", status=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_run_that_diverges_is_saved_beside_an_earlier_result(cli, world):
    cli("train", world, "-o", "a.vec", "--epochs", 1)
    good = Path("a.vec").read_bytes()
    assert "a.diverged.vec" in cli("train", world, "-o", "a.vec", "--lr", 10, status=2).err
    assert (Path("a.vec").read_bytes(), Path("a.diverged.vec").exists()) == (good, True)


def test_exports_in_a_folder_of_texts_are_not_read_as_text(cli, classroom):
    Path("texts").mkdir()
    Path("texts/a.txt").write_bytes(classroom.read_bytes())
    before = cli("words", "texts").out
    cli("train", "texts", "-o", "texts/m.vec")
    for ending in ("txt", "tsv"):
        cli("export", "texts/m.vec", "-o", f"texts/m.{ending}")
    after = cli("words", "texts")
    assert (after.out, "m.txt holds vectors" in after.err) == (before, True)


def test_files_without_a_command_open_in_the_window(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("vecstudio.ui.app.main", lambda files: opened.append(files) or 0)
    cli()
    cli("a.txt", "b.vec")
    assert opened == [[], [Path("a.txt"), Path("b.vec")]]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_train_has_every_setting(cli, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        cli(command, "--help")
    expected = map(flag, SPECS) if command == "train" else [f"vecstudio {command}"]
    shown = capsys.readouterr().out
    assert [each for each in expected if each not in shown] == []


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [("--help", "numpy"), ("train --help", "torch numba PySide6 sklearn matplotlib")],
)
def test_help_loads_nothing_heavy(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "vecstudio", *arguments.split()]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not {line.split()[-1] for line in log.splitlines()} & set(unwanted.split())


def test_a_pipe_gets_utf8_whatever_the_console_and_may_close_early(tmp_path):
    words = " ".join(f"w{number}" for number in range(30_000))
    (tmp_path / "a.txt").write_text(f"猫 猫 {words}", encoding="utf-8")
    with subprocess.Popen(
        [*PROGRAM, "words", tmp_path / "a.txt"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline().decode().split() == ["猫", "2"]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
