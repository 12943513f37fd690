"""A CUDA GPU beside the same machine's CPU.

    python -m benchmarks.gpu TEXT [--questions FOLDER]

FOLDER holds questions-words.txt and wordsim353.tsv, where gensim is not installed.
"""

import argparse
import os
from dataclasses import replace
from pathlib import Path

import torch

from benchmarks import tables
from benchmarks.engines import dense, rate
from benchmarks.runs import USUAL, scores, standard_sets, timed_run
from vecstudio.corpus import read
from vecstudio.settings import Settings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--questions", type=Path)
    given = parser.parse_args()
    corpus, questions = read([given.text]), given.questions or standard_sets()
    print(f"{torch.cuda.get_device_name()}; {os.cpu_count()} CPU cores. Cells are GPU / CPU.")
    tables.head("five epochs", "M words/s", "analogies", "WordSim")
    for model in ("skipgram", "cbow"):
        for objective in ("negative", "hierarchical"):
            sides = []
            for device in ("cuda", "cpu"):
                settings = Settings(
                    model=model, objective=objective, device=device, epochs=5, **USUAL
                )
                run, seconds = timed_run(corpus, settings)
                sides.append(
                    (run.curve[-1].words / seconds / 1e6, *scores(run.vectors(), questions))
                )
            cells = [
                f"{gpu:.{d}f} / {cpu:.{d}f}" for gpu, cpu, d in zip(*sides, (0, 3, 3), strict=True)
            ]
            tables.row(f"{model}, {objective}", *cells)

    full = replace(dense(corpus), threads=os.cpu_count())
    gpu, cpu = (rate(corpus, replace(full, device=device))[0] for device in ("cuda", "cpu"))
    print(f"\nFull softmax: {gpu:,.0f} / {cpu:,.0f} words/s, {gpu / cpu:.0f}×")


if __name__ == "__main__":
    main()
