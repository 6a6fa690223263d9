"""Reading and writing binary glTF, as far as the head needs."""

import json
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

_COMPONENTS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "f4": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}
_VERTICES, _INDICES = 34962, 34963

Array = NDArray[Any]


class Gltf:
    """A document and its one buffer. Each method that adds something gives its index."""

    def __init__(self, document: dict[str, Any], buffer: bytes = b"") -> None:
        self.document, self._buffer = document, bytearray(buffer)

    @classmethod
    def from_bytes(cls, glb: bytes) -> Gltf:
        end = 20 + int.from_bytes(glb[12:16], "little")
        return cls(json.loads(glb[20:end]), glb[end + 8 :])

    def add(self, kind: str, **fields: Any) -> int:
        self.document.setdefault(kind, []).append(fields)
        return len(self.document[kind]) - 1

    def view(self, data: bytes, **fields: int) -> int:
        start = len(self._buffer)
        self._buffer += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **fields)

    def attribute(self, rows: Array, normalized: bool = False) -> int:
        """glTF wants each row to start at a multiple of four bytes."""
        padded = np.pad(rows, [(0, 0), (0, -rows[0].nbytes % 4 // rows.itemsize)])
        view = self.view(padded.tobytes(), byteStride=padded[0].nbytes, target=_VERTICES)
        return self._accessor(rows, bufferView=view, normalized=normalized)

    def indices(self, triangles: Array) -> int:
        rows = triangles.astype(np.uint16).reshape(-1, 1)
        return self._accessor(rows, bufferView=self.view(rows.tobytes(), target=_INDICES))

    def sparse(self, rows: Array) -> int:
        """Stores only the rows that are not zero."""
        kept = np.flatnonzero(rows.any(axis=1)).astype(np.uint16)
        indices = {"bufferView": self.view(kept.tobytes()), "componentType": _COMPONENTS["u2"]}
        values = {"bufferView": self.view(rows[kept].tobytes())}
        sparse = {"count": len(kept), "indices": indices, "values": values}
        return self._accessor(rows, sparse=sparse)

    def to_bytes(self) -> bytes:
        document = self.document | {"buffers": [{"byteLength": len(self._buffer)}]}
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._buffer), b"BIN") + self._buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def _accessor(self, rows: Array, **fields: Any) -> int:
        return self.add(
            "accessors",
            componentType=_COMPONENTS[rows.dtype.str[1:]],
            type=_TYPES[rows.shape[1]],
            count=len(rows),
            min=rows.min(axis=0).tolist(),
            max=rows.max(axis=0).tolist(),
            **fields,
        )
