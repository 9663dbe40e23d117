"""Scores the bundled models on the test splits, at their default settings.

    python -m benchmarks.bundled_accuracy DATA

DATA is the folder that docs/training.md describes. It exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np

import skytally
from skytally.detection.bundled import BundledDetector, BundledHealth
from skytally.imagery.samples import SAMPLES
from skytally.training.health import dead_tally, labelled_crowns
from skytally.training.labelled import read_split
from skytally.training.scoring import score_detector


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    crowns = labelled_crowns(data, "test")
    f1 = {}
    for precision in ("f32", "int8"):
        detector = BundledDetector(precision)
        for source in ("neon_benchmark", "neon_benchmark_equalised", "neon_extra"):
            tally = score_detector(detector, read_split(data / "trees" / source, "test"))
            print(f"{source}, {precision}: {tally}")
            f1[source, precision] = tally.f1
        called = BundledHealth(precision).is_dead([np.asarray(crown.crop) for crown in crowns])
        tally = dead_tally(np.array(called), crowns)
        print(f"neon_dead_crops, {precision}: {tally}")
        f1["dead", precision] = tally.f1

    with tempfile.TemporaryDirectory() as home:
        options = {"home": home, "weights": "bundled", "llm": "none", "force": True}
        for name in ("OSBS_029.tif", "SOAP_061.png"):
            found = skytally.open(SAMPLES / name, **options).detect("tree", health=True)
            print(f"{name}: {np.sum(found.health == 'dead')} of {len(found)} crowns called dead")
        # The drone crops have no metadata; the frame they were cut from is 1.8 cm/px.
        for source, gsd in (("brighton_beach", 0.018), ("naip_treeless", None)):
            for image in read_split(data / "negatives" / source, "test"):
                found = skytally.open(image.path, gsd=gsd, **options).detect("tree")
                print(f"{image.path.name}, which has no trees: {len(found)} found")

    trees = f1["neon_benchmark", BundledDetector("auto").identity.precision]
    dead = f1["dead", BundledHealth("auto").identity.precision]
    print(f"tree F1 {trees:.3f} (at least 0.67), dead F1 {dead:.3f} (at least 0.90)")
    return int(trees < 0.67 or dead < 0.9)


if __name__ == "__main__":
    sys.exit(main())
