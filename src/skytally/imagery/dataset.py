"""Opens an image file with GDAL, judging it by its content and not its name."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from skytally.errors import InputError

Dataset = Any
"""An open rasterio dataset; rasterio ships no types."""

_SIGNATURES = {
    b"II*\0": "GTiff",
    b"MM\0*": "GTiff",
    b"II+\0": "GTiff",
    b"MM\0+": "GTiff",
    b"\xff\xd8\xff": "JPEG",
    b"\x89PNG": "PNG",
    b"\0\0\0\x0cjP  ": "JP2OpenJPEG",
}

_GDAL_OPTIONS = {
    # Room for the rows that successive windows share, so that no strip is decoded twice.
    "GDAL_CACHEMAX": 384 << 20,
    # GDAL's one-shot PNG decoder passes over a cut file in silence.
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": "NO",
    "GDAL_VRT_ENABLE_PYTHON": "NO",
}


def open_dataset(path: Path, max_pixels: int, follow_links: bool = True) -> Dataset:
    """``follow_links=False`` refuses a file that names others, as a VRT does."""
    driver = _driver(path)
    if driver == "VRT" and not follow_links:
        raise InputError(f"{path.name} only points to other files. Give the image itself.")
    with reading(path), warnings.catch_warnings():
        warnings.simplefilter("ignore", NotGeoreferencedWarning)
        dataset = rasterio.open(path.absolute(), driver=driver)
    # A file's tags can name any other file or address as its overviews, and GDAL would open it.
    if not follow_links and dataset.tags(ns="OVERVIEWS"):
        dataset.close()
        raise InputError(f"{path.name} points to another file. Export it again on its own.")
    width, height = dataset.width, dataset.height
    if width * height > max_pixels:
        dataset.close()
        raise InputError(
            f"{path.name} claims {width:,} x {height:,} pixels, over the limit of {max_pixels:,}. "
            "If it really is that large, raise the limit with SKYTALLY_MAX_PIXELS."
        )
    return dataset


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Applies GDAL's options, and turns its read errors into one that names the file."""
    try:
        with rasterio.Env(**_GDAL_OPTIONS):
            yield
    except RasterioError as error:
        cause: BaseException = error
        while cause.__cause__ is not None:
            cause = cause.__cause__
        detail = " ".join(str(cause).replace(str(path.absolute()), path.name).split()).rstrip(".")
        raise InputError(
            f"{path.name} is truncated or damaged ({detail}). Copy or export it again."
        ) from error


def _driver(path: Path) -> str:
    if path.is_dir():
        raise InputError(f"{path} is a folder, not an image. Name a file inside it.")
    try:
        with path.open("rb") as file:
            head = file.read(1024)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if not head:
        raise InputError(f"{path.name} is empty (0 bytes). Copy or export it again.")
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "WEBP"
    for signature, driver in _SIGNATURES.items():
        if head.startswith(signature):
            return driver
    if b"<VRTDataset" in head:
        return "VRT"
    raise InputError(
        f"{path.name} is not an image that Skytally reads. "
        "Give a GeoTIFF, JPEG, PNG, WebP, JPEG 2000 or VRT file."
    )
