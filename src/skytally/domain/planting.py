"""The layout of a plantation: its blocks, and the row and place of each tree and gap."""

from __future__ import annotations

from dataclasses import dataclass

from skytally.domain.arrays import Floats

ROW, BLOCK, PLACE = "row", "block", "place"
"""The columns that say where a tree or an empty place is."""
EMPTY_PLACE = "Empty place"


@dataclass(frozen=True, kw_only=True)
class Block:
    rows: int
    bearing: float
    """Of the rows, from 0 to 180 degrees clockwise from north."""
    along: tuple[float, ...]
    """In pixels, from one place to the next in a row."""
    across: tuple[float, ...]
    """In pixels, from one row straight across to the next."""
    grid: str
    """``square``, ``rectangular``, ``triangular`` or, for rows on no grid, ``unaligned``."""
    other_counts: tuple[int, ...]
    """How many rows it has in each other direction in which the trees are as close."""
    on_roads: int
    """How many places between its trees were taken for a road, and so are not empty."""


@dataclass(frozen=True, eq=False)
class Places:
    """Each counts from 1, and is NaN for a tree in no row. Rows count on from block to block."""

    block: Floats
    row: Floats
    place: Floats

    def columns(self) -> dict[str, Floats]:
        return {ROW: self.row, BLOCK: self.block, PLACE: self.place}


@dataclass(frozen=True, eq=False)
class Planting:
    blocks: tuple[Block, ...]
    of_trees: Places
    """In the order in which the trees were given."""
    empty: Places
    """In the order of a walk up one row and down the next."""
    empty_points: Floats
    """In pixels."""

    @property
    def rows(self) -> int:
        return sum(block.rows for block in self.blocks)
