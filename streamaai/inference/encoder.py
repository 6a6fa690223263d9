"""A small causal network between the front end and the HMM, run without any framework."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from streamaai.frontend.settings import FrontEnd
from streamaai.inference.lstm import Trunk, run_trunk
from streamaai.inference.normalisation import Normaliser
from streamaai.inference.products import pack
from streamaai.kernels import Doubles, Floats, Integers, add_product, copy_into, kernel, softmax

ENCODER_FRONT_END = FrontEnd(bands=40, cepstra=0, delta_reach=0)


@dataclass(frozen=True, eq=False)
class Encoder:
    """A convolution, an LSTM trunk, and linear heads that give phone states' logits and features.

    The first head describes a frame look_aheads[0] frames after it. Each later head waits longer,
    and its output is added to the earlier ones' as a revision.
    """

    phones: tuple[str, ...]
    parts: int  # the states of each phone, which lie side by side
    look_aheads: tuple[int, ...]  # frames, ascending
    filter_weights: Floats  # (patch, filters); there may be no filters
    filter_bias: Floats
    pooled_weights: NDArray[np.int8]  # (pools x filters, width)
    pooled_scales: Floats  # (width,)
    entry_weights: Floats  # (level + bands + change of energy, width)
    entry_bias: Floats
    # One byte a weight keeps the network in the processor's cache.
    gate_weights: NDArray[np.int8]  # (layers, 2 width, 4 width), [input, state] by [i, f, g, o]
    gate_scales: Floats  # (layers, 4 width)
    gate_bias: Floats
    head_weights: Floats  # (heads, width, states + features)
    head_bias: Floats
    activation_bits: int = 16  # or 32, which takes twice as long and differs by under 0.01 mm
    warp: float = 1.0  # of the frequency axis, which suits it to one voice

    @property
    def states(self) -> int:
        return len(self.phones) * self.parts

    @property
    def features(self) -> int:
        return self.head_bias.shape[1] - self.states

    @cached_property
    def trunk(self) -> Trunk:
        layers, width = len(self.gate_bias), len(self.entry_bias)
        packed = pack(self.gate_weights.reshape(layers, 2, width, 4 * width))
        return Trunk(
            self.filter_weights,
            self.filter_bias,
            pack(self.pooled_weights),
            self.pooled_scales,
            self.entry_weights,
            self.entry_bias,
            packed,
            self.gate_scales,
            self.gate_bias,
            self.activation_bits,
        )

    def heads_within(self, lag: float) -> int:
        """How many heads a stream can wait for, with this many frames to spare."""
        return sum(each - self.look_aheads[0] <= max(lag, 0) for each in self.look_aheads)

    def encode(self, log_mel: Floats, heads: int = 1) -> tuple[Floats, Floats]:
        """A whole recording's state posteriors and features."""
        logits, features = EncoderStream(self, heads).push(log_mel, last=True)
        return softmax_rows(logits), features

    def phone_posteriors(self, state_posteriors: Floats) -> Floats:
        """(frames, states) to (frames, phones)."""
        return state_posteriors.reshape(-1, len(self.phones), self.parts).sum(axis=2)


class _Heads(NamedTuple):
    weights: Floats  # (heads, width, outputs)
    bias: Floats  # (heads, outputs)
    look_aheads: Integers  # (heads,)
    sums: Floats  # (frames, outputs): a ring of the frames that await a later head


class EncoderStream:
    """Gives each frame's state logits and features, look_ahead frames later."""

    def __init__(self, encoder: Encoder, heads: int = 1) -> None:
        self.encoder = encoder
        self.look_ahead = encoder.look_aheads[heads - 1]
        self._normaliser = Normaliser(len(encoder.entry_weights) - 2, encoder.warp)
        self._state = encoder.trunk.initial_state()[None]
        self._sizes = encoder.states, encoder.features
        sums = np.zeros((self.look_ahead + 1, sum(self._sizes)), np.float32)
        look_aheads = np.array(encoder.look_aheads[:heads])
        self._heads = _Heads(encoder.head_weights, encoder.head_bias, look_aheads, sums)
        self._seen = 0
        self._newest = np.empty((0, len(encoder.entry_weights) - 1), np.float32)

    def push(self, log_mel: Floats, last: bool = False) -> tuple[Floats, Floats]:
        inputs = self._inputs(log_mel, last)
        counts = np.array([len(inputs)])
        return self._outputs(run_trunk(self.encoder.trunk, inputs, counts, self._state))

    @staticmethod
    def push_many(
        streams: Sequence[EncoderStream], log_mels: Sequence[Floats], last: Sequence[bool]
    ) -> list[tuple[Floats, Floats]]:
        """As `push` on each of one encoder's streams, in one pass over the weights."""
        inputs = list(map(EncoderStream._inputs, streams, log_mels, last, strict=True))
        counts = np.array(list(map(len, inputs)))
        states = np.concatenate([each._state for each in streams])
        hidden = run_trunk(streams[0].encoder.trunk, np.concatenate(inputs), counts, states)
        outputs, first = [], 0
        for stream, state, own in zip(streams, states, inputs, strict=True):
            stream._state[0] = state
            outputs.append(stream._outputs(hidden[first : first + len(own)]))
            first += len(own)
        return outputs

    def _inputs(self, log_mel: Floats, last: bool) -> Floats:
        """At the end, the last frame is repeated to fill the look-ahead."""
        if len(log_mel):
            self._newest = log_mel
        if last:
            log_mel = np.concatenate([log_mel, *[self._newest[-1:]] * self.look_ahead])
        return self._normaliser.push(log_mel)

    def _outputs(self, hidden: Floats) -> tuple[Floats, Floats]:
        due = min(len(hidden), max(0, self._seen + len(hidden) - self.look_ahead))
        logits = np.empty((due, self._sizes[0]), np.float32)
        features = np.empty((due, self._sizes[1]), np.float32)
        _apply_heads(self._heads, hidden, self._seen, logits, features)
        self._seen += len(hidden)
        return logits, features


@kernel
def _apply_heads(
    heads: _Heads, hidden: Floats, seen: int, logits: Floats, features: Floats
) -> None:
    """Adds each head's output to the sum of the frame that it describes.

    hidden is (frames, width), and follows `seen` earlier frames. The last head completes a frame.
    """
    weights, bias, look_aheads, sums = heads
    not_due = len(hidden) - len(logits)
    for t in range(len(hidden)):
        for head in range(len(look_aheads)):
            total = sums[(seen + t - look_aheads[head]) % len(sums)]
            for i in range(len(total)):
                total[i] = bias[head, i] + (total[i] if head else np.float32(0))
            add_product(hidden[t], weights[head], total)
        if t >= not_due:
            copy_into(total, logits[t - not_due])
            copy_into(total[logits.shape[1] :], features[t - not_due])


@kernel
def softmax_rows(logits: Floats) -> Floats:
    """(frames, states) logits to posteriors."""
    posteriors = np.empty_like(logits)
    for t in range(len(logits)):
        softmax(logits[t], posteriors[t])
    return posteriors


@kernel
def sum_parts(posteriors: Floats, phones: Floats, speech: Doubles) -> None:
    """From (frames, states), the (frames, phones) posteriors, and 1 less that of silence."""
    parts = posteriors.shape[1] // phones.shape[1]
    for t in range(len(posteriors)):
        for phone in range(phones.shape[1]):
            total = np.float32(0)
            for part in range(parts):
                total += posteriors[t, parts * phone + part]
            phones[t, phone] = total
        speech[t] = max(1 - phones[t, 0], 0)  # silence comes first
