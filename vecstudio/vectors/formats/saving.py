"""Writing vectors for other tools. Every format gives back exactly the numbers that went in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import orjson

from vecstudio.files import replacing
from vecstudio.messages import Message, Report, UserError, unreported
from vecstudio.vectors.formats.stand_ins import escaped
from vecstudio.vectors.space import Vectors

_ROWS_AT_ONCE = 1000


@dataclass(frozen=True)
class Format:
    title: Message
    suffix: str
    write: Callable[[Vectors, Path, Report], None]


def save_vectors(
    vectors: Vectors, path: str | Path, format: str | None = None, report: Report = unreported
) -> None:
    """Write the vectors in one of `FORMATS`: by default, the one that the name's ending means."""
    path = Path(path)
    chosen = FORMATS[format_for(path, format)]
    if not np.isfinite(vectors.matrix).all():
        raise UserError("These vectors hold values that are not numbers, so they were not saved.")
    chosen.write(vectors, path, report)


def format_for(path: Path, format: str | None = None) -> str:
    """Return the name of the format in which `path` would be written."""
    if format is None:
        by_suffix = {each.suffix: name for name, each in FORMATS.items()}
        if path.suffix.lower() not in by_suffix:
            raise UserError(
                "The ending of {name} names no vector format. Use one of {endings}.",
                name=path.name,
                endings=", ".join(by_suffix),
            )
        return by_suffix[path.suffix.lower()]
    if format not in FORMATS:
        raise UserError(
            "The format must be one of {formats}, not {format}.",
            formats=", ".join(FORMATS),
            format=format,
        )
    return format


def labels_path(tensor: Path) -> Path:
    """Return the name of the file of words that goes beside a Projector's file of numbers."""
    return tensor.with_name(f"{tensor.stem}.metadata.tsv")


def _words(vectors: Vectors) -> list[bytes]:
    return [escaped(word).encode(errors="replace") for word in vectors.words]


def _decimals(matrix: np.ndarray, separator: bytes) -> Iterator[bytes]:
    # orjson prints the shortest decimals that give back the same float32, and does it fast.
    for row in matrix:
        yield orjson.dumps(row, option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].replace(b",", separator)


def _write_rows(
    vectors: Vectors, path: Path, report: Report, numbers: Iterable[bytes], header: bool
) -> None:
    with replacing(path) as file:
        if header:
            file.write(b"%d %d\n" % vectors.matrix.shape)
        records = (b"%b %b\n" % each for each in zip(_words(vectors), numbers, strict=True))
        for row in range(0, len(vectors), _ROWS_AT_ONCE):
            report(row / len(vectors))
            file.write(b"".join(islice(records, _ROWS_AT_ONCE)))


def _word2vec(vectors: Vectors, path: Path, report: Report) -> None:
    _write_rows(vectors, path, report, _decimals(vectors.matrix, b" "), header=True)


def _binary(vectors: Vectors, path: Path, report: Report) -> None:
    rows = map(np.ndarray.tobytes, vectors.matrix.astype("<f4", copy=False))
    _write_rows(vectors, path, report, rows, header=True)


def _glove(vectors: Vectors, path: Path, report: Report) -> None:
    _write_rows(vectors, path, report, _decimals(vectors.matrix, b" "), header=False)


def _projector(vectors: Vectors, path: Path, report: Report) -> None:
    labels = _words(vectors)
    if vectors.counts is not None:  # the Projector wants a header only over several columns
        counted = zip(labels, vectors.counts.tolist(), strict=True)
        labels = [b"word\tcount", *(b"%b\t%d" % label for label in counted)]
    with replacing(path) as tensor, replacing(labels_path(path)) as metadata:
        metadata.writelines(label + b"\n" for label in labels)
        for row, numbers in enumerate(_decimals(vectors.matrix, b"\t")):
            if row % _ROWS_AT_ONCE == 0:
                report(row / len(vectors))
            tensor.write(numbers + b"\n")


def _numpy(vectors: Vectors, path: Path, report: Report) -> None:
    words = np.array([escaped(word) for word in vectors.words])
    counts: dict[str, Any] = {} if vectors.counts is None else {"counts": vectors.counts}
    with replacing(path) as file:
        np.savez(file, words=words, vectors=vectors.matrix, **counts)


FORMATS = {
    "word2vec": Format(Message("word2vec text"), ".vec", _word2vec),
    "binary": Format(Message("word2vec binary"), ".bin", _binary),
    "glove": Format(Message("GloVe text"), ".txt", _glove),
    "projector": Format(Message("Embedding Projector pair"), ".tsv", _projector),
    "numpy": Format(Message("NumPy archive"), ".npz", _numpy),
}
