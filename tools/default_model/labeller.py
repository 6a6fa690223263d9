"""A classifier of phone states on the teacher's rows.

It labels the languages that have no aligner, and its doubts soften the aligner's English labels.
It sees only 140 ms of rows, so it cannot learn English words.
"""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from streamaai.kernels import Floats
from streamaai.training.neural.device import DEVICE, mixed_precision
from tools.default_model.states import STATES, UNKNOWN
from tools.default_model.teacher import COMPONENTS, Rows
from tools.locations import CACHE

_REACH = 3  # rows on either side
_WIDTH = 512
_STEPS, _BATCH_SIZE = 5000, 512
_RATE = 2e-3


class Labeller(nn.Sequential):
    """Row r gives the logits of frames 2r - 2 and 2r - 1, whose centres lie nearest its own."""

    def __init__(self) -> None:
        super().__init__(
            nn.Flatten(),
            nn.Linear((2 * _REACH + 1) * COMPONENTS, _WIDTH),
            nn.GELU(),
            nn.Dropout(0.15),
            nn.Linear(_WIDTH, _WIDTH),
            nn.GELU(),
            nn.Linear(_WIDTH, 2 * STATES),
        )

    @torch.no_grad()
    def posteriors(self, rows: Rows, frames: int) -> Floats:
        """(frames, STATES)"""
        centres = torch.arange(1, (frames + 1) // 2 + 1)
        with mixed_precision():
            logits = self(_windows(torch.from_numpy(rows), centres))
        return logits.float().reshape(-1, STATES)[:frames].softmax(1).cpu().numpy()


def fit_labeller(rows: Sequence[Rows], states: Sequence[NDArray[np.int8]]) -> Labeller:
    torch.manual_seed(0)
    labeller, path = Labeller().to(DEVICE), CACHE / "labeller.pt"
    if not path.exists():
        inputs = torch.from_numpy(np.concatenate(rows))
        labels = torch.from_numpy(np.concatenate(list(map(_beside, rows, states, strict=True))))
        known = (labels != UNKNOWN).all(dim=1).nonzero()[:, 0]
        optimiser = torch.optim.AdamW(labeller.parameters(), _RATE, weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _STEPS, pct_start=0.05)
        for _ in range(_STEPS):
            chosen = known[torch.randint(len(known), (_BATCH_SIZE,))]
            with mixed_precision():
                logits = labeller(_windows(inputs, chosen)).reshape(-1, STATES)
            goals = labels[chosen].long().ravel().to(DEVICE)
            optimiser.zero_grad()
            nn.functional.cross_entropy(logits.float(), goals).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
        torch.save(labeller.state_dict(), path)
    labeller.load_state_dict(torch.load(path, weights_only=True))
    return labeller.eval()


def _windows(rows: torch.Tensor, centres: torch.Tensor) -> torch.Tensor:
    near = centres[:, None] + torch.arange(-_REACH, _REACH + 1)
    return rows[near.clamp(0, len(rows) - 1)].to(DEVICE, torch.float32)


def _beside(rows: Rows, states: NDArray[np.int8]) -> NDArray[np.int8]:
    """(rows, 2): the states that each row is to give."""
    padded = np.pad(states, (2, 2 * len(rows)), constant_values=UNKNOWN)
    return padded[: 2 * len(rows)].reshape(-1, 2)
