"""A zip of named parts, each some JSON and some plain arrays. Nothing in it can run."""

import json
import math
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np
import psutil
from numpy.lib import format as npy

from vecstudio.files import replacing
from vecstudio.messages import Report, UserError, unreported
from vecstudio.records import Record

CHUNK = 2**20
LARGEST_PACKED = 2**24  # bytes of an array: packing saves half the room at ten times the wait
DEFLATE_RATIO = 1032  # the most that deflate can shrink anything by
JSON_GROWTH = 30  # the most that parsing can swell JSON by
_FAULTS = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),  # from zipfile
    *(ValueError, TypeError, SyntaxError, OverflowError),  # from JSON and from array headers
)


def write_archive(
    path: Path, parts: Mapping[str, Record], report: Report = unreported, *, compress: bool = True
) -> None:
    """Write `NAME.json` and `NAME/ARRAY.npy` for each part. The old file stays until the end."""
    total = sum(array.nbytes for _, arrays in parts.values() for array in arrays.values())
    done = 0
    with replacing(path) as file, ZipFile(file, "w", compresslevel=1) as archive:
        for name, (facts, arrays) in parts.items():
            archive.compression = ZIP_DEFLATED if compress else ZIP_STORED
            with archive.open(f"{name}.json", "w") as member:
                member.write(json.dumps(facts, ensure_ascii=False).encode(errors="surrogatepass"))
            for key, array in arrays.items():
                shrinks = compress and array.dtype.kind != "f" and array.nbytes <= LARGEST_PACKED
                archive.compression = ZIP_DEFLATED if shrinks else ZIP_STORED
                array = np.asarray(array, order="C")
                data = array.reshape(-1).view(np.uint8)
                with archive.open(f"{name}/{key}.npy", "w", force_zip64=True) as member:
                    npy.write_array_header_1_0(member, npy.header_data_from_array_1_0(array))
                    for start in range(0, len(data), CHUNK):
                        done += member.write(data[start : start + CHUNK].data)
                        report(done / total)


class Archive:
    """An open archive. No memory is taken on the word of a header alone."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self.name = name
        start, size = file.read(4), file.seek(0, 2)
        if not b"PK\x03\x04".startswith(start):
            raise UserError("{name} is not a VecStudio project.", name=name)
        try:
            self._zip = ZipFile(file)
        except _FAULTS as error:
            raise UserError(
                "{name} is cut off: its end is missing. Copy or download it again.", name=name
            ) from error
        self._members = self._zip.infolist()
        if sum(each.compress_size for each in self._members) > size or any(
            each.compress_type not in (ZIP_STORED, ZIP_DEFLATED)
            or each.file_size > each.compress_size * (DEFLATE_RATIO if each.compress_type else 1)
            for each in self._members
        ):
            raise self._damaged()

    @property
    def names(self) -> list[str]:
        """The names of the parts."""
        return [name[:-5] for name in self._zip.namelist() if name.endswith(".json")]

    def read(self, name: str) -> Record:
        arrays = {
            each.filename.removeprefix(f"{name}/").removesuffix(".npy"): each
            for each in self._members
            if each.filename.startswith(f"{name}/") and each.filename.endswith(".npy")
        }
        text = self._zip.getinfo(f"{name}.json")
        needed = JSON_GROWTH * text.file_size + sum(each.file_size for each in arrays.values())
        if needed > psutil.virtual_memory().available:
            raise UserError(
                "{name} needs {size:,.1f} GB more memory than is free. Close other programs, "
                "or open it on a larger machine.",
                name=self.name,
                size=max(0.1, (needed - psutil.virtual_memory().available) / 1e9),
            )
        try:
            with self._zip.open(text) as member:
                facts = json.loads(member.read(text.file_size))
            if not isinstance(facts, dict):
                raise ValueError("a part must be a JSON object")
            return facts, {key: self._array(each) for key, each in arrays.items()}
        except _FAULTS as error:
            raise self._damaged() from error

    def _array(self, info: ZipInfo) -> np.ndarray:
        with self._zip.open(info) as member:
            npy.read_magic(member)
            shape, fortran, kind = npy.read_array_header_1_0(member)
            size = math.prod(shape) * kind.itemsize
            if kind.kind not in "biuf" or fortran or size != info.file_size - member.tell():
                raise ValueError("the header does not describe plain numbers of this size")
            array = np.empty(shape, kind)
            data = array.reshape(-1).view(np.uint8)
            for start in range(0, size, CHUNK):
                piece = np.frombuffer(member.read(CHUNK), np.uint8)
                if len(piece) != min(CHUNK, size - start):
                    raise EOFError
                data[start : start + CHUNK] = piece
            return array

    def _damaged(self) -> UserError:
        return UserError(
            "{name} is damaged: what it holds fails its checks. Use another copy.", name=self.name
        )


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        with path.open("rb") as file:
            yield Archive(file, path.name)
    except OSError as error:
        raise UserError(
            "Cannot read {name}: {reason}. Check its name and place.",
            name=path.name,
            reason=error.strerror or str(error),
        ) from error
