"""Heights above the ground: a canopy height model, or a surface model less a terrain model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import Path

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Mask
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError, NotYetHeightsError
from skytally.imagery.elevation import Cells, Elevation
from skytally.imagery.ground_level import TALLEST_M, stands_on_zero
from skytally.settings import Settings

TILE = 1024
"""Cells a side, of what is read at once."""
_SAMPLE_M, _SAMPLES_A_SIDE, _SAMPLE_CELLS = 25, 8, 50
_FILE_NAMES = {
    "canopy": r"chm|ndsm|ndom|canopy",
    "surface": r"dsm|dom|mns|surface",
    "terrain": r"dtm|dgm|mnt|terrain|dem",
}
_MOSTLY, _TALLEST_USUAL_M = 0.98, 75


@dataclass(frozen=True)
class HeightModel:
    scene: Scene
    top: Elevation
    """Its cells are the model's."""
    terrain: Elevation | None = None
    ground_is_nodata: bool = False
    """Many tools give a canopy model a nodata of 0. Its open ground is then still open."""

    @property
    def parts(self) -> list[Elevation]:
        return [self.top, *([self.terrain] if self.terrain else [])]

    @property
    def name(self) -> str:
        return " minus ".join(one.name for one in self.parts)

    @property
    def identity(self) -> list[object]:
        """All that its heights on this image depend on."""
        files = [[one.stamps.key, one.metres] for one in self.parts]
        return [*files, self.scene.crs, self.scene.transform]

    @cached_property
    def window(self) -> Window:
        """Its cells that lie under the image. It is empty where none do."""
        outline = shapely.box(0, 0, self.scene.width, self.scene.height)
        corners = shapely.get_coordinates(shapely.segmentize(outline, outline.length / 40))
        cells, size = np.nan_to_num(self.to_cells(corners), nan=-1), self.top.extent[2:]
        low, high = np.floor(cells.min(axis=0)), np.ceil(cells.max(axis=0))
        return Window(*map(int, (*low.clip(0, size), *high.clip(0, size))))

    def to_cells(self, pixels: Floats) -> Floats:
        return self.top.to_cells(pixels)

    def to_pixels(self, cells: Floats) -> Floats:
        return self.top.to_pixels(cells)

    def read(self, window: Window) -> Cells:
        """A cell higher than any tree is a bird, a cloud or a filler, and so has no value."""
        cells = replace(self, ground_is_nodata=False).unclipped(window)
        return np.where(cells > TALLEST_M, np.nan, cells.clip(min=0))

    def lower_than(self, height: float, window: Window) -> Mask:
        """A cell with no value is not known to be low."""
        return self.unclipped(window) < height

    def unclipped(self, window: Window) -> Cells:
        cells = self.top.read(window, self.ground_is_nodata)
        return cells if self.terrain is None else cells - _ground(self.terrain, self.top, window)

    def close(self) -> None:
        for one in self.parts:
            one.close()


def open_heights(
    path: Path, terrain: Path | None, scene: Scene, settings: Settings, follow_links: bool = True
) -> tuple[HeightModel, list[str]]:
    """With warnings. A surface and a terrain model may come in either order, or in one folder."""
    paths = _in_folder(path, follow_links) if path.is_dir() else [path]
    paths = [paths[0], terrain] if terrain else paths
    with ExitStack() as unless_usable:
        parts = []
        for one in paths:
            parts.append(Elevation(one, scene, settings, follow_links))
            unless_usable.callback(parts[-1].close)
            _refuse_elsewhere(HeightModel(scene, parts[-1]))
        model = HeightModel(scene, parts[0], parts[1] if parts[1:] else None)
        samples = _samples(model)
        if model.terrain and samples and np.nanmean(np.concatenate(samples, axis=None)) < 0:
            model = replace(model, top=model.terrain, terrain=model.top)
            samples = _samples(model)
        elif not model.terrain and model.top.hides_zero:
            with_zeros = _samples(zeroed := replace(model, ground_is_nodata=True))
            # Ground lies among the crowns everywhere, and a collar only round the edge.
            mixed = sum((one == 0).any() and (one > 0).any() for one in with_zeros)
            if 2 * mixed > len(samples):
                model, samples = zeroed, with_zeros
        _refuse_other_levels(model, samples)
        unless_usable.pop_all()
    return model, [*(note for one in parts for note in one.notes), *_coverage(model)]


def kind_by_name(path: Path) -> str | None:
    """``canopy``, ``surface`` or ``terrain``, as tools and mapping agencies name them."""
    words = re.findall(r"[a-z]+", path.stem.casefold())
    named = (k for k, own in _FILE_NAMES.items() if any(re.fullmatch(own, w) for w in words))
    return next(named, None)


