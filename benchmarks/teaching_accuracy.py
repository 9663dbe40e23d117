"""Teaches each animal from at most 60 points, five times, and scores it on other ground.

    python -m benchmarks.teaching_accuracy DATA [CASE ...] [--corrections] [--empty-ground]

A find is right if it lies in a labelled box that no other find has taken. The cases named "dev"
use train splits alone: settle any change of method on those.
"""

import argparse
import csv
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

import skytally
from skytally.domain.detections import Detections
from skytally.domain.events import finished
from skytally.geometry.boxes import Tally, centred_in, most_pairs, touching
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.teaching.examples import Example
from skytally.teaching.teacher import Teacher

MOST_MARKS = 60
TARGETS = {"sheep": 0.82, "sheep-same-frame": 0.82, "albatrosses": 0.92, "terns": 0.9, "seals": 0.7}
CORRECTED = 20
"""A round of corrections covers ground with about this many animals."""


@dataclass(frozen=True)
class Ground:
    """An image, or the part of it inside one square and outside others."""

    path: Path
    labelled: np.ndarray
    inside: tuple | None = None
    outside: tuple = ()

    def holds(self, boxes):
        kept = ~centred_in(np.reshape(self.outside, (-1, 4)), boxes)
        return kept if self.inside is None else kept & centred_in(np.array([self.inside]), boxes)

    @property
    def boxes(self):
        return self.labelled[self.holds(self.labelled)]

    def split(self, count, random):
        """A square round one animal that holds this many, and the rest."""
        centres = points(self.boxes)[:, :2]
        middle = centres[random.integers(len(centres))]
        half = np.sort(abs(centres - middle).max(axis=1))[count - 1 : count + 1].mean() - 1e-3
        square = (*(middle - half), *(middle + half))
        return replace(self, inside=square), replace(self, outside=(*self.outside, square))


def points(boxes):
    return np.tile((boxes[:, :2] + boxes[:, 2:]) / 2, 2)


@cache
def source(folder, split):
    boxes = defaultdict(list)
    with (folder / "annotations.csv").open() as file:
        for row in csv.DictReader(file):
            if row["split"] == split:
                boxes[row["image_path"]].append([row[k] for k in ("xmin", "ymin", "xmax", "ymax")])
    return [Ground(folder / name, np.array(own, float)) for name, own in boxes.items()]


def some(grounds, most, random):
    """Whole images, in a random order, for as long as they fit."""
    chosen = []
    for at in random.permutation(len(grounds)):
        if sum(len(one.boxes) for one in [*chosen, grounds[at]]) <= most:
            chosen.append(grounds[at])
    return chosen


def without(grounds, others):
    return [one for one in grounds if all(one.path != other.path for other in others)]


def resized(ground, factor, scratch):
    path = scratch / f"{factor}-{ground.path.stem}.png"
    with Image.open(ground.path) as image:
        image.resize([round(side * factor) for side in image.size]).save(path)
    return Ground(path, ground.labelled * factor)


def cases(data, scratch):
    """For each, a function from a random generator to the taught and the tested ground."""
    flock = source(data / "livestock/aerial_sheep", "test")
    frames = source(data / "livestock/aerial_sheep_extra", "train")
    sparse_terns, terns, penguins = source(data / "birds/global_birds", "train")
    (albatrosses,) = source(data / "birds/hayes_albatross", "test")
    seals, new_seals = (source(data / "animals/elephant_seals", s) for s in ("train", "test"))
    early = [one for one in seals if one.path.name < "5MSL35"]
    large = [
        one
        for one in without(seals, early)
        if len(one.boxes) > 2 and (one.boxes[:, 2:] - one.boxes[:, :2]).mean() > 62
    ]

    def parted(ground, count):
        return lambda random: [[part] for part in ground.split(count, random)]

    def other_frames(factor):
        def draw(random):
            taught = some(frames, 42, random)
            return taught, [resized(one, factor, scratch) for one in without(frames, taught)]

        return draw

    return {
        "sheep": lambda random: (some(frames, MOST_MARKS, random), flock),
        "sheep-same-frame": parted(flock[0], 36),
        "albatrosses": parted(albatrosses, 40),
        "terns": lambda random: ([terns.split(MOST_MARKS, random)[0]], [sparse_terns]),
        "seals": lambda random: (some(seals, MOST_MARKS, random), new_seals),
        "dev-sheep": other_frames(1),
        "dev-sheep-higher": other_frames(0.5),
        "dev-sheep-lower": other_frames(1.8),
        "dev-terns": parted(terns, 40),
        "dev-penguins": parted(penguins, 40),
        "dev-seals": lambda random: (some(early, MOST_MARKS, random), without(seals, early)[::7]),
        "dev-seals-large": lambda random: (
            some(early, MOST_MARKS, random),
            [resized(one, 1.3, scratch) for one in large[:20]],
        ),
    }


