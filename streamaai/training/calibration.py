"""Making `std` honest: scaled until held-out frames fall inside it as often as they should."""

from collections.abc import Sequence

import numpy as np

from streamaai.inference.calibration import INTERVAL_90, Calibration
from streamaai.inference.decoding import CompiledHmm, Decoding
from streamaai.inference.generation import Rule
from streamaai.inference.hmm import Hmm
from streamaai.model.block import Block
from streamaai.model.pipeline import hmm_stages
from streamaai.training.excerpts import Observed

# In a channel's standard deviations. It makes 90 % intervals hold on a speaker left out.
_NEW_VOICE_FLOOR = 0.76


def calibrate(hmm: Hmm, decoding: Decoding, unseen: Sequence[Observed]) -> Calibration:
    compiled, ratios = CompiledHmm(hmm, decoding.likelihood_scale), []
    for each in unseen:
        block = Block((), last=True)
        block.features = each.features
        for stage in hmm_stages(compiled, decoding, Rule(decoding.rule), (decoding.lag, 0)):
            stage(block)
        ratios.append(np.abs(block.position - each.positions) / block.std)
    known = [column[np.isfinite(column)] for column in np.concatenate(ratios).T]
    scale = [np.quantile(each, 0.9) / INTERVAL_90 if len(each) else 1 for each in known]
    return Calibration(scale=np.maximum(scale, 0.5), floor=np.zeros(len(scale)))


def for_new_voices(calibration: Calibration, hmm: Hmm) -> Calibration:
    """The held-out frames were of voices that the model knows, and another's errors are larger."""
    return Calibration(calibration.scale, _NEW_VOICE_FLOOR * hmm.position_moments()[1])
