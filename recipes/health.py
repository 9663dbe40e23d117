"""Rebuilds the bundled alive/dead classifier."""

import logging
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from recipes.data import (
    Crown,
    are_dead,
    credible_crowns,
    natural_plots,
    presumed_living_crowns,
    whole_crowns,
)
from recipes.quantising import amend, choose_precision, export
from recipes.schedule import FixedSteps, mixed_precision
from recipes.transplants import transplanted
from skytally.detection.bundled import HEALTH_CROP, BundledHealth, health_input
from skytally.geometry.boxes import Tally
from skytally.training.evaluation.scores import verdict_tally
from skytally.training.tuning.export import HealthMargin
from skytally.training.tuning.networks import FILTER_SIZE, HealthNet, channels_first
from skytally.training.tuning.views import crown_view, dead_chances

log = logging.getLogger(__name__)

STEPS = 3000
_BATCH = 32
_HELD_OUT_UNTIL = 0.6
_F1_SLACK = 0.01
_MIXUP = 0.4
"""Pairs of crops are blended, as are their labels (Zhang et al., mixup)."""
_UNSURE_LIVING = 0.03
"""The share of living crowns that is given up, to keep dead ones from being called alive."""


class HealthLimits(NamedTuple):
    """Logits. A crown between them is unsure."""

    dead: float
    alive: float


def rebuild(data: Path, folder: Path, steps: int) -> None:
    labelled = credible_crowns(data)
    save(*fit_health(labelled, further_crowns(data), steps), labelled, folder)


def further_crowns(data: Path) -> list[Crown]:
    """Crowns framed as a detector's boxes are, and the same on other ground, to train on."""
    whole = whole_crowns(data)
    moved = transplanted(whole, natural_plots(data), np.random.default_rng(0))
    return [*whole, *moved, *presumed_living_crowns(data)]


def fit_health(
    crowns: Sequence[Crown], further: Sequence[Crown], steps: int, pretrained: bool = True
) -> tuple[nn.Module, HealthLimits]:
    """The limits are chosen on the ``crowns`` of every fourth site, which joins the training only
    afterwards.
    """
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    held_sites = sorted({crown.site for crown in crowns})[::4]
    pool = [crown for crown in (*crowns, *further) if crown.site not in held_sites]
    optimiser = FixedSteps(rescaled(HealthNet(pretrained)), steps, rate=2e-3)
    size, limits = (HEALTH_CROP, HEALTH_CROP), HealthLimits(0, 0)
    for step in range(1, steps + 1):
        batch = [pool[index] for index in random.integers(len(pool), size=_BATCH)]
        pixels = torch.from_numpy(np.stack([crown_view(one.crop, size, random) for one in batch]))
        wanted = pixels.new_tensor(dead_chances(are_dead(batch)))
        share = float(random.beta(_MIXUP, _MIXUP))
        pixels, wanted = (part.lerp(part.flip(0), share) for part in (pixels, wanted))
        with mixed_precision():
            logits = optimiser.network(pixels.permute(0, 3, 1, 2))
        optimiser.step(functional.binary_cross_entropy_with_logits(logits.float(), wanted))
        if step == max(1, round(_HELD_OUT_UNTIL * steps)):
            held_out = [crown for crown in crowns if crown.site in held_sites]
            limits = _limits(optimiser.averaged, held_out)
            pool = [*crowns, *further]
    return optimiser.averaged, limits


def save(network: nn.Module, limits: HealthLimits, labelled: Sequence[Crown], folder: Path) -> None:
    crops = [np.asarray(crown.crop) for crown in labelled]
    samples = [health_input(crop)[None] for crop in crops[:: max(1, len(crops) // 300)]]

    def measure_f1(precision: str) -> float:
        return score_classifier(BundledHealth(precision, folder=folder), labelled).f1

    manifest = export(HealthMargin(network, limits.dead), samples, folder, BundledHealth.name)
    amend(manifest, unsure_margin=round(limits.dead - limits.alive, 2))
    choose_precision(manifest, measure_f1)


def score_classifier(classifier: BundledHealth, crowns: Sequence[Crown]) -> Tally:
    """Of the dead crowns."""
    margins = classifier.dead_margins([np.asarray(crown.crop) for crown in crowns])
    return verdict_tally(margins > 0, are_dead(crowns))


@torch.no_grad()
def rescaled(network: HealthNet) -> nn.Module:
    """The same function, with the trunk's filters at a root mean square of ``FILTER_SIZE``.

    ImageNet training left them so large that they would hardly move.
    """
    for convolution, norm in pairwise(network.trunk.modules()):
        if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
            assert norm.running_mean is not None
            assert norm.running_var is not None
            scale = FILTER_SIZE / convolution.weight.square().mean().sqrt()
            if convolution.weight.requires_grad and scale < 1:
                convolution.weight.mul_(scale)
                norm.running_mean.mul_(scale)
                norm.running_var.mul_(scale**2)
    return network


@torch.no_grad()
def _limits(network: nn.Module, crowns: Sequence[Crown]) -> HealthLimits:
    """Death takes the highest that costs little F1: real stands have fewer dead than the crops."""
    logits = network(channels_first([health_input(np.asarray(one.crop)) for one in crowns])).numpy()
    thresholds = np.arange(-2, 2.01, 0.1).round(1)
    tallies = [verdict_tally(logits > threshold, are_dead(crowns)) for threshold in thresholds]
    smoothed = np.convolve([tally.f1 for tally in tallies], np.ones(11) / 11, mode="same")
    chosen = np.flatnonzero(smoothed >= smoothed.max() - _F1_SLACK)[-1]
    log.info("held-out sites at logit %.1f: %s", thresholds[chosen], tallies[chosen])
    dead = float(thresholds[chosen])
    living = logits[~are_dead(crowns) & (logits <= dead)]
    return HealthLimits(
        dead, float(np.quantile(living, 1 - _UNSURE_LIVING)) if len(living) else dead
    )
