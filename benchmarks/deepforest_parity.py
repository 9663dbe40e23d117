"""Skytally beside the ``deepforest`` package on one checkpoint, and lower precisions beside f32.

    python -m benchmarks.deepforest_parity CHECKPOINT DATA

Exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

import skytally
from benchmarks.deepforest_oracle import SIDES, classify, load_detector
from benchmarks.deepforest_seeded import seeded_classifier
from recipes.data import read_split
from skytally.detection.catalogue import Catalogue
from skytally.geometry.boxes import Tally
from skytally.imagery.samples import SAMPLES
from skytally.settings import Settings

VIEWS = {"square": (400, 400), "non-square": (390, 270), "multi-window": (1000, 700)}
SCORES = (0.1, 0.3)


def exact(checkpoint: Path, scratch: Path) -> bool:
    from deepforest import get_data

    print("--exact beside predict_tile, matched at IoU 0.9 (target: 99% of boxes)")
    forest = Image.open(get_data("2019_YELL_2_541000_4977000_image_crop.png")).convert("RGB")
    met = True
    for name, size in VIEWS.items():
        path = scratch / f"{name}.png"
        forest.crop((0, 0, *size)).save(path)
        with redirect_stdout(sys.stderr):
            wanted = load_detector(checkpoint).predict_tile(path=str(path))[SIDES].to_numpy(float)
        survey = skytally.open(path, weights=checkpoint, exact=True, home=scratch, device="cpu")
        tally = Tally.of(survey.detect("tree").boxes, wanted, 0.9)
        print(f"  {name} {size}: {tally.hits} match; ours {tally.found}, theirs {tally.truth}")
        met &= min(tally.precision, tally.recall) >= 0.99
    return met


def labels(scratch: Path) -> bool:
    folder, path = scratch / "classifier", SAMPLES / "OSBS_029.tif"
    boxes = np.loadtxt(path.with_suffix(".csv"), delimiter=",", skiprows=1, usecols=(1, 2, 3, 4))
    wanted = classify(seeded_classifier(folder, ["Alive", "Dead"]), path, boxes)
    settings = Settings(weights=folder, exact=True, home=scratch, device="cpu")
    pixels = np.asarray(Image.open(path).convert("RGB"))
    crops = [pixels[top:bottom, left:right] for left, top, right, bottom in boxes.astype(int)]
    dead = Catalogue(settings).health_classifier().dead_margins(crops) > 0
    same = sum(own == (label == "Dead") for own, label in zip(dead, wanted, strict=True))
    print(f"Seeded classifier: {same} of {len(boxes)} labels the same ({sum(dead)} dead)")
    return same == len(boxes)


def precisions(checkpoint: Path, data: Path, scratch: Path) -> bool:
    """Only what ``auto`` takes must meet the targets."""
    plots = read_split(data / "trees" / "neon_benchmark", "test")
    settings = {"weights": checkpoint, "home": scratch, "device": "cpu"}
    auto = Catalogue(Settings(**settings)).detector("Tree")
    print(f"--precision auto takes {auto.identity.precision}: {auto.verdict}")
    runs = {
        name: [skytally.open(p.path, precision=name, **settings).detect("tree") for p in plots]
        for name in ("f32", "int8", "auto")
    }
    print(f"Beside f32 on {len(plots)} test plots")
    print("(targets for auto: agreement 0.97, count within 2%, F1 within 0.01)")
    truth, met = [plot.boxes for plot in plots], True
    for name, score in product(("int8", "auto"), SCORES):
        full, fast = ([one.boxes[one.scores >= score] for one in runs[n]] for n in ("f32", name))
        agreement, full_tally, fast_tally = (
            sum(map(Tally.of, found, wanted), Tally())
            for found, wanted in ((fast, full), (full, truth), (fast, truth))
        )
        print(
            f"  {name}, score {score}: agreement {agreement.f1:.3f}, {agreement.found} boxes for "
            f"{agreement.truth}; F1 against people's labels {fast_tally.f1:.3f} for "
            f"{full_tally.f1:.3f}"
        )
        met &= name != "auto" or (
            agreement.f1 >= 0.97
            and abs(agreement.found - agreement.truth) <= 0.02 * agreement.truth
            and abs(full_tally.f1 - fast_tally.f1) <= 0.01
        )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkpoint", type=Path, help="a tree detector in DeepForest's format")
    parser.add_argument("data", type=Path, help="the folder that holds trees/")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        met = [
            exact(options.checkpoint, scratch),
            labels(scratch),
            precisions(options.checkpoint, options.data, scratch),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
