"""A height model for the sample plot, and tree heights worked out the slow way."""

import numpy as np
import pyproj
import shapely
from affine import Affine

from skytally.domain.detections import Detections
from tests.rasters import NORTH_UP, PLOT_LABELS, UTM

GRID = Affine(0.5, 0, 404211.53, 0, -0.5, 3285143.07)
"""Out of step with the image, as lidar is."""


def sample_crowns():
    return Detections.of(np.loadtxt(PLOT_LABELS, delimiter=",", skiprows=1, usecols=(1, 2, 3, 4)))


def centres(grid, shape, crs=UTM):
    """Of the cells, in the image's pixels."""
    rows, columns = np.indices(shape) + 0.5
    to_image = pyproj.Transformer.from_crs(crs, UTM, always_xy=True)
    return ~NORTH_UP @ to_image.transform(*(grid @ (columns, rows)))


def reach(box, x, y):
    """1 on the box's ellipse."""
    left, top, right, bottom = box
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.hypot(
            (2 * x - left - right) / (right - left), (2 * y - top - bottom) / (bottom - top)
        )


def canopy():
    """A dome of 1 to 30 m on each labelled crown."""
    x, y = centres(GRID, (81, 81))
    boxes = sample_crowns().boxes
    tops = np.random.default_rng(0).permutation(np.linspace(1, 30, len(boxes)))
    domes = [
        top * np.sqrt((1 - reach(box, x, y) ** 2).clip(min=0))
        for box, top in zip(boxes, tops, strict=True)
    ]
    return np.max(domes, axis=0).astype(np.float32)


def ground(grid, shape, level=350, slope=0.1):
    x, y = centres(grid, shape)
    return (level + slope * (x + y / 3) / 10).astype(np.float32)


def heights_by_hand(found, cells, grid, crs=UTM):
    """Every cell is tried in every crown, on a grid that goes on past the model with no values."""
    cells, grid = (
        np.pad(cells.astype(float), 60, constant_values=np.nan),
        grid @ Affine.translation(-60, -60),
    )
    x, y = centres(grid, cells.shape, crs)
    heights = []
    for row, (box, (east, south)) in enumerate(zip(found.boxes, found.centres, strict=True)):
        drawn = found.outlined[row]
        inside = (
            shapely.intersects_xy(found.outlines[row], x, y) if drawn else reach(box, x, y) <= 1
        )
        under = cells.flat[np.hypot(x - east, y - south).argmin()]
        heights.append(np.fmax.reduce(cells[inside]) if inside.any() else under)
    return np.array(heights)
