"""The camera behind a photo: its height, lens and attitude, and the scale and north they give."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from PIL.ExifTags import Base as Tag

from skytally.domain.scene import Matrix
from skytally.domain.window import Orientation
from skytally.imagery.attitude import Attitude, read_attitude
from skytally.imagery.photo_tags import PhotoTags

_ALTITUDES = (":RelativeAltitude", ":AboveGroundAltitude", ":AboveHomeAltitude")
_USUAL_SHAPES = (4 / 3, 3 / 2, 16 / 9, 17 / 9)
_OTHER_SENSORS = ((640, 512), (1280, 1024), (1600, 1300))
"""Known by their exact size, since their shapes are also those of popular crops."""
_FILM_DIAGONAL_MM = math.hypot(36, 24)
_MILLIMETRES = {2: 25.4, 3: 10.0, 4: 1.0}
_MOST_TILT = 20
_LEAST_ZOOM = 1.01
_EDITORS = re.compile(
    r"microsoft|windows|adobe|photoshop|lightroom|gimp|paint|picasa|\bphotos\b|preview|quicktime|"
    r"irfanview|xnview|faststone|acdsee|digikam|darktable|rawtherapee|shotwell|gwenview|gthumb|"
    r"capture one|affinity|pixelmator|snapseed|luminar|dxo|imagemagick",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Camera:
    """What the photo does not say is None."""

    orientation: Orientation
    attitude: Attitude
    altitude_m: float | None
    """Above the take-off point."""
    focal_px: float | None
    """The focal length in the file's pixels, if it holds a whole frame with no digital zoom."""
    zoom: float
    frame_fault: str | None
    """Why ``focal_px`` may not fit the file's pixels."""
    heading_fault: str | None
    """Why a heading that the photo records was dropped."""
    position: tuple[float, float] | None
    """Longitude and latitude."""
    taken: datetime | None

    @classmethod
    def of(cls, tags: PhotoTags, width: int, height: int) -> Camera:
        """The size is that of the stored picture, before any EXIF rotation."""
        attitude = read_attitude(tags, height > width)
        turned = None if attitude.heading is None else _heading_fault(tags, width, height)
        altitude = next(filter(None, map(tags.xmp_number, _ALTITUDES)), 0)
        return cls(
            Orientation.from_exif(int(tags.exif_number(Tag.Orientation) or 0)),
            attitude._replace(heading=None) if turned else attitude,
            altitude if altitude > 0 else None,
            _focal_px(tags, max(width, height), min(width, height)),
            tags.exif_number(Tag.DigitalZoomRatio) or 1,
            _frame_fault(tags, max(width, height), min(width, height)),
            turned,
            tags.position,
            tags.taken,
        )

    @property
    def is_oblique(self) -> bool:
        return (self.attitude.tilt or 0) > _MOST_TILT

    @property
    def compass(self) -> Matrix | None:
        """Steps in the upright picture to east and north, in pixels."""
        if self.attitude.heading is None:
            return None
        angle = math.radians(self.attitude.heading)
        sin, cos = math.sin(angle), math.cos(angle)
        stored_steps = self.orientation.undo_points(np.eye(2), 0, 0).T
        a, b, d, e = (np.array([[cos, -sin], [-sin, -cos]]) @ stored_steps).round(12).flat
        return float(a), float(b), float(d), float(e)

    def estimate_gsd(self) -> tuple[float | None, str | None]:
        """Metres for each pixel of a photo taken straight down, and a sentence about it."""
        if self.altitude_m is None:
            return None, None
        if self.is_oblique:
            return None, "The camera was not pointing straight down, so the photo has no one scale."
        if self.frame_fault or self.focal_px is None:
            return None, self.frame_fault
        gsd = self.altitude_m / self.focal_px
        if self.zoom > _LEAST_ZOOM:
            return None, (
                f"The photo has a digital zoom of {self.zoom:.3g}, and cameras differ on whether "
                "the focal length includes that, so it gives no scale."
            )
        if self.attitude.unrecorded_gimbal:
            return None, (
                "The camera's angle is not recorded, so the photo gives no scale. "
                f"If it pointed straight down, give --gsd {gsd:.3g}."
            )
        assumed = ", taking the camera to point straight down" * (self.attitude.tilt is None)
        return gsd, (
            f"The scale, {100 * gsd:.2g} cm/px, is an estimate from the lens and a height of "
            f"{self.altitude_m:g} m above the take-off point{assumed}. --gsd overrides it."
        )


