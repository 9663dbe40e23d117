"""Scores the bundled models on the test splits, at their default settings.

    python -m benchmarks.bundled_accuracy DATA

DATA is the folder that docs/training.md describes. It exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

import skytally
from recipes.data import labelled_crowns, read_split
from recipes.health import score_classifier
from recipes.tree import score_detector
from skytally.detection.bundled import BundledDetector, BundledHealth

LIVING_STANDS = ("OSBS", "HARV")
"""Nobody labelled their health, but their test plots show hardly a leafless crown."""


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
        tally = score_classifier(BundledHealth(precision), crowns)
        print(f"neon_dead_crops, {precision}: {tally}")
        f1["dead", precision] = tally.f1

    with tempfile.TemporaryDirectory() as home:
        options = {"home": home, "weights": "bundled", "llm": "none", "force": True}
        shares, false = dead_shares(data, options), false_trees(data, options)

    trees = f1["neon_benchmark", BundledDetector("auto").identity.precision]
    dead = f1["dead", BundledHealth("auto").identity.precision]
    living = max(shares[site] for site in LIVING_STANDS)
    print(f"tree F1 {trees:.3f} (at least 0.67), dead F1 {dead:.3f} (at least 0.90)")
    print(f"dead share of a living stand up to {living:.0%} (10%), {false} false trees (none)")
    return int(trees < 0.67 or dead < 0.9 or living > 0.1 or false > 0)


def dead_shares(data, options):
    """Of the boxes on each site's test plots."""
    sites = defaultdict(list)
    for source in ("trees/neon_benchmark", "trees/neon_extra", "health/neon_soap"):
        for image in read_split(data / source, "test"):
            with skytally.open(image.path, gsd=0.1, **options) as survey:
                sites[image.site] += list(survey.detect("tree", health=True).health == "dead")
    for site, called in sites.items():
        print(f"{site}: {sum(called)} of {len(called)} crowns called dead")
    return {site: np.mean(called) for site, called in sites.items()}


def false_trees(data, options):
    total = 0
    # The drone crops have no metadata; the frame they were cut from is 1.8 cm/px.
    for source, gsd in (("brighton_beach", 0.018), ("naip_treeless", None)):
        for image in read_split(data / "negatives" / source, "test"):
            with skytally.open(image.path, gsd=gsd, **options) as survey:
                total += (found := len(survey.detect("tree")))
            print(f"{image.path.name}, which has no trees: {found} found")
    return total


if __name__ == "__main__":
    sys.exit(main())