def _in_folder(folder: Path, follow_links: bool) -> list[Path]:
    rasters = sorted(one for one in folder.iterdir() if one.suffix.lower() in (".tif", ".tiff"))
    rasters = [one for one in rasters if follow_links or not one.is_symlink()]
    canopy, surface, terrain = (
        [one for one in rasters if kind_by_name(one) == kind] for kind in _FILE_NAMES
    )
    if len(canopy) == 1:
        return canopy
    if canopy or len(surface) != 1 or len(terrain) != 1:
        raise InputError(
            f"{folder} does not hold one canopy model (chm.tif), or one surface and one terrain "
            "model (dsm.tif, dtm.tif). Name the file."
        )
    return surface + terrain


def _ground(terrain: Elevation, top: Elevation, window: Window) -> Cells:
    """The terrain under the centres of the window's cells, interpolated between its own."""
    from scipy.ndimage import affine_transform

    sides = np.array([window.width, window.height])
    corners = np.array(window[:2]) + np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * sides
    own = terrain.to_cells(top.to_pixels(corners.astype(float)))
    low, high = np.floor(own.min(axis=0)) - 1, np.ceil(own.max(axis=0)) + 1
    cells = terrain.read(Window(*map(int, (*low, *high))))
    steps = ((own[1:3] - own[0]) / sides[:, None]).T
    first = own[0] + steps @ (0.5, 0.5) - low - 0.5
    total, weight = (
        affine_transform(one, steps[::-1, ::-1], first[::-1], tuple(sides[::-1]), order=1)
        for one in (np.nan_to_num(cells).astype(float), np.isfinite(cells).astype(float))
    )
    # A corner cell is known to a quarter, at its own corner.
    ground: Cells = (total / np.where(weight > 0.24, weight, np.nan)).astype(np.float32)
    return ground


def _samples(model: HeightModel) -> list[Cells]:
    """Squares of about 25 m spread over the image's valid ground, thinned where cells are fine."""
    scene, (left, top, right, bottom) = model.scene, model.window
    step_px = np.linalg.norm(np.diff(model.to_pixels(np.eye(2) + np.array((left, top))), axis=0))
    cell_m = step_px / np.sqrt(2) * (scene.gsd_m or (0.1,))[0]
    side = int(np.clip(_SAMPLE_M / cell_m, 8, TILE))
    thinned = max(1, side // _SAMPLE_CELLS)

    def starts(low: int, high: int) -> list[int]:
        count = min(_SAMPLES_A_SIDE, -((low - high) // side))
        return [int(at) for at in np.linspace(low, max(low, high - side), count)]

    samples = []
    for x, y in product(starts(left, right), starts(top, bottom)):
        window = Window(x, y, min(x + side, right), min(y + side, bottom))
        cells = model.unclipped(window)[::thinned, ::thinned].copy()
        rows, columns = np.indices(cells.shape).reshape(2, -1) * thinned + 0.5
        centres = model.to_pixels(np.column_stack([columns + x, rows + y]))
        cells[~shapely.intersects_xy(scene.footprint, *centres.T).reshape(cells.shape)] = np.nan
        samples += [cells] * bool(np.isfinite(cells).any())
    return samples


def _refuse_elsewhere(model: HeightModel) -> None:
    if not (model.window.width and model.window.height):
        cause = (
            "of another place" if model.top.has_crs else "in another CRS, which it does not name"
        )
        raise InputError(f"{model.name} does not overlap {model.scene.name}: it is {cause}.")


def _refuse_other_levels(model: HeightModel, samples: list[Cells]) -> None:
    if not samples:
        raise InputError(f"{model.name} has no values on the ground that the image shows.")
    values = np.concatenate([one[np.isfinite(one)] for one in samples])
    low, high = np.percentile(values, (1, 99))
    span = f"from {low:,.1f} to {high:,.1f} m"
    if model.terrain:
        if not (stands_on_zero(samples, None) and values.any()) or high > TALLEST_M:
            raise InputError(
                f"{model.name} runs {span}, which are not trees on the ground. Give the surface "
                "and terrain models of one survey, in one unit and vertical datum. A canopy "
                "height model needs no terrain model."
            )
    elif not stands_on_zero(samples, kind_by_name(model.top.path)):
        raise NotYetHeightsError(
            f"{model.name} runs {span} and its ground is not at zero, so it is a surface model "
            "(DSM) or a terrain model, not tree heights. Give the other of the two with "
            "--terrain. If it really is a height model of closed canopy, put CHM in its name."
        )
    if high > (TALLEST_M if model.top.unit_is_stated else _TALLEST_USUAL_M):
        raise NotYetHeightsError(
            f"{model.name} runs {span}, which is too tall for nearly any forest, so it may be in "
            "feet or centimetres: give --height-unit."
        )


def _coverage(model: HeightModel) -> Iterator[str]:
    ground = model.scene.footprint
    for one in model.parts:
        outline = shapely.transform(
            shapely.box(*HeightModel(model.scene, one).window), one.to_pixels
        )
        ground = ground & outline
    # A model of coarse cells misses a strip of its own image.
    cell = np.ptp(model.to_pixels(np.eye(2) + np.array(model.window[:2])), axis=0).max()
    whole = model.scene.footprint
    if (share := (ground.buffer(cell) & whole).area / whole.area) < _MOSTLY:
        yield f"{model.name} covers {share:.0%} of the image. Trees on the rest have no height."
