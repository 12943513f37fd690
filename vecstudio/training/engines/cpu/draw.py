"""Subsampling, window radii and noise for the kernel, drawn ahead so that rows can be fetched."""

from typing import NamedTuple

import numpy as np

from vecstudio.models import NONE
from vecstudio.training.engines.cpu.lanes import inline, kernel

ROUND, USES = 64, 4
"""A round of windows draws its noise words, and lends them to the next rounds while their rows are
in the cache. Windows a round apart seldom share a sentence, so each still learns something new."""
CACHED_WORDS = 4096
"""A vocabulary of this size stays in the cache anyway, so every window draws its own noise."""

_U = np.uint64


class Drawn(NamedTuple):
    """The windows of one piece. Window i has words[i] at its centre."""

    words: np.ndarray
    first: np.ndarray  # the window is words[first[i]:last[i]]
    last: np.ndarray
    noise: np.ndarray  # (windows, K)


@inline
def _random(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """SplitMix64 (Steele, Lea and Flood, 2014): return the next state and 64 random bits."""
    state += _U(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> _U(30))) * _U(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> _U(27))) * _U(0x94D049BB133111EB)
    return state, bits ^ (bits >> _U(31))


@inline
def _below(limit: int, bits: np.uint64) -> np.int64:
    return np.int64((bits >> _U(32)) * _U(limit) >> _U(32))


@kernel
def draw(
    piece: np.ndarray, keep: np.ndarray, alias: np.ndarray, reach: int, seed: np.uint64, out: Drawn
) -> int:
    """Fill `out` from a piece of whole sentences, and return the number of windows."""
    state, start, count = seed, 0, 0
    for word in piece:
        if word != NONE:
            state, bits = _random(state)
            out.words[count] = word
            count += _below(2**24, bits) < keep[word] * np.float32(2**24)
            continue
        if count - start == 1:  # a word alone has no context
            count = start
        for centre in range(start, count):
            state, bits = _random(state)
            radius = 1 + _below(reach, bits)
            out.first[centre] = max(start, centre - radius)
            out.last[centre] = min(count, centre + radius + 1)
        start = count
    for window in range(count):
        lent = len(alias) > CACHED_WORDS and window // ROUND % USES > 0
        for k in range(out.noise.shape[1]):
            if lent:
                out.noise[window, k] = out.noise[window - ROUND, k]
                continue
            state, bits = _random(state)
            word = _below(len(alias), bits)
            over = np.int64(bits & _U(2**31 - 1)) >= alias[word, 0]
            out.noise[window, k] = alias[word, 1 + over]  # a branch would often be mispredicted
    return count
