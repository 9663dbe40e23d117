"""Takes rows from the picture that they were drawn on to the image in hand."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.domain.window import Orientation
from skytally.errors import InputError
from skytally.formats.annotations.rows import Rows
from skytally.formats.coordinates import are_fractions, rows_are_negative
from skytally.imagery.image import AerialImage

_OVERHANG = 1.1
"""A box may reach this far past its picture's edge."""
_FEWEST_ASTRAY, _MOST_ASTRAY = 10, 0.2
"""With more boxes than both of these off the image, the others cannot be trusted either."""


@dataclass(frozen=True)
class LabelledImage:
    path: Path
    scene: Scene
    turn: Orientation
    """What its EXIF asks for, which many labelling tools ignore."""

    @classmethod
    def of(cls, image: AerialImage) -> LabelledImage:
        return cls(image.raster.path, image.scene, image.raster.turn)

    @property
    def size(self) -> Floats:
        return np.array([self.scene.width, self.scene.height], dtype=float)


def in_frame(
    rows: Rows, drawn_on: tuple[float, float] | None, image: LabelledImage, name: str
) -> Rows:
    """``drawn_on`` is the size that the file states."""
    if rows.units == "map" or not len(corners := rows.corners):
        return rows
    if rows.units == "fractions" or are_fractions(corners):
        size = np.array(drawn_on or image.size)
        note = f"The coordinates of {name} were taken as fractions of the image's size."
        rows = rows.moved(lambda xy: xy * size).noted(*[note] * (rows.units == "pixels"))
    elif rows_are_negative(corners):
        rows = rows.moved(lambda xy: xy * (1, -1))
    if drawn_on and (image.size != drawn_on).any():
        return _from_a_copy(rows, np.array(drawn_on), image, name)
    astray = _astray(rows, image.size)
    if astray and image.turn.transposed and not drawn_on and not _astray(rows, image.size[::-1]):
        return _upright(rows, image, name)
    beyond = int((rows.boxes[:, :2] > image.size).any(axis=1).sum())
    if astray < len(rows) and beyond >= max(_FEWEST_ASTRAY, _MOST_ASTRAY * len(rows)):
        raise InputError(
            f"{astray:,} of the {len(rows):,} rows of {name} lie outside {image.scene.name}: they "
            f"reach {_px(rows.corners.max(axis=0))}, and it is {_px(image.size)}. They seem to "
            "have been drawn on a larger or turned copy. Open that copy, or export them with its "
            "size, as COCO or Pascal VOC."
        )
    return rows


def _from_a_copy(rows: Rows, copy: Floats, image: LabelledImage, name: str) -> Rows:
    sizes = (
        f"{name} was drawn on a picture of {_px(copy)}, and {image.scene.name} is {_px(image.size)}"
    )
    if _astray(rows, copy * _OVERHANG) > _MOST_ASTRAY * len(rows):
        raise InputError(
            f"{sizes}, but its boxes reach {_px(rows.corners.max(axis=0))}, so that size cannot be "
            "right. Correct the width and height in the file."
        )
    if _same_shape(copy, image.size) or _is_stretched(rows, copy, image.size):
        return rows.moved(lambda xy: xy * image.size / copy).noted(f"{sizes}, so it was scaled.")
    if image.turn.transposed and _same_shape(copy, image.size[::-1]):
        return _upright(rows.moved(lambda xy: xy * image.size[::-1] / copy), image, name)
    raise InputError(
        f"{sizes}. That is another shape, and the file does not say how it was cropped, padded or "
        "turned. Open the picture that was labelled."
    )


def _same_shape(one: Floats, other: Floats) -> bool:
    """Allowing for the smaller one's sides being whole pixels."""
    across, down = one / other
    return bool(abs(across / down - 1) <= 1.5 / min(one.min(), other.min()))


def _is_stretched(rows: Rows, copy: Floats, size: Floats) -> bool:
    """Into the square that a network takes. A padded square would have no boxes in its margins."""
    if copy[0] != copy[1] or (copy == size).any():
        return False
    short = size.argmin()
    shown, centres = copy[short] * size.min() / size.max(), rows.corners[:, short]
    off_centre = np.abs(centres - copy[short] / 2).max() > shown / 2 * _OVERHANG
    return bool(off_centre and centres.max() > shown * _OVERHANG)


def _upright(rows: Rows, image: LabelledImage, name: str) -> Rows:
    flipped = (image.turn.mirror_x, image.turn.mirror_y)
    return rows.moved(lambda xy: np.where(flipped, image.size - xy[:, ::-1], xy[:, ::-1])).noted(
        f"{name} was drawn on the picture before its EXIF rotation, so it was turned to match."
    )


def _astray(rows: Rows, size: Floats) -> int:
    centres = rows.boxes[:, :2] / 2 + rows.boxes[:, 2:] / 2
    return int((centres > size).any(axis=1).sum())


def _px(size: Floats) -> str:
    return f"{size[0]:,.0f} x {size[1]:,.0f} px"
