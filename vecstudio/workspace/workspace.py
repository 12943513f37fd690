"""What the user has open. Panels observe it and change it, and never talk to each other."""

import secrets
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from psygnal import Signal

from vecstudio.corpus import Corpus, Reading
from vecstudio.maps import Timeline
from vecstudio.messages import Message, UserError
from vecstudio.settings import Settings
from vecstudio.training import Run
from vecstudio.vectors import Vectors

Offer = tuple[Message, Callable[[], object]]  # a button's label, and what it does


@dataclass(eq=False)
class Entry:
    """A set of vectors with its maps and, unless it was imported, the run that made it."""

    name: str
    vectors: Vectors
    run: Run | None = None
    timeline: Timeline = field(default_factory=Timeline)
    scores: dict[str, float] = field(default_factory=dict)
    coverage: dict[str, float] = field(default_factory=dict)  # each score's share of its questions
    step: int = 0  # the training step that `vectors` belong to
    training: bool = False  # more vectors will follow, though the run may be paused
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # names its saved parts

    @property
    def corpus(self) -> Corpus | None:
        return self.run.corpus if self.run else None

    @property
    def title(self) -> str:
        """The name, and the text that it was trained on."""
        return f"{self.name} — {self.corpus.name}" if self.corpus else self.name

    @property
    def stamp(self) -> object:
        """A value that changes whenever there is more of the user's work here to save."""
        return self.key, self.name, self.step, dict(self.scores)


@dataclass(frozen=True)
class Notice:
    """Something to say in place, perhaps with buttons for what to do next."""

    message: Message
    offers: tuple[Offer, ...] = ()
    lasting: bool = False  # it stays when the user moves on to another file or run

    @property
    def level(self) -> str:
        return "error" if isinstance(self.message, UserError) else "info"


