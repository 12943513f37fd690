"""Short vectors of float32 for numba, which LLVM maps onto AVX-512, AVX2, SSE or NEON.

Memory is named by its address in bytes, so that a row can live in a shared table or in a thread's
own copy. The kernels loop over a row's lanes, so one compilation serves every dimension.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, njit, types
from numba.core import cgutils, codegen, config
from numba.extending import models, overload, register_model

_FORCED = getattr(config, "CPU_FEATURES", None)  # by NUMBA_CPU_NAME or NUMBA_CPU_FEATURES
_FEATURES = codegen.get_host_cpu_features() if _FORCED is None else _FORCED
WIDE = 16 if "+avx512f" in _FEATURES else 8
"""Lanes in a piece of a row. Without AVX-512, 16 would not leave enough registers."""
NARROW = 8
"""Lanes in a vector of scores."""
PIECE = 4 * WIDE
CACHE_LINE = 64

_FLAGS = ("contract", "arcp", "afn", "nsz", "reassoc")  # fast, but NaN stays NaN
_I32 = ir.IntType(32)

# No reference counting (_nrt): a kernel allocates nothing, and threads would share the counts.
_OPTIONS: Any = {"fastmath": set(_FLAGS), "error_model": "numpy", "_nrt": False}
# Python never calls these, and the wrappers for that would take as long to compile as the rest.
_INLINED: Any = _OPTIONS | dict.fromkeys(
    ("forceinline", "no_cpython_wrapper", "no_cfunc_wrapper"), True
)
kernel: Any = njit(cache=True, nogil=True, **_OPTIONS)
pasted: Any = njit(inline="always", **_OPTIONS)  # for a long function, which is then built once
inline: Any = njit(**_INLINED)
intrinsic: Any = extending.intrinsic  # callers leave out the first argument, `typing`


def aligned(rows: int, dim: int) -> np.ndarray:
    """Return zeros with each row padded to whole cache lines, and starting on one."""
    line = CACHE_LINE // 4
    width = -(-dim // line) * line
    memory = np.zeros(rows * width + line, np.float32)
    start = -memory.ctypes.data % CACHE_LINE // 4
    return memory[start : start + rows * width].reshape(rows, width)


class Lanes(types.Type):
    def __init__(self, count: int) -> None:
        self.count = count
        super().__init__(f"Lanes{count}")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, _vector(lanes.count))


def _vector(count: int) -> ir.VectorType:
    return ir.VectorType(ir.FloatType(), count)


def _shuffle(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_I32, len(lanes))(lanes))


def _call(builder: Any, name: str, *values: Any) -> Any:
    vector = values[0].type
    signature = ir.FunctionType(vector, [vector] * len(values))
    function = cgutils.get_or_insert_function(
        builder.module, signature, f"llvm.{name}.v{vector.count}f32"
    )
    return builder.call(function, values, fastmath=_FLAGS)


@intrinsic(prefer_literal=True)
def load(typing: Any, address: Any, count: Any) -> Any:
    """Read `count` floats."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = _vector(count.literal_value)
        return builder.load(builder.inttoptr(values[0], vector.as_pointer()), align=4, typ=vector)

    return Lanes(count.literal_value)(types.int64, count), emit


@intrinsic
def store(typing: Any, address: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[1], builder.inttoptr(values[0], values[1].type.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.void(types.int64, lanes), emit


@intrinsic(prefer_literal=True)
def splat(typing: Any, value: Any, count: Any) -> Any:
    """Repeat one number in `count` lanes."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        single = builder.insert_element(_vector(1)(ir.Undefined), values[0], _I32(0))
        return _shuffle(builder, single, single, [0] * count.literal_value)

    return Lanes(count.literal_value)(types.float32, count), emit


@intrinsic
def prefetch(typing: Any, address: Any) -> Any:
    """Start to fetch a cache line that will soon be written."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pointer = builder.inttoptr(values[0], cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [pointer.type, _I32, _I32, _I32])
        function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(function, [pointer, _I32(1), _I32(3), _I32(1)])
        return context.get_dummy_value()

    return types.void(types.int64), emit


@intrinsic
def total(typing: Any, lanes: Any) -> Any:
    """Sum the lanes."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (vector,) = values
        while (half := vector.type.count // 2) > 0:
            low = _shuffle(builder, vector, vector, [*range(half)])
            high = _shuffle(builder, vector, vector, [*range(half, 2 * half)])
            vector = builder.fadd(low, high)
        return builder.extract_element(vector, _I32(0))

    return types.float32(lanes), emit


@intrinsic
def totals(typing: Any, vectors: Any) -> Any:
    """Sum the lanes of up to eight vectors, each into one lane. They share their shuffles."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        count = vectors.dtype.count
        parts = cgutils.unpack_tuple(builder, values[0])
        parts += [_vector(count)(None)] * (NARROW - len(parts))
        run = count  # how many neighbouring lanes belong to one sum
        while run > 1:
            both = 2 * count if len(parts) > 1 else count
            low = [lane for lane in range(both) if lane % run < run // 2]
            high = [lane + run // 2 for lane in low]
            parts = [
                builder.fadd(_shuffle(builder, a, b, low), _shuffle(builder, a, b, high))
                for a, b in zip(parts[::2], parts[1::2] or parts, strict=True)
            ]
            run //= 2
        return parts[0]

    return Lanes(NARROW)(vectors), emit


@intrinsic
def clamp(typing: Any, lanes: Any, low: Any, high: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector, least, most = values
        vector = builder.select(builder.fcmp_ordered("<", vector, least), least, vector)
        return builder.select(builder.fcmp_ordered(">", vector, most), most, vector)

    return lanes(lanes, lanes, lanes), emit


@intrinsic
def sqrt(typing: Any, lanes: Any) -> Any:
    return lanes(lanes), lambda context, builder, signature, values: _call(builder, "sqrt", *values)


def _define(symbol: Callable[..., Any], instruction: str) -> None:
    @intrinsic
    def apply(typing: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return getattr(builder, instruction)(*values, flags=_FLAGS)

        return left(left, right), emit

    @overload(symbol, jit_options=_INLINED)
    def _(left, right):  # type: ignore[no-untyped-def]  # numba compares these with the lambda's
        return (lambda left, right: apply(left, right)) if isinstance(left, Lanes) else None


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
