"""A .jsonl file that `Recorder` or `listen --json` wrote."""

import codecs
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import orjson

from streamaai.live.playback.reel import CHUNK, Reel
from streamaai.messages.output import VERSION, Message
from streamaai.mouth.geometry import CHANNELS

_LONGEST_LINE = 1 << 16


class RecordedMessages(Reel):
    """Only where each chunk starts is kept in memory."""

    def __init__(self, path: Path) -> None:
        self._path, self._starts = path, []
        with path.open("rb") as file:
            for number, (start, message) in enumerate(_lines(file), 1):
                if message is None:
                    self._pass_over(number)
                elif message["type"] == "frame":
                    if self.length % CHUNK == 0:
                        self._starts.append(start)
                    self.length += 1

    def chunk(self, number: int) -> list[Message | None]:
        with self._path.open("rb") as file:
            file.seek(self._starts[number])
            frames = (each for _, each in _lines(file) if each and each["type"] == "frame")
            return list(islice(frames, CHUNK))


def _lines(file: BinaryIO) -> Iterator[tuple[int, Message | None]]:
    """Where each line starts, and its message; None for a damaged one."""
    start = file.tell()
    while line := (piece := file.readline(_LONGEST_LINE)):
        while len(piece) == _LONGEST_LINE and not piece.endswith(b"\n"):
            piece = file.readline(_LONGEST_LINE)
        yield start, _message(line.removeprefix(codecs.BOM_UTF8))
        start = file.tell()


def _message(line: bytes) -> Message | None:
    if not line.strip():
        return {"type": "blank"}
    try:
        message: Message = orjson.loads(line)
        if message["type"] == "frame":  # adding up what the page draws proves that it is numbers
            position = message.get("standard_position") or message["position"]
            sum(map(position.__getitem__, CHANNELS), message["time"] + message["speech"])
            sum(message["std"].values(), sum(message.get("spectrum", ())))
        is_known = message["v"] == VERSION and message["type"] in ("frame", "recording", "end")
    except ValueError, TypeError, KeyError, AttributeError:
        return None
    return message if is_known else None
