import csv
import json

import numpy as np
import pyogrio
import pyproj
import pytest
import rasterio
import shapely
from affine import Affine

from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.formats.exports import write_records
from skytally.formats.exports.records import Records
from skytally.formats.files import replacing
from skytally.imagery.samples import SAMPLES
from tests.formats.given import read_boxes
from tests.rasters import NORTH_UP, PLOT, UTM, plot_pixels, scene_of, write

FOUND = Detections.of(
    [[10.5, 20, 50, 60.25], [100, 120, 140, 180], [300, 300, 320, 330]],
    ["Tree", "Bird", "=1+1 <b>é"],
    [0.625, 0.4, np.nan],
    ["dead", "", ""],
)
MODEL = {"source": "detector", "weights": "bundled/tree", "revision": "abc", "precision": "int8"}
PROVENANCE = {"layers": {"Tree": MODEL}}
GIS = [".gpkg", ".geojson", ".shp", ".zip", ".kml"]
PLACINGS = {
    "north-up": (UTM, NORTH_UP),
    "rotated": (UTM, NORTH_UP @ Affine.rotation(33)),
    "geographic": ("EPSG:4326", Affine(1.03e-6, 0, -81.99, 0, -0.9e-6, 29.69)),
}


def write_boxes(path, scene, found, provenance):
    write_records(path, [Records(scene, found, provenance["layers"])])


def placed(tmp_path, placing):
    return scene_of(write(tmp_path / "plot.tif", plot_pixels(), *PLACINGS[placing]))


@pytest.mark.parametrize("suffix", GIS)
@pytest.mark.parametrize("placing", PLACINGS)
def test_gdal_finds_every_corner_within_a_millimetre(tmp_path, placing, suffix):
    write_boxes(path := tmp_path / f"out{suffix}", placed(tmp_path, placing), FOUND, PROVENANCE)
    meta, _, wkb, _ = pyogrio.raw.read(path)
    crs, transform = PLACINGS[placing]
    for shape, (left, top, right, bottom) in zip(shapely.from_wkb(wkb), FOUND.boxes, strict=True):
        true = [transform @ (x, y) for x in (left, right) for y in (top, bottom)]
        read = shapely.get_coordinates(shape)[:4]
        in_metres = [
            shapely.MultiPoint(
                list(pyproj.Transformer.from_crs(own, UTM, always_xy=True).itransform(points))
            )
            for own, points in ((crs, true), (meta["crs"], read))
        ]
        assert shapely.hausdorff_distance(*in_metres) < 0.001


@pytest.mark.parametrize("suffix", [*GIS, ".csv", ".json", ".xml"])
@pytest.mark.parametrize("placing", ["rotated", None])
@pytest.mark.parametrize("count", [3, 0])
def test_what_is_written_reads_back(tmp_path, suffix, placing, count):
    scene = placed(tmp_path, placing) if placing else scene_of(SAMPLES / "SOAP_061.png")
    path, found = tmp_path / f"out{suffix}", FOUND[:count]
    if suffix == ".kml" and not placing:
        with pytest.raises(InputError, match="no georeference"):
            write_boxes(path, scene, found, PROVENANCE)
        return
    write_boxes(path, scene, found, PROVENANCE)
    back = read_boxes(path, scene).boxes
    np.testing.assert_allclose(back.boxes, found.boxes, atol=0.002)
    np.testing.assert_allclose(back.scores, found.scores)
    assert (back.labels.tolist(), back.health.tolist()) == (
        found.labels.tolist(),
        found.health.tolist(),
    )


def test_a_csv_has_deepforests_columns_then_sizes_and_no_formula(tmp_path):
    write_boxes(tmp_path / "out.csv", scene_of(PLOT), FOUND, PROVENANCE)
    with (tmp_path / "out.csv").open(encoding="utf-8") as file:
        first, _, odd = csv.DictReader(file)
    assert ",".join(first).startswith("image_path,xmin,ymin,xmax,ymax,label,score,health,")
    assert (first["map_x"], first["diameter_m"]) == ("404214.925", "3.989")
    assert first["source"] == "bundled/tree@abc int8"
    assert (odd["label"], odd["score"]) == ("'=1+1 <b>é", "")


def test_geojson_follows_rfc_7946_or_says_that_it_is_in_pixels(tmp_path):
    write_boxes(path := tmp_path / "out.geojson", scene_of(PLOT), FOUND, PROVENANCE)
    content = json.loads(path.read_text())
    assert "crs" not in content
    ring = shapely.geometry.shape(content["features"][0]["geometry"]).exterior
    assert ring.is_ccw
    assert ring.coords[0] == pytest.approx((-81.99, 29.69), abs=0.01)
    write_boxes(path, scene_of(SAMPLES / "SOAP_061.png"), FOUND, PROVENANCE)
    assert json.loads(path.read_text())["skytally"]["coordinates"].startswith("pixels")


def test_density_is_over_valid_ground(tmp_path):
    mask = np.tile(np.arange(400) < 150, (400, 1))
    scene = scene_of(write(tmp_path / "plot.tif", plot_pixels(), mask=mask))
    write_boxes(tmp_path / "density.tif", scene, FOUND[:2], PROVENANCE)
    with rasterio.open(tmp_path / "density.tif") as raster:
        assert raster.descriptions == ("Tree per hectare", "Bird per hectare")
        assert raster.res == pytest.approx((10, 10))
        np.testing.assert_allclose(raster.read(1)[0], [100, 0, np.nan, np.nan], rtol=1e-3)
        assert raster.read(2)[1, 1] == pytest.approx(200, rel=1e-3)  # half of that cell is masked


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "out.csv").write_text("old")

    def interrupted():
        with replacing(path) as scratch:
            scratch.write_text("half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.csv", "old")]
