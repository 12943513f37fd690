"""Turn one map to lie over another. A projection has no up or left, so this changes no meaning."""

from dataclasses import replace

import numpy as np

from vecstudio.maps.map import Map

COLOURS = 8  # in the palette


def normalised(xy: np.ndarray) -> np.ndarray:
    """Centre points, and scale them to a root-mean-square distance of 1."""
    centred = xy - xy.mean(axis=0, dtype=np.float64)
    size = np.sqrt(np.square(centred).sum(axis=1).mean())
    return (centred / size if size > 1e-6 else np.zeros_like(centred)).astype(np.float32)


def turned(moving: Map, fixed: Map) -> Map:
    """Rotate or mirror `moving` to fit `fixed` on the words that they share (Procrustes)."""
    here, there = moving.shared_with(fixed)
    if len(here) < 2 or moving.axes or fixed.axes:
        return moving
    left, _, right = np.linalg.svd(normalised(moving.xy[here]).T @ normalised(fixed.xy[there]))
    return replace(moving, xy=moving.xy @ (left @ right))


def align(moving: Map, fixed: Map) -> Map:
    """Turn a map onto another, of any run or text, and give its clusters their likes' colours."""
    here, there = moving.shared_with(fixed)
    xy = turned(moving, fixed).xy
    votes = np.zeros((len(moving.clusters.names), COLOURS))
    np.add.at(
        votes, (moving.clusters.of[here], fixed.clusters.colours[fixed.clusters.of[there]]), 1
    )
    colours = pick_colours(xy, moving.clusters.of, votes)
    return replace(moving, xy=xy, clusters=replace(moving.clusters, colours=colours))


def centres_of(xy: np.ndarray, group_of: np.ndarray) -> np.ndarray:
    """Return the mean place of each group's points, (groups, 2)."""
    totals = np.stack([np.bincount(group_of, axis) for axis in xy.T], axis=1)
    return totals / np.bincount(group_of)[:, None]


def pick_colours(xy: np.ndarray, cluster_of: np.ndarray, votes: np.ndarray) -> np.ndarray:
    """Colour clusters as an atlas does countries: unlike those next door, else as `votes` wish."""
    sizes = np.bincount(cluster_of)
    centres = centres_of(xy, cluster_of)
    apart = np.linalg.norm(centres[:, None] - centres, axis=2) + 1e-6  # (clusters, clusters)
    usual_gap = np.median(np.sort(apart, axis=1)[:, min(1, len(sizes) - 1)])
    radii = np.sqrt(np.bincount(cluster_of, np.square(xy - centres[cluster_of]).sum(1)) / sizes)
    closeness = np.minimum((radii[:, None] + radii + 0.6 * usual_gap) / apart, 1.2) ** 4
    wishes = votes / np.maximum(votes.sum(axis=1, keepdims=True), 1)
    colours = np.full(len(sizes), -1)
    for cluster in np.argsort(-wishes.max(axis=1), kind="stable"):
        done = colours >= 0
        crowding = np.bincount(colours[done], closeness[cluster, done], COLOURS)
        colours[cluster] = np.argmin(crowding - 0.4 * wishes[cluster] ** 2)
    return colours
