"""Reads GIS vector files, and the named places in them, into an image's pixel coordinates."""

from __future__ import annotations

import json
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.formats.files import decode, read_bytes

_BINARY_STARTS = (b"SQLite format 3", b"\x00\x00\x27\x0a", b"fgb\x03", b"PK\x03\x04")
_MOST_UNZIPPED_BYTES = 4 << 30
_LISTED = 10


@dataclass
class Features:
    shapes: list[shapely.Geometry | None] = field(default_factory=list)
    attributes: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def is_binary_vector(head: bytes) -> bool:
    return head.startswith(_BINARY_STARTS)


def read_features(path: Path, scene: Scene, limit: int, limit_name: str) -> Features:
    """Every feature of every layer. Formats that can point to other files are never opened."""
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    features = Features()
    try:
        with warnings.catch_warnings(action="ignore"):
            for source in _sources(path):
                for layer, (_, kind) in enumerate(pyogrio.list_layers(source)):
                    if kind is None:
                        continue
                    room = limit + 1 - len(features.shapes)
                    meta, _, wkb, columns = pyogrio.raw.read(
                        source, layer=layer, force_2d=True, max_features=room
                    )
                    if len(wkb) >= room:
                        raise InputError(
                            f"{path.name} has more than the limit of {limit:,} features. "
                            f"Raise it with {limit_name}."
                        )
                    shapes = shapely.from_wkb(wkb, on_invalid="fix")
                    features.shapes += _to_pixels(shapes, meta["crs"], scene, path, features)
                    rows = (
                        zip(*(c.tolist() for c in columns), strict=True)
                        if columns
                        else [()] * len(wkb)
                    )
                    features.attributes += [
                        dict(zip(meta["fields"], row, strict=True)) for row in rows
                    ]
    except (DataSourceError, DataLayerError, zipfile.BadZipFile, UnicodeError) as error:
        detail = str(error).split(";")[0][:200]
        raise InputError(
            f"{path.name} cannot be read as a GIS file ({detail}). Export it again; a shapefile "
            "needs its .shx, .dbf and .prj beside it."
        ) from error
    return features


def _sources(path: Path) -> list[str | bytes]:
    head = read_bytes(path, 4096)
    if head.startswith(b"PK"):
        return _zipped_sources(path)
    if is_binary_vector(head):
        return [str(path.absolute())]
    return [_text_source(path.name, read_bytes(path))]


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
        features = json.loads(text).get("features") or ()
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid JSON ({error}). Export it again.") from error
    for row, feature in enumerate(features, 1):
        if not isinstance(feature, dict) or feature.get("type") != "Feature":
            raise InputError(f'{name}, feature {row}: its type must be "Feature". Export it again.')


def _zipped_sources(path: Path) -> list[str | bytes]:
    sources: list[str | bytes] = []
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNZIPPED_BYTES:
            raise InputError(
                f"{path.name} unpacks to over 4 GB. Unzip it and give the file inside."
            )
        for name in archive.namelist():
            if name.startswith("__MACOSX"):
                continue
            if name.lower().endswith((".kml", ".geojson")):
                sources.append(_text_source(name, archive.read(name)))
            elif name.lower().endswith((".shp", ".gpkg")):
                with archive.open(name) as member:
                    if is_binary_vector(member.read(16)):
                        sources.append(f"/vsizip/{{{path.absolute()}}}/{name}")
    if not sources:
        raise InputError(
            f"{path.name} holds no shapefile, GeoPackage or KML. Save a workbook as CSV."
        )
    return sources


