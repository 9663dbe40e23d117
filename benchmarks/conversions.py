"""Whether a real plot keeps its count and area when it is resampled, deepened or reprojected.

    python -m benchmarks.conversions

It exits 1 if a count moves by over 10% or an area by over 1%.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import rasterio
import rasterio.shutil
from rasterio.enums import Resampling
from rasterio.vrt import WarpedVRT
from rasterio.warp import calculate_default_transform

import skytally
from skytally.imagery.samples import SAMPLES

PLOT = SAMPLES / "OSBS_029.tif"
CRSS = {
    "degrees": "EPSG:4326",
    "Web Mercator": "EPSG:3857",
    "US feet": "EPSG:2236",
    "Albers": "EPSG:5070",
}


def warped(path: Path, crs: str, side: int) -> Path:
    with rasterio.open(PLOT) as plot:
        grid = calculate_default_transform(
            plot.crs, crs, 400, 400, *plot.bounds, dst_width=side, dst_height=side
        )
        options = {
            "resampling": Resampling.lanczos,
            "src_nodata": None,
            "nodata": None,
            "add_alpha": True,
        }
        with WarpedVRT(
            plot, crs=crs, transform=grid[0], width=side, height=side, **options
        ) as view:
            rasterio.shutil.copy(view, path, driver="GTiff")
    return path


def deepened(path: Path) -> Path:
    with rasterio.open(PLOT) as plot:
        profile = {**plot.profile, "dtype": "uint16", "nodata": None, "photometric": "RGB"}
        with rasterio.open(path, "w", **profile) as file:
            file.write(plot.read().astype(np.uint16) * 37)
    return path


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        images = {
            "original": PLOT,
            "3 cm": warped(home / "fine.tif", "EPSG:32617", 1333),
            "16 bits": deepened(home / "deep.tif"),
            **{title: warped(home / f"{title}.tif", crs, 800) for title, crs in CRSS.items()},
        }
        figures = {}
        for title, path in images.items():
            with skytally.open(path, home=home, weights="bundled", llm="none") as survey:
                count = len(survey.detect("tree"))
                area = 10_000 * count / survey.ask("How many trees per hectare?").value
            figures[title] = (count, area)
            print(f"{title}: {count} trees on {area:,.1f} m²")
    change = {
        title: np.abs(np.divide(row, figures["original"]) - 1) for title, row in figures.items()
    }
    count, area = max(change["3 cm"][0], change["16 bits"][0]), max(c[1] for c in change.values())
    print(f"counts within {count:.1%} (at most 10%), areas within {area:.2%} (at most 1%)")
    return int(count > 0.1 or area > 0.01)


if __name__ == "__main__":
    sys.exit(main())
