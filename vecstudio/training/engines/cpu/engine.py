"""The CPU engine for CBOW and Skip-gram: lays out memory and hands pieces to the kernel."""

import numpy as np
import torch

from vecstudio.models import NONE, Network
from vecstudio.training.cost import STEPS
from vecstudio.training.engines.cpu import memory, word2vec
from vecstudio.training.engines.cpu.copies import OwnRows
from vecstudio.training.engines.cpu.draw import Drawn
from vecstudio.training.engines.cpu.lanes import NARROW, aligned
from vecstudio.training.engines.cpu.memory import Model, Scratch
from vecstudio.training.engines.cpu.products import BLOCK
from vecstudio.training.engines.cpu.threads import TURN, Threads, share
from vecstudio.training.engines.crowding import caps
from vecstudio.training.noise import alias_table
from vecstudio.training.schedule import Stretch
from vecstudio.training.text import Text

OBJECTIVES = {
    "hierarchical": memory.HIERARCHICAL,
    "negative": memory.NEGATIVE,
    "nce": memory.NCE,
    "sampled": memory.SAMPLED,
}
POOLING = {"mean": memory.MEAN, "sum": memory.SUM}
SCORED_WINDOWS = 2000
"""The training loss is taken on about this many windows of a stretch."""
OWN_ROWS, OWN_NODES = 64, 512
"""How many of a table's busiest rows, or of the tree's top nodes, each thread keeps a copy of."""


class KernelEngine:
    notes = ()

    def __init__(self, network: Network, text: Text) -> None:
        self.network, self.text, self.bounds = network, text, text.bounds
        self.settings = network.settings
        self.tables = {name: share(network, name) for name in ("input", "output")}
        self.tables["bias"] = aligned(len(network.vocabulary) if network.objective.bias else 0, 2)
        if network.objective.bias:
            columns = torch.from_numpy(self.tables["bias"]).T
            network.weights["bias"] = columns[0].copy_(network.weights["bias"])
            columns[1] = network.vocabulary.log_noise
        self.keep = network.vocabulary.keep.numpy()
        self.alias = alias_table(network.vocabulary.noise.numpy())
        self.paths = _paths(network)
        self.threads = Threads(self.settings.threads)
        shares = self._shares()
        self.workers = [Worker(self, shares) for _ in range(self.threads.count)]

    def _shares(self) -> dict[str, np.ndarray]:
        """How much of its change to each copied row a thread adds back: all, down to an average."""
        threads = self.threads.count
        if threads == 1:
            return dict.fromkeys(self.tables, np.empty(0, np.float32))
        turn = min(TURN, len(self.text.training) * self.settings.epochs / (STEPS * threads))
        capped = caps(
            self.network, torch.as_tensor(self.text.training), self.bounds, turn * (threads - 1)
        )
        own = OWN_NODES if self.network.objective.tree else OWN_ROWS
        return {
            name: capped.get(name, torch.empty(0))[: OWN_ROWS if name == "input" else own]
            .clamp(min=1 / threads)
            .numpy()
            for name in self.tables
        }

    def advance(self, stretch: Stretch) -> tuple[float, float]:
        random = np.random.default_rng([self.settings.seed, stretch.step])
        seeds = random.integers(2**64, size=len(stretch.starts), dtype=np.uint64)
        stride = max(1, stretch.size // SCORED_WINDOWS)

        def work(thread: int, turn: slice) -> tuple[float, int]:
            worker = self.workers[thread]
            with worker.own["input"], worker.own["output"], worker.own["bias"]:
                return word2vec.train_pieces(
                    *(worker.model, worker.scratch, worker.drawn),
                    *(self.text.training, self.keep, self.alias, self.settings.window),
                    *(stretch.starts[turn], stretch.ends[turn], stretch.rates[turn], seeds[turn]),
                    stride,
                )

        return self.threads.run(work, stretch)


class Worker:
    """What one thread keeps to itself."""

    def __init__(self, engine: KernelEngine, shares: dict[str, np.ndarray]) -> None:
        network, settings = engine.network, engine.settings
        tree = network.objective.tree
        self.own = {name: OwnRows(table, shares[name]) for name, table in engine.tables.items()}
        self.model = Model(
            objective=OBJECTIVES[settings.objective],
            pooling=POOLING[settings.pooling] if settings.model == "cbow" else memory.EACH,
            size=engine.tables["input"].strides[0],
            paths=engine.paths,
            input=self.own["input"].table,
            output=self.own["output"].table,
            bias=self.own["bias"].table,
        )

        noise = 0 if tree else settings.negatives
        inputs = 2 * settings.window + 1
        places = NARROW * -(-max(engine.paths.shape[1], noise + 1) // BLOCK)
        self.rows = aligned(inputs + 1 + BLOCK, settings.dim)
        labels, counted, shifts = aligned(3, places)
        self.scratch = Scratch(
            inputs=_addresses(inputs),
            outputs=_addresses(places),
            biases=_addresses(places),
            labels=labels,
            counted=counted,
            shifts=shifts,
            scores=aligned(inputs, places),
            moves=self.rows[0].ctypes.data,
            pooled=np.array([self.rows[inputs].ctypes.data], np.int64),
            nothing=self.rows[-BLOCK].ctypes.data,
        )
        longest = int(np.diff(engine.bounds).max())
        words, first, last = np.zeros((3, longest), np.int32)
        self.drawn = Drawn(words, first, last, np.zeros((longest, noise), np.int32))


def _paths(network: Network) -> np.ndarray:
    """Pack each word's nodes and turns together, padded to whole blocks."""
    if not network.objective.tree:
        return np.empty((0, 0), np.int32)
    nodes, turns = (part.numpy() for part in network.vocabulary.tree)
    padding = (0, 0), (0, -nodes.shape[1] % BLOCK)
    return np.pad(2 * nodes + (turns > 0), padding, constant_values=NONE)


def _addresses(length: int) -> np.ndarray:
    """Return zeros in cache lines of their own, which no other thread writes."""
    return aligned(1, 2 * length)[0].view(np.int64)
