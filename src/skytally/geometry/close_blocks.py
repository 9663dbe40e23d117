"""The pairs of boxes within a reach of each other, in blocks, so that no one need list them all.

The subjects are halved again and again, as in a k-d tree of their four edges. Each part settles
the others that are in reach of all its boxes, or of none, and hands down only the rest: those near
the rim of its reach. A colony of n boxes takes about n ** 1.5 comparisons, whatever the reach.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask

_PAIRS_IN_A_BLOCK = 40_000
"""Few enough to stay in the processor's cache, and enough to outweigh the cost of NumPy's calls."""
_FEW_SUBJECTS = 16
"""Halving so few costs more than it saves, unless their block would be several times too large."""
_ROUNDING = 1e-12
"""Squares are quicker than ``gaps``, which decides wherever the two could disagree."""


class Block(NamedTuple):
    """Rows of subjects and of others. No pair is in two blocks, and every close pair is in one."""

    subjects: Indices
    others: Indices
    close: Mask | None
    """A row for each subject and a column for each other. None where every pair is close."""


def gaps(first: Floats, second: Floats) -> Floats:
    """Row by row; zero where the boxes touch."""
    apart = np.maximum(first[:, :2] - second[:, 2:], second[:, :2] - first[:, 2:]).clip(min=0)
    lengths: Floats = np.hypot(apart[:, 0], apart[:, 1])
    return lengths


def runs(starts: Indices, ends: Indices) -> tuple[Indices, Indices]:
    """Pairs of a run's position and each number from its start up to its end."""
    lengths = ends - starts
    run = np.repeat(np.arange(len(starts)), lengths)
    return run, np.arange(len(run)) + (ends - np.cumsum(lengths))[run]


def close_blocks(
    subjects: Floats,
    others: Floats,
    reach: float,
    matter: Callable[[Indices, Indices], Mask] | None = None,
) -> Iterator[Block]:
    """Pairs are close if their gap is at most ``reach``. A box in both lists is close to itself.

    ``matter`` is given some subjects and others, and says which others are still worth comparing.
    """
    if not len(subjects) or not len(others):
        return
    surely, possibly = reach * reach * (1 - _ROUNDING), reach * reach * (1 + _ROUNDING)
    own, facing = _sides(subjects[:, :2], subjects[:, 2:]), _sides(others[:, 2:], others[:, :2])
    widest = (facing[:2] + facing[2:]).max()
    pending = [(np.arange(len(subjects)), own, np.arange(len(others)), facing)]
    while pending:
        rows, own, near, facing = pending.pop()
        # The box round them all, and what they all share: inside out, if that is nothing.
        outer, inner = own.min(axis=1), own.max(axis=1)
        undecided = _squared_gaps(outer[:, None], facing) <= possibly
        if matter:
            undecided &= matter(rows, near)
        if (inner[:2] + inner[2:]).max() <= 2 * reach + widest:  # or none can reach them all
            sure = undecided & (_squared_gaps(inner[:, None], facing) <= surely)
            if sure.any():
                yield Block(rows, near[sure], None)
                undecided ^= sure
        if not len(kept := np.flatnonzero(undecided)):
            continue
        near, facing = near[kept], facing.take(kept, axis=1)
        most = _PAIRS_IN_A_BLOCK * (1 if len(rows) > _FEW_SUBJECTS else 4)
        if len(rows) > 1 and len(rows) * len(near) > most:
            order = np.argpartition(own[np.argmax(inner - outer)], middle := len(rows) // 2)
            for half in (order[middle:], order[:middle]):
                pending.append((rows[half], own.take(half, axis=1), near, facing))
            continue
        squares = _squared_gaps(own[:, :, None], facing[:, None])
        close = squares <= possibly
        if np.count_nonzero(close) != np.count_nonzero(squares <= surely):
            i, j = np.nonzero(close & (squares > surely))
            close[i, j] = gaps(subjects[rows[i]], others[near[j]]) <= reach
        yield Block(rows, near, close)


def _sides(first: Floats, second: Floats) -> Floats:
    """A row for each side. The last two are negated, so that one subtraction suits all four."""
    sides = np.empty((4, len(first)))
    sides[:2], sides[2:] = first.T, -second.T
    return sides


def _squared_gaps(own: Floats, facing: Floats) -> Floats:
    """Each step keeps order even when it rounds, so a part's bounds hold for all its boxes."""
    apart = own[:2] - facing[:2]
    np.maximum(apart, own[2:] - facing[2:], out=apart)
    np.maximum(apart, 0, out=apart)
    apart *= apart
    squares: Floats = apart[0] + apart[1]
    return squares
