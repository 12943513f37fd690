"""A thread's own copy of a table's busiest rows, so that cores do not fight over them."""

import numpy as np

from vecstudio.training.engines.cpu.lanes import aligned, kernel
from vecstudio.training.engines.cpu.memory import Table


class OwnRows:
    """As a context, takes fresh copies of the first rows and then adds back their `shares`."""

    def __init__(self, table: np.ndarray, shares: np.ndarray) -> None:
        self.shared, self.shares = table[: len(shares)], shares
        self.copy, self.start = (aligned(*self.shared.shape) for _ in range(2))
        self.table = Table(table.ctypes.data, self.copy.ctypes.data, len(shares))

    def __enter__(self) -> None:
        _take(self.shared, self.copy, self.start)

    def __exit__(self, *error: object) -> None:
        _give_back(self.shared, self.copy, self.start, self.shares)


@kernel
def _take(shared: np.ndarray, copy: np.ndarray, start: np.ndarray) -> None:
    for row in range(len(shared)):
        for at in range(shared.shape[1]):
            copy[row, at] = start[row, at] = shared[row, at]


@kernel
def _give_back(shared: np.ndarray, copy: np.ndarray, start: np.ndarray, shares: np.ndarray) -> None:
    for row in range(len(shared)):
        share = shares[row]
        for at in range(shared.shape[1]):
            shared[row, at] += share * (copy[row, at] - start[row, at])
