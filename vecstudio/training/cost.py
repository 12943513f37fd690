"""How long a run will take, worked out from its size, and what follows from that.

The figures are fixed, never measured, because the engine, device and steps all change a result.
"""

import math
from dataclasses import dataclass
from importlib.util import find_spec

import numpy as np

from vecstudio.settings import Settings
from vecstudio.training import sizes

IN_THE_KERNELS = ("hierarchical", "negative", "nce", "sampled")
STEPS = 120
"""A run reports at least this often, where it has that many pieces."""
STARTING_A_GPU = 3.0
"""Seconds to make a context and compile a kernel, which a job must win back."""
NANOSECONDS = {  # for each term of `_work`, fitted on a two-core server CPU and an H200
    ("kernel", "cpu"): (0, 30, 0.15, 0.025),
    ("torch", "cpu"): (270_000, 500, 2.2, 0.022),
    ("torch", "cuda"): (200_000, 20, 0.025, 0.00002),
    ("torch", "mps"): (1_500_000, 50, 0.4, 0.002),  # a guess
    ("triton", "cuda"): (0, 6, 0.002, 0.0005),
}

gpu: str | None = None
"""This machine's GPU, known once torch has been loaded."""


def engine_for(settings: Settings, device: str) -> str:
    """Name the fastest engine that can train with these settings."""
    sparse = settings.model in ("cbow", "skipgram") and settings.objective in IN_THE_KERNELS
    if settings.textbook or settings.engine == "torch":
        return "torch"
    if device == "cpu" and (sparse or settings.model == "glove"):
        return "kernel"
    fits = settings.dim <= 512 and settings.dim * (1 + settings.negatives) <= 2**14  # in registers
    if device == "cuda" and sparse and fits and find_spec("triton"):
        return "triton"
    return "torch"


def device_for(counts: np.ndarray, settings: Settings) -> str:
    """Settle `auto`: the GPU, if there is one and it would finish first."""
    if settings.device != "auto":
        return settings.device
    if gpu is None:
        return "cpu"
    on_gpu = STARTING_A_GPU + training_seconds(counts, settings, gpu)
    return gpu if on_gpu < training_seconds(counts, settings, "cpu") else "cpu"


@dataclass(frozen=True)
class Plan:
    """How many times a run reports, and at which of those it copies and scores its weights."""

    steps: int
    kept: frozenset[int]
    scored: frozenset[int]


def plan(counts: np.ndarray, settings: Settings, device: str, pieces: int) -> Plan:
    """Spend a small share of a run on watching it, most of that early, while it changes fast."""
    seconds, words = training_seconds(counts, settings, device), int(counts.sum())
    most_words = 2e7 / (settings.window * (1 + settings.negatives)) * (1 if device == "cpu" else 8)
    steps = int(max(STEPS, seconds / 0.25, words * settings.epochs / most_words))
    # The loss of part of a tiny text would say only which part it was.
    steps = min(steps, settings.epochs * (pieces if words >= 2000 else 1))

    def spread(allowance: float, each: float, most: int) -> frozenset[int]:
        times = int(np.clip(allowance / each, 1, most))
        return frozenset(math.ceil(steps * (time / times) ** 1.5) for time in range(1, times + 1))

    copying = 1e-4 + (1.5e-9 if device == "cpu" else 4e-9) * len(counts) * settings.dim
    scoring = copying + _scoring_seconds(counts, settings, device)
    scored = spread(max(0.06 * seconds, 0.12), scoring, 60)
    return Plan(steps, scored | spread(max(0.015 * seconds, 0.03), copying, 240), scored)


def _work(counts: np.ndarray, settings: Settings, device: str) -> np.ndarray:
    """Count an epoch's torch steps, windows, numbers moved and multiplications."""
    words, dim, width = len(counts), settings.dim, sizes.hidden_width(settings)
    batched = engine_for(settings, device) == "torch"
    if settings.model == "glove":
        windows = 2.0 * sizes.cells(counts, settings)
        moved, products = 6.0 * dim, 0.0
    else:
        common = np.sqrt(counts * (settings.subsample or 1.0) * float(counts.sum()))
        windows = float(np.minimum(counts, 1.2 * common).sum())
        around = 2 * settings.window if settings.textbook else settings.window + 1
        outputs = sizes.outputs_scored(words, settings)
        if device == "cpu" and not batched and settings.objective == "hierarchical":
            outputs *= 0.75  # common words have short paths
        pairs = around if settings.model == "skipgram" else 1
        moved = sizes.floats_in_a_window(words, settings) if batched else (around + outputs) * dim
        if device == "cpu" and not batched and settings.applies("negatives"):
            moved = around * dim / 3 + outputs * (1.3 * dim + 32)  # noise rows miss the cache
        products = outputs * width * (1 if settings.objective == "softmax" else pairs)
        products += settings.window * dim * width if settings.model == "nnlm" else 0
        windows *= pairs if settings.textbook else 1
    steps = windows / (1 if settings.textbook else sizes.batch_size(counts, settings, device))
    if settings.textbook and settings.objective == "softmax":
        moved += words * width / 4  # the whole output table, for each example
    return np.array([max(steps, 1), windows, windows * moved, windows * products])


def training_seconds(counts: np.ndarray, settings: Settings, device: str) -> float:
    engine = engine_for(settings, device)
    seconds = 1e-9 * _work(counts, settings, device) * NANOSECONDS[engine, device]
    if device == "cpu":
        seconds[1:] /= settings.threads ** (0.7 if engine == "kernel" else 0.6)
    if settings.model == "glove" and device == "cpu":  # small tables stay in the cache
        seconds[1:] *= min(1, 0.12 + len(counts) * settings.dim / 5e6)
    if engine == "triton" and settings.objective == "hierarchical":
        seconds *= 3.5  # every program adds to the root
    return float(seconds.sum()) * settings.epochs


def _scoring_seconds(counts: np.ndarray, settings: Settings, device: str) -> float:
    if not settings.applies("objective"):
        return 0
    rows, each = float(len(counts)), 1e-9 * (1 + 0.02 * sizes.hidden_width(settings))
    if settings.objective == "hierarchical":
        rows, each = sizes.floats_in_a_window(len(counts), settings), 2e-9
    each /= settings.threads**0.6 if device == "cpu" else 50
    return 5e-4 + min(sizes.scored_windows(counts), 0.04 * counts.sum()) * rows * each
