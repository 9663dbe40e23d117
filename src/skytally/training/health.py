"""Trains the bundled alive/dead classifier."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from skytally.detection.bundled import HEALTH_CROP, health_input
from skytally.domain.arrays import Mask
from skytally.geometry.boxes import Tally
from skytally.training import crops
from skytally.training.augment import random_view
from skytally.training.crops import Crown
from skytally.training.loop import Fitting, mixed_precision
from skytally.training.networks import HealthNet, rescaled
from skytally.training.scoring import verdict_tally
from skytally.training.stands import Composer

log = logging.getLogger(__name__)

BATCH = 32
_HELD_OUT_UNTIL = 0.6
_F1_SLACK = 0.01
_MIXUP = 0.4
"""Pairs of crops are blended, as are their labels (Zhang et al., mixup)."""


def further_crowns(data: Path) -> list[Crown]:
    """Crowns framed as a detector's boxes are, and the same on other ground, to train on."""
    whole = crops.whole_crowns(data)
    composer = Composer(whole, crops.natural_plots(data), np.random.default_rng(0))
    return [*whole, *composer.transplanted(), *2 * crops.presumed_living_crowns(data)]


def fit_health(
    crowns: Sequence[Crown], further: Sequence[Crown], steps: int, pretrained: bool = True
) -> tuple[nn.Module, float]:
    """The trained network, and the logit above which a crown is dead.

    The threshold is chosen on the ``crowns`` of every fourth site, which joins the training only
    afterwards.
    """
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    held_sites = sorted({crown.site for crown in crowns})[::4]
    pool = [crown for crown in (*crowns, *further) if crown.site not in held_sites]
    fitting = Fitting(rescaled(HealthNet(pretrained)), steps, rate=2e-3)
    size, threshold = (HEALTH_CROP, HEALTH_CROP), 0.0
    for step in range(1, steps + 1):
        batch = [pool[index] for index in random.integers(len(pool), size=BATCH)]
        pixels = torch.from_numpy(np.stack([random_view(one.crop, size, random) for one in batch]))
        wanted = torch.tensor([0.97 if crown.dead else 0.03 for crown in batch])  # some labels err
        share = float(random.beta(_MIXUP, _MIXUP))
        pixels, wanted = (part.lerp(part.flip(0), share) for part in (pixels, wanted))
        with mixed_precision():
            logits = fitting.network(pixels.permute(0, 3, 1, 2))
        loss = functional.binary_cross_entropy_with_logits(logits.float(), wanted)
        fitting.step(loss)
        if step % 100 == 0:
            log.info("step %d of %d, loss %.3f", step, steps, loss.item())
        if step == max(1, round(_HELD_OUT_UNTIL * steps)):
            held_out = [crown for crown in crowns if crown.site in held_sites]
            threshold = _strict_threshold(fitting.averaged, held_out)
            pool = [*crowns, *further]
    return fitting.averaged, threshold


def dead_tally(called: Mask, crowns: Sequence[Crown]) -> Tally:
    return verdict_tally(called, np.array([crown.dead for crown in crowns]))


@torch.no_grad()
def _strict_threshold(network: nn.Module, crowns: Sequence[Crown]) -> float:
    """The highest that costs little F1: real stands have far fewer dead crowns than these crops."""
    pixels = torch.from_numpy(np.stack([health_input(np.asarray(crown.crop)) for crown in crowns]))
    logits = network(pixels.float().permute(0, 3, 1, 2)).numpy()
    thresholds = np.arange(-2, 2.01, 0.1).round(1)
    tallies = [dead_tally(logits > threshold, crowns) for threshold in thresholds]
    smoothed = np.convolve([tally.f1 for tally in tallies], np.ones(11) / 11, mode="same")
    chosen = np.flatnonzero(smoothed >= smoothed.max() - _F1_SLACK)[-1]
    log.info("held-out sites at logit %.1f: %s", thresholds[chosen], tallies[chosen])
    return float(thresholds[chosen])
