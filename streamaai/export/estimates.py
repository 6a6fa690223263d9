"""One recording's estimates, as the writers take them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from streamaai.export.contents import EXTRAS, Contents
from streamaai.kernels import Doubles
from streamaai.model.frames import Frames
from streamaai.model.model import Model
from streamaai.mouth.measures import Measures
from streamaai.storage.provenance import Origin
from streamaai.storage.shelf import shelve


@dataclass(frozen=True, eq=False)
class Estimates:
    """They may be too long for memory, so a writer goes through them a part at a time."""

    model: Model
    parts: Sequence[Frames]  # none is empty
    count: int
    seconds: float  # of audio
    contents: Contents
    origin: Origin
    channels: tuple[str, ...]  # the model's, unless measured tracks have taken its estimates' place
    palate: Doubles | None

    @property
    def origin_json(self) -> str:
        return json.dumps(self.origin)

    @cached_property
    def _measures(self) -> Measures:
        return Measures(self.channels, self.palate)

    def layout(self) -> dict[str, tuple[str, ...]]:
        """Each variable, with the names of its columns. The phone, being text, comes last."""
        include = {*self.contents.include, *["loudness"] * ("pitch" in self.contents.include)}
        layout = {"time": ("time",), "position": self.channels}
        if "std" in include:
            layout["std"] = tuple(f"{name}_std" for name in self.channels)
        for extra in filter(include.__contains__, EXTRAS[1:]):
            names = self._measures.names if extra == "measures" else (extra,)
            layout |= {name: (name,) for name in names}
        return layout

    def columns(self) -> list[str]:
        return [name for names in self.layout().values() for name in names]

    def values(self, variables: Sequence[str]) -> Iterator[Doubles]:
        """Successive blocks of (frames, the columns of these variables).

        The phone is its number among the model's, from 0.
        """
        derives = any(name in self._measures.names for name in variables)
        for index, frames in enumerate(self.parts):
            derived = self._measures(self._with_neighbours(index)) if derives else {}
            if "phone" in variables:
                derived["phone"] = frames.phone_posteriors.argmax(axis=1).astype(np.float64)
            yield np.column_stack(
                [derived[name] if name in derived else getattr(frames, name) for name in variables]
            )

    def rows(self) -> Iterator[Doubles]:
        """Successive blocks of (frames, all columns)."""
        return self.values(list(self.layout()))

    def _with_neighbours(self, index: int) -> Doubles:
        """A part's positions, with the frame before and the frame after; NaN past the ends."""
        own = self.parts[index].position
        beyond = np.full_like(own[:1], np.nan)
        before = self.parts[index - 1].position[-1:] if index else beyond
        after = self.parts[index + 1].position[:1] if index + 1 < len(self.parts) else beyond
        return np.concatenate([before, own, after])


def shelve_frames(
    parts: Iterable[Frames], phones: tuple[str, ...], folder: Path | None
) -> Sequence[Frames]:
    names: list[str] = []

    def arrays(frames: Frames) -> list[Any]:
        names[:] = frames.arrays()
        return [np.array(frames.first), *frames.arrays().values()]

    def build(first: Any, *rows: Any) -> Frames:
        return Frames(first=int(first), phones=phones, **dict(zip(names, rows, strict=True)))

    return shelve(map(arrays, filter(len, parts)), build, folder)
