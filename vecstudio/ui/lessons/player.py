"""Puts the workspace in the state that a page of a lesson describes. It can do nothing else."""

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
        self._stages: tuple[int, ...] = ()
        self._place = 0  # among them
        self._asked: list[tuple[Corpus, Settings]] = []  # runs that have no entry yet
        watch(workspace.entries_changed, self._note_entries, self)

    def owns(self, corpus: Corpus | None) -> bool:
        return corpus in self._samples.values()

    def stop(self) -> None:
        self.job.cancel()
        self._asked.clear()

    def play(self, page: Page) -> None:
        self.job.cancel()
        self._stages, self._place = page.stages, 0
        sample = page.sample
        if sample is None or sample.key in self._samples:
            self._set_up(page)
            return

        def keep(corpus: Corpus) -> None:
            self._samples[sample.key] = corpus
            self._set_up(page)

        self.job.start(lambda report: read(sample.path, report=report), keep)

    def move(self, by: int) -> bool:
        """Show the page's next or previous stage, and say whether it has one."""
        if not 0 <= self._place + by < len(self._stages):
            return False
        self._place += by
        self._workspace.stage_requested.emit(self._stages[self._place])
        return True

    def _set_up(self, page: Page) -> None:
        workspace = self._workspace
        corpus = self._samples[page.sample.key] if page.sample else workspace.corpus
        settings = page.settings or workspace.settings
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
        self.move(0)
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
