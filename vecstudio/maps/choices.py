"""Which words a map holds, and how they are laid out."""

from dataclasses import dataclass

import numpy as np

from vecstudio.messages import Message, UserError
from vecstudio.settings import Spec
from vecstudio.vectors import Answer, Vectors

ENOUGH_OCCURRENCES = 10
USUAL_WORDS = (500, 10_000)  # the fewest and the most that a map holds unless it is told otherwise
_ACROSS = [("he", "she"), ("man", "woman"), ("他", "她"), ("男人", "女人"), ("我", "你")]
_UP = [
    ("small", "large"),
    ("young", "old"),
    ("bad", "good"),
    ("小", "大"),
    ("昨天", "明天"),
    ("下", "上"),
]

MAP_SPECS = {
    "method": Spec(
        Message("Projection"),
        Message("UMAP keeps neighbours together; PCA keeps the two directions that vary most."),
        str,
        choices={"umap": Message("UMAP"), "pca": Message("PCA"), "axes": Message("Axes")},
    ),
    "words": Spec(
        Message("Words on the map"),
        Message("The commonest words are mapped; rare ones have had few examples to learn from."),
        int,
        limits=(1, 100_000_000),
    ),
    "neighbours": Spec(
        Message("Neighbours per word"),
        Message("How many neighbours UMAP keeps close: few show detail, many the overall shape."),
        int,
        limits=(2, 100),
    ),
    "min_dist": Spec(
        Message("Minimum distance"),
        Message("How tightly UMAP may pack words: 0 makes dense islands, 1 an even spread."),
        float,
        limits=(0, 1),
    ),
}


@dataclass(frozen=True, kw_only=True)
class MapSettings:
    """How to make a map. A field left as None suits itself to the vectors."""

    method: str = "umap"
    words: int | None = None
    neighbours: int = 10
    min_dist: float | None = None
    only: tuple[str, ...] = ()  # these words alone, in place of the commonest
    axes: tuple[str, ...] = ()  # left, right, bottom and top, for the method "axes"

    def __post_init__(self) -> None:
        for name, spec in MAP_SPECS.items():
            value = getattr(self, name)
            if value is not None or name in ("method", "neighbours"):
                object.__setattr__(self, name, spec.checked(value))
        axes = tuple(map(str, self.axes)) if self.method == "axes" else ()
        object.__setattr__(self, "axes", axes)
        object.__setattr__(self, "only", tuple(map(str, self.only)))
        if self.method == "axes" and (len(axes) != 4 or axes[0] == axes[1] or axes[2] == axes[3]):
            raise UserError("Each axis needs two different words, such as “he” and “she”.")

    def rows(self, vectors: Vectors) -> np.ndarray:
        """Return the rows of `vectors` that the map holds, commonest first."""
        if not (self.only or self.axes):
            return np.arange(min(len(vectors), self.words or usual_words(vectors)))
        named = [vectors.index[word] for word in self.only + self.axes if word in vectors]
        commonest = 0 if self.only else min(len(vectors), self.words or usual_words(vectors))
        return np.union1d(np.arange(commonest), np.array(named, int))

    def spacing(self, words: int) -> float:
        """Return the minimum distance: a few words are spread out, so that each has its label."""
        if self.min_dist is not None:
            return self.min_dist
        return round(float(np.interp(np.log10(words), [2, 3, 3.7], [0.8, 0.3, 0.05])), 2)


def usual_words(vectors: Vectors) -> int:
    """Return how many words have been seen often enough to be placed well."""
    counts = vectors.counts
    enough = len(vectors) if counts is None else np.count_nonzero(counts >= ENOUGH_OCCURRENCES)
    return min(len(vectors), int(np.clip(enough, *USUAL_WORDS)))


def analogy_axes(answer: Answer | None) -> tuple[str, ...]:
    """Return for b - a + c the axes a → c and a → b, on which a true analogy is a parallelogram."""
    added, taken = answer.sides if answer else ([], [])
    if len(added) != 2 or len(taken) != 1 or taken[0] in added:
        return ()
    return (taken[0], added[1], taken[0], added[0])


def usual_axes(vectors: Vectors) -> tuple[str, ...]:
    """Return two pairs of opposites that the vocabulary has, or else its commonest words."""
    found = [
        next((pair for pair in pairs if all(word in vectors for word in pair)), None)
        for pairs in (_ACROSS, _UP)
    ]
    commonest = (vectors.words[:4] * 4)[:4]
    return (*(found[0] or commonest[:2]), *(found[1] or commonest[2:]))
