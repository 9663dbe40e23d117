"""A user's images, each with the boxes that are taken to be right."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from skytally.domain.classes import STANDARD_LABELS, name_forms
from skytally.domain.detections import Detections
from skytally.domain.events import Progress, Report
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.formats.box_rows import class_of
from skytally.formats.label_files import LabelFiles
from skytally.imagery.image import AerialImage, open_image
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Scans

log = logging.getLogger(__name__)

_MOST_WARNINGS = 8
_MOSAIC_PX = 4096


@dataclass(frozen=True)
class Plot:
    path: Path
    name: str
    """The file's name, or its path where two folders use the same name."""
    scene: Scene
    truth: Detections
    broken: int = 0
    """How many of its labels could not be used."""

    @property
    def labelled_area(self) -> Window | None:
        """The bounds of the labels, where they cover only a corner of a large mosaic."""
        size = np.array([self.scene.width, self.scene.height])
        if self.scene.transform is None or size.max() <= _MOSAIC_PX or not len(self.truth):
            return None
        low = np.floor(self.truth.boxes[:, :2].min(axis=0)).clip(0).astype(int)
        high = np.minimum(np.ceil(self.truth.boxes[:, 2:].max(axis=0)).astype(int), size)
        small = np.prod(high - low) < self.scene.footprint.area / 4
        return Window(*low.tolist(), *high.tolist()) if small else None


class PlotReader:
    """Opens images one at a time, since there may be thousands."""

    def __init__(self, settings: Settings, report: Report = lambda _: None) -> None:
        self.settings, self.report = settings, report
        self.database = Database(settings.home)

    @contextmanager
    def opened(self, path: Path) -> Iterator[AerialImage]:
        image = open_image(path, self.settings, Scans(self.database), self.report)
        with closing(image.raster):
            yield image

    def plots(self, images: Sequence[Path], truth: Path, what: Sequence[str] = ()) -> list[Plot]:
        """With only the classes in ``what``, if it names any."""
        if not truth.exists():
            raise InputError(f"{truth} does not exist. Check the path.")
        uses = Counter(image.name.casefold() for image in images)
        plots = []
        for done, path in enumerate(images):
            self.report(Progress("reading", "Opening the images", done, len(images)))
            with self.opened(path) as image:
                name = path.name if uses[path.name.casefold()] == 1 else path.as_posix()
                plots.append(Plot(path, name, image.scene, Detections.of([])))
        return self.labelled(plots, truth, what)

    def labelled(
        self, plots: Sequence[Plot], source: Path, what: Sequence[str], *, is_truth: bool = True
    ) -> list[Plot]:
        """The same images with the boxes in ``source``."""
        single = class_of(what[0], {}) if len(what) == 1 else None
        files = LabelFiles(source, len(plots), self.settings.max_boxes, single)
        found = [files.of(plot.path, plot.scene) for plot in plots]
        if files.has_boxes and not any(found):
            cause = f"it has {some_of(files.names)}" if files.names else "none lies on them"
            raise InputError(
                f"No box in {files.name} is for {some_of([plot.name for plot in plots])}: {cause}. "
                "Give the images that were labelled, or correct the names."
            )
        warn_once([text for own in found if own for text in own.warnings])
        unnamed = [plot.name for plot, own in zip(plots, found, strict=True) if own is None]
        if unnamed and is_truth:
            log.warning(
                "Note: %s has no row for %d of the %d images (%s), so they count as empty ground. "
                "Leave out any that nobody labelled.",
                *(files.name, len(unnamed), len(plots), some_of(unnamed)),
            )
        if files.unclaimed and is_truth:
            log.warning(
                "Note: %s has other images too (%d), which were left out.",
                files.name,
                files.unclaimed,
            )
        plots = [
            replace(plot, truth=own.boxes, broken=own.broken)
            if own
            else replace(plot, truth=Detections.of([]), broken=0)
            for plot, own in zip(plots, found, strict=True)
        ]
        plots = _relabelled(plots, _spellings(plots))
        return _narrowed(plots, what, files.name) if what else plots


def classes_of(plots: Sequence[Plot]) -> tuple[str, ...]:
    return tuple(sorted({label for plot in plots for label in plot.truth.labels.tolist()}))


def same_class(one: str, other: str) -> bool:
    """Whatever their capitals or number. A sheep is livestock, and a dead tree is a tree."""
    return _key(one) in name_forms(_key(other)) or _key(other) in name_forms(_key(one))


def _key(label: str) -> str:
    return class_of(label.strip(" ."), {}).casefold()


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (" and others" if len(names) > 3 else "")


def warn_once(warnings: Sequence[str]) -> None:
    distinct = list(dict.fromkeys(warnings))
    for warning in distinct[:_MOST_WARNINGS]:
        log.warning("Note: %s", warning)
    if len(distinct) > _MOST_WARNINGS:
        log.warning("Note: there are %d more such notes.", len(distinct) - _MOST_WARNINGS)


def _narrowed(plots: list[Plot], what: Sequence[str], name: str) -> list[Plot]:
    labels = classes_of(plots)
    wanted = class_of(what[0], {})
    others = [label for label in labels if label not in STANDARD_LABELS]
    # Species names are the usual reason that a file lacks the class that it is about.
    if len(what) == 1 and wanted in STANDARD_LABELS and others and wanted not in labels:
        log.warning("Note: %s in %s counted as %s.", ", ".join(others), name, wanted)
        renamed = dict.fromkeys(others, wanted)
    else:
        renamed = {label: label for label in labels if any(same_class(label, w) for w in what)}
    if labels and not renamed:
        log.warning("Note: %s has only %s.", name, ", ".join(labels))
    return _relabelled(plots, renamed)


def _spellings(plots: Sequence[Plot]) -> dict[str, str]:
    """Each label's class, under its shortest spelling: "Seals" and "seal." are Seal."""
    counts = Counter(label for plot in plots for label in plot.truth.labels.tolist())
    classes: dict[str, str] = {}
    for label in sorted(counts, key=lambda label: (len(label), -counts[label])):
        for form in name_forms(_key(label)):
            classes.setdefault(form, label)
    return {label: classes[_key(label)] for label in counts}


def _relabelled(plots: Sequence[Plot], renamed: dict[str, str]) -> list[Plot]:
    """Boxes whose label has no new name are left out."""
    result = []
    for plot in plots:
        own = plot.truth[np.array([label in renamed for label in plot.truth.labels], dtype=bool)]
        names = np.array([renamed[label] for label in own.labels], dtype=np.str_)
        result.append(replace(plot, truth=replace(own, labels=names)))
    return result
