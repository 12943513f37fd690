"""Opens whatever was dropped: texts, vector files, projects and lessons."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog, QWidget

from vecstudio.corpus import Corpus, Reading, UnclearEncoding, read, samples
from vecstudio.explain import holds_lesson
from vecstudio.messages import Message, Report, UserError
from vecstudio.settings import Settings
from vecstudio.training import Run, estimate
from vecstudio.ui.dialogs import choose_files, choose_folder
from vecstudio.ui.jobs import Job
from vecstudio.ui.preferences import Preferences
from vecstudio.ui.saver import Saver
from vecstudio.ui.text import tr
from vecstudio.ui.trainer import Trainer
from vecstudio.ui.watching import watch
from vecstudio.vectors import Vectors, holds_questions, holds_vectors, load_vectors
from vecstudio.workspace import Entry, Project, holds_project, load_project
from vecstudio.workspace.captions import duration

PATIENCE_SECONDS = 30  # a longer run waits to be asked for


@dataclass
class Opened:
    projects: dict[Path, Project] = field(default_factory=dict)
    lessons: list[Path] = field(default_factory=list)
    vectors: dict[Path, Vectors] = field(default_factory=dict)
    questions: list[Path] = field(default_factory=list)
    corpus: Corpus | None = None


def open_files(paths: list[Path], reading: Reading, limit: int | None, report: Report) -> Opened:
    """Tell the files apart and read them. Texts that come together are one corpus."""
    opened, rest, tables = Opened(), [], []
    for path in paths:
        if holds_project(path):
            opened.projects[path] = load_project(path, report)
        elif holds_lesson(path):
            opened.lessons.append(path)
        elif holds_vectors(path):
            tables.append(path)
        elif holds_questions(path):
            opened.questions.append(path)
        else:
            rest.append(path)
    if not rest:
        opened.vectors = {path: load_vectors(path, limit, report) for path in tables}
    elif tables:  # the other file may hold its labels
        opened.vectors[tables[0]] = load_vectors(tables + rest, limit, report)
    else:
        opened.corpus = trainable(read(rest, reading, report))
    current = [each.current.vectors for each in opened.projects.values() if each.current]
    for vectors in (*opened.vectors.values(), *current):
        vectors.prepare()
    return opened


def trainable(corpus: Corpus) -> Corpus:
    """Refuse a text of too few words, before it replaces the open one."""
    Run(corpus, Settings())
    return corpus


class Opener(QObject):
    def __init__(self, trainer: Trainer, saver: Saver, window: QWidget) -> None:
        super().__init__(window)
        self.job = Job(self, self._fail)
        self.name = ""  # of what is being read
        self._window, self._trainer, self._saver = window, trainer, saver
        self._workspace = trainer.workspace
        self._paths: list[Path] = []
        watch(self._workspace.open_requested, self._open, self)
        watch(self._workspace.corpus_offered, self._accept, self)

    def browse(self) -> None:
        title = tr("Open texts, vectors, a project or a lesson")
        self._workspace.open(choose_files(self._window, title))

    def browse_folder(self) -> None:
        if folder := choose_folder(self._window, tr("Open a folder of texts")):
            self._workspace.open([folder])

    def browse_commonest(self) -> None:
        title, question = tr("Open part of a vector file"), tr("How many of its commonest words?")
        if paths := choose_files(self._window, title):
            limit, given = QInputDialog.getInt(self._window, title, question, 100_000, 2, step=1000)
            if given:
                self._open(paths, Reading(), limit)

    def _open(self, paths: list[Path], reading: Reading, limit: int | None = None) -> None:
        if paths:
            self._paths, self.name = paths, paths[0].name
            self.job.start(partial(open_files, paths, reading, limit), self._take)

    def _accept(self, corpus: Corpus) -> None:
        self._paths, self.name = [], corpus.name
        self.job.start(lambda _: Opened(corpus=trainable(corpus)), self._take)

    def _take(self, opened: Opened) -> None:
        workspace, paths = self._workspace, self._paths
        bundled = [each.path.resolve() for each in samples()]
        if len(paths) == 1 and paths[0].resolve() not in bundled:
            Preferences().remember(paths[0])
        for path, project in opened.projects.items():
            self._saver.adopt(path, project)
        for path, vectors in opened.vectors.items():
            workspace.add(Entry(path.name, vectors))
            for note in vectors.notes:
                workspace.tell(note)
        if opened.corpus:
            self._begin(opened.corpus)
        if opened.questions:
            workspace.set_question_files([*workspace.question_files, *opened.questions])
        for path in opened.lessons:
            workspace.lesson_requested.emit(path)

    def _begin(self, corpus: Corpus) -> None:
        workspace = self._workspace
        self._trainer.stop()
        workspace.select("")
        workspace.set_corpus(corpus)
        self._train_or_ask(corpus)
        for note in corpus.notes[:2]:  # the corpus panel lists them all
            workspace.tell(note)

    def _train_or_ask(self, corpus: Corpus, agreed: Settings | None = None) -> None:
        """An offer holds only for the settings that it was estimated for."""
        workspace, settings = self._workspace, self._workspace.settings
        seconds = estimate(corpus, settings)
        if seconds <= PATIENCE_SECONDS or settings == agreed:
            workspace.train()
        else:
            if workspace.current and workspace.current.corpus is not corpus:
                workspace.show(None)  # or another text's map would pass for this one's
            workspace.tell(
                Message(
                    "{name} is read. Training will take about {time}, so it waits for you.",
                    name=corpus.name,
                    time=duration(seconds),
                ),
                (Message("Train"), partial(self._train_or_ask, corpus, settings)),
            )

    def _fail(self, error: UserError) -> None:
        if isinstance(error, UnclearEncoding):
            from vecstudio.ui.corpus import choose_reading

            choose = partial(choose_reading, self._workspace, self._paths, self._window)
            self._workspace.tell(error, (Message("Choose the encoding…"), choose))
        else:
            self._workspace.tell(error)
