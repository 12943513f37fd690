"""Reading raw text, beside gensim, and how time and memory grow with size.

    python -m benchmarks.reading TEXT [--copies 1 2 4]

Each reading has a process of its own. The pause is the longest that another Python thread, such as
a window's, had to wait meanwhile.
"""

import argparse
import multiprocessing
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from benchmarks import tables


def ours() -> Callable[[Path], int]:
    from vecstudio.corpus import read

    return lambda path: len(read(path).ids)


def gensim() -> Callable[[Path], int]:
    from gensim.models import Word2Vec
    from gensim.utils import simple_preprocess

    def read(path: Path) -> int:
        model = Word2Vec()
        with path.open(encoding="utf-8", errors="replace") as lines:
            model.build_vocab(map(simple_preprocess, lines))
        return model.corpus_total_words

    return read


def measure(reader: Callable[[], Callable[[Path], int]], path: Path) -> tuple[float, ...]:
    """Return the words, the seconds, the peak megabytes and the longest pause in milliseconds."""
    read, process, done = reader(), psutil.Process(), threading.Event()
    peak, pause = 0, 0.0

    def watch() -> None:
        nonlocal peak, pause
        while not done.is_set():
            peak = max(peak, process.memory_info().rss)
            asleep = time.perf_counter()
            time.sleep(0.02)
            pause = max(pause, time.perf_counter() - asleep - 0.02)

    watcher = threading.Thread(target=watch)
    watcher.start()
    started = time.perf_counter()
    words = read(path)
    seconds = time.perf_counter() - started
    done.set()
    watcher.join()
    return words, seconds, peak / 1e6, pause * 1e3


def row(name: str, reader: Callable[[], Callable[[Path], int]], path: Path) -> float:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        words, seconds, peak, pause = fresh.submit(measure, reader, path).result()
    size = path.stat().st_size / 1e6
    tables.row(name, f"{size:.0f}", f"{words:,}", f"{seconds:.1f}", f"{peak:,.0f}", f"{pause:.0f}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the reading of a text, beside gensim.")
    parser.add_argument("text", type=Path, help="raw text in UTF-8, not compressed")
    parser.add_argument("--copies", type=float, nargs="*", default=[0.1, 0.3, 3])
    arguments = parser.parse_args()
    tables.head("", "MB", "words", "seconds", "peak MB", "longest pause, ms")
    speed = row("gensim", gensim, arguments.text) / row("VecStudio", ours, arguments.text)
    with tempfile.TemporaryDirectory() as folder:
        text, resized = arguments.text.read_bytes(), Path(folder) / "resized.txt"
        for copies in arguments.copies:
            with resized.open("wb") as file:
                file.writelines([text] * int(copies))
                file.write(text[: int(copies % 1 * len(text))])
            row(f"× {copies:g}", ours, resized)
    print(f"\n{speed:.1f}× gensim's simple_preprocess and build_vocab")


if __name__ == "__main__":
    main()
