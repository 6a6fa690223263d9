"""What the encoder is tuned on: a corpus's sentences and words, its voices changed, and noise."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from streamaai.frontend.settings import ANALYSIS_RATE, HOP, WINDOW
from streamaai.inference.encoder import Encoder
from streamaai.kernels import Doubles, Floats
from streamaai.training.augmentation import Augmentation, rows_at
from streamaai.training.neural.batches import Example
from streamaai.training.neural.lessons import Lesson
from streamaai.training.neural.movement import Movement

OWN_VOICE = Augmentation(
    formant_scale=(0.98, 1.02),
    tempo=(0.85, 1.18),
    room_chance=0.05,
    noise_chance=0.4,
    snr_db=(-3, 25),
    microphone_chance=0.1,
    mask_chance=0.2,
)
OTHER_VOICE = replace(OWN_VOICE, room_chance=0.15, microphone_chance=0.8)
_OTHER_FORMANTS = ((0.78, 0.94), (1.06, 1.28))
# Several speakers share what is learnt of noise, and need cleaner speech to be told apart.
_KNOWN_VOICE = replace(OWN_VOICE, noise_chance=0.25)
_CHANCE_OF_OTHER_VOICE = 0.5
_CHANCE_OF_OTHER_BESIDE_KNOWN = 0.15
_SPEAKER_WEIGHT = 2.0  # against 1 for the phones
_CHANCE_OF_WORD = 0.3
_CHANCE_OF_PAUSE, _CHANCE_OF_GATE = 0.7, 0.3  # before such a word
_WORD_FRAMES = (20, 80)
_LONGEST_PAUSE = 100  # frames
_CHANCE_OF_SHUFFLE = 0.85
_SHUFFLED_FRAMES = 25  # the mean length of a piece
_NOISE_SECONDS = 3
_BABBLE_VOICES = 10


class Examples:
    """Draws augmented examples. `known` is the number of speakers to be told apart, or 0."""

    def __init__(
        self,
        start: Encoder,
        movement: Movement,
        known: int,
        speech: Floats,
        rng: np.random.Generator,
    ) -> None:
        self._movement, self._rng = movement, rng
        self._own_voice = _KNOWN_VOICE if known else OWN_VOICE
        self._other_chance = _CHANCE_OF_OTHER_BESIDE_KNOWN if known else _CHANCE_OF_OTHER_VOICE
        self.weights = np.pad(movement.weights, (0, known), constant_values=_SPEAKER_WEIGHT)
        starts = rng.integers(len(speech), size=_BABBLE_VOICES)
        voices = [np.roll(speech, each)[: 30 * ANALYSIS_RATE] for each in starts]
        self._babble: list[Floats] = [np.sum(voices, axis=0)]
        self._pause = np.full(start.states + len(self.weights), np.nan, np.float32)
        self._pause[: start.states] = np.arange(start.states) == start.parts // 2  # mid-silence

    def speech(self, lessons: Sequence[Lesson]) -> Example:
        rng = self._rng
        lesson = lessons[int(rng.integers(len(lessons)))]
        changes = self._own_voice
        if lesson.typical.size and rng.random() < self._other_chance:
            changes = replace(OTHER_VOICE, formant_scale=_OTHER_FORMANTS[rng.integers(2)])
            lesson = lesson._replace(positions=lesson.typical, speaker=0 * lesson.speaker)
        changes = replace(changes, noises=self._babble)
        if rng.random() < _CHANCE_OF_WORD:
            return self._word(lesson, changes)
        log_mel, source = changes.apply(lesson.samples, rng)
        example = Example(log_mel, self._targets(lesson, source))
        return self._shuffled(example) if rng.random() < _CHANCE_OF_SHUFFLE else example

    def noise(self) -> Example:
        """A corpus has little background, and the network would forget that it is not speech."""
        hiss = self._rng.normal(0, 1e-3, _NOISE_SECONDS * ANALYSIS_RATE).astype(np.float32)
        drowned = replace(
            OWN_VOICE, noises=self._babble, noise_chance=1, snr_db=(-50, -10), microphone_chance=0.8
        )
        log_mel, _ = drowned.apply(hiss, self._rng)
        return Example(log_mel, np.tile(self._pause, (len(log_mel), 1)))

    def _targets(self, lesson: Lesson, source: Doubles) -> Floats:
        tracks = self._movement.targets(rows_at(lesson.positions, source))
        speaker = np.tile(lesson.speaker, (len(source), 1))
        return np.hstack([rows_at(lesson.states, source), tracks, speaker])

    def _word(self, lesson: Lesson, changes: Augmentation) -> Example:
        """A word's length of speech, after nothing, zeros or noise, as users send single words."""
        rng, frames = self._rng, len(lesson.positions)
        length = min(frames, int(rng.integers(*_WORD_FRAMES)))
        first = int(rng.integers(frames - length + 1))
        before = int(rng.integers(_LONGEST_PAUSE)) * (rng.random() < _CHANCE_OF_PAUSE)
        word = lesson.samples[first * HOP : (first + length - 1) * HOP + WINDOW]
        samples = np.pad(word, (before * HOP, 0))
        is_gated = rng.random() < _CHANCE_OF_GATE
        gate = np.pad(np.ones_like(word), (before * HOP, 0)) if is_gated else None
        changes = replace(changes, noise_chance=0.7, snr_db=(10, 60))
        log_mel, source = changes.apply(samples, rng, gate)
        targets = self._targets(lesson, source - before + first)
        targets[source < before - 1] = self._pause
        return Example(log_mel, targets)

    def _shuffled(self, example: Example) -> Example:
        """A small corpus has few sentences. Shuffled pieces stop them being learnt by heart."""
        (log_mel, targets), frames = example, len(example.log_mel)
        cuts = np.sort(self._rng.integers(frames, size=frames // _SHUFFLED_FRAMES))
        pieces = np.split(np.arange(frames), cuts)
        for piece in pieces:
            targets[piece[:2]] = targets[piece[-3:]] = np.nan
        order = np.concatenate([pieces[index] for index in self._rng.permutation(len(pieces))])
        return Example(log_mel[order], targets[order])
