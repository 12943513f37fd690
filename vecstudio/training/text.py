"""The text as training sees it: rare words dropped, some sentences held out, the rest in pieces."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from vecstudio.messages import UserError
from vecstudio.models import NONE
from vecstudio.settings import Settings

LONGEST_SENTENCE = 1000
"""Longer sentences are cut, so that a text with no full stops can be shuffled and held out."""
HELD_OUT_SHARE = 0.04
HELD_OUT_WORDS = (150, 20_000)
"""Fewer than the first are too few to score on, and more than the second are not needed."""
PIECES = 4096
LONGEST_PIECE = 512


@dataclass(frozen=True)
class Text:
    """Word ids, with NONE after each sentence."""

    training: np.ndarray
    held_out: np.ndarray  # empty when the text is too small to spare any
    bounds: np.ndarray  # piece i, whole sentences, is training[bounds[i]:bounds[i + 1]]


def prepare_text(ids: np.ndarray, starts: np.ndarray, words: int, settings: Settings) -> Text:
    """Keep the ids below `words`. Which sentences are held out does not depend on the seed."""
    # The arrays are made here, since numba is slow to compile the making of them.
    most = len(starts) + len(ids) // LONGEST_SENTENCE
    text, bounds = np.empty(len(ids) + most, np.int32), np.zeros(most + 1, np.int64)
    spare, seen = np.zeros(most, bool), np.zeros(words, bool)
    count = _pack(ids, starts, seen, text, bounds, spare)
    text, bounds, spare = text[: bounds[count]], bounds[: count + 1], spare[:count]
    lengths = np.diff(bounds)
    if lengths.max() <= 2:  # one word and its NONE
        raise UserError(
            "No sentence has two words of the vocabulary, so no word has a context. "
            "Lower the minimum count."
        )
    spare &= settings.applies("objective")  # GloVe has no held-out loss
    candidates = np.random.default_rng(0).permutation(np.flatnonzero(spare))
    wanted = min(HELD_OUT_SHARE * len(text), HELD_OUT_WORDS[1])
    chosen = candidates[np.cumsum(lengths[candidates]) <= wanted]
    held = np.zeros(len(lengths), bool)
    held[chosen] = lengths[chosen].sum() >= HELD_OUT_WORDS[0]

    held_out = _gather(text, bounds, held, np.empty(lengths[held].sum(), np.int32))
    training = _gather(text, bounds, ~held, text)  # in place: a large text is not held twice
    sentences = np.append(0, np.cumsum(lengths[~held]))
    piece = np.clip(len(training) // PIECES, 1, LONGEST_PIECE)
    first = np.flatnonzero(np.diff(sentences[:-1] // piece, prepend=-1))
    return Text(training, held_out, np.append(sentences[first], len(training)))


@njit(cache=True, nogil=True)
def _pack(
    ids: np.ndarray,
    starts: np.ndarray,
    seen: np.ndarray,
    text: np.ndarray,
    bounds: np.ndarray,
    spare: np.ndarray,
) -> int:
    """Fill in the text, its sentences' bounds and which bring no new word; return how many."""
    size = count = 0
    for sentence in range(len(starts) - 1):
        end = starts[sentence + 1]
        for start in range(starts[sentence], end, LONGEST_SENTENCE):
            familiar = True
            for word in ids[start : min(start + LONGEST_SENTENCE, end)]:
                if word < len(seen):
                    text[size] = word
                    size += 1
                    familiar &= seen[word]
                    seen[word] = True
            if size > bounds[count]:
                text[size] = NONE
                size += 1
                spare[count] = familiar
                count += 1
                bounds[count] = size
    return count


@njit(cache=True, nogil=True)
def _gather(
    text: np.ndarray, bounds: np.ndarray, chosen: np.ndarray, out: np.ndarray
) -> np.ndarray:
    size = 0
    for sentence in range(len(chosen)):
        if chosen[sentence]:
            for word in text[bounds[sentence] : bounds[sentence + 1]]:
                out[size] = word
                size += 1
    return out[:size]
