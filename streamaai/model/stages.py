"""A stream's stages, in the order that a block meets them. Each function makes one, with its state.

They hold no arithmetic: each says which fields of the block a component reads and sets.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from streamaai.compensation.adaptation import PERIOD, NoiseAdaptation, SpeakerAdaptation
from streamaai.compensation.bands import Bands
from streamaai.compensation.methods import Transform
from streamaai.compensation.noise import NoiseEstimator
from streamaai.frontend.cepstrum import cosine_transform, mfcc
from streamaai.frontend.deltas import DeltaStream
from streamaai.frontend.mono import MonoStream
from streamaai.frontend.pitch import QUIETEST_DB, PitchStream
from streamaai.frontend.settings import FrontEnd
from streamaai.frontend.spectrum import SpectrumStream
from streamaai.inference.calibration import Calibration, widen
from streamaai.inference.decoding import Decoding
from streamaai.inference.delay_line import DelayLine
from streamaai.inference.digital_silence import quietest_mean, replace_digital_silence
from streamaai.inference.emissions import GaussianEmissions, scaled_likelihoods
from streamaai.inference.encoder import EncoderStream, softmax_rows, sum_parts
from streamaai.inference.generation import Generator, speech_probability
from streamaai.inference.hmm import Hmm
from streamaai.inference.smoother import Smoother
from streamaai.inference.trajectory import Trajectory
from streamaai.model.block import Block, Stage
from streamaai.mouth.anatomy import Contacts
from streamaai.mouth.face import FaceStream
from streamaai.mouth.rest import Rest

_DECIBELS = 10 / math.log(10)  # in a unit of natural log power


def downmix_and_resample(stream: MonoStream) -> Stage:
    def stage(block: Block) -> None:
        block.mono = stream.push(block.samples, block.last)

    return stage


def track_pitch(stream: PitchStream) -> Stage:
    def stage(block: Block) -> None:
        block.pitch_and_loudness = stream.push(block.mono, block.last)

    return stage


def analyse_spectrum(stream: SpectrumStream) -> Stage:
    def stage(block: Block) -> None:
        block.features = block.log_mel = stream.push(block.mono)

    return stage


def keep_spectrum(block: Block) -> None:
    block.spectrum = np.maximum(_DECIBELS * block.log_mel[:, 1:], QUIETEST_DB)


def take_cepstrum(front_end: FrontEnd) -> Stage:
    cosines = cosine_transform(front_end)

    def stage(block: Block) -> None:
        block.features = mfcc(block.log_mel, cosines)

    return stage


def compensate_features(bands: Bands, transforms: Sequence[Transform]) -> Stage:
    estimators = [NoiseEstimator(bands.count) for _ in transforms]

    def stage(block: Block) -> None:
        old = new = bands.from_features(block.features)
        for estimator, transform in zip(estimators, transforms, strict=True):
            new = transform(new, estimator.push(new, block.adapting), block.adapting)
        block.features = bands.with_bands(block.features, old, new)

    return stage


def append_deltas(stream: DeltaStream) -> Stage:
    def stage(block: Block) -> None:
        block.features = stream.push(block.features, block.last)

    return stage


def estimate_noise(bands: Bands) -> Stage:
    estimator = NoiseEstimator(bands.count)

    def stage(block: Block) -> None:
        block.bands = bands.from_features(block.features)
        block.noise = estimator.push(block.bands, block.adapting)
        block.vad = block.noise.vad

    return stage


def remove_channel(adaptation: NoiseAdaptation) -> Stage:
    def stage(block: Block) -> None:
        block.features = adaptation.push(block.features, block.bands, block.noise)

    return stage


def fill_digital_silence(hmm: Hmm) -> Stage:
    substitute = quietest_mean(hmm)
    return lambda block: replace_digital_silence(block.features, substitute)


class Encode:
    """The one stage that gains from taking many streams' blocks at once."""

    def __init__(self, stream: EncoderStream) -> None:
        self.stream = stream

    def __call__(self, block: Block) -> None:
        block.logits, block.features = self.stream.push(block.features, block.last)

    @staticmethod
    def together(stages: Sequence[Encode], blocks: Sequence[Block]) -> None:
        outputs = EncoderStream.push_many(
            [stage.stream for stage in stages],
            [block.features for block in blocks],
            [block.last for block in blocks],
        )
        for block, (logits, features) in zip(blocks, outputs, strict=True):
            block.logits, block.features = logits, features


