"""Trains the bundled tree-crown detector."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import nn

from skytally.detection.bundled import detector_input
from skytally.detection.centre_points import decode
from skytally.domain.arrays import Floats, Pixels
from skytally.training.augment import random_crop, recoloured
from skytally.training.calibration import candidates, held_out_threshold
from skytally.training.collage import paste_crown
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.loop import Fitting
from skytally.training.networks import CrownNet
from skytally.training.stages import View, Views, run_stage

SOURCES = {"neon_benchmark": 1.5, "neon_extra": 0.8, "neon_benchmark_equalised": 0.55}
"""How often a source is drawn. Equalised images look unlike anything that users bring."""

CROP = 192
BATCH = 8
_LARGE_CROP = 272
_LARGE_BATCH = 5
_HELD_OUT_UNTIL = 0.7
_VISIBLE = 0.45
"""People left most slivers at an image's edge unlabelled."""


def training_images(data: Path) -> list[LabelledImage]:
    return [image for source in SOURCES for image in read_split(data / "trees" / source, "train")]


def is_equalised(image: LabelledImage) -> bool:
    return image.path.parent.name.endswith("equalised")


def fit_crowns(
    images: Sequence[LabelledImage], steps: int, seed: int = 0, pretrained: bool = True
) -> tuple[nn.Module, float]:
    """The trained network and its score threshold.

    Every fifth plot is held out for most of the run. The threshold is chosen on those plots, and
    they then join the rest, because labelled crowns are too few to spare.
    """
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    held_plots = set(sorted({image.plot for image in images})[1::5])
    fitting = Fitting(CrownNet(pretrained), steps, rate=2e-3)
    early = max(1, round(_HELD_OUT_UNTIL * steps))
    kept = [image for image in images if image.plot not in held_plots]
    run_stage(fitting, plain_views(kept, random), early, BATCH, random)
    peaks = partial(peaks_of, fitting.averaged)
    held = [(*candidates(peaks, i), i.boxes) for i in images if i.plot in held_plots]
    threshold = held_out_threshold(held, below=0.6)
    run_stage(fitting, plain_views(images, random), steps - early, BATCH, random)
    return fitting.averaged, threshold


def refine_crowns(
    network: nn.Module,
    images: Sequence[LabelledImage],
    crowns: Sequence[Image.Image],
    steps: int,
    seed: int = 1,
) -> nn.Module:
    """A second stage, for what the first does badly: large crowns and unseen sites.

    Crops are large enough for a whole oak. Equalised images take on natural colours, and single
    ``crowns`` from many more sites, dead ones among them, are pasted into the gaps.
    """
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    loaded, odds = [image.load() for image in images], _odds(images, emphasis=0.45)
    natural = [one for one, image in zip(loaded, images, strict=True) if not is_equalised(image)]

    def view() -> View:
        index = random.choice(len(images), p=odds)
        picture, boxes = loaded[index], images[index].boxes
        if random.random() < (0.85 if is_equalised(images[index]) else 0.35):
            palette = natural if random.random() < 0.6 else crowns
            like = palette[int(random.integers(len(palette)))]
            picture = recoloured(picture, like, random.uniform(0.5, 1))
        for index in random.integers(len(crowns), size=random.choice([0, 0, 3, 8])):
            picture, boxes = paste_crown(picture, boxes, crowns[index], random)
        return random_crop(picture, boxes, _LARGE_CROP, random, _VISIBLE)

    fitting = Fitting(network, steps, rate=1.2e-3)
    run_stage(fitting, view, steps, _LARGE_BATCH, random)
    return fitting.averaged


def plain_views(images: Sequence[LabelledImage], random: np.random.Generator) -> Views:
    loaded, odds = [image.load() for image in images], _odds(images, emphasis=0.6)

    def view() -> View:
        index = random.choice(len(images), p=odds)
        return random_crop(loaded[index], images[index].boxes, CROP, random)

    return view


def _odds(images: Sequence[LabelledImage], emphasis: float) -> Floats:
    """An image's odds rise with its number of crowns, to the power of ``emphasis``."""
    odds = [SOURCES.get(i.path.parent.name, 1) * (len(i.boxes) + 2) ** emphasis for i in images]
    shares: Floats = np.array(odds) / sum(odds)
    return shares


@torch.no_grad()
def peaks_of(network: nn.Module, window: Pixels) -> tuple[Floats, Floats]:
    pixels = torch.from_numpy(detector_input(window).astype(np.float32))
    logits, sides = network(pixels.permute(0, 3, 1, 2))
    return decode(logits[0, 0].numpy(), sides[0].numpy())
