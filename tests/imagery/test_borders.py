import numpy as np
import pytest
from PIL import Image

import skytally
from skytally.imagery import footprint
from skytally.imagery.samples import SAMPLES
from tests.rasters import PLOT, PLOT_LABELS, pixels_of, plot_pixels, scene_of, write

WHOLE = 400 * 400
ALL_BUT_A_GLINT = pytest.approx(WHOLE, abs=8)
"""A white pixel of the plot that touches a white border is part of it."""


def beside(pixels, value, width=400):
    return np.pad(pixels, ((0, 0), (0, width), (0, 0)), constant_values=value)


def turned(value, degrees=25):
    picture = Image.fromarray(plot_pixels())
    return np.array(
        picture.rotate(degrees, Image.Resampling.BILINEAR, True, fillcolor=(value,) * 3)
    )


def framed(value, width):
    return np.pad(plot_pixels(), ((width, width), (width, width), (0, 0)), constant_values=value)


def ground_px(path, pixels, **profile):
    return scene_of(write(path / "plot.tif", pixels, **profile)).footprint.area


@pytest.mark.parametrize("value", [0, 255])
def test_a_blank_border_is_not_in_the_density(tmp_path, value):
    path = write(tmp_path / PLOT.name, beside(plot_pixels(), value))
    with skytally.open(path, PLOT_LABELS) as plot:
        assert plot.ask("What is the tree density?").value == pytest.approx(381, abs=0.1)
        assert "border covers 50%" in plot.warnings[0]


@pytest.mark.parametrize("value", [0, 255])
@pytest.mark.parametrize("saved", ["lossless", "jpeg", "jpeg in tiff"])
@pytest.mark.parametrize(("shape", "size"), [(turned, 25), (turned, 3), (framed, 3), (framed, 21)])
def test_wedges_and_frames_are_found_through_compression(tmp_path, value, saved, shape, size):
    pixels = shape(value, size)
    if saved == "jpeg":
        Image.fromarray(pixels).save(tmp_path / "plot.jpg", quality=80)
        area = scene_of(tmp_path / "plot.jpg").footprint.area
    else:
        lossy = {"compress": "JPEG", "photometric": "YCBCR"} if saved != "lossless" else {}
        area = ground_px(tmp_path, pixels, **lossy)
    assert area == pytest.approx(WHOLE, rel=0.002 if saved == "lossless" else 0.01)


@pytest.mark.parametrize(
    ("kind", "gain", "fill"),
    [
        ("float32", 0.001, np.nan),
        ("float32", 0.001, -9999),
        ("float32", 0.001, -3.4e38),
        ("float32", 0.001, 1),
        ("float32", 1, -1),
        ("float64", 1, 1e300),
        ("int16", 16, -32767),
        ("int16", 16, 32767),
        ("uint16", 16, 65_535),
        ("uint16", 257, 65_535),
        ("uint16", 16, 0),
    ],
)
def test_fill_in_a_deep_image_is_neither_ground_nor_in_its_scaling(tmp_path, kind, gain, fill):
    values = (plot_pixels() * float(gain)).astype(kind)
    path = write(tmp_path / "deep.tif", beside(values, fill, 150), photometric="RGB")
    assert scene_of(path).footprint.area == ALL_BUT_A_GLINT
    assert np.array_equal(pixels_of(path)[:, :400], pixels_of(write(tmp_path / "b.tif", values)))


@pytest.mark.parametrize("nodata", [None, -9999])
def test_fill_that_one_band_has_more_of_spoils_nothing(tmp_path, nodata):
    values = beside(plot_pixels().astype(np.float32), -9999)
    values[:, 380:, 1] = -9999
    path = write(tmp_path / "deep.tif", values, nodata=nodata)
    assert scene_of(path).footprint.area == 380 * 400
    assert np.array_equal(pixels_of(path)[:, :380], plot_pixels()[:, :380])


def test_fill_that_resampling_blended_in_does_not_spoil_the_scaling(tmp_path):
    values = beside(plot_pixels().astype(np.float32), -9999)
    values[:, 400] = -5000
    assert np.array_equal(pixels_of(write(tmp_path / "p.tif", values))[:, :400], plot_pixels())


def test_a_border_of_another_colour_than_nodata_is_found_inside_it_too(tmp_path):
    assert ground_px(tmp_path, beside(plot_pixels(), 255), nodata=0) == ALL_BUT_A_GLINT
    assert (
        ground_px(tmp_path, np.pad(framed(255, 20), ((9, 9), (9, 9), (0, 0))), nodata=0)
        == ALL_BUT_A_GLINT
    )


def test_missing_tiles_and_bays_are_border(tmp_path):
    missing, bay = plot_pixels(), framed(0, 10)
    missing[:200, 200:] = 255
    bay[:110, 100:160] = 0
    assert ground_px(tmp_path, missing) == WHOLE * 3 / 4
    assert ground_px(tmp_path, bay) == WHOLE - 100 * 60


def test_a_border_is_traced_on_a_coarse_grid(tmp_path, monkeypatch):
    monkeypatch.setattr(footprint, "_GRID_CELLS", 12_000)
    assert ground_px(tmp_path, turned(255)) == pytest.approx(WHOLE, rel=0.01)


@pytest.mark.parametrize("value", [0, 255])
@pytest.mark.parametrize("where", [np.s_[:60, :60], np.s_[:40, 150:230], np.s_[100:300, 100:300]])
def test_a_roof_or_its_shadow_is_ground(tmp_path, value, where):
    pixels = plot_pixels()
    pixels[where] = value
    assert ground_px(tmp_path, pixels) == WHOLE


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("suffix", ["tif", "jpg"])
def test_ground_that_fades_into_glare_or_shadow_is_ground_beside_a_border_too(
    tmp_path, sign, suffix
):
    ramp = sign * np.linspace(-300, 400, 400).clip(0)[:, None]
    pixels = (plot_pixels() + ramp).clip(0, 255).astype(np.uint8)
    assert (pixels[:, -30:] == 255 * (sign > 0)).all()
    Image.fromarray(pixels).save(path := tmp_path / f"plot.{suffix}")
    assert scene_of(path).footprint.area == WHOLE
    assert ground_px(tmp_path, beside(pixels[:, ::-1], 255 * (sign > 0), 100)) == ALL_BUT_A_GLINT


@pytest.mark.parametrize(("level", "ripple"), [(1, 1.5), (12, 0), (248, 3), (254, 1.5)])
def test_dark_water_and_snow_along_a_sharp_shore_are_ground(tmp_path, level, ripple):
    pixels = plot_pixels()
    pixels[:, 250:] = np.random.default_rng(0).normal(level, ripple, (400, 150, 3)).clip(0, 255)
    assert ground_px(tmp_path, pixels) == WHOLE


@pytest.mark.parametrize("colour", [(255, 255, 255), (0, 0, 0), (40, 90, 40), (128, 128, 128)])
def test_a_plain_picture_is_ground_with_or_without_things_on_it(tmp_path, colour):
    pixels = np.full((400, 400, 3), colour, np.uint8)
    assert ground_px(tmp_path, pixels) == WHOLE
    for at in (30, 150, 300):
        pixels[at : at + 40, at : at + 40] = (150, 60, 90)
    assert ground_px(tmp_path, pixels) == WHOLE


def test_the_samples_lose_no_ground():
    for path in (PLOT, SAMPLES / "SOAP_061.png", SAMPLES / "pelicans.jpg"):
        scene = scene_of(path)
        assert scene.footprint.area == scene.width * scene.height
