"""The decorator for compiled loops, and the arithmetic that several of them share."""

import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np
from numba.core import event
from numba.core.dispatcher import Dispatcher
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Integers = NDArray[np.int64]
Record = Any
"""Named numbers that a kernel may change in place; see `record`."""


# Every fast-math freedom except assuming that values are finite.
_FAST_MATH = {"reassoc", "contract", "arcp", "nsz", "afn"}

CORES: int = numba.config.NUMBA_DEFAULT_NUM_THREADS
"""Those that this process may run on."""
EXP_LIMIT = np.float32(50)


class _CompilationNotice(event.Listener):
    """Explains the one slow start."""

    def __init__(self) -> None:
        self._given = False

    def on_start(self, started: event.Event) -> None:
        if not self._given and started.data["dispatcher"].__module__.startswith("streamaai"):
            self._given = True
            logging.getLogger(__name__).info("Compiling for this processor, which is needed once…")

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _CompilationNotice())


def kernel[**Arguments, Result](
    function: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """Compile on first use, cache on disk and release the GIL.

    numba renews a cache only when the function's own file changes. So the checksum of this file,
    and of those whose kernels that file imports, is made part of the cache's name. Kernels are
    inlined in their callers, or a first run would round differently from one that reads the cache.
    """
    known = function.__globals__.values()
    files = {each.py_func.__code__.co_filename for each in known if isinstance(each, Dispatcher)}
    function.__qualname__ += f"_{sum(map(_checksum, files | {__file__})):x}"
    compiled = numba.njit(nogil=True, fastmath=_FAST_MATH, error_model="numpy", forceinline=True)(
        function
    )
    with suppress(RuntimeError):  # no folder can be written, so every start compiles
        compiled.enable_caching()
    return cast(Callable[Arguments, Result], compiled)


@cache
def _checksum(file: str) -> int:
    return zlib.crc32(Path(file).read_bytes())


def record(**fields: float) -> Record:
    """Each field keeps the type of its first value."""
    kinds = [(name, type(value)) for name, value in fields.items()]
    return np.array([tuple(fields.values())], kinds)[0]


@kernel
def bounded_exp(x: np.float32) -> np.float32:
    """exp of x clipped to ±EXP_LIMIT, to 1 part in 50,000. Unlike libm's, it vectorises."""
    y = min(max(x, -EXP_LIMIT), EXP_LIMIT) * np.float32(1 / 128)
    power = np.float32(1 / 5040)
    for factorial in (720, 120, 24, 6, 2, 1, 1):
        power = power * y + np.float32(1 / factorial)
    for _ in range(7):
        power *= power
    return power


@kernel
def softmax(logits: Floats, out: Floats) -> None:
    """out may be logits itself."""
    best = logits[0]
    for logit in logits:
        best = max(best, logit)
    for i in range(len(out)):
        out[i] = bounded_exp(logits[i] - best)
    normalise(out)


@kernel
def normalise(weights: Floats) -> None:
    """Scales them to sum to 1."""
    total = np.float32(0)
    for i in range(len(weights)):
        total += weights[i]
    scale = np.float32(1) / total
    for i in range(len(weights)):
        weights[i] *= scale


@kernel
def copy_into(source: Floats | Doubles, out: Floats | Doubles) -> None:
    """Compiles and runs several times as fast as numba's slice assignment."""
    for i in range(len(out)):
        out[i] = source[i]


@kernel
def add_product(vector: Floats, matrix: Floats | NDArray[np.int8], out: Floats) -> None:
    """out += vector @ matrix, four rows at a time to spare the loads and stores of out."""
    rows, columns = matrix.shape
    for i in range(0, rows - 3, 4):
        a, b, c, d = vector[i], vector[i + 1], vector[i + 2], vector[i + 3]
        for j in range(columns):
            out[j] += (
                a * np.float32(matrix[i, j])
                + b * np.float32(matrix[i + 1, j])
                + c * np.float32(matrix[i + 2, j])
                + d * np.float32(matrix[i + 3, j])
            )
    for i in range(rows - rows % 4, rows):
        a = vector[i]
        for j in range(columns):
            out[j] += a * np.float32(matrix[i, j])
