"""Pastes crops of single crowns into training images."""

import numpy as np
from PIL import Image

from skytally.domain.arrays import Floats
from skytally.geometry.boxes import areas, intersections

_MARGIN = 10
"""The surroundings that a crop has on each side, over which it fades out."""
_TRIES = 5


def paste_crown(
    image: Image.Image, boxes: Floats, crown: Image.Image, random: np.random.Generator
) -> tuple[Image.Image, Floats]:
    """Adds a crown where it hides no other."""
    for box in _places(image, crown, random):
        if (intersections(boxes, box) < 0.1 * np.minimum(areas(boxes), areas(box))).all():
            return _faded_in(image, crown, box), np.vstack([boxes, box])
    return image, boxes


def _places(image: Image.Image, piece: Image.Image, random: np.random.Generator) -> Floats:
    size = np.array(piece.size)
    if size.min() < 32 or (size >= image.size).any():
        return np.zeros((0, 4))
    corners = random.integers(image.size - size, size=(_TRIES, 2))
    return np.hstack([corners + _MARGIN, corners + size - _MARGIN]).astype(float)


def _faded_in(image: Image.Image, piece: Image.Image, box: Floats) -> Image.Image:
    x, y = (np.abs(np.arange(side) - side / 2 + 0.5) / (side / 2) for side in piece.size)
    inside = (1 - (x**3 + y[:, None] ** 3) ** (1 / 3)) * min(piece.size) / 2
    fade = Image.fromarray((255 * (inside / (_MARGIN - 1)).clip(0, 1)).astype(np.uint8))
    image = image.copy()
    image.paste(piece, (int(box[0]) - _MARGIN, int(box[1]) - _MARGIN), fade)
    return image
