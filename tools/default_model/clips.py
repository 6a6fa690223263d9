"""The training speech in memory, with its phones and the teacher's rows."""

from dataclasses import dataclass

import numpy as np
import soundfile
from numpy.typing import NDArray

from streamaai.frontend.settings import frame_count
from streamaai.training.hmm_fitting import count_transitions
from tools.default_model.alignment import Segment, align_all
from tools.default_model.labeller import Labeller, fit_labeller
from tools.default_model.states import (
    PARTS,
    STATES,
    UNKNOWN,
    States,
    decode,
    states_of,
)
from tools.default_model.teacher import Rows, teacher_rows
from tools.default_model.utterances import Utterance

_ALIGNER_SHARE = 0.6  # of a trusted frame's label; the labeller's posteriors are the rest


@dataclass(frozen=True)
class Clip:
    utterance: Utterance
    samples: NDArray[np.int16]
    rows: Rows
    segments: list[Segment]
    states: States  # (frames,)
    posteriors: NDArray[np.float16]  # (frames, STATES): what the encoder is to give


def load_clips(utterances: list[Utterance]) -> list[Clip]:
    """Those that are English and could not be aligned are left out."""
    english = [each for each in utterances if each.words]
    aligned = dict(zip((each.audio for each in english), align_all(english), strict=True))
    utterances = [each for each in utterances if aligned.get(each.audio) != []]
    rows = teacher_rows(utterances)
    taught = [
        (own, _trusted_states(aligned[each.audio]))
        for each, own in zip(utterances, rows, strict=True)
        if each.words and each.split == "train"
    ]
    labeller = fit_labeller(*zip(*taught, strict=True))
    transitions = count_transitions((states_of(each) for each in aligned.values() if each), STATES)

    def load(utterance: Utterance, own: Rows) -> Clip:
        samples = soundfile.read(utterance.audio, dtype="int16")[0]
        segments = aligned.get(utterance.audio) or decode(
            labeller.posteriors(own, frame_count(len(samples))), transitions
        )
        return _labelled(utterance, samples, own, segments, labeller)

    return list(map(load, utterances, rows, strict=True))


def _labelled(
    utterance: Utterance,
    samples: NDArray[np.int16],
    rows: Rows,
    segments: list[Segment],
    labeller: Labeller,
) -> Clip:
    states = states_of(segments)
    posteriors = labeller.posteriors(rows, len(states))
    trusted = np.flatnonzero(_trusted_states(segments) != UNKNOWN)
    if not utterance.words:  # its path is only the labeller's own best guess
        trusted = trusted[states[trusted] < PARTS]
    posteriors[trusted] *= 1 - _ALIGNER_SHARE
    posteriors[trusted, states[trusted]] += _ALIGNER_SHARE
    return Clip(utterance, samples, rows, segments, states, posteriors.astype(np.float16))


def _trusted_states(segments: list[Segment]) -> States:
    trusted = np.repeat([each.trusted for each in segments], [each.frames for each in segments])
    return np.where(trusted, states_of(segments), np.int8(UNKNOWN))
