"""What lies between a cell of the count matrix and its loss in GloVe."""

from typing import Any

import numpy as np
import torch

from vecstudio.explain.parts import WHOLE, Example, Passage
from vecstudio.models import NONE, Cells, Glove
from vecstudio.models.glove import Fit
from vecstudio.training import Run
from vecstudio.training.cooccurrence import count_pairs
from vecstudio.training.text import prepare_text

NEAREST = 7
"""How many words of the window have their counts shown, in a large vocabulary."""


class Corner:
    """Counts a corner of the matrix as training does, passing over all other words."""

    def __init__(self, run: Run) -> None:
        self.settings, self.size = run.settings, len(run.words)
        self.text = prepare_text(
            run.corpus.ids, run.corpus.starts, self.size, run.settings
        ).training
        self._last: tuple[list[int], np.ndarray] = [], np.empty(0)

    def around(self, passage: Passage, example: Example) -> tuple[list[int], np.ndarray, Cells]:
        """Return some words, the counts among them, and the cell that `example` adds to."""
        near = sorted(passage.window(example), key=lambda place: abs(place - example.centre))
        places = example.centre, example.target, *near[:NEAREST]
        ids = [word for place in places if (word := passage.ids[place]) is not None]
        words = sorted(range(self.size) if self.size <= WHOLE else set(ids))
        if words != self._last[0]:
            self._last = words, self._count(words)
        counts = self._last[1]
        count = counts[words.index(ids[0]), words.index(ids[1])]
        return words, counts, Cells(*(torch.tensor([each]) for each in (ids[0], ids[1], count)))

    def _count(self, words: list[int]) -> np.ndarray:
        renumbered = np.full(self.size + 1, len(words), np.int32)
        renumbered[words], renumbered[NONE] = np.arange(len(words)), NONE
        cells = count_pairs(renumbered[self.text], len(words), self.settings)
        counts = np.zeros((len(words),) * 2, np.float32)
        row, column = cells.pairs.T
        counts[row, column] = counts[column, row] = cells.values
        return counts


def take_apart(glove: Glove, cell: Cells, fit: Fit) -> dict[str, Any]:
    """Return the fields of a `CountingStep` that come from the fit."""
    counts = torch.linspace(0, 1.5 * glove.settings.x_max, 46)
    alike = Cells(cell.word.expand(len(counts)), cell.context.expand(len(counts)), counts)
    return {
        "count": cell.together.item(),
        "biases": (fit.used["input_bias"].item(), fit.used["bias"].item()),
        "guess": fit.guess.item(),
        "weight": fit.weight.item(),
        "weighting": torch.stack([counts, glove.forward(alike).weight], dim=1).numpy(),
    }
