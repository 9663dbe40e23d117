"""Real pixels for calibrating int8 and for checking a precision against f32.

The check sees turned and mirrored views, so it never judges int8 on its own calibration inputs.
"""

import numpy as np
from PIL import Image

from skytally.domain.arrays import Pixels
from skytally.domain.classes import BIRD, TREE
from skytally.imagery.samples import SAMPLES

_FORESTS = ("OSBS_029.tif", "SOAP_061.png")
_COLONY = "pelicans.jpg"
_COLONY_WINDOW = 800
_CROP = 40


def calibration_windows() -> list[Pixels]:
    """The same for every model: ranges must cover bright water as well as dark canopy."""
    return [*map(_read, _FORESTS), _read(_COLONY)[:_COLONY_WINDOW, :_COLONY_WINDOW]]


def check_windows(labels: tuple[str, ...]) -> list[Pixels]:
    """Views of the samples that show these classes, or of all of them if none does."""
    forests = [_read(name) for name in _FORESTS]
    colony = [_read(_COLONY)[-_COLONY_WINDOW:, -_COLONY_WINDOW:]]
    scenes = (forests if labels != (BIRD,) else []) + (colony if labels != (TREE,) else [])
    return [view for scene in scenes for view in (np.rot90(scene), scene[::-1])]


def calibration_crops() -> list[Pixels]:
    return _crops()[1::8]


def check_crops() -> list[Pixels]:
    return _crops()[::2]


def _crops() -> list[Pixels]:
    """Squares the size of a crown. SOAP_061 is a stand of mostly dead trees."""
    return [
        forest[top : top + _CROP, left : left + _CROP]
        for forest in map(_read, _FORESTS)
        for top in range(0, forest.shape[0], _CROP)
        for left in range(0, forest.shape[1], _CROP)
    ]


def _read(name: str) -> Pixels:
    with Image.open(SAMPLES / name) as image:
        return np.asarray(image.convert("RGB"))
