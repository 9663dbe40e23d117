"""Finds the parts of a pyramid level that the box head must see.

The box head is a quarter of RetinaNet's arithmetic, and matters only where a score passes. It is
a stack of 3 x 3 convolutions, so a cell's offsets depend on nothing beyond a fixed reach, and
running it on rectangles with that margin approximates nothing. Gathering single cells would skip
more, but OpenVINO then works at under half the speed of its ordinary convolution.
"""

import numpy as np

from skytally.detection.deepforest.layout import TOWER_DEPTH
from skytally.domain.arrays import Indices

REACH = TOWER_DEPTH + 1


def clusters(cells: Indices) -> list[Indices]:
    """Groups rows of ``row, column`` so that no two groups' rectangles overlap."""
    found: list[Indices] = []
    waiting = [np.arange(len(cells))] if len(cells) else []
    while waiting:
        group = waiting.pop()
        for axis in range(2):
            ordered = group[np.argsort(cells[group, axis], kind="stable")]
            (gaps,) = np.nonzero(np.diff(cells[ordered, axis]) > 2 * REACH)
            if len(gaps):
                waiting += np.split(ordered, gaps + 1)
                break
        else:
            found.append(group)
    return found


def rectangle(cells: Indices) -> tuple[slice, slice]:
    """The rows and columns that the cells' offsets depend on. It may end beyond the level."""
    (top, left), (bottom, right) = np.maximum(cells.min(0) - REACH, 0), cells.max(0) + REACH + 1
    return slice(top, bottom), slice(left, right)
