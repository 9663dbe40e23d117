"""Rebuilds a bundled model from the public data: ``python -m skytally.training.rebuild``."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import special
from torch import nn

from skytally.detection.bundled import BundledDetector, BundledHealth, health_input
from skytally.errors import SkytallyError
from skytally.training import crowns, health
from skytally.training.calibration import candidates, fit_scoring
from skytally.training.export import CrownMaps, HealthMargin, amend, choose_precision, export
from skytally.training.labelled import LabelledImage
from skytally.training.scoring import score_detector

STEPS = {"tree": 4000, "health": 1500}


def save_tree(
    network: nn.Module, threshold: float, images: Sequence[LabelledImage], folder: Path
) -> None:
    samples = [np.asarray(image.load().crop((0, 0, 352, 352)))[None] for image in images]
    manifest = export(CrownMaps(network), samples, folder, BundledDetector.name)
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
    network: nn.Module, threshold: float, labelled: Sequence[health.Crown], folder: Path
) -> None:
    crops = [np.asarray(crown.crop) for crown in labelled]
    samples = [health_input(crop)[None] for crop in crops[:: max(1, len(crops) // 300)]]

    def measure_f1(precision: str) -> float:
        called = BundledHealth(precision, folder=folder).is_dead(crops)
        return health.dead_tally(np.array(called), labelled).f1

    manifest = export(HealthMargin(network, threshold), samples, folder, BundledHealth.name)
    choose_precision(manifest, measure_f1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=STEPS)
    parser.add_argument("data", type=Path, help="the data folder that docs/training.md describes")
    parser.add_argument("output", type=Path, help="the folder to write the model to")
    parser.add_argument("--steps", type=int)
    given = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("skytally").setLevel(logging.INFO)
    steps = given.steps or STEPS[given.model]
    try:
        if given.model == "tree":
            images = crowns.training_images(given.data)
            singles = [crown.crop for crown in health.labelled_crowns(given.data, "train")]
            network, threshold = crowns.fit_crowns(images, steps)
            network = crowns.refine_crowns(network, images, singles, max(1, steps * 3 // 8))
            save_tree(network, threshold, images, given.output)
        else:
            labelled = health.labelled_crowns(given.data, "train")
            labelled += health.presumed_living_crowns(given.data)
            save_health(*health.fit_health(labelled, steps), labelled, given.output)
    except SkytallyError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
