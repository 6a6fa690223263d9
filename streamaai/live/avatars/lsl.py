"""Publishing to Lab Streaming Layer, for recording beside other instruments."""

import time
from typing import Any

from streamaai.errors import StreamaaiError
from streamaai.frontend.settings import FRAME_MS
from streamaai.messages.fields import weights_of
from streamaai.messages.output import Message, Output
from streamaai.mouth.selection import Selection


class LslOutlet(Output):
    """The outlet opens with the first frame, which tells the channels."""

    def __init__(self, name: str, selection: Selection | None) -> None:
        try:
            import pylsl
        except (ImportError, RuntimeError) as error:
            raise StreamaaiError(
                f'lsl://{name} needs pylsl and liblsl; install the extra: pip install ".[lsl]"'
            ) from error
        self._pylsl, self._name, self._selection = pylsl, name, selection
        self._channels: list[str] = []
        self._outlet: Any = None

    def send(self, message: Message) -> None:
        if message["type"] != "frame":
            return
        if (channels := list(message["position"])) != self._channels:
            self._open(channels)
        sample = [*message["position"].values(), *message["std"].values(), message["speech"]]
        if self._selection:
            sample += self._selection(weights_of(message)).tolist()
        age = time.time() - message["captured"]
        self._outlet.push_sample(sample, self._pylsl.local_clock() - age)

    def close(self) -> None:
        self._outlet = None

    def _open(self, channels: list[str]) -> None:
        columns = [
            *((name, "millimeters", "EstimatedPosition") for name in channels),
            *((f"{name}_std", "millimeters", "StandardDeviation") for name in channels),
            ("speech", "normalized", "Confidence"),
        ]
        if self._selection:
            self._selection.check_beside([name for name, _, _ in columns])
            columns += [(name, "normalized", "BlendShape") for name in self._selection.names]
        info = self._pylsl.StreamInfo(
            self._name, "MoCap", len(columns), 1000 / FRAME_MS, "float32", f"streamaai {self._name}"
        )
        labels, units, kinds = map(list, zip(*columns, strict=True))
        info.set_channel_labels(labels)
        info.set_channel_units(units)
        info.set_channel_types(kinds)
        self._channels, self._outlet = channels, self._pylsl.StreamOutlet(info)
