"""The projection process: it answers requests for UMAP layouts until its parent's pipe closes."""

import gc
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import traceback

import psutil


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move away from stdin and stdout. A library may print, and on Windows one that
    # touches stdin as it loads would hang for as long as a thread is reading there.
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    if not psutil.WINDOWS:  # nothing is forked, but other methods' locks leak when this is killed
        multiprocessing.set_start_method("fork")
    psutil.Process().nice(
        psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else max(os.nice(0), 5)
    )
    requests: queue.SimpleQueue = queue.SimpleQueue()

    def listen() -> None:
        """Read on while UMAP works, so as to see at once that the parent is gone, even killed."""
        try:
            while True:
                requests.put(pickle.load(asked))
        finally:
            os._exit(0)

    def answer(number: int, result: object) -> None:
        pickle.dump((number, result), answers, protocol=5)
        answers.flush()

    threading.Thread(target=listen, daemon=True).start()
    usual = gc.get_threshold()
    gc.set_threshold(200_000)  # most of what loading makes is libraries, and never garbage
    # After installing, the window's own kernels compile here first, and it finds them in the cache.
    from vecstudio.maps import dots, labels, manifold  # noqa: F401

    manifold.warm_up()
    gc.freeze()
    gc.set_threshold(*usual)
    answer(0, None)
    while True:
        number, arguments = requests.get()
        answer(number, manifold.lay_out(*arguments))


if __name__ == "__main__":
    try:
        serve()
    except Exception:
        traceback.print_exc()
    os._exit(1)  # an ordinary exit would wait for the thread that is reading
