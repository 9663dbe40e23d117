"""Tells an uploaded height model from a photograph, and vets it as an uploaded image is vetted."""

from __future__ import annotations

import re
from contextlib import closing
from pathlib import Path

from skytally.errors import InputError
from skytally.imagery.height_model import kind_by_name
from skytally.imagery.raster import Raster, driver_of
from skytally.settings import Settings
from skytally.web.state import InputFile

_HEIGHTS = re.compile(r"(?<![a-z])(heights?|elevation)(?![a-z])", re.IGNORECASE)


def is_height_model(path: Path, settings: Settings) -> bool:
    """By its name as well as its one band, which a grey photo or a vegetation index has too."""
    try:
        return (
            bool(kind_by_name(path) or _HEIGHTS.search(path.stem))
            and _band_count(path, settings) == 1
        )
    except InputError:  # it is said when the file is opened as an image
        return False


def is_terrain(source: InputFile) -> bool:
    return kind_by_name(Path(source.name)) == "terrain"


def check_upload(path: Path, settings: Settings) -> None:
    """The project follows a file's links if the image is the server's own, so this comes first."""
    _band_count(path, settings)


def _band_count(path: Path, settings: Settings) -> int:
    driver_of(path, False, "a raster of heights", "a GeoTIFF")
    with closing(Raster(path, "1", settings.max_pixels, follow_links=False)) as raster:
        return int(raster.dataset.count)
