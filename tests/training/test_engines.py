"""The tuned engines, held to the definition in `models`."""

import os
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
import torch

from vecstudio.corpus import from_text
from vecstudio.models import NONE, Cells, Examples, Gradient, descend
from vecstudio.settings import OBJECTIVES, Settings
from vecstudio.training import Run
from vecstudio.training.engines import make_engine
from vecstudio.training.engines.batched import BatchedEngine
from vecstudio.training.engines.cpu.draw import CACHED_WORDS, USES, draw
from vecstudio.training.engines.cpu.word2vec import train_windows
from vecstudio.training.schedule import Stretch, stretches
from vecstudio.training.text import prepare_text
from vecstudio.training.windows import Windows

ZIPF = from_text(" ".join(f"w{n} " * (400 // n) for n in range(1, 201)))
CONTEXT, CENTRE = [3, 70, 3, 150], 120  # a repeated word
NOISE = [5, 120, 5, 0, 199, 3, 120, 5]  # two hits, and a word that comes three times
RATE = 0.01


def scrambled(run):
    """Give the run weights that are far from their small starting values."""
    random = np.random.default_rng(0)
    run.weights = {
        name: random.normal(0, 0.25, table.shape).astype(np.float32)
        for name, table in run.network().weights.items()
    }
    return run


def engine_of(run, device="cpu"):
    text = prepare_text(run.corpus.ids, run.corpus.starts, len(run.words), run.settings)
    return make_engine(run.network(device), text)


def assert_same_moves(run, found, expected):
    for name, start in run.weights.items():
        moved, wanted = (each.weights[name].cpu().numpy() - start for each in (found, expected))
        assert np.linalg.norm(moved - wanted) < 0.01 * np.linalg.norm(wanted), name


@pytest.mark.parametrize("dim", [7, 48])
@pytest.mark.parametrize("objective", [name for name in OBJECTIVES if name != "softmax"])
@pytest.mark.parametrize("shape", ["skipgram mean", "cbow mean", "cbow sum"])
def test_a_kernel_step_is_an_uncapped_torch_step(shape, objective, dim, device):
    model, pooling = shape.split()
    chosen = {"dim": dim, "window": 2, "negatives": len(NOISE), "min_count": 1}
    run = scrambled(
        Run(ZIPF, Settings(model=model, objective=objective, pooling=pooling, **chosen))
    )
    noise = torch.tensor([[NOISE]])[..., : 0 if objective == "hierarchical" else None]
    window = Examples(torch.tensor([CONTEXT]), torch.tensor([[CENTRE]]), noise)
    pairs = Examples(window.inputs.T, window.targets.expand(4, 1), noise.expand(4, 1, -1))

    definition = run.network()
    forward = definition.forward(pairs if model == "skipgram" else window)
    gradients = forward.gradients()
    if shape == "cbow mean":
        gradients["input"].values.mul_(len(CONTEXT))  # word2vec's shortcut
    descend(definition.weights, gradients, RATE)

    engine = engine_of(run, device)
    if device == "cuda":
        engine.caps = {name: torch.ones_like(cap) for name, cap in engine.caps.items()}
        loss, examples = engine.launch(window.to(device), RATE, RATE)
    else:
        (worker,) = engine.workers
        worker.drawn.words[:5] = [CENTRE, *CONTEXT]
        worker.drawn.first[0], worker.drawn.last[0], worker.drawn.noise[0] = 0, 5, noise[0, 0]
        loss, examples = train_windows(worker.model, worker.scratch, worker.drawn, 1, RATE, 0, 1)
    assert_same_moves(run, engine.network, definition)
    assert loss == pytest.approx(forward.loss.sum().item(), rel=1e-4)
    assert examples == len(forward.loss)


@pytest.mark.parametrize("engine", ["auto", "torch"])
def test_a_glove_step_is_adagrad_on_the_definition(engine, device):
    settings = Settings(model="glove", dim=20, lr=0.1, x_max=4, engine=engine)
    run = scrambled(Run(from_text("ice steam"), settings))
    definition = run.network()
    fit = definition.forward(Cells(torch.tensor([0, 1]), torch.tensor([1, 0]), torch.ones(2)))
    gradients = {
        name: Gradient(each.rows, each.values / (1 + each.values**2).sqrt())
        for name, each in fit.gradients().items()
    }
    descend(definition.weights, gradients, 0.1)

    tuned = engine_of(run, device)
    loss, cells = tuned.advance(Stretch(1, np.array([0]), np.array([1]), np.array([0.1])))
    assert_same_moves(run, tuned.network, definition)
    assert (loss, cells) == (pytest.approx(fit.loss.sum().item(), rel=1e-4), 2)


@pytest.mark.parametrize("model, objective", [*product(["nnlm", "cbow", "skipgram"], OBJECTIVES)])
def test_a_torch_step_never_waits_for_the_host(model, objective):
    run = Run(ZIPF, Settings(model=model, objective=objective, engine="torch"))
    on_cpu = engine_of(run)
    examples = on_cpu.draw(next(stretches(on_cpu.bounds, run.settings, 1))).take(slice(16))
    on_meta = BatchedEngine.__new__(BatchedEngine)  # a meta tensor has no values to wait for
    on_meta.network, on_meta.settings = run.network("meta"), run.settings
    on_meta.halved = False
    on_meta.caps = {name: cap.to("meta") for name, cap in on_cpu.caps.items()}
    loss = on_meta.step(examples.to("meta"), torch.tensor(RATE, device="meta"))
    assert loss.is_meta and loss.shape == ()


@pytest.fixture(scope="module")
def drawing():
    ids = np.random.default_rng(0).choice(ZIPF.ids[ZIPF.ids < 30], 900)
    corpus = from_text(" ".join(ZIPF.words[each] for each in ids))
    return Run(corpus, Settings(subsample=0.01, window=4, min_count=1))


def drawn_by_kernel(run):
    engine = engine_of(run)
    (worker,) = engine.workers
    for seed in np.random.default_rng(0).integers(2**63, size=300, dtype=np.uint64):
        count = draw(engine.text.training, engine.keep, engine.alias, 4, seed, worker.drawn)
        words, first, last, noise = (part[:count].copy() for part in worker.drawn)
        yield words, (last - first - 1)[4:-4], noise


def drawn_by_torch(run):
    windows = Windows(run.network().vocabulary, seed=0)
    for _ in range(300):
        inputs, targets, noise = windows.examples(torch.tensor(run.corpus.ids))
        yield targets.numpy(), (inputs != NONE).sum(dim=1)[4:-4].numpy(), noise.numpy()


@pytest.mark.parametrize("drawn", [drawn_by_kernel, drawn_by_torch])
def test_draws_match_their_stated_probabilities(drawing, drawn):
    kept, widths, noise = (
        np.bincount(np.concatenate(part).ravel()) for part in zip(*drawn(drawing), strict=True)
    )
    ratio = 0.01 / (drawing.counts / 900)
    chance = np.minimum(1, np.sqrt(ratio) + ratio)
    assert kept / (300 * drawing.counts) == pytest.approx(chance, rel=0.03)
    assert widths[2::2] / widths.sum() == pytest.approx([0.25] * 4, rel=0.03)
    q = drawing.counts**0.75 / (drawing.counts**0.75).sum()
    assert noise / noise.sum() == pytest.approx(q, rel=0.04)


def test_noise_that_is_lent_keeps_its_probabilities_and_is_not_shared_by_neighbours():
    rare = " ".join(f"w{n}" for n in range(CACHED_WORDS))
    run = Run(from_text("the " * 10_000 + rare), Settings(subsample=0.0, min_count=1, negatives=5))
    engine = engine_of(run)
    drawn, rounds = engine.workers[0].drawn, []
    for seed in np.random.default_rng(0).integers(2**63, size=100, dtype=np.uint64):
        piece = engine.text.training[: engine.bounds[1]]
        count = draw(piece, engine.keep, engine.alias, 2, seed, drawn)
        rounds.append(drawn.noise[:count].copy())
        _, uses = np.unique(rounds[-1], axis=0, return_counts=True)
        assert np.median(uses) == USES
    noise, weights = np.concatenate(rounds), run.counts**0.75
    assert (noise == 0).mean() == pytest.approx(weights[0] / weights.sum(), rel=0.03)
    assert (noise[1:] == noise[:-1]).all(axis=1).mean() < 0.001


def test_another_process_and_a_new_dimension_need_no_compiling():
    engine = engine_of(Run(ZIPF))
    engine.advance(next(stretches(engine.bounds, engine.settings, 1)))
    script = """
from vecstudio.settings import Settings
from vecstudio.training.engines import rehearse
from vecstudio.training.engines.cpu.word2vec import train_pieces
rehearse(Settings(model="skipgram", objective="hierarchical", dim=333), "cpu")
print(len(train_pieces.stats.cache_hits), len(train_pieces.stats.cache_misses))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "0"]


def test_the_kernel_builds_and_is_right_without_avx2_and_builds_for_arm(tmp_path):
    script = """
import runpy, sys
from llvmlite import binding
tests = runpy.run_path(sys.argv[1])
tests["test_a_kernel_step_is_an_uncapped_torch_step"]("skipgram mean", "sampled", 48, "cpu")
(code,) = tests["train_windows"].inspect_llvm().values()
binding.initialize_all_targets()
binding.initialize_all_asmprinters()
arm = binding.Target.from_triple("aarch64-unknown-linux-gnu").create_target_machine()
module = binding.parse_assembly(code)
module.triple, module.data_layout = arm.triple, str(arm.target_data)
print(arm.emit_assembly(module))
"""
    plain = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    listing = subprocess.check_output(
        [sys.executable, "-c", script, __file__], env=plain, text=True
    )
    assert "fmla" in listing and ".4s" in listing  # NEON's multiply-add, on four floats at once
