"""The online fixed-lag forward-backward smoother: Koenig's equation 3, with K = t + lag.

As there, α is the forward variable, β the backward one, γ the state posterior, b the emission
likelihood and A the transitions. Each vector is normalised, so that none underflows.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from streamaai.kernels import Doubles, Floats, copy_into, kernel, normalise, softmax

_SETTLED = np.float32(2e-6)  # a relative change that is only rounding
_NEGLIGIBLE = np.float32(1e-14)  # a weight whose part is lost in rounding, even beside the floor
_LEAST = np.float32(1e-30)  # keeps out subnormal numbers, which slow many processors a hundredfold
_FIRST_CAPACITY = 64
# With an infinite lag, frames leave a block at a time, once the overlap has followed them. A chain
# of speech sounds forgets in well under a second, so later frames would change nothing.
BLOCK = 3000
OVERLAP = 1000


class Chain(NamedTuple):
    """A Markov chain in the smoother's form; one serves any number of smoothers.

    Training sees few of a state's possible successors, and gives all the rest one small chance,
    its floor. So a step costs only the transitions that were seen, not the square of the states.
    Those are held as compressed sparse rows: A's first, then those of A transposed.
    """

    initial: Floats  # (states,)
    floors: Floats  # (states,)
    starts: NDArray[np.uint32]  # (2 states + 1,); unsigned indices spare numba a check
    columns: NDArray[np.uint32]
    values: Floats  # each transition's chance, less its floor

    @classmethod
    def of(cls, initial: Doubles, transitions: Doubles) -> Chain:
        floors = transitions.min(axis=1)
        above = transitions - floors[:, None]
        both = np.vstack([above, above.T])
        rows, columns = both.nonzero()
        starts = np.searchsorted(rows, np.arange(len(both) + 1))
        return cls(
            initial.astype(np.float32),
            floors.astype(np.float32),
            starts.astype(np.uint32),
            columns.astype(np.uint32),
            both[rows, columns].astype(np.float32),
        )


class _Trellis(NamedTuple):
    """Rings of (frames, states), in which frame t is row t modulo their length."""

    b: Floats
    alpha: Floats
    beta: Floats
    prediction: Floats  # (states,): the next frame's α before its emission


class Smoother:
    """Gives frame t's state posteriors, given frames up to t + lag, once those have come.

    The lag is in frames and may be infinite. Memory does not grow with the stream.
    """

    def __init__(self, chain: Chain, lag: float) -> None:
        self._chain, self._states = chain, len(chain.initial)
        self._in_blocks = lag == math.inf
        self._lag = int(min(lag, 2**62))
        self._span = BLOCK + OVERLAP if self._in_blocks else self._lag + 1
        self._capacity = min(self._span, _FIRST_CAPACITY)
        b, alpha, beta = np.zeros((3, self._capacity, self._states), np.float32)
        self._trellis = _Trellis(b, alpha, beta, chain.initial.copy())
        self._seen = self._given = 0

    def push(self, log_likelihoods: Floats, last: bool = False) -> Floats:
        """(frames, states) in; the posteriors of the frames that fell due out."""
        if not (self._in_blocks or last):
            return self._step(log_likelihoods)
        parts = []
        while self._in_blocks and len(log_likelihoods) >= (
            room := self._given + self._span - self._seen
        ):
            self._step(log_likelihoods[:room])
            parts.append(self._waiting()[:BLOCK])
            self._given += BLOCK
            log_likelihoods = log_likelihoods[room:]
        parts.append(self._step(log_likelihoods))
        return np.concatenate([*parts, self._waiting()] if last else parts)

    def _step(self, log_likelihoods: Floats) -> Floats:
        seen = self._seen + len(log_likelihoods)
        if self._capacity < self._span and self._capacity < seen:
            self._grow(min(2 * seen, self._span))
        due = min(len(log_likelihoods), max(0, seen - self._lag))
        gamma = np.empty((due, self._states), np.float32)
        _advance(self._chain, self._trellis, log_likelihoods, self._seen, self._lag, gamma)
        self._seen = seen
        self._given += due
        return gamma

    def _grow(self, capacity: int) -> None:
        """Before the rings first wrap, so that each frame keeps its row."""
        extra = ((0, capacity - self._capacity), (0, 0))
        b, alpha, beta = (np.pad(ring, extra) for ring in self._trellis[:3])
        self._trellis, self._capacity = _Trellis(b, alpha, beta, self._trellis.prediction), capacity

    def _waiting(self) -> Floats:
        """The posteriors of the frames not yet given, from all that has been seen."""
        gamma = np.empty((self._seen - self._given, self._states), np.float32)
        _flush(self._chain, self._trellis, self._seen, self._lag, gamma)
        return gamma


def smooth(chain: Chain, log_likelihoods: Floats, lag: float) -> Floats:
    return Smoother(chain, lag).push(log_likelihoods, last=True)


@kernel
def _advance(
    chain: Chain, trellis: _Trellis, log_likelihoods: Floats, seen: int, lag: int, gamma: Floats
) -> None:
    """Takes in the frames that follow the first `seen`, and fills gamma for those now due."""
    not_due = len(log_likelihoods) - len(gamma)
    for i in range(len(log_likelihoods)):
        t = seen + i
        softmax(log_likelihoods[i], trellis.b[t % len(trellis.b)])
        forward(chain, trellis, t)
        if i >= not_due:
            backward(chain, trellis, t, t - lag, t > lag)
            posterior(trellis, t - lag, gamma[i - not_due])


@kernel
def _flush(chain: Chain, trellis: _Trellis, seen: int, lag: int, gamma: Floats) -> None:
    """Fills gamma for the last of the frames seen."""
    oldest = seen - len(gamma)
    if 0 < seen <= lag:  # otherwise the last frame's backward pass still holds
        backward(chain, trellis, seen - 1, oldest, False)
    for i in range(len(gamma)):
        posterior(trellis, oldest + i, gamma[i])


@kernel
def forward(chain: Chain, trellis: _Trellis, t: int) -> None:
    """Koenig's α in equation 3: α_t(j) ∝ b_j(O_t) Σ_i α_t-1(i) A_ij."""
    alpha = trellis.alpha[t % len(trellis.b)]
    _normalised_product(trellis.prediction, trellis.b[t % len(trellis.b)], alpha)
    floor = np.float32(0)
    for i in range(len(alpha)):
        floor += alpha[i] * chain.floors[i]
    trellis.prediction.fill(floor)
    _add_sparse_product(alpha, chain, 0, trellis.prediction)


