"""Reads the layers of a GIS vector file into an image's pixel coordinates."""

from __future__ import annotations

import json
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import numpy as np
import pyproj
import shapely

from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Column
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats import coordinates
from skytally.formats.files import decode, read_bytes, some_of

_BINARY_STARTS = (b"SQLite format 3", b"\x00\x00\x27\x0a", b"fgb\x03", b"PK\x03\x04")
_MOST_UNZIPPED_BYTES = 4 << 30
NESTING = "."
"""Joins the names of a nested property of GeoJSON, as in ``classification.name``."""


@dataclass(frozen=True)
class VectorLayer:
    name: str
    shapes: Column
    fields: dict[str, list[str]]
    """As text, which is empty for a null."""
    ids: Indices
    """The file's own, or else places from 1."""
    on_map: bool
    warning: str = ""


class _Listed(NamedTuple):
    name: str
    source: str | bytes
    position: int


def is_binary_vector(head: bytes) -> bool:
    return head.startswith(_BINARY_STARTS)


def read_layers(
    path: Path, scene: Scene, limit: int, limit_name: str, wanted: str | None = None
) -> list[VectorLayer]:
    """Those that have features. Formats that can point to other files are never opened.

    ``wanted`` is a layer's name, or several with commas between them.
    """
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    layers, room = [], limit + 1
    damaged = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError)
    try:
        with warnings.catch_warnings(action="ignore"):
            for name, source, position in _chosen(_listed(path), wanted, path.name):
                meta, ids, wkb, columns = pyogrio.raw.read(
                    source,
                    layer=position,
                    force_2d=True,
                    max_features=room,
                    return_fids=True,
                    FLATTEN_NESTED_ATTRIBUTES="YES",
                    NESTED_ATTRIBUTE_SEPARATOR=NESTING,
                )
                if (room := room - len(wkb)) <= 0:
                    raise InputError(
                        f"{path.name} has more than the limit of {limit:,} features. "
                        f"Raise it with {limit_name}."
                    )
                if len(wkb):
                    shapes = shapely.from_wkb(wkb, on_invalid="fix")
                    fields = dict(zip(meta["fields"], map(_as_text, columns), strict=True))
                    placing = _to_pixels(shapes, meta["crs"], scene, path.name)
                    layers.append(
                        VectorLayer(name, shapes, fields, ids + (ids.min() < 1), *placing)
                    )
    except (DataSourceError, DataLayerError, shapely.errors.ShapelyError, *damaged) as error:
        detail = str(error).split(";")[0][:200]
        raise InputError(
            f"{path.name} cannot be read as a GIS file ({detail}). Export it again; a shapefile "
            "needs its .shx, .dbf and .prj beside it."
        ) from error
    return layers


def cell_text(value: Any) -> str:
    """A whole number has no decimals, though a field with any null comes as floats."""
    if value is None or (isinstance(value, float) and np.isnan(value)):
        return ""
    if isinstance(value, np.ndarray):
        return ", ".join(map(cell_text, value.tolist()))
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _as_text(column: Column) -> list[str]:
    return list(map(cell_text, column.tolist()))


def _listed(path: Path) -> list[_Listed]:
    import pyogrio

    found = [
        # GDAL names a layer that has no name after the scratch file that it is read from.
        (PurePosixPath(file).stem if name.startswith("pyogrio_") else name, file, source, position)
        for file, source in _sources(path).items()
        for position, (name, kind) in enumerate(pyogrio.list_layers(source))
        if kind is not None
    ]
    uses = Counter(name for name, *_ in found)
    return [
        _Listed(name if uses[name] == 1 else f"{file}:{position + 1}", source, position)
        for name, file, source, position in found
    ]


def _chosen(layers: Sequence[_Listed], wanted: str | None, file: str) -> Sequence[_Listed]:
    if wanted is None:
        return layers
    named = {layer.name.casefold(): layer for layer in layers}
    names = [wanted] if wanted.casefold() in named else wanted.split(",")
    if missing := [name for name in names if name.strip().casefold() not in named]:
        there = some_of([layer.name for layer in layers], 20)
        raise InputError(f"{file} has no layer {missing[0].strip()!r}. Its layers are: {there}.")
    return list(dict.fromkeys(named[name.strip().casefold()] for name in names))


