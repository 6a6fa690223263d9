"""The Gaussians of noisy speech, from those of clean speech and of the noise.

Every function takes acoustic Gaussians over statics and deltas. In the bands, noisy speech is
log(X + N), and its deltas are those of each, weighted by its share of the power.
"""

from typing import Any, NamedTuple

import numpy as np

from streamaai.compensation.bands import Bands
from streamaai.inference.hmm import Gaussians
from streamaai.kernels import Doubles, Floats

_NODES, _NODE_WEIGHTS = np.polynomial.hermite_e.hermegauss(9)
_NODE_WEIGHTS = _NODE_WEIGHTS / _NODE_WEIGHTS.sum()


class NoiseModel(NamedTuple):
    mean: Floats  # (bands,)
    frames: Doubles  # (frames, 2, bands): recent frames about that mean, and their deltas

    def covariances(self) -> Doubles:
        """(2, bands, bands)."""
        frames = self.frames.swapaxes(0, 1)
        return frames.swapaxes(1, 2) @ frames / len(self.frames)


class Combined(NamedTuple):
    gaussians: Gaussians
    slopes: Doubles  # (states, features, features): how noisy features follow clean ones


class _Speech:
    """Clean Gaussians seen in the bands."""

    def __init__(self, clean: Gaussians, bands: Bands) -> None:
        self.clean, self.bands = clean, bands
        self.mean = bands.from_features(clean.means)
        self.slopes = bands.slopes_of_bands(self.mean)
        statics = clean.covariances[:, : bands.statics, : bands.statics]
        self.covariance = self.slopes @ statics @ self.slopes.swapaxes(1, 2)
        self.variance = np.einsum("sii->si", self.covariance)

    def combined(
        self, noise: NoiseModel, mean: Doubles, share: Doubles, variance: Doubles
    ) -> Combined:
        """From each band's noisy mean and variance, and the speech's mean share of its power."""
        size, noises = self.bands.statics, noise.covariances()
        back = self.bands.slopes_of_statics(mean)
        of_speech, of_noise = (back * share[:, None]) @ self.slopes, back * (1 - share[:, None])
        slopes = _twice(of_speech)
        covariances = slopes @ self.clean.covariances @ slopes.swapaxes(1, 2)
        explained = share**2 * self.variance + (1 - share) ** 2 * noises[0].diagonal()
        unexplained = back * np.maximum(variance - explained, 0)[:, None]
        covariances[:, :size, :size] += unexplained @ back.swapaxes(1, 2)
        covariances[:, :size, :size] += of_noise @ noises[0] @ of_noise.swapaxes(1, 2)
        covariances[:, size:, size:] += of_noise @ noises[1] @ of_noise.swapaxes(1, 2)
        means = self.bands.with_bands(self.clean.means, self.mean, mean).astype(np.float64)
        means[:, size:] = np.einsum("sij,sj->si", of_speech, self.clean.means[:, size:])
        return Combined(Gaussians(means, covariances), slopes)


def masking(clean: Gaussians, noise: NoiseModel, bands: Bands) -> Combined:
    """Matrouf, "Principe du masquage": Y = log(X + N) ≈ max(log X, log N), band by band.

    The moments of the larger of two Gaussians are Clark's.
    """
    from scipy.special import ndtr  # which would slow every start

    speech, noise_variance = _Speech(clean, bands), noise.covariances()[0].diagonal()
    lead, spread = speech.mean - noise.mean, np.sqrt(speech.variance + noise_variance)
    share = ndtr(lead / spread)
    bump = spread * np.exp(-((lead / spread) ** 2) / 2) / np.sqrt(2 * np.pi)
    above = lead * share + bump
    square = (lead**2 + speech.variance) * share + noise_variance * (1 - share) + lead * bump
    return speech.combined(noise, noise.mean + above, share, square - above**2)


