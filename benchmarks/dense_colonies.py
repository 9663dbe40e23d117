"""Whole commands on a colony of 2 birds a square metre, and resuming a long conversation on it.

    python -m benchmarks.dense_colonies

Each line is one run of ``skytally ask``, from its start to its exit. Exits 1 on a miss.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from PIL import Image

GSD, PER_SQUARE_METRE, SHEEP_PER_BIRD = 0.1, 2, 0.2
TARGET_S, TARGET_MIB = 10, 400
HALF_SIDES_M = {"boxes": (0.1, 0.5), "mixed": (0.05, 3), "points": (0, 0)}
AT_EVERY_DISTANCE = (
    "What is the most birds within {} m of one bird?",
    "How many groups of birds are there within {} m of each other?",
)
OTHERS = (
    "What is the average number of birds within 110 m of each bird?",
    "What is the median number of birds within 110 m of each bird?",
    "How many birds have at least 50000 other birds within 110 m?",
    "What is the most birds within 110 m of one sheep?",
    "How many birds are within 110 m of a sheep?",
    "What is the average distance from each bird to the nearest sheep?",
    "What is the average spacing between birds?",
)
CONVERSATION = (
    "How many birds are there?",
    "and in the north?",
    "List the birds",
    "Which quadrant has the most birds?",
    "What is the density of birds?",
)


def write_colony(folder: Path, birds: int, kind: str) -> list[str]:
    """Returns the arguments that open it."""
    random, margin = np.random.default_rng(0), HALF_SIDES_M["mixed"][1] / GSD
    side = (birds / PER_SQUARE_METRE) ** 0.5 / GSD
    image, table = folder / "colony.png", folder / f"{kind}.csv"
    pixels = int(side + 2 * margin) + 1
    ground = random.integers(90, 160, (64, 64, 3), dtype=np.uint8)
    Image.fromarray(ground).resize((pixels, pixels)).save(image)
    labels = ["Bird"] * birds + ["Sheep"] * int(birds * SHEEP_PER_BIRD)
    centres = margin + random.uniform(0, side, (len(labels), 2))
    halves = random.uniform(*HALF_SIDES_M[kind], centres.shape) / GSD
    titles, cells = "xmin,ymin,xmax,ymax", np.hstack([centres - halves, centres + halves])
    if kind == "points":
        titles, cells = "x,y", centres
    rows = (
        f"{','.join(map(str, row))},{label}\n"
        for row, label in zip(cells.round(2).tolist(), labels, strict=True)
    )
    table.write_text(f"{titles},label\n{''.join(rows)}", encoding="utf-8")
    return [str(image), "--detections", str(table), "--gsd", str(GSD)]


def ask(name: str, *arguments: str, seconds: float = TARGET_S) -> bool:
    """Prints the command's times, its peak memory, and the value of its last answer."""
    command, start = [sys.executable, "-m", "skytally", "ask", "--json"], time.perf_counter()
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout
        last = b"{}"
        for line in process.stdout:
            last = line
        _, failed, used = os.wait4(process.pid, 0)
    wall, cpu, answer = time.perf_counter() - start, used.ru_utime + used.ru_stime, json.loads(last)
    peak = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{wall:7.1f}{cpu:7.1f}{peak:6.0f}  {name} {answer.get('value')}", flush=True)
    return not failed and answer["status"] == "answered" and wall < seconds and peak < TARGET_MIB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--birds", type=int, default=100_000)
    parser.add_argument("--kinds", nargs="*", choices=HALF_SIDES_M, default=list(HALF_SIDES_M))
    parser.add_argument("--metres", nargs="*", type=float, default=[0.5, 3, 50, 110, 200, 400])
    parser.add_argument("--turns", type=int, default=300, help="0 leaves out the conversation")
    given, met = parser.parse_args(), []
    print(f"{given.birds:,} birds; targets {TARGET_S} s and {TARGET_MIB} MiB")
    print(f"{'wall s':>7}{'CPU s':>7}{'MiB':>6}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SKYTALLY_HOME=f"{folder}/home", SKYTALLY_LLM="none")
        ranged = [one.format(f"{d:g}") for one in AT_EVERY_DISTANCE for d in given.metres]
        for kind in given.kinds:
            colony = write_colony(Path(folder), given.birds, kind)
            met += [ask(f"{kind}: {one}", *colony, one) for one in (*ranged, *OTHERS)]
        if given.turns:
            colony = write_colony(Path(folder), given.birds, "boxes")
            first, turns = CONVERSATION[0], islice(cycle(CONVERSATION), given.turns)
            met.append(ask("One turn:", *colony, first))
            met.append(ask(f"{given.turns} turns:", *colony, *turns, seconds=np.inf))
            met.append(ask("Resumed, and one more:", *colony, "--resume", "last", first))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
