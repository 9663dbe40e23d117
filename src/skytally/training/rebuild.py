"""Rebuilds a bundled model from the public data: ``python -m skytally.training.rebuild``."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy import special
from torch import nn

from skytally.detection.bundled import WEIGHTS, BundledDetector, BundledHealth, health_input
from skytally.detection.manifest import TRAINED, TRAINED_MANIFEST, Manifest, weights_revision
from skytally.domain.arrays import Pixels
from skytally.domain.classes import BIRD
from skytally.errors import SkytallyError
from skytally.training import birds, crowns, health
from skytally.training.calibration import candidates, fit_scoring
from skytally.training.crops import Crown, credible_crowns, labelled_crowns
from skytally.training.export import (
    CrownMaps,
    HealthMargin,
    amend,
    choose_precision,
    export,
    export_float,
)
from skytally.training.labelled import LabelledImage, read_split
from skytally.training.networks import CrownNet
from skytally.training.restoring import restore
from skytally.training.scoring import score_detector
from skytally.training.tree_views import is_equalised, training_images

STEPS = {"tree": 4000, "health": 3000, "bird": 900}


def save_tree(
    network: nn.Module, threshold: float, images: Sequence[LabelledImage], folder: Path
) -> None:
    manifest = export(CrownMaps(network), _samples(images), folder, BundledDetector.name)
    peaks = {name: BundledDetector(name, folder=folder).peaks for name in ("f32", "int8")}
    logits = np.concatenate([candidates(peaks["f32"], image)[1] for image in images])
    passing = int(np.sum(logits >= special.logit(threshold)))
    amend(
        manifest, scoring={name: fit_scoring(own, images, passing) for name, own in peaks.items()}
    )

    def measure_f1(precision: str) -> float:
        return score_detector(BundledDetector(precision, folder=folder), images).f1

    choose_precision(manifest, measure_f1)


def save_health(
    network: nn.Module, threshold: float, labelled: Sequence[Crown], folder: Path
) -> None:
    crops = [np.asarray(crown.crop) for crown in labelled]
    samples = [health_input(crop)[None] for crop in crops[:: max(1, len(crops) // 300)]]

    def measure_f1(precision: str) -> float:
        called = BundledHealth(precision, folder=folder).is_dead(crops)
        return health.dead_tally(np.array(called), labelled).f1

    manifest = export(HealthMargin(network, threshold), samples, folder, BundledHealth.name)
    choose_precision(manifest, measure_f1)


def rebuild_tree(data: Path, folder: Path, steps: int) -> None:
    images = training_images(data)
    singles = [crown.crop for crown in labelled_crowns(data, "train")]
    network, threshold = crowns.fit_crowns(images, steps)
    network = crowns.refine_crowns(network, images, singles, max(1, steps * 3 // 8))
    save_tree(network, threshold, images, folder)


def _bundled_detector(images: Sequence[LabelledImage]) -> nn.Module:
    pixels = torch.from_numpy(np.concatenate(_samples(images[::4]))).float().permute(0, 3, 1, 2)
    return restore(CrownNet(pretrained=False), WEIGHTS / "tree.float.xml", pixels)


def rebuild_health(data: Path, folder: Path, steps: int) -> None:
    labelled = credible_crowns(data)
    save_health(*health.fit_health(labelled, health.further_crowns(data), steps), labelled, folder)


def rebuild_bird(data: Path, folder: Path, steps: int) -> None:
    """Writes a folder for ``--weights``. It starts from the bundled tree detector."""
    tiles = read_split(data / "birds" / "global_birds", "train")
    plots = [image for image in training_images(data) if not is_equalised(image)]
    network, threshold = birds.fit_birds(_bundled_detector(plots), tiles, plots, steps)
    export_float(CrownMaps(network), _samples(tiles)[0], folder, TRAINED)
    Manifest(
        revision=weights_revision(folder, TRAINED),
        labels=(BIRD,),
        gsd_m=None,
        coarsest_gsd_m=None,
        iou_threshold=birds.IOU_THRESHOLD,
        min_score=threshold,
        limits=("This bird detector learnt from two photos, of terns and penguins.",),
    ).write(folder / TRAINED_MANIFEST)


def _samples(images: Sequence[LabelledImage]) -> list[Pixels]:
    return [np.asarray(image.load().crop((0, 0, 352, 352)))[None] for image in images]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=STEPS)
    parser.add_argument("data", type=Path, help="the data folder that docs/training.md describes")
    parser.add_argument("output", type=Path, help="the folder to write the model to")
    parser.add_argument("--steps", type=int)
    given = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("skytally").setLevel(logging.INFO)
    rebuild = {"tree": rebuild_tree, "health": rebuild_health, "bird": rebuild_bird}[given.model]
    try:
        rebuild(given.data, given.output, given.steps or STEPS[given.model])
    except SkytallyError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
