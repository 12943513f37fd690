"""Walk files, folders and archives, and hand on the plain text of each document in them."""

import io
import os
import re
import tarfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import accumulate
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from vecstudio.corpus import archives
from vecstudio.corpus.archives import TooLarge, check_size, explaining
from vecstudio.corpus.decoding import decode
from vecstudio.corpus.formats import books, markup, tables
from vecstudio.messages import Message, Report, UserError

DEEPEST = 4  # archives within archives
BESIDE = (".groups.tsv", ".analogies.txt", ".metadata.tsv")  # about a text, and not part of it
_VECTORS = re.compile(rb"(\d+ \d+\s+)?\S+([ \t]-?\d\.\d+(e-?\d+)?){4}")
_MEDIA = re.compile(r"\.(jpe?g|png|gif|webp|heic|tiff?|svg|mp[34]|m4[av]|wav|mov|mkv|avi)", re.I)
_FORMATS: dict[Callable[[Iterable[str]], Iterator[str]], tuple[tuple[str, ...], bytes]] = {
    # A text format is known by its name's ending, or else by how it starts.
    markup.html: ((".html", ".htm", ".xhtml"), rb"(<\?xml[^>]*>\s*)?<(!doctype html|html)"),
    markup.rtf: ((".rtf",), rb"\{\\rtf"),
    markup.subtitles: ((".srt", ".vtt", ".ass"), rb"WEBVTT|\d+\s+[\d:,]{12} --> "),
    markup.markdown: ((".md", ".markdown"), rb"(?!)"),
    tables.table: ((".csv", ".tsv"), rb"(?!)"),
    tables.records: ((".json", ".jsonl", ".ndjson"), rb'\{"\w+": ?["\d]'),
}


class File(NamedTuple):
    """A file on the disk or in an archive."""

    name: str
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]


