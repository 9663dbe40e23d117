"""Teaches from files, for ``skytally teach`` and ``skytally.teach``."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from skytally.detection.deepforest.choices import HEALTH, standard_label
from skytally.domain.events import Report, finished
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.files import require_unused
from skytally.formats.zones import read_zones
from skytally.settings import Settings
from skytally.teaching.examples import Example
from skytally.teaching.lesson import Lesson
from skytally.teaching.teacher import Teacher
from skytally.training.evaluation.truth import Plot, PlotReader, classes_of

_MOST_MARKED_IMAGES = 64
_MOST_EMPTY_IMAGES = 12
_MOST_CLASSES = 30


@dataclass(frozen=True)
class Marking:
    """What the user says of their marks."""

    truth: Path
    what: Sequence[str] = ()
    areas: Path | None = None
    """Polygons in which every animal is marked."""
    complete: bool = False
    """Every animal in every image is marked."""
    size: float | None = None
    """A typical animal's, in pixels."""


def teach_from_files(
    images: Sequence[Path],
    marking: Marking,
    output: Path,
    settings: Settings,
    report: Report = lambda _: None,
) -> Lesson:
    require_unused(output)
    if marking.size is not None and not 0 < marking.size < math.inf:
        raise InputError(f"--size should be a number of pixels above 0, not {marking.size:g}.")
    if marking.areas and marking.complete:
        raise InputError("--complete says that all is marked, and --areas only some. Keep one.")
    reader = PlotReader(settings, report)
    with closing(reader.database), ExitStack() as files:
        plots = reader.plots(
            images, marking.truth, marking.what, own_names=True, all_labelled=marking.complete
        )
        _check_classes(classes_of(plots), marking.truth)
        if marking.areas and len(plots) > 1 and not all(plot.scene.crs for plot in plots):
            raise InputError(
                f"{marking.areas.name} cannot say which image an area is on, as they are not all "
                "georeferenced. Teach from one image, or leave out --areas."
            )
        examples = [
            Example(
                files.enter_context(reader.opened(plot.path)),
                plot.truth,
                _complete(marking, plot.scene, settings),
            )
            for plot in _some(plots)
        ]
        if marking.areas and not any(one.complete and one.complete.area for one in examples):
            raise InputError(f"No polygon in {marking.areas.name} lies on the images.")
        return finished(Teacher().teach(examples, output, marking.size), report)


def _check_classes(labels: Sequence[str], truth: Path) -> None:
    if len(labels) > _MOST_CLASSES:
        raise InputError(
            f"{truth.name} has {len(labels)} different labels, and a model can have "
            f"{_MOST_CLASSES}. If they are all one kind of animal, name it with --what."
        )
    if HEALTH in map(standard_label, labels):
        raise InputError(f"A class cannot be named {HEALTH}. Give it another name with --what.")


def _some(plots: Sequence[Plot]) -> list[Plot]:
    """More images than a lesson has room for would only be held open."""
    chosen = []
    for marked, most in ((True, _MOST_MARKED_IMAGES), (False, _MOST_EMPTY_IMAGES)):
        own = [at for at, plot in enumerate(plots) if bool(len(plot.truth)) == marked]
        own = np.random.default_rng(0).permutation(own).tolist()
        one_of_each = {label: at for at in own for label in plots[at].truth.labels.tolist()}
        chosen += list(dict.fromkeys([*one_of_each.values(), *own]))[:most]
    return [plots[at] for at in sorted(chosen)]


def _complete(marking: Marking, scene: Scene, settings: Settings) -> shapely.Geometry | None:
    if marking.areas is None:
        return scene.footprint if marking.complete else None
    zones, _ = read_zones(marking.areas, scene, settings)
    return shapely.union_all([zone.shape for zone in zones if zone.shape.area]) & scene.footprint
