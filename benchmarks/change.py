"""Scores what is called gone between two dates, and whether different places are told apart.

    python -m benchmarks.change DATA [--split train] [--only painted real places mosaics]

DATA is the folder that docs/training.md describes. It exits 1 if a target is missed.
"""

import argparse
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import permutations
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.repeat_visits import PAINTS, large_visits, painted, revisit, write_picture
from recipes.data import read_split
from skytally.detection.catalogue import Catalogue
from skytally.domain.events import finished
from skytally.domain.layer import Need
from skytally.errors import InputError
from skytally.geometry.boxes import most_pairs, moved_boxes, touching
from skytally.project.project import Files, Project
from skytally.settings import Settings

SOURCES = {"neon_benchmark": 0.1, "neon_benchmark_jpeg": 0.1, "oil_palm_plantation": 0.045}
"""With their metres a pixel. Each is shown at 10 cm."""
LEAST_FOUND, MOST_FALSE, MOST_GONE = 0.85, 0.10, 0.05


class Comparer:
    def __init__(self, home):
        self.home = home
        self._settings = {"home": home, "weights": "bundled", "llm": "none", "force": True}
        self._catalogue = Catalogue(Settings.load(**self._settings))

    def __call__(self, now, before, gsd=None, now_boxes=None, before_boxes=None):
        """Each tree with its status, the boxes that counted earlier, and the alignment."""
        files = Files(now, now_boxes, before=before, before_detections=before_boxes)
        settings = Settings.load(gsd=gsd, **self._settings)
        with closing(Project(files, settings, catalogue=self._catalogue)) as project:
            source, alignment = project.compared, project.compared.alignment
            layer = _run(source.fetch(project.scene, Need("Tree", compared=True)))
            earlier = _run(
                source.before.fetch(alignment.earlier_scene(project.scene), Need("Tree"))
            )
        return layer.change.objects, moved_boxes(earlier.counted.boxes, alignment.to_now), alignment

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.home))


def main() -> int:
    checks = {"painted": painted_copies, "real": real_years, "places": places, "mosaics": mosaics}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test", choices=("train", "test"))
    parser.add_argument("--only", nargs="+", default=list(checks), choices=list(checks))
    options, met = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as home:
        compare = Comparer(Path(home))
        for name in options.only:
            for line, passed in checks[name](options.data, options.split, compare):
                print({True: "met   ", False: "MISSED", None: "      "}[passed], line, flush=True)
                met &= passed is not False
    return int(not met)


def painted_copies(data, split, compare):
    tallies, errors = defaultdict(Counter), []
    images = [
        (im, gsd) for s, gsd in SOURCES.items() for im in read_split(data / "trees" / s, split)
    ]
    for number, (image, gsd) in enumerate(images):
        picture, zoom = image.load(), gsd / 0.1
        pixels = np.array(picture.resize([round(side * zoom) for side in picture.size]))
        for georeferenced in (True, False):
            rng = np.random.default_rng([number, georeferenced])
            paint, boxes = PAINTS[(number + georeferenced) % len(PAINTS)], image.boxes * zoom
            visits = revisit(pixels, boxes, 0.1, paint, georeferenced, compare.folder(), rng)
            if visits is None:
                continue
            scale = None if georeferenced else 0.1 / np.linalg.det(visits.move[:, :2]) ** 0.5
            tables = visits.now_boxes, visits.before_boxes
            for source, own in (("detector", ()), ("given boxes", tables)):
                trees, earlier, alignment = compare(visits.now, visits.before, scale, *own)
                kind = "georeferenced" if georeferenced else "plain"
                for part in ("", paint, kind, image.source):
                    tallies[source, part] += _tally(trees, earlier, visits.lost)
            true = boxes[:, :2] @ visits.move[:, :2].T + visits.move[:, 2]
            errors.append(np.median(np.hypot(*(alignment.to_now(boxes[:, :2]) - true).T)))
    yield f"{len(errors)} painted copies, aligned to {max(errors):.2f} px at worst", None
    for (source, part), tally in sorted(tallies.items()):
        passed = tally["found"] >= LEAST_FOUND * tally["lost"]
        passed &= tally["false"] <= MOST_FALSE * tally["gone"]
        yield f"{f'  {part}' if part else source}: {_scores(tally)}", None if part else passed


