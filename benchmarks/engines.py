"""Our engines against each other and against the tutorials' loop, and how good the estimate is.

python -m benchmarks.engines TEXT
"""

import argparse
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

import torch

from benchmarks import tables
from benchmarks.runs import USUAL
from vecstudio.corpus import Corpus, read
from vecstudio.settings import Settings
from vecstudio.training import Run, estimate, train

DENSE_VOCABULARY = 14_000
SECONDS_EACH = 4


def rate(corpus: Corpus, settings: Settings) -> tuple[float, float]:
    """Return the words a second over the start of a run, and its estimate ÷ the time implied."""
    expected, steps = estimate(corpus, settings), train(Run(corpus, settings))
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

    def row(name: str, settings: Settings, against: float | None = None) -> float:
        speed, guess = rate(corpus, replace(settings, device="cpu", threads=settings.threads or 2))
        tables.row(name, f"{speed:,.0f}", f"{speed / (against or speed):.2f}", f"{guess:.2f}")
        return speed

    tables.head("run", "words/s", "× the first of its group", "estimate ÷ time")
    for model in ("skipgram", "cbow"):
        usual = Settings(model=model, **USUAL)
        first = row(f"**{model}, negative**", usual)
        changes = [
            {"objective": "nce"},
            {"objective": "sampled"},
            {"threads": 1},
            {"negatives": 64},
        ]
        for change in changes + [{"dim": dim} for dim in (32, 50, 128, 300)]:
            row(" ".join(map(str, *change.items())), replace(usual, **change), first)
        tree = replace(usual, objective="hierarchical")
        row("threads 1", replace(tree, threads=1), row(f"**{model}, hierarchical**", tree))

    full = dense(corpus)
    first = tutorial_rate(corpus, full)
    tables.row("**the tutorials' loop, full softmax**", f"{first:,.0f}", "1.00", "")
    row("ours", full, first)
    nnlm = replace(full, model="nnlm", window=None)
    first = row("**nnlm, full softmax**", nnlm)
    for objective in ("negative", "nce", "sampled"):
        row(objective, replace(nnlm, objective=objective), first)


if __name__ == "__main__":
    main()
