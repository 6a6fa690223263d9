"""Sounds added to a word, as in "cats" for "cat": each phone is tried between each two."""

from typing import NamedTuple

import numpy as np

from streamaai.kernels import Floats, Integers
from streamaai.model.frames import Frames
from streamaai.pronunciation.alignment import Spans
from streamaai.pronunciation.gop import (
    IMPOSSIBLE,
    NOTHING,
    REACH,
    Gop,
    Slots,
    chances_of,
    fit_each_phone,
)

_PAUSE_REACH = 30  # frames of a pause, or of added speech, in which an ending may lie
_LEAST_MARGIN = 1.0  # in log-likelihood; with less, the scorer is not asked
_EDGE = 0.3  # of its highest posterior, where an added sound is taken to end


class Insertions(NamedTuple):
    """Places where a phone fits better than none. Each belongs to the phone that it follows or,
    after a pause, to the one that it precedes."""

    span: Integers  # that phone's
    follows: Integers  # 1 or 0
    phone: Integers  # the likeliest
    first: Integers  # of the frames that were searched
    last: Integers
    features: Floats

    def only(self, chosen: Integers) -> Insertions:
        return Insertions._make(each[chosen] for each in self)


def candidate_insertions(frames: Frames, spans: Spans, gop: Gop) -> Insertions:
    sounds = len(frames.phones)
    # Added speech is searched as if it were a pause, for it may be the sound in question.
    sound = np.concatenate([[NOTHING], spans.sound, [NOTHING]])
    is_added, sound = sound == sounds, sound % sounds
    opening = np.flatnonzero(sound[gop.span] == NOTHING)
    row = np.concatenate([np.arange(len(gop.span)), opening])
    follows = (np.arange(len(row)) < len(gop.span)).astype(np.int64)
    gap = gop.span[row] + follows  # between this span and the one before
    before, after = sound[gap], sound[gap + 1]
    edges = np.concatenate([[0], spans.start, [len(frames)] * 2])
    back, ahead = (np.where(each == NOTHING, _PAUSE_REACH, REACH) for each in (before, after))
    first = np.maximum(edges[gap], edges[gap + 1] - back)
    last = np.minimum(edges[gap + 2], edges[gap + 1] + ahead)
    fits = fit_each_phone(gop.logs, Slots(first, last, before, after))
    margins, every = fits - fits[:, [NOTHING]], np.arange(len(row))
    margins[every, before] = margins[every, after] = margins[:, NOTHING] = IMPOSSIBLE
    kept = np.flatnonzero(margins.max(axis=1) > _LEAST_MARGIN)
    row, follows, gap, margins = row[kept], follows[kept], gap[kept], margins[kept]
    margin, word, identity = margins.max(axis=1), spans.word[gop.span], np.eye(sounds)
    is_last = np.diff(word, append=-1) != 0
    features = np.column_stack(
        [
            np.log(margin) - 2,
            np.tanh(margin / 30),
            follows,
            is_last[row] * follows,
            np.full(len(row), len(set(word.tolist())) == 1),
            is_added[gap] | is_added[gap + 1],
            gop.goodness[row],
            gop.goodness[np.minimum(row + follows, len(word) - 1)],
            np.tile(gop.goodness.sum(axis=0) / max(len(word), 1), (len(row), 1)),
            np.sqrt(chances_of(margins)),
            identity[before[kept]] / 2,
            identity[after[kept]] / 2,
        ]
    ).astype(np.float32)
    return Insertions(
        gop.span[row], follows, margins.argmax(axis=1), first[kept], last[kept], features
    )


def extent(frames: Frames, phone: int, first: int, last: int) -> tuple[int, int]:
    """The run of those frames in which the phone is heard best."""
    chances = frames.phone_posteriors[first:last, phone]
    peak, faint = int(chances.argmax()), np.flatnonzero(chances < _EDGE * chances.max())
    start, end = (
        faint[faint < peak].max(initial=-1) + 1,
        faint[faint > peak].min(initial=len(chances)),
    )
    return first + int(start), first + int(end)
