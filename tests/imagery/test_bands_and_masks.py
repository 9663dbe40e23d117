import numpy as np
import pytest
from PIL import Image

from skytally.errors import InputError
from tests.rasters import PLOT, PLOT_M2, pixels_of, plot_pixels, scene_of, write

RGBA = ("red", "green", "blue", "alpha")


def with_band(band):
    return np.dstack([plot_pixels(), band]).astype(np.uint8)


def west_hidden():
    return np.tile(np.where(np.arange(400) < 100, 0, 255).astype(np.uint8), (400, 1))


@pytest.mark.parametrize("kind", ["alpha", "untagged alpha", "mask band", "black", "white", "nan"])
def test_masked_ground_has_no_area(tmp_path, kind):
    path, pixels = tmp_path / "plot.tif", plot_pixels()
    if kind == "alpha":
        write(path, with_band(west_hidden()), tags=RGBA)
    elif kind == "untagged alpha":
        write(path, with_band(west_hidden()), photometric="RGB", alpha="unspecified")
    elif kind == "mask band":
        write(path, pixels, mask=west_hidden())
    else:
        value = {"black": 0, "white": 255, "nan": np.nan}[kind]
        pixels = pixels.astype(np.float32) if kind == "nan" else pixels
        pixels[:, :100] = value
        write(path, pixels, nodata=None if kind == "nan" else value)
    assert scene_of(path).valid_area_m2 == pytest.approx(1200, rel=0.001)


@pytest.mark.parametrize("value", [0, 255])
def test_glare_and_shadow_that_equal_nodata_are_ground(tmp_path, value):
    pixels = plot_pixels()
    pixels[150:210, 150:210] = pixels[0:4, 50:54] = value
    path = write(tmp_path / "plot.tif", pixels, nodata=value)
    assert scene_of(path).valid_area_m2 == pytest.approx(PLOT_M2)
    assert np.array_equal(pixels_of(path), pixels)


def test_a_speckled_mask_keeps_its_area(tmp_path):
    mask = np.random.default_rng(0).random((1000, 1000)) < 0.6
    scene = scene_of(write(tmp_path / "s.tif", np.ones((1000, 1000, 3), np.uint8), mask=mask))
    assert scene.footprint.area == pytest.approx(mask.sum(), rel=0.02)


@pytest.mark.parametrize("tags", [RGBA, ("red", "green", "blue", "undefined")])
def test_near_infrared_is_never_alpha(tmp_path, tags):
    infrared = plot_pixels()[..., 1].copy()
    infrared[:, :100] = 0  # water
    scene = scene_of(write(tmp_path / "plot.tif", with_band(infrared), tags=tags))
    assert scene.valid_area_m2 == pytest.approx(PLOT_M2)
    assert scene.pixel_hash == scene_of(PLOT).pixel_hash


def test_band_tags_names_and_the_override_set_the_order(tmp_path):
    expected = plot_pixels()
    reversed_ = expected[..., ::-1]
    five = np.dstack([reversed_, expected[..., :2]])
    names = ("Blue", "Green", "Red (668 nm)", "Red edge", "NIR")
    tagged = write(
        tmp_path / "a.tif", reversed_, tags=("blue", "green", "red"), photometric="MINISBLACK"
    )
    assert np.array_equal(pixels_of(tagged), expected)
    assert np.array_equal(pixels_of(write(tmp_path / "b.tif", five, names=names)), expected)
    untagged = write(tmp_path / "c.tif", five)
    assert "--bands" in scene_of(untagged).warnings[0]
    assert np.array_equal(pixels_of(untagged, bands="3,2,1"), expected)
    with pytest.raises(InputError, match="bands 1 to 5"):
        scene_of(untagged, bands="6,2,1")


@pytest.mark.parametrize(
    ("kind", "gain"),
    [
        ("uint16", 257),
        ("uint16", 16),
        ("uint16", 1),
        ("uint16", 10_000 / 255),
        ("int16", 7),
        ("float32", 1 / 255),
        ("float32", 0.002),
        ("float64", 1),
    ],
)
def test_deep_values_come_back_as_the_same_picture(tmp_path, kind, gain):
    values = (plot_pixels().astype(float) * gain).astype(kind)
    path = write(tmp_path / "deep.tif", values, photometric="RGB")
    assert np.abs(pixels_of(path).astype(int) - plot_pixels()).max() <= 1
    assert "scaled to 8 bits" in scene_of(path).warnings[0]


def test_a_hot_pixel_or_an_offset_does_not_wash_out_the_picture(tmp_path):
    hot = plot_pixels().astype(np.uint16) * 16
    hot[7, 7] = 65_535
    for name, values, within in (("hot", hot, 1), ("offset", hot.clip(0, 4080) + 20_000, 12)):
        path = write(tmp_path / f"{name}.tif", values, photometric="RGB")
        assert np.abs(pixels_of(path).astype(int) - plot_pixels()).mean() <= within


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [("L", "png"), ("LA", "png"), ("P", "png"), ("P", "tif"), ("CMYK", "jpg"), ("CMYK", "tif")],
)
def test_other_colour_modes_are_converted(tmp_path, mode, suffix):
    image = Image.fromarray(plot_pixels()).convert(mode)
    image.save(path := tmp_path / f"plot.{suffix}", **({"quality": 100} if suffix == "jpg" else {}))
    assert np.abs(pixels_of(path).astype(int) - np.asarray(image.convert("RGB"))).mean() < 1
    scene = scene_of(path)
    assert scene.footprint.area == 400 * 400
    assert any("greyscale" in warning for warning in scene.warnings) == mode.startswith("L")


@pytest.mark.parametrize("kind", ["float32", "int16"])
def test_an_elevation_raster_is_refused_by_name(tmp_path, kind):
    with pytest.raises(InputError, match="elevation"):
        scene_of(write(tmp_path / "dsm.tif", plot_pixels()[..., 0].astype(kind)))
