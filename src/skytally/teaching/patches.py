"""Cuts the marked ground into patches, and shows each to the feature network in several ways."""

from __future__ import annotations

import zlib
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from skytally.detection.features import Maps, feature_maps
from skytally.detection.openvino_runtime import stream_count
from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats, Indices, Mask, Pixels
from skytally.domain.events import Progress
from skytally.domain.window import Window
from skytally.geometry.boxes import centred_in
from skytally.imagery.raster import Raster
from skytally.teaching.examples import Layout

_CELL_PX = 224
_MARGIN_PX = 22
_MOST_MARKED_CELLS = 64
_EMPTY_CELLS = 12
"""From the searched ground that has no marks."""
_OTHER_CELLS = 8
"""From the rest of the marked images."""
_VIEWS = 40
"""Shared among the marked cells by their marks. Each gets from two to eight."""
_SCALES = (0.8, 1.25, 1.0, 1.12, 0.9, 1.4, 0.7)

Key = tuple[str, Window, tuple[int, int], int]
"""The image's hash, the window, its size at the network's scale, and the number of the view."""


@dataclass(frozen=True)
class Patch:
    """One view of one cell with its margin."""

    key: Key
    example: int
    bounds: Floats
    """Its corners in the layout."""
    cell: Floats
    """The same without the margin. No two cells overlap."""

    @property
    def is_plain(self) -> bool:
        """As the detector would see it."""
        return self.key[3] == 0

    @cached_property
    def matrix(self) -> Floats:
        """From steps in the layout to steps in the view."""
        if self.is_plain:
            return np.eye(2)
        view, first = self.key[3], zlib.crc32(repr(self.key[1]).encode())
        slant = self._random().uniform(0.4, 1.17) if view % 3 == 2 else 0.0
        angle = np.pi / 2 * ((view + first) % 4) + slant
        cos, sin = np.cos(angle).round(12), np.sin(angle).round(12)
        mirror = np.diag([(-1) ** (view // 4 + first // 4), 1])
        matrix: Floats = _SCALES[(view + first) % 7] * np.array([[cos, -sin], [sin, cos]]) @ mirror
        return matrix

    @property
    def is_slanted(self) -> bool:
        return bool(self.matrix.all())

    @cached_property
    def size(self) -> Indices:
        """Of the view. A slanted one loses its corners."""
        spans = np.linalg.norm(self.matrix * self.key[2], axis=1)
        sides: Indices = np.ceil(spans).astype(np.int64)
        return sides

    def to_view(self, points: Floats) -> Floats:
        middle = (self.bounds[:2] + self.bounds[2:]) / 2
        placed: Floats = (points - middle) @ self.matrix.T + self.size / 2
        return placed

    def to_layout(self, points: Floats) -> Floats:
        middle = (self.bounds[:2] + self.bounds[2:]) / 2
        placed: Floats = (points - self.size / 2) @ np.linalg.inv(self.matrix).T + middle
        return placed

    def shows(self, points: Floats) -> Mask:
        seen = _within(np.r_[0, 0, self.size], self.to_view(points))
        return seen & _within(self.bounds, points)

    def owns(self, points: Floats) -> Mask:
        return self.shows(points) & _within(self.cell, points)

    def view_of(self, pixels: Pixels) -> Pixels:
        """Turned, scaled and in other light, as the same animals might be on another day."""
        if self.is_plain:
            return pixels
        border = max(pixels.shape[:2]) // 2 if self.is_slanted else 2
        padded = np.pad(pixels, ((border, border), (border, border), (0, 0)), "symmetric")
        back = np.linalg.inv(self.matrix)
        shift = np.array(self.key[2]) / 2 + border - back @ self.size / 2
        turned = Image.fromarray(padded).transform(
            tuple(self.size.tolist()),
            Image.Transform.AFFINE,
            np.column_stack([back, shift]).ravel().tolist(),
            Image.Resampling.BICUBIC,
        )
        return relit(turned, self._random())

    def _random(self) -> np.random.Generator:
        return np.random.default_rng(zlib.crc32(repr(self.key).encode()))


def relit(image: Image.Image, random: np.random.Generator) -> Pixels:
    grey = image.convert("L").convert("RGB")
    image = Image.blend(grey, image, random.uniform(0.5, 1.3))
    gains = np.exp(random.uniform(-0.08, 0.08, (3, 1)) + random.uniform(-0.15, 0.15))
    curves = np.linspace(0, 1, 256) ** np.exp(random.uniform(-0.4, 0.4)) * gains
    return np.asarray(image.point((255 * curves).clip(0, 255).round().astype(int).ravel().tolist()))


def centred_view(raster: Raster, centre: Floats, zoom: Floats, side: int) -> Pixels:
    """A square of ``side`` pixels round a point, at this zoom. Past the image's edge, a mirror."""
    half = side / 2 / zoom
    wanted = np.array([centre - half, centre + half]).round()
    limit = np.array([raster.width, raster.height])
    low = wanted[0].clip(0, limit - 1)
    corners = np.array([low, wanted[1].clip(low + 1, limit)])
    start, stop = ((corners - wanted[0]) / (wanted[1] - wanted[0]) * side).round().astype(int)
    start = start.clip(0, side - 1)
    stop = stop.clip(start + 1, side)
    width, height = (stop - start).tolist()
    pixels = raster.read(Window(*corners.astype(int).ravel().tolist()), (width, height))
    margins = ((start[1], side - stop[1]), (start[0], side - stop[0]), (0, 0))
    return np.pad(pixels, margins, "symmetric")


def _within(bounds: Floats, points: Floats) -> Mask:
    return centred_in(bounds[None], np.tile(points, 2))


def choose_patches(layout: Layout) -> list[Patch]:
    """Cells lie on a fixed grid, so that a further mark leaves the earlier patches as they were."""
    grid = _Grid(layout)
    of_marks = grid.cells_at(layout.centres)
    # In turns by class, so that a rare class is not what a long survey loses.
    order = np.random.default_rng(0).permutation(len(of_marks))
    turns = np.empty(len(order))
    for kind in range(len(layout.labels)):
        own = order[layout.classes[order] == kind]
        turns[own] = np.arange(len(own))
    wanted = np.r_[of_marks, grid.cells_at(layout.rejected)]
    wanted = wanted[np.argsort(np.r_[turns, np.arange(len(layout.rejected))], kind="stable")]
    marked = list(dict.fromkeys(wanted.tolist()))[:_MOST_MARKED_CELLS]
    counts = np.array([(of_marks == cell).sum() for cell in marked])
    shares = (_VIEWS * counts / counts.sum()).round().clip(2, 8).astype(int)
    views = dict(zip(marked, shares.tolist(), strict=True))

    random = np.random.default_rng(0)
    each = [random.uniform(box[:2], box[2:], (50, 2)) for box in layout.searched_bounds()[:200]]
    searched = random.permutation(np.vstack(each))
    searched = searched[layout.searched(searched) & layout.on_ground(searched)]
    anywhere = grid.scattered(20 * _OTHER_CELLS)
    anywhere = anywhere[layout.on_ground(anywhere)]
    for points, most in ((searched, _EMPTY_CELLS), (anywhere, _OTHER_CELLS)):
        cells = [
            cell for cell in dict.fromkeys(grid.cells_at(points).tolist()) if cell not in views
        ]
        views |= dict.fromkeys(cells[:most], 1)
    return [grid.patch(cell, view) for cell in sorted(views) for view in range(views[cell])]


def with_maps(
    layout: Layout, patches: list[Patch], known: Mapping[Key, Maps]
) -> Generator[Progress, None, dict[Key, Maps]]:
    """Runs the network on those that are not known yet."""
    maps = {patch.key: known[patch.key] for patch in patches if patch.key in known}
    missing = [patch for patch in patches if patch.key not in maps]

    def read() -> Iterator[list[tuple[Patch, Pixels]]]:
        last: tuple[object, Pixels] | None = None
        for patch in missing:
            _, window, size, _ = patch.key
            if last is None or last[0] != patch.key[:3]:
                last = patch.key[:3], layout.examples[patch.example].image.raster.read(window, size)
            yield [(patch, last[1])]

    def look(job: tuple[Patch, Pixels]) -> tuple[Key, Maps]:
        patch, pixels = job
        return patch.key, feature_maps(patch.view_of(pixels))

    with closing(overlapped(look, read(), stream_count())) as finished:
        for done, (key, own) in enumerate(finished, 1):
            maps[key] = own
            yield Progress("teaching", "Looking at the marked ground", done, len(missing))
    return maps


class _Grid:
    """Equal cells over each image, numbered row by row and image by image."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._shapes = (layout.extents / _CELL_PX).round().clip(1).astype(np.int64)
        self._steps = layout.extents / self._shapes
        self._firsts = np.r_[0, self._shapes.prod(axis=1).cumsum()]

    def cells_at(self, points: Floats) -> Indices:
        at = self._layout.examples_at(points)
        local = points - np.column_stack([self._layout.lefts[at], np.zeros(len(at))])
        x, y = (local // self._steps[at]).astype(np.int64).clip(0, self._shapes[at] - 1).T
        cells: Indices = self._firsts[at] + y * self._shapes[at, 0] + x
        return cells

    def scattered(self, count: int) -> Floats:
        random, layout = np.random.default_rng(1), self._layout
        areas = layout.extents.prod(axis=1) * layout.is_marked
        at = random.choice(len(areas), count, p=areas / areas.sum())
        points: Floats = random.random((count, 2)) * layout.extents[at]
        points[:, 0] += layout.lefts[at]
        return points

    def patch(self, cell: int, view: int) -> Patch:
        layout, at = self._layout, int(np.searchsorted(self._firsts, cell, "right") - 1)
        scene, zoom = layout.examples[at].image.scene, layout.zooms[at]
        row, column = divmod(cell - self._firsts[at], self._shapes[at, 0])
        corners = np.array([[column, row], [column + 1, row + 1]]) * self._steps[at] / zoom
        grown = corners + np.outer([-1, 1], _MARGIN_PX / zoom)
        window = grown.round().clip(0, [scene.width, scene.height]).astype(int)
        width, height = ((window[1] - window[0]) * zoom).round().clip(1).astype(int).tolist()
        key = (scene.pixel_hash, Window(*window.ravel().tolist()), (width, height), view)
        return Patch(key, at, layout.placed(at, window).ravel(), layout.placed(at, corners).ravel())
