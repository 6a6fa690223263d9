"""Teachers and learners for imitation: two people's words, cut from their recordings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from streamaai.kernels import Floats
from streamaai.model.frames import Frames
from streamaai.phonetics.phones import unstressed
from streamaai.pronunciation.assessor import Assessor
from streamaai.pronunciation.graph import BETWEEN
from streamaai.pronunciation.practice.imitation import Pairs
from streamaai.pronunciation.timing import is_silent
from tools.default_model.utterances import Split, list_languages
from tools.scoring.examples import Examples, Material
from tools.scoring.recordings import Clip, as_it_is, backwards, disguised, heard
from tools.scoring.trials import Trial

_FEWEST_PHONES = 3
_SAME_WEIGHT = 1.5

Vocabulary = dict[str, dict[str, Frames]]  # by speaker, then by word
Couple = tuple[Frames, Frames]  # the teacher's, and the learner's


def vocabulary(trials: Sequence[Trial], confusions: Floats) -> Vocabulary:
    found: Vocabulary = defaultdict(dict)
    for trial in trials:
        spans = trial.align(confusions)
        for number, word in enumerate(trial.words):
            inside = (spans.word == number) & (spans.place != BETWEEN)
            if inside.sum() >= _FEWEST_PHONES:
                rows = slice(spans.start[inside][0], spans.end[inside][-1])
                found[trial.utterance.speaker][word.text] = trial.frames.rows(rows)
    return found


def phrases(
    teachers: Vocabulary, learners: Vocabulary, same: bool, words: int, count: int = 150
) -> Iterator[Couple]:
    rng = np.random.default_rng(words)
    for _ in range(count):
        taught, said = (each[str(rng.choice(sorted(each)))] for each in (teachers, learners))
        shared = rng.permutation(sorted(taught.keys() & said.keys())).tolist()
        if taught is not said and len(shared) >= 2 * words:
            spoken = shared[:words] if same else shared[-words:]
            teacher = Frames.join([taught[word] for word in shared[:words]])
            yield teacher, Frames.join([said[word] for word in spoken])


def lone_words(
    teachers: Sequence[Trial], learners: Sequence[Trial], same: bool
) -> Iterator[Couple]:
    """Another word has as many phones, so that its length does not give it away."""
    rng, fitting = np.random.default_rng(0), defaultdict(list)
    for teacher in teachers:
        phones = unstressed(teacher.words[0].readings[0])
        if not is_silent(teacher.frames):
            fitting[phones if same else len(phones)].append((teacher, phones))
    for learner in learners:
        said = unstressed(learner.words[0].readings[0])
        if found := fitting.get(said if same else len(said)):
            teacher, taught = found[rng.integers(len(found))]
            if teacher.utterance.speaker != learner.utterance.speaker and (taught == said) == same:
                yield teacher.frames, learner.frames


def other_languages(splits: Sequence[Split]) -> dict[str, list[Couple]]:
    """No two speakers say one sentence, so a disguised voice imitates itself."""
    clips = [Clip(each) for each in list_languages() if each.split in splits][::12]
    own, same, reverse = (
        [each.frames for each in heard(clips, manner)]
        for manner in (as_it_is, disguised, backwards)
    )
    said = {"same": same, "other": same[1:], "backwards": reverse}
    return {name: list(zip(own, each, strict=False)) for name, each in said.items()}


def imitation_examples(material: Material, assessor: Assessor) -> Examples:
    natives = [each for each in material.words if not each.marks]
    spoken = vocabulary(material.sentences[::2], assessor.scorer.confusions)
    readers = {name: words for name, words in spoken.items() if name.startswith("speech/")}
    foreign = other_languages(["train"])
    couples = {True: foreign["same"], False: foreign["other"] + foreign["backwards"]}
    for same, found in couples.items():
        found += lone_words(natives, material.words[:: 1 if same else 2], same)
        found += [each for n in (2, 3, 4, 6) for each in phrases(readers, spoken, same, n, 400)]
    parts = [
        (Pairs(assessor, *each).features()[None], [not same], [_SAME_WEIGHT if same else 1])
        for same, found in couples.items()
        for each in found
        if not any(map(is_silent, each))
    ]
    return Examples.of(parts)  # type: ignore[arg-type]
