"""What is kept of each photo for placing it: its features, its sharpness and a small copy."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.imagery.image import AerialImage

METHOD = 1
_SHARPNESS_PX, _FEATURES_PX, _THUMBNAIL_PX = 2000, 1000, 320
_MOST_FEATURES = 3000
_FAINTEST = 0.015
"""SIFT's usual limit finds next to nothing on pasture."""


class Features(NamedTuple):
    points: Floats
    """In the photo's pixels."""
    descriptors: NDArray[np.uint8]
    colours: NDArray[np.uint8]
    """Round each point, for evening out the exposure."""
    thumbnail: NDArray[np.uint8]
    sharpness: Floats


def features_of(image: AerialImage) -> Features:
    import cv2

    size = np.array([image.scene.width, image.scene.height])

    def within(longest: int) -> tuple[int, int]:
        width, height = np.maximum(1, size * min(1, longest / size.max())).round().tolist()
        return int(width), int(height)

    def shrunk(pixels: NDArray[Any], longest: int) -> NDArray[Any]:
        return cv2.resize(pixels, within(longest), interpolation=cv2.INTER_AREA)

    pixels = shrunk(image.raster.read(image.raster.extent), _SHARPNESS_PX)
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    small = shrunk(grey, _FEATURES_PX)
    sift = cv2.SIFT.create(_MOST_FEATURES, contrastThreshold=_FAINTEST, enable_precise_upscale=True)
    keys, descriptors = sift.detectAndCompute(small, None)
    shares = (np.reshape([key.pt for key in keys], (-1, 2)) + 0.5) / small.shape[::-1]
    colours = cv2.blur(shrunk(pixels, _THUMBNAIL_PX), (7, 7))
    across, down = (shares * colours.shape[1::-1]).astype(int).T
    return Features(
        (shares * size).astype(np.float32),
        np.zeros((0, 128), np.uint8) if descriptors is None else descriptors.astype(np.uint8),
        colours[down, across],
        shrunk(small, _THUMBNAIL_PX),
        np.array(_sharpness(grey)),
    )


def _sharpness(grey: NDArray[Any]) -> float:
    """How much of its contrast a blur would take away, in the direction that has least to lose.

    As a ratio it depends little on what is in the photo, and motion blurs only one direction.
    """
    import cv2

    sharp = grey.astype(np.float32)
    soft = cv2.GaussianBlur(sharp, (0, 0), 2)
    ahead, behind, whole = slice(1, None), slice(None, -1), slice(None)
    steps = [
        ((whole, ahead), (whole, behind)),
        ((ahead, whole), (behind, whole)),
        ((ahead, ahead), (behind, behind)),
        ((ahead, behind), (behind, ahead)),
    ]
    ratios = (
        (np.square(sharp[a] - sharp[b]).sum() + 1) / (np.square(soft[a] - soft[b]).sum() + 1)
        for a, b in steps
    )
    return float(min(ratios)) - 1