def _sources(path: Path) -> dict[str, str | bytes]:
    """By the name of each file."""
    head = read_bytes(path, 4096)
    if head.startswith(b"PK"):
        return _zipped_sources(path)
    if is_binary_vector(head):
        return {path.name: str(path.absolute())}
    return {path.name: _text_source(path.name, read_bytes(path))}


def _text_source(name: str, content: bytes) -> bytes:
    text = decode(content).strip()
    is_json = text.startswith("{") and '"type"' in text and "gdal_streamed_alg" not in text
    is_kml = text.startswith("<") and "<kml" in text[:2000] and "<OGRVRT" not in text
    if not (is_json or is_kml):
        raise InputError(
            f"{name} is not a GIS file that Skytally reads. Give GeoJSON, a GeoPackage, a "
            "shapefile (zipped or not), KML or KMZ."
        )
    if is_json:
        _check_features(name, text)
    if is_kml and text.startswith("<?xml"):  # its declared encoding no longer holds
        text = '<?xml version="1.0" encoding="UTF-8"?>' + text.partition("?>")[2]
    return text.encode(errors="replace")


def _check_features(name: str, text: str) -> None:
    """GDAL passes over a malformed feature without a word."""
    try:
        features = json.loads(text).get("features") or []
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid JSON ({error}). Export it again.") from error
    for row, feature in enumerate(features if isinstance(features, list) else [None], 1):
        if not isinstance(feature, dict) or feature.get("type") != "Feature":
            raise InputError(f'{name}, feature {row}: its type must be "Feature". Export it again.')


def _zipped_sources(path: Path) -> dict[str, str | bytes]:
    sources: dict[str, str | bytes] = {}
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNZIPPED_BYTES:
            raise InputError(
                f"{path.name} unpacks to over 4 GB. Unzip it and give the file inside."
            )
        for name in archive.namelist():
            if name.startswith("__MACOSX"):
                continue
            if name.lower().endswith((".kml", ".geojson")):
                sources[name] = _text_source(name, archive.read(name))
            elif name.lower().endswith((".shp", ".gpkg")):
                with archive.open(name) as member:
                    if is_binary_vector(member.read(16)):
                        sources[name] = f"/vsizip/{{{path.absolute()}}}/{name}"
    if not sources:
        raise InputError(
            f"{path.name} holds no shapefile, GeoPackage or KML. Save a workbook as CSV, or "
            "unzip a labelling tool's export and give the file inside."
        )
    return sources


def _to_pixels(shapes: Column, crs: str | None, scene: Scene, name: str) -> tuple[bool, str]:
    """Moves the shapes. Returns whether they were on the map, and any guess about that."""
    points = shapely.get_coordinates(shapes)
    if not len(points):
        return True, ""
    if not np.isfinite(points).all():
        raise InputError(f"{name} has a coordinate that is not a number. Export it again.")
    pixels = points * (1, -1 if coordinates.rows_are_negative(points) else 1)
    warning = f"{name} names no CRS, so it was placed by its numbers, on the image's map."
    move: coordinates.ToPixels | None
    if source := _believed(crs, points, pixels, scene):
        move, warning = coordinates.from_crs(source, scene, name), ""
    elif scene.transform is not None and coordinates.lands(scene.from_map(points), scene):
        move = coordinates.from_crs(None, scene, name)
    elif (move := coordinates.from_unstated(points, scene, name)) is None:
        warning = f"{name} names no CRS, so its numbers were taken as pixels."
    shapely.set_coordinates(shapes, move(points) if move else pixels.clip(-1e12, 1e12).round(3))
    return move is not None, warning


def _believed(crs: str | None, points: Floats, pixels: Floats, scene: Scene) -> pyproj.CRS | None:
    """GeoJSON with no CRS is reported as WGS 84, and QGIS gives its project's to any drawing."""
    source = pyproj.CRS(crs) if crs else None
    if source is None or source.is_engineering:
        return None
    if source.is_geographic and (np.abs(points) > (360, 90)).any():
        return None
    # No survey spans whole degrees, or lies at a grid's very origin.
    drawn = np.ptp(points, axis=0).max() > 1 and coordinates.lands(pixels, scene)
    return None if scene.crs is None and drawn else source
