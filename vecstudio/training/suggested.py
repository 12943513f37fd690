"""Settings that suit a corpus, from a few smooth rules of its size."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import psutil

from vecstudio.corpus import Corpus
from vecstudio.messages import Message
from vecstudio.settings import Settings

BOOK = 1_000_000
"""Up to this many words a run takes one thread, so that it repeats exactly."""
MOST_THREADS = 8
TEXTBOOK_EXAMPLES = 30_000
"""Textbook mode is slow, so it is given the epochs that make about this many examples."""
ENOUGH_REPEATS = 40
"""Where a word of the vocabulary occurs fewer times on average, a model memorises sooner."""

# Each rule gives a value for each size of corpus, in words. Between sizes it is a power law.
# fmt: off
SIZES =        (10,   1e3,  4e3,  3e4,  1e5,  2e6,  16e6,  1e8)
DIM =          (8,    16,   24,   48,   56,   96,   128,   200)
WINDOW =       (2,    2,    2,    2,    2,    3.5,  7,     7)
MIN_COUNT =    (1,    1,    2,    5,    5,    5,    5,     15)
SUBSAMPLE =    (1,    1,    1e-2, 3e-3, 2e-3, 2e-3, 2e-3,  3e-4)
NEGATIVES =    (5,    5,    5,    10,   10,   10,   10,    5)
EPOCHS =       (300,  100,  40,   30,   30,   14,   8,     3)
RATE =         (0.05, 0.05, 0.03, 0.03, 0.03, 0.045, 0.075, 0.05)
GLOVE_DIM =    (8,    12,   16,   24,   32,   64,   100,   200)
GLOVE_EPOCHS = (300,  100,  50,   30,   25,   20,   15,    10)
GLOVE_RATE =   (0.1,  0.1,  0.05, 0.05, 0.05, 0.12, 0.25,  0.25)
# fmt: on

EFFORT = {  # what a choice multiplies the epochs and the rate by; the rules are for CBOW, negative
    "nnlm": (0.4, 1.5),
    "skipgram": (0.8, 0.7),
    "softmax": (0.6, 1.3),
    "hierarchical": (0.8, 0.65),
}


def suggest(corpus: Corpus, settings: Settings) -> Settings:
    """Fill in every setting that was left as None.

    The objective has no say in which windows are drawn, so that the held-out losses of different
    objectives can be compared.
    """
    words = max(len(corpus.ids), 1)

    def rule(values: tuple[float, ...]) -> float:
        return math.exp(np.interp(math.log(words), np.log(SIZES), np.log(values)))

    if settings.textbook:
        settings = replace(settings, subsample=0.0, centre=False)
    if not settings.applies("subsample"):
        settings = replace(settings, subsample=0.0)
    if not settings.applies("objective"):
        settings = replace(settings, objective=Settings.objective)  # so that it affects nothing
    # A text in which hardly any word repeats, such as a list, still gets a vocabulary.
    min_count = min(round(rule(MIN_COUNT)), corpus.counts[:20].min())
    if settings.model == "glove":
        dim, epochs, rate = rule(GLOVE_DIM), rule(GLOVE_EPOCHS), rule(GLOVE_RATE)
        window = 10 if words > SIZES[1] else 2
    else:
        dim, epochs, rate = rule(DIM), rule(EPOCHS), rule(RATE)
        window = 3 if settings.model == "nnlm" else round(rule(WINDOW))
        careful = np.interp(math.log10(words), (1, 3), (-1, 1))  # a few lines are learnt by heart
        for choice in (settings.model, settings.objective):
            more_epochs, more_rate = EFFORT.get(choice, (1, 1))
            epochs, rate = epochs * more_epochs**careful, rate * more_rate
        if words > SIZES[1]:
            repeats = corpus.counts[corpus.counts >= min_count].mean()
            epochs *= min(1, repeats / ENOUGH_REPEATS) ** 0.5
    reach = settings.window or window
    if settings.model == "cbow" and settings.pooling == "sum":
        rate *= 1.5 / (1 + reach)
    dim = settings.dim or 4 * round(dim / 4)
    if settings.objective == "softmax":  # in a batch, every row moves at every step
        rate = min(rate, 0.05)
    if settings.model == "nnlm":  # a step grows with |h|², which tanh lets reach the layer's width
        rate = min(rate, 2.5 / (settings.hidden or dim))
    if settings.textbook:
        examples = words * (2 * reach if settings.model in ("skipgram", "glove") else 1)
        epochs = min(epochs, TEXTBOOK_EXAMPLES / examples)

    suggested: dict[str, Any] = {
        "dim": dim,
        "window": window,
        "epochs": max(1, round(epochs)),
        "lr": float(f"{rate:.2g}"),
        "negatives": round(rule(NEGATIVES)),
        "subsample": float(f"{rule(SUBSAMPLE):.1g}") if rule(SUBSAMPLE) < 0.1 else 0.0,
        "min_count": min_count,
        "hidden": dim,
        "x_max": 10,
        "centre": True,
        "threads": 1 if words <= BOOK or settings.textbook else _cores(),
    }
    return replace(settings, **{k: v for k, v in suggested.items() if getattr(settings, k) is None})


def _cores() -> int:
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else MOST_THREADS
    return min(psutil.cpu_count(logical=False) or 1, allowed, MOST_THREADS)


def vocabulary_size(corpus: Corpus, settings: Settings) -> int:
    """Count the words that a run would keep; they are the first of `corpus.words`."""
    return int(np.count_nonzero(corpus.counts >= suggest(corpus, settings).min_count))


def advice(corpus: Corpus) -> Message | None:
    """Say what this corpus is too small for, if anything."""
    if corpus.groups:  # a text with planted structure is built to be enough
        return None
    if len(corpus.ids) < 50_000:
        return Message(
            "This text shows how training works, but good neighbours take 50,000 words or more."
        )
    if len(corpus.ids) < 5_000_000:
        return Message("Enough text for neighbours. Analogies take about 5 million words.")
    return None
