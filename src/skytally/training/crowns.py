"""Trains the bundled tree-crown detector."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from scipy import special
from torch import Tensor, nn

from skytally.detection.boxes import Tally
from skytally.detection.bundled import detector_input
from skytally.detection.centre_points import STRIDE, decode
from skytally.domain.arrays import Floats, Pixels
from skytally.training.augment import featureless, random_crop, recoloured
from skytally.training.calibration import candidates
from skytally.training.collage import paste_crown
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.loop import Fitting
from skytally.training.networks import CrownNet
from skytally.training.objective import centre_loss, centre_targets

log = logging.getLogger(__name__)

SOURCES = {"neon_benchmark": 1.5, "neon_extra": 0.8, "neon_benchmark_equalised": 0.55}
"""How often a source is drawn. Equalised images look unlike anything that users bring."""

CROP = 192
BATCH = 8
_LARGE_CROP = 272
_LARGE_BATCH = 5
_HELD_OUT_UNTIL = 0.7


def training_images(data: Path) -> list[LabelledImage]:
    return [image for source in SOURCES for image in read_split(data / "trees" / source, "train")]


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
    held_out = [image for image in images if image.plot in held_plots]

    def view(image: LabelledImage, picture: Image.Image) -> tuple[Floats, Floats]:
        return random_crop(picture, image.boxes, CROP, random)

    fitting = Fitting(CrownNet(pretrained), steps, rate=2e-3)
    batches = _batches([image for image in images if image.plot not in held_plots], random, view)
    threshold = 0.0
    joins_at = max(1, round(_HELD_OUT_UNTIL * steps))
    for step in range(1, steps + 1):
        _step(fitting, next(batches), step, steps)
        if step == joins_at or (step < joins_at and step % 400 == 0):
            threshold = _best_threshold(fitting.averaged, held_out)
        if step == joins_at:
            batches = _batches(images, random, view)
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
    natural = [image.load() for image in images if not _is_equalised(image)]

    def view(image: LabelledImage, picture: Image.Image) -> tuple[Floats, Floats]:
        boxes = image.boxes
        if random.random() < (0.85 if _is_equalised(image) else 0.35):
            palette = natural if random.random() < 0.6 else crowns
            like = palette[int(random.integers(len(palette)))]
            picture = recoloured(picture, like, random.uniform(0.5, 1))
        for index in random.integers(len(crowns), size=random.choice([0, 0, 3, 8])):
            picture, boxes = paste_crown(picture, boxes, crowns[index], random)
        # People left most slivers at an image's edge unlabelled.
        return random_crop(picture, boxes, _LARGE_CROP, random, visible=0.45)

    fitting = Fitting(network, steps, rate=1.2e-3)
    batches = _batches(images, random, view, _LARGE_BATCH, emphasis=0.45)
    for step in range(1, steps + 1):
        _step(fitting, next(batches), step, steps)
    return fitting.averaged


def _is_equalised(image: LabelledImage) -> bool:
    return image.path.parent.name.endswith("equalised")


def _step(fitting: Fitting, batch: list[Tensor], step: int, steps: int) -> None:
    pixels, heat, boxes, weights = batch
    logits, sides = fitting.network(pixels)
    loss = centre_loss(logits, sides, heat, boxes, weights)
    fitting.step(loss)
    if step % 50 == 0:
        log.info("step %d of %d, loss %.3f", step, steps, loss.item())


def _batches(
    images: Sequence[LabelledImage],
    random: np.random.Generator,
    view: Callable[[LabelledImage, Image.Image], tuple[Floats, Floats]],
    size: int = BATCH,
    emphasis: float = 0.6,
) -> Iterator[list[Tensor]]:
    """An image's odds rise with its number of crowns, to the power of ``emphasis``."""
    loaded = [image.load() for image in images]
    odds = np.array([SOURCES[i.path.parent.name] * (len(i.boxes) + 2) ** emphasis for i in images])
    while True:
        samples = []
        for index in random.choice(len(images), size, p=odds / odds.sum()):
            pixels, boxes = view(images[index], loaded[index])
            if random.random() < 0.02:
                pixels, boxes = featureless(len(pixels), random), boxes[:0]
            samples.append((pixels, *centre_targets(boxes, len(pixels) // STRIDE)))
        batch = [torch.from_numpy(np.stack(part)).float() for part in zip(*samples, strict=True)]
        yield [batch[0].permute(0, 3, 1, 2), *batch[1:]]


@torch.no_grad()
def peaks_of(network: nn.Module, window: Pixels) -> tuple[Floats, Floats]:
    pixels = torch.from_numpy(detector_input(window).astype(np.float32))
    logits, sides = network(pixels.permute(0, 3, 1, 2))
    return decode(logits[0, 0].numpy(), sides[0].numpy())


def _best_threshold(network: nn.Module, images: Sequence[LabelledImage]) -> float:
    thresholds = np.arange(0.1, 0.6, 0.01).round(2)
    tallies = [Tally()] * len(thresholds)
    for image in images:
        boxes, logits = candidates(partial(peaks_of, network), image)
        tallies = [
            tally + Tally.of(boxes[logits >= special.logit(threshold)], image.boxes)
            for tally, threshold in zip(tallies, thresholds, strict=True)
        ]
    # A few hundred crowns give a ragged curve, so take the top of a smoothed one.
    best = int(np.convolve([tally.f1 for tally in tallies], np.ones(7), mode="same").argmax())
    log.info("held-out plots at threshold %.2f: %s", thresholds[best], tallies[best])
    return float(thresholds[best])
