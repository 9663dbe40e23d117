"""Turns what a person does to one class's boxes into edits in the ledger."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import Literal

import numpy as np
import shapely

from skytally.domain.classes import object_class
from skytally.domain.corrections import CheckedArea, CheckedCell, Corners, Edit, Mark
from skytally.domain.detections import FIRST_MARKED_ID, Detections
from skytally.domain.events import Report
from skytally.domain.sample import Check
from skytally.errors import InputError
from skytally.geometry.boxes import alike, centred_in
from skytally.measures.queries.estimation import draw_sample
from skytally.project.chat import Chat

MOST_IN_AN_AREA = 2_000
_SMALLEST_PX = 1

MarkedHealth = Literal["", "alive", "dead"]


class Editor:
    """The boxes as they stood when it was made. It is good for one edit, since that moves on."""

    def __init__(
        self, chat: Chat, what: str, health: bool = False, report: Report = lambda _: None
    ) -> None:
        self._project, self._ledger = chat.project, chat.project.ledger
        self.label = chat.project.label_for(what)
        self.corrections = self._ledger.corrections()
        self.layer = chat.corrected_layer(self.label, health, report)
        self.boxes = self.layer.counted
        self._numbers = count(len(self.corrections.marks))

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
        self._ledger.add_sample(draw_sample(scene, self.label, self.boxes.boxes, seed), corrections)
        check = self._project.corrected.check(self.label, corrections)
        assert check is not None
        return check

    def reject(self, box: Corners) -> None:
        self._store(Edit(kind="reject", marks=(self._mark_at(box).but(present=False),)))

    def add(self, box: Corners, health: MarkedHealth = "") -> None:
        self._store(Edit(kind="add", marks=self._new(self._on_ground(box), health)))

    def set_health(self, box: Corners, health: MarkedHealth) -> None:
        if not object_class(self.label).has_health:
            raise InputError("Only trees are alive or dead.")
        self._store(Edit(kind="change", marks=(self._mark_at(box).but(health=health),)))

    def set_class(self, box: Corners, what: str) -> None:
        if (label := self._project.label_for(what)) != self.label:
            old = self._mark_at(box)
            new = Mark(number=next(self._numbers), label=label, box=old.box)
            self._store(Edit(kind="change", marks=(old.but(present=False), new)))

    def confirm_area(self, box: Corners) -> None:
        """A place that the person chose. It corrects the boxes, and is no part of the sample."""
        left, top, right, bottom = np.round(box).tolist()
        self._store(self._confirmed("area", self._on_ground((left, top, right, bottom))))

    def confirm_cell(self, position: int) -> None:
        check = self.check()
        if not 0 <= position <= min(len(check), len(check.sample.cells) - 1):
            raise InputError("Cells are checked in the order drawn, or the sample is not random.")
        edit = self._confirmed("cell", check.sample.window(position))
        self._store(edit.but(cells=[CheckedCell(sample=check.sample.name, position=position)]))

    def undo(self) -> None:
        if self.corrections.last is None:
            raise InputError("There is nothing to undo.")
        self._store(Edit(kind="undo"))

    def _store(self, edit: Edit) -> None:
        self._ledger.add(edit, self.corrections)

    def _confirmed(self, kind: Literal["area", "cell"], box: Corners) -> Edit:
        inside = self.boxes[centred_in(np.array([box]), self.boxes.boxes)]
        if len(inside) > MOST_IN_AN_AREA:
            raise InputError(
                f"That area has {len(inside):,} boxes, and one may have {MOST_IN_AN_AREA:,}. "
                "Mark it in parts."
            )
        area = CheckedArea(label=self.label, box=box)
        return Edit(kind=kind, marks=tuple(self._pinned(inside)), areas=(area,))

    def _new(self, box: Corners, health: MarkedHealth) -> tuple[Mark, ...]:
        """A new box must add one, so any box that it could be taken for is marked too."""
        _, rows = alike(np.array([box]), self.boxes.boxes)
        health = health if object_class(self.label).has_health else ""
        new = Mark(number=next(self._numbers), label=self.label, box=box, health=health)
        return (new, *self._pinned(self.boxes[rows]))

    def _pinned(self, found: Detections) -> Sequence[Mark]:
        """New marks for those that have none."""
        unmarked = found.boxes[~found.marked].tolist()
        return [Mark(number=next(self._numbers), label=self.label, box=box) for box in unmarked]

    def _mark_at(self, box: Corners) -> Mark:
        found = self.boxes[(self.boxes.boxes == box).all(axis=1)][:1]
        if not len(found):
            raise InputError("That box is no longer there. Look again.")
        known = self.corrections.marks.get(int(found.ids[0]) - FIRST_MARKED_ID)
        return known or self._pinned(found)[0]

    def _on_ground(self, box: Corners) -> Corners:
        scene = self._project.scene
        left, top, right, bottom = np.clip(box, 0, [scene.width, scene.height] * 2).tolist()
        if (
            min(right - left, bottom - top) < _SMALLEST_PX
            or not (shapely.box(left, top, right, bottom) & scene.footprint).area
        ):
            raise InputError("That covers none of the image's valid ground. Draw it again.")
        return left, top, right, bottom
