"""Whether a bird detector has earned a place in the package.

    python -m benchmarks.bundled_birds DATA WEIGHTS PICTURE

PICTURE gets its boxes on the photo of pelicans, to judge by eye. It exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import skytally
from skytally.geometry.boxes import Tally
from skytally.imagery.samples import SAMPLES
from skytally.training.labelled import read_split


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("weights")
    parser.add_argument("picture", type=Path)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        options = {"home": home, "weights": f"bird={given.weights}", "llm": "none", "force": True}

        def birds(path):
            with skytally.open(path, **options) as survey:
                return survey.detect("bird").boxes

        sites = defaultdict(Tally)
        for source in ("global_birds", "hayes_albatross"):
            for tile in read_split(given.data / "birds" / source, "test"):
                sites[tile.site] += Tally.of(birds(tile.path), tile.boxes)
        plots = read_split(given.data / "trees" / "neon_benchmark", "test")
        false = sum(len(birds(plot.path)) for plot in plots) / len(plots)
        with skytally.open(SAMPLES / "pelicans.jpg", **options) as survey:
            answer = survey.ask("Show the birds")
            survey.save_picture(answer, given.picture)
    for site, tally in sites.items():
        print(f"{site}: {tally}")
    print(f"pelicans: {answer.value} boxes, drawn in {given.picture}")
    pooled = sum(sites.values(), Tally()).f1
    print(f"pooled F1 {pooled:.3f} (at least 0.5 at each site)")
    print(f"{false:.2f} false birds a tree plot (under 1)")
    return int(min(tally.f1 for tally in sites.values()) < 0.5 or false >= 1)


if __name__ == "__main__":
    sys.exit(main())
