"""Boxes as polygons on the map: GeoPackage, shapefile, GeoJSON and KML."""

from __future__ import annotations

import json
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray

from skytally.domain.classes import DEAD
from skytally.errors import InputError, SkytallyError
from skytally.formats.exports.labels import element, write_json, write_xml
from skytally.formats.exports.records import Records
from skytally.formats.files import replacing
from skytally.formats.picture import COLOURS

_WGS84 = "EPSG:4326"
_ATTRIBUTES = ("id", "label", "score", "health", "diameter_m", "image_path", "source")
_PIXELS = "pixels from the top left of the image, which has no georeference"


def write_geopackage(path: Path, images: Iterable[Records]) -> None:
    with replacing(path) as scratch:
        _write_layer(scratch, list(images), "GPKG")


def write_shapefile(path: Path, images: Iterable[Records]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        written = {part.suffix: part for part in _shapefile_parts(Path(folder), path, images)}
        for suffix in sorted(written, key=".shp".__eq__):  # the file that is opened comes last
            with replacing(path if suffix == ".shp" else path.with_suffix(suffix)) as scratch:
                scratch.write_bytes(written[suffix].read_bytes())
    # An earlier export's CRS or spatial index would not describe these shapes.
    for stale in {".prj", ".qix", ".sbn", ".sbx"} - set(written):
        path.with_suffix(stale).unlink(missing_ok=True)


def write_zipped_shapefile(path: Path, images: Iterable[Records]) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        replacing(path) as scratch,
        zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for part in _shapefile_parts(Path(folder), path, images):
            archive.write(part, part.name)


def write_geojson(path: Path, images: Iterable[Records]) -> None:
    """RFC 7946: longitude and latitude in WGS 84, with rings anticlockwise."""
    images = list(images)
    crs = _WGS84 if _common_crs(images) else None
    features = [
        {
            "type": "Feature",
            "properties": {key: row[key] for key in _attributes([records])},
            "geometry": {"type": "Polygon", "coordinates": [ring]},
        }
        for records in images
        for row, ring in zip(records.rows(), _rings(records, crs), strict=True)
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
        line = element(style, "LineStyle")
        element(line, "color", "ff" + colour[5:7] + colour[3:5] + colour[1:3])
        element(line, "width", 2)
        element(element(style, "PolyStyle"), "fill", 0)
    for records in images:
        for row, ring in zip(records.rows(), _rings(records, _WGS84), strict=True):
            mark = element(document, "Placemark")
            kind = DEAD if row["health"] == DEAD else row["label"]
            element(mark, "styleUrl", f"#{kind if kind in COLOURS else 'other'}")
            _data(mark, {key: row[key] for key in _attributes([records])})
            outer = element(element(element(mark, "Polygon"), "outerBoundaryIs"), "LinearRing")
            element(outer, "coordinates", " ".join(f"{x:.10f},{y:.10f}" for x, y in ring))
    write_xml(path, root)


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
    outlines = records.detections.polygons(records.scene)
    if crs != records.scene.crs:
        if pyproj.CRS(records.scene.crs).geodetic_crs is None:
            raise InputError(f"{records.scene.name} is on a local grid. Write a .gpkg of it alone.")
        transformer = pyproj.Transformer.from_crs(records.scene.crs, crs, always_xy=True)
        outlines = shapely.transform(outlines, transformer.transform, interleaved=False)
    oriented: NDArray[Any] = shapely.orient_polygons(outlines)
    return oriented


def _rings(records: Records, crs: str | None) -> list[list[list[float]]]:
    """Each polygon's outer ring."""
    rings = shapely.get_exterior_ring(_outlines(records, crs))
    points = shapely.get_coordinates(rings).round(10).tolist()
    ends = np.cumsum(shapely.get_num_coordinates(rings)).tolist()
    return [points[start:end] for start, end in pairwise([0, *ends])]


def _attributes(images: Sequence[Records]) -> tuple[str, ...]:
    return (*_ATTRIBUTES, *images[0].further_attributes)


def _shapefile_parts(folder: Path, path: Path, images: Iterable[Records]) -> list[Path]:
    _write_layer(folder / f"{path.stem}.shp", list(images), "ESRI Shapefile")
    return sorted(folder.iterdir())


def _write_layer(path: Path, images: Sequence[Records], driver: str) -> None:
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    crs = _common_crs(images)
    tables = [records.columns() for records in images]
    is_package = driver == "GPKG"
    try:
        with warnings.catch_warnings(action="ignore"):  # that there is no CRS is said elsewhere
            pyogrio.raw.write(
                str(path),
                shapely.to_wkb(np.concatenate([_outlines(records, crs) for records in images])),
                [np.concatenate([table[key] for table in tables]) for key in _attributes(images)],
                _attributes(images),
                layer="boxes" if is_package else None,
                driver=driver,
                geometry_type="Polygon",
                crs=crs,
                encoding="UTF-8",
                layer_metadata={"skytally": json.dumps(_about(images))} if is_package else None,
                # Newer versions make the GDAL in long-term QGIS releases warn.
                dataset_options={"VERSION": "1.2"} if is_package else None,
            )
    except (DataLayerError, DataSourceError) as error:
        raise SkytallyError(f"The {driver} file could not be written: {error}") from error
