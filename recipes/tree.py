"""Rebuilds the bundled tree-crown detector."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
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
from recipes.tree_network import CanopyNet, batch_loss
from recipes.tree_views import OutlinedPlot, TreeViews
from skytally.detection.bundled import (
    BundledDetector,
    detector_input,
)
from skytally.detection.crown_maps import CrownMaps, score_terms
from skytally.detection.manifest import SEVERAL, SEVERAL_VIEWS_PX, Manifest
from skytally.detection.several_views import averaged_maps
from skytally.domain.arrays import Floats, Indices, Mask, Pixels
from skytally.geometry.boxes import Tally, match, suppress
from skytally.training.tuning.export import DetectorOutputs
from skytally.training.tuning.networks import channels_first

log = logging.getLogger(__name__)

STEPS = 6600
_VIEW_PX, _PATCH_PX = 224, 1536
_HELD_OUT_UNTIL = 0.86
_FAMILIAR = 1.12
"""The held-out plots share sites and flights with the rest. On another year's flight over five
training plots, counts were lower by this factor, so the threshold allows for it."""
_PROFILE = Manifest().profile


@dataclass(frozen=True)
class Trial:
    """What a network finds on a plot that it has not been shown."""

    boxes: Floats
    terms: Floats
    truth: Floats

    @classmethod
    def of(cls, maps: CrownMaps, size: tuple[int, int], truth: Floats) -> "Trial":
        boxes, logits, _ = maps.peaks()
        kept = suppress(boxes, logits, _PROFILE.iou_threshold)
        return cls(boxes[kept].clip(0, size * 2), score_terms(boxes[kept], logits[kept]), truth)

    def counted(self, weights: Sequence[float] | Floats) -> Floats:
        passing: Mask = special.expit(self.terms @ weights) >= _PROFILE.min_score
        return self.boxes[passing]

    def hits(self) -> Mask:
        return np.isin(np.arange(len(self.boxes)), match(self.boxes, self.truth)[0])


Trials = dict[bool, list[Trial]]
"""By whether the maps were averaged over several views."""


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
    loss = partial(batch_loss, network, views)
    optimiser.run_until(round(_HELD_OUT_UNTIL * steps), loss, work / "held_out.safetensors")
    trials = trials_of(optimiser.averaged, [one for one in held if one.source.startswith("neon")])
    loss = partial(batch_loss, network, TreeViews(plots, *others))
    optimiser.run_until(steps, loss, work / "all.safetensors")
    save(optimiser.averaged, trials, images, folder)


def held_out(images: Sequence[LabelledImage]) -> list[LabelledImage]:
    """Argentina's two tiles are too few to share."""
    plots = sorted({image.plot for image in images if image.source != "argentina_coast"})[1::5]
    return [image for image in images if image.plot in plots]


def save(network: nn.Module, trials: Trials, images: Sequence[LabelledImage], folder: Path) -> None:
    pictures = [_at_10_cm(image) for image in images]
    samples = [np.asarray(picture.crop((0, 0, 352, 352)))[None] for picture, _ in pictures]
    manifest = export(DetectorOutputs(network), samples, folder, BundledDetector.name)
    (single, _), (several, sure_score) = fit_scoring(trials[False]), fit_scoring(trials[True])
    scoring = {"f32": single.tolist(), "int8": single.tolist(), SEVERAL: several.tolist()}
    amend(manifest, scoring=scoring, any_scale=True, patch_size=_PATCH_PX, sure_score=sure_score)

    def measure_f1(precision: str) -> float:
        detector, total = BundledDetector(precision, folder=folder), Tally()
        for picture, truth in pictures:
            if max(picture.size) <= SEVERAL_VIEWS_PX:
                boxes, scores, *_ = detector.detect([np.asarray(picture)])[0]
                kept = suppress(boxes, scores, _PROFILE.iou_threshold)
                total += Tally.of(boxes[kept[scores[kept] >= _PROFILE.min_score]], truth)
        return total.f1

    choose_precision(manifest, measure_f1)


@torch.no_grad()
def trials_of(network: nn.Module, images: Sequence[LabelledImage]) -> Trials:
    """Each plot as it is, and as it would be at 20 cm/px."""

    def maps_of(pixels: Pixels) -> CrownMaps:
        outputs = network(channels_first([detector_input(pixels)[0]]))
        return CrownMaps(*(one[0].numpy() for one in outputs))

    trials: Trials = {False: [], True: []}
    for image, several, reduction in product(images, trials, (1, 2)):
        picture = image.load()
        pixels = np.asarray(picture.reduce(reduction).resize(picture.size))
        maps = averaged_maps(pixels, maps_of) if several else maps_of(pixels)
        trials[several].append(Trial.of(maps, picture.size, image.boxes))
    return trials


def fit_scoring(trials: Sequence[Trial]) -> tuple[Floats, float]:
    """The weights of a score's terms, and the score from which most boxes are trees."""
    terms = np.concatenate([one.terms for one in trials])
    hits = np.concatenate([one.hits() for one in trials])
    fitted = _logistic_fit(terms, hits, [(1, 4), (0, 2), (-20, 20)])
    weights = counting_weights(trials, fitted[0], _FAMILIAR)
    logits = np.column_stack([terms @ weights, np.ones(len(terms))])
    slope, constant = _logistic_fit(logits, hits, [(0.1, 4), (-4, 4)])
    tallies = (Tally.of(one.counted(weights), one.truth) for one in trials)
    log.info("held out: %s", sum(tallies, Tally()))
    return weights.round(4), round(float(special.expit(-constant / slope)), 2)


def counting_weights(trials: Sequence[Trial], peak_weight: float, surplus: float = 1) -> Floats:
    """With which both the small and the large half of the crowns come out at the right count.

    Then a table of sizes is not skewed. ``surplus`` times as many boxes pass as there are crowns.
    """
    terms = np.concatenate([one.terms for one in trials])
    sizes = np.concatenate([score_terms(one.truth, one.truth[:, 0])[:, 1] for one in trials])
    small = np.mean(sizes <= np.median(sizes))

    def passing(size_weight: float, factor: float = 1) -> Indices:
        return np.argsort(-terms[:, :2] @ [peak_weight, size_weight])[: round(factor * len(sizes))]

    def skew(size_weight: float) -> float:
        return float(abs(np.mean(terms[passing(size_weight), 1] <= np.median(sizes)) - small))

    weights = np.array([peak_weight, min(np.arange(0, 2.01, 0.05), key=skew), 0])
    weakest = terms[passing(weights[1], surplus)[-1]]
    weights[2] = special.logit(_PROFILE.min_score) - weakest @ weights
    return weights


def _logistic_fit(terms: Floats, hits: Mask, bounds: Sequence[tuple[float, float]]) -> Floats:
    sign = np.where(hits, 1, -1)
    fit = optimize.minimize(
        lambda weights: np.logaddexp(0, -sign * (terms @ weights)).sum(),
        np.eye(len(bounds))[0],
        bounds=bounds,
    )
    return np.asarray(fit.x)


def _at_10_cm(image: LabelledImage) -> tuple[Image.Image, Floats]:
    picture, zoom = image.load(), SOURCES[image.source].gsd_m / 0.1
    return picture.resize([round(side * zoom) for side in picture.size]), image.boxes * zoom
