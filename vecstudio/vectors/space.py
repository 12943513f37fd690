"""Words and a matrix with a row for each: all that is needed to find neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from vecstudio.messages import Message
from vecstudio.vectors.queries import ask


class Neighbour(NamedTuple):
    word: str
    cosine: float


def squared_lengths(matrix: np.ndarray) -> np.ndarray:
    """Sum each row's squares in float64, where no float32 can overflow or round to zero."""
    return np.einsum("...d,...d->...", matrix, matrix, dtype=np.float64)


def unit_rows(matrix: np.ndarray) -> np.ndarray:
    """Scale each row to length 1. A row of zeros has no direction and stays zero."""
    lengths = np.sqrt(squared_lengths(matrix))[..., None]
    lengths[lengths == 0] = 1
    if np.all((lengths > 1e-30) & (lengths < 1e30)):
        lengths = lengths.astype(np.float32)  # dividing is then much faster
    return (matrix / lengths).astype(np.float32, copy=False)


@dataclass(frozen=True, eq=False, repr=False)
class Vectors:
    """Word vectors, commonest word first. Imported ones have no counts."""

    words: list[str]
    matrix: np.ndarray  # (words, dim), float32
    counts: np.ndarray | None = None  # (words,), int64
    notes: tuple[Message, ...] = ()  # what was odd about the file that they came from

    def __post_init__(self) -> None:
        object.__setattr__(self, "matrix", np.ascontiguousarray(self.matrix, np.float32))
        if self.matrix.ndim != 2 or len(self.matrix) != len(self.words):
            raise ValueError("the matrix must have one row for each word")

    @cached_property
    def index(self) -> dict[str, int]:
        """Map each word to its row."""
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def capitalised(self) -> dict[str, str]:
        """Map the lower case of each word that has capitals to its commonest such spelling."""
        return {lower: word for word in reversed(self.words) if (lower := word.lower()) != word}

    @cached_property
    def unit(self) -> np.ndarray:
        """The rows at length 1, so that a dot product is a cosine."""
        return unit_rows(self.matrix)

    @property
    def dim(self) -> int:
        return self.matrix.shape[1]

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.index

    def __getitem__(self, word: str) -> np.ndarray:
        return self.matrix[self.index[word]]

    def __repr__(self) -> str:
        return f"<Vectors: {len(self):,} words, {self.dim} dimensions>"

    def prepare(self) -> None:
        """Do now, perhaps on another thread, what the first search would have to wait for."""
        _ = self.index, self.capitalised, self.unit

    def commonest(self, n: int) -> "Vectors":
        """Keep only the first `n` words."""
        counts = None if self.counts is None else self.counts[:n]
        return Vectors(self.words[:n], self.matrix[:n], counts)

    def cosines(self, direction: np.ndarray, words: int | None = None) -> np.ndarray:
        """Return the cosine of `direction` with every word, or with the first few."""
        # Not `@`, which would wait its turn for the BLAS threads that a map is being made with.
        return np.vecdot(self.unit[:words], unit_rows(direction))

    def nearest(self, direction: np.ndarray, n: int, without: list[int]) -> list[Neighbour]:
        """Return the `n` words closest in angle to `direction`, apart from the rows `without`."""
        cosines = self.cosines(direction)
        cosines[without] = -np.inf
        n = min(n, len(self) - len(set(without)))
        if n <= 0:
            return []
        # Everything that ties with the last place is sorted too, so the commoner word wins.
        rows = np.flatnonzero(cosines >= np.partition(cosines, -n)[-n])
        rows = rows[np.argsort(-cosines[rows], kind="stable")[:n]]
        return [Neighbour(self.words[row], float(np.clip(cosines[row], -1, 1))) for row in rows]

    def neighbours(self, query: str, n: int = 10) -> list[Neighbour]:
        """Return the words nearest to a word, or to a sum such as "king - man + woman"."""
        return ask(self, query, n=n).neighbours
