"""Flights as surveys: their counts beside the truth, and their cost as they grow.

python -m benchmarks.flights counts DATA [--split test]
python -m benchmarks.flights scaling
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import shapely
from affine import Affine
from PIL import Image
from rasterio import features

import skytally
from benchmarks.mosaics import run
from tests.flight.flights import Ground, fly, planned
from tests.rasters import NORTH_UP, mosaic_pixels, write

ASK = "How many trees are there?"
SOURCES = {"oil_palm_plantation": 0.045, "argentina_coast": 0.25, "neon_extra": 0.1}
PLOTS = ("neon_benchmark", "neon_benchmark_jpeg", "tree_top_view")


def labelled(folder, split):
    boxes = {}
    with (folder / "annotations.csv").open() as file:
        for row in csv.DictReader(file):
            if row["split"] == split:
                corners = [float(row[side]) for side in ("xmin", "ymin", "xmax", "ymax")]
                boxes.setdefault(row["image_path"], []).append(corners)
    for name, own in boxes.items():
        yield name, np.array(Image.open(folder / name).convert("RGB")), np.array(own)


def grounds(data, split, most):
    """Large tiles as they are, and the small plots of each source set side by side."""
    for source, gsd in SOURCES.items():
        large = [one for one in labelled(data / "trees" / source, split) if len(one[1]) > 700]
        for name, pixels, boxes in large[:most]:
            yield f"{source}/{name[:12]}", Ground(pixels, boxes, gsd)
    for source in PLOTS:
        plots = [p for p in labelled(data / "trees" / source, split) if p[1].shape == (400, 400, 3)]
        if (side := min(4, int(len(plots) ** 0.5))) > 2:
            rows = [[plots[y * side + x][1] for x in range(side)] for y in range(side)]
            places = [np.tile([at % side, at // side], 2) * 400 for at in range(side**2)]
            boxes = np.vstack([plot[2] + place for plot, place in zip(plots, places, strict=False)])
            yield f"{source}/{side**2} plots", Ground(np.vstack(list(map(np.hstack, rows))), boxes)


def counts(data, split, most, scratch):
    print("ground, trees | photos | fit m | given boxes: count, truth | detector: flight, mosaic")
    totals = {}
    for seed, (name, flat) in enumerate(grounds(data, split, most)):
        # Neighbours are of a height, as in a stand.
        x, y = flat.boxes[:, :2].T / len(flat.pixels)
        tall = 0.2 + 0.08 * np.sin(9 * x) * np.cos(7 * y)
        tall += np.random.default_rng(seed).uniform(-0.04, 0.04, len(x))
        for kind, ground in (("flat", flat), ("standing", replace(flat, tall=tall))):
            width = len(ground.pixels) * 4 // 10
            shots = planned(ground, (width, width * 3 // 4), (0.7, 0.6), 37 * seed, seed)
            flown = fly(scratch / f"{seed}{kind}", ground, shots, jitter=0.04)
            try:
                row = _counted(flown, ground, scratch)
            except skytally.InputError as error:
                print(f"{name}, {kind} | {len(shots)} | {error}")
                continue
            print(f"{name}, {kind} | {len(shots)} | {row[0]:.2f} |", *row[1:], flush=True)
            totals.setdefault(kind, []).append(row[1:])
    for kind, rows in totals.items():
        for what, (found, true) in zip(
            ("given", "detector"), np.reshape(np.transpose(rows), (2, 2, -1)), strict=True
        ):
            errors = 100 * (found / true - 1)
            print(
                f"{kind}, {what}: {found.sum()} for {true.sum()} "
                f"({100 * (found.sum() / true.sum() - 1):+.1f}%); flights from "
                f"{errors.min():+.1f}% to {errors.max():+.1f}%, median miss {np.median(np.abs(errors)):.1f}%"
            )


def _counted(flown, ground, scratch):
    with skytally.open(flown.folder, detections=flown.table) as survey:
        given = survey.ask(ASK).value
        fit = float(survey.warnings[0].partition("fit to ")[2].split()[0])
    covered, tallest = flown.covered, 0 if ground.tall is None else ground.tall.max()
    # Tall trees lean out of the outermost photos, so those are compared further in.
    inner = covered.buffer(-tallest * max(flown.shots[0].size) / 2)
    grid = Affine(ground.gsd, 0, NORTH_UP.c, 0, -ground.gsd, NORTH_UP.f)
    valid = features.geometry_mask(
        [covered], ground.pixels.shape[:2], Affine.identity(), invert=True
    )
    mosaic = write(
        scratch / "mosaic.tif", ground.pixels * valid[..., None], transform=grid, mask=valid
    )
    place, detected = shapely.transform(inner, ground.on_the_map), []
    for image in (flown.folder, mosaic):
        with skytally.open(image) as survey:
            trees = survey.detect().to_pandas()
        detected.append(
            int(shapely.contains_xy(place, trees.map_x, trees.map_y).sum())
            if tallest
            else len(trees)
        )
    return fit, given, len(flown.trees), *detected


def scaling(scratch, sizes, photo):
    """Photos at 2.5 cm/px. Warped, the sample's copies do not match each other."""
    for count in sizes:
        small = (photo[0] // 4, photo[1] // 4)
        side = int((count * small[0] * small[1] * 0.3 * 0.4) ** 0.5 + small[0]) + 50
        pixels = mosaic_pixels(*[side // 400 + 1] * 2)[:side, :side]
        noise = np.random.default_rng(0).normal(0, 12, (side // 40, side // 40, 2))
        shift = cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC)
        where = (np.dstack(np.meshgrid(*[range(side)] * 2)) + shift).astype(np.float32)
        pixels = cv2.remap(pixels, where, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
        ground = Ground(pixels, np.zeros((0, 4)))
        shots = planned(ground, photo, (0.7, 0.6), zoom=4)[:count]
        folder = fly(scratch / str(count), ground, shots).folder
        line = ["ask", str(folder), ASK, "--json"]
        cost = run("skytally", *line, home=scratch / f"whole{count}")
        again = run("skytally", *line, home=scratch / f"whole{count}")
        value = _value(cost)
        print(
            f"{len(shots)} photos: {cost.seconds:.0f} s ({cost.seconds / len(shots):.2f} each), "
            f"{cost.peak_gib:.2f} GiB, {value} trees; asked again, {again.seconds:.1f} s",
            flush=True,
        )
    home, spent = scratch / "killed", 0.0
    for share in (0.3, 0.3, 0.25):
        command = [sys.executable, "-m", "skytally", *line]
        settings = {**os.environ, "SKYTALLY_HOME": str(home)}
        process = subprocess.Popen(command, env=settings, stderr=subprocess.DEVNULL)
        time.sleep(share * cost.seconds)
        process.kill()
        process.wait()
        spent += share * cost.seconds
    rest = run("skytally", *line, home=home)
    print(
        f"killed three times in {spent:.0f} s, it ended in {rest.seconds:.0f} s more, "
        f"with {_value(rest)} trees"
    )


def _value(cost):
    return json.loads(cost.output.splitlines()[-1])["value"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["counts", "scaling"])
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--most", type=int, default=6, help="tiles from each source")
    parser.add_argument("--photos", type=int, nargs="+", default=[125, 500])
    parser.add_argument("--size", type=int, nargs=2, default=[2000, 1500])
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(SKYTALLY_HOME=scratch, SKYTALLY_WEIGHTS="bundled", SKYTALLY_LLM="none")
        if given.what == "counts":
            counts(given.data, given.split, given.most, Path(scratch))
        else:
            scaling(Path(scratch), given.photos, tuple(given.size))


if __name__ == "__main__":
    main()
