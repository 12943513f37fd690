"""Find groups of words, and name each by its most typical members."""

import numpy as np

from vecstudio.maps.alignment import COLOURS, centres_of, pick_colours
from vecstudio.maps.map import Clusters
from vecstudio.vectors import unit_rows

CELLS = 300
MOST_CLUSTERS = 80
NAME_JOINT = " · "


def k_means(points: np.ndarray, k: int, rounds: int) -> np.ndarray:
    """Return for each point which of at most `k` centres it is nearest to (Lloyd's algorithm)."""
    random = np.random.default_rng(0)
    sample = points[random.permutation(len(points))[:4000]]
    centres = sample[:k]
    for _ in range(rounds):
        members = _nearest(sample, centres) == np.arange(len(centres))[:, None]
        members = members[members.any(axis=1)].astype(np.float32)  # (centres, sample)
        centres = members @ sample / members.sum(axis=1, keepdims=True)
    return np.unique(_nearest(points, centres), return_inverse=True)[1]


def _nearest(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    closeness = points @ centres.T
    closeness -= np.square(centres).sum(axis=1) / 2
    return closeness.argmax(axis=1)


def communities(xy: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
    """Cut a map into small cells, and join those that true neighbours link more than by chance.

    This is greedy modularity (Clauset, Newman and Moore, 2004) among cells that are near each
    other. So the vectors decide what belongs together, and each cluster is one piece of the map.
    """
    cell_of = k_means(xy, CELLS, rounds=3)
    cells = cell_of.max() + 1
    pairs = cell_of[:, None] * cells + cell_of[neighbours[:, 1:]]
    links = np.bincount(pairs.ravel(), minlength=cells**2).reshape(cells, cells).astype(float)
    links = (links + links.T) / (2 * links.sum())
    centres = centres_of(xy, cell_of)
    apart = np.linalg.norm(centres[:, None] - centres, axis=2)
    near = apart <= np.sort(apart, axis=1)[:, [min(6, cells - 1)]]
    near |= near.T
    np.fill_diagonal(near, False)
    resolution = np.interp(np.log10(len(xy)), [2, 4], [1, 1.9])
    degrees, joined = links.sum(axis=1), np.arange(cells)
    for left in range(cells, 1, -1):
        a, b = np.divmod(np.flatnonzero(near), cells)
        # Dividing by size lets all clusters grow in step, where one would swallow the rest.
        gains = links[a, b] / (degrees[a] * degrees[b]) - resolution
        gains *= np.maximum(degrees[a], degrees[b]) ** 0.5
        if not len(gains) or (gains.max() <= 0 and left <= MOST_CLUSTERS):
            break
        kept, gone = a[gains.argmax()], b[gains.argmax()]
        for table in (links, links.T, near, near.T, degrees):
            table[kept] += table[gone]
            table[gone] = 0
        near[kept, kept] = False
        joined[joined == gone] = kept
    return joined[cell_of]


def named(cluster_of: np.ndarray, unit: np.ndarray, words: list[str], xy: np.ndarray) -> Clusters:
    """Number clusters from the largest, and give each a name and a colour."""
    _, cluster_of, sizes = np.unique(cluster_of, return_inverse=True, return_counts=True)
    cluster_of = np.argsort(np.argsort(-sizes, kind="stable"))[cluster_of]
    names = []
    for cluster in range(len(sizes)):
        members = np.flatnonzero(cluster_of == cluster)
        cosines = unit[members] @ unit_rows(unit[members].mean(axis=0))
        # A typical word is near the centre, and common enough for a reader to know it.
        typical = cosines - 0.6 * cosines.std() * np.log(np.arange(len(members)) + 3)
        best = [words[point] for point in members[np.argsort(-typical, kind="stable")[:8]]]
        stems = [word[:4].removesuffix("s") for word in best]  # "film" says all that "films" would
        unlike = [word for at, word in enumerate(best) if stems[at] not in stems[:at]]
        names.append(NAME_JOINT.join(unlike[:3]))
    return Clusters(
        cluster_of, names, pick_colours(xy, cluster_of, np.zeros((len(sizes), COLOURS)))
    )
