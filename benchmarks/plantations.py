"""How well planting rows and empty places are found, and how fast.

python -m benchmarks.plantations generated [ROUNDS]
python -m benchmarks.plantations natural [FOLDER ...]
python -m benchmarks.plantations speed
python -m benchmarks.plantations real FOLDER SPLIT PICTURE [--detect]

A folder holds images and an annotations.csv with a split column.
"""

import csv
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from skytally.domain.detections import Detections
from skytally.geometry.planting.layout import find_planting
from tests.measures.plantations import GRIDS, GSD, block, matched, natural, surveyed
from tests.questions.talk import scene

FIRST_SEED = 1_000
"""The method's limits were chosen on lower seeds."""
TARGETS = (*GRIDS, "8 by 10", "two blocks")
"""These must have exact rows, and 95% of their empty places with at most 5% false."""


def _block(random, grid=None, rows=None, **options):
    """A square grid's rows are its longer lines, so those are the ones that are planted."""
    grid = grid or random.choice(list(GRIDS))
    rows = rows or int(random.integers(8, 26))
    places = (
        rows + int(random.integers(2, 15)) if grid == "square" else int(random.integers(10, 30))
    )
    usual = {"jitter": random.uniform(0.02, 0.1), "empty": random.uniform(0, 0.2)}
    return block(random, rows, places, grid, **usual | options)


def _two(random, gap):
    first, second = (_block(random).turned(random.uniform(0, 180)) for _ in range(2))
    return first.beside(second, gap * max(first.spacing, second.spacing))


def _abutting(random):
    """Two grids fill the halves of one field, to within half a spacing of the line between."""
    along, between, shift = GRIDS[random.choice(["rectangular", "triangular"])]
    grid, middle = (along, 1.25 * between, shift), np.array([30 * along, 38 * between])
    halves = []
    for side, degrees in ((-1, 0), (1, random.uniform(20, 90))):
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))

        def keep(points, side=side, turn=((cos, sin), (-sin, cos))):
            x, y = ((points - middle) @ turn).T
            return (side * x > along / 2) & (side * x < 20 * along) & (abs(y) < 6 * between)

        half = block(random, 60, 60, grid, keep=keep, empty=random.uniform(0, 0.2))
        halves.append(half.moved(lambda xy: xy - middle).turned(degrees))
    return halves[0] + halves[1]


def _end_to_end(random):
    grid, rows = random.choice(["rectangular", "triangular"]), int(random.integers(8, 20))
    first, second = (_block(random, grid, rows) for _ in range(2))
    return first.beside(second, random.uniform(2.2, 5) * first.spacing)


def _bent(random):
    planted = _block(random, "rectangular")
    return planted.moved(lambda xy: xy + 3 * np.sin(xy[:, ::-1] / 25))


def _row_let_in(random):
    """Half a row, which the others part to make room for."""

    def keep(points):
        return (points[:, 1] != 55) | (points[:, 0] > 65)

    def parted(points):
        east, north = (points - (55, 55)).T
        closed = np.sign(np.round(north / 5)) * 2.5 * (1 - np.tanh(east / (10 + abs(north)))) / 2
        return points - np.outer(closed, (0, 1))

    return block(random, 22, 40, keep=keep, empty=random.uniform(0, 0.2)).moved(parted)


def _uneven(random):
    grid, jitter = random.choice(["rectangular", "triangular"]), random.uniform(0.02, 0.06)
    return _block(random, grid, jitter=jitter, unaligned=True, uneven=0.3)


def _with_others(random, others):
    planted = _block(random)
    planted.trees = np.vstack([planted.trees, others(planted.trees, planted.spacing)])
    return planted