@dataclass(frozen=True)
class Marking:
    """How the simulated person marks."""

    boxes: bool = False
    unsaid: bool = False
    missed: float = 0


class Trial:
    def __init__(self, scratch, marking):
        self.scratch, self.marking, self.teacher = scratch, marking, Teacher()

    def teach(self, grounds, rejected=None):
        """As in the browser: the ground is called complete, unless the marking says otherwise."""
        examples, random = [], np.random.default_rng(0)
        with ExitStack() as files:
            for ground in grounds:
                image = open_image(ground.path, Settings())
                files.enter_context(closing(image.raster))
                boxes = ground.boxes[random.random(len(ground.boxes)) >= self.marking.missed]
                marks = Detections.of(boxes if self.marking.boxes else points(boxes), "animal")
                area = shapely.box(*ground.inside) if ground.inside else image.scene.footprint
                area -= shapely.union_all([shapely.box(*one) for one in ground.outside])
                false = (rejected or {}).get(id(ground), np.zeros((0, 2)))
                examples.append(Example(image, marks, None if self.marking.unsaid else area, false))
            folder = Path(tempfile.mkdtemp(dir=self.scratch))
            return finished(self.teacher.teach(examples, folder), lambda _: None)

    def finds(self, lesson, path):
        home = self.scratch / "home"
        with skytally.open(path, weights=lesson.folder, llm="none", home=home) as survey:
            return points(survey.detect("animal").boxes)

    def judged(self, lesson, ground):
        """The tally, and the false finds. A find goes with the ground of the animal that it hit."""
        found = self.finds(lesson, ground.path)
        rows, columns = most_pairs(*touching(found + np.array([0, 0, 1e-6, 1e-6]), ground.labelled))
        false = np.delete(found, rows, axis=0)
        false, hits = false[ground.holds(false)], int(ground.holds(ground.labelled[columns]).sum())
        return Tally(hits, hits + len(false), len(ground.boxes)), false[:, :2]

    def score(self, lesson, grounds):
        return sum((self.judged(lesson, ground)[0] for ground in grounds), Tally())

    def corrected(self, lesson, taught, tested, random):
        """Corrects some of the tested ground. The F1 on the rest of it, before and after."""
        if len(tested) > 1:
            seen = some(tested, CORRECTED, random) or tested[:1]
            rest = without(tested, seen)
        else:
            count = min(CORRECTED, len(tested[0].boxes) // 3)
            seen, rest = ([part] for part in tested[0].split(count, random))
        rejected = {id(ground): self.judged(lesson, ground)[1] for ground in seen}
        again = self.teach([*taught, *seen], rejected)
        return self.score(lesson, rest).f1, self.score(again, rest).f1


def false_per_megapixel(trial, lesson, data):
    paths = sorted((data / "negatives/brighton_beach").glob("*.jpg"))
    pixels = sum(np.prod(Image.open(path).size) for path in paths)
    return sum(len(trial.finds(lesson, path)) for path in paths) / pixels * 1e6


def measure(draw, seed, scratch, options):
    random = np.random.default_rng(seed)
    trial = Trial(scratch, Marking(options.boxes, options.unsaid, options.missed))
    taught, tested = draw(random)
    began = time.perf_counter()
    lesson = trial.teach(taught)
    seconds, tally = time.perf_counter() - began, trial.score(lesson, tested)
    sizes = np.concatenate([(one.boxes[:, 2:] - one.boxes[:, :2]).mean(axis=1) for one in taught])
    row = {
        "marks": sum(lesson.marks.values()),
        "F1": tally.f1,
        "precision": tally.precision,
        "recall": tally.recall,
        "own F1": lesson.f1 or np.nan,
        "count/true": tally.found / tally.truth,
        "count error": abs(tally.found / tally.truth - 1),
        "size/true": lesson.object_px / np.median(sizes),
        "seconds": seconds,
    }
    if options.empty_ground:
        row["false/MP"] = false_per_megapixel(trial, lesson, options.data)
    if options.corrections:
        row["F1 before"], row["F1 after"] = trial.corrected(lesson, taught, tested, random)
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--draws", type=int, default=5)
    parser.add_argument("--boxes", action="store_true", help="teach from boxes, not points")
    parser.add_argument("--unsaid", action="store_true", help="call no area complete")
    parser.add_argument("--missed", type=float, default=0, help="the share of marks to leave out")
    parser.add_argument("--corrections", action="store_true")
    parser.add_argument("--empty-ground", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        known, met = cases(options.data, Path(name)), []
        for case in options.cases or TARGETS:
            rows = [measure(known[case], n, Path(name), options) for n in range(options.draws)]
            means = (f"{key} {np.mean([row[key] for row in rows]):.3g}" for key in rows[0])
            each = " ".join(f"{row['F1']:.2f}" for row in rows)
            print(f"{case}: {', '.join(means)}; each F1: {each}", flush=True)
            met.append(np.mean([row["F1"] for row in rows]) >= TARGETS.get(case, 0))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
