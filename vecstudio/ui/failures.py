"""What happens on an error that nobody foresaw: it is logged and shown, and the work stays."""

import logging
import platform
import sys
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from vecstudio.files import data_folder
from vecstudio.messages import UserError
from vecstudio.workspace import Workspace


def log_path() -> Path:
    return data_folder() / "vecstudio.log"


class Unexpected(UserError):
    """A fault of the program's own. Its notice has a button that copies the `details`."""

    details: str


def unexpected(error: BaseException) -> Unexpected:
    fault = Unexpected(
        "Something unexpected went wrong ({kind}). Your runs are still here. "
        "To report it, copy the details.",
        kind=type(error.__cause__ or error).__name__,
    )
    trace = "".join(traceback.format_exception(error))
    fault.details = f"{platform.platform()}, Python {sys.version}\n{trace}"
    fault.__cause__ = error
    return fault


class Failures(QObject):
    """`report` is fit to be `sys.excepthook`, from any thread and in the middle of any paint."""

    _caught = Signal(object)

    def __init__(self, workspace: Workspace, owner: QObject) -> None:
        super().__init__(owner)
        self._workspace = workspace
        self._last = ""
        self._log = logging.Logger("vecstudio")
        self._log.addHandler(logging.StreamHandler(sys.stderr))
        with suppress(OSError):
            log_path().parent.mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(log_path(), "a", 10**6, 1, "utf-8", delay=True)
            file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            self._log.addHandler(file)
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        """Log now, since the event loop may never turn again; show it when it does."""
        fault = error if isinstance(error, UserError) else unexpected(error)
        if isinstance(fault, Unexpected):
            if fault.details == self._last:  # a fault in painting would repeat without end
                return
            self._last = fault.details
            self._log.error(fault.details)
        self._caught.emit(fault)

    def _show(self, error: UserError) -> None:
        self._workspace.tell(error)
