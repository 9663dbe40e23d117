"""How soon the running estimate comes, and how often its interval holds the final count.

    python -m benchmarks.running_estimate [--mosaic]

By itself it simulates counts for each window. With --mosaic it also searches 640 megapixels of
clumped forest, which needs 2 GB of scratch space and an idle machine. It exits 1 on a miss.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio
from rasterio.windows import Window
from scipy.ndimage import gaussian_filter

import skytally
from benchmarks.mosaics import write_mosaic
from skytally.geometry.balanced_order import balanced_runs
from skytally.geometry.partial_total import FEWEST_PIECES, PartialTotal

CLUMPED = {
    "one colony": (1, 0.12, 0),
    "5 colonies": (5, 0.04, 0),
    "30 flocks": (30, 0.02, 0),
    "12 tight flocks": (12, 0.008, 0),
    "3 colonies among strays": (3, 0.03, 5),
}
"""How many clumps, their radius as a part of the image's side, and other animals in a window."""
GROUNDS = ("even forest", "patchy forest", "scattered", *CLUMPED)
QUESTION = "How many trees are there?"


class Coverage(NamedTuple):
    first: float
    all: float
    width: float
    """The median after a quarter of the visits, over the total."""


def counts_on(ground: str, shape: tuple[int, int], random: np.random.Generator) -> np.ndarray:
    if ground == "patchy forest":
        field = gaussian_filter(random.normal(size=shape), 1.5)
        return random.poisson(100 * np.exp(field / field.std()))
    if ground not in CLUMPED:
        return random.poisson(400 if ground == "even forest" else 0.3, shape)
    clumps, radius, strays = CLUMPED[ground]
    sizes = random.lognormal(6, 0.7, clumps).astype(int)
    animals = random.normal(np.repeat(random.random((clumps, 2)), sizes, axis=0), radius)
    return np.histogram2d(*animals.T, shape, [[0, 1]] * 2)[0] + random.poisson(strays, shape)


def coverage(ground: str, shape: tuple[int, int], trials: int, run: int = 1) -> Coverage:
    """``run`` is how many windows are searched together, as in a file of strips."""
    random, first, every, widths = np.random.default_rng(2027), [], [], []
    runs = balanced_runs(range(shape[1]), range(shape[0]), run, FEWEST_PIECES)
    for _ in range(trials):
        counts = counts_on(ground, shape, random).ravel()
        truth, total, held = counts.sum(), PartialTotal(len(counts)), []
        for done, windows in enumerate(runs[:-1], 1):
            total.add(counts[windows].sum(), len(windows))
            if estimate := total.estimate():
                held.append(estimate[1] <= truth <= estimate[2])
                widths += [(estimate[2] - estimate[1]) / truth] * (done == len(runs) // 4)
        first += held[:1]
        every += held
    return Coverage(np.mean(first), np.mean(every), np.median(widths))


def write_woodlots(path: Path) -> Path:
    """Forest in clumps, on a third of the ground. The rest is bare."""
    write_mosaic(path, 30440, 21016)
    random, side = np.random.default_rng(0), 512
    with rasterio.open(path, "r+") as file:
        field = gaussian_filter(random.normal(size=(file.height // side, file.width // side)), 3)
        soil = random.normal([[[150]], [[135]], [[110]]], 3, (3, side, side)).astype(np.uint8)
        for row, column in np.argwhere(field < np.quantile(field, 2 / 3)):
            file.write(soil, window=Window(column * side, row * side, side, side))
    return path


def seconds_to_first_line(path: Path, home: Path) -> float:
    """Of a whole command, with an empty store."""
    options = ["--weights", "bundled", "--llm", "none"]
    command = [sys.executable, "-m", "skytally", "ask", str(path), QUESTION, *options]
    started = time.perf_counter()
    environment = os.environ | {"SKYTALLY_HOME": str(home)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        next(line for line in process.stderr if "Estimate" in line)
        process.kill()
        return time.perf_counter() - started


def on_a_mosaic() -> bool:
    with tempfile.TemporaryDirectory() as name:
        path = write_woodlots(Path(name) / "woodlots.tif")
        seconds = seconds_to_first_line(path, Path(name) / "first")
        print(f"the first estimate came after {seconds:.1f} s (within 10)", flush=True)
        with skytally.open(path, weights="bundled", llm="none", home=Path(name)) as survey:
            *events, last = survey.stream(QUESTION)
    *running, _ = filter(None, (getattr(event, "estimate", None) for event in events))
    held = np.mean([one.low <= last.answer.value <= one.high for one in running])
    for share in (0, 0.1, 0.25, 0.5, 0.9):
        print(next(one.text for one in running if one.share >= share))
    print(f"{held:.1%} of {len(running)} intervals held the count, {last.answer.value:,}")
    return seconds <= 10 and held >= 0.93


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mosaic", action="store_true")
    mosaic, met = parser.parse_args().mosaic, True
    for shape, run in (((15, 21), 1), ((15, 21), 7), ((5, 7), 1)):
        for ground in GROUNDS:
            first, every, width = coverage(ground, shape, trials=500, run=run)
            line = f"first {first:.1%}, all {every:.1%}, width after a quarter {width:.0%}"
            print(f"{shape[0] * shape[1]} windows, {run} at a time, {ground}: {line}", flush=True)
            met &= every >= 0.93
    return int(not ((not mosaic or on_a_mosaic()) and met))


if __name__ == "__main__":
    sys.exit(main())
