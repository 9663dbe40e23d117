"""What a few minutes of ``skytally train`` give, on ground that training never saw.

    python -m benchmarks.own_site DATA [--trial birds|sheep] [--keep FOLDER]

DATA is the folder that docs/own-site.md describes. Every step is a command that a user would
type. It exits 1 if a trial's F1 is no better than that of the model that it started from.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from recipes.data import read_split

# Another bundled model may have learnt from these very tiles, so the start is named.
START = ("--weights", "tree=bundled")


def skytally(*arguments) -> str:
    line = [sys.executable, "-m", "skytally", *map(str, arguments)]
    return subprocess.check_output(line, text=True)


def train(image: Path, truth: Path, model: Path, minutes: float) -> None:
    began = time.monotonic()
    print(skytally("train", image, "--truth", truth, "-o", model, "--minutes", minutes, *START))
    steps = json.loads((model / "skytally.json").read_text())["training"]["steps"]
    print(f"--minutes {minutes} took {time.monotonic() - began:.0f} s, for {steps:,} steps")


def scored(title: str, image: Path, truth: Path, *options) -> float:
    pooled = json.loads(skytally("evaluate", image, "--truth", truth, "--json", *options))["pooled"]
    shown = {key: value for key, value in pooled.items() if key != "best"}
    print(f"{title}:", ", ".join(f"{key} {value or 0:.3g}" for key, value in shown.items()))
    return pooled["f1"]


def write_boxes(path: Path, image: Path, boxes, label: str) -> Path:
    with path.open("w", newline="") as file:
        rows = ([image.name, *box, label] for box in boxes)
        csv.writer(file).writerows([["image_path", "xmin", "ymin", "xmax", "ymax", "label"], *rows])
    return path


def birds(data: Path, work: Path) -> bool:
    folder = data / "birds/global_birds"
    seen, unseen = folder / "seabirds_rgb_809.png", folder / "seabirds_rgb_775.png"
    truth, model = folder / "annotations.csv", work / "terns"
    # The starting model knows only trees, so its boxes are scored as if they were birds.
    (terns,) = (image for image in read_split(folder, "train") if image.path == unseen)
    as_trees = write_boxes(work / "terns-as-trees.csv", unseen, terns.boxes, "Tree")
    before = scored("terns, before", unseen, as_trees, *START)
    train(seen, truth, model, minutes=5)
    return scored("terns, after", unseen, truth, "--weights", model, "--pictures", work) > before


def sheep(data: Path, work: Path) -> bool:
    """The one frame is cut near its middle sheep, where that severs the fewest."""
    (frame,) = read_split(data / "livestock/aerial_sheep", "test")
    boxes, picture = frame.boxes, frame.load()
    centres = (boxes[:, 0] + boxes[:, 2]) / 2
    places = range(*np.quantile(centres, [0.45, 0.65]).astype(int))
    cut = min(places, key=lambda x: np.sum((boxes[:, 0] < x) & (boxes[:, 2] > x)))
    parts = {}
    for name, left, right in (("left", 0, cut), ("right", cut, picture.width)):
        image = work / f"sheep-{name}.png"
        picture.crop((left, 0, right, picture.height)).save(image)
        own = boxes[(centres >= left) & (centres < right)] - [left, 0, left, 0]
        own = own.clip(0, [right - left, picture.height] * 2)
        parts[name] = (image, write_boxes(image.with_suffix(".csv"), image, own, "Sheep"), own)
    train(*parts["left"][:2], work / "sheep", minutes=2)
    image, truth, unseen = parts["right"]
    weights = ("--weights", work / "sheep")
    answer = json.loads(skytally("ask", image, "How many sheep are there?", "--json", *weights))
    print(f"{answer['text']} People marked {len(unseen)}.")
    as_trees = write_boxes(work / "sheep-as-trees.csv", image, unseen, "Tree")
    before = scored("sheep, before", image, as_trees, *START)
    return scored("sheep, after", image, truth, *weights, "--pictures", work) > before


def main() -> int:
    trials = {"birds": birds, "sheep": sheep}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--trial", choices=trials)
    parser.add_argument("--keep", type=Path, help="a new folder for the models and pictures")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(SKYTALLY_HOME=scratch, SKYTALLY_WEIGHTS="bundled", SKYTALLY_LLM="none")
        work = options.keep or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        chosen = [trials[options.trial]] if options.trial else trials.values()
        passed = [trial(options.data, work) for trial in chosen]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
