"""Training speed, quality and peak memory beside gensim, each as a whole command.

    python -m benchmarks.speed TEXT [--epochs 1 5] [--pairs cbow/negative glove ...] [--threads 2]

TEXT holds lower-case words between spaces, so that both sides read the same ones. Each side uses
its own default learning rate. GloVe takes 15 passes, against gensim's default Skip-gram.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil

from benchmarks import tables
from benchmarks.runs import USUAL, scores, standard_sets
from vecstudio.vectors import load_vectors

PAIRS = ["skipgram/negative", "cbow/negative", "skipgram/hierarchical", "cbow/hierarchical"]
GENSIM = """
import json, sys, time
from gensim.models import Word2Vec
text, chosen, out = sys.argv[1], json.loads(sys.argv[2]), sys.argv[-1]
model = Word2Vec(**chosen)
model.build_vocab(corpus_file=text)
began = time.perf_counter()
model.train(corpus_file=text, total_words=model.corpus_total_words, epochs=model.epochs)
print(json.dumps({"seconds": time.perf_counter() - began, "words": model.corpus_total_words}))
model.wv.save_word2vec_format(out)
"""


@dataclass(frozen=True)
class Result:
    words: int
    training: float  # seconds
    whole: float  # seconds from starting Python to the saved text file
    megabytes: float
    analogies: float
    wordsim: float


@cache
def measure(*arguments: str) -> Result:
    # Pinning OpenBLAS to an older processor would slow gensim alone.
    fair = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as printed:
        out, peak, began = Path(folder, "out.vec"), 0, time.perf_counter()
        command = [sys.executable, *arguments, str(out)]
        process = psutil.Popen(command, stdout=printed, stderr=subprocess.DEVNULL, env=fair)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        whole = time.perf_counter() - began
        printed.seek(0)
        said, quality = json.load(printed), scores(load_vectors([out]), standard_sets())
    return Result(said["words"], said["seconds"], whole, peak / 1e6, *quality)


def ours(text: str, **chosen: object) -> Result:
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in chosen.items()]
    return measure("-m", "vecstudio", "train", text, *flags, "--device=cpu", "--json", "-o")


def gensim(text: str, model: str, objective: str, epochs: int, threads: int) -> Result:
    tree = objective == "hierarchical"
    chosen = {
        "vector_size": USUAL["dim"],
        "window": USUAL["window"],
        "negative": 0 if tree else USUAL["negatives"],
        "sample": USUAL["subsample"],
        "min_count": USUAL["min_count"],
    } | {"sg": model == "skipgram", "hs": tree, "epochs": epochs, "workers": threads}
    return measure("-c", GENSIM, text, json.dumps(chosen))


def row(name: str, epochs: int, us: Result, them: Result) -> None:
    def both(field: str, digits: int) -> str:
        return " / ".join(f"{getattr(side, field):.{digits}f}" for side in (us, them))

    cells = [
        *(name, str(epochs), f"{us.words * epochs / us.training / 1e6:.1f}"),
        *(
            f"{both(f, 1)} (**{getattr(them, f) / getattr(us, f):.1f}×**)"
            for f in ("training", "whole")
        ),
        *(both("megabytes", 0), both("analogies", 3), both("wordsim", 3)),
    ]
    tables.row(*cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text")
    parser.add_argument("--epochs", type=int, nargs="+", default=[1, 5])
    parser.add_argument("--pairs", nargs="+", default=[*PAIRS, "glove"])
    parser.add_argument("--threads", type=int, default=2)
    given = parser.parse_args()
    print("Two figures in a cell are ours / gensim's.")
    costs = "M words/s", "training, s", "whole command, s", "MB"
    tables.head("model", "epochs", *costs, "analogies", "WordSim")
    for pair in given.pairs:
        if pair == "glove":
            chosen = {"dim": 100, "window": 10, "x_max": 10, "min_count": 5, "epochs": 15}
            us = ours(given.text, model="glove", threads=given.threads, **chosen)
            row(pair, 15, us, gensim(given.text, "skipgram", "negative", 5, given.threads))
            continue
        model, objective = pair.split("/")
        for epochs in given.epochs:
            chosen = {
                "model": model,
                "objective": objective,
                "epochs": epochs,
                "threads": given.threads,
            }
            row(pair, epochs, ours(given.text, **USUAL, **chosen), gensim(given.text, **chosen))


if __name__ == "__main__":
    main()
