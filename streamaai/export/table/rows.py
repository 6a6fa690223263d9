"""One recording's rows of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from streamaai.audio.file import AudioFile
from streamaai.corpus.recordings import read_pair
from streamaai.errors import StreamaaiError
from streamaai.export.columns import text_cell
from streamaai.export.contents import Contents
from streamaai.export.estimates import Estimates
from streamaai.export.table.labels import Label, aligned_labels, heard_labels
from streamaai.export.table.sources import Source
from streamaai.frontend.settings import ANALYSIS_RATE
from streamaai.kernels import Doubles
from streamaai.model.model import Model, StreamOptions
from streamaai.phonetics.phones import SILENCE
from streamaai.text.decimals import csv_rows


class Rows(NamedTuple):
    text: bytes
    unaligned: str | None  # why its transcript was not used


@dataclass(frozen=True, eq=False)
class Sheet:
    """The table's columns, and how each recording fills them."""

    model: Model
    options: StreamOptions
    contents: Contents  # without the phone, which is one of the labels here
    channels: tuple[str, ...]
    palates: Mapping[str, Doubles]  # by speaker; one under "" serves all
    carried: tuple[str, ...]  # the index's other columns
    is_measured: bool
    is_labelled: bool
    by_phone: bool

    @cached_property
    def _numbers(self) -> list[str]:
        palate = next(iter(self.palates.values()), None)
        return Estimates(self.model, [], 0, 0, self.contents, {}, self.channels, palate).columns()

    def header(self) -> bytes:
        labels = ["aligned", "word", "phone"] * self.is_labelled
        own = ["tracks", *labels, *["start", "end", "duration"] * self.by_phone, *self._numbers]
        carried = (f"index_{x}" if x in ("recording", *own) else x for x in self.carried)
        return _cells("recording", "speaker", *carried, *own)[:-1] + b"\n"

    def rows(self, source: Source) -> Rows:
        if self.is_measured and not source.pair:
            raise StreamaaiError(f"{source.path}: the index lists it, but it has no sensor file")
        if source.pair:
            tracks, sound, _ = read_pair(source.pair)
            samples = sound.samples
        else:
            samples = AudioFile(source.path).at_analysis_rate()
        include = self.contents.of_stream
        frames = self.model.invert(samples, ANALYSIS_RATE, include=include, **self.options)
        if not len(frames):
            raise StreamaaiError(f"{source.path}: it holds less than one frame of audio (25 ms)")
        if source.pair:
            frames = replace(frames, position=tracks.at(frames.time, self.channels))
        mouth = self.channels, self.palates.get(source.speaker, self.palates.get(""))
        seconds = len(samples) / ANALYSIS_RATE
        estimates = Estimates(self.model, [frames], len(frames), seconds, self.contents, {}, *mouth)
        labels, unaligned = None, None
        if self.is_labelled and source.listed and source.listed.text.strip():
            try:
                labels = aligned_labels(samples, source.listed)
            except StreamaaiError as error:
                unaligned = f"{source.path}: {error}"
        facts = source.listed.columns if source.listed else {}
        lead = _cells(
            source.name,
            facts.get("speaker") or source.speaker,
            *(facts.get(name, "") for name in self.carried),
            "measured" if self.is_measured else "estimated",
            *[str(int(labels is not None))] * self.is_labelled,
        )
        if self.is_labelled and labels is None:
            labels = heard_labels(estimates)
        return Rows(self._lines(lead, labels or [], self._values(estimates)), unaligned)

    def _values(self, estimates: Estimates) -> Doubles:
        """A speaker with no palate has empty cells for the constrictions."""
        own = dict(zip(estimates.columns(), next(estimates.rows()).T, strict=True))
        absent = np.full(estimates.count, np.nan)
        return np.column_stack([own.get(name, absent) for name in self._numbers])

    def _lines(self, lead: bytes, labels: list[Label], values: Doubles) -> bytes:
        """A phone's row has the values of the frame nearest its middle."""
        time, spans = values[:, 0], np.reshape([label[:2] for label in labels], (-1, 2))
        leads = [lead + _cells(label.word, label.phone) for label in labels]
        if self.by_phone:
            middles = np.searchsorted((time[1:] + time[:-1]) / 2, spans.mean(axis=1))
            values = np.hstack([spans, np.diff(spans), values[middles]])
        else:
            pause = lead + _cells("", SILENCE) * self.is_labelled
            by_frame = [pause] * len(time)
            for own, (first, last) in zip(leads, np.searchsorted(time, spans), strict=True):
                by_frame[first:last] = [own] * (last - first)
            leads = by_frame
        return b"".join(
            map(bytes.__add__, leads, csv_rows(values).splitlines(keepends=True), strict=True)
        )


def _cells(*texts: str) -> bytes:
    return "".join(f"{text_cell(text)}," for text in texts).encode(errors="replace")
