"""Real raster files for tests, made from the sample plot."""

import warnings

import numpy as np
import rasterio
from affine import Affine
from PIL import Image

from skytally.imagery.image import open_image
from skytally.imagery.samples import SAMPLES
from skytally.settings import Settings

PLOT = SAMPLES / "OSBS_029.tif"
PLOT_LABELS = SAMPLES / "OSBS_029.csv"
PLOT_M2 = 1600.9183
"""On the ground. On the UTM grid it is 40 m square."""
UTM = "EPSG:32617"
NORTH_UP = Affine(0.1, 0, 404211.9, 0, -0.1, 3285142.9)


def plot_pixels():
    with Image.open(PLOT) as image:
        return np.array(image)


def mosaic_pixels(across, down):
    """The plot mirrored outwards, so that crowns continue over the joins."""
    return np.pad(
        plot_pixels(), ((0, 400 * (down - 1)), (0, 400 * (across - 1)), (0, 0)), "symmetric"
    )


def write(path, pixels, crs=UTM, transform=NORTH_UP, mask=None, names=None, tags=None, **profile):
    bands = np.atleast_3d(pixels).transpose(2, 0, 1)
    count, height, width = bands.shape
    profile = {"driver": "GTiff", "width": width, "height": height, "count": count, **profile}
    with (
        warnings.catch_warnings(action="ignore"),
        rasterio.open(
            path, "w", dtype=bands.dtype, crs=crs, transform=transform, **profile
        ) as file,
    ):
        if tags:
            file.colorinterp = [rasterio.enums.ColorInterp[tag] for tag in tags]
        file.write(bands)
        if mask is not None:
            file.write_mask(mask)
        if names:
            file.descriptions = names
    return path


def opened(path, **settings):
    return open_image(path, Settings.load(**settings))


def scene_of(path, **settings):
    return opened(path, **settings).scene


def pixels_of(path, **settings):
    raster = opened(path, **settings).raster
    return raster.read(raster.extent)
