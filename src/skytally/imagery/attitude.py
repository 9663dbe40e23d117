"""Which way a camera pointed, from the tags of each maker."""

from __future__ import annotations

import math
from typing import NamedTuple

from PIL import ExifTags

from skytally.imagery.photo_tags import PhotoTags

_AXES = ("Yaw", "Pitch", "Roll")
# Turns about down, east and north, so that a pitch of -90 is straight down.
_GIMBALS = (
    ":Gimbal{}Degree",  # DJI, Autel
    ":Camera{}Degree",  # Parrot
    ":Gimbal{}",  # Yuneec
    ":CameraOrientationNED/:{}",  # Skydio
)
_PIX4D = "Camera:{}"
"""senseFly, Sentera, MicaSense and older Autels. A pitch of 0 is straight down."""
_AIRCRAFT_YAWS = (":FlightYawDegree", ":DroneYaw")
_DJI_GIMBAL_NOTES, _DJI_AIRCRAFT_YAW_NOTE = (10, 9, 11), 7


class Attitude(NamedTuple):
    """In degrees, and None where the photo does not say."""

    heading: float | None = None
    """Of the top of the picture as it is stored, clockwise from north."""
    tilt: float | None = None
    """Away from straight down."""
    unrecorded_gimbal: bool = False
    """The camera can tilt, but writes zero for every angle, as the DJI Mini 2 does."""


def read_attitude(tags: PhotoTags, upright_frame: bool) -> Attitude:
    """``upright_frame``: the picture is stored taller than wide."""
    gimbals = [[tags.xmp_number(name.format(axis)) for axis in _AXES] for name in _GIMBALS]
    gimbals.append([tags.dji_note(tag) for tag in _DJI_GIMBAL_NOTES])
    recorded = [angles for angles in gimbals if angles != [0, 0, 0]]
    headings, tilts = list[float | None](), list[float]()
    for yaw, pitch, roll in recorded:
        # A camera that is rolled on its side for an upright picture stores it the right way up.
        on_its_side = upright_frame and roll and 45 < abs(roll) < 135
        if yaw is not None:
            headings.append(yaw + _twist(pitch, 0 if on_its_side else roll or 0))
        if pitch is not None:
            tilts.append(_between(pitch + 90, 0))

    yaw, pitch, roll = (tags.xmp_number(_PIX4D.format(axis)) for axis in _AXES)
    if pitch is not None:
        tilts.append(_between(pitch, roll or 0))
    headings += [yaw, tags.gps_number(ExifTags.GPS.GPSImgDirection)]
    headings += [*map(tags.xmp_number, _AIRCRAFT_YAWS), tags.dji_note(_DJI_AIRCRAFT_YAW_NOTE)]
    return Attitude(
        next((heading % 360 for heading in headings if heading is not None), None),
        tilts[0] if tilts else None,
        not tilts and len(recorded) < len(gimbals),
    )


def _twist(pitch: float | None, roll: float) -> float:
    """How far roll turns the picture on the ground.

    Looking straight down, roll and yaw are one motion, and DJI often writes half a turn of each.
    """
    down, roll = math.radians(90 if pitch is None else -pitch), math.radians(roll)
    return math.degrees(math.atan2(math.sin(down) * math.sin(roll), math.cos(roll)))


def _between(pitch: float, roll: float) -> float:
    """The angle of the line of sight from the vertical, given its two leanings."""
    return math.degrees(math.acos(math.cos(math.radians(pitch)) * math.cos(math.radians(roll))))
