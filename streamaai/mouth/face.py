"""The one mapping from articulators and phone posteriors to blend shapes and visemes."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from streamaai.kernels import Doubles, Floats, Integers, add_product, kernel
from streamaai.mouth.geometry import MEASURES, over_channels
from streamaai.mouth.shapes import SHAPES, VISEMES, VRM
from streamaai.mouth.standard import StandardMouth

# What a whole ARKit shape does to the lips' gap, in mm, on the two real heads that were measured.
_JAW_MM, _LIP_MM, _FUNNEL_MM = 34.0, 7.0, 10.0
_OVERBITE = 2.5  # mm: a head's teeth are clenched, and the standard mouth's rest this far apart
_SEALED = 1.0  # mm of gap, up to which the lips are shown closed
_EMPHASIS = 1.25  # estimates fall short of the extremes, and look like mumbling on a face
_PARTS = ("opening", "jaw", "closing", "funnel", "lower lip", "upper lip")  # see _share_the_gap

# A shape is a product of ramps: a measure, a viseme or a part, and the values that give 0 and 1.
_RAMPS: dict[str, list[tuple[str, float, float]]] = {
    "jawOpen": [("jaw", 0, _JAW_MM)],
    "jawForward": [("jut", 0, 8)],
    "mouthClose": [("closing", 0, _JAW_MM)],
    "mouthFunnel": [("funnel", 0, _FUNNEL_MM)],
    "mouthPucker": [("pout", 0.5, 3.2), ("opening", 24, 4), ("FF", 0.7, 0.2)],
    "mouthRollLower": [("FF", 0, 2)],
    "mouthRollUpper": [("PP", 0, 7)],
    "mouthStretch": [("pout", -0.2, -3), ("opening", 0, 4)],
    "mouthPress": [("PP", 0, 3), ("opening", 3, 0)],
    "mouthLowerDown": [("lower lip", 0, _LIP_MM)],
    "mouthUpperUp": [("upper lip", 0, _LIP_MM)],
    "tongueOut": [("TH", 0, 2)],
    "tongueTipUp": [("tip", 1, 7)],
    "tongueTipDown": [("tip", 0.5, -4)],
    "tongueUp": [("body", 1, 9)],
    "tongueDown": [("body", 0, -7)],
    "tongueIn": [("advance", 0, -7)],
    "tongueBackUp": [("back", 1, 10)],
    # VRM's vowels, before they share the mouth out: how far the lips have opened for each.
    "A": [("opening", 0, 15)],
    "I": [("opening", 0, 9)],
    "U": [("opening", 0, 4)],
    "E": [("opening", 0, 12)],
    "O": [("opening", 0, 9)],
}
# Where a phone may show several visemes, the posture decides among them.
_POSTURE_MEASURES = {"gap": 2.5, "pout": 0.7, "body": 4.0}  # with how far each may stray
_POSTURES = {
    "PP": (-1, 0, 0),
    "SS": (4, 0, 0),
    "aa": (12.5, -0.3, -4),
    "E": (10, -0.5, 1),
    "ih": (7.5, -0.8, 6),
    "oh": (7.5, 1.3, -4),
    "ou": (4, 2.2, 1),
}
_VRM_VISEMES = tuple(VISEMES.index(name) for name in ("aa", "ih", "ou", "E", "oh"))
_FIRST_VRM = len(SHAPES) - len(VRM)
_POSTURE_ROWS = tuple(list(MEASURES).index(name) for name in _POSTURE_MEASURES)
_LEEWAY = tuple(_POSTURE_MEASURES.values())
_POSTURE_TABLE = np.array([_POSTURES.get(name, _POSTURES["SS"]) for name in VISEMES], "f").T.copy()
_MEASURE_COUNT, _VISEME_COUNT = len(MEASURES), len(VISEMES)
_SOURCES = (*MEASURES, *VISEMES, *_PARTS)  # what the ramps read
_SOURCE_COUNT, _FIRST_PART = len(_SOURCES), _SOURCES.index(_PARTS[0])
_GAP, _DROP, _POUT, _PP, _FF, _TH, _OU = map(_SOURCES.index, "gap drop pout PP FF TH ou".split())
_SLEW = 0.34  # the most that a viseme moves in a frame, so that one doubtful frame does not flash
_RELEASE = 0.04  # of the face's activity in a frame, so that a stop's silence does not relax it
_ATTACK = 0.25  # likewise, so that the mouth does not pop open
_ACTIVE = (0.25, 0.6)  # the held speech probabilities at which the face starts, and is fully, alive


class Face(NamedTuple):
    """The mapping for one model; all of its streams share it."""

    measuring: Doubles  # (channels + 1, measures): each one's weights, and then its constant
    shows: Floats  # (sounds, visemes): 1 where that sound may show that viseme
    shown_by: Floats  # its transpose
    ramp_links: Integers  # (ramps, 2): its shape and its source
    ramp_lines: Doubles  # (ramps, 2): the value that gives 0, and the slope

    @classmethod
    def of(
        cls, mouth: StandardMouth, phones: tuple[str, ...], showing: Mapping[str, Collection[str]]
    ) -> Face:
        """showing gives the phones that may show each viseme."""
        weights = np.column_stack([over_channels(each) for each, _ in MEASURES.values()])
        constants = mouth.offset @ weights + [constant for _, constant in MEASURES.values()]
        # Without phones, speech is one sound that may show any viseme that has a posture.
        shows = np.array(
            [[phone in showing.get(name, ()) for name in VISEMES] for phone in phones]
            or [[name in _POSTURES for name in VISEMES]],
            np.float32,
        )
        ramps = [
            (shape, _SOURCES.index(source), low, 1 / (high - low))
            for shape, name in enumerate(SHAPES)
            for source, low, high in _RAMPS[name.removesuffix("Left").removesuffix("Right")]
        ]
        return cls(
            np.vstack([mouth.matrix @ weights, constants]),
            shows,
            shows.T.copy(),
            np.array([each[:2] for each in ramps]),
            np.array([each[2:] for each in ramps]),
        )


class FaceStream:
    def __init__(self, face: Face) -> None:
        self._face, self._held_speech = face, 0.0
        self._shown = np.eye(_VISEME_COUNT)[0]  # the last visemes; silence at first

    def push(self, position: Doubles, speech: Doubles, phones: Floats) -> tuple[Doubles, Doubles]:
        """(frames, SHAPES) and (frames, VISEMES), from 0 to 1. phones may have no columns."""
        shapes, visemes = (
            np.empty((len(speech), len(SHAPES))),
            np.empty((len(speech), len(VISEMES))),
        )
        self._held_speech = _express(
            self._face, (position, speech, phones), self._held_speech, self._shown, shapes, visemes
        )
        return shapes, visemes


@kernel
def _express(
    face: Face,
    frames: tuple[Doubles, Doubles, Floats],
    held_speech: float,
    shown: Doubles,
    shapes: Doubles,
    visemes: Doubles,
) -> float:
    """Fills shapes and visemes. Gives held_speech, which rises quickly and sinks slowly."""
    position, speech, phones = frames
    sources = np.empty(_SOURCE_COUNT)
    work = np.empty((2, _VISEME_COUNT), np.float32)
    likeness, shares = work[0], work[1]
    sounds = np.empty(len(face.shows), np.float32)
    for t in range(len(speech)):
        held_speech = min(max(speech[t], held_speech - _RELEASE), held_speech + _ATTACK)
        activity = _ramp(held_speech, _ACTIVE[0], _ACTIVE[1])
        for m in range(_MEASURE_COUNT):
            total = face.measuring[-1, m]
            for channel in range(position.shape[1]):
                total += position[t, channel] * face.measuring[channel, m]
            sources[m] = total
        _posture_likeness(sources, likeness)
        # Each sound's posterior is shared among its visemes, by their likeness.
        sounds.fill(1e-30)
        add_product(likeness, face.shown_by, sounds)
        for s in range(len(sounds)):
            sounds[s] = (phones[t, s] if phones.shape[1] else np.float32(speech[t])) / sounds[s]
        shares.fill(0)
        add_product(sounds, face.shows, shares)
        spoken = 0.0
        for v in range(1, _VISEME_COUNT):
            visemes[t, v] = min(likeness[v] * shares[v], 1) * activity
            spoken += visemes[t, v]
        visemes[t, 0] = max(1 - spoken, 0.0)
        _slew(visemes[t], shown)
        for v in range(_VISEME_COUNT):
            visemes[t, v] = sources[_MEASURE_COUNT + v] = shown[v]
        _share_the_gap(sources)
        _apply_ramps(face, sources, likeness, activity, shapes[t])
    return held_speech


@kernel
def _ramp(value: float, low: float, high: float) -> float:
    """0 at low and 1 at high."""
    return min(max((value - low) / (high - low), 0.0), 1.0)


@kernel
def _slew(wanted: Doubles, shown: Doubles) -> None:
    """Moves shown toward wanted in a straight line, so that it still sums to 1."""
    farthest = _SLEW
    for v in range(_VISEME_COUNT):
        farthest = max(farthest, abs(wanted[v] - shown[v]))
    for v in range(_VISEME_COUNT):
        shown[v] = wanted[v] + (shown[v] - wanted[v]) * (1 - _SLEW / farthest)


@kernel
def _share_the_gap(sources: Doubles) -> None:
    """Fills in _PARTS, in mm, so that together they part a head's lips by the estimated gap.

    The jaw opens as estimated, and rounding opens a funnel. The lips part by what is still
    missing, or close over what is too much. For /f v/ they meet, and then bare the upper teeth.
    """
    bite = _ramp(sources[_FF], 0.15, 0.75)
    free = (1 - _ramp(sources[_PP], 0.3, 0.8)) * (1 - bite)
    between_teeth = 6.5 * _ramp(sources[_TH], 0.15, 0.7)  # room for the tongue's tip
    apart = _EMPHASIS * max(sources[_GAP] - _SEALED, 0.0)
    opening = free * max(apart, between_teeth * min(apart, 1.0))
    jaw = max(_EMPHASIS * sources[_DROP] + _OVERBITE, between_teeth)
    funnel = min(0.7 * opening, 0.55 * _FUNNEL_MM) * _ramp(sources[_POUT], 0.3, 2.2)
    missing = opening - funnel - jaw
    funnel = max(funnel, 2.5 * free * _ramp(sources[_OU], 0.5, 1))  # /w/ is narrow, but not shut
    parting = max(missing, 0.0)
    lower, upper = 0.6 * parting + 1.6 * bite, 0.4 * parting + 4 * bite
    for part, value in enumerate((opening, jaw, parting - missing, funnel, lower, upper)):
        sources[_FIRST_PART + part] = value


@kernel
def _posture_likeness(measures: Doubles, out: Floats) -> None:
    """How near each viseme's posture is. Student's t, so that some viseme is always near."""
    out.fill(0)
    for row in range(len(_POSTURE_ROWS)):
        value, leeway = np.float32(measures[_POSTURE_ROWS[row]]), np.float32(_LEEWAY[row])
        for v in range(_VISEME_COUNT):
            out[v] += ((value - _POSTURE_TABLE[row, v]) / leeway) ** 2
    for v in range(_VISEME_COUNT):
        out[v] = max(np.float32(1) / (np.float32(1) + out[v] / np.float32(8)) ** 4, 1e-20)


@kernel
def _apply_ramps(
    face: Face, sources: Doubles, likeness: Floats, activity: float, shapes: Doubles
) -> None:
    """Each shape is the product of its ramps. VRM's vowels then share the mouth out."""
    shapes.fill(activity)
    for ramp in range(len(face.ramp_links)):
        shape, source = face.ramp_links[ramp, 0], face.ramp_links[ramp, 1]
        value = (sources[source] - face.ramp_lines[ramp, 0]) * face.ramp_lines[ramp, 1]
        shapes[shape] *= min(max(value, 0.0), 1.0)
    total = 0.0
    for viseme in _VRM_VISEMES:
        total += likeness[viseme]
    for vowel in range(len(_VRM_VISEMES)):
        shapes[_FIRST_VRM + vowel] *= likeness[_VRM_VISEMES[vowel]] / total
