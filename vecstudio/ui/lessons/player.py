"""Puts the workspace in the state that a page of a lesson describes. It can do nothing else."""

import numpy as np
from PySide6.QtCore import QObject

from vecstudio.corpus import Corpus, read
from vecstudio.explain import Page
from vecstudio.settings import Settings
from vecstudio.ui.jobs import Job
from vecstudio.ui.watching import watch
from vecstudio.workspace import Entry, Workspace


class Player(QObject):
    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        super().__init__(owner)
        self._workspace = workspace
        self.job = Job(self, workspace.tell)
        self._samples: dict[str, Corpus] = {}
        self._asked: list[tuple[Corpus, Settings]] = []  # runs that have no entry yet
        watch(workspace.entries_changed, self._note_entries, self)

    def owns(self, corpus: Corpus | None) -> bool:
        return corpus in self._samples.values()

    def stop(self) -> None:
        self.job.cancel()
        self._withdraw()

    def play(self, page: Page, *, from_end: bool = False) -> None:
        self.job.cancel()
        sample = page.sample
        if sample is None:
            self._set_up(page, from_end)
            return

        def keep(corpus: Corpus) -> None:
            self._samples[sample.key] = self._already_open(corpus)
            self._set_up(page, from_end)

        if sample.key in self._samples:
            keep(self._samples[sample.key])
        else:
            self.job.start(lambda report: read(sample.path, report=report), keep)

    def move(self, page: Page, by: int) -> bool:
        """Show the page's next or previous stage from the one shown, and say whether it has one."""
        ahead = [stage for stage in page.stages[::by] if by * (stage - self._workspace.stage) > 0]
        if ahead:
            self._workspace.set_stage(ahead[0])
            self._workspace.tab_requested.emit("step")
        return bool(ahead)

    def _already_open(self, sample: Corpus) -> Corpus:
        """Prefer the same text from a project, whose runs then need no training again."""
        for corpus in filter(None, (entry.corpus for entry in self._workspace.entries)):
            same = (corpus.name, corpus.reading) == (sample.name, sample.reading)
            if same and np.array_equal(corpus.text, sample.text):
                return corpus
        return sample

    def _withdraw(self, but: object = None) -> None:
        """A run that an earlier page waits for would take over the window when it began."""
        for asked in [each for each in self._asked if each != but]:
            self._asked.remove(asked)
            self._workspace.train_withdrawn.emit(*asked)

    def _set_up(self, page: Page, from_end: bool) -> None:
        workspace = self._workspace
        corpus = self._samples[page.sample.key] if page.sample else workspace.corpus
        settings = page.settings or workspace.settings
        self._withdraw(but=page.trained and (corpus, settings))
        if corpus and (page.sample or page.settings or page.trained):
            entry = self._entry(corpus, settings) if page.trained else None
            workspace.show(entry)
            workspace.set_corpus(corpus)
            workspace.set_settings(settings)
            if page.trained and entry is None and (corpus, settings) not in self._asked:
                self._asked.append((corpus, settings))
                workspace.train()
        if page.query is not None:
            workspace.select(page.query)
        if page.stages:
            workspace.set_stage(page.stages[-1 if from_end else 0])
        # The map goes with one of the tabs beside it.
        beside = {"map": ["map", "inspector"], "predict": ["map", "predict"]}
        beside["senses"] = [*beside["map"], "senses"]  # without BERT's extra, the map stays
        for tab in beside.get(page.tab, [page.tab]) if page.tab else []:
            workspace.tab_requested.emit(tab)

    def _entry(self, corpus: Corpus, settings: Settings) -> Entry | None:
        """Find a run that an earlier page made, so that turning back trains nothing twice."""
        for entry in self._workspace.entries:
            run = entry.run
            whole = run and (entry.training or run.status == "finished")
            if run and whole and (run.corpus, run.chosen) == (corpus, settings):
                return entry
        return None

    def _note_entries(self) -> None:
        self._asked = [each for each in self._asked if not self._entry(*each)]
