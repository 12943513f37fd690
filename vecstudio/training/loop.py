"""The one training loop. It advances by work done, never by the clock."""

import math
import sys
import time
from collections.abc import Generator, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from vecstudio.messages import UserError
from vecstudio.settings import MODELS, Settings
from vecstudio.training import cost, estimates
from vecstudio.training.run import Progress, Run

if TYPE_CHECKING:
    from vecstudio.training.engines import Engine

LARGEST_WEIGHT = 1e4
WORSE_THAN_CHANCE = 5
"""A loss this many times that of guessing blindly has run away, and will not come back."""


def train(run: Run) -> Generator[Progress, None, None]:
    """Train `run`, yielding as it goes. To pause, stop asking; to stop, close the generator."""
    import torch

    from vecstudio.training.devices import torch_threads

    if run.status != "new":
        raise UserError("This run has been trained already. Make a new one to train again.")
    try:
        with torch_threads(run.settings.threads):
            yield from _advance(run)
    except (MemoryError, torch.OutOfMemoryError) as error:
        raise UserError(
            "Training ran out of memory. Use fewer dimensions, a higher minimum count, "
            "or another device."
        ) from error
    finally:
        if run.status == "training":
            run.status = "stopped"


def warm_up(models: Iterable[str] = MODELS) -> None:
    """Load torch and compile the kernels, so that the first run starts at once."""
    from vecstudio.training.devices import best_gpu
    from vecstudio.training.engines import rehearse

    cost.gpu = best_gpu()
    for model in models:
        rehearse(Settings(model=model), "cpu")


def _advance(run: Run) -> Generator[Progress, None, None]:
    from vecstudio.models import Network
    from vecstudio.training.devices import choose_device, device_name, unused_gpu
    from vecstudio.training.engines import make_engine, rehearse
    from vecstudio.training.held_out import HeldOut
    from vecstudio.training.schedule import stretches
    from vecstudio.training.text import prepare_text

    settings = run.settings
    device = choose_device(run.counts, settings)
    run.engine, run.device = cost.engine_for(settings, device), device_name(device)
    rehearse(settings, device)

    began = time.perf_counter()
    network = run.network(device)
    text = prepare_text(run.corpus.ids, run.corpus.starts, len(run.words), settings)
    held_out = HeldOut(text, network) if isinstance(network, Network) else None
    engine = make_engine(network, text)
    run.notes += engine.notes
    if settings.device == "auto" and (unused := unused_gpu()):
        run.notes.append(unused)
    if held_out:
        run.baseline, run.scored_on_training = held_out.baseline, held_out.on_training
    plan = cost.plan(run.counts, settings, device, len(engine.bounds) - 1)
    words = settings.epochs * int(run.counts.sum())
    run.status = "training"

    def report(step: int, loss: float | None, keep: bool, score: bool) -> Progress:
        if keep:
            _keep_weights(run, engine, step)
        scored = held_out.loss() if score and held_out else None
        seconds = run.seconds + time.perf_counter() - began
        epoch, read = settings.epochs * step / plan.steps, words * step // plan.steps
        return Progress(step, plan.steps, epoch, read, seconds, loss, scored)

    run.curve.append(report(0, None, keep=True, score=True))
    try:
        yield run.curve[-1]
        for stretch in stretches(engine.bounds, settings, plan.steps):
            began, step = time.perf_counter(), stretch.step
            total, examples = engine.advance(stretch)
            loss = total / examples if examples else None
            if loss is not None and not loss < WORSE_THAN_CHANCE * _chance(run):
                raise _diverged(run)
            run.curve.append(report(step, loss, step in plan.kept, step in plan.scored))
            if step == plan.steps:
                run.status = "finished"
                estimates.learn(run.counts, settings, device, run.seconds)
            yield run.curve[-1]
    except (GeneratorExit, KeyboardInterrupt):
        last = run.curve[-1]
        if (
            run.status == "training"
            and last.step not in {0, *plan.scored}
            and not sys.is_finalizing()
        ):
            began = time.perf_counter()
            with suppress(UserError):  # if it has just diverged, the last good weights stay
                run.curve[-1] = report(last.step, last.train_loss, keep=True, score=True)
        raise


def _chance(run: Run) -> float:
    """A generous bound on the loss of a model that has learnt nothing."""
    settings = run.settings
    if settings.model == "glove":
        return (1 + math.log(run.counts[0] * settings.window)) ** 2
    noise = settings.negatives if settings.applies("negatives") else 0
    return max(1 + math.log(len(run.words)), (1 + noise) * math.log(2))


def _keep_weights(run: Run, engine: "Engine", step: int) -> None:
    import torch

    weights = {}
    for name, table in engine.network.weights.items():
        # numpy asks for huge pages, so a large copy takes fewer page faults than torch's own.
        weights[name] = np.empty(table.shape, np.float32)
        copy = torch.from_numpy(weights[name]).copy_(table)
        low, high = (copy if table.is_cpu else table).aminmax()
        if not -LARGEST_WEIGHT < low <= high < LARGEST_WEIGHT:  # NaN fails this too
            raise _diverged(run)
    run.weights, run.weights_step = weights, step


def _diverged(run: Run) -> UserError:
    run.status = "diverged"
    return UserError(
        "The learning rate of {lr:g} is too high: each step overshot, and the loss ran away. "
        "The last good vectors are kept. Train again with a lower rate, or the suggested one.",
        lr=run.settings.lr,
    )
