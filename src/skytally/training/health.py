"""Trains the bundled alive/dead classifier."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import nn
from torch.nn import functional

from skytally.detection.boxes import Tally
from skytally.detection.bundled import HEALTH_CROP, health_crop_box, health_input
from skytally.domain.arrays import Floats, Mask
from skytally.training.augment import random_colour, random_turn
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.loop import Fitting
from skytally.training.networks import HealthNet

log = logging.getLogger(__name__)

BATCH = 32
_HELD_OUT_UNTIL = 0.6
_LIVING_STANDS = ("OSBS", "SJER")


@dataclass(frozen=True)
class Crown:
    crop: Image.Image
    dead: bool
    site: str


def labelled_crowns(data: Path, split: str) -> list[Crown]:
    images = read_split(data / "health" / "neon_dead_crops", split)
    return [Crown(image.load(), image.labels[0] == "Dead", image.site) for image in images]


def presumed_living_crowns(data: Path) -> list[Crown]:
    """Crowns from training plots of stands with hardly a snag. Nobody labelled their health.

    The labelled crops are a third dead and mostly lush otherwise. Without these, the grey-green of
    living pines and dry-country oaks is taken for death.
    """
    crowns = []
    for image in _natural_plots(data):
        if image.site in _LIVING_STANDS:
            picture = image.load()
            for box in health_crop_box(image.boxes, None).clip(0, np.tile(picture.size, 2)):
                crowns.append(Crown(picture.crop(tuple(box)), False, image.site))
    return crowns


def _natural_plots(data: Path) -> list[LabelledImage]:
    """The tree training plots, less those at sites of the health test split."""
    test_sites = {i.site for i in read_split(data / "health" / "neon_dead_crops", "test")}
    folders = (data / "trees" / source for source in ("neon_benchmark", "neon_extra"))
    images = (image for folder in folders for image in read_split(folder, "train"))
    return [image for image in images if image.site not in test_sites]


def fit_health(
    crowns: Sequence[Crown], steps: int, seed: int = 0, pretrained: bool = True
) -> tuple[nn.Module, float]:
    """The trained network, and the logit above which a crown is dead.

    The threshold is chosen on every fourth site, which joins the training only afterwards.
    """
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    held_sites = sorted({crown.site for crown in crowns})[::4]
    pool = [crown for crown in crowns if crown.site not in held_sites]
    fitting = Fitting(HealthNet(pretrained), steps, rate=2e-3)
    threshold = 0.0
    for step in range(1, steps + 1):
        batch = [pool[index] for index in random.integers(len(pool), size=BATCH)]
        pixels = torch.from_numpy(np.stack([_view(crown.crop, random) for crown in batch]))
        wanted = torch.tensor([0.97 if crown.dead else 0.03 for crown in batch])  # some labels err
        logits = fitting.network(pixels.permute(0, 3, 1, 2))
        loss = functional.binary_cross_entropy_with_logits(logits, wanted)
        fitting.step(loss)
        if step % 100 == 0:
            log.info("step %d of %d, loss %.3f", step, steps, loss.item())
        if step == max(1, round(_HELD_OUT_UNTIL * steps)):
            held_out = [crown for crown in crowns if crown.site in held_sites]
            threshold = _best_threshold(fitting.averaged, held_out)
            pool = list(crowns)
    return fitting.averaged, threshold


def dead_tally(called: Mask, crowns: Sequence[Crown]) -> Tally:
    dead = np.array([crown.dead for crown in crowns])
    return Tally(int((called & dead).sum()), int(called.sum()), int(dead.sum()))


def _view(crop: Image.Image, random: np.random.Generator) -> Floats:
    left, top, right, bottom = random.uniform(0, 0.12, 4) * np.tile(crop.size, 2)
    box = (left, top, crop.width - right, crop.height - bottom)
    view = crop.resize((HEALTH_CROP, HEALTH_CROP), Image.Resampling.BICUBIC, box=box)
    return random_turn(random_colour(view, random, strength=0.7), np.zeros((0, 4)), random)[0]


@torch.no_grad()
def _best_threshold(network: nn.Module, crowns: Sequence[Crown]) -> float:
    pixels = torch.from_numpy(np.stack([health_input(np.asarray(crown.crop)) for crown in crowns]))
    logits = network(pixels.float().permute(0, 3, 1, 2)).numpy()
    thresholds = np.arange(-2, 2.01, 0.1).round(1)
    tallies = [dead_tally(logits > threshold, crowns) for threshold in thresholds]
    best = int(np.convolve([tally.f1 for tally in tallies], np.ones(21), mode="same").argmax())
    log.info("held-out sites at logit %.1f: %s", thresholds[best], tallies[best])
    return float(thresholds[best])
