"""Where labels go, so that none overlaps another. Sizes are (width, height) about a centre."""

import numba
import numpy as np


def first_zooms(xy: np.ndarray, sizes: np.ndarray, last: np.ndarray) -> np.ndarray:
    """Return the zoom from which each label shows, given the `last` at which each does.

    Labels keep their size as points move apart, so two that are clear of each other stay clear at
    every greater zoom. A label waits until it is clear of all earlier ones that it would meet.
    Panning therefore changes no label, and zooming in only adds more.
    """
    order, first = np.argsort(xy[:, 0]), np.zeros(len(xy))
    _sweep(xy, sizes, last, order, np.argsort(order), xy[order, 0], sizes[:, 0].max(), first)
    return first


@numba.njit("(f8[:, :], f8[:, :], f8[:], i8[:], i8[:], f8[:], f8, f8[:])", cache=True, nogil=True)
def _sweep(
    xy: np.ndarray,
    sizes: np.ndarray,
    last: np.ndarray,
    order: np.ndarray,
    place: np.ndarray,
    x: np.ndarray,
    widest: float,
    first: np.ndarray,
) -> None:
    """Fill `first`, looking left and right from each label's `place` in the sorted `x`."""
    for label in range(len(xy)):
        reach, zoom = (sizes[label, 0] + widest) / 2, 0.0
        for way in (-1, 1):
            at = place[label] + way
            while 0 <= at < len(x) and abs(x[at] - xy[label, 0]) * zoom < reach:
                other = order[at]
                if other < label:
                    dx, dy = abs(x[at] - xy[label, 0]), abs(xy[other, 1] - xy[label, 1])
                    across = (sizes[label, 0] + sizes[other, 0]) / (2 * dx + 1e-9)
                    up = (sizes[label, 1] + sizes[other, 1]) / (2 * dy + 1e-9)
                    clear = min(across, up, last[other])
                    if clear > first[other]:
                        zoom = max(zoom, clear)
                at += way
        first[label] = zoom


@numba.njit("b1[:](f8[:, :], f8[:, :], i8)", cache=True, nogil=True)
def first_come(centres: np.ndarray, sizes: np.ndarray, fixed: int) -> np.ndarray:
    """Say which boxes overlap no earlier one that was kept. The first `fixed` are kept anyway."""
    kept = np.ones(len(centres), np.bool_)
    for box in range(fixed, len(centres)):
        for other in range(box):
            if (
                kept[other]
                and 2 * abs(centres[box, 1] - centres[other, 1]) < sizes[box, 1] + sizes[other, 1]
                and 2 * abs(centres[box, 0] - centres[other, 0]) < sizes[box, 0] + sizes[other, 0]
            ):
                kept[box] = False
                break
    return kept
