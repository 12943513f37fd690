"""Where the app's own files are, and how any file is replaced without risk to the old one."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from vecstudio.messages import UserError

Paths = Path | str | Iterable[Path | str]


def as_list(paths: Paths) -> list[Path]:
    given = [paths] if isinstance(paths, Path | str) else list(paths)
    if not given:
        raise UserError("Give at least one file or folder to read.")
    if not all(isinstance(each, str | os.PathLike) and _may_be_path(each) for each in given):
        raise UserError("Give the names of files. For a text in a string, use from_text.")
    return [Path(each) for each in given]


def _may_be_path(path: str | os.PathLike[str]) -> bool:
    try:
        return Path(path).exists() or "\n" not in os.fspath(path)
    except OSError as error:
        return error.errno != errno.ENAMETOOLONG


def bundled(folder: str) -> Path:
    """Return `resources` or `sample_corpora`: inside an installed package, beside a checkout's."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def cache_folder() -> Path:
    """Return the folder for what can be made again: downloads."""
    return Path(os.environ.get("VECSTUDIO_CACHE") or platformdirs.user_cache_dir("vecstudio"))


def data_folder() -> Path:
    """Return the folder for what must last: preferences, kept runs and the log."""
    return Path(os.environ.get("VECSTUDIO_DATA") or platformdirs.user_data_dir("vecstudio"))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong on the disk into a message that names `path`."""
    try:
        yield
    except OSError as error:
        raise UserError(
            "Cannot write {name}: {reason}. Choose another place.",
            name=str(path),
            reason=error.strerror or str(error),
        ) from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole and on the disk."""
    with writing(path):
        target = path.resolve()
        if target.is_dir():
            raise UserError("{name} is a folder. Give the name of a file.", name=path.name)
        # Renaming would go over a read-only file, a pipe or a device just as well.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        file = draft.open("xb")
        try:
            with file:
                with suppress(OSError):  # there may be no old file, or no modes on this disk
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