def files_in(paths: Iterable[Path]) -> Iterator[File]:
    """List the files given, and those that the folders given hold, each once."""
    seen = set()
    for path in paths:
        with explaining(path.name or str(path)):
            found = (
                [(each, str(each.relative_to(path))) for each in _under(path)]
                if path.is_dir()
                else [(path, path.name)]
            )
            for each, name in found:
                if (place := each.resolve()) not in seen:
                    seen.add(place)
                    yield File(name, each.stat().st_size, partial(_open_file, each))


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _under(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if archives.is_hidden(PurePath(path.name)) or path.name.endswith(BESIDE):
            continue
        if path.is_file() or (path.is_dir() and not os.access(path, os.R_OK | os.X_OK)):
            yield path  # a closed folder is then named and skipped, like a closed file
        elif path.is_dir() and not path.is_symlink():
            yield from _under(path)


def _within(report: Report, start: float, share: float) -> Report:
    return lambda done: report(start + share * min(done, 1))


class Walk:
    """Gives each document's text to `take`, which returns how many words it found there."""

    def __init__(
        self, name: str, encoding: str | None, take: Callable[[Iterable[str]], int]
    ) -> None:
        self.notes: list[Message] = []
        self.skipped: list[UserError] = []
        self._name = name
        self._encoding = encoding
        self._take = take
        self._several = False
        self._size = 0

    def read(self, files: Sequence[File], report: Report, depth: int = 0) -> None:
        """Read files in turn, and keep the reason for each that has to be skipped."""
        self._several |= len(files) > 1
        sizes = [0 if _MEDIA.fullmatch(PurePath(file.name).suffix) else file.size for file in files]
        check_size(self._size + sum(sizes), self._name)
        total = sum(sizes) or 1
        for file, size, start in zip(files, sizes, accumulate(sizes, initial=0), strict=False):
            report(start / total)
            try:
                with explaining(file.name):
                    self._open(file, _within(report, start / total, size / total), depth)
            except TooLarge:
                raise
            except UserError as error:
                self.skipped.append(error.with_traceback(None))
                error.__cause__ = error.__context__ = None  # these would keep the file's bytes

    def _open(self, file: File, report: Report, depth: int) -> None:
        name, before = file.name, self._size
        if _MEDIA.fullmatch(PurePath(name).suffix):
            raise UserError("{name} is a picture, sound or film, not text.", name=name)
        if depth and name.lower().endswith(".vecstudio"):
            raise UserError("{name} is a project in an archive. Unpack it first.", name=name)
        not_text = UserError("{name} holds vectors, not text. Open it by itself.", name=name)
        if name.lower().endswith(".vecstudio") or archives.unpacked_name(name).endswith(".vec"):
            raise not_text
        with file.open() as raw, archives.decompressed(raw) as stream:
            share = 0.02 if stream is raw else 0.3  # of the time, for loading

            def count(size: int) -> None:
                self._size += size
                check_size(self._size, self._name)
                report(share * raw.tell() / file.size if file.size else 0)

            chunks = archives.load(stream, name, count)
        first = chunks[0][:1024] if chunks else b""
        rest = _within(report, share, 1 - share)
        if first.startswith((archives.ZIP, b"%PDF-")) or first[257:262] == b"ustar":
            self._size = before  # what counts is what it holds
            whole = io.BytesIO()
            while chunks:
                whole.write(chunks.popleft())
            whole.seek(0)
            self._unpack(whole, first, name, rest, depth)
        elif first.startswith(b"\xd0\xcf\x11\xe0"):
            raise UserError(
                "{name} is an old or locked Office file. Save it as .docx or as text.", name=name
            )
        elif self._several and _VECTORS.match(first):
            raise not_text
        else:
            self._document(name, self._plain(chunks, first, name, rest))

    def _unpack(
        self, whole: IO[bytes], first: bytes, name: str, report: Report, depth: int
    ) -> None:
        extracting, reading = _within(report, 0, 0.8), _within(report, 0.8, 0.2)
        if depth > DEEPEST:
            raise UserError("{name} is packed too many times over. Unpack it first.", name=name)
        if first.startswith(b"%PDF-"):
            return self._paged(name, books.pdf(whole, name, extracting), reading)
        if not first.startswith(archives.ZIP):
            with tarfile.open(fileobj=whole) as tar:
                files = [
                    File(each.name, each.size, partial(tar.extractfile, each))  # type: ignore[arg-type]
                    for each in tar
                    if each.isfile() and not archives.is_hidden(PurePath(each.name))
                ]
                return self._members(files, report, depth)
        with archives.open_zip(whole) as archive:
            names = set(archive.namelist())
            files = [
                File(each.filename, each.file_size, partial(archives.open_member, archive, each))
                for each in archives.members(archive)
            ]
            if "project.json" in names and any(each.endswith(".npy") for each in names):
                raise UserError("{name} is a project. Rename it to end in .vecstudio.", name=name)
            if not names & {"[Content_Types].xml", "mimetype", "META-INF/container.xml"}:
                return self._members(files, report, depth)
            check_size(self._size + sum(each.file_size for each in archive.infolist()), self._name)
            if "META-INF/container.xml" in names:
                return self._paged(name, books.epub(archive, name, extracting), reading)
            if any(each.startswith("word/") for each in names):
                return self._paged(name, books.word(whole), reading)
        raise UserError(
            "{name} cannot be read as it is. Save it as .docx, .csv or text.", name=name
        )

    def _members(self, files: list[File], report: Report, depth: int) -> None:
        files = [file for file in files if not file.name.endswith(BESIDE)]
        self.read(sorted(files, key=lambda file: PurePath(file.name).parts), report, depth + 1)

    def _plain(
        self, chunks: deque[bytes], first: bytes, name: str, report: Report
    ) -> Iterator[str]:
        texts = self._noting_damage(
            decode(chunks, name, self._encoding, report, self._several), name
        )
        ending = PurePath(archives.unpacked_name(name)).suffix.lower()
        start = first.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
        for convert, (endings, opening) in _FORMATS.items():
            if ending in endings or re.match(opening, start, re.I):
                return convert(texts)
        return texts

    def _noting_damage(self, texts: Iterable[str], name: str) -> Iterator[str]:
        lost = 0
        for text in texts:
            lost += text.count("\ufffd")
            yield text
        if lost:
            self.notes.append(
                Message("Damaged characters left out of {name}: {count:,}.", name=name, count=lost)
            )

    def _paged(self, name: str, pages: list[str], report: Report) -> None:
        def turning() -> Iterator[str]:
            for number, page in enumerate(pages):
                report(number / len(pages))
                yield page

        self._size += sum(map(len, pages))
        check_size(self._size, self._name)
        self._document(name, turning())

    def _document(self, name: str, texts: Iterable[str]) -> None:
        if not self._take(texts):
            raise UserError("{name} has no words. Choose a file with text in it.", name=name)
