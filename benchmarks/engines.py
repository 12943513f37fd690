"""Our engines against each other and against the tutorials' loop, and how good the estimate is.

python -m benchmarks.engines TEXT
"""

import argparse
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import torch

from benchmarks import tables
from benchmarks.runs import USUAL
from vecstudio.corpus import Corpus, read
from vecstudio.settings import Settings
from vecstudio.training import Run, estimate, train

DENSE_VOCABULARY = 14_000
SECONDS_EACH = 4
ROUNDS = 3


def rate(corpus: Corpus, settings: Settings) -> tuple[float, float]:
    """Return the words a second over the start of a run, and its estimate ÷ the time implied."""
    settings = replace(settings, device="cpu", threads=settings.threads or 2)
    with TemporaryDirectory() as empty, patch.dict(os.environ, VECSTUDIO_DATA=empty):
        expected = estimate(corpus, settings)  # with nothing learnt from earlier runs
    steps = train(Run(corpus, settings))
    _, first = islice(steps, 2)
    last = next(now for now in steps if now.seconds - first.seconds > SECONDS_EACH or now.done == 1)
    steps.close()
    seconds = last.seconds - first.seconds
    implied = first.seconds + seconds * (last.steps - 1) / (last.step - 1)
    return (last.words - first.words) / seconds, expected / implied


def dense(corpus: Corpus) -> Settings:
    """CBOW with full softmax on about 14,000 words, with every word an example."""
    min_count = int(corpus.counts[:DENSE_VOCABULARY][-1])
    return Settings(objective="softmax", **USUAL | {"min_count": min_count, "subsample": 0})


def tutorial_rate(corpus: Corpus, settings: Settings) -> float:
    words, reach = len(Run(corpus, settings).words), settings.window
    ids = torch.as_tensor(corpus.ids[corpus.ids < words][:100_000]).long()
    embedding, linear = (
        torch.nn.Embedding(words, settings.dim),
        torch.nn.Linear(settings.dim, words),
    )
    optimiser = torch.optim.SGD([*embedding.parameters(), *linear.parameters()], lr=0.01)
    torch.set_num_threads(2)
    began, at = time.perf_counter(), reach
    while time.perf_counter() - began < SECONDS_EACH:
        context = torch.cat([ids[at - reach : at], ids[at + 1 : at + reach + 1]])
        loss = torch.nn.functional.cross_entropy(linear(embedding(context).mean(dim=0)), ids[at])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        at += 1
    return (at - reach) / (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    corpus = read([parser.parse_args().text])

    def group(rows: Mapping[str, Settings | Callable[[], tuple[float, float]]]) -> None:
        """Take the rows in turn, so that a slow spell of the machine falls on them all."""
        trials = [each if callable(each) else partial(rate, corpus, each) for each in rows.values()]
        found = np.median([[trial() for trial in trials] for _ in range(ROUNDS)], axis=0)
        for name, (speed, guess) in zip(rows, found, strict=True):
            ratios = (f"{each:.2f}" if each else "" for each in (speed / found[0, 0], guess))
            tables.row(name, f"{speed:,.0f}", *ratios)

    tables.head("run", "words/s", "× the first of its group", "estimate ÷ time")
    for model in ("skipgram", "cbow"):
        usual = Settings(model=model, **USUAL)
        changes = [
            {"objective": "nce"},
            {"objective": "sampled"},
            {"threads": 1},
            {"negatives": 64},
            *({"dim": dim} for dim in (32, 50, 128, 300)),
        ]
        changed = {" ".join(map(str, *each.items())): replace(usual, **each) for each in changes}
        group({f"**{model}, negative**": usual} | changed)
        tree = replace(usual, objective="hierarchical")
        group({f"**{model}, hierarchical**": tree, "threads 1": replace(tree, threads=1)})

    full = dense(corpus)
    group(
        {
            "**the tutorials' loop, full softmax**": lambda: (tutorial_rate(corpus, full), 0),
            "ours": full,
        }
    )
    nnlm = replace(full, model="nnlm", window=None)
    sampled = {each: replace(nnlm, objective=each) for each in ("negative", "nce", "sampled")}
    group({"**nnlm, full softmax**": nnlm} | sampled)


if __name__ == "__main__":
    main()
