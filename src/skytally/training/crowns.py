"""Trains the bundled tree-crown detector."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from scipy import optimize, special
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from skytally.detection.boxes import Tally, areas, match, suppress
from skytally.detection.bundled import TREE_PROFILE, detector_input
from skytally.detection.centre_points import STRIDE, decode
from skytally.domain.arrays import Floats
from skytally.training.augment import featureless, random_crop
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.loop import Fitting
from skytally.training.networks import CrownNet

log = logging.getLogger(__name__)

SOURCES = {"neon_benchmark": 1.5, "neon_extra": 0.8, "neon_benchmark_equalised": 0.55}
"""How often a source is drawn. Equalised images look unlike anything that users bring."""

CROP = 192
BATCH = 8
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
    fitting = Fitting(CrownNet(pretrained), steps, rate=2e-3)
    batches = _batches([image for image in images if image.plot not in held_plots], random)
    threshold = 0.0
    joins_at = max(1, round(_HELD_OUT_UNTIL * steps))
    for step in range(1, steps + 1):
        pixels, heat, boxes, weights = next(batches)
        loss = _loss(*fitting.network(pixels), heat, boxes, weights)
        fitting.step(loss)
        if step % 50 == 0:
            log.info("step %d of %d, loss %.3f", step, steps, loss.item())
        if step == joins_at or (step < joins_at and step % 400 == 0):
            threshold = _best_threshold(fitting.averaged, held_out)
        if step == joins_at:
            batches = _batches(images, random)
    return fitting.averaged, threshold


def _batches(
    images: Sequence[LabelledImage], random: np.random.Generator
) -> Iterator[list[Tensor]]:
    loaded = [image.load() for image in images]
    odds = np.array([SOURCES[i.path.parent.name] * (len(i.boxes) + 2) ** 0.6 for i in images])
    while True:
        samples = []
        for index in random.choice(len(images), BATCH, p=odds / odds.sum()):
            pixels, boxes = random_crop(loaded[index], images[index].boxes, CROP, random)
            if random.random() < 0.02:
                pixels, boxes = featureless(CROP, random), boxes[:0]
            samples.append((pixels, *_targets(boxes)))
        batch = [torch.from_numpy(np.stack(part)).float() for part in zip(*samples, strict=True)]
        yield [batch[0].permute(0, 3, 1, 2), *batch[1:]]


def _targets(boxes: Floats) -> tuple[Floats, Floats, Floats]:
    """For each cell: the wanted heat, the box to regress and its weight (Liu et al., TTFNet)."""
    cells = CROP // STRIDE
    heat, weights = np.zeros((2, cells, cells))
    wanted = np.zeros((cells, cells, 4))
    axis = np.arange(cells)
    for box in boxes[np.argsort(-areas(boxes))]:  # small crowns last, so that they win their cells
        column, row = ((box[:2] + box[2:]) / 2 // STRIDE).clip(0, cells - 1)
        across, down = np.maximum((box[2:] - box[:2]) / STRIDE / 8, 0.6)
        bell = np.exp(-(((axis - column) / across) ** 2 + ((axis[:, None] - row) / down) ** 2) / 2)
        heat = np.maximum(heat, bell)
        core = bell > 0.1
        wanted[core] = box
        weights[core] = bell[core] / bell[core].sum()
    return heat, wanted, weights


def _loss(logits: Tensor, sides: Tensor, heat: Tensor, boxes: Tensor, weights: Tensor) -> Tensor:
    logits = logits[:, 0]
    chance, centre = logits.sigmoid(), heat == 1
    missed = (1 - chance) ** 2 * functional.logsigmoid(logits)
    invented = (1 - heat) ** 4 * chance**2 * functional.logsigmoid(-logits)
    crowns = centre.sum().clamp(min=BATCH)
    sample, row, column = weights.nonzero(as_tuple=True)
    points = (torch.stack([column, row, column, row], dim=1) + 0.5) * STRIDE
    found = points + sides[sample, :, row, column] * torch.tensor([-1, -1, 1, 1])
    misfit = generalized_box_iou_loss(found, boxes[sample, row, column])
    placing = (misfit * weights[sample, row, column]).sum()
    total: Tensor = (3 * placing - torch.where(centre, missed, invented).sum()) / crowns
    return total


@torch.no_grad()
def _predict(network: nn.Module, image: LabelledImage, floor: float) -> tuple[Floats, Floats]:
    picture = image.load()
    pixels = torch.from_numpy(detector_input(np.asarray(picture)).astype(np.float32))
    logits, sides = network(pixels.permute(0, 3, 1, 2))
    boxes, scores = decode(logits[0, 0].sigmoid().numpy(), sides[0].numpy(), floor)
    kept = suppress(boxes, scores, TREE_PROFILE.iou_threshold)
    return boxes[kept].clip(0, np.tile(picture.size, 2)), scores[kept]


def _best_threshold(network: nn.Module, images: Sequence[LabelledImage]) -> float:
    thresholds = np.arange(0.1, 0.6, 0.01).round(2)
    tallies = [Tally()] * len(thresholds)
    for image in images:
        boxes, scores = _predict(network, image, thresholds[0])
        tallies = [
            tally + Tally.of(boxes[scores >= threshold], image.boxes)
            for tally, threshold in zip(tallies, thresholds, strict=True)
        ]
    # A few hundred crowns give a ragged curve, so take the top of a smoothed one.
    best = int(np.convolve([tally.f1 for tally in tallies], np.ones(7), mode="same").argmax())
    log.info("held-out plots at threshold %.2f: %s", thresholds[best], tallies[best])
    return float(thresholds[best])


def calibrate(
    network: nn.Module, threshold: float, images: Sequence[LabelledImage]
) -> tuple[float, float]:
    """A slope and offset for the logits, which spread the scores over the usual range.

    Focal loss leaves even sure crowns near 0.6. The slope is that of a logistic fit of hits on
    logits; the offset puts the chosen threshold at the default score, so the same boxes pass.
    """
    logits, hits = [], []
    for image in images:
        boxes, scores = _predict(network, image, threshold / 2)
        logits.append(special.logit(scores))
        hits.append(np.isin(np.arange(len(boxes)), match(boxes, image.boxes)[0]))
    logit, sign = np.concatenate(logits), np.where(np.concatenate(hits), 1, -1)
    fitted = optimize.minimize(
        lambda line: np.logaddexp(0, -sign * (line[0] * logit + line[1])).sum(),
        [1.0, 0.0],
        bounds=[(1, 4), (None, None)],
    )
    slope = float(fitted.x[0])
    log.info("score slope %.2f", slope)
    return slope, float(special.logit(TREE_PROFILE.min_score) - slope * special.logit(threshold))
