"""Times teaching, teaching again, and counting 64 megapixels of a dense tern colony.

python -m benchmarks.teaching_speed DATA
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import mosaics
from benchmarks.teaching_accuracy import MOST_MARKS, Marking, Trial, cases, points

TEACHING_S, REPEAT_S, COUNTING_S, COUNTING_GIB = 30, 5, 120, 1.5


def teaching(grounds, model, scratch):
    lines = [f"{one.path.name},{x},{y}" for one in grounds for x, y, _, _ in points(one.boxes)]
    truth = scratch / "marks.csv"
    truth.write_text("\n".join(["image_path,x,y", *lines]))
    images = [one.path for one in grounds]
    return mosaics.run("skytally", "teach", *images, "--truth", truth, "-o", model, home=scratch)


def repeat_seconds(ground, scratch):
    """A second area is marked, and the image is taught and counted again, as in the browser."""
    random, trial = np.random.default_rng(0), Trial(scratch, Marking())
    first, rest = ground.split(MOST_MARKS * 2 // 3, random)
    trial.finds(trial.teach([first]), ground.path)
    second = rest.split(MOST_MARKS // 3, random)[0]
    began = time.perf_counter()
    trial.finds(trial.teach([first, second]), ground.path)
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch, met = Path(name), []
        known = cases(Path(sys.argv[1]), scratch)
        for case in ("sheep", "albatrosses", "terns", "seals"):
            cost = teaching(known[case](np.random.default_rng(0))[0], scratch / case, scratch)
            print(f"teach {case}: {cost.seconds:.1f} s, {cost.peak_gib:.2f} GiB", flush=True)
            met.append(cost.seconds <= TEACHING_S)
        colony = known["terns"](np.random.default_rng(0))[0][0]
        seconds = repeat_seconds(type(colony)(colony.path, colony.labelled), scratch)
        print(f"teach and count again: {seconds:.1f} s", flush=True)

        tile = np.asarray(Image.open(colony.path).convert("RGB"))
        mosaic = mosaics.write_mosaic(
            scratch / "colony.tif", mosaics.WIDTH, mosaics.HEIGHT, plots=[tile]
        )
        counting = ("detect", mosaic, "--weights", scratch / "terns", "-o", scratch / "terns.csv")
        cost = mosaics.run("skytally", *counting, home=scratch)
        count = len((scratch / "terns.csv").read_text().splitlines()) - 1
        expected = len(colony.labelled) * mosaics.WIDTH * mosaics.HEIGHT / tile[..., 0].size
        print(
            f"64 megapixels: {cost.seconds:.0f} s, {cost.peak_gib:.2f} GiB, "
            f"{count:,} terns of about {expected:,.0f}"
        )
        met += [seconds <= REPEAT_S, cost.seconds <= COUNTING_S, cost.peak_gib <= COUNTING_GIB]
        sys.exit(not all(met))


if __name__ == "__main__":
    main()
