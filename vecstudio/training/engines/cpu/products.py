"""The small matrix products of a step, over rows named by address.

Output rows go six at a time, which keeps six running sums in registers and is exactly a target
with five noise words. `size` is the bytes in a row.
"""

from typing import Any

import numpy as np

from vecstudio.training.engines.cpu.lanes import (
    CACHE_LINE,
    NARROW,
    PIECE,
    WIDE,
    inline,
    load,
    prefetch,
    splat,
    store,
    totals,
)

BLOCK = 6


@inline
def six(rows: np.ndarray, block: int) -> tuple[int, int, int, int, int, int]:
    at = block * NARROW
    return rows[at], rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4], rows[at + 5]


@inline
def fetch(row: int, size: int) -> None:
    for at in range(0, size, CACHE_LINE):
        prefetch(row + at)


@inline
def pool(row: int, others: np.ndarray, count: int, factor: float, size: int) -> None:
    """row = factor · Σ others"""
    for at in range(0, size, PIECE):
        some = splat(0, WIDE)
        for m in range(count):
            some += load(others[m] + at, WIDE)
        store(row + at, splat(factor, WIDE) * some)


@inline
def add(row: int, other: int, factor: float, size: int) -> None:
    """row += factor · other"""
    scale = splat(factor, WIDE)
    for at in range(0, size, PIECE):
        store(row + at, load(row + at, WIDE) + scale * load(other + at, WIDE))


@inline
def dots(hidden: int, outputs: tuple[int, ...], size: int) -> Any:
    """Return h·u for six output rows."""
    u0, u1, u2, u3, u4, u5 = outputs
    s0 = s1 = s2 = s3 = s4 = s5 = splat(0, WIDE)
    for at in range(0, size, PIECE):
        h = load(hidden + at, WIDE)
        s0 += h * load(u0 + at, WIDE)
        s1 += h * load(u1 + at, WIDE)
        s2 += h * load(u2 + at, WIDE)
        s3 += h * load(u3 + at, WIDE)
        s4 += h * load(u4 + at, WIDE)
        s5 += h * load(u5 + at, WIDE)
    return totals((s0, s1, s2, s3, s4, s5))


@inline
def _spread(coefficients: np.ndarray, m: int, block: int) -> tuple[Any, ...]:
    at = block * NARROW
    return (
        splat(coefficients[m, at], WIDE),
        splat(coefficients[m, at + 1], WIDE),
        splat(coefficients[m, at + 2], WIDE),
        splat(coefficients[m, at + 3], WIDE),
        splat(coefficients[m, at + 4], WIDE),
        splat(coefficients[m, at + 5], WIDE),
    )


@inline
def pull(
    move: int, outputs: tuple[int, ...], coefficients: np.ndarray, m: int, block: int, size: int
) -> None:
    """Sum g·u over six output rows into the move of hidden vector m, which block 0 starts."""
    u0, u1, u2, u3, u4, u5 = outputs
    g0, g1, g2, g3, g4, g5 = _spread(coefficients, m, block)
    for at in range(0, size, PIECE):
        some = g0 * load(u0 + at, WIDE) + g1 * load(u1 + at, WIDE) + g2 * load(u2 + at, WIDE)
        more = g3 * load(u3 + at, WIDE) + g4 * load(u4 + at, WIDE) + g5 * load(u5 + at, WIDE)
        if block:
            more += load(move + at, WIDE)
        store(move + at, some + more)


@inline
def push(
    outputs: tuple[int, ...],
    hiddens: np.ndarray,
    count: int,
    coefficients: np.ndarray,
    block: int,
    size: int,
) -> None:
    """Add Σ g·h over `count` hidden vectors to each of six output rows."""
    u0, u1, u2, u3, u4, u5 = outputs
    for at in range(0, size, PIECE):
        d0 = d1 = d2 = d3 = d4 = d5 = splat(0, WIDE)
        for m in range(count):
            h = load(hiddens[m] + at, WIDE)
            g0, g1, g2, g3, g4, g5 = _spread(coefficients, m, block)
            d0 += g0 * h
            d1 += g1 * h
            d2 += g2 * h
            d3 += g3 * h
            d4 += g4 * h
            d5 += g5 * h
        store(u0 + at, load(u0 + at, WIDE) + d0)  # one by one, since a row may come twice
        store(u1 + at, load(u1 + at, WIDE) + d1)
        store(u2 + at, load(u2 + at, WIDE) + d2)
        store(u3 + at, load(u3 + at, WIDE) + d3)
        store(u4 + at, load(u4 + at, WIDE) + d4)
        store(u5 + at, load(u5 + at, WIDE) + d5)
