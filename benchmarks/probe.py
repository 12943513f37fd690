"""Start the app as a user would, and follow a script on a heartbeat in its event loop."""

import time
from collections.abc import Callable, Iterator
from typing import Any

HEARTBEAT_MILLISECONDS = 5
Script = Iterator[Callable[[], object]]  # yields what to wait for


class Probe:
    """A subclass gives the `steps`, which begin at the window's first paint."""

    window: Any

    def __init__(self) -> None:
        self.timings: dict[str, tuple[float, float]] = {}  # seconds taken, and the longest stall
        self.beat = self.stall = 0.0

    def steps(self) -> Script:
        raise NotImplementedError

    def start(self) -> None:
        from vecstudio.ui import app, window

        class Watched(window.Window):
            def showEvent(shown, event: object) -> None:
                self.window = shown
                shown.painted.connect(self.begin)

        window.Window = Watched  # type: ignore[misc]
        app.main()

    def begin(self) -> None:
        from PySide6.QtCore import QTimer

        self.script, self.awaited = self.steps(), lambda: True
        self.beat = time.perf_counter()
        QTimer(self.window, interval=HEARTBEAT_MILLISECONDS, timeout=self.tick).start()
        self.tick()

    def tick(self) -> None:
        self.stall = max(self.stall, time.perf_counter() - self.beat)
        self.beat = time.perf_counter()
        if self.awaited():
            self.awaited = next(self.script, lambda: self.window.close() and False)

    def timed(self, name: str, act: Callable[[], object], done: Callable[[], object]) -> Script:
        """Time from an action until its result is there and has been painted."""
        yield lambda: True
        began, self.stall = time.perf_counter(), 0
        act()
        while True:  # one job's result may start another
            yield done
            yield lambda: True
            if done():
                break
        self.timings[name] = time.perf_counter() - began, self.stall

    def at_rest(self) -> bool:
        from vecstudio.ui import jobs

        return self.window.desk.panels["map"].settled and not (self.window.busy or jobs.working())
