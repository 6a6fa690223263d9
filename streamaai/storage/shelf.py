"""Sequences that need not fit in memory."""

import math
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from streamaai.errors import StreamaaiError

_IN_MEMORY = 8 << 20  # bytes; less than this never reaches the disk


class Lazy[Item](Sequence[Item]):
    """An item for each key, made each time that it is asked for."""

    def __init__(self, make: Callable[[Any], Item], keys: Sequence[Any]) -> None:
        self._make, self._keys = make, keys

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Item]:
        return map(self._make, self._keys)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Lazy[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | Lazy[Item]:
        if isinstance(index, slice):
            return Lazy(self._make, self._keys[index])
        return self._make(self._keys[index])


def picked[Item](items: Sequence[Item], chosen: NDArray[np.bool_]) -> Sequence[Item]:
    return Lazy(items.__getitem__, np.flatnonzero(chosen).tolist())


def shelve[Item](
    groups: Iterable[Iterable[NDArray[Any]]],
    build: Callable[..., Item],
    folder: Path | None = None,
) -> Sequence[Item]:
    """Puts groups of arrays in a nameless temporary file; an item is build(*group).

    For one thread at a time.
    """
    file = tempfile.SpooledTemporaryFile(_IN_MEMORY, dir=str(folder) if folder else None)  # noqa: SIM115

    def fetch(key: tuple[int, list[tuple[tuple[int, ...], np.dtype[Any]]]]) -> Item:
        file.seek(key[0])
        arrays = [
            np.frombuffer(file.read(math.prod(shape) * kind.itemsize), kind).reshape(shape).copy()
            for shape, kind in key[1]
        ]
        return build(*arrays)

    weakref.finalize(fetch, file.close)
    keys = []
    for group in map(list, groups):
        keys.append((file.tell(), [(array.shape, array.dtype) for array in group]))
        try:
            for array in group:
                file.write(array.tobytes())
            file.flush()  # or a full disk would show later, as a failure to read
        except OSError as error:
            raise StreamaaiError(
                f"{folder or tempfile.gettempdir()}: cannot keep working data there "
                f"({error.strerror}); free some space{'' if folder else ', or set TMPDIR'}"
            ) from error
    return Lazy(fetch, keys)