class Workspace:
    """The open corpus, entries and selection. Only the GUI thread touches it."""

    corpus_changed = Signal()
    settings_changed = Signal()
    entries_changed = Signal()  # one was added, removed, renamed or scored
    current_changed = Signal()
    query_changed = Signal()
    lasso_changed = Signal()
    pinned_changed = Signal()
    moment_changed = Signal()
    stage_changed = Signal()
    presenting_changed = Signal()
    question_files_changed = Signal()

    progressed = Signal(Entry)  # its curve grew
    vectors_changed = Signal(Entry)  # it has new `vectors` and `step`
    ended = Signal(Entry)  # its run finished, stopped or diverged; `vectors` are final
    mapped = Signal(Entry)  # its timeline changed; emitted by whoever changed it

    told = Signal(Notice)
    open_requested = Signal(list, Reading)  # paths, as if dropped
    corpus_offered = Signal(Corpus)  # a text that has no file: treat it as just read
    lesson_requested = Signal(Path)
    train_requested = Signal(list, bool)  # Settings to train on `corpus`, and whether a sweep
    train_withdrawn = Signal(Corpus, Settings)  # a run that has not begun is no longer wanted
    tab_requested = Signal(str)  # a key of the table of panels

    def __init__(self) -> None:
        self.corpus: Corpus | None = None
        self.settings = Settings()
        self.entries: list[Entry] = []
        self.current: Entry | None = None
        self.lasso: list[str] = []
        self.pinned: list[str] = []
        self.moment: int | None = None  # the step shown on the timeline; None is the latest
        self.stage = 0  # of One step
        self.presenting = False
        self.question_files: list[Path] = []  # analogies and word pairs to score entries on
        self._walk = [""]
        self._place = 0
        self._discarded: list[weakref.ref[Entry]] = []  # only an offer to undo keeps them alive

    def set_corpus(self, corpus: Corpus | None) -> None:
        if corpus is not self.corpus:
            self.corpus = corpus
            self.set_stage(0)
            self.corpus_changed.emit()

    def set_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            self.settings_changed.emit()

    def set_lasso(self, words: Iterable[str]) -> None:
        if (words := list(words)) != self.lasso:
            self.lasso = words
            self.lasso_changed.emit()

    def set_pinned(self, words: Iterable[str]) -> None:
        if (words := list(dict.fromkeys(words))) != self.pinned:
            self.pinned = words
            self.pinned_changed.emit()

    def toggle_pin(self, word: str) -> None:
        others = [each for each in self.pinned if each != word]
        self.set_pinned(others if word in self.pinned else [*others, word])

    def set_moment(self, step: int | None) -> None:
        if step != self.moment:
            self.moment = step
            self.moment_changed.emit()

    def set_stage(self, stage: int) -> None:
        if stage != self.stage:
            self.stage = stage
            self.stage_changed.emit()

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self.presenting = presenting
            self.presenting_changed.emit()

    def set_question_files(self, paths: Iterable[Path]) -> None:
        self.question_files = list(dict.fromkeys(paths))
        self.question_files_changed.emit()

    def add(self, *entries: Entry, show: bool = True) -> None:
        """Add entries, each under a name that no other has, and show the last."""
        self._discarded = []
        for entry in entries:
            entry.name = self._free_name(entry.name, entry)
            self.entries.append(entry)
        self.entries_changed.emit()
        if show:
            self.show(entries[-1])

    def remove(self, entry: Entry) -> None:
        others = [each for each in self.entries if each is not entry]
        if entry is self.current:
            self.show(others[-1] if others else None)
        self.entries = others
        self.entries_changed.emit()

    def discard(self, entries: list[Entry]) -> None:
        """Remove entries, and offer to bring them back with any removed just before."""
        for entry in entries:
            self.remove(entry)
        entries = [*filter(None, (each() for each in self._discarded)), *entries]
        self._discarded = list(map(weakref.ref, entries))
        names = ", ".join(entry.name for entry in entries)
        self.tell(
            Message("Removed {names}.", names=names), (Message("Undo"), lambda: self.add(*entries))
        )

    def rename(self, entry: Entry, name: str) -> None:
        entry.name = self._free_name(name.strip() or entry.name, entry)
        self.entries_changed.emit()

    def score(self, entry: Entry, name: str, score: float, coverage: float) -> None:
        entry.scores[name], entry.coverage[name] = score, coverage
        self.entries_changed.emit()

    def show(self, entry: Entry | None) -> None:
        """Make `entry` current, with its corpus. The query stays, to compare runs on one word."""
        if entry is self.current:
            return
        self.set_lasso([])
        self.set_moment(None)
        self.current = entry
        if entry and entry.corpus:
            self.set_corpus(entry.corpus)
        self.current_changed.emit()

    def revisit(self, entry: Entry) -> None:
        """Show an entry, and put the settings that made it in the form."""
        self.show(entry)
        if entry.run:
            self.set_settings(entry.run.chosen)

    def clear(self) -> None:
        self.select("")
        self._walk, self._place, self._discarded = [""], 0, []
        self.set_pinned([])
        self.show(None)
        self.entries = []
        self.entries_changed.emit()
        self.set_corpus(None)

    def advance(self, entry: Entry, vectors: Vectors, step: int) -> None:
        entry.vectors, entry.step = vectors, step
        entry.timeline.add(step, vectors)
        self.vectors_changed.emit(entry)

    @property
    def run(self) -> Run | None:
        """The current entry's run, unless it was imported."""
        return self.current.run if self.current else None

    def shown_vectors(self) -> Vectors | None:
        """Return the current entry's vectors at the moment shown."""
        if self.current is None:
            return None
        if self.moment is None:
            return self.current.vectors
        return self.current.timeline.vectors_at(self.moment)

    @property
    def query(self) -> str:
        """The selected word, or a sum such as "king - man + woman"; empty for none."""
        return self._walk[self._place]

    @property
    def can_go_back(self) -> bool:
        return any(self._walk[: self._place])

    @property
    def can_go_forward(self) -> bool:
        return self._place + 1 < len(self._walk)

    def select(self, query: str) -> None:
        if query != self.query:
            self._walk = [*filter(None, self._walk[: self._place + 1]), query]
            self._place = len(self._walk) - 1
            self.query_changed.emit()

    def back(self) -> None:
        if self.can_go_back:
            self._place -= 1
            self.query_changed.emit()

    def forward(self) -> None:
        if self.can_go_forward:
            self._place += 1
            self.query_changed.emit()

    def tell(self, message: Message, *offers: Offer, lasting: bool = False) -> None:
        """Say something in place."""
        self.told.emit(Notice(message, offers, lasting))

    def open(self, paths: Iterable[Path], reading: Reading | None = None) -> None:
        """Ask for files to be opened as if they were dropped on the window."""
        self.open_requested.emit([Path(path) for path in paths], reading or Reading())

    def train(self, *queue: Settings, sweep: bool = False) -> None:
        """Ask for runs on the open corpus: one with the form's settings, or each of `queue`.

        What a sweep adds to the form's settings, besides the pair, is not the user's choice.
        """
        self.train_requested.emit(list(queue) or [self.settings], sweep)

    def _free_name(self, name: str, entry: Entry) -> str:
        taken = {each.name for each in self.entries if each is not entry}
        numbered = (f"{name} ({number})" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if each not in taken)
