"""Rebuilds the bundled tree-crown detector."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from scipy import optimize, special
from torch import nn

from recipes.data import SOURCES, LabelledImage, training_images, treeless_pictures, whole_crowns
from recipes.outlines import crown_map
from recipes.quantising import amend, choose_precision, export
from recipes.schedule import FixedSteps
from recipes.tree_network import CanopyNet, train_until
from recipes.tree_views import OutlinedPlot, TreeViews
from skytally.detection.bundled import (
    BundledDetector,
    BundledHealth,
    detector_input,
    health_crop_box,
)
from skytally.detection.crown_maps import CrownMaps, score_terms
from skytally.detection.manifest import Manifest
from skytally.domain.arrays import Floats, Mask, Pixels
from skytally.geometry.boxes import Tally, match, suppress
from skytally.training.tuning.export import DetectorOutputs
from skytally.training.tuning.networks import channels_first

log = logging.getLogger(__name__)

STEPS = 6000
_VIEW_PX = 224
_HELD_OUT_UNTIL = 0.7
_PROFILE = Manifest().profile


@dataclass(frozen=True)
class Trial:
    """What a network finds on a plot that it has not been shown."""

    pixels: Pixels
    boxes: Floats
    terms: Floats
    truth: Floats

    def hits(self, kept: Mask) -> Mask:
        hit = np.zeros(len(kept), bool)
        hit[np.flatnonzero(kept)[match(self.boxes[kept], self.truth)[0]]] = True
        return hit


def rebuild(data: Path, folder: Path, steps: int, work: Path, start: Path | None) -> None:
    """Every fifth plot is held out for most of the run, and the scoring is fitted on those.

    They then join the rest, because labelled crowns are too few to spare.
    """
    torch.manual_seed(0)
    random, images = np.random.default_rng(0), training_images(data)
    plots = [OutlinedPlot(image, crown_map(image, work / "outlines")) for image in images]
    held = held_out(images)
    others = (whole_crowns(data), treeless_pictures(data), _VIEW_PX, random)
    views = TreeViews(
        [plot for plot in plots if not any(plot.image is one for one in held)], *others
    )
    network = CanopyNet.continuing(start / "tree.float.xml", views) if start else CanopyNet()
    optimiser = FixedSteps(network, steps, rate=1.6e-3)
    train_until(optimiser, views, round(_HELD_OUT_UNTIL * steps), work / "held_out.safetensors")
    trials = [trial(optimiser.averaged, one) for one in held if one.source.startswith("neon")]
    train_until(optimiser, TreeViews(plots, *others), steps, work / "all.safetensors")
    save(optimiser.averaged, trials, images, folder)


def held_out(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Argentina's two tiles are too few to share."""
    plots = sorted({image.plot for image in images if image.source != "argentina_coast"})[1::5]
    return [image for image in images if image.plot in plots]


def save(
    network: nn.Module, trials: Sequence[Trial], images: Sequence[LabelledImage], folder: Path
) -> None:
    pictures = [_at_10_cm(image) for image in images]
    samples = [np.asarray(picture.crop((0, 0, 352, 352)))[None] for picture, _ in pictures]
    manifest = export(DetectorOutputs(network), samples, folder, BundledDetector.name)
    weights = fit_scoring(trials)
    scoring = dict.fromkeys(("f32", "int8"), weights.round(4).tolist())
    amend(manifest, scoring=scoring, any_scale=True, sure_score=sure_score(trials, weights))

    def measure_f1(precision: str) -> float:
        detector, total = BundledDetector(precision, folder=folder), Tally()
        for picture, truth in pictures:
            if picture.size == (400, 400):
                boxes, scores, *_ = detector.detect([np.asarray(picture)])[0]
                kept = suppress(boxes, scores, _PROFILE.iou_threshold)
                total += Tally.of(boxes[kept[scores[kept] >= _PROFILE.min_score]], truth)
        return total.f1

    choose_precision(manifest, measure_f1)


@torch.no_grad()
def trial(network: nn.Module, image: LabelledImage) -> Trial:
    pixels = np.asarray(image.load())
    maps = network(channels_first([detector_input(pixels)[0]]))
    boxes, logits, _ = CrownMaps(*(one[0].numpy() for one in maps)).peaks()
    kept = suppress(boxes, logits, _PROFILE.iou_threshold)
    clipped = boxes[kept].clip(0, pixels.shape[1::-1] * 2)
    return Trial(pixels, clipped, score_terms(boxes[kept], logits[kept]), image.boxes)


def fit_scoring(trials: Sequence[Trial]) -> Floats:
    """A logistic fit of hits on the score's terms, shifted so that the count comes out right."""
    terms = np.concatenate([one.terms for one in trials])
    hits = np.concatenate([one.hits(np.ones(len(one.boxes), bool)) for one in trials])
    weights = _logistic_fit(terms, hits, [(1, 4), (0, 2), (-20, 20)])
    passing = sum(len(one.truth) for one in trials)
    last_to_pass = np.sort(terms @ weights)[::-1][:passing].min(initial=np.inf)
    weights[-1] += special.logit(_PROFILE.min_score) - last_to_pass
    tallies = (
        Tally.of(one.boxes[_scores(one, weights) >= _PROFILE.min_score], one.truth)
        for one in trials
    )
    log.info("held out: %s", sum(tallies, Tally()))
    return weights


def sure_score(trials: Sequence[Trial], weights: Floats) -> float:
    """The score from which a box that looks dead is more often a tree than not."""
    classifier, logits, hits = BundledHealth("auto"), [], []
    for one in trials:
        kept = _scores(one, weights) >= _PROFILE.min_score
        windows = health_crop_box(one.boxes[kept], None).clip(0).astype(int)
        crops = [one.pixels[top:bottom, left:right] for left, top, right, bottom in windows]
        dead = classifier.dead_margins(crops) > 0
        logits.append((one.terms @ weights)[kept][dead])
        hits.append(one.hits(kept)[kept][dead])
    terms = np.column_stack([every := np.concatenate(logits), np.ones(len(every))])
    slope, constant = _logistic_fit(terms, np.concatenate(hits), [(0.1, 4), (-4, 4)])
    return round(float(special.expit(-constant / slope)), 2)


def _logistic_fit(terms: Floats, hits: Mask, bounds: Sequence[tuple[float, float]]) -> Floats:
    sign = np.where(hits, 1, -1)
    fit = optimize.minimize(
        lambda weights: np.logaddexp(0, -sign * (terms @ weights)).sum(),
        np.eye(len(bounds))[0],
        bounds=bounds,
    )
    return np.asarray(fit.x)


def _scores(one: Trial, weights: Floats) -> Floats:
    return np.asarray(special.expit(one.terms @ weights))


def _at_10_cm(image: LabelledImage) -> tuple[Image.Image, Floats]:
    picture, zoom = image.load(), SOURCES[image.source].gsd_m / 0.1
    return picture.resize([round(side * zoom) for side in picture.size]), image.boxes * zoom
