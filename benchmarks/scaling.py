"""How time and memory grow from a 9626 x 6646 mosaic to one of ten times the pixels.

    python -m benchmarks.scaling [--striped]

It needs 2 GB of scratch space and an idle machine, and exits 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.mosaics import HEIGHT, WIDTH, run, write_mosaic


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--striped", action="store_true", help="write strips, not tiles")
    tiled = not parser.parse_args().striped
    times, peaks = [], []
    for stretch in (1, 10**0.5):
        width, height = round(WIDTH * stretch), round(HEIGHT * stretch)
        with tempfile.TemporaryDirectory() as name:
            home = Path(name)
            image = write_mosaic(home / "mosaic.tif", width, height, tiled)
            found = run("skytally", "detect", image, "-o", home / "boxes.csv", home=home)
            drawn = run("skytally", "detect", image, "-o", home / "boxes.png", home=home)
            count = len((home / "boxes.csv").read_text().splitlines()) - 1
        print(
            f"{width} x {height}: {count:,} trees in {found.seconds:.1f} s, "
            f"{found.peak_gib:.2f} GiB; picture: {drawn.seconds:.1f} s, {drawn.peak_gib:.2f} GiB",
            flush=True,
        )
        times.append(found.seconds)
        peaks += [found.peak_gib, drawn.peak_gib]
    growth = times[1] / times[0]
    print(f"{growth:.1f} times the time (at most 12), {max(peaks):.2f} GiB (at most 1.5)")
    return int(growth > 12 or max(peaks) > 1.5)


if __name__ == "__main__":
    sys.exit(main())
