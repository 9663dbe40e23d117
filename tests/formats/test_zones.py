import zipfile

import numpy as np
import pyogrio
import pyproj
import pytest
import shapely

from skytally.errors import InputError
from skytally.formats.zones import read_zones
from skytally.imagery.samples import SAMPLES
from skytally.settings import Settings
from tests.rasters import PLOT, UTM, scene_of

WEST = shapely.box(404211.9, 3285102.9, 404231.9, 3285142.9)


def save(path, shapes, fields, crs="EPSG:4326"):
    move = pyproj.Transformer.from_crs(UTM, crs, always_xy=True).transform
    wkb = shapely.to_wkb(shapely.transform(shapes, move, interleaved=False))
    columns = [
        np.array(v, dtype=object if isinstance(v[0], str) else None) for v in fields.values()
    ]
    kind = "Polygon" if path.suffix == ".shp" else "Unknown"
    driver = "KML" if path.suffix == ".kml" else None
    pyogrio.raw.write(path, wkb, columns, list(fields), driver=driver, geometry_type=kind, crs=crs)
    return path


@pytest.mark.parametrize(
    ("name", "crs"),
    [
        ("z.geojson", "EPSG:4326"),
        ("z.kml", "EPSG:4326"),
        ("z.gpkg", "EPSG:3857"),
        ("z.shp", "EPSG:2236"),
    ],
)
@pytest.mark.parametrize("zipped", [False, True])
def test_zones_land_on_the_same_pixels_from_any_format(tmp_path, name, crs, zipped):
    path = save(tmp_path / name, [WEST], {"Name": ["Forêt <b>=1+1"]}, crs)
    if zipped:
        parts = list(tmp_path.iterdir())
        with zipfile.ZipFile(path := tmp_path / "zones.zip", "w") as archive:
            for part in parts:
                archive.write(part, f"export/{part.name}")
    (zone,), warnings = read_zones(path, scene_of(PLOT), Settings())
    assert zone.name == "Forêt <b>=1+1"
    assert zone.shape.bounds == pytest.approx((0, 0, 200, 400), abs=0.05)
    assert warnings == []


def test_lines_points_repeated_names_and_strays(tmp_path):
    shapes = [
        WEST,
        shapely.buffer(WEST, 5),
        WEST.exterior,
        WEST.centroid,
        shapely.Point(500_000, 3e6),
    ]
    fields = {"area": [1, 2, 3, 4, 5], "paddock": ["A", "A", "Fence", "Well", "Far"]}
    zones, warnings = read_zones(
        save(tmp_path / "z.gpkg", shapes, fields), scene_of(PLOT), Settings()
    )
    assert [(zone.name, int(shapely.get_dimensions(zone.shape))) for zone in zones] == [
        ("A", 2),
        ("Fence", 1),
        ("Well", 0),
        ("Far", 0),
    ]
    assert "share a name are one zone: A." in warnings[0]
    assert warnings[1:] == ["z.gpkg has 1 zone outside the image: Far (row 5)."]


def test_refusals_name_the_cause(tmp_path):
    path = save(tmp_path / "z.geojson", [WEST] * 3, {"name": list("abc")})
    with pytest.raises(InputError, match="SKYTALLY_MAX_ZONES"):
        read_zones(path, scene_of(PLOT), Settings(max_zones=2))
    with pytest.raises(InputError, match="no georeference"):
        read_zones(path, scene_of(SAMPLES / "SOAP_061.png"), Settings())
    layer = f"<OGRVRTLayer name='z'><SrcDataSource>{path}</SrcDataSource></OGRVRTLayer>"
    link = f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>"
    (tmp_path / "link.geojson").write_text(link)
    with pytest.raises(InputError, match="not a GIS file"):
        read_zones(tmp_path / "link.geojson", scene_of(PLOT), Settings())
