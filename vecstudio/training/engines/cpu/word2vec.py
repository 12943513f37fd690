"""The step that all eight sparse pairs share: a few input rows times a few output rows.

Skip-gram is grouped by target: a window's context words each predict its centre, against one set
of noise words. Being neighbours is mutual, so no pair is gained or lost by the regrouping.
"""

import math
from typing import Any

import numpy as np

from vecstudio.training.engines.cpu.draw import Drawn, draw
from vecstudio.training.engines.cpu.lanes import (
    CACHE_LINE,
    NARROW,
    clamp,
    inline,
    kernel,
    load,
    pasted,
    prefetch,
    splat,
    store,
    total,
)
from vecstudio.training.engines.cpu.memory import (
    EACH,
    HIERARCHICAL,
    MEAN,
    NCE,
    NEGATIVE,
    SAMPLED,
    Model,
    Scratch,
    Table,
)
from vecstudio.training.engines.cpu.products import BLOCK, add, dots, fetch, pool, pull, push, six


@kernel
def train_pieces(
    model: Model,
    scratch: Scratch,
    drawn: Drawn,
    text: np.ndarray,
    keep: np.ndarray,
    alias: np.ndarray,
    reach: int,
    starts: np.ndarray,
    ends: np.ndarray,
    rates: np.ndarray,
    seeds: np.ndarray,
    stride: int,
) -> tuple[float, int]:
    """Return the summed loss of every `stride`th window, and the examples in those windows."""
    loss, examples = 0.0, 0
    for piece in range(len(starts)):
        count = draw(text[starts[piece] : ends[piece]], keep, alias, reach, seeds[piece], drawn)
        first = np.int64(seeds[piece] >> np.uint64(40)) % stride
        some, more = train_windows(model, scratch, drawn, count, rates[piece], first, stride)
        loss, examples = loss + some, examples + more
    return loss, examples


@pasted
def train_windows(
    model: Model, scratch: Scratch, drawn: Drawn, count: int, rate: float, scored: int, stride: int
) -> tuple[float, int]:
    """Take an SGD step for each window, with all its gradients taken before any write."""
    size = model.size
    one: Any = np.int64(1)  # for a bare 0 or 1, numba would compile each function it calls again
    loss, examples = 0.0, 0
    for window in range(count):
        _fetch_ahead(model, drawn, window, count)
        if model.objective == HIERARCHICAL:
            blocks = _choose_nodes(model, scratch, drawn.words[window])
        else:
            blocks = _choose_words(model, scratch, drawn, window)
        inputs: Any = np.int64(0)
        for place in range(drawn.first[window], drawn.last[window]):
            scratch.inputs[inputs] = _row(model.input, drawn.words[place], size)
            inputs += place != window

        # CBOW's calls are written apart, so that they compile for exactly one hidden vector.
        if model.pooling == EACH:
            hiddens = inputs
            _score(scratch, scratch.inputs, inputs, blocks, size)
        else:
            hiddens, share = one, np.float32(1 / inputs if model.pooling == MEAN else 1)
            pool(scratch.pooled[0], scratch.inputs, inputs, share, size)
            _score(scratch, scratch.pooled, one, blocks, size)
        if window == scored:
            loss += _loss(model, scratch, hiddens, blocks)
            examples, scored = examples + hiddens, scored + stride
        _coefficients(model, scratch, hiddens, blocks, rate)

        if model.pooling == EACH:
            _move(scratch, scratch.inputs, inputs, blocks, size)
        else:
            _move(scratch, scratch.pooled, one, blocks, size)
        if model.objective >= NCE:
            _move_biases(scratch, hiddens, blocks, drawn.noise.shape[1] + 1)
        # As in word2vec, each of CBOW's context words gets all of ∂loss/∂h, not a share of it.
        apart = size if model.pooling == EACH else 0
        for m in range(inputs):
            add(scratch.inputs[m], scratch.moves + m * apart, np.float32(1), size)
    return loss, examples


@inline
def _score(scratch: Scratch, hiddens: np.ndarray, count: int, blocks: int, size: int) -> None:
    for block in range(blocks):
        outputs = six(scratch.outputs, block)
        for m in range(count):
            store(_at(scratch.scores, m, block), dots(hiddens[m], outputs, size))


@inline
def _move(scratch: Scratch, hiddens: np.ndarray, count: int, blocks: int, size: int) -> None:
    """Work out each hidden vector's move, and then move the output rows."""
    for block in range(blocks):
        outputs = six(scratch.outputs, block)
        for m in range(count):
            pull(scratch.moves + m * size, outputs, scratch.scores, m, block, size)
    for block in range(blocks):
        push(six(scratch.outputs, block), hiddens, count, scratch.scores, block, size)


@inline
def _row(table: Table, row: int, size: int) -> int:
    in_copy = (row - table.own) >> 63  # all ones or none, with no branch to mispredict
    return table.shared + (in_copy & (table.copy - table.shared)) + row * size


@inline
def _at(scores: np.ndarray, m: int, block: int) -> np.int64:
    return np.int64(scores.ctypes.data) + m * scores.strides[0] + 4 * NARROW * block


@inline
def _lanes(values: np.ndarray, block: int) -> Any:
    return load(np.int64(values.ctypes.data) + 4 * NARROW * block, NARROW)


