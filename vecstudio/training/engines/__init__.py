"""An engine advances a model's weights over stretches of text. The loop does everything else."""

from dataclasses import replace
from functools import cache

from vecstudio.corpus import from_text
from vecstudio.models import Glove, Network
from vecstudio.settings import Settings
from vecstudio.training.cost import engine_for
from vecstudio.training.engines.batched import BatchedEngine
from vecstudio.training.engines.cpu.engine import KernelEngine
from vecstudio.training.engines.cpu.glove import GloveKernelEngine
from vecstudio.training.engines.engine import Engine
from vecstudio.training.engines.glove import GloveEngine
from vecstudio.training.engines.textbook import TextbookEngine
from vecstudio.training.run import Run
from vecstudio.training.schedule import stretches
from vecstudio.training.text import Text, prepare_text

__all__ = ["BatchedEngine", "Engine", "make_engine", "rehearse"]


def make_engine(network: Network | Glove, text: Text) -> Engine:
    name = engine_for(network.settings, network.vocabulary.device)
    if isinstance(network, Glove):
        return (GloveKernelEngine if name == "kernel" else GloveEngine)(network, text)
    if name == "kernel":
        return KernelEngine(network, text)
    if name == "triton":
        from vecstudio.training.engines.gpu import TritonEngine

        return TritonEngine(network, text)
    return (TextbookEngine if network.settings.textbook else BatchedEngine)(network, text)


@cache
def rehearse(settings: Settings, device: str) -> None:
    """Train on a few words, so that loading and compiling are not timed as training."""
    corpus = from_text("one two three four five six")
    run = Run(corpus, replace(settings, min_count=1, epochs=1, subsample=0.0))
    text = prepare_text(corpus.ids, corpus.starts, len(run.words), run.settings)
    engine = make_engine(run.network(device), text)
    engine.advance(next(stretches(engine.bounds, run.settings, 1)))
