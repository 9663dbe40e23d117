"""What the evaluations of the real models share."""

import argparse
import json
import random
import resource
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from skytally.project.project import Files

PRACTICE = Path(__file__).parents[1] / "questions" / "practice"
SCENE = Files(PRACTICE / "scene.tif", PRACTICE / "boxes.csv", PRACTICE / "zones.geojson")


def parser(description: str) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--llm", default="local", help="default: local")
    options.add_argument("--sample", type=int, help="run only this many, drawn with --seed")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--jobs", type=int, default=1, help="at once; times need 1")
    return options


def sampled(cases: Sequence, options: argparse.Namespace) -> list:
    """In a shuffled order, so that a run cut short is still a fair sample."""
    return random.Random(options.seed).sample(cases, min(options.sample or len(cases), len(cases)))


def results(run: Callable, cases: Sequence, jobs: int) -> Iterator[dict]:
    """Each is printed as a line of JSON as soon as it is known."""
    with ThreadPoolExecutor(jobs) as pool:
        for result in pool.map(run, cases):
            print(json.dumps(result, ensure_ascii=False), flush=True)
            yield result


def peak_memory() -> str:
    return f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.1f} GB"
