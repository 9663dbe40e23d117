"""Measures the bias and coverage of the corrected count, with 30 checked cells.

    python -m benchmarks.count_intervals               simulated surveys; needs no data
    python -m benchmarks.count_intervals --plots DIR   the bundled detector on real plots

It exits 1 if, in any scenario, the bias is 2% or more, or coverage is outside 92% to 98%.
"""

import argparse
import csv
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import rasterio
from PIL import Image
from scipy import stats

if not __package__:
    sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.simulated_surveys import SCENARIOS
from skytally.domain.plan import Region
from skytally.domain.sample import USUAL_CELLS, Check
from skytally.geometry.regions import Regions
from skytally.measures.queries.estimation import draw_sample, estimate
from skytally.project.project import Files, Project
from skytally.settings import Settings

SEED = 2024
"""The interval's constants were chosen on other seeds."""
PLOT_PX = 400
HEADING = f"{'':<44}{'raw':>8}{'bias':>8}{'error':>8}{'width':>8}{'covers':>8}"


def checked(
    places: Regions, true: np.ndarray, found: np.ndarray, seed: int, regions: Sequence[Region] = ()
) -> tuple[float, float, float] | None:
    """The product's total and interval, with a checker who sees the true boxes."""
    sample = draw_sample(places.scene, "Tree", found, seed)
    result = estimate(Check(sample, (None,) * USUAL_CELLS, true), places, regions)
    return None if result.total is None else (result.total, *result.interval)


def summary(name: str, raw: np.ndarray, results: np.ndarray) -> tuple[float, float]:
    """Prints a row from counts, totals and intervals, all as shares of the truth."""
    total, low, high = results.T
    bias, covers = 100 * (total.mean() - 1), 100 * np.mean((low <= 1) & (high >= 1))
    error, width = 100 * np.abs(total - 1).mean(), 100 * (high - low).mean()
    print(
        f"{name:<44}{100 * (raw.mean() - 1):>+7.1f}%{bias:>+7.2f}%{error:>7.1f}%{width:>7.1f}%"
        f"{covers:>7.1f}%",
        flush=True,
    )
    return bias, covers


def simulated(surveys: int) -> list[tuple[float, float]]:
    figures = []
    for number, scenario in enumerate(SCENARIOS):
        places, raw, results = Regions(scenario.scene(), ()), [], []
        random = np.random.default_rng([SEED, number])
        while len(results) < surveys:  # a region with too few checked cells gets no estimate
            true, found = scenario.survey(random, places.scene)
            truth = places.holds(scenario.regions, true).sum()
            if result := checked(places, true, found, random.integers(2**62), scenario.regions):
                raw.append(places.holds(scenario.regions, found).sum() / truth)
                results.append(np.divide(result, truth))
        figures.append(summary(scenario.name, np.array(raw), np.array(results)))
    return figures


def write_mosaic(plots: Path, path: Path) -> np.ndarray:
    """The test plots side by side, with any gaps masked. Returns people's boxes on it."""
    images, labels = (
        [row for row in csv.DictReader(text.splitlines()) if row["split"] == "test"]
        for text in (
            (plots / name).read_text("utf-8") for name in ("images.csv", "annotations.csv")
        )
    )
    across = int(np.ceil(np.sqrt(1.5 * len(images))))
    height, width = PLOT_PX * -(-len(images) // across), PLOT_PX * across
    pixels, boxes = np.zeros((height, width, 4), np.uint8), []
    for place, name in enumerate(row["image_path"] for row in images):
        top, left = (PLOT_PX * step for step in divmod(place, across))
        with Image.open(plots / name) as image:
            plot = np.asarray(image.convert("RGB").convert("RGBA"))
        pixels[top : top + plot.shape[0], left : left + plot.shape[1]] = plot
        boxes += [
            np.add([float(row[side]) for side in ("xmin", "ymin", "xmax", "ymax")], [left, top] * 2)
            for row in labels
            if row["image_path"] == name
        ]
    place = {"crs": "EPSG:32611", "transform": rasterio.Affine(0.1, 0, 500000, 0, -0.1, 4100000)}
    with rasterio.open(
        path, "w", "GTiff", width, height, 4, dtype="uint8", alpha="yes", photometric="rgb", **place
    ) as file:
        file.write(pixels.transpose(2, 0, 1))
    return np.array(boxes)


def real(plots: Path, surveys: int) -> list[tuple[float, float]]:
    with tempfile.TemporaryDirectory() as home:
        true = write_mosaic(plots, mosaic := Path(home, "mosaic.tif"))
        settings = Settings.load(home=home, weights="bundled", llm="none")
        with closing(Project(Files(mosaic), settings)) as project:
            places, found = Regions(project.scene, ()), project.layer("tree").counted.boxes
    random = np.random.default_rng(SEED)
    ours = [checked(places, true, found, seed) for seed in random.integers(2**62, size=surveys)]

    # The same cells with equal chances, the usual t interval, and no help from the detector.
    grid = draw_sample(places.scene, "Tree", found, 0).grid
    cells = np.bincount(grid.cells_of(true), minlength=len(grid))
    counts = np.array([random.choice(cells, USUAL_CELLS, replace=False) for _ in range(surveys)])
    totals = len(cells) * counts.mean(axis=1)
    spread = len(cells) * counts.std(axis=1, ddof=1) * np.sqrt(1 / USUAL_CELLS - 1 / len(cells))
    half = stats.t.ppf(0.975, USUAL_CELLS - 1) * spread
    plain = np.column_stack([totals, totals - half, totals + half])

    raw = np.array([len(found) / len(true)])
    summary("plain random sampling", raw, plain / len(true))
    figures = summary("Skytally", raw, np.array(ours) / len(true))
    print(f"{len(true):,} labelled trees, {len(found):,} detected, {len(grid):,} cells")
    return [figures]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--plots", type=Path, help="a folder with images.csv and annotations.csv")
    parser.add_argument("--surveys", type=int, default=2000, help="for each scenario")
    given = parser.parse_args()
    print("In percent of the true count: the raw count's error; the corrected count's bias and")
    print(f"mean absolute error; its interval's mean width, and how often it covers.\n{HEADING}")
    figures = real(given.plots, given.surveys) if given.plots else simulated(given.surveys)
    bias, covers = np.array(figures).T
    print(
        f"{given.surveys * len(figures):,} surveys: largest bias {np.abs(bias).max():.2f}% "
        f"(under 2%), coverage {covers.min():.1f}% to {covers.max():.1f}% (92% to 98%)"
    )
    return int(np.abs(bias).max() >= 2 or covers.min() < 92 or covers.max() > 98)


if __name__ == "__main__":
    sys.exit(main())
