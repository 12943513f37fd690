"""Files, folders or a string to a corpus."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from vecstudio.corpus.archives import CHUNK, check_size
from vecstudio.corpus.corpus import Corpus
from vecstudio.corpus.decoding import UnclearEncoding, decode
from vecstudio.corpus.documents import Walk, files_in
from vecstudio.corpus.groups import read_groups
from vecstudio.corpus.indexing import Indexer
from vecstudio.corpus.reading import USUAL, Reading
from vecstudio.files import Paths, as_list
from vecstudio.messages import Message, Report, UserError, unreported

PREVIEW = 300_000  # characters


def read(paths: Paths, reading: Reading = USUAL, report: Report = unreported) -> Corpus:
    """Read files, folders and archives as one corpus. Its notes name what had to be skipped."""
    given, indexer = as_list(paths), Indexer(reading)
    walk = Walk(_name(given), reading.encoding, indexer.add)
    walk.read(list(files_in(given)), report)
    return _finish(given, walk, indexer)


def from_text(
    text: str, reading: Reading = USUAL, report: Report = unreported, *, name: str = "text"
) -> Corpus:
    """Read a string as a corpus."""
    check_size(len(text), name)
    parts = (text[at : at + CHUNK].encode(errors="replace") for at in range(0, len(text), CHUNK))
    return _from_utf8(deque(parts), name, reading, report)


def reread(corpus: Corpus, reading: Reading, report: Report = unreported) -> Corpus:
    """Split the text that a corpus keeps by other rules. It needs no file."""
    chunks = deque(
        corpus.text[at : at + CHUNK].tobytes() for at in range(0, len(corpus.text), CHUNK)
    )
    return replace(_from_utf8(chunks, corpus.name, reading, report), groups=corpus.groups)


def _from_utf8(chunks: deque[bytes], name: str, reading: Reading, report: Report) -> Corpus:
    indexer = Indexer(reading)
    if not indexer.add(decode(chunks, name, "utf-8", report)):
        raise UserError("That text has no words. Type or paste a few sentences.")
    return indexer.finish(name)


class _Enough(Exception):
    """Ends a reading once its opening is known."""


def preview(source: Paths | Corpus, reading: Reading, report: Report = unreported) -> Corpus:
    """Read only the opening of some files or of a corpus, to try a way of reading quickly."""
    if isinstance(source, Corpus):
        return reread(replace(source, text=source.text[:PREVIEW]), reading, report)

    given, indexer, room = as_list(source), Indexer(reading), PREVIEW

    def opening(texts: Iterable[str]) -> Iterator[str]:
        nonlocal room
        for text in texts:
            yield text[:room]
            if (room := room - len(text)) <= 0:
                return

    def take(texts: Iterable[str]) -> int:
        words = indexer.add(opening(texts))
        if room <= 0:
            raise _Enough
        return words

    walk = Walk(_name(given), reading.encoding, take)
    with suppress(_Enough):
        walk.read(list(files_in(given)), report)
    return _finish(given, walk, indexer)


def _finish(given: list[Path], walk: Walk, indexer: Indexer) -> Corpus:
    if not indexer.length:
        raise _why_empty(_name(given), walk.skipped)
    notes = [Message("Skipped: {reason}", reason=error) for error in walk.skipped] + walk.notes
    groups: dict[str, str] = {}
    for path in given:
        if (beside := path.parent / f"{path.stem}.groups.tsv").is_file():
            try:
                groups |= read_groups(beside)
            except UserError as error:
                notes.append(error)
    sources = tuple(path.resolve() for path in given)
    return replace(indexer.finish(_name(given)), notes=notes, groups=groups, sources=sources)


def _name(paths: list[Path]) -> str:
    first = paths[0].absolute().name or str(paths[0])
    first = first.encode(errors="replace").decode()  # a name in another encoding cannot be saved
    return first if len(paths) == 1 else f"{first} +{len(paths) - 1}"


def _why_empty(name: str, skipped: list[UserError]) -> UserError:
    unclear = [error for error in skipped if isinstance(error, UnclearEncoding)]
    if unclear or len(skipped) == 1:
        return (unclear or skipped)[0]
    if skipped:
        return UserError(
            "No file in {name} could be read, of {count:,} tried. {reason}",
            count=len(skipped),
            name=name,
            reason=skipped[0],
        )
    return UserError("{name} holds no files. Choose a folder with texts in it.", name=name)
