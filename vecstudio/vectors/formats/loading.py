"""Opening a vector file. Its format is told from what it holds, whatever its name."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from vecstudio.corpus import open_unpacked, unpacked_name
from vecstudio.corpus.archives import explaining
from vecstudio.files import Paths, as_list
from vecstudio.messages import Message, Report, UserError, unreported
from vecstudio.vectors.formats import binary, projector, text
from vecstudio.vectors.formats.cleaning import cleaned
from vecstudio.vectors.space import Vectors

_ONLY_FOR_VECTORS = (".vec", ".bin", ".npz", ".npy", ".w2v", ".kv", ".model")
_FASTTEXT = (793712314).to_bytes(4, "little")
_PICKLE = re.compile(rb"\x80[\x02-\x05]")
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\ufffd]")
_PACKING = 2.7  # about how far rows of decimals compress; only the progress bar needs it


def holds_vectors(path: str | Path) -> bool:
    """Say whether a file is meant as vectors, and so should not be read as a text."""
    path = Path(path)
    if _suffix(path) in _ONLY_FOR_VECTORS:
        return True
    if not path.is_file():  # looking into a pipe would use up its start
        return False
    try:
        with open_unpacked(path) as file:
            head = file.read(text.BLOCK)
    except UserError:
        return False
    layout = text.layout_of(head)
    return layout.certain if layout else _binary_header(head, path) is not None


def load_vectors(paths: Paths, limit: int | None = None, report: Report = unreported) -> Vectors:
    """Read one vector file or a Projector pair; `limit` keeps only the first, commonest, words."""
    if limit is not None and limit < 1:
        raise UserError("The limit must be one word or more, not {limit}.", limit=limit)
    path, labels = _pair(as_list(paths))
    notes: list[Message] = []
    if zipfile.is_zipfile(path) and _suffix(path, packed=True) in _ONLY_FOR_VECTORS:
        words, matrix, counts = _read_numpy(path)
    else:
        words, matrix, counts = *_read_rows(path, limit, report, notes), None
        if len(words) < len(matrix):
            labels = labels or projector.labels_beside(path)
            words, counts = projector.read_labels(labels, len(matrix))
    counts = None if counts is None else counts[:limit]
    return cleaned(path.name, words[:limit], matrix[:limit], counts, notes)


def _suffix(path: Path, packed: bool = False) -> str:
    return (path if packed else Path(unpacked_name(path.name))).suffix.lower()


def _pair(paths: list[Path]) -> tuple[Path, Path | None]:
    """Return the file of numbers, and the file of labels if one came with it."""
    if len(paths) == 1:
        return paths[0], None
    if len(paths) == 2:
        for tensor, labels in (paths, paths[::-1]):
            with open_unpacked(tensor) as file:
                layout = text.layout_of(file.read(text.BLOCK))
            named_labels = [bool(projector.LABELS_NAME.search(p.name)) for p in (tensor, labels)]
            if layout and not layout.labelled and named_labels != [True, False]:
                return tensor, labels
    raise UserError("Open one vector file at a time, or the two files of a Projector pair.")


def _binary_header(head: bytes, path: Path) -> tuple[int, int] | None:
    """Return the count and width that a word2vec binary file declares, if this is one."""
    line, _, records = head[:5000].partition(b"\n")
    header = text.HEADER.fullmatch(line.decode(errors="replace").rstrip("\r"))
    if not header or not (dim := int(header[2])):
        return None
    # The bytes of a few numbers can all happen to be letters: 0.7 is "333?".
    fits = _suffix(path) == ".bin" and re.match(rb"(?s)[^ ]+ .{%d}\n" % (4 * dim), records)
    unreadable = _NOT_TEXT.search(records.decode(errors="replace")[:-1])
    return (int(header[1]), dim) if fits or unreadable else None


def _read_rows(
    path: Path, limit: int | None, report: Report, notes: list[Message]
) -> tuple[list[str], np.ndarray]:
    blocks: Iterator[tuple[list[str], np.ndarray]]
    with open_unpacked(path) as file:
        head = file.read(text.BLOCK)
        layout, header = text.layout_of(head), _binary_header(head, path)
        if layout and (layout.certain or not header):
            declared, dim = layout.declared, layout.dim
            blocks = text.read_rows(file, head, layout, path.name, notes)
            limit = limit if layout.labelled else None  # labels are checked against every row
        elif header:
            declared, dim = header
            blocks = binary.read_rows(file, head, dim, path.name, notes)
        else:
            raise _not_vectors(head, path.name)
        size = path.stat().st_size * (1 if unpacked_name(path.name) == path.name else _PACKING)
        expected = 0
        if declared and declared * dim < size:  # otherwise the header is simply wrong
            expected = min(declared, limit or declared)
            _check_room(expected * dim * 4, path.name)
        words, matrix, rows = [], np.empty((expected, dim), np.float32), 0
        for more_words, part in blocks:
            words += more_words
            rows += len(part)
            if rows > len(matrix):
                matrix.resize((rows + rows // 8, dim), refcheck=False)  # in place: never held twice
            matrix[rows - len(part) : rows] = part
            if limit and rows >= limit:
                declared = None
                break
            _check_room(rows * dim * 4, path.name)
            report(min(1, max(file.tell() / size, rows / (limit or np.inf))))
    if declared not in (None, rows):
        notes.append(
            Message(
                "The header of {name} counts {declared:,} {declared:word|words}, "
                "but the file holds {rows:,}.",
                name=path.name,
                declared=declared,
                rows=rows,
            )
        )
    return words, matrix[:rows]


def _read_numpy(path: Path) -> tuple[list[str], np.ndarray, np.ndarray | None]:
    with explaining(path.name), zipfile.ZipFile(path) as archive:
        if not {"words.npy", "vectors.npy"} <= set(archive.namelist()):
            raise UserError(
                "{name} is a zip archive, such as a PyTorch checkpoint, and not word vectors. "
                "Export its vectors in word2vec's format.",
                name=path.name,
            )
        _check_room(sum(member.file_size for member in archive.infolist()), path.name)
        with suppress(ValueError, MemoryError, RuntimeError), np.load(path) as arrays:
            words, matrix, counts = arrays["words"], arrays["vectors"], arrays.get("counts")
            if (
                (words.dtype.kind, words.ndim, matrix.dtype.kind, matrix.ndim) == ("U", 1, "f", 2)
                and len(words) == len(matrix) <= matrix.size
                and (counts is None or (counts.dtype.kind, counts.shape) == ("i", words.shape))
            ):
                with np.errstate(over="ignore"):
                    return words.tolist(), matrix.astype(np.float32, copy=False), counts
    raise UserError(
        "{name} must hold a text array “words” and a float matrix “vectors” with a row for each. "
        "Pickled arrays are never opened.",
        name=path.name,
    )


def _check_room(size: int, name: str) -> None:
    # The vectors are held twice, as they are and at unit length, and a map needs room too.
    if size * 3 > psutil.virtual_memory().total:
        raise UserError(
            "{name} is too large for this computer's memory. Limit it to its commonest words.",
            name=name,
        )


def _not_vectors(head: bytes, name: str) -> UserError:
    if _PICKLE.match(head):
        return UserError(
            "{name} is a Python pickle, which could run code and is never opened. "
            "In gensim, export it with save_word2vec_format.",
            name=name,
        )
    if head.startswith(_FASTTEXT):
        return UserError(
            "{name} is a whole fastText model. Open the .vec file that comes with it.", name=name
        )
    if head.startswith(b"\x93NUMPY"):
        return UserError(
            "{name} is an array without words. Save both in one .npz, as “words” and “vectors”.",
            name=name,
        )
    if not head.strip():
        return UserError("{name} is empty. Download or export it again.", name=name)
    if b"\0\0" in head[:64]:
        return UserError(
            "{name} is not in word2vec's binary format. If it is a model from an old fastText or "
            "another tool, open the .vec file that comes with it.",
            name=name,
        )
    return UserError(
        "{name} is not a vector file: each line should hold a word and then its numbers, "
        "with spaces between them and points for decimals. To get vectors from a text, train.",
        name=name,
    )
