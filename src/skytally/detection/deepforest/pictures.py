"""Turns pixels into a network's input, resampled exactly as DeepForest resamples them."""

import numpy as np
from PIL import Image

from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.framing import Framing
from skytally.domain.arrays import Floats, Pixels


def window_picture(window: Pixels, config: DetectorConfig) -> Floats:
    """1 x 3 x height x width, padded with zeros."""
    framing = Framing.of(window.shape, config)
    height, width = framing.resized
    bands = _normalised(window, config.image_mean, config.image_std)
    picture = np.zeros((1, 3, *framing.padded), np.float32)
    picture[0, :, :height, :width] = _stretched(_stretched(bands, width, 2), height, 1)
    return picture


def crop_picture(crop: Pixels, config: ClassifierConfig) -> Floats:
    """1 x 3 x height x width. Crops, unlike windows, are antialiased when they shrink."""
    bands = _normalised(crop, config.normalize.mean, config.normalize.std)
    height, width = config.resize
    if config.resize_interpolation == "nearest":
        rows = np.arange(height) * crop.shape[0] // height
        columns = np.arange(width) * crop.shape[1] // width
        return np.ascontiguousarray(bands[None, :, rows[:, None], columns])
    resized = [Image.fromarray(b).resize((width, height), Image.Resampling.BILINEAR) for b in bands]
    return np.stack([np.asarray(band) for band in resized])[None]


def _normalised(pixels: Pixels, mean: tuple[float, ...], std: tuple[float, ...]) -> Floats:
    bands = np.ascontiguousarray(pixels.transpose(2, 0, 1), dtype=np.float32)
    centre, spread = np.array([mean, std], np.float32)[..., None, None]
    normalised: Floats = (bands / 255 - centre) / spread
    return normalised


def _stretched(bands: Floats, length: int, axis: int) -> Floats:
    """Linear interpolation along one axis. Pillow's would antialias, which RetinaNet's does not."""
    last = bands.shape[axis] - 1
    at = np.clip((np.arange(length) + 0.5) * (last + 1) / length - 0.5, 0, last)
    before = at.astype(np.intp)
    share = (at - before).astype(np.float32).reshape(-1, *[1] * (bands.ndim - 1 - axis))
    low, high = bands.take(before, axis), bands.take(np.minimum(before + 1, last), axis)
    stretched: Floats = low + (high - low) * share
    return stretched
