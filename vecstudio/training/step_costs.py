"""Measure what one example costs under each objective, as the vocabulary grows."""

import time
from dataclasses import dataclass, replace

import numpy as np

from vecstudio.messages import Report, unreported
from vecstudio.settings import OBJECTIVES, Settings

SIZES = (100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)
BATCH = 128
SECONDS_EACH = 0.02


@dataclass(frozen=True)
class StepCosts:
    settings: Settings
    sizes: tuple[int, ...]
    seconds: dict[str, list[float]]  # for one example, by objective and then by size


def step_costs(settings: Settings, report: Report = unreported) -> StepCosts:
    """Time the torch engine, the one that runs all five, on one CPU thread and Zipfian words."""
    import torch

    from vecstudio.models import NONE, Network, Vocabulary
    from vecstudio.training.devices import torch_threads
    from vecstudio.training.engines import BatchedEngine
    from vecstudio.training.text import prepare_text

    settings = replace(
        settings,
        model=settings.model if settings.applies("objective") else "cbow",
        dim=settings.dim or 48,
        hidden=settings.hidden or 48,
        window=settings.window or 2,
        negatives=settings.negatives or 5,
        subsample=0.0,
        lr=1e-3,
    )
    costs = StepCosts(settings, SIZES, {objective: [] for objective in OBJECTIVES})
    for place, size in enumerate(SIZES):
        counts = 10 * size // np.arange(1, size + 1)
        ids = np.random.default_rng(0).choice(size, 4 * BATCH, p=counts / counts.sum())
        text = prepare_text(ids.astype(np.int32), np.array([0, len(ids)]), size, settings)
        for objective, seconds in costs.seconds.items():
            report(place / len(SIZES))
            vocabulary = Vocabulary(counts, replace(settings, objective=objective))
            engine = BatchedEngine(Network.untrained(vocabulary), text)
            batch = engine.windows.examples(engine.text).take(slice(BATCH))
            times: list[float] = []
            with torch_threads(1):
                while len(times) < 3 or sum(times) < SECONDS_EACH:
                    began = time.perf_counter()
                    engine.step(batch, torch.tensor(settings.lr))
                    times.append(time.perf_counter() - began)
            seconds.append(min(times) / int((batch.targets != NONE).sum()))
    return costs
