"""Large images of real forest, and whole commands timed on them."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio
from PIL import Image
from rasterio.windows import Window

from skytally.imagery.samples import SAMPLES

WIDTH, HEIGHT = 9626, 6646


class Cost(NamedTuple):
    seconds: float
    peak_gib: float
    output: str


def write_mosaic(
    path: Path, width: int, height: int, tiled: bool = True, plots: list | None = None
) -> Path:
    """Square plots, or the two samples, in turn, as a compressed GeoTIFF at 10 cm/px."""
    names = ("OSBS_029.tif", "SOAP_061.png")
    plots = plots or [np.asarray(Image.open(SAMPLES / name).convert("RGB")) for name in names]
    side = len(plots[0])
    random = np.random.default_rng(0)
    with rasterio.open(SAMPLES / names[0]) as plot:
        place = {"crs": plot.crs, "transform": plot.transform}
    layout = {"tiled": tiled, "compress": "deflate", "zlevel": 1, "bigtiff": "if_safer"}
    with (
        rasterio.Env(GDAL_CACHEMAX=128 << 20),
        rasterio.open(
            path,
            "w",
            "GTiff",
            width,
            height,
            3,
            dtype="uint8",
            num_threads="all_cpus",
            **place,
            **layout,
        ) as file,
    ):
        for top in range(0, height, side):
            turns = random.integers(8, size=-(-width // side))
            row = np.hstack([np.rot90(plots[turn % len(plots)], turn // 2) for turn in turns])
            # Noise keeps the repeats from compressing better than a real mosaic would.
            row = row[: height - top, :width]
            row = row ^ random.integers(2, size=row.shape, dtype=np.uint8)
            file.write(row.transpose(2, 0, 1), window=Window(0, top, width, len(row)))
    return path


def run(module: str, *arguments: object, home: Path) -> Cost:
    """A whole command, from starting Python to its exit."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    environment = os.environ | {"SKYTALLY_HOME": str(home), "SKYTALLY_WEIGHTS": "bundled"}
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read()
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{output}")
    return Cost(seconds, usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20), output)