def observe_speaker(adaptation: SpeakerAdaptation) -> Stage:
    def stage(block: Block) -> None:
        if not block.last:
            adaptable = block.noise.adaptable
            adaptation.push(block.features, adaptable[len(adaptable) - len(block.features) :])

    return stage


def gaussian_emissions(emissions: GaussianEmissions) -> Stage:
    def stage(block: Block) -> None:
        block.log_likelihoods = emissions(block.features)

    return stage


def hybrid_emissions(hmm: Hmm, decoding: Decoding) -> Stage:
    log_priors = (decoding.prior_power * np.log(hmm.initial)).astype(np.float32)
    scale = float(decoding.likelihood_scale)

    def stage(block: Block) -> None:
        block.log_likelihoods = scaled_likelihoods(block.logits, log_priors, scale)

    return stage


def trust_encoder(block: Block) -> None:
    """Its posteriors, unsmoothed. They already hold the past, which the chain would count twice."""
    block.posteriors = softmax_rows(block.logits)


def smooth(smoother: Smoother) -> Stage:
    def stage(block: Block) -> None:
        block.posteriors = smoother.push(block.log_likelihoods, block.last)

    return stage


def delay(field: str, until: str) -> Stage:
    """Holds a field's rows back, so that they describe the same frames as another field's."""
    line = DelayLine()

    def stage(block: Block) -> None:
        setattr(block, field, line.push(getattr(block, field), len(getattr(block, until))))

    return stage


def read_phones(phones: int, smoothed: bool) -> Stage:
    """From the HMM's posteriors, or from the encoder's own."""

    def stage(block: Block) -> None:
        states = block.posteriors if smoothed else softmax_rows(block.logits)
        block.phones = np.empty((len(states), phones), np.float32)
        block.speech = np.empty(len(states))
        sum_parts(states, block.phones, block.speech)

    return stage


def read_speech(hmm: Hmm) -> Stage:
    """For a model without phones."""
    state_speech = hmm.speech.astype(np.float32)

    def stage(block: Block) -> None:
        block.phones = np.empty((len(block.posteriors), 0), np.float32)
        block.speech = np.empty(len(block.posteriors))
        speech_probability(block.posteriors, state_speech, block.speech)

    return stage


def limit_speech_by_vad(block: Block) -> None:
    np.minimum(block.speech, block.vad, out=block.speech)


def generate(generator: Generator) -> Stage:
    def stage(block: Block) -> None:
        block.position, block.std = generator(block.posteriors, block.features)

    return stage


def follow_trajectory(trajectory: Trajectory) -> Stage:
    def stage(block: Block) -> None:
        block.position, block.std = trajectory.push(block.position, block.std, block.last)

    return stage


def between_updates(stages: Sequence[Stage], update: Callable[[], None]) -> Stage:
    """Runs the stages on PERIOD frames at a time, and updates the Gaussians in between."""
    received = 0

    def stage(block: Block) -> None:
        nonlocal received
        ends = range(PERIOD - received % PERIOD, len(block.features) + 1, PERIOD)
        received += len(block.features)
        pieces = np.split(block.features, ends)
        parts: list[Block] = []
        for number, features in enumerate(pieces, 1):
            is_whole = number < len(pieces)
            if is_whole or len(features) or block.last or not parts:
                parts.append(part := Block((), block.last and not is_whole, block.adapting))
                part.features = features
                for inner in stages:
                    inner(part)
            if is_whole:
                update()
        for field in ("position", "std", "speech", "phones"):
            setattr(block, field, np.concatenate([getattr(part, field) for part in parts]))

    return stage


def calibrate(calibration: Calibration) -> Stage:
    return lambda block: widen(block.std, calibration.scale, calibration.floor)


def hold_at_rest(rest: Rest) -> Stage:
    return lambda block: rest.hold(block.position, block.speech)


def enforce_contacts(contacts: Contacts) -> Stage:
    return lambda block: contacts.enforce(block.position)


def map_to_face(stream: FaceStream) -> Stage:
    def stage(block: Block) -> None:
        block.shapes, block.visemes = stream.push(block.position, block.speech, block.phones)

    return stage
