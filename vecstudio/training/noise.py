"""Walker's alias method: a noise word in constant time, with exactly its probability."""

import numpy as np
from numba import njit

SCALE = 2**31


def alias_table(probabilities: np.ndarray) -> np.ndarray:
    """Return (threshold, the word itself, its alias) for each word.

    To draw, pick a word evenly and a number below SCALE. Keep the word if the number is under its
    threshold, and otherwise take its alias.
    """
    share = probabilities.astype(np.float64)
    share *= len(share) / share.sum()
    table = np.arange(len(share), dtype=np.int32)[:, None] * np.array([0, 1, 1], np.int32)
    _top_up(share, np.flatnonzero(share < 1), np.flatnonzero(share >= 1), table)
    return table


@njit(cache=True, nogil=True)
def _top_up(share: np.ndarray, light: np.ndarray, heavy: np.ndarray, table: np.ndarray) -> None:
    """Fill each light word's place from a heavy word, which may then be light itself."""
    lights, heavies = len(light), len(heavy)
    while lights and heavies:
        word, donor = light[lights - 1], heavy[heavies - 1]
        table[word, 0], table[word, 2] = int(share[word] * SCALE), donor
        share[donor] -= 1 - share[word]
        if share[donor] < 1:
            light[lights - 1], heavies = donor, heavies - 1
        else:
            lights -= 1
