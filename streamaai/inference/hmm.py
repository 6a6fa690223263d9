"""The joint acoustic and articulatory hidden Markov model, M(A, B).

"Koenig" here and elsewhere is Koenig, Lachambre and André-Obrecht, "Apprentissage non-supervisé de
Modèles de Markov Cachés : application à l'inversion acoustico-articulatoire".
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from streamaai.kernels import Doubles

MAX_STATES = 2048
# No transition is impossible, so that no observation can leave the smoother without a path.
LEAST_TRANSITION = 1e-7


class Gaussians(NamedTuple):
    means: Doubles  # (states, size)
    covariances: Doubles  # (states, size, size)

    def marginal(self, part: slice) -> Gaussians:
        """Koenig, section 3.1.2: a sub-model's μ and Σ are blocks of the joint ones."""
        return Gaussians(self.means[:, part], self.covariances[:, part, part])


@dataclass(frozen=True, eq=False)
class Hmm:
    """One Gaussian a state over [acoustic features, positions, their deltas].

    The sub-models M_ac and M_art are its marginals, and share its transitions.
    """

    initial: Doubles  # (states,): each state's share of the training frames
    transitions: Doubles  # A: (from, to)
    means: Doubles  # μ: (states, size)
    covariances: Doubles  # Σ: (states, size, size)
    speech: Doubles  # (states,): the share of each state's frames that were speech
    acoustic_range: Doubles  # (2, features): the least and greatest values seen in training

    @property
    def states(self) -> int:
        return len(self.initial)

    @property
    def features(self) -> int:
        return self.acoustic_range.shape[1]

    @property
    def channels(self) -> int:
        return (self.means.shape[1] - self.features) // 2

    @property
    def joint(self) -> Gaussians:
        return Gaussians(self.means, self.covariances)

    @property
    def acoustic(self) -> Gaussians:
        return self.joint.marginal(slice(self.features))

    @property
    def articulatory(self) -> Gaussians:
        return self.joint.marginal(slice(self.features, None))

    def position_moments(self) -> tuple[Doubles, Doubles]:
        """The mean and standard deviation of each channel in the training tracks."""
        means, covariances = self.articulatory.marginal(slice(self.channels))
        centre = self.initial @ means
        variances = np.einsum("sii->si", covariances) + (means - centre) ** 2
        return centre, np.sqrt(self.initial @ variances)
