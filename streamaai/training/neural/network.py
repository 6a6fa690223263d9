"""The encoder in trainable form, and its conversion to and from the form that runs."""

import warnings
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from streamaai.inference.convolution import CONTEXT, FILTER_BANDS, POOL, pools
from streamaai.inference.encoder import ENCODER_FRONT_END, Encoder
from streamaai.inference.lstm import NORM_EPSILON
from streamaai.kernels import Floats
from streamaai.training.neural.device import DEVICE

_INPUTS = ENCODER_FRONT_END.bands + 2  # before the convolution's patches
_POOLS = pools(ENCODER_FRONT_END.bands)


class Shape(NamedTuple):
    layers: int
    width: int
    filters: int


class Network(nn.Module):
    """Each head gives `outputs` values; the first also gives `extras`, for training only."""

    def __init__(
        self,
        outputs: int,
        look_aheads: tuple[int, ...],
        shape: Shape,
        dropout: float = 0.0,
        extras: int = 0,
    ) -> None:
        super().__init__()
        self.outputs, self.look_aheads = outputs, look_aheads
        layers, self.width, filters = shape
        with warnings.catch_warnings(action="ignore"):  # a model of version 1 has no filters
            self.entry = nn.ModuleDict(
                {
                    "filter": nn.Linear(CONTEXT * FILTER_BANDS, filters),
                    "pooled": nn.Linear(_POOLS * filters, self.width, bias=False),
                    "own": nn.Linear(_INPUTS, self.width),
                }
            )
        self.layers = nn.ModuleList(nn.LSTM(self.width, self.width) for _ in range(layers))
        self.head = nn.Linear(self.width, len(look_aheads) * outputs + extras)
        self.norm = nn.RMSNorm(self.width, NORM_EPSILON, elementwise_affine=False)
        self.dropout = nn.Dropout(dropout)
        self.to(DEVICE)

    def initial_state(self, batch_size: int) -> Tensor:
        return torch.zeros(len(self.layers), 2, 1, batch_size, self.width, device=DEVICE)

    def forward(self, inputs: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """(frames, batch, inputs) to all heads' values, side by side, and the state to carry on."""
        patches = inputs[..., _INPUTS:].unfold(2, CONTEXT * FILTER_BANDS, CONTEXT)
        responses = self.entry["filter"](patches[:, :, : _POOLS * POOL])
        pooled = responses.unflatten(2, (_POOLS, POOL)).max(dim=3).values.relu().flatten(2)
        trunk = (
            (self.entry["own"](inputs[..., :_INPUTS]) + self.entry["pooled"](pooled)).relu().float()
        )
        carried = []
        for layer, (hidden, cell) in zip(self.layers, state, strict=True):
            output, last = layer(self.dropout(self.norm(trunk)), (hidden, cell))
            trunk = trunk + output
            carried.append(torch.stack(last).float())
        return self.head(self.dropout(self.norm(trunk))).float(), torch.stack(carried).detach()

    @classmethod
    def from_encoder(
        cls, encoder: Encoder, features: int, dropout: float = 0.0, extras: int = 0
    ) -> Self:
        """Keeps the encoder's trunk and phones, with new, blank outputs for the features."""
        width, states = len(encoder.entry_bias), encoder.states
        shape = Shape(len(encoder.gate_bias), width, len(encoder.filter_bias))
        network = cls(states + features, encoder.look_aheads, shape, dropout, extras)
        heads = np.pad(encoder.head_weights[..., :states], ((0, 0), (0, 0), (0, features)))
        biases = np.pad(encoder.head_bias[:, :states], ((0, 0), (0, features)))
        weights = {
            "entry.filter.weight": encoder.filter_weights.T,
            "entry.filter.bias": encoder.filter_bias,
            "entry.pooled.weight": (encoder.pooled_weights * encoder.pooled_scales).T,
            "entry.own.weight": encoder.entry_weights.T,
            "entry.own.bias": encoder.entry_bias,
            "head.weight": np.pad(heads.swapaxes(1, 2).reshape(-1, width), ((0, extras), (0, 0))),
            "head.bias": np.pad(biases.ravel(), (0, extras)),
        }
        for index, bias in enumerate(encoder.gate_bias):
            gates = (encoder.gate_weights[index] * encoder.gate_scales[index]).T
            weights[f"layers.{index}.weight_ih_l0"] = gates[:, :width]
            weights[f"layers.{index}.weight_hh_l0"] = gates[:, width:]
            weights[f"layers.{index}.bias_ih_l0"] = bias
            weights[f"layers.{index}.bias_hh_l0"] = np.zeros_like(bias)
        network.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
        return network

    def to_encoder(self, phones: tuple[str, ...], parts: int) -> Encoder:
        weights: dict[str, Floats] = {
            name: value.cpu().numpy().copy() for name, value in self.state_dict().items()
        }

        def per_layer(name: str) -> Floats:
            return np.stack([weights[f"layers.{i}.{name}_l0"] for i in range(len(self.layers))])

        def per_head(name: str) -> Floats:
            rows = weights[f"head.{name}"][: len(self.look_aheads) * self.outputs]
            return np.stack([each.T for each in np.split(rows, len(self.look_aheads))]).copy()

        gates = np.concatenate([per_layer("weight_ih"), per_layer("weight_hh")], axis=2)
        gate_weights, gate_scales = _in_bytes(gates)
        pooled_weights, pooled_scales = _in_bytes(weights["entry.pooled.weight"])
        return Encoder(
            phones=phones,
            parts=parts,
            look_aheads=self.look_aheads,
            filter_weights=weights["entry.filter.weight"].T.copy(),
            filter_bias=weights["entry.filter.bias"],
            pooled_weights=pooled_weights,
            pooled_scales=pooled_scales,
            entry_weights=weights["entry.own.weight"].T.copy(),
            entry_bias=weights["entry.own.bias"],
            gate_weights=gate_weights,
            gate_scales=gate_scales,
            gate_bias=per_layer("bias_ih") + per_layer("bias_hh"),
            head_weights=per_head("weight"),
            head_bias=per_head("bias"),
        )


def _in_bytes(weights: Floats) -> tuple[NDArray[np.int8], Floats]:
    """(..., outputs, inputs) to (..., inputs, outputs) integers, and each output's scale."""
    scales = np.abs(weights).max(axis=-1, initial=1e-12) / 127
    return np.rint(weights / scales[..., None]).astype(np.int8).swapaxes(-1, -2).copy(), scales


def averaged(networks: list[Network]) -> Network:
    """Networks tuned from one start stay close enough for their weights to be averaged."""
    weights = [network.state_dict() for network in networks]
    mean = {name: torch.stack([each[name] for each in weights]).mean(0) for name in weights[0]}
    networks[0].load_state_dict(mean)
    return networks[0]
