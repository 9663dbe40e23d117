"""Polygons and points on the map: GeoPackage, shapefile, GeoJSON and KML."""

from __future__ import annotations

import errno
import io
import json
import shutil
import struct
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray

from skytally.domain.classes import DEAD, UNSURE
from skytally.errors import InputError
from skytally.formats.colours import COLOURS
from skytally.formats.coordinates import WGS84
from skytally.formats.exports.labels import element, write_json, write_xml
from skytally.formats.exports.records import Records
from skytally.formats.files import replacing, replacing_together

_ATTRIBUTES = ("id", "label", "score", "health", "diameter_m", "image_path", "source")
_REMEDY = "Check the free disk space and any limit on the size of a file"
_CUT = f"it came out incomplete. {_REMEDY}"
_PIXELS = "pixels from the top left of the image, which has no georeference"


def write_geopackage(path: Path, images: Iterable[Records]) -> None:
    """Made in memory, because GDAL passes over an index or metadata that it fails to write."""
    with replacing(path) as scratch, io.BytesIO() as memory:
        _write_layer(memory, list(images), "GPKG")
        scratch.write_bytes(memory.getvalue())


def write_shapefile(path: Path, images: Iterable[Records]) -> None:
    # An earlier export's CRS or spatial index would not describe these shapes.
    stale = [path.stem + suffix for suffix in (".prj", ".qix", ".sbn", ".sbx")]
    with replacing_together(path, stale) as folder, _shapefile_parts(list(images)) as parts:
        for part in parts:
            name = path.name if part.suffix == ".shp" else path.stem + part.suffix
            shutil.copyfile(part, folder / name)


