"""Which stages a stream has, for a model and the user's options, and how its lag is spent."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from numbers import Real

from streamaai.compensation.adaptation import ModelAdaptation, NoiseAdaptation, SpeakerAdaptation
from streamaai.compensation.bands import bands_for
from streamaai.compensation.methods import TRANSFORMS, Compensation, parse_compensation
from streamaai.errors import StreamaaiError
from streamaai.frontend import pitch
from streamaai.frontend.deltas import DeltaStream
from streamaai.frontend.mono import MonoStream
from streamaai.frontend.settings import FRAME_MS, HALF_WINDOW_MS
from streamaai.frontend.spectrum import SpectrumStream
from streamaai.inference.decoding import CompiledHmm, Decoding
from streamaai.inference.encoder import EncoderStream
from streamaai.inference.generation import Rule
from streamaai.inference.smoother import Smoother
from streamaai.inference.trajectory import LONGEST_LAG, Trajectory
from streamaai.model import stages
from streamaai.model.block import Stage
from streamaai.model.parameters import Parameters
from streamaai.mouth.anatomy import Contacts
from streamaai.mouth.face import FaceStream
from streamaai.mouth.rest import Rest

EXTRAS = ("shapes", "visemes", "pitch", "spectrum")
_LEAST_SMOOTHING = 4  # frames; with fewer, the chain only holds on to a phone that has ended


@dataclass(frozen=True)
class Options:
    """The user's choices, checked, with the model's own where there are none."""

    compensation: Compensation
    rule: Rule
    include: frozenset[str]
    heads: int  # of the encoder
    smoother_lag: float  # frames
    trajectory_lag: int
    delay_ms: float  # without the resampler's

    @classmethod
    def of(
        cls,
        model: Parameters,
        lag_ms: float | None = None,
        compensation: str = "auto",
        generate: str | None = None,
        include: Sequence[str] = (),
    ) -> Options:
        """The lag goes first to the encoder's later heads, and the rest to the two smoothers."""
        methods = parse_compensation(compensation, has_encoder=model.encoder is not None)
        lag = model.decoding.lag if lag_ms is None else _lag_frames(lag_ms)
        rule, extras = _rule(generate or model.decoding.rule), _extras(include)
        look_aheads = model.encoder.look_aheads if model.encoder else (0,)
        heads = model.encoder.heads_within(lag - _LEAST_SMOOTHING) if model.encoder else 1
        delay_ms = HALF_WINDOW_MS + FRAME_MS * (model.front_end.delta_reach + look_aheads[0] + lag)
        if "pitch" in extras and delay_ms < pitch.DELAY_MS:
            raise StreamaaiError(f"pitch needs a delay of {pitch.DELAY_MS:g} ms; give a longer lag")
        lag -= look_aheads[heads - 1] - look_aheads[0]
        lags = _shared_out(lag, model.decoding, rule)
        return cls(methods, rule, extras, heads, *lags, delay_ms)


def front_stages(model: Parameters, options: Options, mono: MonoStream) -> Iterator[Stage]:
    """From samples to features."""
    front_end, compensation = model.front_end, options.compensation
    yield stages.downmix_and_resample(mono)
    if "pitch" in options.include:
        yield stages.track_pitch(pitch.PitchStream())
    yield stages.analyse_spectrum(SpectrumStream(front_end, centred=not compensation.is_off))
    if "spectrum" in options.include:
        yield stages.keep_spectrum
    if front_end.cepstra:
        yield stages.take_cepstrum(front_end)
    if compensation.transforms:
        transforms = [TRANSFORMS[name](model.clean_speech) for name in compensation.transforms]
        yield stages.compensate_features(bands_for(front_end), transforms)
    if front_end.delta_reach:
        yield stages.append_deltas(DeltaStream(front_end.statics, front_end.delta_reach))


def back_stages(model: Parameters, options: Options) -> Iterator[Stage]:
    """From features to finished frames."""
    if options.compensation.combination or options.compensation.mllr:
        yield _adaptive_inference(model, options)
    else:
        yield from _inference(model, options, model.compiled_hmm)
    if model.calibration:
        yield stages.calibrate(model.calibration)
    if not options.compensation.is_off:
        yield stages.hold_at_rest(Rest(len(model.channels)))
    if model.anatomy:
        yield stages.enforce_contacts(Contacts(model.anatomy, model.channels))
    if options.include & {"shapes", "visemes"}:
        yield stages.map_to_face(FaceStream(model.face))
    if "pitch" in options.include:
        yield stages.delay("pitch_and_loudness", until="position")
    if "spectrum" in options.include:
        yield stages.delay("spectrum", until="position")


