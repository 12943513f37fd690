"""Gather the text of documents into one corpus."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import count, islice

import numpy as np

from vecstudio.corpus.corpus import Corpus, count_words
from vecstudio.corpus.pieces import BREAK, DROPPED, Pieces
from vecstudio.corpus.reading import Reading
from vecstudio.corpus.sentences import blocks, one_per_line
from vecstudio.corpus.words import Cutter, Splitter, cutter_for, is_turkish


def _word_ids(splitter: Splitter, cut: Cutter, numbers: dict[str, int], text: str) -> np.ndarray:
    words = splitter.words(text, cut)
    return np.fromiter(map(numbers.__getitem__, words), np.int32, len(words))


class Indexer:
    """Numbers words as they first appear, and keeps each sentence as ids and as written."""

    def __init__(self, reading: Reading) -> None:
        self._splitter = Splitter(reading)
        self._known = {"\n": BREAK} | dict.fromkeys(self._splitter.stop_words, DROPPED)
        self._numbers = defaultdict(count().__next__, self._known)
        self._pieces: dict[Cutter, Pieces] = {}
        self._text = bytearray()
        self._ids = array("i")
        self._starts = array("q", [0])
        self._offsets = array("q")

    @property
    def length(self) -> int:
        """How many words have been read."""
        return len(self._ids)

    def add(self, texts: Iterable[str]) -> int:
        """Read one document, given in parts of any size, and return how many words it had."""
        before = self.length
        for block in blocks(texts):
            self._add_lines(one_per_line(block, self._splitter.reading.split != "spaces"))
        return self.length - before

    def _add_lines(self, lines: str) -> None:
        if (cut := cutter_for(lines)) not in self._pieces:
            split = partial(_word_ids, self._splitter, cut, self._numbers)
            self._pieces[cut] = Pieces(split, self._splitter.idle_marks)
        text = lines.encode(errors="replace")
        marked = self._splitter.prepare(lines, is_turkish(lines))
        ids, ends = self._pieces[cut].read(
            text if marked is lines else marked.encode(errors="replace")
        )
        has_words = np.diff(ends, prepend=0) > 0
        line_starts = np.append(0, np.flatnonzero(np.frombuffer(text, np.uint8) == 10)[:-1] + 1)
        self._starts.frombytes((len(self._ids) + ends[has_words]).tobytes())
        self._offsets.frombytes((len(self._text) + line_starts[has_words]).tobytes())
        self._ids.frombytes(ids.tobytes())
        self._text += text

    def finish(self, name: str) -> Corpus:
        """Renumber the words, commonest first, and hand everything over to a corpus."""
        self._pieces.clear()
        words = list(islice(self._numbers, len(self._known), None))
        ids = np.frombuffer(self._ids, np.int32)
        counts = count_words(ids, len(words))
        order = np.argsort(-counts, kind="stable")
        rank = np.empty(len(words), np.int32)
        rank[order] = np.arange(len(words))
        for part in np.array_split(ids, len(ids) // 2**20 + 1):
            part[:] = rank[part]
        return Corpus(
            name=name,
            words=[words[index] for index in order.tolist()],
            counts=counts[order],
            ids=ids,
            starts=np.frombuffer(self._starts, np.int64),
            text=np.frombuffer(self._text, np.uint8),
            offsets=np.append(np.frombuffer(self._offsets, np.int64), len(self._text)),
            reading=self._splitter.reading,
        )
