"""The EXIF, XMP and maker's notes of a photo, read without decoding its pixels."""

from __future__ import annotations

import math
import re
import struct
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin
from PIL.ExifTags import GPS

# The format classes parse a header without Image.open's refusal of large images.
_HEADER_READERS: dict[str, Callable[[Path], Image.Image]] = {
    "JPEG": JpegImagePlugin.JpegImageFile,
    "PNG": PngImagePlugin.PngImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
}
_TIFF_FLOAT = 11


@dataclass(frozen=True)
class PhotoTags:
    """A tag that is absent or is not a number gives None."""

    exif: Mapping[int, Any] = field(default_factory=dict)
    gps: Mapping[int, Any] = field(default_factory=dict)
    xmp: str = ""

    @classmethod
    def read(cls, path: Path, driver: str) -> PhotoTags:
        try:
            with warnings.catch_warnings(action="ignore"):
                if driver == "GTiff":
                    return cls._of_tiff(path)
                with _HEADER_READERS[driver](path) as image:
                    # A PNG without EXIF in its header would be decoded whole in search of it.
                    bare = driver == "PNG" and "exif" not in image.info
                    return cls._of(Image.Exif() if bare else image.getexif(), image.info.get("xmp"))
        except (KeyError, OSError, SyntaxError, ValueError, TypeError, struct.error):
            return cls()

    @classmethod
    def _of_tiff(cls, path: Path) -> PhotoTags:
        """The directory alone: Pillow cannot lay out a multispectral file's pixels, and says so."""
        with path.open("rb") as file:
            head, exif = file.read(16), Image.Exif()
            exif.endian, exif.bigtiff = "<" if head[:2] == b"II" else ">", b"+" in head[2:4]
            (start,) = struct.unpack_from(exif.endian + ("8xQ" if exif.bigtiff else "4xL"), head)
            exif.load_from_fp(file, start)
            return cls._of(exif, exif.get(ExifTags.Base.XMLPacket))

    @classmethod
    def _of(cls, exif: Image.Exif, xmp: object) -> PhotoTags:
        packet = xmp[0] if isinstance(xmp, tuple) and xmp else xmp
        return cls(
            {**exif, **exif.get_ifd(ExifTags.IFD.Exif)},
            exif.get_ifd(ExifTags.IFD.GPSInfo),
            packet.decode(errors="replace") if isinstance(packet, bytes) else str(packet or ""),
        )

    def exif_number(self, tag: int) -> float | None:
        return _number(self.exif.get(tag))

    def gps_number(self, tag: int) -> float | None:
        return _number(self.gps.get(tag))

    @property
    def position(self) -> tuple[float, float] | None:
        """Longitude and latitude. A camera with no fix writes zeros."""
        east = self._degrees(GPS.GPSLongitude, "W") or self.xmp_number(":GpsLongitude")
        north = self._degrees(GPS.GPSLatitude, "S") or self.xmp_number(":GpsLatitude")
        east, north = east or 0, north or 0
        return (east, north) if (east or north) and abs(east) <= 180 and abs(north) <= 90 else None

    @property
    def taken(self) -> datetime | None:
        """By the camera's clock."""
        text = self.exif.get(ExifTags.Base.DateTimeOriginal, self.exif.get(ExifTags.Base.DateTime))
        try:
            return datetime.strptime(str(text)[:19], "%Y:%m:%d %H:%M:%S")
        except ValueError:
            return None

    def _degrees(self, tag: int, negative: str) -> float | None:
        given = self.gps.get(tag)
        parts = list(map(_number, given if isinstance(given, tuple) else [given]))
        if parts[:1] in ([], [None]):
            return None
        degrees = sum((part or 0) / 60.0**place for place, part in enumerate(parts))
        # The tag before it names the hemisphere.
        return -abs(degrees) if str(self.gps.get(tag - 1)).upper()[:1] == negative else degrees

    def xmp_text(self, name: str) -> str:
        """``name`` is "Camera:Pitch", or ":Pitch" for any namespace, or "Structure/Field"."""
        structure, _, name = name.rpartition("/")
        if (start := self.xmp.find(structure)) < 0:
            return ""
        pattern = rf"{re.escape(name)}(?:\s*=\s*[\"']|>)\s*([^\"'<]*)"
        found = re.search(pattern, self.xmp[start:])
        return found[1].strip() if found else ""

    def xmp_number(self, name: str) -> float | None:
        above, _, below = self.xmp_text(name).partition("/")
        value, divisor = _number(above), _number(below or 1)
        return value / divisor if value is not None and divisor else None

    def dji_note(self, tag: int) -> float | None:
        """DJI's notes are a bare TIFF directory that starts with its name."""
        note = self.exif.get(ExifTags.Base.MakerNote)
        if not isinstance(note, bytes) or note[10:14] != b"DJI\0":
            return None
        at = note.find(struct.pack("<HHL", tag, _TIFF_FLOAT, 1))
        value = note[at + 8 : at + 12]
        return _number(struct.unpack("<f", value)[0]) if at > 0 and len(value) == 4 else None


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, ZeroDivisionError):
        return None
    return number if math.isfinite(number) else None
