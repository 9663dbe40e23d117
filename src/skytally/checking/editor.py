"""Turns what a person does to one class's boxes into edits in the ledger."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Literal

import numpy as np
import shapely

from skytally.detection.deepforest.choices import HEALTH, standard_label
from skytally.detection.lookalikes import FEWEST_MARKS
from skytally.domain.arrays import Floats
from skytally.domain.classes import TREE, object_class, plural
from skytally.domain.corrections import (
    CheckedArea,
    CheckedCell,
    Corners,
    Edit,
    Mark,
    corners_of,
    same_class,
)
from skytally.domain.detections import FIRST_MARKED_ID, Detections
from skytally.domain.events import Report
from skytally.domain.layer import Need, passes
from skytally.domain.sample import Check
from skytally.errors import InputError, UnsuitableImageError, WeightsUnavailableError
from skytally.geometry.boxes import centred_in
from skytally.measures.queries.estimation import draw_sample
from skytally.project.chat import Chat
from skytally.project.project import Project
from skytally.sources.matching import USUAL_OBJECT_PX, candidates, object_px_of, one_to_one

MOST_IN_AN_AREA = 2_000
_SMALLEST_PX = 1
_LONGEST_NAME = 40

MarkedHealth = Literal["", "alive", "dead"]


def class_named(project: Project, name: str) -> str:
    """The label of a class that a person names, which may be a new one."""
    name = " ".join(name.split())
    if known := [label for label in project.labels if same_class(label, name)]:
        return name if name in known else known[0]
    if not (name.isprintable() and any(map(str.isalpha, name))) or standard_label(name) == HEALTH:
        raise InputError(f'{name!r} cannot name a class. Use a word such as "sheep" or "terns".')
    if len(name) > _LONGEST_NAME:
        raise InputError(f"A class's name may have {_LONGEST_NAME} letters. Shorten it.")
    return standard_label(name)


def edited_out_of_sight(project: Project, edit: Edit, editors: Sequence[Editor]) -> str:
    """What it changed, in the plural, if that is none of these editors' classes."""
    ledger, samples = project.ledger, {cell.sample for cell in edit.cells}
    now = ledger.corrections()
    drawn = filter(None, (ledger.sample(x, now) for x in ledger.sampled_labels(now) if samples))
    sampled = [sample.label for sample in drawn if sample.name in samples]
    named = [one.label for one in edit.marks] + [one.label for one in edit.areas]
    named += [one.label for one in edit.verdicts]
    labels = list(filter(None, [*named, *sampled, edit.adapted]))  # a reset names none
    on_show = any(same_class(label, editor.label) for label in labels for editor in editors)
    return "" if on_show or not labels else plural(labels[0])


