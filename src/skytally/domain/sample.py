"""A random sample of an image's cells, and how far a person has got with checking it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.corrections import Corrections, corners_of
from skytally.domain.window import Window

USUAL_CELLS = 30
"""How many a check starts with, and how many the interval was measured with."""
FEWEST_CELLS = 10
"""With fewer checked in a place, no estimate is given for it."""
USUAL_MARGIN = 10.0
"""In percent of the estimate."""


@dataclass(frozen=True)
class Grid:
    """Cells of whole pixels, numbered row by row. They are half-open, as regions are."""

    width: int
    height: int
    columns: int
    rows: int

    def __len__(self) -> int:
        return self.columns * self.rows

    def cells_of(self, boxes: Floats) -> Indices:
        """The cell that holds each box's centre."""
        x, y = np.floor((boxes[:, :2] + boxes[:, 2:]) / 2).astype(np.int64).T
        column = (((x + 1) * self.columns - 1) // self.width).clip(0, self.columns - 1)
        row = (((y + 1) * self.rows - 1) // self.height).clip(0, self.rows - 1)
        cells: Indices = row * self.columns + column
        return cells

    def cells_under(self, left: float, top: float, right: float, bottom: float) -> Indices:
        ends = self.cells_of(np.array([(left, top) * 2, (right, bottom) * 2]))
        rows, columns = (np.arange(low, high + 1) for low, high in np.divmod(ends, self.columns))
        return np.ravel(rows[:, None] * self.columns + columns)

    def corners(self, cells: Indices) -> Indices:
        row, column = np.divmod(cells, self.columns)
        steps = np.column_stack([column, row, column + 1, row + 1])
        corners: Indices = (
            steps * ([self.width, self.height] * 2) // ([self.columns, self.rows] * 2)
        )
        return corners


@dataclass(frozen=True, eq=False)
class Sample:
    """All that the estimate needs is fixed at the draw, so no later run or edit can bias it."""

    name: str
    label: str
    grid: Grid
    cells: Indices
    """In the order drawn, none twice."""
    chances: Floats
    """For every cell of the grid, its chance of being drawn first: 0 off the valid ground."""
    boxes: Floats
    """The boxes that counted at the time."""

    @cached_property
    def population(self) -> int:
        return int(np.count_nonzero(self.chances))

    @cached_property
    def corners(self) -> frozenset[tuple[float, ...]]:
        return frozenset(map(tuple, self.boxes.tolist()))

    @cached_property
    def box_cells(self) -> Indices:
        return self.grid.cells_of(self.boxes)

    def window(self, position: int) -> Window:
        return Window(*self.grid.corners(self.cells[[position]])[0].tolist())


@dataclass(frozen=True, eq=False)
class Check:
    """Only an unbroken run from the first cell is a random sample, so a gap ends it."""

    sample: Sample
    counts: tuple[int | None, ...]
    """For each cell of that run: a sheet's count, or None where ``boxes`` has the count."""
    boxes: Floats
    """Those that a person has vouched for."""
    waiting: int = 0
    """Checked cells beyond the gap."""
    areas: Floats = field(default_factory=lambda: np.empty((0, 4)))
    """Where ``boxes`` has every one, be that a drawn cell or a place that was chosen."""
    edited_elsewhere: bool = False
    """There are corrections outside its cells that the draw did not have."""

    @classmethod
    def of(cls, sample: Sample, corrections: Corrections) -> Check:
        done = {at: n for (name, at), n in corrections.cells.items() if name == sample.name}
        run = next(at for at in range(len(done) + 1) if at not in done)
        marks = corrections.marks_of(sample.label)
        later = corners_of([mark for mark in marks if mark.present != (mark.box in sample.corners)])
        return cls(
            sample,
            tuple(map(done.get, range(run))),
            corners_of([mark for mark in marks if mark.present]),
            len(done) - run,
            corners_of(corrections.areas_of(sample.label)),
            not np.isin(sample.grid.cells_of(later), sample.cells[: run + 1]).all(),
        )

    def __len__(self) -> int:
        return len(self.counts)
