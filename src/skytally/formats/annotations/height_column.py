"""Trees' heights, where a file of boxes has a column for them, as Skytally's own exports do."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from skytally.domain.arrays import Floats
from skytally.errors import InputError
from skytally.formats.tables import Table
from skytally.geometry.ruler import METRES

_TITLE = re.compile(r"(?:tree)?height(m|ft)")
"""A bare "height" is the box's own, and so is one beside a width in the same unit."""


def read_heights(table: Table, numbers: Sequence[str]) -> tuple[Floats, list[str]]:
    """In metres, with warnings. ``numbers`` are columns that show which decimal mark is used."""
    unknown = np.full(len(table.lines), np.nan)
    named = filter(None, map(_TITLE.fullmatch, table.columns))
    title = next((one for one in named if f"width{one[1]}" not in table.columns), None)
    if title is None or not table.lines:
        return unknown, []
    try:
        heights = table.numbers([*numbers, title[0]])[:, -1] * METRES[title[1]]
    except InputError as error:  # the boxes can still be counted
        return unknown, [f"The heights were not read. {error}"]
    return np.where(np.isfinite(heights) & (heights >= 0), heights, np.nan), []
