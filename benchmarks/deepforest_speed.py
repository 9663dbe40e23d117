"""Times ``skytally detect`` beside DeepForest's ``predict_tile``, on the same checkpoint.

    python -m benchmarks.deepforest_speed CHECKPOINT

Each figure is the best wall time of a whole command, with no stored detections. Quantising is done
beforehand and timed on its own. Run it on an idle machine, or give --cpu-time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.machine import processor
from skytally.imagery.samples import SAMPLES

ACROSS, DOWN = 4, 3
WINDOWS = ACROSS * DOWN


def write_mosaic(path: Path) -> None:
    """Real forest, in exactly twelve of DeepForest's windows."""
    plots = [Image.open(SAMPLES / name).convert("RGB") for name in ("OSBS_029.tif", "SOAP_061.png")]
    rows = [
        np.hstack([np.rot90(plots[(row + column) % 2], row) for column in range(ACROSS)])
        for row in range(DOWN)
    ]
    Image.fromarray(np.vstack(rows)[: 380 * DOWN + 20, : 380 * ACROSS + 20]).save(path)


def children_cpu_time() -> float:
    return os.times().children_user + os.times().children_system


def timed(clock, module: str, *arguments: object, home: Path) -> tuple[float, str]:
    """The seconds that a command took, and what it printed."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    started = clock()
    done = subprocess.run(
        command, env=os.environ | {"SKYTALLY_HOME": str(home)}, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return clock() - started, done.stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkpoint", type=Path, help="a tree detector in DeepForest's format")
    parser.add_argument("--precisions", nargs="+", default=["auto", "f32", "int8"])
    parser.add_argument("--repeats", type=int, default=2)
    parser.add_argument("--cpu-time", action="store_true", help="count processor seconds instead")
    options = parser.parse_args()
    seconds = partial(timed, children_cpu_time if options.cpu_time else time.perf_counter)
    print(processor(), flush=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        images = [SAMPLES / "OSBS_029.tif", scratch / "mosaic.png"]
        write_mosaic(images[1])
        model = ["--weights", options.checkpoint, "--device", "cpu", "--precision"]
        for precision in options.precisions:
            pull = ["models", "pull", "tree", *model, precision]
            once, said = seconds("skytally", *pull, home=scratch)
            print(f"Preparing {precision}, once: {once:.1f} s ({said.split(', ')[-1]})", flush=True)

        def run(path: str, image: Path) -> tuple[float, int]:
            home = Path(tempfile.mkdtemp(dir=scratch))
            output = home / "boxes.csv"
            if path == "DeepForest":
                command = ["benchmarks.deepforest_oracle", options.checkpoint, image, output]
            else:
                (home / "models").symlink_to(scratch / "models")
                detect = ["detect", image, "--what", "tree", "--gsd", 0.1, "-o", output]
                command = ["skytally", *detect, *model, path]
            return seconds(*command, home=home)[0], len(output.read_text().splitlines()) - 1

        print(f"| Path | One plot | {WINDOWS} windows | Each further window | Boxes in {WINDOWS} |")
        print("|---|---|---|---|---|")
        reference = None
        for path in ["DeepForest", *options.precisions]:
            (one, _), (many, boxes) = (
                min(run(path, image) for _ in range(options.repeats)) for image in images
            )
            times = (one, many, (many - one) / (WINDOWS - 1))
            reference = reference or times
            cells = [f"{t:.2f} s ({r / t:.1f}x)" for t, r in zip(times, reference, strict=True)]
            print(f"| {path} | {' | '.join(cells)} | {boxes} |", flush=True)


if __name__ == "__main__":
    main()
