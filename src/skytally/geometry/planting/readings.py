"""Reading trees as a grid, or as lines along which they are spaced anyhow, by the evidence."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.geometry.planting.growth import Hidden, Spread, spread_from
from skytally.geometry.planting.places import Stand, drifting_rows, stand_of
from skytally.geometry.planting.seeds import FEWEST_TREES, Seed, seed_of, striped_patches, ways_of

_EVIDENCE, _EVIDENCE_BY_SIZE = 22.0, 4.0
"""A block needs the first, and the second times the log of how many trees could have made one."""
_LEAST_EVIDENCE_EACH = 0.5
_LINES_NEED = 1.8
"""Times the evidence that a grid needs, since lines are freer to suit any trees."""
_AS_GOOD = 0.7
"""Lines have no evidence from along the rows, so this share of a grid's is as good."""
_AS_CLOSE = 1.15
_FAILED_LINES = 8
"""Seeds of lines that may come to nothing, and as many again for each block that is found."""
_SMALL_GRID, _STARTS = 100, 6
"""Lines are followed from a grid of up to so many trees, starting at so many of them."""
_FURTHER, _EACH_ONWARD, _STRAIGHT_ONWARD = 0.4, 0.25, 0.05
"""To replace a grid, lines need that share of new trees, and that evidence for each of them."""
_AHEAD, _VEERS, _ASTRAY = np.radians(30), np.radians(8), 0.4
"""Within the first angle of a row, the next tree is about the second off it, but for a share."""


@dataclass(frozen=True, eq=False)
class Reading:
    spread: Spread
    stand: Stand
    evidence: float
    """The log of how much likelier its trees are planted so than scattered at random."""
    weighed: int
    """How many trees the evidence rests on."""
    new: Indices
    """Those in its stand that were not set aside as another block's."""


def readings(index: KDTree, hidden: Hidden) -> list[Reading]:
    """Grids first, since they say more. Then lines, onward from a grid or among the other trees."""
    search, striped = _Search(index, hidden), []
    for patch, wave in striped_patches(index):
        if search.is_new(patch) and (seed := seed_of(index.data[patch], wave)):
            if seed.aligned:
                search.grow(seed, len(patch))
            else:
                striped.append((patch, seed))
    for grid in [one for one in search.found if one.stand.aligned]:
        search.follow_lines(grid)
    search.tried[:], failed = False, 0
    for patch, seed in striped:  # any even forest has some, but the clearest come first
        if search.is_new(patch) and failed < _FAILED_LINES * (1 + len(search.found)):
            failed += not search.grow(seed, len(patch))
    return search.found


