"""What people have said about an image's boxes: a log of edits, and the state that it gives.

Edits are stored, so a field may be added (with a default) but not renamed.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.change import Event
from skytally.domain.class_words import same_name
from skytally.domain.classes import STANDARD_LABELS
from skytally.domain.plan import Frozen

Corners = tuple[float, float, float, float]


class Mark(Frozen):
    """A person's word on one place. It names no detector's box, so it outlives any run."""

    number: int
    """A later mark with the same number replaces this one."""
    label: str
    box: Corners
    """For a point, the corners coincide."""
    present: bool = True
    health: Literal["", "alive", "dead"] = ""
    """Empty unless the person said which."""
    withdrawn: bool = False
    """It was taken back, and says nothing about the place."""


class CheckedArea(Frozen):
    """The class has no box centred here but those that are marked as present."""

    label: str
    box: Corners


class CheckedCell(Frozen):
    sample: str
    position: int
    """In the order of the draw, from 0."""
    count: int | None = None
    """From a sheet. None: the cell is a checked area, and its marks are its count."""


class Verdict(Frozen):
    """A person's word on one change since an earlier image. A later one on it replaces this."""

    before: str
    """The earlier image's pixel hash."""
    label: str
    box: Corners
    event: Event
    real: bool


class Edit(Frozen):
    """One step that can be undone. ``reset`` sets aside all that came before it."""

    kind: Literal[
        "reject", "add", "change", "area", "cell", "sheet", "reset", "undo", "adapt", "verdict"
    ]
    marks: tuple[Mark, ...] = ()
    areas: tuple[CheckedArea, ...] = ()
    cells: tuple[CheckedCell, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    adapted: str = ""
    """The class whose corrections so far are applied to all its other boxes."""


@dataclass(frozen=True)
class Corrections:
    revision: int = 0
    """How long the log was. It only grows, so this names a state for ever."""
    since: int = 0
    """The revision of the reset that stands, if any."""
    last: Edit | None = None
    """What an undo would take back."""
    marks: Mapping[int, Mark] = field(default_factory=dict)
    areas: tuple[CheckedArea, ...] = ()
    cells: Mapping[tuple[str, int], int | None] = field(default_factory=dict)
    """Counts, by sample and position."""
    adapted: Mapping[str, int] = field(default_factory=dict)
    """By class, the revision whose corrections are applied to all its boxes."""
    verdicts: tuple[Verdict, ...] = ()

    @classmethod
    def after(cls, log: Sequence[Edit]) -> Corrections:
        standing: list[tuple[int, Edit]] = []
        for revision, edit in enumerate(log, 1):
            if edit.kind == "undo":
                del standing[-1:]
            else:
                standing.append((revision, edit))
        since = max((at for at, edit in standing if edit.kind == "reset"), default=0)
        edits = [edit for at, edit in standing if at > since]
        return cls(
            len(log),
            since,
            standing[-1][1] if standing else None,
            {mark.number: mark for edit in edits for mark in edit.marks},
            tuple(dict.fromkeys(area for edit in edits for area in edit.areas)),
            {(cell.sample, cell.position): cell.count for edit in edits for cell in edit.cells},
            {edit.adapted: at for at, edit in standing if edit.adapted and at > since},
            tuple(verdict for edit in edits for verdict in edit.verdicts),
        )

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The classes that have something marked as present, or an area checked."""
        present = (mark.label for mark in self.marks.values() if mark.present)
        return tuple(dict.fromkeys([*present, *(area.label for area in self.areas)]))

    def marks_of(self, label: str) -> list[Mark]:
        return [m for m in self.marks.values() if same_class(m.label, label) and not m.withdrawn]

    def areas_of(self, label: str) -> list[CheckedArea]:
        return [area for area in self.areas if same_class(area.label, label)]

    def complete(self, label: str) -> shapely.Geometry:
        """Where every one of the class is marked."""
        return shapely.union_all(shapely.box(*corners_of(self.areas_of(label)).T))


@lru_cache(1024)
def same_class(first: str, second: str) -> bool:
    """Marks of "terns" are marks of a model's or a file's "Tern"."""
    if first == second or {first, second} <= set(STANDARD_LABELS):
        return first == second
    return same_name(first, second)


def corners_of(things: Sequence[Mark | CheckedArea]) -> Floats:
    return np.array([thing.box for thing in things], dtype=float).reshape(-1, 4)
