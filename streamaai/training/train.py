"""From a corpus to a model."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from streamaai.corpus.recordings import Recording
from streamaai.corpus.speakers import Corpora, find_speakers
from streamaai.errors import StreamaaiError
from streamaai.evaluation.split import Split
from streamaai.inference.calibration import Calibration
from streamaai.inference.hmm import Hmm
from streamaai.kernels import Doubles
from streamaai.model.file import check_model_path
from streamaai.model.model import Model, as_model
from streamaai.mouth.geometry import ANATOMY
from streamaai.progress import Progress, silent
from streamaai.storage.paths import AnyPath
from streamaai.storage.shelf import picked, shelve
from streamaai.training.anatomy import fit_anatomy
from streamaai.training.calibration import calibrate, for_new_voices
from streamaai.training.clean_speech import fit_clean_speech, store_frames
from streamaai.training.excerpts import SAMPLED_FRAMES, Observed, at_most, folds, observe
from streamaai.training.hmm_fitting import fit_hmm
from streamaai.training.material import prepare
from streamaai.training.recipes import Recipe, choose_recipe

_CALIBRATION_SHARE = 4  # one excerpt in this many is held out of the trial fit

_log = logging.getLogger(__name__)


def train(
    corpus: Corpora,
    output: AnyPath | None = None,
    *,
    speakers: str | None = None,
    recipe: str = "best",
    states: int | None = None,
    clustering: str | None = None,
    start: Model | AnyPath | None = None,
    any_voice: bool = False,
    seed: int = 0,
    hold_out: bool = False,
    progress: Progress = silent,
) -> Model:
    """Trains a model on one corpus or several, and saves it if output is given.

    One speaker's model is in that speaker's coordinates. A model of several, or of one with
    any_voice, is in the standard mouth. `best` tunes the encoder of start, or of the default model:
    for the speakers themselves, or with any_voice for voices that it has not heard.
    With hold_out, every third recording is kept for `evaluate(..., held_out=True)`.

    >>> model = streamaai.train("corpus/train", "speaker.model", recipe="paper")
    """
    chosen = choose_recipe(recipe, states, clustering)
    first = starting_model(chosen, start, seed)
    if output is not None:
        check_model_path(Path(output))
    files = find_speakers(corpus, speakers, progress)
    split = Split(files) if hold_out else None
    recordings = (split.training if split else files).read(progress)
    palate = next(iter(files.palates.values()), None)
    model = train_on(recordings, chosen, seed, progress, palate, start=first, any_voice=any_voice)
    if split:
        model = replace(model, about={**model.about, "held_out": split.mark})
    if model.hmm.states < chosen.hmm.states:
        _log.warning("the data fill only %d of %d states", model.hmm.states, chosen.hmm.states)
    if output is not None:
        model.save(output)
    return model


def starting_model(recipe: Recipe, start: Model | AnyPath | None, seed: int) -> Model | None:
    """The model that the recipe tunes, if it does. Refuses what would fail after the reading."""
    if not 0 <= seed < 2**32:
        raise StreamaaiError(f"the seed is {seed}; give one from 0 to {2**32 - 1}")
    if not recipe.has_encoder:
        if start is not None:
            raise StreamaaiError(f"the recipe {recipe.name!r} starts afresh; leave out --start")
        return None
    if find_spec("torch") is None:
        raise StreamaaiError(
            "the recipe 'best' needs PyTorch: install the extra with `pip install \".[train]\"` "
            "in the checkout (or `pip install torch`), or use --recipe gaussian or --recipe paper"
        )
    if not (model := as_model(start)).encoder:
        raise StreamaaiError(
            f"{start}: it has no encoder to start from; give a model trained with --recipe best"
        )
    return model


def train_on(
    recordings: Iterable[Recording],
    recipe: Recipe,
    seed: int = 0,
    progress: Progress = silent,
    palate: Doubles | None = None,
    *,
    start: Model | None = None,
    any_voice: bool = False,
) -> Model:
    """Goes through the recordings once, and holds few of them in memory at a time.

    The palate serves a model in one speaker's coordinates.
    """
    channels, excerpts, _, count, normalisation = material = prepare(recordings, any_voice)
    encoder = None
    observed: Sequence[Observed]
    if recipe.has_encoder:
        from streamaai.training.neural.speaker import fit_encoder

        encoder, observed = fit_encoder(as_model(start), material, any_voice, seed, progress)
    else:
        observed = shelve((observe(excerpt, recipe.front_end) for excerpt in excerpts), Observed)

    hmm, calibration = fit_calibrated(observed, recipe, seed, progress)
    seconds = sum(len(excerpt.positions) for excerpt in excerpts) // 100
    heard = [observe(each, recipe.front_end) for each in at_most(excerpts, SAMPLED_FRAMES, seed)]
    features = [each.features for each in heard]
    model = Model(
        channels,
        recipe.front_end,
        hmm,
        recipe.decoding,
        fit_clean_speech(recipe.front_end, features, [each.speech for each in heard], seed),
        calibration,
        encoder,
        stored=None if encoder else store_frames(hmm, features, seed),
        about={"recipe": recipe.name, "seed": seed, "recordings": count, "seconds": seconds},
    )
    if normalisation:
        return replace(
            model,
            calibration=for_new_voices(calibration, hmm),
            anatomy=ANATOMY,
            about={**model.about, "speakers": ", ".join(normalisation.coordinates.names)},
            speakers=normalisation.coordinates,
        )
    return model if palate is None else replace(model, anatomy=fit_anatomy(palate, channels, heard))


def fit_calibrated(
    observed: Sequence[Observed], recipe: Recipe, seed: int, progress: Progress = silent
) -> tuple[Hmm, Calibration]:
    """A trial HMM, fitted to some excerpts, shows on the rest how far to trust the spread."""
    unseen = folds(len(observed), _CALIBRATION_SHARE, seed) == 0
    trial = fit_hmm(picked(observed, ~unseen), recipe.hmm, seed, progress)
    sample = at_most(picked(observed, unseen), SAMPLED_FRAMES, seed)
    calibration = calibrate(trial, recipe.decoding, sample)
    return fit_hmm(observed, recipe.hmm, seed, progress), calibration