class Editor:
    """The boxes as they stood when it was made. It is good for one edit, since that moves on."""

    def __init__(
        self,
        chat: Chat,
        what: str,
        health: bool = False,
        report: Report = lambda _: None,
        by_hand: bool = False,
    ) -> None:
        """``by_hand`` allows a class that has no detector, file or mark yet."""
        project = self._project = chat.project
        self._ledger = project.ledger
        self.label = class_named(project, what) if by_hand else project.label_for(what)
        self.corrections = self._ledger.corrections()
        try:
            self.layer = chat.corrected_layer(self.label, health, report)
        except (WeightsUnavailableError, UnsuitableImageError):
            if not by_hand:
                raise
            self.layer = project.corrected.marks_alone(project.scene, Need(self.label))
        self.boxes = self.layer.counted
        self.object_px = object_px_of(self.layer.provenance)
        self._numbers = count(len(self.corrections.marks))

    @property
    def extents(self) -> Floats:
        """The boxes, with a square of an animal's length round each point."""
        half = (self.object_px or USUAL_OBJECT_PX) / 2 * self.boxes.is_point[:, None]
        return np.asarray(self.boxes.boxes + half * np.array([-1, -1, 1, 1]))

    def check(self) -> Check:
        """The class's sample, which is drawn at the first call and then stays."""
        if self.layer.check is not None:
            return self.layer.check
        scene, corrections = self._project.scene, self.corrections
        if not scene.footprint.area:
            raise InputError(f"{scene.name} has no valid ground, so there is nothing to check.")
        # Seeded by the pixels, so that nobody can draw again until the cells look easy.
        recipe = f"{scene.pixel_hash} {self.label} {corrections.since}"
        seed = int.from_bytes(hashlib.sha256(recipe.encode()).digest()[:8])
        self._ledger.add_sample(draw_sample(scene, self.label, self.extents, seed), corrections)
        check = self._project.corrected.check(self.label, corrections)
        assert check is not None
        return check

    def reject(self, box: Corners) -> None:
        self._store(Edit(kind="reject", marks=self._removed(box)))

    def add(self, box: Corners, health: MarkedHealth = "", others: Sequence[Editor] = ()) -> None:
        """``others`` are the classes on show beside this one, whose boxes must stay too."""
        box = self._on_ground(box)
        health = health if object_class(self.label).has_health else ""
        new = Mark(number=next(self._numbers), label=self.label, box=box, health=health)
        near = Detections.joined([editor._near(box) for editor in (self, *others)])
        self._store(Edit(kind="add", marks=(new, *self._pinned(near))))

    def set_health(self, box: Corners, health: MarkedHealth) -> None:
        if not object_class(self.label).has_health:
            raise InputError("Only trees are alive or dead.")
        self._store(Edit(kind="change", marks=(self._mark_at(box).but(health=health),)))

    def set_class(self, box: Corners, what: str, others: Sequence[Editor] = ()) -> None:
        if (label := class_named(self._project, what)) != self.label:
            old = self._removed(box)
            new = Mark(number=next(self._numbers), label=label, box=box)
            near = self._pinned(Detections.joined([editor._near(box) for editor in others]))
            self._store(Edit(kind="change", marks=(*old, new, *near)))

    def confirm_area(self, box: Corners, others: Sequence[Editor] = ()) -> None:
        """A place that the person chose. It corrects the boxes, and is no part of the sample."""
        self._store(self._confirmed("area", self.area_on_ground(box), others))

    def area_on_ground(self, box: Corners) -> Corners:
        left, top, right, bottom = np.round(box).tolist()
        return self._on_ground((left, top, right, bottom), points=False)

    def confirm_cell(self, position: int) -> None:
        check = self.check()
        if not 0 <= position <= min(len(check), len(check.sample.cells) - 1):
            raise InputError("Cells are checked in the order drawn, or the sample is not random.")
        edit = self._confirmed("cell", check.sample.window(position))
        self._store(edit.but(cells=[CheckedCell(sample=check.sample.name, position=position)]))

    @property
    def can_adapt(self) -> bool:
        return self.label == TREE and self.layer.provenance["source"] == "detector"

    def adapt(self) -> None:
        """Apply the corrections so far to all the other boxes."""
        if not self.can_adapt:
            raise InputError(
                "Only corrections to a detector's trees can be applied to the whole image. "
                "For animals, teach a model."
            )
        marks = self.corrections.marks_of(self.label)
        if len(marks) < FEWEST_MARKS and not self.corrections.areas_of(self.label):
            raise InputError(
                f"Correct at least {FEWEST_MARKS} boxes of one kind first: reject them, add them, "
                "or mark them as alive or dead."
            )
        self._store(Edit(kind="adapt", adapted=self.label))

    def undo(self, others: Sequence[Editor] = ()) -> None:
        if self.corrections.last is None:
            raise InputError("There is nothing to undo.")
        if things := edited_out_of_sight(self._project, self.corrections.last, (self, *others)):
            raise InputError(f"The last change was to the {things}. Choose that class to undo it.")
        self._store(Edit(kind="undo"))

    def _store(self, edit: Edit) -> None:
        self._ledger.add(edit, self.corrections)

    def _confirmed(
        self, kind: Literal["area", "cell"], box: Corners, others: Sequence[Editor] = ()
    ) -> Edit:
        boxes = Detections.joined([editor.boxes for editor in (self, *others)])
        inside = boxes[centred_in(np.array([box]), boxes.boxes)]
        if (~inside.marked).sum() > MOST_IN_AN_AREA:
            raise InputError(
                f"That area has {len(inside):,} boxes, and one may have {MOST_IN_AN_AREA:,}. "
                "Mark it in parts."
            )
        areas = tuple(CheckedArea(label=editor.label, box=box) for editor in (self, *others))
        return Edit(kind=kind, marks=tuple(self._pinned(inside)), areas=areas)

    def _near(self, box: Corners) -> Detections:
        """What a mark there could be taken for. Marking those too makes an edit change just one."""
        return self.boxes[candidates(np.array([box]), self.boxes.boxes, self.object_px)[1]]

    def _removed(self, box: Corners) -> tuple[Mark, ...]:
        """A slip of the hand is withdrawn: it is no sign that nothing is there."""
        mark, near = self._mark_at(box), self._near(box)
        if mark.number in self.corrections.marks and not self._hides_a_box(mark):
            return (mark.but(present=False, withdrawn=True),)
        # Of two points on one animal, the other must outlast a model that finds just one there.
        beside = near[near.is_point & (near.boxes != box).any(axis=1)]
        return (mark.but(present=False), *self._pinned(beside))

    def _hides_a_box(self, mark: Mark) -> bool:
        if (raw := self.layer.raw) is None:
            return False
        raw = replace(raw, detections=self._project.stored.boxes(self.label, self.layer.provenance))
        marks, weak = (
            self.corrections.marks_of(self.label),
            ~passes(raw.detections, raw.min_score or 0),
        )
        rows = one_to_one(corners_of(marks), raw.detections.boxes, self.object_px, weak)
        row = rows[marks.index(mark)]
        return bool(row >= 0 and not weak[row])

    def _pinned(self, found: Detections) -> Sequence[Mark]:
        """New marks for those that have none."""
        unmarked = found[~found.marked]
        return [
            Mark(number=next(self._numbers), label=label, box=box)
            for label, box in zip(unmarked.labels.tolist(), unmarked.boxes.tolist(), strict=True)
        ]

    def _mark_at(self, box: Corners) -> Mark:
        found = self.boxes[(self.boxes.boxes == box).all(axis=1)][:1]
        if not len(found):
            raise InputError("That box is no longer there. Look again.")
        known = self.corrections.marks.get(int(found.ids[0]) - FIRST_MARKED_ID)
        return known or self._pinned(found)[0]

    def _on_ground(self, box: Corners, points: bool = True) -> Corners:
        scene = self._project.scene
        if points and box[:2] == box[2:]:
            x, y = box[:2]
            if (
                x >= scene.width
                or y >= scene.height
                or not shapely.intersects_xy(scene.footprint, x, y)
            ):
                raise InputError("That is off the image's valid ground, so nothing was marked.")
            return box
        left, top, right, bottom = np.clip(box, 0, [scene.width, scene.height] * 2).tolist()
        if (
            min(right - left, bottom - top) < _SMALLEST_PX
            or not (shapely.box(left, top, right, bottom) & scene.footprint).area
        ):
            raise InputError("That covers none of the image's valid ground. Draw it again.")
        return left, top, right, bottom
