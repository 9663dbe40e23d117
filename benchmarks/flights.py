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
    print("ground | photos | fit, m | given boxes, truth | detector: flight, mosaic, mosaic moved")
    rows = {"flat": [], "standing": []}
    for seed, (name, flat) in enumerate(grounds(data, split, most)):
        # Neighbours are of a height, as in a stand.
        x, y = flat.boxes[:, :2].T / len(flat.pixels)
        tall = 0.2 + 0.08 * np.sin(9 * x) * np.cos(7 * y)
        tall += np.random.default_rng(seed).uniform(-0.04, 0.04, len(x))
        for kind, ground in (("flat", flat), ("standing", replace(flat, tall=tall))):
            width = len(ground.pixels) * 4 // 10
            shots = planned(ground, (width, width * 3 // 4), (0.7, 0.6), 37 * seed, seed)
            fit, *row = _counted(
                fly(scratch / f"{seed}{kind}", ground, shots, 0.04), ground, scratch
            )
            print(f"{name}, {kind} | {len(shots)} | {fit:.2f} |", *row, flush=True)
            rows[kind].append(row)
    misses = {}
    for kind, own in rows.items():
        given, truth, flight, mosaic, moved = np.transpose(own)
        pairs = {"given": (given, truth), "detector": (flight, mosaic), "moved": (moved, mosaic)}
        for what, (found, true) in pairs.items():
            errors, misses[kind, what] = 100 * (found / true - 1), found.sum() / true.sum() - 1
            print(
                f"{kind}, {what}: {found.sum()} for {true.sum()} ({misses[kind, what]:+.1%}); each "
                f"from {errors.min():+.1f}% to {errors.max():+.1f}%, "
                f"{(np.abs(errors) <= 5).sum()} of {len(errors)} within 5%"
            )
    return abs(misses["flat", "given"]) <= 0.03 and abs(misses["flat", "detector"]) <= 0.05


def _counted(flown, ground, scratch):
    """The mosaic is masked to the same ground. Moved by 3 px, it shows the detector's own noise."""
    with skytally.open(flown.folder, detections=flown.table) as survey:
        given = survey.ask(ASK).value
        fit = float(survey.warnings[0].partition("fit to ")[2].split()[0])
    shape, images = ground.pixels.shape[:2], [flown.folder]
    valid = features.geometry_mask([flown.covered], shape, Affine.identity(), invert=True)
    for cut in (0, 3):
        grid = Affine(ground.gsd, 0, NORTH_UP.c, 0, -ground.gsd, NORTH_UP.f)
        pixels, mask = (ground.pixels * valid[..., None])[cut:, cut:], valid[cut:, cut:]
        path = scratch / f"mosaic{cut}.tif"
        images.append(write(path, pixels, transform=grid @ Affine.translation(cut, cut), mask=mask))
    # Tall trees lean out of the outermost photos, so those are compared further in.
    margin = -100 if ground.tall is None else ground.tall.max() * max(flown.shots[0].size) / 2
    place, detected = shapely.transform(flown.covered.buffer(-margin), ground.on_the_map), []
    for image in images:
        with skytally.open(image) as survey:
            trees = survey.detect().to_pandas()
        detected.append(int(shapely.contains_xy(place, trees.map_x, trees.map_y).sum()))
    return fit, given, len(flown.trees), *detected


def scaling(scratch, sizes, photo):
    """Photos at 2.5 cm/px of the sample plot, mirrored outwards."""
    paces = []
    for count in sizes:
        small = (photo[0] // 4, photo[1] // 4)
        side = int((count * small[0] * small[1] * 0.3 * 0.4) ** 0.5 + small[0]) + 50
        pixels = mosaic_pixels(*[side // 400 + 1] * 2)[:side, :side]
        ground = Ground(pixels, np.zeros((0, 4)))
        shots = planned(ground, photo, (0.7, 0.6), zoom=4)[:count]
        folder = fly(scratch / str(count), ground, shots).folder
        line = ["ask", str(folder), ASK, "--json"]
        cost = run("skytally", *line, home=scratch / f"whole{count}")
        again = run("skytally", *line, home=scratch / f"whole{count}")
        value = _value(cost)
        paces.append(cost.seconds / len(shots))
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
    resumed = _value(rest) == value and rest.seconds < cost.seconds / 2
    return resumed and cost.peak_gib <= 2 and paces[-1] <= 1.25 * paces[0]


def _value(cost):
    return json.loads(cost.output.splitlines()[-1])["value"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["counts", "scaling"])
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--most", type=int, default=6, help="tiles from each source")
    parser.add_argument("--photos", type=int, nargs="+", default=[125, 500])
    parser.add_argument("--size", type=int, nargs=2, default=[1600, 1200])
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(SKYTALLY_HOME=scratch, SKYTALLY_WEIGHTS="bundled", SKYTALLY_LLM="none")
        if given.what == "counts":
            met = counts(given.data, given.split, given.most, Path(scratch))
        else:
            met = scaling(Path(scratch), given.photos, tuple(given.size))
    sys.exit(not met)


if __name__ == "__main__":
    main()
