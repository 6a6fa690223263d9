"""Fits each part of the scorer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch

from streamaai.kernels import Floats
from streamaai.model.model import load
from streamaai.pronunciation.assessor import Assessor
from streamaai.pronunciation.scorer import Ensemble, Scorer
from tools.default_model.utterances import Split
from tools.scoring import corpora
from tools.scoring.examples import (
    Examples,
    Material,
    insertion_examples,
    mismatch_examples,
    phone_examples,
)
from tools.scoring.imitation import imitation_examples
from tools.scoring.recordings import as_it_is, disguised, heard, model_checksum
from tools.scoring.trials import Trial, as_read

_LEAST_RATIO = 0.02  # so that no frame rules a phone out
_WORDS_OF_A_READING, _SHORTEST_WORD = 5, 18  # the second is in frames
_BATCH, _RATE = 256, 3e-3


class Recipe(NamedTuple):
    networks: int
    widths: tuple[int, int]
    steps: int
    dropout: float
    decay: float


MARKS = Recipe(3, (64, 32), 2000, 0.2, 0.3)
FAULTS = Recipe(3, (96, 32), 5000, 0.2, 0.3)
INSERTIONS = Recipe(2, (48, 16), 1500, 0.2, 0.3)
DECISIONS = Recipe(2, (24, 8), 1500, 0.0, 0.05)


def material_of(splits: Sequence[Split]) -> Material:
    """It is heard once for all the fitting speakers, whichever of them are then used."""
    whole = corpora.sentences(corpora.FITTING)
    cut = corpora.single_words(corpora.FITTING, _WORDS_OF_A_READING, _SHORTEST_WORD)
    trials = (
        as_read(heard(whole, as_it_is) + heard(whole, disguised)),
        as_read(heard(cut, disguised)),
    )
    return Material(*([t for t in each if t.utterance.split in splits] for each in trials))


def fit_scorer(material: Material) -> Scorer:
    confusions = fit_confusions(material.sentences[len(material.sentences) // 2 :])
    marks, faults = map(
        fit_ensemble, phone_examples(material, confusions), (MARKS, FAULTS), strict=True
    )
    insertions = fit_ensemble(insertion_examples(material, confusions), INSERTIONS)
    # The last two are fitted to what the others make of the speech.
    scorer = Scorer(
        np.array([model_checksum()]), confusions, marks, faults, insertions, marks, marks
    )
    mismatch = fit_ensemble(mismatch_examples(material, scorer), DECISIONS)
    imitation = fit_ensemble(imitation_examples(material, Assessor(load(), scorer)), DECISIONS)
    return replace(scorer, mismatch=mismatch, imitation=imitation)


def fit_confusions(trials: list[Trial]) -> Floats:
    """How much likelier the network is to hear each phone when each sound is meant.

    Aligning with these, rather than the bare posteriors, keeps a near miss in its own place.
    """
    count = len(trials[0].frames.phones)
    confusions = np.eye(count) * 20 + 0.5
    for half in (trials[::2], trials[1::2]):
        sums = np.zeros((count + 1, count))
        for trial in half:
            spans = trial.align(confusions.astype(np.float32))
            np.add.at(
                sums, spans.sound, np.add.reduceat(trial.frames.phone_posteriors, spans.start)
            )
        sums = sums[:count]  # without the added speech
        prior = sums.sum(axis=0) / sums.sum()
        confusions = (sums / sums.sum(axis=1, keepdims=True) / prior).T + _LEAST_RATIO
    return np.ascontiguousarray(confusions, np.float32)


def fit_ensemble(examples: Examples, recipe: Recipe) -> Ensemble:
    centre = examples.features.mean(axis=0, dtype=np.float64).astype(np.float32)
    features = torch.tensor(examples.features - centre, dtype=torch.float32)
    networks = [_fit_network(features, examples, recipe, seed) for seed in range(recipe.networks)]
    fitted = Ensemble(*(np.stack(each) for each in zip(*networks, strict=True)))
    return fitted._replace(entry_bias=fitted.entry_bias - centre[None] @ fitted.entry_weights)


def _fit_network(
    features: torch.Tensor, examples: Examples, recipe: Recipe, seed: int
) -> list[Floats]:
    """Weights and biases, layer by layer."""
    torch.manual_seed(seed)
    targets = torch.tensor(examples.targets, dtype=torch.float32)
    sizes = (features.shape[1], *recipe.widths, 1)
    entry, hidden, head = layers = [torch.nn.Linear(a, b) for a, b in pairwise(sizes)]
    network = torch.nn.Sequential(
        entry, torch.nn.ReLU(), torch.nn.Dropout(recipe.dropout), hidden, torch.nn.ReLU(), head
    )
    optimiser = torch.optim.AdamW(
        network.parameters(), _RATE, weight_decay=recipe.decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=recipe.steps)
    weights = torch.tensor(examples.weights, dtype=torch.float64)
    for batch in torch.multinomial(weights, recipe.steps * _BATCH, replacement=True).view(
        -1, _BATCH
    ):
        logits = network(features[batch])[:, 0]
        optimiser.zero_grad()
        torch.autograd.backward(torch.nn.BCEWithLogitsLoss()(logits, targets[batch]))
        optimiser.step()
        schedule.step()
    return [
        each.detach().numpy() for layer in layers for each in (layer.weight.T, layer.bias[None])
    ]