class _Search:
    def __init__(self, index: KDTree, hidden: Hidden) -> None:
        self.index, self.hidden = index, hidden
        self.found: list[Reading] = []
        self.taken, self.tried, self.none = np.zeros((3, index.n), bool)

    def is_new(self, patch: Indices) -> bool:
        return bool(self.taken[patch].mean() <= 0.4 and self.tried[patch].mean() <= 0.9)

    def grow(self, seed: Seed, patch_size: int) -> bool:
        """Whether it makes a block."""
        if not (one := self._read(seed, self.taken)):
            return False
        if not self._is_enough(one):
            if len(one.stand.trees) > 4 * patch_size:  # another seed would only go over it again
                self.tried[one.spread.trees] = True
            return False
        if seed.aligned and (steps := drifting_rows(one.stand, self.index.data)) is not None:
            as_lines = Seed.of_lines(seed.origin, steps)
            lines = self._read(as_lines, self.taken)
            if lines and lines.evidence > _AS_GOOD * one.evidence and self._is_enough(lines):
                one, seed = lines, as_lines
        covered: list[Reading] = []
        meets_another = not seed.aligned and self.taken[one.spread.trees].any()
        if meets_another and (whole := self._read(seed, self.none)):
            # A few such rows can pass for a grid by chance, and may have been taken for one.
            within = self._within(whole)
            if within and whole.evidence > _AS_GOOD * sum(part.evidence for part in [one, *within]):
                one, covered = whole, within
        self._add(one, covered)
        return True

    def follow_lines(self, grid: Reading) -> None:
        """A grid may be only the neat part of rows that go on. Those are its straightest lines."""
        stand, around = grid.stand, grid.spread.trees
        among_others = (~self.taken[around]).mean() > _FURTHER / 2
        if len(stand.trees) > _SMALL_GRID or not among_others or grid not in self.found:
            return
        ways = [stand.along(mix) for mix in ways_of(stand.steps)]
        straight = [_straightness(self.index, around, way.steps[0]) for way in ways]
        rows = ways[np.argmax(straight)]
        if lines := self._onward(rows):
            self._add(lines, self._within(lines))
            return
        closest, next_closest = (np.linalg.norm(way.steps[0]) for way in ways[:2])
        if next_closest < _AS_CLOSE * closest and max(straight) > 2 * max(np.median(straight), 2):
            # It has no sides to tell its rows from its diagonals, but only the rows are straight.
            self._add(replace(grid, stand=replace(rows, aligned=False)), [grid])

    def _onward(self, stand: Stand) -> Reading | None:
        """The best lines along a grid's rows that go well beyond it, and stay straight there."""
        better = []
        for start in np.array_split(np.argsort(-stand.fit, kind="stable"), _STARTS):
            lines = self._read(Seed.of_lines(stand.places[start[0]], stand.steps), self.none)
            new = lines.new[~self.taken[lines.new]] if lines else stand.trees[:0]
            if not lines or len(new) <= _FURTHER / 2 * len(lines.new):
                break
            if (
                len(new) > _FURTHER * len(lines.new)
                and lines.evidence > _EACH_ONWARD * lines.weighed
                and _straightness(self.index, new, stand.steps[0]) > _STRAIGHT_ONWARD * len(new)
            ):
                better.append(lines)
        return max(better, key=self._evidence, default=None)

    def _add(self, one: Reading, replaced: list[Reading]) -> None:
        self.found = [other for other in self.found if other not in replaced] + [one]
        self.taken[one.stand.trees] = True

    def _within(self, lines: Reading) -> list[Reading]:
        own = self.none.copy()
        own[lines.stand.trees] = True
        return [other for other in self.found if own[other.stand.trees].mean() > 0.5]

    def _read(self, seed: Seed, taken: Mask) -> Reading | None:
        spread = spread_from(seed, self.index, taken, self.hidden)
        if not spread or spread.inner.sum() < FEWEST_TREES:
            return None
        stand, odds = stand_of(spread, self.index.data)
        odds = odds[spread.inner & ~taken[spread.trees]]
        new = stand.trees[~taken[stand.trees]]
        return Reading(spread, stand, float(odds.sum()), len(odds), new)

    def _evidence(self, one: Reading) -> float:
        """Lines count for more where they are straight. They may also be neat, but bent."""
        if one.stand.aligned:
            return one.evidence
        straight = _straightness(self.index, one.new, one.stand.steps[0])
        return one.evidence + 2 * max(straight, 0)

    def _is_enough(self, one: Reading) -> bool:
        # Lines through clumps are in step with many trees, and have places for few of them.
        if len(one.new) < max(FEWEST_TREES, 0 if one.stand.aligned else one.weighed / 2):
            return False
        enough = _EVIDENCE + _EVIDENCE_BY_SIZE * np.log(self.index.n)
        enough *= 1 if one.stand.aligned else _LINES_NEED
        return bool(self._evidence(one) > max(enough, _LEAST_EVIDENCE_EACH * one.weighed))


def _straightness(index: KDTree, trees: Indices, heading: Floats) -> float:
    """The evidence that each tree's next ones lie straight along a heading, and not just near it.

    Lines that are fitted to the trees can wind through any even forest. This fits nothing.
    """
    near = index.query(index.data[trees], 9)[1][:, 1:]
    offsets = (index.data[near] - index.data[trees, None]) @ (1, 1j) / complex(*heading)
    angles = np.angle(np.vstack([offsets, -offsets]))
    ahead = np.abs(angles) < _AHEAD
    angles = angles[np.arange(len(angles)), ahead.argmax(axis=1)][ahead.any(axis=1)]
    density = np.exp(-((angles / _VEERS) ** 2) / 2) / (np.sqrt(2 * np.pi) * _VEERS)
    return float(np.log(_ASTRAY + (1 - _ASTRAY) * 2 * _AHEAD * density).sum() / 2)