@kernel
def backward(chain: Chain, trellis: _Trellis, newest: int, oldest: int, revising: bool) -> None:
    """Koenig's β in equation 3: β_t-1(i) ∝ Σ_j A_ij b_j(O_t) β_t(j), from newest back to oldest.

    A revision stops where the new frame no longer changes the last pass's β, so a long lag costs
    no more than the chain's memory.
    """
    rows, states = trellis.beta.shape
    trellis.beta[newest % rows].fill(1)
    if newest == oldest:
        return
    work = np.empty((2, states), np.float32)
    later, beta = work[0], work[1]
    for t in range(newest, oldest, -1):
        _normalised_product(trellis.b[t % rows], trellis.beta[t % rows], later)
        copy_into(chain.floors, beta)  # the floor's part, as `later` sums to 1
        _add_sparse_product(later, chain, states, beta)
        previous, changed = trellis.beta[(t - 1) % rows], 0
        for i in range(states):
            changed += abs(beta[i] - previous[i]) > _SETTLED * beta[i]
        if revising and changed == 0:
            return
        copy_into(beta, previous)


@kernel
def posterior(trellis: _Trellis, t: int, gamma: Floats) -> None:
    """Koenig's equation 3: γ_t(i) = α_t(i) β_t(i) / Σ_j α_t(j) β_t(j)."""
    row = t % len(trellis.b)
    _normalised_product(trellis.alpha[row], trellis.beta[row], gamma)


@kernel
def _add_sparse_product(weights: Floats, chain: Chain, first_row: int, out: Floats) -> None:
    """out += weights @ the chain's rows from first_row on."""
    starts, columns, values = chain.starts[first_row:], chain.columns, chain.values
    for row in range(len(weights)):
        weight = weights[row]
        if weight > _NEGLIGIBLE:
            for link in range(starts[row], starts[row + 1]):
                out[columns[link]] += weight * values[link]


@kernel
def _normalised_product(first: Floats, second: Floats, out: Floats) -> None:
    """Element by element."""
    for i in range(len(out)):
        out[i] = max(first[i] * second[i], _LEAST)
    normalise(out)
