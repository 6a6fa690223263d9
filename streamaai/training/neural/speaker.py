"""An encoder for recorded speakers, fine-tuned from another model's."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

import numpy as np
import torch

from streamaai.frontend.features import extract_features
from streamaai.frontend.settings import ANALYSIS_RATE
from streamaai.inference.encoder import ENCODER_FRONT_END, Encoder
from streamaai.model.model import Model
from streamaai.progress import Progress
from streamaai.storage.shelf import picked, shelve
from streamaai.training.excerpts import SAMPLED_FRAMES, Excerpt, Observed, at_most, folds
from streamaai.training.material import Material
from streamaai.training.neural.batches import Example
from streamaai.training.neural.examples import Examples
from streamaai.training.neural.lessons import Lesson, lessons_of, trust_in, typical_excerpts
from streamaai.training.neural.movement import Movement
from streamaai.training.neural.network import Network, averaged
from streamaai.training.neural.optimisation import Schedule, optimise

FOLDS = 3
_SCHEDULE = Schedule(steps=0, rate=2e-3, batch_size=32, head_rate=3)
_DROPOUT = 0.1
_CHANCE_OF_NOISE_ALONE = 0.25
_CLOSING_RATE = 2.5e-3
_BABBLE_FRAMES = 30_000
# The final network sees each frame about a hundred times; of a large corpus, ten times.
_FRAMES_PER_STEP, _MOST_FRAMES_PER_STEP = 20, 200
_STEPS = (45, 4_500)


def fit_encoder(
    start: Model, material: Material, any_voice: bool, seed: int, progress: Progress
) -> tuple[Encoder, Sequence[Observed]]:
    """The encoder, and features for the HMM from networks that had not seen the excerpt.

    Features of its own training data would show the HMM a network that is never wrong.
    Unless it is for any voice, a network of several speakers also learns to tell who is speaking,
    which helps it to give each their own movements.
    """
    assert start.encoder
    first, excerpts, rng = start.encoder, material.excerpts, np.random.default_rng(seed)
    lessons = lessons_of(material, start, any_voice, progress)
    known = len(lessons[0].speaker)
    movement = Movement([each.positions for each in at_most(excerpts, SAMPLED_FRAMES, seed)])
    speech = np.concatenate([each.samples for each in at_most(excerpts, _BABBLE_FRAMES, seed)])
    examples = Examples(first, movement, known, speech, rng)
    frames = sum(len(each.positions) for each in excerpts)
    steps = max(np.clip(frames // _FRAMES_PER_STEP, *_STEPS), frames // _MOST_FRAMES_PER_STEP)
    schedule = replace(_SCHEDULE, steps=int(steps))

    def tune(
        network: Network, chosen: Sequence[Lesson], schedule: Schedule, stage: str, noise: float = 0
    ) -> None:
        def draw() -> Example:
            return examples.noise() if rng.random() < noise else examples.speech(chosen)

        for done, _ in enumerate(optimise(network, draw, examples.weights, schedule, rng), 1):
            progress(stage, done, schedule.steps)

    def finished(network: Network) -> Encoder:
        if any_voice:
            # On new voices a network between the two does better than either.
            for name, weights in network.state_dict().items():
                weights.lerp_(untuned[name], 1 - trust_in(material))
        return network.to_encoder(first.phones, first.parts)

    with torch.random.fork_rng():
        torch.manual_seed(seed)
        fold_of = folds(len(excerpts), FOLDS, seed)
        networks = [_starting_network(start, material.channels, known) for _ in range(FOLDS)]
        untuned = deepcopy(networks[0].state_dict())
        brief = replace(schedule, steps=schedule.steps // FOLDS)
        for fold, network in enumerate(networks):
            tune(network, picked(lessons, fold_of != fold), brief, f"Network {fold + 1}")
        trials = list(map(finished, networks))
        tune(final := averaged(networks), lessons, schedule, "Final network")
        # Noise alone would cost the recurrent layers accuracy, so only the head learns it.
        final.requires_grad_(False).head.requires_grad_(True)
        closing = replace(brief, rate=_CLOSING_RATE)
        tune(final, lessons, closing, "Background", _CHANCE_OF_NOISE_ALONE)
    if any_voice:  # or the HMM's regression would bring the speakers' habits back
        excerpts = typical_excerpts(material, start, seed)
    unseen = (_observe(each, trials[fold]) for each, fold in zip(excerpts, fold_of, strict=True))
    return finished(final), shelve(unseen, Observed)


def _starting_network(start: Model, channels: tuple[str, ...], extras: int) -> Network:
    """Its outputs for a channel that the starting model has begin as that model's.

    It keeps only the first head: on a few minutes of speech, later ones make the tracks worse.
    """
    assert start.encoder
    weights, biases = start.encoder.head_weights[:1], start.encoder.head_bias[:1]
    look_aheads, states = start.encoder.look_aheads[:1], start.encoder.states
    encoder = replace(
        start.encoder, look_aheads=look_aheads, head_weights=weights, head_bias=biases
    )
    network = Network.from_encoder(encoder, 2 * len(channels), _DROPOUT, extras)
    for name in filter(start.channels.__contains__, channels):
        # Every encoder's features are the positions, and then their deltas.
        ours = slice(states + channels.index(name), network.outputs, len(channels))
        theirs = slice(states + start.channels.index(name), None, len(start.channels))
        network.head.weight.data[ours] = torch.tensor(weights[0, :, theirs]).T
        network.head.bias.data[ours] = torch.tensor(biases[0, theirs])
    return network


def _observe(excerpt: Excerpt, encoder: Encoder) -> Observed:
    states, features = encoder.encode(
        extract_features(ENCODER_FRONT_END, excerpt.samples, ANALYSIS_RATE)
    )
    return Observed(features, excerpt.positions, 1 - encoder.phone_posteriors(states)[:, 0])
