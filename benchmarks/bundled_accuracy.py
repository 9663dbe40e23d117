"""Scores the bundled models on the test splits, through the public API at its default settings.

    python -m benchmarks.bundled_accuracy DATA

DATA is the folder that docs/training.md describes. It exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
import rasterio
from PIL import Image

import skytally
from recipes.data import labelled_crowns, read_split
from recipes.health import score_classifier
from skytally.detection import bundled
from skytally.detection.bundled import BundledHealth
from skytally.geometry.boxes import Tally, match

TREES = {
    "neon_benchmark": (0.1, 0.70),
    "neon_benchmark_jpeg": (0.1, 0.68),
    "oil_palm_plantation": (None, 0.85),
    "argentina_coast": (None, 0.45),
    "neon_benchmark_equalised": (0.096, None),
    "neon_extra": (0.1, None),
}
"""The scale to give (None leaves it to the file), and the least F1."""
MOST_DEAD = {"neon_extra": 0.12, "oil_palm_plantation": 0.03}
MOST_UNSURE = 0.15


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    met = True
    with tempfile.TemporaryDirectory() as home:
        opened = partial(skytally.open, home=home, weights="bundled", llm="none", force=True)
        for check in (trees, in_one_view, dead_crowns, scales, cover, false_trees):
            for line, passed in check(data, opened):
                print({True: "met   ", False: "MISSED", None: "      "}[passed], line, flush=True)
                met &= passed is not False
    return int(not met)


def detected(opened, path, gsd):
    with opened(path, gsd=gsd) as survey:
        return survey.detect("tree", health=True)


def trees(data, opened):
    for source, (gsd, least) in TREES.items():
        tally, health = Tally(), []
        for image in read_split(data / "trees" / source, "test"):
            found = detected(opened, image.path, gsd)
            tally += Tally.of(found.boxes, image.boxes)
            health += found.health.tolist()
        error = tally.found / tally.truth - 1
        yield f"{source}: {tally}, {error:+.0%}", least and tally.f1 >= least and abs(error) <= 0.15
        dead, unsure = health.count("dead"), health.count("unsure")
        share = dead / max(1, len(health) - unsure)
        passed = share <= MOST_DEAD.get(source, 1) and unsure <= MOST_UNSURE * len(health)
        yield f"  {dead} dead ({share:.1%}), {unsure} unsure ({unsure / len(health):.1%})", passed


def in_one_view(data, opened):
    """As the windows of a large mosaic are looked at."""
    with tempfile.TemporaryDirectory() as home, mock.patch.object(bundled, "SEVERAL_VIEWS_PX", 0):
        for line, _ in trees(data, partial(opened, home=home)):
            yield f"one view: {line}", None


def dead_crowns(data, opened):
    classifier, crowns = BundledHealth("auto"), labelled_crowns(data, "test")
    tally = score_classifier(classifier, crowns)
    margins = classifier.dead_margins([np.asarray(crown.crop) for crown in crowns])
    unsure = np.mean((margins <= 0) & (margins > -classifier.unsure_margin))
    passed = bool(tally.f1 >= 0.9 and unsure <= MOST_UNSURE)
    yield f"dead crops: {tally}, {unsure:.1%} unsure", passed
    (image,) = read_split(data / "health" / "neon_soap", "test")
    found = detected(opened, image.path, 0.1)
    marked = image.boxes[np.array(image.labels) == "Dead"]
    hits = len(match(found.boxes[found.health == "dead"], marked)[0])
    unsure = int(np.sum(found.health == "unsure"))
    line = f"SOAP_061: {hits} of {len(marked)} dead crowns found dead, in {len(found)} boxes"
    yield f"{line}, {unsure} unsure", hits >= 14 and unsure <= MOST_UNSURE * len(found)


def scales(data, opened):
    """The NEON plot is enlarged to reach the finer scales; the drone frame really has them."""
    plots = {"trees/neon_extra/OSBS_029.tif": 0.1, "odd/brighton_beach/DJI_0025.JPG": 0.018}
    for name, own in plots.items():
        counts = []
        with Image.open(data / name) as picture, tempfile.TemporaryDirectory() as folder:
            for gsd in (0.025, 0.05, 0.1, 0.2):
                size = [round(side * own / gsd) for side in picture.size]
                path = Path(folder, f"{gsd}.png")
                picture.resize(size, Image.Resampling.LANCZOS).save(path, compress_level=0)
                counts.append(len(detected(opened, path, gsd)))
        yield f"{name} at 2.5, 5, 10 and 20 cm: {counts}", max(counts) <= 1.15 * min(counts)


def cover(data, opened):
    for heights in sorted((data / "heights" / "neon_chm").glob("*_CHM.tif")):
        path = heights.with_name(heights.name.replace("_CHM", ""))
        with rasterio.open(heights) as model, opened(path) as survey:
            tall = 100 * (model.read(1, masked=True) > 2).mean()
            found = survey.ask("What is the canopy cover?").value
        yield f"{path.stem}: cover {found:.0f}%, and {tall:.0f}% is above 2 m", None


def false_trees(data, opened):
    # The drone crops have no metadata; the frame they were cut from is 1.8 cm/px.
    for source, scales in (("brighton_beach", (0.018, None)), ("naip_treeless", (None,))):
        for image in read_split(data / "negatives" / source, "test"):
            counts = [len(detected(opened, image.path, gsd)) for gsd in scales]
            yield f"{image.path.name}, which has no trees: {counts}", not any(counts)


if __name__ == "__main__":
    sys.exit(main())
