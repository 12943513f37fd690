"""What a thread hands the word2vec kernel: where the weights are, and room to work in."""

from typing import NamedTuple

import numpy as np

HIERARCHICAL, NEGATIVE, NCE, SAMPLED = range(4)
EACH, MEAN, SUM = range(3)  # how input rows become hidden vectors


class Table(NamedTuple):
    """Where a table's rows are. Those below `own` are in this thread's copy."""

    shared: int
    copy: int
    own: int


class Model(NamedTuple):
    objective: int
    pooling: int
    size: int  # bytes in a row
    input: Table
    output: Table
    bias: Table  # a cache line for each word: its bias, and then log(K·q)
    paths: np.ndarray  # (words, levels): 2·node, plus 1 for a left turn; negative past the end


class Scratch(NamedTuple):
    """One thread's working memory. Each block of six outputs takes eight places in a row."""

    inputs: np.ndarray  # addresses
    outputs: np.ndarray  # addresses
    biases: np.ndarray  # addresses
    labels: np.ndarray  # 1 for the target or a left turn, else 0
    counted: np.ndarray  # 0 for padding and for skipped noise
    shifts: np.ndarray  # bias - log(K·q)
    scores: np.ndarray  # (M, places), and then the coefficients -rate·∂loss/∂score
    moves: int  # address of a row for each hidden vector
    pooled: np.ndarray  # the one address of CBOW's hidden vector
    nothing: int  # address of a block of rows of zeros, to pad a block