def hmm_stages(
    compiled: CompiledHmm, decoding: Decoding, rule: Rule, lags: tuple[float, int]
) -> Iterator[Stage]:
    """From what the HMM observes to positions, with the smoother's and the trajectory's lags."""
    if decoding.hybrid and (rule is Rule.TRAJECTORY or not lags[0]):
        # The chain would force any sound into one English phone, which costs the tracks .02 r.
        yield stages.trust_encoder
        yield from _generation(compiled, decoding, rule, lags[1])
        if lags[0]:
            yield from _smoothing(compiled, decoding, lags[0])
            yield from (stages.delay(field, until="posteriors") for field in ("position", "std"))
    else:
        yield from _smoothing(compiled, decoding, lags[0])
        if compiled.generator(rule).uses_features and lags[0]:
            yield stages.delay("features", until="posteriors")
        yield from _generation(compiled, decoding, rule, lags[1])


def _smoothing(compiled: CompiledHmm, decoding: Decoding, lag: float) -> Iterator[Stage]:
    if decoding.hybrid:
        yield stages.hybrid_emissions(compiled.hmm, decoding)
    else:
        yield stages.gaussian_emissions(compiled.emissions)
    yield stages.smooth(Smoother(compiled.chain, lag))


def _generation(compiled: CompiledHmm, decoding: Decoding, rule: Rule, lag: int) -> Iterator[Stage]:
    yield stages.generate(compiled.generator(rule))
    if rule is Rule.TRAJECTORY:
        yield stages.follow_trajectory(Trajectory(compiled.hmm.channels, decoding.stiffness, lag))


def _inference(
    model: Parameters,
    options: Options,
    compiled: CompiledHmm,
    noise: NoiseAdaptation | None = None,
    speaker: SpeakerAdaptation | None = None,
) -> Iterator[Stage]:
    """From features to positions, phones and the chance of speech."""
    uses_vad = not (model.encoder or options.compensation.is_off)
    if uses_vad or speaker:
        yield stages.estimate_noise(bands_for(model.front_end))
    if noise:
        yield stages.remove_channel(noise)
    if model.encoder:
        yield stages.Encode(EncoderStream(model.encoder, options.heads))
    else:
        yield stages.fill_digital_silence(model.hmm)
    if speaker:
        yield stages.observe_speaker(speaker)
    lags = options.smoother_lag, options.trajectory_lag
    yield from hmm_stages(compiled, model.decoding, options.rule, lags)
    if any(lags):
        is_tandem = model.encoder and not model.decoding.hybrid
        yield stages.delay("logits" if is_tandem else "posteriors", until="position")
    if model.encoder:
        yield stages.read_phones(len(model.encoder.phones), smoothed=model.decoding.hybrid)
    else:
        yield stages.read_speech(model.hmm)
    if uses_vad:
        yield stages.delay("vad", until="position")
        yield stages.limit_speech_by_vad


def _adaptive_inference(model: Parameters, options: Options) -> Stage:
    """The same, on Gaussians of the stream's own."""
    compiled, noise = model.compiled_hmm.adaptable_copy(), None
    if method := options.compensation.combination:
        assert model.stored
        noise = NoiseAdaptation(
            method, model.clean_speech, model.stored, bands_for(model.front_end)
        )
    speaker = SpeakerAdaptation(compiled) if options.compensation.mllr else None
    inference = list(_inference(model, options, compiled, noise, speaker))
    return stages.between_updates(inference, ModelAdaptation(compiled, noise, speaker).update)


def _shared_out(lag: float, decoding: Decoding, rule: Rule) -> tuple[float, int]:
    """The smoother's lag and the trajectory's. In a hybrid the two wait side by side."""
    if rule is not Rule.TRAJECTORY:
        return lag, 0
    if decoding.hybrid:
        is_smoothed = decoding.smooths_phones and lag >= _LEAST_SMOOTHING
        return lag if is_smoothed else 0, int(min(lag, LONGEST_LAG))
    share = decoding.trajectory_share
    trajectory_lag = int(min(share * lag, LONGEST_LAG)) if share else 0
    return lag - trajectory_lag, trajectory_lag


def _lag_frames(lag_ms: float) -> float:
    if not (isinstance(lag_ms, Real) and lag_ms >= 0):
        raise StreamaaiError(f"the lag is {lag_ms!r}; it must be 0 ms or more, or inf")
    return math.inf if lag_ms == math.inf else math.floor(lag_ms / FRAME_MS + 1e-9)


def _rule(name: str) -> Rule:
    if name not in tuple(Rule):
        raise StreamaaiError(f"there is no generation rule {name!r}; choose {', '.join(Rule)}")
    return Rule(name)


def _extras(include: Sequence[str]) -> frozenset[str]:
    names = [include] if isinstance(include, str) else list(include or ())
    if unknown := [name for name in names if name not in EXTRAS]:
        raise StreamaaiError(f"there is no {unknown[0]!r} to include; choose {', '.join(EXTRAS)}")
    return frozenset(names)
