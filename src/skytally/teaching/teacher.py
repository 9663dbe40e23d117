"""Turns examples into a model folder."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from skytally.detection.features import TOKEN_PX, Maps, network_revision
from skytally.detection.manifest import TRAINED, TRAINED_MANIFEST, Manifest, weights_revision
from skytally.detection.taught import MIN_SCORE
from skytally.domain.events import Progress
from skytally.errors import InputError
from skytally.formats.files import new_folder, require_unused
from skytally.teaching.examples import Example, Layout, reference_gsd, require_enough
from skytally.teaching.fitting import Fit, fit
from skytally.teaching.held_out import HeldOut
from skytally.teaching.lesson import Lesson
from skytally.teaching.patches import Key, Patch, choose_patches, with_maps
from skytally.teaching.sizing import apparent_size, boxed_size, with_own_sizes

SMALLEST_PX = 4
_WINDOW_PX = 24 * TOKEN_PX
_MOST_MISSED_TO_JUDGE = 0.5


class Teacher:
    """Remembers the last lesson's size and features, so that one with a few more marks is quick."""

    def __init__(self) -> None:
        self._maps: dict[Key, Maps] = {}
        self._size: tuple[object, float] | None = None

    def teach(
        self, examples: Sequence[Example], folder: Path, object_px: float | None = None
    ) -> Generator[Progress, None, Lesson]:
        """``folder`` must be new or empty. It is written whole or not at all."""
        require_unused(folder)
        require_enough(examples)
        yield Progress("teaching", "Measuring the animals", 0, 1)
        examples = examples if object_px else with_own_sizes(examples)
        boxed = boxed_size(examples)
        size = object_px or self._size_of(examples, boxed)
        if not size >= SMALLEST_PX:
            raise InputError(
                f"Animals that are {size:.2g} px across are too small to learn; they need "
                f"{SMALLEST_PX} px. Use sharper imagery."
            )
        layout = Layout(examples, size)
        patches = choose_patches(layout)
        self._maps = yield from with_maps(layout, patches, self._maps)
        yield Progress("teaching", "Learning from the marks", 0, 1)
        fitted = fit(layout, patches, self._maps)
        lesson = _lesson(layout, patches, fitted, folder, size, points=boxed is None)
        with new_folder(folder) as draft:
            fitted.heads.write(draft)
            revision = weights_revision(draft, TRAINED)
            _manifest(lesson, fitted.held_out, revision).write(draft / TRAINED_MANIFEST)
        return lesson

    def _size_of(self, examples: Sequence[Example], boxed: float | None) -> float:
        marked = [example for example in examples if len(example.marks)]
        labels = {label for example in marked for label in example.marks.labels.tolist()}
        subject = (labels, marked[0].image.scene.pixel_hash, reference_gsd(examples))
        if self._size and self._size[0] == subject:
            last = self._size[1]
            if boxed is None or 0.85 < boxed / last < 1.18:
                return last
        self._size = subject, boxed or apparent_size(examples)
        return self._size[1]


def _lesson(
    layout: Layout, patches: Sequence[Patch], fitted: Fit, folder: Path, size: float, points: bool
) -> Lesson:
    used = np.any([patch.owns(layout.centres) for patch in patches if patch.is_plain], axis=0)
    counts = np.bincount(layout.classes[used], minlength=len(layout.labels)).tolist()
    held_out = fitted.held_out
    return Lesson(
        folder=folder,
        marks=dict(zip(layout.labels, counts, strict=True)),
        object_px=size,
        points=points,
        recall=held_out.tally.recall,
        precision=held_out.tally.precision if held_out.missed < _MOST_MISSED_TO_JUDGE else None,
        right_class=dict(zip(layout.labels, fitted.right_class, strict=True)),
        unmarked=round(held_out.missed * layout.searched(layout.centres[used]).sum()),
    )


def _manifest(lesson: Lesson, held_out: HeldOut, revision: str) -> Manifest:
    layout = held_out.layout
    examples, zoom = layout.examples, layout.zoom
    gsd = reference_gsd(examples)
    marks = sum(lesson.marks.values())
    return Manifest(
        network="taught",
        revision=revision,
        features=network_revision(),
        labels=lesson.labels,
        points=lesson.points,
        zooms={
            example.image.scene.pixel_hash: float(own.mean())
            for example, own in zip(examples, layout.zooms, strict=True)
            if len(example.marks)
        },
        gsd_m=gsd and gsd / zoom,
        coarsest_gsd_m=gsd and gsd * max(2, lesson.object_px / SMALLEST_PX / 1.5),
        zoom=zoom,
        peak_rule=held_out.rule,
        animal_px=layout.animal_px,
        patch_size=_WINDOW_PX,
        patch_overlap=0.1,
        iou_threshold=0.7,
        min_score=MIN_SCORE,
        limits=(
            f"The model was taught from {marks:,} marks"
            f"{', and did poorly on those held out' if lesson.is_poor else ''}. On other ground "
            "it may do worse, so check a sample.",
        ),
        training={name: value for name, value in asdict(lesson).items() if name != "folder"},
    )
