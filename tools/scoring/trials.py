"""Recordings paired with prompts, right and wrong, and the mark that each phone deserves."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from streamaai.errors import StreamaaiError
from streamaai.kernels import Floats
from streamaai.model.frames import Frames
from streamaai.phonetics.phones import VOWELS, Phones, is_vowel, unstressed
from streamaai.pronunciation.alignment import Spans, align
from streamaai.pronunciation.graph import BETWEEN
from streamaai.pronunciation.prompt import Prompt, Word, read_prompt
from tools.default_model.utterances import Utterance
from tools.scoring.corpora import accent_of
from tools.scoring.directions import RIGHT_MOVES
from tools.scoring.recordings import Recording, Rng

SWAPS = list(RIGHT_MOVES)  # near neighbours, as (said, asked for)

Place = tuple[int, int]  # a word's number, and a phone's number in it


class Trial(NamedTuple):
    utterance: Utterance
    frames: Frames
    prompt: Prompt
    marks: dict[Place, float]  # from 0 to 1; full where there is none
    swapped: Mapping[Place, str] = {}  # what was really said where the prompt was changed
    added: frozenset[Place] = frozenset()  # where something was said that the prompt lacks

    @property
    def words(self) -> list[Word]:
        return self.prompt.words

    @property
    def is_well_said(self) -> bool:
        return all(mark == 1 for mark in self.marks.values())

    def with_words(self, words: list[Word]) -> Trial:
        text = " ".join(word.text for word in words)
        return self._replace(prompt=Prompt(text, words, self.prompt.accent))

    def with_reading(self, word: int, phones: Phones) -> Trial:
        words = list(self.words)
        words[word] = words[word]._replace(readings=(phones,))
        return self.with_words(words)

    def align(self, confusions: Floats) -> Spans:
        return align(self.prompt, self.frames, confusions)


def as_read(recordings: Iterable[Recording], guesses: bool = False) -> list[Trial]:
    """Learners with the phones that the experts marked, and others with the dictionary's."""
    trials = []
    for (utterance, which, _), frames in recordings:
        phones, marks = (utterance.phones or [])[which], iter(utterance.marks or [])
        of_words = [[next(marks) / 2 for _ in word] for word in utterance.phones or []][which]
        with suppress(StreamaaiError):
            given = "|".join(map(" ".join, phones)) or None
            prompt = read_prompt(" ".join(utterance.words[which]), given, accent_of(utterance))
            places = {
                (n, at): mark for n, own in enumerate(of_words) for at, mark in enumerate(own)
            }
            if guesses or not any(word.guessed for word in prompt.words):
                trials.append(Trial(utterance, frames, prompt, places))
    return trials


def settled(trial: Trial, confusions: Floats) -> Trial:
    """With only the pronunciations that were said, so that a swap leaves no way round it."""
    if all(len(word.readings) == 1 for word in trial.words):
        return trial
    spans = trial.align(confusions)
    inside = spans.place != BETWEEN
    said = dict(zip(spans.word[inside].tolist(), spans.reading[inside].tolist(), strict=True))
    return trial.with_words(
        [
            word._replace(readings=(word.readings[said.get(number, 0)],))
            for number, word in enumerate(trial.words)
        ]
    )


def with_swap(trial: Trial, rng: Rng, swaps: Sequence[tuple[str, str]]) -> Trial:
    """One more well-said phone changed in the prompt, by any of the swaps that can apply."""
    places: dict[str, list[Place]] = {}
    for word, own in enumerate(trial.words):
        for place, phone in enumerate(unstressed(own.readings[0])):
            if trial.marks.get((word, place), 1) == 1:
                places.setdefault(phone, []).append((word, place))
    if not (possible := [swap for swap in swaps if swap[0] in places]):
        return trial
    said, asked = possible[rng.integers(len(possible))]
    word, place = where = places[said][rng.integers(len(places[said]))]
    old = trial.words[word].readings[0]
    phones = (*old[:place], asked + old[place][2:], *old[place + 1 :])
    return trial.with_reading(word, phones)._replace(
        marks=trial.marks | {where: 0}, swapped={**trial.swapped, where: said}
    )


def with_unsaid_phone(trial: Trial, rng: Rng) -> Trial:
    """The prompt asks for a consonant more than was said, most often as an ending."""
    word = int(rng.integers(len(trial.words)))
    old, phone = trial.words[word].readings[0], str(rng.choice(list("SSZZTTDDLRNKP")))
    place = len(old) if rng.random() < 0.6 else int(rng.integers(len(old)))
    if phone in old[max(place - 1, 0) : place + 1] or trial.marks:
        return trial
    changed = trial.with_reading(word, (*old[:place], phone, *old[place:]))
    return changed._replace(marks={(word, place): 0}, swapped={(word, place): ""})


def with_added_sound(trial: Trial, rng: Rng) -> Trial:
    """The prompt lacks a sound that was said: an ending if there is one, or else any."""
    endings = [(n, size) for n, word in enumerate(trial.words) if (size := ending_of(word))]
    if endings and rng.random() < 0.8:
        word, size = endings[rng.integers(len(endings))]
        place = len(trial.words[word].readings[0]) - size
    else:
        word, size = int(rng.integers(len(trial.words))), 1
        place = int(rng.integers(len(trial.words[word].readings[0])))
    old = trial.words[word].readings[0]
    phones = (*old[:place], *old[place + size :])
    is_marked_down = any(mark < 1 for (n, _), mark in trial.marks.items() if n == word)
    if len(phones) < 2 or not any(map(is_vowel, phones)) or is_marked_down:
        return trial
    return trial.with_reading(word, phones)._replace(added=frozenset({(word, place)}))


def ending_of(word: Word) -> int:
    """How many of its phones are an -s, -ed or -ing."""
    phones, text = unstressed(word.readings[0]), word.text.lower()
    if len(phones) < 3 or not text.endswith(("s", "ed", "ing")):
        return 0
    return 2 if phones[-2] in ("IH", "AH") and word.readings[0][-2][2:] != "1" else 1


def like_swaps(phones: Sequence[str]) -> list[tuple[str, str]]:
    """Any vowel for another, and any consonant for another."""
    return [(a, b) for a in phones for b in phones if a != b and (a in VOWELS) == (b in VOWELS)]


def with_another_text(trial: Trial, trials: Sequence[Trial], rng: Rng) -> Trial:
    """The text of another recording of the same kind."""
    while True:
        other = trials[int(rng.integers(len(trials)))]
        if bool(other.marks) == bool(trial.marks) and _phones(other) != _phones(trial):
            return trial.with_words(other.words)


def _phones(trial: Trial) -> Phones:
    return unstressed(tuple(phone for word in trial.words for phone in word.readings[0]))
