"""A stand table of 500,000 given trees with heights and 200 stands, as whole commands.

    python -m benchmarks.inventory [--trees N]

The estate is 1,000 ha at 50 cm, with a height model at 1 m. It needs 1 GB of scratch space and an
idle machine, and exits 1 if the table takes a minute or its figures are wrong.
"""

import argparse
import csv
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import rasterio
import shapely
from affine import Affine

from benchmarks.mosaics import run

CRS, WEST, NORTH = "EPSG:32617", 400_000, 3_290_000
M2_A_TREE, PIXEL_M, STANDS = 20, 0.5, 200


def write_estate(folder: Path, count: int) -> np.ndarray:
    """The image, boxes, height model and stands. Returns each tree's height."""
    random, side = np.random.default_rng(0), round((count * M2_A_TREE) ** 0.5)
    centres = random.uniform(4, side - 4, (count, 2))
    radii = random.uniform(1, 3, (count, 1))
    cells = np.zeros((side, side), np.float32)
    column, row = centres.astype(int).T
    tops = random.uniform(5, 35, count).astype(np.float32)
    steps = [(x, y) for x in range(-3, 4) for y in range(-3, 4)]
    inside = [
        np.hypot(*((np.column_stack([column + x, row + y]) + 0.5 - centres) / radii).T) <= 1
        for x, y in steps
    ]
    for (x, y), own in zip(steps, inside, strict=True):
        np.maximum.at(cells, (row[own] + y, column[own] + x), tops[own])
    seen = (
        np.where(own, cells[row + y, column + x], 0)
        for (x, y), own in zip(steps, inside, strict=True)
    )
    heights = np.max(list(seen), axis=0)

    pixels = (60 + 3 * cells).astype(np.uint8).repeat(2, axis=0).repeat(2, axis=1)
    _write(folder / "image.tif", np.stack([pixels // 2, pixels, pixels // 3]), PIXEL_M)
    _write(folder / "chm.tif", cells[None], 1)
    boxes = np.hstack([centres - radii, centres + radii]) / PIXEL_M
    with (folder / "trees.csv").open("w") as file:
        file.write("image_path,xmin,ymin,xmax,ymax,label,health\n")
        for box, dead in zip(boxes.tolist(), random.random(count) < 0.1, strict=True):
            file.write(f"image.tif,{','.join(map(str, box))},Tree,{'dead' if dead else 'alive'}\n")
    whole = shapely.box(WEST, NORTH - side, WEST + side, NORTH)
    seeds = shapely.multipoints(
        random.uniform(0, side, (STANDS, 2)) + np.array([WEST, NORTH - side])
    )
    stands = shapely.get_parts(shapely.voronoi_polygons(seeds, extend_to=whole))
    features = [
        {
            "type": "Feature",
            "properties": {"name": f"Stand {number}"},
            "geometry": shapely.segmentize(stand & whole, 5).__geo_interface__,
        }
        for number, stand in enumerate(stands, 1)
    ]
    named = {"type": "name", "properties": {"name": CRS}}
    collection = {"type": "FeatureCollection", "crs": named, "features": features}
    (folder / "stands.geojson").write_text(json.dumps(collection))
    return heights


def _write(path: Path, bands: np.ndarray, step: float) -> None:
    count, height, width = bands.shape
    place = {"crs": CRS, "transform": Affine(step, 0, WEST, 0, -step, NORTH)}
    layout = {"tiled": True, "compress": "deflate", "zlevel": 1, "dtype": bands.dtype}
    with rasterio.open(path, "w", "GTiff", width, height, count, **place, **layout) as file:
        file.write(bands)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trees", type=int, default=500_000)
    count = parser.parse_args().trees
    with tempfile.TemporaryDirectory() as name:
        at = Path(name)
        heights = write_estate(at, count)
        given = [at / "image.tif", "--detections", at / "trees.csv", "--heights", at / "chm.tif"]
        given += ["--zones", at / "stands.geojson"]
        ask = ["ask", *given, "--llm", "none"]
        jobs = {
            "stand table": [*ask, "Stand table", "--table", at / "stands.csv"],
            "GeoPackage": [*ask, "Show the trees", "--export", at / "trees.gpkg"],
            "gaps": [*ask, "How many canopy gaps are over 100 m2?"],
            "PDF report": ["report", *given, "-o", at / "report.pdf"],
        }
        costs = {}
        for job, arguments in jobs.items():  # each with an empty store
            cost = costs[job] = run("skytally", *arguments, home=at / job)
            print(f"{job}: {cost.seconds:.1f} s, {cost.peak_gib:.2f} GiB", flush=True)
        with (at / "stands.csv").open(encoding="utf-8") as file:
            *stands, whole = csv.DictReader(file)
    error = abs(float(whole["mean height (m)"]) - heights.mean(dtype=float))
    total = sum(int(one["trees"]) for one in stands)
    print(f"{len(stands)} stands hold {total:,} trees; the mean height is {error:.1e} m out")
    return int(costs["stand table"].seconds >= 60 or total != count or error > 1e-4)


if __name__ == "__main__":
    sys.exit(main())
