"""The blocks, rows and empty places that the trees of a scene make."""

from __future__ import annotations

import numpy as np
import shapely
from scipy.spatial import KDTree

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Detections
from skytally.domain.planting import Block, Places, Planting
from skytally.domain.scene import Scene
from skytally.geometry.planting.blocks import Rows, blocks_of
from skytally.geometry.planting.places import Stand, stand_of
from skytally.geometry.planting.readings import Reading, readings
from skytally.geometry.planting.seeds import FEWEST_TREES, square_steps

_LEAST_FILLED = 0.45
_GRIDS = {0: "rectangular", 1: "square", 2: "triangular"}


def find_planting(scene: Scene, trees: Detections) -> Planting | None:
    """None where there are no rows. Give it every tree that counts, of whatever species.

    ``find_planting(scene, trees).of_trees.row`` is each tree's row, or NaN.
    """
    if len(trees) < FEWEST_TREES:
        return None
    to_ground = np.reshape(scene.ground or scene.frame, (2, 2)).T
    to_pixels = np.linalg.inv(to_ground)
    footprint = shapely.from_wkb(scene.footprint.wkb)  # a prepared shape cannot be shared
    shapely.prepare(footprint)

    def hidden(points: Floats) -> Mask:
        return np.asarray(~shapely.intersects_xy(footprint, points @ to_pixels))

    index = KDTree(trees.centres @ to_ground, balanced_tree=False)
    stands = _settled(readings(index, hidden), index.data)
    blocks = [rows for stand in stands for rows in blocks_of(stand, index.data, hidden)]
    blocks = [rows for rows in blocks if _is_planted(rows)]
    if not blocks:
        return None
    return _numbered(blocks, index, to_pixels, to_pixels @ np.reshape(scene.compass, (2, 2)).T)


def _settled(grids: list[Reading], points: Floats) -> list[Stand]:
    """Where two grids meet, each is looked at again without the trees that are the other's."""
    owner, stands = _owners([grid.stand for grid in grids], len(points)), []
    for number, grid in enumerate(grids):
        own = np.isin(owner[grid.spread.trees], (-1, number))
        alone = own.all() or own.sum() < FEWEST_TREES
        stands.append(grid.stand if alone else stand_of(grid.spread[own], points)[0])
    owner = _owners(stands, len(points))
    return [stand[owner[stand.trees] == number] for number, stand in enumerate(stands)]


def _owners(stands: list[Stand], count: int) -> Indices:
    """For each tree, the grid that it suits best; or -1."""
    best, owner = np.full(count, -np.inf), np.full(count, -1)
    for number, stand in enumerate(stands):
        better = stand.fit > best[stand.trees]
        best[stand.trees[better]], owner[stand.trees[better]] = stand.fit[better], number
    return owner


def _is_planted(rows: Rows) -> bool:
    trees = len(rows.stand.trees)
    return bool(rows.stand.at[:, 1].any() and trees >= _LEAST_FILLED * (trees + rows.empty.sum()))


def _numbered(blocks: list[Rows], index: KDTree, to_pixels: Floats, to_compass: Floats) -> Planting:
    """Blocks from west to east, or from north to south if they lie more that way."""
    middles = np.array([index.data[rows.stand.trees].mean(axis=0) for rows in blocks]) @ to_compass
    east, north = np.ptp(middles, axis=0)
    order = np.argsort(middles[:, 0] if east >= north else -middles[:, 1], kind="stable")
    free = np.ones(index.n, bool)
    for rows in blocks:
        free[rows.stand.trees] = False
    of_trees, empty = np.full((index.n, 3), np.nan), []
    described: list[Block] = []
    for number, rows in enumerate((blocks[one] for one in order), 1):
        strays, empty_here = _looked_into(rows, index, free)
        bearing, at = _oriented(rows, to_compass)
        first_row = sum(block.rows for block in described) + 1
        labels = np.column_stack([np.full(len(at), number), at[:, 1] + first_row, at[:, 0] + 1])
        trees, gaps = np.split(labels, [len(rows.stand.trees)])
        of_trees[rows.stand.trees], of_trees[strays[strays >= 0]] = trees, gaps[strays >= 0]
        empty.append(np.hstack([gaps, rows.points @ to_pixels])[empty_here])
        along, across = square_steps(rows.stand.steps)
        described.append(
            Block(
                rows=int(at[:, 1].max()) + 1,
                bearing=bearing,
                along=tuple(along @ to_pixels),
                across=tuple(across @ to_pixels),
                grid=_GRIDS[len(rows.other_counts)] if rows.stand.aligned else "unaligned",
                other_counts=rows.other_counts,
                on_roads=int(rows.on_road.sum()),
            )
        )
    gaps = np.concatenate(empty)
    # Up one row that has gaps, and down the next.
    back = np.unique(gaps[:, 1], return_inverse=True)[1] % 2
    gaps = gaps[np.lexsort((np.where(back, -gaps[:, 2], gaps[:, 2]), gaps[:, 1]))]
    return Planting(tuple(described), Places(*of_trees.T), Places(*gaps[:, :3].T), gaps[:, 3:])


def _looked_into(rows: Rows, index: KDTree, free: Mask) -> tuple[Indices, Mask]:
    """For each gap, a ``free`` tree that leans or was set off its place, or -1; and if it is empty.

    Where rows fork or converge, a gap may run over another row's trees, and then has no places.
    """
    spacing = float(np.linalg.norm(rows.stand.steps[0]))
    reach = np.clip(6 * rows.stand.scatter, 0.3 * spacing, 0.62 * spacing)
    distances, near = index.query(rows.points, 3)
    too_near = 0.35 * spacing if rows.stand.aligned else reach
    crossed = ((distances < too_near) & ~free[near]).any(axis=1)
    empty = rows.empty & ~np.isin(rows.after, rows.after[crossed])
    near = np.where((distances < reach) & free[near] & empty[:, None], near, -1)
    nearest = near[np.arange(len(near)), (near >= 0).argmax(axis=1)]
    strays, once = np.full(len(near), -1), np.unique(nearest, return_index=True)[1]
    strays[once] = nearest[once]
    free[strays[strays >= 0]] = False
    return strays, empty & (strays < 0)


def _oriented(rows: Rows, to_compass: Floats) -> tuple[float, Indices]:
    """The rows' bearing; and from 0, the place and row of each tree and then of each gap.

    Both count from the west, or from the north where they run more that way.
    """
    along, across = square_steps(rows.stand.steps) @ to_compass
    signs = [np.sign(east if abs(east) > abs(north) else -north) for east, north in (along, across)]
    places, lines = (np.concatenate([rows.stand.at, rows.at]) * np.array(signs, int)).T
    lines = np.unique(lines, return_inverse=True)[1]
    starts = np.full(lines.max() + 1, places.max())
    np.minimum.at(starts, lines, places)
    bearing = float(np.degrees(np.arctan2(*along)) % 180)
    return bearing, np.column_stack([places - starts[lines], lines])