def _focal_px(tags: PhotoTags, long_side: int, short_side: int) -> float | None:
    """By way of the sensor's width over the focal length, which survives resizing."""
    frame, calibrated = _calibrated_size(tags), tags.xmp_number(":CalibratedFocalLength")
    if frame and calibrated and calibrated > 0:
        return calibrated * long_side / max(frame)
    if equivalent := tags.exif_number(Tag.FocalLengthIn35mmFilm):
        # "Equivalent" matches the diagonal of the sensor, from which a wider picture is cut.
        if (shape := long_side / short_side) > 1.6:
            shape = _sensor_shape(equivalent / (tags.exif_number(Tag.FocalLength) or equivalent))
        return equivalent * long_side / round(_FILM_DIAGONAL_MM * shape / math.hypot(shape, 1), 1)
    focal, density = map(tags.exif_number, (Tag.FocalLength, Tag.FocalPlaneXResolution))
    unit = _MILLIMETRES.get(int(tags.exif_number(Tag.FocalPlaneResolutionUnit) or 2))
    if focal and density and unit:
        return focal * density / unit * long_side / max(_exif_size(tags) or [long_side])
    return None


def _sensor_shape(crop_factor: float) -> float:
    """Four Thirds sensors, and those smaller than one inch, are 4:3."""
    return 4 / 3 if crop_factor > 3.2 or 1.85 < crop_factor < 2.2 else 3 / 2


def _heading_fault(tags: PhotoTags, width: int, height: int) -> str | None:
    """Editors turn the pixels and keep the heading, and half a turn leaves no other trace."""
    taken = _exif_size(tags)
    if taken and not _alike(width, height) and _alike(taken[1] / taken[0], width / height):
        return "The photo has been turned since it was taken, so its heading does not give north."
    if _EDITORS.search(f"{tags.exif.get(Tag.Software)} {tags.xmp_text(':CreatorTool')}"):
        return (
            "The photo was saved by an editor, which may have turned it, so its heading does not "
            "give north. The camera's own file would."
        )
    return None


def _frame_fault(tags: PhotoTags, long_side: int, short_side: int) -> str | None:
    if tags.xmp_text("Camera:ModelType").lower() == "fisheye":
        return "The lens is a fisheye, so the photo has no one scale."
    shape, frame, taken = long_side / short_side, _calibrated_size(tags), _exif_size(tags)
    # Editors rewrite the size in the EXIF, so only a difference from it proves anything.
    stated = [size for size in (frame, taken) if size and min(size) and max(size) != long_side]
    cut = any(not _alike(max(size) / min(size), shape) for size in stated)
    if cut or tags.xmp_text("crs:HasCrop").lower() == "true":
        return "The photo has been cropped, so its altitude and lens give no scale."
    usual = any(_alike(shape, one) for one in _USUAL_SHAPES)
    if (frame and min(frame)) or usual or (long_side, short_side) in _OTHER_SENSORS:
        return None
    if _is_centred(tags, shape):
        return None
    return (
        "The photo's shape is not that of a known sensor, and nothing in it shows that it is a "
        "whole frame, so its altitude and lens give no scale."
    )


def _is_centred(tags: PhotoTags, shape: float) -> bool:
    """Whether the measured principal point, in millimetres, is mid-frame for this shape."""
    try:
        across, down = map(float, tags.xmp_text("Camera:PrincipalPoint").split(","))
    except ValueError:
        return False
    return math.isclose(across, down * shape, rel_tol=0.03) and down > 0


def _calibrated_size(tags: PhotoTags) -> tuple[float, float] | None:
    """The frame in whose middle DJI puts the lens. Its height is 0 if that is not given."""
    x, y = (tags.xmp_number(f":CalibratedOpticalCenter{axis}") for axis in "XY")
    return (2 * x, 2 * abs(y or 0)) if x and x > 0 else None


def _exif_size(tags: PhotoTags) -> tuple[float, float] | None:
    width, height = map(tags.exif_number, (Tag.ExifImageWidth, Tag.ExifImageHeight))
    return (width, height) if width and height else None


def _alike(shape: float, other: float) -> bool:
    return math.isclose(shape, other, rel_tol=0.01)
