"""A table's column as tidy words, or as ticks."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from skytally.domain.arrays import Mask
from skytally.domain.detections import Column
from skytally.formats.annotations.class_names import tidied
from skytally.formats.tables import BLANKS, Table, from_cell

BLANK = {*BLANKS, "unknown", "__undefined__"}
_YES, _NO = {"1", "true", "yes", "y", "t", "x"}, {"0", "false", "no", "n", "f"}


def mapped(table: Table, key: str | None, convert: Callable[[str], str] = str) -> Column:
    if key is None:
        return np.full(len(table.lines), "", dtype=object)
    cells = table.columns[key]
    known = {cell: convert(tidied(from_cell(cell))) for cell in set(cells)}
    return np.array([known[cell] for cell in cells], dtype=object)


def flagged(table: Table, *titles: str) -> Mask:
    """The rows with a tick under any of these titles."""
    ticked = np.zeros(len(table.lines), dtype=bool)
    for key in table.columns.keys() & titles:
        ticked |= mapped(table, key, tick) == "yes"
    return ticked


def tick(cell: str) -> str:
    word = cell.lower()
    with suppress(ValueError):
        word = f"{float(word.replace(',', '.')):g}"
    return "yes" if word in _YES else "no" if word in _NO else "" if word in BLANK else "?"
