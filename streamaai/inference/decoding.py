"""How an HMM is decoded, and its parameters in the form that the kernels read."""

from copy import copy, deepcopy
from dataclasses import dataclass

from streamaai.inference.emissions import GaussianEmissions
from streamaai.inference.generation import Generator, Rule
from streamaai.inference.hmm import Gaussians, Hmm
from streamaai.inference.smoother import Chain


@dataclass(frozen=True)
class Decoding:
    """How a model is run unless told otherwise. The defaults are the paper recipe's."""

    lag: int = 3  # frames
    rule: str = Rule.MEAN
    likelihood_scale: float = 1.0
    stiffness: float = 1.0  # of the trajectory model
    trajectory_share: float = 0.0  # of the lag, unless it is a hybrid; the HMM takes the rest
    # In a hybrid the states are the encoder's, and an emission is its posterior over the state's
    # prior to this power. Otherwise the emissions are the states' Gaussians.
    hybrid: bool = False
    prior_power: float = 1.0
    smooths_phones: bool = True  # or a hybrid's trajectory comes with the encoder's own posteriors


class CompiledHmm:
    """All of a model's streams share one, unless they adapt its Gaussians."""

    def __init__(self, hmm: Hmm, likelihood_scale: float) -> None:
        self.hmm = hmm
        self.emissions = GaussianEmissions(hmm.acoustic, likelihood_scale)
        self.chain = Chain.of(hmm.initial, hmm.transitions)
        self._generators: dict[Rule, Generator] = {}
        self._adaptable = False

    def generator(self, rule: Rule) -> Generator:
        if rule not in self._generators:
            self._generators[rule] = Generator(self.hmm, rule, self._adaptable)
        return self._generators[rule]

    def adaptable_copy(self) -> CompiledHmm:
        private = copy(self)
        private.emissions, private._generators = deepcopy(self.emissions), {}
        private._adaptable = True
        return private

    def replace(self, states: slice, joint: Gaussians) -> None:
        self.emissions.replace(states, joint.marginal(slice(self.hmm.features)))
        for generator in self._generators.values():
            generator.replace(states, joint)