def real_years(data, split, compare):
    total, tallies = Counter(), defaultdict(Counter)
    for number, (earlier, later) in enumerate(_repeats(data, split)):
        trees, _, alignment = compare(later.path, earlier.path, 0.1)
        own = Counter(trees.column("status").tolist())
        total += own
        gone = trees.boxes[trees.column("status") == "gone"].round().astype(int).tolist()
        yield f"{later.plot}: {dict(own)} {gone or ''} {alignment.notes[0]}", None

        labelled, other = (earlier, later) if len(earlier.boxes) else (later, earlier)
        boxes = moved_boxes(labelled.boxes, compare(other.path, labelled.path, 0.1)[2].to_now)
        whole = boxes[(boxes.min(axis=1) > 3) & (boxes.max(axis=1) < other.load().width - 3)]
        for paint in PAINTS:
            rng = np.random.default_rng([number, PAINTS.index(paint)])
            lost, path = rng.permutation(whole)[::6], compare.folder() / "painted.png"
            Image.fromarray(painted(np.array(other.load()), lost, boxes, paint, rng)).save(path)
            tallies[paint] += _tally(*compare(path, labelled.path, 0.1)[:2], lost)
    share = total["gone"] / (total.total() - total["new"])
    yield f"real years: {dict(total)}, {share:.1%} of the earlier trees gone", share <= MOST_GONE
    for paint, tally in tallies.items():
        yield f"  {paint}, in the other year's image: {_scores(tally)}", None


def places(data, split, compare):
    """Each plot's later year against every other plot's earlier one."""
    pairs = list(permutations(_repeats(data, split), 2))
    accepted = answered = verified = gone = 0
    for (earlier, _), (_, later) in pairs:
        with suppress(InputError):
            accepted += bool(compare(later.path, earlier.path, 0.1))
        folder = compare.folder()
        now, before = (
            write_picture(folder / one.path.stem, np.array(one.load()), gsd=0.1)
            for one in (later, earlier)
        )
        with suppress(InputError):
            trees, _, alignment = compare(now, before)
            answered, verified = answered + 1, verified + alignment.verified
            gone += int((trees.column("status") == "gone").sum())
    yield f"different plots as plain pictures: {accepted} of {len(pairs)} accepted", not accepted
    yield (
        f"  under the same coordinates: {answered} answered, {verified} aligned, {gone} trees gone",
        not verified + gone,
    )


def mosaics(data, split, compare):
    """Time should grow as the number of trees does."""
    plots = read_split(data / "trees" / "neon_benchmark_jpeg", split)
    plots = sorted(plots, key=lambda plot: len(plot.boxes))[-8:]
    for across in (12, 38):
        visits, count = large_visits(plots, across, compare.folder(), np.random.default_rng(0))
        start = time.process_time()
        tables = visits.now_boxes, visits.before_boxes
        trees, earlier, alignment = compare(visits.now, visits.before, None, *tables)
        seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF)
        cost = f"{seconds:.0f} s of processor time, {peak.ru_maxrss / 2**20:.2f} GiB"
        yield f"{400 * across} px square, {count:,} trees: {cost}. {alignment.notes[0]}", None
        yield f"  {_scores(_tally(trees, earlier, visits.lost))}", None


def _repeats(data, split):
    images = sorted(read_split(data / "flights" / "neon_repeat", split), key=lambda one: one.path)
    return list(zip(images[::2], images[1::2], strict=True))


def _tally(trees, earlier, lost):
    status = trees.column("status")
    gone = trees.boxes[status == "gone"]
    found, detected = _hit(gone, lost), _hit(earlier, lost)
    return Counter(
        trees=len(trees),
        lost=len(lost),
        found=len(found),
        detected=len(detected),
        detected_and_found=len(np.intersect1d(found, detected)),
        gone=len(gone),
        false=len(gone) - len(found),
        other=int(np.isin(status, ("new", "newly dead")).sum()),
        uncertain=int((status == "uncertain").sum()),
    )


def _hit(boxes, lost):
    """The lost trees whose label holds a box's centre. No box serves two."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    return most_pairs(*touching(np.hstack([centres, centres + 1e-3]), lost))[1]


def _scores(tally):
    def share(part, whole):
        return f"{tally[part]}/{tally[whole]} ({tally[part] / max(tally[whole], 1):.1%})"

    return (
        f"found {share('found', 'lost')}, or {share('detected_and_found', 'detected')} of those "
        f"boxed earlier; false {share('false', 'gone')}; {tally['other']} new or newly dead and "
        f"{tally['uncertain']} uncertain, of {tally['trees']} trees"
    )


def _run(steps):
    return finished(steps, lambda _: None)


if __name__ == "__main__":
    sys.exit(main())
