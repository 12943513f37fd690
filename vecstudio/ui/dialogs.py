"""Asking for files. Every dialog starts beside the file that was used last."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from vecstudio.ui.preferences import Preferences


def choose_files(parent: QWidget, title: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(Preferences().folder))
    return [Path(name) for name in names]


def choose_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(Preferences().folder), kinds)
    return Path(name) if name else None


def choose_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(Preferences().folder))
    return Path(name) if name else None


def choose_path(parent: QWidget, title: str, name: str, kinds: Mapping[str, str]) -> Path | None:
    """Ask for a file to write. `kinds` names each suffix on offer, the usual one first."""
    filters = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    dialog = QFileDialog(parent, title, str(Preferences().folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(name)
    chosen = None
    while not chosen and dialog.exec():
        # The dialog asks before it replaces a file, but it takes "week 1.2" for a whole name.
        path = Path(dialog.selectedFiles()[0])
        ending = "" if path.suffix.lower() in kinds else f".{dialog.defaultSuffix()}"
        whole = path.with_name(path.name + ending)
        if ending and whole.exists():
            dialog.selectFile(str(whole))
        else:
            chosen = whole
    dialog.deleteLater()
    return chosen