def _false_boxes(random):
    def others(trees, spacing):
        twice = random.choice(trees, len(trees) // 20)
        false = random.uniform(trees.min(axis=0), trees.max(axis=0), twice.shape)
        return np.vstack([twice + random.normal(0, spacing / 10, twice.shape), false])

    return _with_others(random, others)


def _in_forest(random, share):
    def others(trees, spacing):
        low, high = trees.min(axis=0), trees.max(axis=0)
        points = random.uniform(2 * low - high, 2 * high - low, (int(9 * share * len(trees)), 2))
        return points[((points < low - spacing / 2) | (points > high + spacing / 2)).any(axis=1)]

    return _with_others(random, others)


CASES = {
    **{grid: lambda random, grid=grid: _block(random, grid) for grid in GRIDS},
    "8 by 10": lambda random: block(
        random, 8, 10, random.choice(list(GRIDS)), jitter=0.08, empty=random.uniform(0, 0.2)
    ),
    "two blocks": lambda random: _two(random, random.uniform(1.5, 6)),
    "two blocks, end to end": _end_to_end,
    "two blocks, abutting": _abutting,
    "1.5 m by 6 m": lambda random: _block(random, (1.5, 6, 0)),
    "jitter of 15%": lambda random: _block(random, jitter=0.15),
    "40% empty": lambda random: _block(random, empty=0.4),
    "bent rows": _bent,
    "a row let in": _row_let_in,
    "unaligned rows": lambda random: _block(random, "rectangular", unaligned=True),
    "uneven along the rows": _uneven,
    "5% doubled, 5% false": _false_boxes,
    "among stray trees": lambda random: _in_forest(random, 0.05),
    "inside natural forest": lambda random: _in_forest(random, 1),
}


def generated(rounds="100"):
    print("| Plantation | Exact rows | Empty places found | False |\n|---|---|---|---|")
    missed = []
    for name, make in CASES.items():
        exact = true = found = right = 0
        for seed in range(FIRST_SEED, FIRST_SEED + int(rounds)):
            random = np.random.default_rng(seed)
            planted = make(random).turned(random.uniform(0, 360))
            ground, trees, pixels = surveyed(planted.trees)
            true += len(planted.empty)
            if planting := find_planting(ground, trees):
                exact += planting.rows == planted.rows
                found += len(planting.empty_points)
                reach = planted.spacing / GSD / 2
                right += matched(planting.empty_points, pixels(planted.empty), reach)
        print(f"| {name} | {exact} of {rounds} | {right / true:.1%} | {1 - right / found:.1%} |")
        if name in TARGETS and (exact < int(rounds) or right < 0.95 * max(true, found)):
            missed.append(name)
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


def _labels(folder):
    boxes = defaultdict(list)
    with Path(folder, "annotations.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            corners = [float(row[name]) for name in ("xmin", "ymin", "xmax", "ymax")]
            boxes[row["split"], row["image_path"]].append(corners)
    return {key: Detections.of(own) for key, own in boxes.items()}


def _in_pixels(trees):
    width, height = np.ceil(trees.boxes[:, 2:].max(axis=0)).astype(int).tolist()
    return find_planting(scene(width, height, gsd=None), trees)


def no_rows(*folders):
    for kind in ("random", "clustered", "even"):
        for count, rounds in ((30, 300), (100, 300), (500, 200), (5_000, 20)):
            forests = (natural(np.random.default_rng(seed), kind, count) for seed in range(rounds))
            wrong = sum(find_planting(*surveyed(one)[:2]) is not None for one in forests)
            print(f"{kind}, {count:,} trees: rows in {wrong} of {rounds}")
    for folder in folders:
        labels = _labels(folder)
        wrong = [key for key, trees in labels.items() if _in_pixels(trees)]
        print(f"{Path(folder).name}: rows in {len(wrong)} of {len(labels)}", *wrong)


def speed():
    random = np.random.default_rng(0)
    blocks = [
        block(random, 45, 62).turned(random.uniform(0, 180)).trees + 600 * np.array(divmod(one, 15))
        for one in range(200)
    ]
    cases = {"one block": block(random, 700, 800).turned(20).trees, "200 blocks": np.vstack(blocks)}
    cases |= {kind: natural(random, kind, 500_000) for kind in ("random", "clustered", "even")}
    for name, points in cases.items():
        ground, trees, _ = surveyed(points)
        start = time.process_time()
        planting = find_planting(ground, trees)
        spent = time.process_time() - start
        print(
            f"{name}: {len(trees):,} trees, {planting.rows if planting else 0} rows, {spent:.1f} s"
        )


def real(folder, split, picture, detect=None):
    """Draws each image's rows in its blocks' colours, and its empty places as red crosses."""
    from matplotlib.figure import Figure
    from PIL import Image

    import skytally

    labels = {name: trees for (own, name), trees in _labels(folder).items() if own == split}
    figure = Figure((20, 5 * -(-len(labels) // 4)), layout="constrained")
    in_rows = total = 0
    for number, (name, trees) in enumerate(labels.items(), 1):
        if detect:
            with skytally.open(Path(folder, name), gsd=0.045) as survey:
                trees = survey.detect("tree")
        axes = figure.add_subplot(-(-len(labels) // 4), 4, number)
        axes.imshow(Image.open(Path(folder, name)))
        axes.plot(*trees.centres.T, "w.")
        axes.set_axis_off()
        total += len(trees)
        if not (planting := _in_pixels(trees)):
            print(f"{name}: no rows")
            continue
        own = planting.of_trees
        for row in range(1, planting.rows + 1):
            members = np.flatnonzero(own.row == row)
            colour = ("yellow", "cyan", "orange", "magenta")[int(own.block[members[0]] - 1) % 4]
            axes.plot(*trees.centres[members[np.argsort(own.place[members])]].T, ".-", color=colour)
        axes.plot(*planting.empty_points.T, "rX", markersize=12)
        in_rows += (placed := int((own.row > 0).sum()))
        print(
            f"{name}: {len(planting.blocks)} blocks, {planting.rows} rows, "
            f"{placed} of {len(trees)} trees, {len(planting.empty_points)} empty"
        )
    print(f"{in_rows} of {total} trees are in rows ({in_rows / total:.1%})")
    figure.savefig(picture, dpi=80)


if __name__ == "__main__":
    parts = {"generated": generated, "natural": no_rows, "speed": speed, "real": real}
    parts[sys.argv[1]](*sys.argv[2:])
