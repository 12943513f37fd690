"""Time every feature in the real window, and the longest that its event loop stalls in each.

python -m benchmarks.window TEXT... [--epochs N | --runs N | --first]

Each text gets a window of its own. It needs a display, or QT_QPA_PLATFORM=offscreen.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks import tables
from benchmarks.probe import Probe, Script

NOTICED = 0.1  # seconds of a stall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, help="in place of the suggested number")
    parser.add_argument("--runs", type=int, default=0, help="only train and remove, for memory")
    parser.add_argument(
        "--first", action="store_true", help="a first launch, with nothing compiled"
    )
    parser.add_argument("--child", type=json.loads, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.child:
        tour = (FirstLaunch if given.first else Tour)(given.epochs, given.runs, **given.child)
        tour.start()
        print(json.dumps(tour.cells()))
        return
    from benchmarks.runs import standard_sets

    columns, questions = {}, str(standard_sets() / "questions-words.txt")
    for text in given.texts:
        with tempfile.TemporaryDirectory() as data:
            facts = {"text": str(text), "questions": questions, "launched": time.time()}
            command = [sys.executable, "-m", __spec__.name, *sys.argv[1:], "--child"]
            folders = ["VECSTUDIO_DATA", *["NUMBA_CACHE_DIR"] * given.first]
            own = os.environ | dict.fromkeys(folders, data)
            printed = subprocess.check_output([*command, json.dumps(facts)], env=own)
            columns[text.stem] = json.loads(printed)
    tables.side_by_side(f"seconds (and any stall over {1000 * NOTICED:.0f} ms)", columns)


class Tour(Probe):
    def __init__(
        self, epochs: int | None, runs: int, text: str, questions: str, launched: float
    ) -> None:
        super().__init__()
        self.epochs, self.runs, self.launched = epochs, runs, launched
        self.text, self.questions = Path(text), Path(questions)
        self.megabytes: dict[str, float] = {}

    def cells(self) -> dict[str, str]:
        return {
            name: tables.duration(seconds) + f" ({1000 * stall:.0f} ms)" * (stall > NOTICED)
            for name, (seconds, stall) in self.timings.items()
        } | {name: f"{size:,.0f} MB" for name, size in self.megabytes.items()}

    def steps(self) -> Script:
        self.timings["launch to first paint"] = time.time() - self.launched, 0
        self.workspace = self.window.workspace
        parts = [self.churn] if self.runs else [self.train, self.explore, self.teach, self.share]
        for part in (self.launch, *parts):
            yield from part()

    def do(self, name: str, act: object, done: object = None) -> Script:
        """Time one action in a window that has nothing else to do. A title is a menu command."""
        from PySide6.QtGui import QAction

        from vecstudio.ui import jobs

        yield self.at_rest
        if isinstance(act, str):
            act = next(a for a in self.window.findChildren(QAction) if a.text() == act).trigger
        yield from self.timed(name, act, done or (lambda: not jobs.working()))

    def launch(self) -> Script:
        from vecstudio.maps import umap_process
        from vecstudio.ui import jobs
        from vecstudio.ui.panels import PANELS

        self.panels = self.window.desk.panels
        yield from self.timed(
            "then every panel", lambda: None, lambda: len(self.panels) == len(PANELS)
        )
        self.map = self.panels["map"].view
        yield from self.timed(
            "then torch and UMAP load",
            lambda: None,
            lambda: not (jobs.working() or umap_process().loading),
        )

    def train(self) -> Script:
        window, workspace = self.window, self.workspace
        window.desk.form.choose("epochs", self.epochs)
        yield from self.do(
            "read", partial(workspace.open, [self.text]), lambda: not window.opener.job.busy
        )
        yield from self.timed(
            "train, at the usual pace",
            lambda: window.trainer.active or workspace.train(),
            lambda: not window.trainer.active,
        )
        yield from self.timed("then the finished UMAP map", lambda: None, self.shows("umap"))
        yield from self.timed("then every frame of the replay", lambda: None, self.at_rest)

    def shows(self, method: str) -> object:
        return lambda: (made := self.map.map) and made.method == method and not made.draft

    def explore(self) -> Script:
        from PySide6.QtTest import QTest

        from vecstudio.maps import MapSettings
        from vecstudio.ui.corpus.preview import PreviewDialog

        workspace, entry = self.workspace, self.workspace.current
        a, b, c, rare = (entry.vectors.words[row] for row in (100, 200, 300, -1))
        box = self.panels["inspector"].focusProxy()
        yield from self.do("type a letter in Search", partial(QTest.keyClicks, box, "~"))
        for name, query in [
            ("a rare word's neighbours and sentences", rare),
            ("a sum of words", f"{a} - {b} + {c}"),
            ("a misspelt word", f"{rare}qz"),
        ]:
            yield from self.do(name, partial(workspace.select, query))
        workspace.select(a)
        middle = entry.timeline.steps[len(entry.timeline.steps) // 2]
        yield from self.do("scrub the timeline", partial(workspace.set_moment, middle))
        workspace.set_moment(None)
        choose = partial(self.panels["map"].mapper.choose, entry)
        yield from self.do("PCA", partial(choose, MapSettings(method="pca")), self.shows("pca"))
        axes = MapSettings(method="axes", axes=(a, b, c, rare))
        yield from self.do("word pairs as axes", partial(choose, axes), self.shows("axes"))
        yield self.at_rest
        choose(MapSettings())
        yield from self.do("score 19,544 analogies", partial(workspace.open, [self.questions]))
        yield from self.do("words as read", "Words as read…")
        self.window.findChild(PreviewDialog).reject()

    def teach(self) -> Script:
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        from vecstudio.explain.bert import installed
        from vecstudio.ui.senses.loader import loader_of

        window, step = self.window, self.panels["step"]
        yield from self.do("open Predict", "Predict")
        yield from self.do("open One step", "One step", lambda: not step.busy)
        press = partial(QTest.keyClick, step.canvas)
        yield from self.do("its last stage", partial(press, Qt.Key_End))
        yield from self.do("step again", partial(press, Qt.Key_Return))
        for name, change in [
            ("One step for full softmax", ("objective", "softmax")),
            ("One step for GloVe", ("model", "glove")),
        ]:
            yield from self.do(
                name, partial(window.desk.form.choose, *change), lambda: not step.busy
            )
        elsewhere = partial(self.workspace.select, self.workspace.current.vectors.words[10])
        yield from self.do("GloVe's counts at another word", elsewhere)
        window.desk.form.choose("model", None)
        window.desk.form.choose("objective", None)
        if installed():
            yield from self.do("load BERT, and a word's senses", "Find senses with BERT")
            if not (loader := loader_of(self.workspace)).bert:
                sys.exit(f"Download {loader.name} first, or only its refusal would be timed.")
            word = self.workspace.current.vectors.words[150]
            yield from self.do("another word's senses", partial(self.workspace.select, word))
        yield from self.do("open Compare", "Compare")
        yield from self.do("two maps side by side", partial(self.panels["compare"].turn_to, 1))
        yield from self.do("the cost of a step", "Measure the cost of a step")
        window.desk.show_panel("map")
        yield from self.do("dark theme", partial(window.set_scheme, "dark"))
        yield from self.do("presentation mode", "Presentation mode")
        window.toggle_presenting()
        yield from self.do("another language", partial(window.set_language, "zh"))
        window.set_language("en")
        self.panels = window.desk.panels
        self.map = self.panels["map"].view

    def share(self) -> Script:
        from PySide6.QtWidgets import QFileDialog

        from vecstudio.files import data_folder

        QFileDialog.exec = lambda _: True
        for name, command, file in [
            ("export the map as PNG", "Map as a picture…", "map.png"),
            ("export the map as SVG", "Map as a picture…", "map.svg"),
            ("export the vectors as text", "Vectors…", "timed.vec"),
            ("save the project", "Save project as…", "timed.vecstudio"),
        ]:
            QFileDialog.selectedFiles = lambda _, file=file: [str(data_folder() / file)]
            yield from self.do(name, command)
        for name, file in [("the project", "timed.vecstudio"), ("the vectors", "timed.vec")]:
            yield self.at_rest
            self.window.start_afresh()
            opening = partial(self.workspace.open, [data_folder() / file])
            yield from self.do(f"open {name}, to a map", opening, self.shows("umap"))

        yield from self.do("begin a lesson", "Take the first lesson")
        self.panels["lesson"].end()

    def churn(self) -> Script:
        import psutil

        window, workspace = self.window, self.workspace
        window.trainer.set_pace(0)
        window.desk.form.choose("epochs", 2)
        for run in range(1, self.runs + 1):
            workspace.train() if run > 1 else workspace.open([self.text])
            yield self.at_rest
            workspace.remove(workspace.current)
            if run % 50 == 0 or run in (10, self.runs):
                size = psutil.Process().memory_info().rss / 1e6
                self.megabytes[f"memory after {run} runs, each removed"] = size


class FirstLaunch(Tour):
    """The text is dropped as soon as the window is whole, while everything is still to compile."""

    def steps(self) -> Script:
        from vecstudio.ui.panels import PANELS

        window = self.window
        yield lambda: len(window.desk.panels) == len(PANELS)
        self.map = window.desk.panels["map"].view
        drop = partial(window.workspace.open, [self.text])
        yield from self.timed("drop to a PCA map", drop, lambda: self.map.map)
        yield from self.timed("then trained", lambda: None, lambda: not window.trainer.active)
        yield from self.timed("then UMAP takes over", lambda: None, self.shows("umap"))


if __name__ == "__main__":
    main()
