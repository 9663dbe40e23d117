"""Rebuilds the bundled tree-crown detector."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from scipy import optimize, special
from torch import nn

from recipes.data import LabelledImage, labelled_crowns, training_images
from recipes.quantising import amend, choose_precision, export
from recipes.schedule import FixedSteps, mixed_precision
from recipes.tree_views import Views, collage_views, plain_views
from skytally.detection.bundled import (
    BundledDetector,
    decode,
    detector_input,
    score_terms,
)
from skytally.detection.manifest import Manifest
from skytally.domain.arrays import Floats, Pixels
from skytally.domain.window import Window
from skytally.geometry.boxes import Tally, match, suppress
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.training.tuning.detecting import detect_area
from skytally.training.tuning.export import CrownMaps
from skytally.training.tuning.networks import CrownNet, centre_loss, channels_first
from skytally.training.tuning.views import View, featureless

log = logging.getLogger(__name__)

Peaks = Callable[[Pixels], tuple[Any, ...]]
"""Boxes and logits for a window."""

STEPS = 4000
_CROP, _BATCH = 192, 8
_LARGE_CROP, _LARGE_BATCH = 272, 5
_HELD_OUT_UNTIL = 0.7
TREE_PROFILE = Manifest().profile


def rebuild(data: Path, folder: Path, steps: int) -> None:
    images = training_images(data)
    singles = [crown.crop for crown in labelled_crowns(data, "train")]
    network, threshold = fit_crowns(images, steps)
    network = refine_crowns(network, images, singles, max(1, steps * 3 // 8))
    save(network, threshold, images, folder)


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
    optimiser = FixedSteps(CrownNet(pretrained), steps, rate=2e-3)
    early = max(1, round(_HELD_OUT_UNTIL * steps))
    kept = [image for image in images if image.plot not in held_plots]
    _run_stage(optimiser, plain_views(kept, _CROP, random), early, _BATCH, random)
    peaks = partial(peaks_of, optimiser.averaged)
    held = [(*_candidates(peaks, i), i.boxes) for i in images if i.plot in held_plots]
    threshold = _held_out_threshold(held)
    _run_stage(optimiser, plain_views(images, _CROP, random), steps - early, _BATCH, random)
    return optimiser.averaged, threshold


def refine_crowns(
    network: nn.Module,
    images: Sequence[LabelledImage],
    crowns: Sequence[Image.Image],
    steps: int,
    seed: int = 1,
) -> nn.Module:
    """A second stage, for what the first does badly: large crowns and unseen sites.

    Crops are large enough for a whole oak. The single ``crowns`` come from many more sites than
    the plots do, and some are dead.
    """
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    views = collage_views(images, crowns, _LARGE_CROP, random)
    optimiser = FixedSteps(network, steps, rate=1.2e-3)
    _run_stage(optimiser, views, steps, _LARGE_BATCH, random)
    return optimiser.averaged


def save(
    network: nn.Module, threshold: float, images: Sequence[LabelledImage], folder: Path
) -> None:
    samples = [np.asarray(image.load().crop((0, 0, 352, 352)))[None] for image in images]
    manifest = export(CrownMaps(network), samples, folder, BundledDetector.name)
    peaks = {name: BundledDetector(name, folder=folder).peaks for name in ("f32", "int8")}
    logits = np.concatenate([_candidates(peaks["f32"], image)[1] for image in images])
    passing = int(np.sum(logits >= special.logit(threshold)))
    amend(
        manifest, scoring={name: _fit_scoring(own, images, passing) for name, own in peaks.items()}
    )

    def measure_f1(precision: str) -> float:
        return score_detector(BundledDetector(precision, folder=folder), images).f1

    choose_precision(manifest, measure_f1)


@torch.no_grad()
def peaks_of(network: nn.Module, window: Pixels) -> tuple[Floats, Floats]:
    pixels = torch.from_numpy(detector_input(window).astype(np.float32))
    logits, sides = network(pixels.permute(0, 3, 1, 2))
    return decode(logits[0, 0].numpy(), sides[0].numpy())


def score_detector(detector: BundledDetector, images: Sequence[LabelledImage]) -> Tally:
    """Pooled over the images, at the detector's default settings."""
    settings, total = Settings(), Tally()
    for labelled in images:
        image = open_image(labelled.path, settings)
        whole = Window(0, 0, image.scene.width, image.scene.height)
        with closing(image.raster):
            (found,) = detect_area(image, whole, detector, [0], settings)
        total += Tally.of(found.boxes[found.scores >= detector.profile.min_score], labelled.boxes)
    return total


def _run_stage(
    optimiser: FixedSteps, views: Views, steps: int, batch: int, random: np.random.Generator
) -> None:
    def view() -> View:
        pixels, boxes = views()
        if random.random() < 0.02:
            pixels, boxes = featureless(len(pixels), random), boxes[:0]
        return View(pixels, boxes, np.zeros(len(boxes), dtype=int))

    for _ in range(steps):
        shown = [view() for _ in range(batch)]
        with mixed_precision():
            logits, sides = optimiser.network(channels_first([one.pixels for one in shown]))
        optimiser.step(centre_loss(logits.float(), sides.float(), shown))


def _candidates(peaks: Peaks, image: LabelledImage) -> tuple[Floats, Floats]:
    picture = image.load()
    boxes, logits = _unclipped(peaks, picture)
    return boxes.clip(0, np.tile(picture.size, 2)), logits


def _unclipped(peaks: Peaks, picture: Image.Image) -> tuple[Floats, Floats]:
    boxes, logits = peaks(np.asarray(picture))[:2]
    kept = suppress(boxes, logits, TREE_PROFILE.iou_threshold)
    return boxes[kept], logits[kept]


def _held_out_threshold(views: Sequence[tuple[Floats, Floats, Floats]]) -> float:
    """The peak height with the best F1. Each view has its boxes, their logits and its labels."""
    thresholds = np.arange(0.1, 0.6, 0.01).round(2)
    tallies = [
        sum((Tally.of(boxes[logits >= low], truth) for boxes, logits, truth in views), Tally())
        for low in special.logit(thresholds)
    ]
    # A few hundred objects give a ragged curve, so take the top of a smoothed one.
    best = int(np.convolve([tally.f1 for tally in tallies], np.ones(7), mode="same").argmax())
    log.info("held out, at threshold %.2f: %s", thresholds[best], tallies[best])
    return float(thresholds[best])


def _fit_scoring(peaks: Peaks, images: Sequence[LabelledImage], passing: int) -> list[float]:
    """A logistic fit of hits on the score's terms, shifted so that ``passing`` boxes count.

    The network is surer of its training images than of any others, so the fit's own constant would
    be too strict. ``passing`` comes from the threshold that was chosen on held-out plots.
    """
    rows, hits = [], []
    for image in images:
        boxes, logits = _unclipped(peaks, image.load())  # as the detector scores them
        rows.append(score_terms(boxes, logits))
        hits.append(np.isin(np.arange(len(boxes)), match(boxes, image.boxes)[0]))
    terms, sign = np.concatenate(rows), np.where(np.concatenate(hits), 1, -1)
    weights = optimize.minimize(
        lambda trial: np.logaddexp(0, -sign * (terms @ trial)).sum(),
        [1.0, 0.0, 0.0],
        bounds=[(1, 4), (0, 2), (None, None)],
    ).x
    last_to_pass = np.sort(terms @ weights)[::-1][:passing].min(initial=np.inf)
    weights[-1] += special.logit(TREE_PROFILE.min_score) - last_to_pass
    return [round(float(weight), 4) for weight in weights]
