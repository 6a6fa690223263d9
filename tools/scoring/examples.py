"""What the scorer learns from: experts' marks, native speech, and prompts made wrong."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from streamaai.kernels import Doubles, Floats
from streamaai.pronunciation.evidence import Evidence
from streamaai.pronunciation.gop import gop_of
from streamaai.pronunciation.insertions import candidate_insertions
from streamaai.pronunciation.scorer import Scorer
from streamaai.pronunciation.timing import is_silent
from tools.scoring.recordings import Rng
from tools.scoring.trials import (
    SWAPS,
    Trial,
    like_swaps,
    settled,
    with_added_sound,
    with_another_text,
    with_swap,
    with_unsaid_phone,
)

# For each kind of trial, its weight in learning the experts' marks, and in learning faults. The
# swaps teach what the experts' data seldom show: one wrong phone in speech that is otherwise clear.
WEIGHTS = {
    "marked": (1.0, 0.6),
    "native": (0.3, 0.5),
    "alone": (0.3, 0.5),
    "swapped": (0.0, 0.5),
    "swapped alone": (0.0, 0.3),
}
_FAULTY = 0.4  # a lower mark is a fault; between that and full marks, it is not known
_PHONES_A_SWAP = 35
_ADDED_WEIGHT = 0.3  # a sound that is added is rarer than here, and a false alarm is worse
_RIGHT_TEXT_WEIGHT = 10  # telling a weak reader that it was another sentence is the worse mistake


class Material(NamedTuple):
    sentences: list[Trial]  # as they are, and disguised
    words: list[Trial]


class Examples(NamedTuple):
    features: Floats
    targets: Doubles
    weights: Doubles

    @staticmethod
    def of(parts: list[tuple[Floats, Doubles, Doubles]]) -> Examples:
        return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def phone_examples(material: Material, confusions: Floats) -> tuple[Examples, Examples]:
    """Of marks, and of faults."""
    rng, parts = np.random.default_rng(0), []
    for trial, kind, share in variations(material, confusions, rng):
        spans = trial.align(confusions)
        span, features, *_ = gop_of(trial.frames, spans)
        places = list(zip(spans.word[span].tolist(), spans.place[span].tolist(), strict=True))
        marks = np.array([trial.marks.get(place, 1.0) for place in places])
        is_swapped = np.array([place in trial.swapped for place in places], bool)
        kept = (rng.random(len(span)) < share) | is_swapped
        parts.append((features[kept], marks[kept], np.tile(WEIGHTS[kind], (kept.sum(), 1))))
    features, marks, weights = Examples.of(parts)
    is_known = (marks == 1) | (marks < _FAULTY)
    faults = Examples(features, (marks < 1).astype(np.float64), weights[:, 1] * is_known)
    return Examples(features, marks, weights[:, 0]), faults


def variations(
    material: Material, confusions: Floats, rng: Rng
) -> Iterator[tuple[Trial, str, float]]:
    """Trials, each with its kind and the share of its unswapped phones to use."""
    others = like_swaps(material.words[0].frames.phones[1:])
    for trial in material.sentences:
        if trial.marks:
            yield trial, "marked", 1
            if rng.random() < 0.5:
                yield (
                    with_swap(trial, rng, SWAPS if rng.random() < 0.75 else others),
                    "swapped",
                    0,
                )
            continue
        yield trial, "native", 0.3
        trial = settled(trial, confusions)
        count = 1 + sum(len(word.readings[0]) for word in trial.words) // _PHONES_A_SWAP
        for swaps in (SWAPS, SWAPS, others):
            swapped = with_unsaid_phone(trial, rng) if swaps is others else trial
            for _ in range(count):
                swapped = with_swap(swapped, rng, swaps)
            yield swapped, "swapped", 0.04
    for trial in material.words:
        yield trial, "alone", 1
        trial = settled(trial, confusions)
        for swaps in (SWAPS, others):
            yield with_swap(trial, rng, swaps), "swapped alone", 0.2 * (not trial.marks)
        if rng.random() < 0.3:
            yield with_unsaid_phone(trial, rng), "swapped alone", 0
        if rng.random() < 0.3 and (longer := with_added_sound(trial, rng)).added:
            yield longer, "swapped alone", 0.5


def insertion_examples(material: Material, confusions: Floats) -> Examples:
    """Learners do add sounds, which no expert listed, so only their best speech is used."""
    rng, parts = np.random.default_rng(0), []
    for trial in filter(lambda each: each.is_well_said, material.sentences + material.words):
        said = settled(trial, confusions)
        cases = [trial, with_added_sound(said, rng), with_added_sound(said, rng)]
        for case in [*cases, with_swap(said, rng, SWAPS)]:
            spans = case.align(confusions)
            found = candidate_insertions(case.frames, spans, gop_of(case.frames, spans))
            words, places = spans.word[found.span], spans.place[found.span] + found.follows
            targets = np.array(
                [each in case.added for each in zip(words, places, strict=True)], bool
            )
            kept = (
                targets if case.added else np.full(len(targets), case is not said or case is trial)
            )
            weights = np.where(targets, _ADDED_WEIGHT, 1.0)
            parts.append((found.features[kept], targets[kept] * 1.0, weights[kept]))
    return Examples.of(parts)


def mismatch_examples(material: Material, scorer: Scorer) -> Examples:
    rng, parts = np.random.default_rng(0), []
    for trials in (material.sentences[::2], material.words[::2]):
        for trial in filter(lambda each: not is_silent(each.frames), trials):
            another = with_another_text(trial, trials, rng)
            for case in (trial, _nearly(trial, another, rng), another):
                evidence = Evidence(case.prompt, case.frames, case.align(scorer.confusions), scorer)
                if len(evidence.said):
                    is_wrong = case is another
                    weight = 1 if is_wrong else _RIGHT_TEXT_WEIGHT
                    parts.append((evidence.mismatch_features()[None], [is_wrong], [weight]))
    return Examples.of(parts)  # type: ignore[arg-type]


def _nearly(trial: Trial, another: Trial, rng: Rng) -> Trial:
    """A word with a slip, or a text that was read in part or read past."""
    if len(trial.words) == 1:
        swaps = SWAPS if rng.random() < 0.5 else like_swaps(trial.frames.phones[1:])
        return with_swap(trial, rng, swaps) if rng.random() < 0.8 else with_added_sound(trial, rng)
    cut = rng.integers(len(trial.words) // 3, len(trial.words)) + 1
    partly = [trial.words + another.words, trial.words[:cut], trial.words[-cut:]]
    return trial.with_words(partly[rng.integers(len(partly))])
