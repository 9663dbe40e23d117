"""What a photo's EXIF and XMP say: which way up it is, and roughly how large its pixels are."""

from __future__ import annotations

import math
import re
import struct
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin, TiffImagePlugin, WebPImagePlugin

from skytally.domain.window import Orientation

# The format classes parse a header without Image.open's refusal of large images.
_HEADER_READERS: dict[str, Callable[[Path], Image.Image]] = {
    "JPEG": JpegImagePlugin.JpegImageFile,
    "PNG": PngImagePlugin.PngImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
    "GTiff": TiffImagePlugin.TiffImageFile,
}
_SENSOR_SHAPES = (4 / 3, 3 / 2, 16 / 9, 17 / 9)
_MILLIMETRES = {2: 25.4, 3: 10.0, 4: 1.0}
_MOST_TILT = 20


@dataclass(frozen=True)
class Camera:
    exif: dict[int, Any]
    xmp: str

    @classmethod
    def read(cls, path: Path, driver: str) -> Camera:
        try:
            with warnings.catch_warnings(action="ignore"), _HEADER_READERS[driver](path) as image:
                if driver == "PNG" and "exif" not in image.info:
                    return cls({}, "")  # looking further would decode the whole image
                exif = image.getexif()
                xmp = image.info.get("xmp", b"")
                text = xmp.decode(errors="replace") if isinstance(xmp, bytes) else str(xmp)
                return cls({**exif, **exif.get_ifd(ExifTags.IFD.Exif)}, text)
        except (KeyError, OSError, SyntaxError, ValueError, TypeError, struct.error):
            # Pillow knows fewer pixel layouts than GDAL, and no camera writes the others.
            return cls({}, "")

    @property
    def orientation(self) -> Orientation:
        return Orientation.from_exif(int(self._tag(ExifTags.Base.Orientation)))

    def estimate_gsd(self, width: int, height: int) -> tuple[float | None, str | None]:
        """Metres for each pixel of a photo taken straight down, and a sentence about it."""
        altitude = self._property("RelativeAltitude") or self._property("AboveGroundAltitude")
        if not altitude or altitude <= 0:
            return None, None
        pitch = self._property("GimbalPitchDegree")
        if pitch is not None and abs(pitch + 90) > _MOST_TILT:
            return None, "The camera was not pointing straight down, so the photo has no one scale."
        long_side, shape = max(width, height), max(width, height) / min(width, height)
        if not any(math.isclose(shape, usual, rel_tol=0.01) for usual in _SENSOR_SHAPES):
            return None, "The photo has been cropped, so its altitude and lens give no scale."
        view = self._view_per_metre(long_side, shape)
        if view is None:
            return None, None
        gsd = altitude * view / long_side
        return gsd, (
            f"The scale, {100 * gsd:.2g} cm/px, is an estimate from the lens and a height of "
            f"{altitude:g} m above the take-off point. --gsd overrides it."
        )

    def _view_per_metre(self, long_side: int, shape: float) -> float | None:
        """The sensor's width over the focal length. Unlike pixel pitch, it survives resizing."""
        centre = self._property("CalibratedOpticalCenterX")
        focal_px = self._property("CalibratedFocalLength")
        if centre and focal_px:
            return 2 * centre / focal_px
        tags = ExifTags.Base
        if equivalent := self._tag(tags.FocalLengthIn35mmFilm):
            # "Equivalent" matches diagonals, so a 4:3 sensor is narrower than 36 mm film.
            return (34.6 if shape < 1.4 else 36.0) / equivalent
        focal, density = self._tag(tags.FocalLength), self._tag(tags.FocalPlaneXResolution)
        unit = _MILLIMETRES.get(int(self._tag(tags.FocalPlaneResolutionUnit)) or 2)
        if focal and density and unit:
            return (self._tag(tags.ExifImageWidth) or long_side) / density * unit / focal
        return None

    def _tag(self, tag: int) -> float:
        try:
            value = float(self.exif.get(tag, 0))
        except (TypeError, ValueError):
            return 0
        return value if math.isfinite(value) else 0

    def _property(self, name: str) -> float | None:
        found = re.search(rf":{name}(?:=[\"']|>)\s*([-+]?\d+(?:\.\d+)?)(?:/([1-9]\d*))?", self.xmp)
        return float(found[1]) / int(found[2] or 1) if found else None
