"""Small patches of trees that stand in a pattern, from which a block can be grown."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter
from scipy.spatial import KDTree

from skytally.domain.arrays import Floats, Indices

FEWEST_TREES = 12
_PATCH, _SMALL_PATCH = 48, 20
_FEW_ENOUGH_FOR_SMALL = 2_000
_PATCHES, _TREES_FOR_EACH = 1_500, 80
"""At least so many patches are tried, and in a large survey one for every so many trees."""
_AT_ONCE = 250
_WAVES = np.arange(-27, 28, dtype=np.float32) / 5
"""In cycles over a patch's radius."""
_LONGEST_WAVE = 1.2
_CLUMPED, _DENSEST = 0.55, 0.1
"""Trees are in clumps if many are closer than so much of the usual gap, or of the row spacing."""
_IN_STEP, _IN_STEP_IF_SMALL = 0.55, 0.78
"""Coherence is 1 where every tree is on a crest of the wave, and near 0 by chance."""


@dataclass(frozen=True)
class Seed:
    origin: Floats
    """A planting place."""
    steps: Floats
    """Two rows: from a place to the next along the row, and to one in the next row."""
    aligned: bool
    """The trees line up across the rows too. Otherwise each row is spaced in its own way."""

    @classmethod
    def of_lines(cls, origin: Floats, steps: Floats) -> Seed:
        return cls(origin, square_steps(steps), False)


def square_steps(steps: Floats) -> Floats:
    """To the next place in a row, and straight across to the next row."""
    along, across = steps
    return np.array([along, across - along * (along @ across) / (along @ along)])


def striped_patches(index: KDTree) -> Iterator[tuple[Indices, Floats]]:
    """The trees of each patch that lie in stripes, and the stripes' wave vector. Clearest first."""
    count = min(index.n // 3, max(_PATCHES, index.n // _TREES_FOR_EACH))
    # The index holds neighbours together, so these are spread evenly over the trees.
    middles = index.data[index.indices[np.linspace(0, index.n - 1, count).astype(int)]]
    sizes = [(_PATCH, _IN_STEP)] * (index.n >= _PATCH)
    sizes += [(min(_SMALL_PATCH, index.n), _IN_STEP_IF_SMALL)] * (index.n < _FEW_ENOUGH_FOR_SMALL)
    for size, least in sizes:
        patches = index.query(middles, size)[1]
        parts = [
            _stripes(index.data[patches[at : at + _AT_ONCE]]) for at in range(0, count, _AT_ONCE)
        ]
        coherence, waves = map(np.concatenate, zip(*parts, strict=True))
        for best in np.argsort(-coherence, kind="stable")[: (coherence >= least).sum()]:
            yield patches[best], waves[best]


def _stripes(patches: Floats) -> tuple[Floats, Floats]:
    """The longest of each patch's strong waves: the shorter ones are its harmonics."""
    count, size, _ = patches.shape
    offsets = patches - patches.mean(axis=1, keepdims=True)
    radii = np.sqrt(2 * (offsets**2).sum(axis=2).mean(axis=1)) + 1e-9
    turns = (2 * np.pi * offsets / radii[:, None, None]).astype(np.float32)
    east, north = _WAVES, _WAVES[_WAVES >= 0]
    across, up = turns[:, None, :, 0] * east[:, None], turns[:, :, 1, None] * north
    spectra = np.abs((np.cos(across) + 1j * np.sin(across)) @ (np.cos(up) + 1j * np.sin(up))) / size
    lengths = np.hypot(east[:, None], north)
    spectra[spectra < maximum_filter(spectra, (1, 3, 3))] *= -1
    noise = (spectra**2).mean(axis=(1, 2))
    peaks = np.where(lengths >= _LONGEST_WAVE, spectra, 0).reshape(count, -1)
    strong = peaks >= 0.8 * peaks.max(axis=1, keepdims=True)
    chosen = np.where(strong, lengths.ravel(), np.inf).argmin(axis=1)
    coherence = peaks[np.arange(count), chosen]
    coherence[coherence**2 < noise * size / 8] = 0  # clumps are in step with many waves at once
    x, y = np.unravel_index(chosen, lengths.shape)
    return coherence, np.column_stack([east[x], north[y]]) / radii[:, None]


def seed_of(points: Floats, wave: Floats) -> Seed | None:
    """A grid if the trees line up across the stripes too, or else lines. None for clumps."""
    middle = points.mean(axis=0)
    offsets = points - middle
    phase = -np.angle(np.exp(2j * np.pi * offsets @ wave).sum()) / (2 * np.pi)
    design = np.column_stack([offsets, np.ones(len(points))])
    across = offsets @ wave + phase
    rows, near = np.round(across), np.abs(across - np.round(across)) < 0.3
    *slope, phase = np.linalg.lstsq(design[near], rows[near], rcond=None)[0]
    if np.ptp(rows[near]) < 1:
        return None
    wave = np.array(slope)
    heading = np.array([wave[1], -wave[0]]) / np.hypot(*wave)
    along, rows = offsets[near] @ heading, (rows[near] - rows[near].min()).astype(int)
    order = np.lexsort((along, rows))
    gaps = np.diff(along[order])[np.diff(rows[order]) == 0]
    if len(gaps) < FEWEST_TREES // 2 or not (usual := np.median(gaps)):
        return None
    spacings = usual * np.geomspace(0.6, 1.3, 40)
    # For each spacing and row, the sum of its trees' phases.
    sums = np.exp(2j * np.pi * along / spacings[:, None]) @ np.eye(rows.max() + 1)[rows]
    pairs = (np.abs(sums) ** 2).sum(axis=1) - len(rows)
    best = pairs.argmax()
    own = np.sqrt(max(pairs[best], 0) / ((np.bincount(rows) ** 2).sum() - len(rows)))
    next_row = wave / (wave @ wave)
    if own < _IN_STEP - 0.1:
        origin = middle + (round(phase) - phase) * next_row
        clumped = np.percentile(gaps, 20) < max(_CLUMPED * usual, _DENSEST / np.hypot(*wave))
        return None if clumped else Seed.of_lines(origin, np.array([heading * usual, next_row]))
    shifts = np.linspace(-0.5, 0.5, 41)
    together = np.exp(-2j * np.pi * shifts[:, None] * np.arange(rows.max() + 1)) @ sums[best]
    shift = np.abs(together).argmax()
    step = heading * spacings[best]
    first = np.round(across[near]).min()
    origin = middle + (first - phase) * next_row + step * np.angle(together[shift]) / (2 * np.pi)
    steps = np.array([step, next_row + shifts[shift] * step])
    origin += np.round((middle - origin) @ np.linalg.inv(steps)) @ steps
    if np.abs(together[shift]) / len(rows) < 0.8 * own:
        return Seed.of_lines(origin, steps)
    return Seed(origin, shortest(steps) @ steps, True)


def ways_of(steps: Floats) -> list[Indices]:
    """Combinations of a grid's steps for rows that run each of its three closest ways."""
    first, second = shortest(steps)
    third = second - first * (1 if (first @ steps) @ (second @ steps) > 0 else -1)
    return [np.array(pair) for pair in ((first, second), (second, first), (third, first))]


def shortest(steps: Floats) -> Indices:
    """The whole-number combinations of a grid's two steps that are its two shortest."""
    mix = np.eye(2, dtype=np.int64)
    while True:
        mix = mix[np.argsort(np.linalg.norm(mix @ steps, axis=1), kind="stable")]
        first, second = mix @ steps
        if abs(times := first @ second / (first @ first)) <= 0.5 + 1e-9:
            return mix
        mix[1] -= round(times) * mix[0]
