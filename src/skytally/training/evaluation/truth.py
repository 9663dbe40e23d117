"""A user's images, each with the boxes or points that are taken to be right."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from skytally.domain.class_words import same_name
from skytally.domain.classes import (
    STANDARD_LABELS,
    TREE,
    Classes,
    folded_into_parents,
)
from skytally.domain.detections import Detections
from skytally.domain.events import Progress, Report
from skytally.domain.scene import Scene
from skytally.domain.window import Orientation, Window
from skytally.errors import InputError
from skytally.formats.annotations.class_names import class_of, relabelled, spellings
from skytally.formats.annotations.frames import LabelledImage
from skytally.formats.annotations.many_images import LabelFiles
from skytally.formats.files import some_of
from skytally.imagery.image import AerialImage, open_image
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Scans

log = logging.getLogger(__name__)

_MOST_WARNINGS = 8
_MOSAIC_PX = 4096
_UNNAMED = "animal"


@dataclass(frozen=True)
class Plot:
    path: Path
    name: str
    """The file's name, or its path where two folders use the same name."""
    scene: Scene
    truth: Detections
    broken: int = 0
    """How many of its labels could not be used."""
    turn: Orientation = field(default_factory=Orientation)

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

    def plots(
        self,
        images: Sequence[Path],
        truth: Path,
        what: Sequence[str] = (),
        *,
        own_names: bool = False,
        unlabelled: str | None = None,
        all_labelled: bool = True,
    ) -> list[Plot]:
        """With only the classes in ``what``, if it names any.

        With ``own_names``, Sheep stay Sheep and do not become Livestock, and one name in ``what``
        that no label has names them all. ``unlabelled`` is the class of a file with no labels.
        With ``all_labelled``, the user is told that an image with no row counts as empty.
        """
        if not truth.exists():
            raise InputError(f"{truth} does not exist. Check the path.")
        uses = Counter(image.name.casefold() for image in images)
        plots = []
        for done, path in enumerate(images):
            self.report(Progress("reading", "Opening the images", done, len(images)))
            with self.opened(path) as image:
                name = path.name if uses[path.name.casefold()] == 1 else path.as_posix()
                plots.append(Plot(path, name, image.scene, Detections.of([]), 0, image.raster.turn))
        return self.labelled(
            plots, truth, what, is_truth=all_labelled, own_names=own_names, unlabelled=unlabelled
        )

    def labelled(
        self,
        plots: Sequence[Plot],
        source: Path,
        what: Sequence[str],
        *,
        is_truth: bool = True,
        own_names: bool = False,
        unlabelled: str | None = None,
    ) -> list[Plot]:
        """The same images with the boxes in ``source``."""
        single = what[0] if len(what) == 1 else unlabelled or (_UNNAMED if own_names else None)
        files = LabelFiles(source, len(plots), self.settings, single)
        found = [files.of(LabelledImage(plot.path, plot.scene, plot.turn)) for plot in plots]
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
        counts = Counter(label for plot in plots for label in plot.truth.labels.tolist())
        plots = _relabelled(plots, spellings(label for label, _ in counts.most_common()))
        labels = classes_of(plots)
        in_file = Classes(tuple(dict.fromkeys([*labels, *files.labels])))
        renamed = {label: label for label in labels}
        if not own_names:
            parents = folded_into_parents(in_file.labels, apart=False)
            renamed = {label: parents.get(label, label) for label in labels}
        if what:
            renamed = _narrowed(renamed, in_file, what, files.name, own_names)
        return _relabelled(plots, renamed)


def classes_of(plots: Sequence[Plot]) -> tuple[str, ...]:
    return tuple(sorted({label for plot in plots for label in plot.truth.labels.tolist()}))


def same_class(one: str, other: str) -> bool:
    """Whatever their capitals or number. A sheep is livestock, and a dead tree is a tree."""
    one, other = class_of(one), class_of(other)
    parents = folded_into_parents({one, other}, apart=False)
    return same_name(one, other) or parents.get(one) == other or parents.get(other) == one


def warn_once(warnings: Sequence[str]) -> None:
    distinct = list(dict.fromkeys(warnings))
    for warning in distinct[:_MOST_WARNINGS]:
        log.warning("Note: %s", warning)
    if len(distinct) > _MOST_WARNINGS:
        log.warning("Note: there are %d more such notes.", len(distinct) - _MOST_WARNINGS)


def _narrowed(
    renamed: dict[str, str], in_file: Classes, what: Sequence[str], name: str, own_names: bool
) -> dict[str, str]:
    """Those of the labels' new names that ``what`` asks for."""
    wanted, labels = class_of(what[0]), sorted(set(renamed.values()))
    others = [label for label in labels if label not in STANDARD_LABELS]
    named = [one for word in what for one in in_file.named(word)]
    absent = len(what) == 1 and not any(same_name(wanted, one) for one in (*labels, *in_file.own))
    # Species names are the usual reason that a file lacks the class that it is about.
    if absent and (own_names or (wanted in STANDARD_LABELS and others)):
        merged = (
            [one for one in labels if any(same_name(one, n) for n in named)] if own_names else []
        )
        merged = merged or others or [one for one in labels if one != TREE] or labels
        if merged:
            log.warning("Note: %s in %s counted as %s.", ", ".join(merged), name, wanted)
        return {old: wanted for old, new in renamed.items() if new in merged}
    # Asking for a kind that has been folded into its parent asks for the parent.
    parents = {} if own_names else folded_into_parents([*what, *in_file.labels], apart=False)
    named += [parents.get(word, word) for word in what]
    kept = {old: new for old, new in renamed.items() if any(same_name(new, one) for one in named)}
    if labels and not kept:
        log.warning("Note: %s has only %s.", name, ", ".join(labels))
    return kept


def _relabelled(plots: Sequence[Plot], renamed: dict[str, str]) -> list[Plot]:
    """Boxes whose label has no new name are left out."""
    kept = (plot.truth[np.isin(plot.truth.labels, list(renamed))] for plot in plots)
    return [
        replace(plot, truth=relabelled(own, renamed)) for plot, own in zip(plots, kept, strict=True)
    ]
