"""How often the 95% intervals of sample plots hold the truth, and how long 1,000 plots take.

    python benchmarks/plot_intervals.py [--stands 12] [--speed]

On each simulated stand, the product reads a table of 1,500 plots at random and counts them. A
survey is a few of those, put to its estimators. The detector misses and invents trees at rates
that vary over the ground. The mean's truth is the density of detections, and the total's is the
trees that stand.
"""

from __future__ import annotations

import argparse
import time

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree
from scipy.special import expit

from skytally.domain.detections import Detections
from skytally.domain.layer import Layer
from skytally.domain.plan import InZone, Query, Selection
from skytally.domain.scene import Scene, Zone
from skytally.formats.plots.circles import plots_of_table
from skytally.formats.tables import Table
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.measures.plots.estimates import mean_density, ratio
from skytally.measures.queries.evaluation import evaluate
from skytally.measures.queries.results import results_of
from skytally.settings import Settings

SIDE_M, RADIUS_M, CELL_M = 400, 11.28, 5
PLOTS = (5, 10, 20, 50)
PLACES, SURVEYS_OF_A_STAND = 1500, 500
STANDS = {
    "random, 100 a hectare": (100, None),
    "random, 400 a hectare": (400, None),
    "patchy, 400 a hectare": (400, 0),
    "clumps of 10, 100 a hectare": (100, 10),
    "clumps of 10, 400 a hectare": (400, 10),
    "clumps of 40, 400 a hectare": (400, 40),
    "clumps of 40, 100 a hectare": (100, 40),
}
TREES = Selection(labels=("Tree",))


def smooth(random, points, scale_m):
    """A standard normal field, at the points."""
    cells = SIDE_M // CELL_M
    field = gaussian_filter(random.normal(size=(cells, cells)), scale_m / CELL_M, mode="wrap")
    return (field / field.std())[tuple((points // CELL_M).astype(int).T % cells)]


def thinned(random, count, unevenness, scale_m):
    """Points whose density is a smooth lognormal field."""
    points = random.uniform(0, SIDE_M, (10 * count, 2))
    weights = np.exp(unevenness * smooth(random, points, scale_m))
    return points[random.choice(len(points), count, replace=False, p=weights / weights.sum())]


def stand(random, per_hectare, clump):
    count = round(per_hectare * SIDE_M**2 / 1e4)
    if not clump:
        return thinned(random, count, 0 if clump is None else 0.5, 30)
    parents = random.uniform(0, SIDE_M, (count // clump, 2))
    return (random.choice(parents, count) + random.normal(0, 8, (count, 2))) % SIDE_M


def detected(random, trees):
    """About 78% are found, 0.7 m from their stems, and 8% more are invented."""
    found = trees[random.random(len(trees)) < expit(1.4 + 0.7 * smooth(random, trees, 40))]
    found = (found + random.normal(0, 0.7, found.shape)) % SIDE_M
    return np.vstack([found, thinned(random, round(0.08 * len(trees)), 0.7, 40)])


def survey(side, found, centres, field_counts, stands=()):
    scene = Scene("stand.tif", side, side, "", shapely.box(0, 0, side, side)).with_gsd(1)
    columns = {
        "x": centres[:, 0],
        "y": centres[:, 1],
        "Radius (m)": np.full(len(centres), RADIUS_M),
        "Field count": field_counts,
    }
    cells = {title: list(map(str, column.tolist())) for title, column in columns.items()}
    plots, _ = plots_of_table(Table("plots", ",", cells, range(len(centres))), scene, Settings())
    layer = Layer("Tree", found, {"source": "imported", "file": "trees", "results": []})
    return Inventory(Regions(scene, [*stands, *plots]), {"Tree": layer})


def boxes(points):
    return Detections.of(np.hstack([points - 1, points + 1]))


def coverage(random, kind, stands):
    """For each number of plots: the percent that hold, of each kind of interval."""
    held = {plots: [] for plots in PLOTS}
    for _ in range(stands):
        trees = stand(random, *kind)
        found = boxes(detected(random, trees))
        centres = random.uniform(RADIUS_M, SIDE_M - RADIUS_M, (PLACES, 2))
        field = KDTree(trees).query_ball_point(centres, RADIUS_M, return_length=True)
        inventory = survey(SIDE_M, found, centres, field)
        rows = evaluate(inventory, Query(measure="plot_mean", subject=TREES))[2].table
        counts, areas = np.array([(row["count"], row["area (ha)"]) for row in rows]).T
        density, factor = len(found) / (SIDE_M**2 / 1e4), len(trees) / len(found)
        for plots, own in held.items():
            for _ in range(SURVEYS_OF_A_STAND):
                drawn = random.choice(PLACES, plots, replace=False)
                mean = mean_density(counts[drawn], areas[drawn], np.ones(plots))
                total = ratio(field[drawn], counts[drawn]) if counts[drawn].any() else None
                own.append(
                    [
                        holds(mean.interval, density),
                        holds(mean.symmetric or mean.interval, density),
                        holds(total and total.interval, factor),
                    ]
                )
    return {
        plots: 100 * np.array([*np.nanmean(own, axis=0), np.isnan(own)[:, 2].mean()])
        for plots, own in held.items()
    }


def holds(interval, truth):
    """NaN where no interval is given."""
    return float(interval[0] <= truth <= interval[1]) if interval else np.nan


def speed(random):
    side, found = 4000, boxes(random.uniform(0, 4000, (500_000, 2)))
    corners = [(x, y) for x in range(0, side, 200) for y in range(0, side, 400)]
    stands = [Zone(f"S{x}-{y}", shapely.box(x, y, x + 200, y + 400)) for x, y in corners]
    centres, field = random.uniform(0, side, (1000, 2)), random.poisson(14, 1000)
    for query in (
        Query(measure="plot_mean", subject=TREES),
        Query(measure="plot_check", subject=TREES),
        Query(measure="calibrated_total", subject=TREES),
        Query(measure="density", subject=TREES, by="plot"),
        Query(measure="plot_mean", subject=TREES, by="zone"),
        Query(measure="calibrated_total", subject=TREES, by="zone"),
        Query(measure="plot_mean", subject=TREES.narrowed(Selection.within(InZone()))),
    ):
        start = time.process_time()
        results_of(survey(side, found, centres, field, stands), [query])
        where = f"by {query.by}" if query.by else "in the stands" * bool(query.subject.regions)
        print(f"{query.measure} {where}: {time.process_time() - start:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stands", type=int, default=12, help="of each kind")
    parser.add_argument("--speed", action="store_true", help="500,000 trees and 200 stands")
    options, random = parser.parse_args(), np.random.default_rng(2027)
    if options.speed:
        speed(random)
        return
    print("| Stand | Plots | Mean | Plain t | Calibrated total | No interval for it |")
    for name, kind in STANDS.items():
        for plots, shares in coverage(random, kind, options.stands).items():
            cells = " | ".join(f"{share:.1f}" for share in shares)
            print(f"| {name} | {plots} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
