"""GloVe's count matrix, built a row at a time so that its memory is known before it is taken."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from vecstudio.messages import Message
from vecstudio.models import NONE
from vecstudio.settings import Settings
from vecstudio.training import sizes
from vecstudio.training.text import PIECES

LEVELS, LEVEL = 4096, 1 / 64
"""Counts are tallied in steps of LEVEL, to find the lowest that there is room for."""
LONGEST_PIECE = 8192


@dataclass(frozen=True)
class Counts:
    """The cells with i ≤ j. The matrix is symmetric, so each stands for its mirror image too."""

    pairs: np.ndarray  # (cells, 2)
    values: np.ndarray  # (cells,)
    bounds: np.ndarray  # of the pieces that an epoch shuffles
    notes: tuple[Message, ...]


def count_pairs(text: np.ndarray, words: int, settings: Settings) -> Counts:
    """Add 1/d to X_ij and to X_ji wherever words i and j are d places apart in a sentence.

    The id `words` itself stands for any word that takes up a place but is not counted.
    """
    index = text, *_places(text, words), settings.window
    tally = _sweep(*index, LEVELS, np.empty((0, 2), np.int32), np.empty(0, np.float32))
    from_level = np.cumsum(tally[::-1])[::-1]
    lowest = int(np.argmax(from_level <= max(sizes.MOST_CELLS, from_level[-1])))
    size = int(from_level[lowest])
    pairs, values = np.empty((size, 2), np.int32), np.empty(size, np.float32)
    _sweep(*index, lowest, pairs, values)
    if not settings.textbook:
        _shuffle(pairs, values, settings.seed)

    notes = []
    if size < from_level[0]:
        notes.append(
            Message(
                "To fit in memory, GloVe leaves out the pairs whose count is under {count:.2g}.",
                count=lowest * LEVEL,
            )
        )
    piece = np.clip(size // PIECES, 1, LONGEST_PIECE)
    return Counts(pairs, values, np.append(np.arange(0, size, piece), size), tuple(notes))


@njit(cache=True, nogil=True)
def _places(text: np.ndarray, words: int) -> tuple[np.ndarray, np.ndarray]:
    """Word i stands at places[bounds[i]:bounds[i + 1]]."""
    bounds = np.zeros(words + 1, np.int64)
    for word in text:
        if NONE < word < words:
            bounds[word + 1] += 1
    bounds = np.cumsum(bounds)
    places, filled = np.empty(bounds[-1], np.int32), bounds.copy()
    for place, word in enumerate(text):
        if NONE < word < words:
            places[filled[word]] = place
            filled[word] += 1
    return places, bounds


@njit(cache=True, nogil=True)
def _sweep(
    text: np.ndarray,
    places: np.ndarray,
    bounds: np.ndarray,
    reach: int,
    lowest: int,
    pairs: np.ndarray,
    values: np.ndarray,
) -> np.ndarray:
    """Tally all cells by level, and write out those from the `lowest` level up."""
    words = len(bounds) - 1
    row, met = np.zeros(words + 1), np.empty(words + 2, np.int32)
    weights = 1 / np.arange(1, reach + 1)
    tally, size = np.zeros(LEVELS, np.int64), 0
    for word in range(words):
        others = 0
        for place in places[bounds[word] : bounds[word + 1]]:
            for side in (-1, 1):
                for distance in range(reach):
                    other = text[place + side * (distance + 1)]  # text[-1] is NONE too
                    if other == NONE:
                        break
                    met[others] = other
                    others += row[other] == 0
                    row[other] += weights[distance]
        for other in met[:others]:
            if word <= other < words:
                level = min(int(row[other] / LEVEL), LEVELS - 1)
                tally[level] += 1
                if level >= lowest:
                    pairs[size, 0], pairs[size, 1], values[size] = word, other, row[other]
                    size += 1
            row[other] = 0
    return tally


@njit(cache=True, nogil=True)
def _shuffle(pairs: np.ndarray, values: np.ndarray, seed: int) -> None:
    np.random.seed(seed)
    both = pairs.view(np.int64).ravel()
    for at in range(len(values) - 1, 0, -1):
        other = int(np.random.random() * (at + 1))
        both[at], both[other] = both[other], both[at]
        values[at], values[other] = values[other], values[at]
