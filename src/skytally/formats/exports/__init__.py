"""Writes boxes in the format that a file name's ending asks for."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from skytally.domain.scene import Scene
from skytally.formats.exports import density, gis, gpx, labels
from skytally.formats.exports.records import Records
from skytally.formats.files import check_destination

_WRITERS: dict[str, Callable[[Path, Iterable[Records]], None]] = {
    ".csv": labels.write_csv,
    ".gpkg": gis.write_geopackage,
    ".geojson": gis.write_geojson,
    ".shp": gis.write_shapefile,
    ".zip": gis.write_zipped_shapefile,
    ".kml": gis.write_kml,
    ".gpx": gpx.write_gpx,
    ".json": labels.write_coco,
    ".xml": labels.write_voc,
    ".tif": density.write_density,
}
SUFFIXES = tuple(_WRITERS)
ONE_IMAGE_SUFFIXES = (".xml", ".tif")
_MAP_SUFFIXES = (".gpkg", ".geojson", ".shp", ".zip", ".tif")


def write_records(path: Path, images: Iterable[Records]) -> None:
    check_destination(path, SUFFIXES)
    _WRITERS[path.suffix.lower()](path, images)


def coordinates_note(path: Path, scene: Scene) -> str | None:
    if scene.crs is None and path.suffix.lower() in _MAP_SUFFIXES:
        return f"{scene.name} has no georeference, so {path.name} is in pixels from the top left."
    return None
