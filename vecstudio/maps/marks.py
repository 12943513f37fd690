"""What is drawn over a map: the selection and its neighbours, analogy arrows, pins and trails."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from vecstudio.maps.map import Map
from vecstudio.maps.timeline import Timeline
from vecstudio.vectors import Answer, Vectors

Role = Literal["asked", "answer", "neighbour", "pinned", "pole"]
MOST_PINS = 40


@dataclass(frozen=True, eq=False)
class Mark:
    word: str
    role: Role
    point: int | None  # None for a word that is off the map
    xy: np.ndarray


@dataclass(frozen=True, eq=False)
class Marks:
    words: dict[str, Mark] = field(default_factory=dict)  # the most important first
    lines: list[tuple[str, str, float]] = field(default_factory=list)  # two words and a cosine
    arrows: list[tuple[str, str]] = field(default_factory=list)

    @property
    def selecting(self) -> bool:
        return any(mark.role == "asked" for mark in self.words.values())


def mark(map: Map, vectors: Vectors, answer: Answer | None, pinned: Sequence[str] = ()) -> Marks:
    """Place the words of a query, those that answer it, and the pinned ones."""
    wanted: list[tuple[str, Role]] = []
    lines, arrows = [], []
    if answer:
        added, taken = answer.sides
        found = [neighbour.word for neighbour in answer.neighbours]
        wanted += [(word, "asked") for word in added + taken]
        if answer.word:
            lines = [(answer.word, word, cosine) for word, cosine in answer.neighbours]
        elif taken:
            # In b - a + c, the step from a to b is taken again from c.
            arrows = [
                *zip(taken, added, strict=False),
                *zip(added[len(taken) :], found[:1], strict=False),
            ]
            found = found[:4]
            wanted += [(word, "answer") for word in found[:1]]
        elif answer.cosine is not None:
            lines, found = [(added[0], added[1], answer.cosine)], found[:4]
        wanted += [(word, "neighbour") for word in found if word not in pinned]
    wanted += [(word, "pinned") for word in pinned[-MOST_PINS:]]
    wanted += [(word, "pole") for word in map.axes]
    words = {}
    for word, role in wanted:
        if word not in words and (xy := map.locate(word, vectors)) is not None:
            words[word] = Mark(word, role, map.index.get(word), xy)
    return Marks(
        words,
        [line for line in lines if line[0] in words and line[1] in words],
        [arrow for arrow in arrows if arrow[0] in words and arrow[1] in words],
    )


def trails(
    timeline: Timeline, vectors: Vectors, pinned: Sequence[str], moment: int | None
) -> dict[str, np.ndarray]:
    """Return where each pinned word stood in the frames before `moment`, oldest first."""
    steps = timeline.steps[:-1] if moment is None else [s for s in timeline.steps if s < moment]
    rows = {word: vectors.index[word] for word in pinned[-MOST_PINS:] if word in vectors}
    places: dict[str, list[np.ndarray]] = {word: [] for word in rows}
    for frame in filter(None, map(timeline.map_at, steps if rows else [])):
        for word, point in zip(rows, frame.rows.searchsorted(list(rows.values())), strict=True):
            if point < len(frame) and frame.rows[point] == rows[word]:
                places[word].append(frame.xy[point])
    return {word: np.array(path) for word, path in places.items() if path}
