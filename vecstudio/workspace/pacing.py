"""Training at a speed that a class can follow, with pause and stop. Pace changes no result."""

import time
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from vecstudio.corpus import Corpus
from vecstudio.messages import Report, UserError
from vecstudio.settings import Settings
from vecstudio.training import Run, train
from vecstudio.vectors import Vectors

NAP = 0.02  # seconds between looks at the controls while waiting
VECTORS_EVERY = 0.1  # seconds


class Snapshot(NamedTuple):
    run: Run
    vectors: Vectors
    step: int


@dataclass
class PacedRun:
    """A run with its controls. One thread calls `play` while another sets and reads the rest."""

    corpus: Corpus
    settings: Settings
    pace: float = 0  # the fewest seconds that the whole run takes
    chosen: Settings | None = None  # the user's own part of `settings`, if that is not all of them
    paused: bool = False
    stopped: bool = False
    done: float = 0
    first: Snapshot | None = None  # before any training
    latest: Snapshot | None = None  # None until training has really begun
    failure: UserError | None = None

    def play(self, report: Report) -> None:
        """Train until the run ends or is stopped. A run that diverges keeps its good vectors."""
        try:
            run = Run(self.corpus, self.settings)
            run.chosen = self.chosen or run.chosen
            self._advance(run, report)
        except UserError as error:
            self.failure = error
        if self.latest:
            self._publish(self.latest.run)

    def _advance(self, run: Run, report: Report) -> None:
        published = due = 0.0
        with closing(train(run)) as steps:
            for progress in steps:
                share, self.done = progress.done - self.done, progress.done
                if time.monotonic() - published > VECTORS_EVERY:
                    self._publish(run)
                    published = time.monotonic()
                report(self.done)
                while not self.stopped and (
                    self.paused or time.monotonic() < due + share * self.pace
                ):
                    if self.paused:
                        self._publish(run)
                    time.sleep(NAP)
                    report(self.done)
                due = max(due + share * self.pace, time.monotonic() - 2 * NAP)
                if self.stopped:
                    return

    def _publish(self, run: Run) -> None:
        if self.latest is None or self.latest.step != run.weights_step:
            self.latest = Snapshot(run, run.vectors(), run.weights_step)
            self.first = self.first or self.latest