def _to_pixels(
    shapes: NDArray[Any], crs: str | None, scene: Scene, path: Path, features: Features
) -> list[shapely.Geometry | None]:
    points = shapely.get_coordinates(shapes)
    if not len(points):
        return list(shapes)
    if not np.isfinite(points).all():
        raise InputError(f"{path.name} has a coordinate that is not a number. Export it again.")
    source = pyproj.CRS(crs) if crs else None
    # GeoJSON that names no CRS is reported as WGS 84, whatever its numbers are.
    in_degrees = bool((np.abs(points) <= (360, 90)).all())
    if source is not None and (source.is_engineering or (source.is_geographic and not in_degrees)):
        source = None
    if source is not None:
        points = reprojected(points, source, scene, path.name)
    elif scene.transform is not None and _lands(scene.from_map(points), scene):
        features.warnings.append(f"{path.name} names no CRS, so the image's was assumed.")
        points = scene.from_map(points)
    else:
        features.warnings.append(f"{path.name} names no CRS, so its numbers were taken as pixels.")
        points = as_pixels(points, scene)
    # Rounding removes the reprojection's noise, which would move a centre off a dividing line.
    return list(shapely.set_coordinates(shapes, np.nan_to_num(points, posinf=1e12).round(3)))


def as_pixels(points: Floats, scene: Scene) -> Floats:
    """QGIS hangs an image with no georeference below the x axis, so its rows are negative."""
    rows = np.nan_to_num(points[:, 1])
    hung = scene.transform is None and (rows <= 0).all()
    return np.column_stack([points[:, 0], np.abs(points[:, 1])]) if hung else points


def reprojected(points: Floats, source: pyproj.CRS, scene: Scene, name: str) -> Floats:
    if scene.crs is not None:
        transformer = pyproj.Transformer.from_crs(source, scene.crs, always_xy=True)
        return scene.from_map(np.column_stack(transformer.transform(*points.T)))
    # No survey spans whole degrees, so such numbers are pixels in a file that names no CRS.
    pixels = as_pixels(points, scene)
    if source.is_geographic and np.ptp(points, axis=0).max() > 1 and _lands(pixels, scene):
        return pixels
    raise unplaced(name, scene)


def unplaced(name: str, scene: Scene) -> InputError:
    return InputError(
        f"{name} is in map coordinates, but {scene.name} has no georeference to place them "
        "on. Give a georeferenced image, or a file in pixel coordinates."
    )


def _lands(pixels: Floats, scene: Scene) -> bool:
    size = (scene.width, scene.height)
    return bool((pixels.min(axis=0) <= size).all() and (pixels.max(axis=0) >= 0).all())


def read_zones(path: Path, scene: Scene, limit: int) -> tuple[list[Zone], list[str]]:
    """The zones in the file's order, and warnings. Features with one name are one zone."""
    features = read_features(path, scene, limit, "SKYTALLY_MAX_ZONES")
    if not features.shapes:
        raise InputError(f"{path.name} has no features. Draw at least one zone in it.")
    parts = defaultdict(list)
    shapeless, astray = [], []
    image = shapely.box(0, 0, scene.width, scene.height)
    for row, (shape, fields) in enumerate(
        zip(features.shapes, features.attributes, strict=True), 1
    ):
        name = _name(fields) or f"Zone {row}"
        if shape is None or shape.is_empty:
            shapeless.append(f"{name} (row {row})")
            continue
        shape = shapely.make_valid(shape, method="structure")
        if not shape.intersects(image):
            astray.append(f"{name} (row {row})")
        parts[name].append(shape)
    warnings = list(dict.fromkeys(features.warnings))
    for names, problem in ((shapeless, "with no shape"), (astray, "outside the image")):
        if names:
            more = ", and more" if len(names) > _LISTED else ""
            listed = ", ".join(names[:_LISTED]) + more
            noun = "zone" if len(names) == 1 else "zones"
            warnings.append(f"{path.name} has {len(names)} {noun} {problem}: {listed}.")
    return [Zone(name, shapely.union_all(shapes)) for name, shapes in parts.items()], warnings


def _name(fields: Mapping[str, Any]) -> str:
    """The ``name`` field, else the first text field."""
    named = [value for key, value in fields.items() if key.strip().lower() == "name"]
    for value in named + [value for value in fields.values() if isinstance(value, str)]:
        if value is not None and value == value and str(value).strip():  # NaN is not a name
            return " ".join((f"{value:g}" if isinstance(value, float) else str(value)).split())
    return ""
