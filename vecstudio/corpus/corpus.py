"""A text as sentences of word ids, beside the sentences as they were written."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import regex

from vecstudio.corpus.reading import USUAL, Reading
from vecstudio.corpus.words import Splitter, cutter_for, fold, is_turkish, standing_alone
from vecstudio.messages import Message, UserError
from vecstudio.records import DAMAGE, Record, require

_ARRAYS = {"ids": np.int32, "starts": np.int64, "text": np.uint8, "offsets": np.int64}
_STRIDE = 2**18


class Quote(NamedTuple):
    """A sentence as written, in which `text[start:end]` is the word asked for."""

    sentence: int
    text: str
    start: int
    end: int

    def abridged(self, around: int) -> "Quote":
        """Cut the sentence to about `around` letters on each side of the word."""
        number, text, start, end = self
        around = around if " " in text else around // 3
        before, word, after = text[:start], text[start:end], text[end:]
        if len(before) > around:
            before = "…" + before[-around:].split(" ", 1)[-1]
        if len(after) > around:
            after = after[:around].rsplit(" ", 1)[0] + "…"
        return Quote(number, before + word + after, len(before), len(before) + len(word))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Corpus:
    """Every word of a text. Sentence i is `ids[starts[i] : starts[i + 1]]`, and is never empty."""

    name: str
    words: list[str]  # each distinct word, commonest first, ties by first appearance
    counts: np.ndarray  # int64 (words,)
    ids: np.ndarray  # int32 (length of the text,)
    starts: np.ndarray  # int64 (sentences + 1,)
    text: np.ndarray  # uint8: UTF-8, with a sentence on each line
    offsets: np.ndarray  # int64 (sentences + 1,): where each sentence begins in `text`
    reading: Reading = USUAL
    notes: list[Message] = field(default_factory=list)
    groups: dict[str, str] = field(default_factory=dict)
    sources: tuple[Path, ...] = ()  # the files and folders read; never recorded

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}: {len(self.ids):,} words, {len(self.words):,} distinct>"

    @cached_property
    def index(self) -> dict[str, int]:
        """Each word's id."""
        return {word: number for number, word in enumerate(self.words)}

    def sentence(self, number: int) -> str:
        """Return a sentence as it was written."""
        lines = self.text[self.offsets[number] : self.offsets[number + 1]].tobytes()
        return " ".join(lines.partition(b"\n")[0].decode(errors="replace").split())

    def sentence_words(self, number: int) -> list[str]:
        """Return a sentence as it was read."""
        return [
            self.words[each] for each in self.ids[self.starts[number] : self.starts[number + 1]]
        ]

    def split(self, text: str) -> list[str]:
        """Split typed text into words as the corpus was. A word of the corpus stays whole."""
        splitter = Splitter(self.reading)
        cut = cutter_for("".join(text.split()))
        text = splitter.prepare(text, is_turkish("".join(self.words[:1000])))
        words = splitter.words(text, lambda run: [run] if run in self.index else cut(run))
        return [word for word in words if word != "\n" and word not in splitter.stop_words]

    def quotes(self, word: str, limit: int = 20) -> list[Quote]:
        """Return the first `limit` sentences that hold `word`."""
        if word not in self.index:
            return []
        found: dict[int, None] = {}
        for start in range(0, len(self.ids), _STRIDE):
            places = start + np.flatnonzero(self.ids[start : start + _STRIDE] == self.index[word])
            found |= dict.fromkeys((np.searchsorted(self.starts, places, "right") - 1).tolist())
            if len(found) >= limit:
                break
        return [self.quote(number, word) for number in list(found)[:limit]]

    def sentences_with(self, word: str) -> np.ndarray:
        """Return the number of every sentence that holds `word`."""
        places = np.flatnonzero(self.ids == self.index.get(word, -1))
        return np.unique(np.searchsorted(self.starts, places, "right") - 1)

    def quote(self, number: int, word: str) -> Quote:
        """Find `word` in a sentence that holds it."""
        text = self.sentence(number)
        letters = list(text) if text.isascii() else regex.findall(r"\X", text)
        folded = list(map(_loosely, letters))
        written = [0, *accumulate(map(len, letters))]
        origin = [place for place, letter in enumerate(folded) for _ in letter]
        plain, start, end = "".join(folded), 0, 0
        # Walking the words before it finds "he" and not the end of "the", in any script.
        for each in self.sentence_words(number):
            form = _loosely(each)
            if (start := plain.find(form, end)) < 0:
                return Quote(number, text, 0, 0)
            if each == word:
                if self.reading.stop_words and self.reading.split == "words":
                    alone = regex.search(standing_alone(regex.escape(form), form), plain, pos=end)
                    start = alone.start() if alone else start
                end = start + len(form)
                break
            end = start + len(form)
        return Quote(number, text, written[origin[start]], written[origin[end - 1] + 1])

    def record(self) -> Record:
        """Return JSON and plain arrays from which `restore` makes the same corpus."""
        facts = {
            "name": self.name,
            "words": self.words,
            "reading": asdict(self.reading),
            "groups": self.groups,
        }
        return facts, {name: getattr(self, name) for name in _ARRAYS}

    @classmethod
    def restore(cls, facts: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> "Corpus":
        """Rebuild a recorded corpus, trusting nothing in the record."""
        try:
            name, words, groups = facts["name"], list(facts["words"]), dict(facts["groups"])
            parts: dict[str, Any] = {
                key: arrays[key].astype(kind, casting="equiv", copy=False)
                for key, kind in _ARRAYS.items()
            }
            ids, starts, text, offsets = parts.values()
            require(
                all(isinstance(each, str) for each in (name, *words, *groups, *groups.values()))
                and all(part.ndim == 1 for part in parts.values())
                and all(words)
                and len(set(words)) == len(words)
                and 0 <= ids.min() <= ids.max() < len(words)
                and len(starts) == len(offsets)
                and (starts[0], starts[-1], offsets[-1]) == (0, len(ids), len(text))
                and min(starts.min(), offsets.min()) >= 0
                and min(np.diff(starts).min(), np.diff(offsets).min()) > 0
            )
            counts = count_words(ids, len(words))
            require(counts[-1] > 0 and (np.diff(counts) <= 0).all())
            reading = Reading(**facts["reading"])
        except DAMAGE as error:
            raise UserError("The saved text is damaged. Open the original text again.") from error
        return cls(name=name, words=words, counts=counts, reading=reading, groups=groups, **parts)


def _loosely(text: str) -> str:
    """Fold so that a word and its letters fold alike: a final sigma, ı, and a name's joints."""
    return fold(text).replace("ς", "σ").replace("ı", "i").replace("_", " ")


def count_words(ids: np.ndarray, words: int) -> np.ndarray:
    """Count each id, in strides: all at once would copy `ids` to 64 bits and hold the GIL."""
    counts = np.zeros(words, np.int64)
    for start in range(0, len(ids), _STRIDE):
        np.add.at(counts, ids[start : start + _STRIDE], 1)
    return counts