def pmc_log_normal(clean: Gaussians, noise: NoiseModel, bands: Bands) -> Combined:
    """Matrouf, "Combinaison parallèle des modèles", with X + N taken to be log-normal."""
    speech, noise_variance = _Speech(clean, bands), noise.covariances()[0].diagonal()
    powers = speech.mean + speech.variance / 2, noise.mean + noise_variance / 2
    total = _add_powers(*powers)
    share = np.exp(powers[0] - total)
    variance = np.log1p(
        share**2 * np.expm1(speech.variance) + (1 - share) ** 2 * np.expm1(noise_variance)
    )
    return speech.combined(noise, total - variance / 2, share, variance)


def pmc_integral(clean: Gaussians, noise: NoiseModel, bands: Bands) -> Combined:
    """Matrouf's other form of PMC: Gauss-Hermite integration over log X - log N."""
    speech, noise_variance = _Speech(clean, bands), noise.covariances()[0].diagonal()
    spread = np.sqrt(speech.variance + noise_variance)
    lead = (speech.mean - noise.mean)[..., None] + spread[..., None] * _NODES
    above = _add_powers(0, lead)
    share, mean = np.exp(lead - above) @ _NODE_WEIGHTS, above @ _NODE_WEIGHTS
    variance = above**2 @ _NODE_WEIGHTS - mean**2 + noise_variance * (1 - 2 * share)
    return speech.combined(noise, noise.mean + mean, share, variance)


def composition(clean: Gaussians, noise: NoiseModel, bands: Bands, whitened: Floats) -> Combined:
    """Matrouf, "la composition directement sur les données": Y = X + N, frame by frame.

    X is (states, frames, features) of speech: stored in training, or sampled for DDPMC.
    """
    states, count, size = len(whitened), whitened.shape[1], bands.statics
    offsets = whitened @ np.linalg.cholesky(clean.covariances).swapaxes(1, 2)
    frames = (clean.means[:, None] + offsets).astype(np.float32).reshape(states * count, -1)
    added = noise.frames[np.arange(count) % len(noise.frames)].astype(np.float32)
    added = np.tile(added, (states, 1, 1))
    speech = bands.from_features(frames)
    noisy = _add_powers(speech, noise.mean + added[:, 0])
    share = np.exp(speech - noisy)
    deltas = share * bands.deltas_of(speech, frames[:, size:]) + (1 - share) * added[:, 1]
    frames = bands.with_bands(frames, speech, noisy)
    frames[:, size:] = bands.static_deltas(noisy, deltas)
    means = frames.reshape(states, count, -1).mean(axis=1, dtype=np.float64)
    scatter = frames.reshape(states, count, -1) - means[:, None]
    # So few frames give a rough covariance; leaning on the mean line through them steadies it.
    before, after, share = (each.reshape(states, count, -1) for each in (speech, noisy, share))
    state = _Speech(clean, bands)
    line = state.combined(
        noise,
        state.mean + (after - before).mean(axis=1),
        share.mean(axis=1, dtype=np.float64),
        state.variance + after.var(axis=1) - before.var(axis=1),
    )
    covariances = (scatter.swapaxes(1, 2) @ scatter / count + line.gaussians.covariances) / 2
    return Combined(Gaussians(means, covariances), line.slopes)


def whitened(frames: Floats | Doubles) -> Floats:
    """(states, frames, features), each state's given zero mean and unit covariance exactly."""
    frames = frames - frames.mean(axis=1, keepdims=True)
    left, _, right = np.linalg.svd(frames, full_matrices=False)
    return (left @ right * np.sqrt(frames.shape[1])).astype(np.float32)


def _add_powers(first: Floats | Doubles | float, second: Floats | Doubles) -> Any:
    """np.logaddexp, which does not vectorise."""
    return np.maximum(first, second) + np.log(1 + np.exp(-np.abs(first - second)))


def _twice(block: Doubles) -> Doubles:
    size = block.shape[1]
    both = np.zeros((len(block), 2 * size, 2 * size))
    both[:, :size, :size] = both[:, size:, size:] = block
    return both
