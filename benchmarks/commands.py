"""Time every command from start to exit, and the Python call that does the same job.

python -m benchmarks.commands TEXT... [--epochs N]

The calls of one text share a new process, so each pays only for what it is the first to load.
A command that refuses its input leaves its cell empty.
"""

import argparse
import multiprocessing
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from benchmarks import tables


def calls(text: Path, folder: Path, questions: Path, epochs: int | None) -> dict[str, float]:
    import vecstudio

    seconds = {}

    def timed(name: str, call: Callable[[], Any]) -> Any:
        began = time.perf_counter()
        result = call()
        seconds[name] = time.perf_counter() - began
        return result

    corpus = timed("words", lambda: vecstudio.read(text))
    run = timed("train", lambda: vecstudio.train(corpus, epochs=epochs))
    timed("export, as text", lambda: vecstudio.save(run, folder / "a.vec"))
    timed("export, as binary", lambda: vecstudio.save(run, folder / "a.bin"))
    timed("train, to a project", lambda: vecstudio.save(run, folder / "a.vecstudio"))
    for source, name in [("text", "a.vec"), ("binary", "a.bin"), ("a project", "a.vecstudio")]:
        ask = lambda: vecstudio.load(folder / name).neighbours(run.words[100])  # noqa: B023, E731
        timed(f"neighbours, from {source}", ask)
    vectors = run.vectors()
    with suppress(vecstudio.UserError):  # the questions are in English
        timed("evaluate", lambda: vecstudio.evaluate(vectors, questions))
    for kind in ("tsv", "png"):
        path = folder / f"a.{kind}"
        timed(f"map, as {kind}", lambda: vecstudio.save_map(path, vecstudio.make_map(vectors)))  # noqa: B023
    (folder / "word").write_text(run.words[100], "utf-8")
    return seconds


def commands(text: Path, folder: Path, questions: Path, epochs: int | None) -> dict[str, float]:
    word, short = (folder / "word").read_text("utf-8"), [f"--epochs={epochs}"] * bool(epochs)
    lines: dict[str, list[Any]] = {
        "--help": ["--help"],
        "words": ["words", text],
        "train": ["train", text, *short, "-o", "b.bin"],
        "train, to a project": ["train", text, *short, "-o", "b.vecstudio"],
        "export, as text": ["export", "b.bin", "-o", "b.vec"],
        "export, as binary": ["export", "b.vec", "-o", "c.bin"],
        "neighbours, from text": ["neighbours", "b.vec", word],
        "neighbours, from binary": ["neighbours", "b.bin", word],
        "neighbours, from a project": ["neighbours", "b.vecstudio", word],
        "evaluate": ["evaluate", "b.bin", questions],
        "map, as tsv": ["map", "b.bin", "-o", "b.tsv"],
        "map, as png": ["map", "b.bin", "-o", "b.png"],
    }
    seconds = {}
    for name, line in lines.items():
        began = time.perf_counter()
        command = [sys.executable, "-m", "vecstudio", *line]
        if subprocess.run(command, cwd=folder, capture_output=True).returncode == 0:
            seconds[name] = time.perf_counter() - began
    return seconds


def main() -> None:
    from benchmarks.runs import standard_sets

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, help="in place of the suggested number")
    given, columns = parser.parse_args(), {}
    for text in given.texts:
        with tempfile.TemporaryDirectory() as folder:
            job = (
                text.resolve(),
                Path(folder),
                standard_sets() / "questions-words.txt",
                given.epochs,
            )
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                called = fresh.submit(calls, *job).result()
            columns[text.stem] = {
                name: " / ".join(map(tables.duration, filter(None, [seconds, called.get(name)])))
                for name, seconds in commands(*job).items()
            }
    tables.side_by_side("seconds: command / Python", columns)


if __name__ == "__main__":
    main()
