"""A place on the plane for each of some words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vecstudio.vectors import Vectors, unit_rows


@dataclass(frozen=True, eq=False)
class Clusters:
    """Groups of the words of a map, largest first."""

    of: np.ndarray  # (words,), each word's cluster
    names: list[str]  # a few typical words of each
    colours: np.ndarray  # (clusters,), a place in the palette


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """Words laid out around the origin, at a root-mean-square distance of about 1."""

    vocabulary: list[str]  # every word of the vectors, mapped or not
    rows: np.ndarray  # (words,), ascending, so commonest first
    xy: np.ndarray  # (words, 2), float32
    method: str
    clusters: Clusters
    draft: bool = False  # laid out quickly, as one frame of many
    axes: tuple[str, ...] = ()  # the words at the left, right, bottom and top

    @cached_property
    def words(self) -> list[str]:
        return [self.vocabulary[row] for row in self.rows.tolist()]

    @cached_property
    def index(self) -> dict[str, int]:
        """Map each word to its point."""
        return {word: point for point, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return f"<Map: {len(self):,} words by {self.method}, {len(self.clusters.names)} clusters>"

    def shared_with(self, other: "Map") -> tuple[np.ndarray, np.ndarray]:
        """Return the points, here and in `other`, of the words that both maps hold."""
        if self.vocabulary is other.vocabulary:
            _, here, there = np.intersect1d(self.rows, other.rows, True, return_indices=True)
            return here, there
        there = np.array([other.index.get(word, -1) for word in self.words], int)
        return np.flatnonzero(there >= 0), there[there >= 0]

    def locate(self, word: str, vectors: Vectors) -> np.ndarray | None:
        """Return a word's place. One that is off the map stands among its mapped neighbours."""
        if word in self.index:
            return self.xy[self.index[word]]
        known = self.rows[self.rows < len(vectors)]
        if word not in vectors or not len(known):
            return None
        if self.axes and all(end in vectors for end in self.axes):
            return along_axes(vectors[word], vectors, self.axes)
        cosines = vectors.cosines(vectors[word], known[-1] + 1)[known]
        places = self.xy[np.argsort(-cosines)[:5]]
        # Neighbours may lie on several islands, and their mean in the sea between.
        apart = np.linalg.norm(places[:, None] - places, axis=2)
        return places[np.argsort(apart[apart.sum(axis=1).argmin()])[:3]].mean(axis=0)

    def neighbours_kept(self, word: str, vectors: Vectors, n: int = 10) -> tuple[int, int] | None:
        """Return how many of a word's true neighbours are nearest on the map too, and of how many.

        Both kinds of neighbour are sought among the mapped words. None if the word is not one.
        """
        known = self.rows[self.rows < len(vectors)]
        point = self.index.get(word, len(known))
        n = min(n, len(known) - 1)
        if point >= len(known) or n < 1:
            return None
        in_space = -vectors.cosines(vectors[word], known[-1] + 1)[known]
        on_map = np.square(self.xy[: len(known)] - self.xy[point]).sum(axis=1)
        in_space[point] = on_map[point] = np.inf
        true, near = (np.argpartition(apart, n - 1)[:n] for apart in (in_space, on_map))
        return len(np.intersect1d(true, near)), n


def along_axes(matrix: np.ndarray, vectors: Vectors, axes: tuple[str, ...]) -> np.ndarray:
    """Return how far rows lean to the right and to the top; 0 is as close to one end as the other.

    The unit is the cosine with the pair's difference, times √dim: what chance alone would give.
    """
    left, right, bottom, top = unit_rows(np.stack([vectors[word] for word in axes]))
    directions = unit_rows(np.stack([right - left, top - bottom]))  # (2, dim)
    return unit_rows(matrix) @ directions.T * np.float32(np.sqrt(vectors.dim / 2))