@inline
def _place(output: int) -> np.int64:
    return output + np.int64(np.uint32(output) // np.uint32(BLOCK)) * (NARROW - BLOCK)


@inline
def _fetch_ahead(model: Model, drawn: Drawn, window: int, count: int) -> None:
    size, near, far = model.size, min(window + 1, count - 1), min(window + 6, count - 1)
    fetch(_row(model.input, drawn.words[far], size), size)
    target = drawn.words[near]
    if model.objective == HIERARCHICAL:
        path = model.paths.strides[0]  # bytes, which straddle cache lines
        fetch(np.int64(model.paths.ctypes.data) + drawn.words[far] * path, path + CACHE_LINE // 2)
        for level in range(8, model.paths.shape[1]):  # the top of the tree is in cache already
            if model.paths[target, level] < 0:
                break
            fetch(_row(model.output, model.paths[target, level] >> 1, size), size)
    else:
        for k in range(-1, drawn.noise.shape[1]):
            word = drawn.noise[near, k] if k >= 0 else target
            fetch(_row(model.output, word, size), size)
            if model.objective >= NCE:
                prefetch(_row(model.bias, word, CACHE_LINE))


@inline
def _choose_nodes(model: Model, scratch: Scratch, target: int) -> int:
    """Set out the rows of the target's path, and return how many blocks they fill."""
    blocks = 0
    while blocks * BLOCK < model.paths.shape[1] and model.paths[target, blocks * BLOCK] >= 0:
        for k in range(BLOCK):  # whole blocks: where a path ends would often be mispredicted
            place, step = blocks * NARROW + k, np.int64(model.paths[target, blocks * BLOCK + k])
            row, nothing = _row(model.output, step >> 1, model.size), _padding(model, scratch, k)
            scratch.outputs[place] = row + (step >> 63 & nothing - row)
            scratch.labels[place], scratch.counted[place] = step & 1, step >= 0
        blocks += 1
    return blocks


@inline
def _choose_words(model: Model, scratch: Scratch, drawn: Drawn, window: int) -> int:
    """Set out the rows of the target and its noise words, and return how many blocks they fill."""
    target, count = drawn.words[window], 1 + drawn.noise.shape[1]
    for output in range(count):
        place, word = _place(output), drawn.noise[window, output - 1] if output else target
        scratch.outputs[place] = _row(model.output, word, model.size)
        if model.objective == NEGATIVE:
            scratch.counted[place] = (word != target) | (output == 0)
        else:
            bias = _row(model.bias, word, CACHE_LINE)
            scratch.biases[place], scratch.counted[place] = bias, 1
            scratch.shifts[place] = total(load(bias, 1) - load(bias + 4, 1))
    scratch.labels[0] = 1
    blocks = (count + BLOCK - 1) // BLOCK
    for output in range(count, blocks * BLOCK):
        scratch.outputs[_place(output)] = _padding(model, scratch, output - count)
    return blocks


@inline
def _padding(model: Model, scratch: Scratch, k: int) -> int:
    return scratch.nothing + k * model.size  # a row each, or their writes would queue


@inline
def _exp(x: Any) -> Any:
    """exp(x/64) by its series, squared six times. Within 0.001% for |x| < 8; flat beyond 30."""
    one = splat(1, NARROW)
    y = clamp(x, splat(-30, NARROW), splat(30, NARROW)) * splat(1 / 64, NARROW)
    tail = splat(1 / 2, NARROW) + y * splat(1 / 6, NARROW) + y * y * splat(1 / 24, NARROW)
    power = (one + y) + y * y * tail
    for _ in range(6):
        power = power * power
    return power


@inline
def _coefficients(model: Model, scratch: Scratch, hiddens: int, blocks: int, rate: float) -> None:
    """Replace each score with rate·(label - probability)."""
    one, step, scores = splat(1, NARROW), splat(rate, NARROW), scratch.scores
    if model.objective != SAMPLED:
        for block in range(blocks):
            labels, shifts = _lanes(scratch.labels, block), _lanes(scratch.shifts, block)
            steps = step * _lanes(scratch.counted, block)
            for m in range(hiddens):
                odds = _exp(load(_at(scores, m, block), NARROW) + shifts)
                store(_at(scores, m, block), steps * (labels - one + one / (one + odds)))
        return
    for m in range(hiddens):
        real, sums = splat(scores[m, 0] + scratch.shifts[0], NARROW), splat(0, NARROW)
        for block in range(blocks):
            lead = load(_at(scores, m, block), NARROW) + _lanes(scratch.shifts, block) - real
            odds = _exp(lead) * _lanes(scratch.counted, block)
            store(_at(scores, m, block), odds)
            sums += odds
        share = splat(np.float32(1) / total(sums), NARROW)
        for block in range(blocks):
            chance = load(_at(scores, m, block), NARROW) * share
            store(_at(scores, m, block), step * (_lanes(scratch.labels, block) - chance))


@inline
def _move_biases(scratch: Scratch, hiddens: int, blocks: int, outputs: int) -> None:
    for block in range(blocks):
        moves = splat(0, NARROW)
        for m in range(hiddens):
            moves += load(_at(scratch.scores, m, block), NARROW)
        store(_at(scratch.scores, 0, block), moves)
    for output in range(outputs):
        bias = scratch.biases[_place(output)]
        store(bias, load(bias, 1) + splat(scratch.scores[0, _place(output)], 1))


@inline
def _loss(model: Model, scratch: Scratch, hiddens: int, blocks: int) -> float:
    loss = 0.0
    for m in range(hiddens):
        real = np.float64(scratch.scores[m, 0] + scratch.shifts[0])
        inverse = 0.0 if model.objective == SAMPLED else 1.0  # of the chance of being right
        for place in range(blocks * NARROW):
            if scratch.counted[place]:
                score = np.float64(scratch.scores[m, place] + scratch.shifts[place])
                if model.objective == SAMPLED:
                    inverse += math.exp(score - real)
                else:
                    inverse *= 1 + math.exp(score * (1 - 2 * scratch.labels[place]))
        loss += math.log(inverse)
    return loss
