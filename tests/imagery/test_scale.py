import numpy as np
import pyproj
import pytest
from affine import Affine
from PIL import Image

from skytally.imagery.samples import SAMPLES
from tests.rasters import NORTH_UP, PLOT, PLOT_M2, UTM, plot_pixels, scene_of, write


def test_the_known_plot():
    scene = scene_of(PLOT)
    assert scene.crs == UTM
    assert (scene.transform[2], scene.transform[5]) == pytest.approx(
        (404211.9, 3285142.9), abs=1e-6
    )
    assert scene.gsd_m == pytest.approx((0.1, 0.1))
    factors = pyproj.Proj(UTM).get_factors(*pyproj.Proj(UTM)(404231.9, 3285122.9, inverse=True))
    assert scene.valid_area_m2 == pytest.approx(1600 / factors.areal_scale)
    assert scene.warnings == ()


@pytest.mark.parametrize(
    "crs", ["EPSG:4326", "EPSG:3857", "EPSG:2236", "EPSG:32617+5703", "EPSG:5070", "EPSG:3413"]
)
def test_ground_lengths_are_true_in_any_crs(tmp_path, crs):
    corners = [NORTH_UP @ corner for corner in ((0, 0), (400, 0), (0, 400))]
    origin, right, down = np.array(
        list(pyproj.Transformer.from_crs(UTM, crs, always_xy=True).itransform(corners))
    )
    (a, d), (b, e) = (right - origin) / 400, (down - origin) / 400
    transform = Affine(a, b, origin[0], d, e, origin[1])
    scene = scene_of(write(tmp_path / "plot.tif", plot_pixels(), crs, transform))
    assert scene.gsd_m == pytest.approx((0.1, 0.1), rel=0.002)
    assert scene.valid_area_m2 == pytest.approx(PLOT_M2, rel=1e-4)


def test_pixels_need_not_be_square(tmp_path):
    scene = scene_of(
        write(tmp_path / "p.tif", plot_pixels()[::2], transform=NORTH_UP @ Affine.scale(1, 2))
    )
    assert scene.gsd_m == pytest.approx((0.1, 0.2))
    assert scene.valid_area_m2 == pytest.approx(PLOT_M2)


def test_north_comes_from_the_georeference_even_with_a_given_scale(tmp_path):
    path = write(tmp_path / "p.tif", plot_pixels(), transform=NORTH_UP @ Affine.rotation(90))
    assert scene_of(path).frame == pytest.approx((0, -0.1, -0.1, 0))
    given = scene_of(path, gsd=0.5)
    assert given.frame == pytest.approx((0, -0.5, -0.5, 0))
    assert "replaces" in given.warnings[0]


@pytest.mark.parametrize(("suffix", "world"), [("png", "pgw"), ("jpg", "jgw")])
@pytest.mark.parametrize("sidecar", ["prj", "aux.xml", None])
def test_a_world_file_georeferences_a_picture(tmp_path, suffix, world, sidecar):
    Image.fromarray(plot_pixels()).save(path := tmp_path / f"plot.{suffix}")
    (tmp_path / f"plot.{world}").write_text("0.1\n0\n0\n-0.1\n404211.95\n3285142.85\n")
    wkt = pyproj.CRS(UTM).to_wkt("WKT1_ESRI")
    if sidecar == "prj":
        (tmp_path / "plot.prj").write_text(wkt)
    elif sidecar:
        (tmp_path / f"{path.name}.aux.xml").write_text(f"<PAMDataset><SRS>{wkt}</SRS></PAMDataset>")
    scene = scene_of(path)
    assert scene.transform == pytest.approx(NORTH_UP[:6], abs=1e-6)
    assert (scene.crs, scene.gsd_m) == ((UTM, (0.1, 0.1)) if sidecar else (None, None))


def test_no_crs_is_invented():
    scene = scene_of(SAMPLES / "SOAP_061.png")
    assert (scene.crs, scene.transform, scene.gsd_m, scene.valid_area_m2) == (None,) * 4
    assert scene_of(SAMPLES / "SOAP_061.png", gsd=0.1).valid_area_m2 == pytest.approx(1600)


def test_metres_labelled_as_degrees_give_no_scale(tmp_path):
    scene = scene_of(write(tmp_path / "p.tif", plot_pixels(), crs="EPSG:4326"))
    assert scene.gsd_m is None
    assert "impossible" in scene.warnings[0]


def drone_photo(path, pitch):
    photo = Image.fromarray(plot_pixels()).resize((600, 400))
    exif = photo.getexif()
    exif.get_ifd(0x8769)[0xA405] = 24
    xmp = f'<x drone-dji:RelativeAltitude="+40.0" drone-dji:GimbalPitchDegree="{pitch}"/>'
    photo.save(path, exif=exif, xmp=xmp.encode())
    return path


def test_a_drone_photo_gets_an_estimate_that_gsd_overrides(tmp_path):
    path = drone_photo(tmp_path / "down.jpg", -90)
    scene = scene_of(path)
    assert scene.gsd_m == pytest.approx((0.1, 0.1))  # 40 m x 36 mm / 24 mm over 600 px
    assert (scene.scale_source, scene.crs) == ("camera", None)
    assert "estimate" in scene.warnings[0]
    assert scene_of(path, gsd=0.03).gsd_m == (0.03, 0.03)


def test_an_oblique_or_cropped_photo_gets_no_estimate(tmp_path):
    assert scene_of(drone_photo(tmp_path / "tilted.jpg", -45)).gsd_m is None
    assert scene_of(SAMPLES / "pelicans.jpg").gsd_m is None
