"""What inversion gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from streamaai.frontend.settings import frame_times
from streamaai.kernels import Doubles, Floats, Integers


@dataclass(slots=True, eq=False)
class Frames:
    """Consecutive frames of estimates, 100 a second; `len(frames)` may be 0.

    The fields from `shapes` on are None unless the stream's `include` asked for them.
    """

    first: int
    """The first frame's number in its stream."""
    position: Doubles
    """(frames, channels), in mm."""
    std: Doubles
    """(frames, channels): the standard deviation of each estimate, in mm."""
    speech: Doubles
    """(frames,): the probability that someone is speaking."""
    phone_posteriors: Floats
    """(frames, phones), in the order of `phones`; no columns for a model without phones."""
    phones: tuple[str, ...]
    shapes: Doubles | None = None
    """(frames, model.shapes): blend shapes, from 0 to 1."""
    visemes: Doubles | None = None
    """(frames, model.visemes), from 0 to 1."""
    pitch: Doubles | None = None
    """(frames,), in Hz; NaN where the sound is unvoiced."""
    loudness: Doubles | None = None
    """(frames,), in dB from full scale; it comes with pitch."""
    spectrum: Floats | None = None
    """(frames, bands): the model's mel bands, in dB."""

    def __len__(self) -> int:
        return len(self.speech)

    @property
    def time(self) -> Doubles:
        """(frames,): the moment that each describes, in seconds from the stream's start."""
        return frame_times(self.first, len(self))

    @property
    def phone(self) -> list[str] | None:
        """Each frame's likeliest phone, or None for a model without phones."""
        if not self.phones:
            return None
        return [self.phones[index] for index in self.phone_posteriors.argmax(axis=1).tolist()]

    def arrays(self) -> dict[str, Any]:
        """The fields that have a row for each frame, by name."""
        return {name: rows for name in _ARRAYS if (rows := getattr(self, name)) is not None}

    def rows(self, chosen: Integers | slice) -> Frames:
        """Those frames, numbered from 0."""
        arrays = {name: rows[chosen] for name, rows in self.arrays().items()}
        return Frames(first=0, phones=self.phones, **arrays)

    @staticmethod
    def join(parts: Sequence[Frames]) -> Frames:
        """Successive results of one stream, as one."""
        if len(parts) == 1:
            return parts[0]
        arrays = {
            name: np.concatenate([getattr(part, name) for part in parts])
            for name in parts[0].arrays()
        }
        return Frames(first=parts[0].first, phones=parts[0].phones, **arrays)


_ARRAYS = [field.name for field in fields(Frames) if field.name not in ("first", "phones")]
