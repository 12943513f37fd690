"""From the rows of a file to sound vectors, with a note on everything that had to be mended."""

import codecs
import re
from collections import deque
from contextlib import suppress

import numpy as np

from vecstudio.corpus.decoding import decode
from vecstudio.messages import Message, UserError
from vecstudio.vectors.formats.stand_ins import unescaped
from vecstudio.vectors.space import Vectors, squared_lengths

_BAD_BYTE = re.compile("[\udc80-\udcff]")  # as the surrogateescape error handler keeps it


def cleaned(
    name: str, words: list[str], matrix: np.ndarray, counts: np.ndarray | None, notes: list[Message]
) -> Vectors:
    """Leave out rows that are not numbers, and all but the first row of a repeated word."""
    words = unescaped(_decoded(name, words, notes))
    squares = squared_lengths(matrix)
    if not (finite := np.isfinite(squares)).all():
        notes.append(
            Message(
                "Words whose vectors hold NaN or infinity were left out: {count:,}, like “{word}”.",
                count=int((~finite).sum()),
                word=words[finite.argmin()],
            )
        )
    if not finite.any():
        raise UserError("{name} holds no usable vectors. Export them again.", name=name)
    if not finite.all() or len(set(words)) < len(words):
        kept = _first_rows(words, np.flatnonzero(finite).tolist(), notes)
        words, matrix, squares = [words[row] for row in kept], matrix[kept], squares[kept]
        counts = None if counts is None else counts[kept]
    if (zero := squares == 0).any():
        notes.append(
            Message(
                "Words whose vectors are all zeros have no neighbours: {count:,}, like “{word}”.",
                count=int(zero.sum()),
                word=words[zero.argmax()],
            )
        )
    return Vectors(words, matrix, counts, tuple(notes))


def _first_rows(words: list[str], rows: list[int], notes: list[Message]) -> list[int]:
    first: dict[str, int] = {}
    if repeats := [row for row in rows if first.setdefault(words[row], row) != row]:
        notes.append(
            Message(
                "Repeats of a word were left out, keeping its first: {count:,}, like “{word}”.",
                count=len(repeats),
                word=words[repeats[0]],
            )
        )
    return list(first.values())


def _decoded(name: str, words: list[str], notes: list[Message]) -> list[str]:
    """Mend words that are not UTF-8: either in another encoding, or cut short by word2vec."""
    foreign = [word for word in words if not word.isascii()]
    bad = [word.encode(errors="surrogateescape") for word in foreign if _BAD_BYTE.search(word)]
    if not bad:
        return words
    if len(bad) * 2 > len(foreign) and not all(map(_only_cut_short, bad)):
        with suppress(UserError):
            raw = b"\n".join(word.encode(errors="surrogateescape") for word in foreign)
            lines = "".join(decode(deque([raw]), name)).split("\n")
            if len(lines) == len(foreign):
                mended = dict(zip(foreign, lines, strict=True))
                return [mended.get(word, word) for word in words]
    notes.append(
        Message(
            "Words cut off inside a character, or damaged, show � there: {count:,}, like “{word}”.",
            count=len(bad),
            word=bad[0].decode(errors="replace"),
        )
    )
    return [word.encode(errors="surrogateescape").decode(errors="replace") for word in words]


def _only_cut_short(word: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(word)
    except UnicodeDecodeError:
        return False
    return True
