"""Times the bundled detector beside DeepForest's ``predict_tile``, and the quick commands.

    python -m benchmarks.bundled_speed

Each time is the best of three. Run it on an idle machine. It exits 1 if a target is missed.
"""

import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from timeit import repeat

from benchmarks.machine import has, processor
from benchmarks.mosaics import HEIGHT, WIDTH, run, write_mosaic
from skytally.detection.bundled import BundledDetector
from skytally.detection.tiling import plan_tiling
from skytally.imagery.image import open_image
from skytally.settings import Settings

SMALL = (1540, 1160)
"""Exactly twelve of DeepForest's windows, so that none of its work is wasted on a remainder."""
RUNS = 3


def best_seconds(work: Callable[[], object]) -> float:
    return min(repeat(work, number=1, repeat=RUNS))


def deepforest_seconds(image: Path, scratch: Path) -> float:
    """``predict_tile`` alone, warm. Untrained weights find nothing, which only favours it."""
    from benchmarks.deepforest_oracle import load_detector, new_detector

    new_detector(["Tree"]).save_pretrained(scratch / "untrained")
    model = load_detector(scratch / "untrained")
    return best_seconds(lambda: model.predict_tile(path=str(image)))


def inference_seconds(path: Path) -> float:
    """The detector alone, on as many windows as the image has, already in memory."""
    image, detector = open_image(path, Settings()), BundledDetector("auto")
    tiling = plan_tiling(image.scene, detector.profile, Settings())
    window = [image.raster.read(tiling[0])]
    with ThreadPoolExecutor(detector.concurrency) as pool:
        return best_seconds(lambda: list(pool.map(detector.detect, [window] * len(tiling))))


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        large = write_mosaic(scratch / "large.tif", WIDTH, HEIGHT)
        homes = [scratch / f"home {number}" for number in range(RUNS)]
        helped = min(run("skytally", "--help", home=home).seconds for home in homes)
        detect = ("detect", large, "-o", scratch / "boxes.csv")
        ours = min(run("skytally", *detect, home=home) for home in homes)
        question = ("ask", large, "How many trees are in the north?")
        again = min(run("skytally", *question, home=home).seconds for home in homes)
        overhead = 1 - inference_seconds(large) / ours.seconds
        theirs = deepforest_seconds(write_mosaic(scratch / "small.tif", *SMALL), scratch)
    ratio = theirs * WIDTH * HEIGHT / (SMALL[0] * SMALL[1]) / ours.seconds
    least = 100 if has("VNNI") else 65
    print(processor())
    print(f"skytally detect, {WIDTH} x {HEIGHT}: {ours.seconds:.1f} s, {ours.peak_gib:.2f} GiB")
    print(f"DeepForest predict_tile, {SMALL[0]} x {SMALL[1]}: {theirs:.1f} s")
    checks = {
        f"--help: {helped:.2f} s (under 0.5)": helped < 0.5,
        f"a repeated question: {again:.2f} s (at most 0.8)": again <= 0.8,
        f"all but inference: {overhead:.0%} of the time (under a third)": overhead < 1 / 3,
        f"speed by area: {ratio:.0f} times DeepForest's (at least {least})": ratio >= least,
    }
    for line, met in checks.items():
        print("met   " if met else "MISSED", line)
    return int(not all(checks.values()))


if __name__ == "__main__":
    sys.exit(main())
