"""Rebuilds a bundled model from the public data: ``python -m skytally.training.rebuild``."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from torch import nn

from skytally.detection.bundled import BundledDetector, BundledHealth, health_input
from skytally.errors import SkytallyError
from skytally.training import crowns, health
from skytally.training.export import HealthMargin, ScoredCrowns, export
from skytally.training.labelled import LabelledImage
from skytally.training.scoring import score_detector

STEPS = {"tree": 4000, "health": 1500}


def save_tree(
    network: nn.Module, threshold: float, images: Sequence[LabelledImage], folder: Path
) -> None:
    scored = ScoredCrowns(network, *crowns.calibrate(network, threshold, images))
    samples = [np.asarray(image.load().crop((0, 0, 352, 352)))[None] for image in images]

    def measure_f1(precision: str) -> float:
        return score_detector(BundledDetector(precision, folder=folder), images).f1

    export(scored, samples, folder, BundledDetector.name, measure_f1)


def save_health(
    network: nn.Module, threshold: float, labelled: Sequence[health.Crown], folder: Path
) -> None:
    crops = [np.asarray(crown.crop) for crown in labelled]
    samples = [health_input(crop)[None] for crop in crops[:: max(1, len(crops) // 300)]]

    def measure_f1(precision: str) -> float:
        called = BundledHealth(precision, folder=folder).is_dead(crops)
        return health.dead_tally(np.array(called), labelled).f1

    export(HealthMargin(network, threshold), samples, folder, BundledHealth.name, measure_f1)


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
            save_tree(*crowns.fit_crowns(images, steps), images, given.output)
        else:
            labelled = health.labelled_crowns(given.data, "train")
            labelled += health.presumed_living_crowns(given.data)
            save_health(*health.fit_health(labelled, steps), labelled, given.output)
    except SkytallyError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
