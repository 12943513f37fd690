"""Vector files and analogy scoring, side by side with gensim.

python -m benchmarks.vector_files [WORDS [DIM]]

The text file is made up, with five significant digits as GloVe and fastText write them.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

from benchmarks import tables
from vecstudio.vectors import evaluate, load_vectors, save_vectors

SAVED_WORDS = 70_000
ROUNDS = 3


def race(job: str, ours: Callable[[], Any], theirs: Callable[[], Any]) -> list[Any]:
    """Let the sides take turns, print their median times, and return their results."""
    results, times = [None, None], np.empty((ROUNDS, 2))
    for turn, side in np.ndindex(times.shape):
        results[side] = None
        began = time.perf_counter()
        results[side] = (ours, theirs)[side]()
        times[turn, side] = time.perf_counter() - began
    seconds = np.median(times, axis=0)
    tables.row(job, *(f"{each:.2f}" for each in seconds), f"{seconds[1] / seconds[0]:.1f}×")
    return results


def make_file(path: Path, words: int, dim: int) -> None:
    chance, numbers = np.random.default_rng(0), " %.5g" * dim
    with path.open("w") as file:
        print(words, dim, file=file)
        for word in range(words):
            print(f"word{word}{numbers % tuple(chance.normal(0, 0.4, dim).tolist())}", file=file)


def race_files(folder: Path, words: int, dim: int) -> None:
    text, binary, out = folder / "a.vec", folder / "a.bin", folder / "out.vec"
    make_file(text, words, dim)
    load = KeyedVectors.load_word2vec_format
    ours, theirs = race(
        f"load {words:,}×{dim} text", lambda: load_vectors(text), lambda: load(text)
    )
    assert ours.words == theirs.index_to_key and np.array_equal(ours.matrix, theirs.vectors)
    race(
        "save it as binary",
        lambda: save_vectors(ours, binary),
        lambda: theirs.save_word2vec_format(out, binary=True),
    )
    race("load it as binary", lambda: load_vectors(binary), lambda: load(binary, binary=True))
    race(
        "load it as binary, and find a word's neighbours",
        lambda: load_vectors(binary).neighbours("word0"),
        lambda: load(binary, binary=True).most_similar("word0"),
    )
    ours, theirs = load_vectors(binary, SAVED_WORDS), load(binary, binary=True, limit=SAVED_WORDS)
    race(
        f"save {len(ours):,}×{dim} text",
        lambda: save_vectors(ours, out),
        lambda: theirs.save_word2vec_format(out),
    )


def race_analogies(path: Path) -> None:
    questions = datapath("questions-words.txt")
    ours = load_vectors(path, 30_000)
    theirs = KeyedVectors(ours.dim)
    theirs.add_vectors(ours.words, ours.matrix)
    scores, (accuracy, _) = race(
        f"analogies among {len(ours):,} words",
        lambda: evaluate(ours, questions),
        lambda: theirs.evaluate_word_analogies(questions),
    )
    tables.row("their accuracy", f"{scores.whole.score:.4f}", f"{accuracy:.4f}", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="?", type=int, default=400_000)
    parser.add_argument("dim", nargs="?", type=int, default=100)
    parser.add_argument("--trained", type=Path, help="English vectors, to race the analogy test on")
    given = parser.parse_args()
    tables.head("seconds", "ours", "gensim", "speed")
    with tempfile.TemporaryDirectory() as folder:
        race_files(Path(folder), given.words, given.dim)
    if given.trained:
        race_analogies(given.trained)


if __name__ == "__main__":
    main()
