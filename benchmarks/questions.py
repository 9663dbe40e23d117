"""How long questions take: on the practice scene, and on a million boxes.

    python -m benchmarks.questions

Times whole turns (plan, compute, word) over boxes in memory. Exits 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Generator
from pathlib import Path

import numpy as np
import shapely

import skytally
from skytally.domain.classes import STANDARD_LABELS
from skytally.domain.detections import Detections
from skytally.domain.events import AnswerReady, Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.plan import (
    Against,
    Bounds,
    Compared,
    Condition,
    InGroup,
    Length,
    NearEdge,
    NearPoint,
    NearZone,
    Part,
    Query,
    Ranked,
    Region,
    Selection,
    Stated,
)
from skytally.domain.scene import Scene, Zone
from skytally.settings import Settings
from skytally.turn.orchestrator import Orchestrator

PRACTICE = Path(__file__).parents[1] / "evals" / "questions" / "practice"
MEDIAN_TARGET = 0.05
PIXELS_PER_BOX = 8_000  # 125 a hectare at 10 cm
TARGETS = {
    "How many trees are there?": 3,
    "How many dead trees are in the north?": 3,
    "How many trees are in Reserve?": 3,
    "Which quadrant has the most trees?": 3,
    "How many trees are within 50 m of Track?": 3,
    "How many birds are within 10 m of a dead tree?": 3,
    "How many trees are within 500 m of a bird?": 3,
    "How many trees are within 2 m of another tree?": 3,
    "How many trees overlap another tree?": 3,
    "What is the average spacing between trees?": 3,
    "What is the most birds within 10 m of a single tree?": 3,
    "What is the canopy cover?": 15,
}


def typed_targets(side: int) -> dict[str, list[Query]]:
    """Each piece of a plan, whatever the words for it. All have a target of 3 s."""
    trees, birds = Selection(labels=("Tree",)), Selection(labels=("Bird",))
    live, dead, far = trees.but(health="alive"), trees.but(health="dead"), Length(value=50)
    radius = Condition(attribute="radius", wanted=Bounds(above=3, unit="m"))
    places = {
        "near a boundary": NearZone(name="Reserve", boundary=True, distance=far),
        "near any zone": NearZone(distance=far),
        "near the edge": NearEdge(distance=far),
        "near a point": NearPoint(at=(side / 2, side / 2), space="pixel", distance=far),
        "in part of a zone": Part(side="north", zone="Reserve"),
    }
    subjects = {
        **{name: trees.but(regions=[Region(places=(one,))]) for name, one in places.items()},
        "dead, of the largest 10%": dead.but(of=trees.but(pick=Ranked(percent=10))),
        "larger than average": trees.but(pick=Compared(side="above")),
        "over a radius": trees.but(attributes=[radius]),
        "birds in the largest group": birds.but(pick=InGroup(largest=True)),
    }
    ratio = Against(operation="ratio", other=Query(subject=live))
    planted = Against(operation="percent", other=Stated(value=200, per="ha"))
    queries = {
        **{name: Query(subject=subject) for name, subject in subjects.items()},
        "percentile": Query(measure="statistic", statistic="percentile", percentile=90),
        "share of the canopy": Query(measure="canopy_share", part=dead),
        "size of birds' groups": Query(measure="group_size", subject=birds),
        "size of trees' groups": Query(
            measure="group_size", subject=trees, distance=Length(value=2)
        ),
        "open ground": Query(measure="open_ground"),
        "survival": Query(subject=live, against=planted),
        "dead per live, by quadrant": Query(subject=dead, against=ratio, by="quadrant"),
        "size classes": Query(subject=trees, by="size_class"),
        "which quadrants": Query(subject=trees, by="quadrant", compare="which"),
    }
    measures = ("count", "density", "statistic")
    table = [Query(measure=name, subject=trees, by="quadrant") for name in measures]
    return {name: [query] for name, query in queries.items()} | {"a table of three": table}


class Scattered:
    """Nine in ten are trees, which makes tree-to-tree questions the hard case."""

    labels, detects = STANDARD_LABELS, False

    def __init__(self, count: int, side: int) -> None:
        random = np.random.default_rng(0)
        labels = random.choice(self.labels, count, p=[0.9, 0.08, 0.02])
        centres = random.uniform(0, side, (count, 2))
        radii = random.uniform(15, 45, (count, 2)) * np.where(labels == "Tree", 1, 0.2)[:, None]
        health = np.where(labels == "Tree", random.choice(["alive"] * 5 + ["dead"], count), "")
        boxes = np.hstack([centres - radii, centres + radii])
        found = Detections.of(boxes, labels, random.random(count), health)
        given = {"source": "imported", "file": "scattered"}
        self._layers = {label: Layer(label, found[labels == label], given) for label in self.labels}

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        yield from ()
        return self._layers[need.label]


def many_boxes(count: int) -> bool:
    side = math.isqrt(count * PIXELS_PER_BOX)
    scene = Scene("scattered", side, side, "", shapely.box(0, 0, side, side)).with_gsd(0.1)
    zones = [
        Zone("Reserve", shapely.Point(side / 2, side / 2).buffer(side / 3)),
        Zone("Track", shapely.LineString([(0, 0), (side / 2, side / 3), (side, side)])),
    ]
    orchestrator = Orchestrator(scene, Scattered(count, side), zones, Settings())
    met = True
    print(f"{count:,} boxes\n{'wall s':>7}{'CPU s':>7}{'target':>7}")
    turns = [(one, target, orchestrator.turn(one, [])) for one, target in TARGETS.items()]
    turns += [(name, 3, orchestrator.typed_turn(q, [])) for name, q in typed_targets(side).items()]
    for question, target, turn in turns:
        wall, cpu = time.perf_counter(), time.process_time()
        *_, last = turn
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        assert isinstance(last, AnswerReady)
        met &= wall < target and last.answer.status == "answered"
        print(f"{wall:7.2f}{cpu:7.2f}{target:7}  {question} {last.answer.value}", flush=True)
    return met


def practice_median() -> bool:
    survey = skytally.open(
        PRACTICE / "scene.tif",
        detections=PRACTICE / "boxes.csv",
        zones=PRACTICE / "zones.geojson",
        llm="none",
    )
    seconds = []
    for line in (PRACTICE / "questions.jsonl").read_text(encoding="utf-8").splitlines():
        survey.clear()
        for question in json.loads(line)["turns"]:
            start = time.perf_counter()
            survey.ask(question)
            seconds.append(time.perf_counter() - start)
    median = statistics.median(seconds)
    print(f"Practice scene: median {median * 1000:.1f} ms over {len(seconds)} questions")
    return median < MEDIAN_TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--boxes", type=int, default=1_000_000)
    count = parser.parse_args().boxes
    with tempfile.TemporaryDirectory() as home:
        os.environ["SKYTALLY_HOME"] = home
        return int(not all([many_boxes(count), practice_median()]))


if __name__ == "__main__":
    sys.exit(main())