def write_zipped_shapefile(path: Path, images: Iterable[Records]) -> None:
    with (
        replacing(path) as scratch,
        _shapefile_parts(list(images)) as parts,
        zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for part in parts:
            archive.write(part, path.stem + part.suffix)


def write_geojson(path: Path, images: Iterable[Records]) -> None:
    """RFC 7946: longitude and latitude in WGS 84, with rings anticlockwise."""
    images = list(images)
    crs = WGS84 if _common_crs(images) else None
    features = [
        {"type": "Feature", "properties": properties, "geometry": geometry}
        for records in images
        for properties, geometry in _features(records, crs)
    ]
    write_json(
        path, {"type": "FeatureCollection", "skytally": _about(images), "features": features}
    )


def write_kml(path: Path, images: Iterable[Records]) -> None:
    images = list(images)
    if _common_crs(images) is None:
        raise InputError(
            f"KML holds only places on the globe, and {images[0].scene.name} has no georeference. "
            "Write a .geojson, .gpkg or .csv, which can hold pixel coordinates."
        )
    root = ElementTree.Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = element(root, "Document")
    element(document, "name", path.stem)
    _data(document, {"skytally": json.dumps(_about(images))})
    for name, colour in {**COLOURS, "other": "#ffffff"}.items():
        style = element(document, "Style")
        style.set("id", name)
        abgr = "ff" + colour[5:7] + colour[3:5] + colour[1:3]
        element(element(style, "IconStyle"), "color", abgr)
        line = element(style, "LineStyle")
        element(line, "color", abgr)
        element(line, "width", 2)
        element(element(style, "PolyStyle"), "fill", 0)
    for records in images:
        for row, geometry in _features(records, WGS84):
            mark = element(document, "Placemark")
            kind = row["health"] if row["health"] in (DEAD, UNSURE) else row["label"]
            element(mark, "styleUrl", f"#{kind if kind in COLOURS else 'other'}")
            _data(mark, row)
            _kml_geometry(mark, geometry["type"], geometry["coordinates"])
    write_xml(path, root)


def _kml_geometry(parent: ElementTree.Element, kind: str, coordinates: Any) -> None:
    def listed(owner: ElementTree.Element, points: Sequence[Sequence[float]]) -> None:
        element(owner, "coordinates", " ".join(f"{x:.10f},{y:.10f}" for x, y in points))

    own = element(parent, "MultiGeometry" if kind == "MultiPolygon" else kind)
    if kind == "Point":
        listed(own, [coordinates])
    elif kind == "Polygon":
        for at, ring in enumerate(coordinates):
            side = element(own, "innerBoundaryIs" if at else "outerBoundaryIs")
            listed(element(side, "LinearRing"), ring)
    else:
        for polygon in coordinates:
            _kml_geometry(own, "Polygon", polygon)


def _data(parent: ElementTree.Element, values: dict[str, Any]) -> None:
    extended = element(parent, "ExtendedData")
    for key, value in values.items():
        if value not in (None, ""):
            entry = element(extended, "Data")
            entry.set("name", key)
            element(entry, "value", value)


def _about(images: Sequence[Records]) -> dict[str, Any]:
    about: dict[str, Any] = {"images": [records.provenance() for records in images]}
    return about if _common_crs(images) else {**about, "coordinates": _PIXELS}


def _common_crs(images: Sequence[Records]) -> str | None:
    """The first image's, or None for pixels."""
    unplaced = [records.scene.name for records in images if records.scene.crs is None]
    if unplaced and len(unplaced) < len(images):
        raise InputError(
            f"{unplaced[0]} has no georeference, so it cannot share a GIS file with images that "
            "have one. Write a .csv, or export them apart; the detections are stored."
        )
    return images[0].scene.crs


def _outlines(records: Records, crs: str | None) -> NDArray[Any]:
    outlines = records.detections.shapes(records.scene)
    if crs != records.scene.crs:
        if pyproj.CRS(records.scene.crs).geodetic_crs is None:
            raise InputError(f"{records.scene.name} is on a local grid. Write a .gpkg of it alone.")
        transformer = pyproj.Transformer.from_crs(records.scene.crs, crs, always_xy=True)
        outlines = shapely.transform(outlines, transformer.transform, interleaved=False)
    oriented: NDArray[Any] = shapely.orient_polygons(outlines)
    return oriented


def _features(records: Records, crs: str | None) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each row's attributes, and its geometry as GeoJSON has it."""
    shapes = shapely.transform(_outlines(records, crs), lambda points: points.round(10))
    keys = _attributes([records])
    for row, geometry in zip(records.rows(), shapely.to_geojson(shapes).tolist(), strict=True):
        yield {key: row[key] for key in keys}, json.loads(geometry)


def _attributes(images: Sequence[Records]) -> tuple[str, ...]:
    return (*_ATTRIBUTES, *images[0].further_attributes)


@contextmanager
def _shapefile_parts(images: Sequence[Records]) -> Iterator[list[Path]]:
    """Under a plain name, because pyogrio takes a path with ``!`` or ``;`` for a URL."""
    with tempfile.TemporaryDirectory() as folder:
        _write_layer(str(Path(folder, "boxes.shp")), images, "ESRI Shapefile")
        parts = sorted(Path(folder).iterdir())
        count = sum(len(records.detections) for records in images)
        if any(_is_cut(part, count) for part in parts):
            raise OSError(errno.EIO, _CUT)
        yield parts


def _is_cut(part: Path, count: int) -> bool:
    """GDAL reads a cut part without complaint, as it wrote it, so its header is asked."""
    with part.open("rb") as file:
        header, size = file.read(28).ljust(28, b"\0"), part.stat().st_size
    if part.suffix == ".dbf":
        start, row = struct.unpack_from("<HH", header, 8)
        return bool(size != start + count * row + 1)
    if part.suffix in (".shp", ".shx"):
        return not 0 < size == 2 * struct.unpack_from(">I", header, 24)[0]
    return part.suffix == ".cpg" and not header.startswith(b"UTF-8")


def _write_layer(target: str | io.BytesIO, images: Sequence[Records], driver: str) -> None:
    """Raises OSError unless what was written reads back."""
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    crs = _common_crs(images)
    tables = [records.columns() for records in images]
    outlines = np.concatenate([_outlines(records, crs) for records in images])
    is_package = driver == "GPKG"
    points = np.concatenate([records.detections.is_point for records in images])
    kind = "Polygon" if not points.any() else "Point" if points.all() else "Unknown"
    if kind == "Unknown" and not is_package:
        raise InputError(
            "A shapefile cannot hold both points and boxes. Write a .gpkg or .geojson, or "
            "export one class at a time."
        )
    if kind == "Polygon" and (shapely.get_num_geometries(outlines) > 1).any():
        kind = "MultiPolygon"
    try:
        with warnings.catch_warnings(action="ignore"):  # that there is no CRS is said elsewhere
            pyogrio.raw.write(
                target,
                shapely.to_wkb(outlines),
                [np.concatenate([table[key] for table in tables]) for key in _attributes(images)],
                _attributes(images),
                layer="boxes" if is_package else None,
                driver=driver,
                geometry_type=kind,
                promote_to_multi=kind == "MultiPolygon",
                crs=crs,
                encoding="UTF-8",
                layer_metadata={"skytally": json.dumps(_about(images))} if is_package else None,
                # Newer versions make the GDAL in long-term QGIS releases warn.
                dataset_options={"VERSION": "1.2"} if is_package else None,
            )
    except (DataLayerError, DataSourceError) as error:
        reason = str(error).rpartition(": ")[2]
        raise OSError(errno.EIO, f"GDAL failed ({reason}). {_REMEDY}") from error
    _read_back(target if isinstance(target, str) else target.getvalue(), outlines, crs)


def _read_back(written: str | bytes, outlines: NDArray[Any], crs: str | None) -> None:
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        with warnings.catch_warnings(action="ignore"):
            info, (_, bounds) = pyogrio.read_info(written), pyogrio.read_bounds(written)
    except (DataLayerError, DataSourceError) as error:
        raise OSError(errno.EIO, _CUT) from error
    indexed = info["capabilities"]["fast_spatial_filter"] and info["layer_metadata"]
    same = np.array_equal(bounds.T, shapely.bounds(outlines), equal_nan=True)
    if not same or (info["driver"] == "GPKG" and not indexed):
        raise OSError(errno.EIO, _CUT)
    if crs and not info["crs"]:
        raise OSError(errno.EIO, f"its CRS was left out. {_REMEDY}, or write a .gpkg")
