from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import rasterio.warp
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from skytally.change.tie_points import trend
from skytally.change.warp import Warp, lattice, with_ones
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.imagery.samples import DYING_STAND, sample_pixels
from tests.change.pairs import aligned, drawn, relit, saved, scattered
from tests.rasters import NORTH_UP, PLOT, UTM, plot_pixels, write

POINTS = np.array([[120.0, 110], [280, 130], [200, 200], [130, 290], [270, 270]])


def turned(pixels, degrees, scale, shift):
    """With where POINTS then lie."""
    matrix = cv2.getRotationMatrix2D((200, 200), degrees, scale)
    matrix[:, 2] += shift
    return cv2.warpAffine(pixels, matrix, (400, 400)), with_ones(POINTS - 0.5) @ matrix.T + 0.5


@given(st.integers(0, 10_000))
def test_a_bent_warp_is_undone_by_its_inverse(seed):
    rng = np.random.default_rng(seed)
    matrix = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), scale := rng.uniform(0.2, 5))
    nodes = lattice(np.array([0, 0, *rng.uniform(300, 3000, 2)]), 100)
    bends = rng.normal(0, 3 * scale, nodes.shape).reshape(-1, 2)
    warp = Warp.through(nodes, lambda points: with_ones(points) @ matrix.T + bends)
    points, flat = rng.uniform(-500, 3500, (50, 2)), nodes.reshape(-1, 2)
    assert warp.to_later(warp.to_earlier(points)) == pytest.approx(points, abs=0.02)
    assert warp.to_earlier(flat) == pytest.approx(with_ones(flat) @ matrix.T + bends)


@given(st.integers(0, 10_000))
def test_a_fifth_of_the_tie_points_may_be_wrong(seed):
    rng = np.random.default_rng(seed)
    places = rng.uniform(0, 1000, (60, 2))
    true = with_ones(places) @ (rng.uniform(-1, 1, (3, 2)) * [[0.004], [0.004], [5]])
    shifts = true + rng.uniform(-8, 8, true.shape) * (np.arange(60) < 12)[:, None]
    assert with_ones(places) @ trend(places, shifts, 1) == pytest.approx(true, abs=0.4)


def test_a_georeference_that_is_metres_out_is_corrected_and_stored(tmp_path):
    now = saved(tmp_path, "now", relit(plot_pixels())[50:, 30:], (30 + 30, 50 - 40))
    steps = []
    alignment = aligned(now, PLOT, steps.append)
    assert alignment.to_now(POINTS) == pytest.approx(POINTS - (30, 50), abs=0.3)
    assert alignment.notes == (
        "OSBS_029.tif was shifted by 5.0 m from its georeference, and then fits to about 0.1 m. "
        "Both show 100% of now.tif, and only that ground is compared.",
    )
    assert {step.stage for step in steps} == {"alignment"}

    steps.clear()
    again = aligned(now, PLOT, steps.append)
    assert (steps, again.key, again.notes) == ([], alignment.key, alignment.notes)
    assert aligned(saved(tmp_path, "moved", relit(plot_pixels())[50:, 30:], (0, 0)), PLOT).key != (
        alignment.key
    )


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")  # inside rasterio
def test_another_crs_and_resolution_with_a_collar(tmp_path):
    bounds = *NORTH_UP @ (0, 400), *NORTH_UP @ (400, 0)
    place, width, height = rasterio.warp.calculate_default_transform(
        UTM, "EPSG:5070", 400, 400, *bounds, resolution=0.16
    )
    bands = np.zeros((3, height, width), np.uint8)
    frames = {"src_transform": NORTH_UP, "src_crs": UTM, "dst_crs": "EPSG:5070"}
    source = relit(plot_pixels()).clip(1).transpose(2, 0, 1)
    rasterio.warp.reproject(source, bands, dst_transform=place, resampling=1, **frames)
    wrong = place @ Affine.translation(15, 9)
    before = write(tmp_path / "old.tif", bands.transpose(1, 2, 0), "EPSG:5070", wrong, nodata=0)
    alignment = aligned(saved(tmp_path, "now", plot_pixels(), (0, 0)), before)

    pixels, valid = alignment.earlier_view(Window(0, 0, 400, 400), (200, 200))
    same = cv2.resize(plot_pixels(), (200, 200), interpolation=cv2.INTER_AREA)
    assert valid.mean() > 0.97
    assert np.corrcoef(pixels[valid].ravel(), same[valid].ravel())[0, 1] > 0.9


def test_a_plain_picture_that_is_turned_and_scaled_takes_the_later_one_s_scale(tmp_path):
    pixels, there = turned(relit(plot_pixels()), 130, 0.8, (60, -40))
    now = saved(tmp_path, "now", plot_pixels())
    alignment = aligned(now, saved(tmp_path, "old", pixels), gsd=0.1)
    assert alignment.to_now(there) == pytest.approx(POINTS, abs=0.4)
    assert "turned by 130° and scaled by 1.25" in alignment.notes[0]
    scene = alignment.earlier_scene(alignment.now.scene)
    assert scene.gsd_m == pytest.approx((0.125, 0.125), rel=0.005)


def test_pictures_with_no_feature_in_common_are_fitted_by_correlation(tmp_path):
    """Only the hues are the same, as light and shade are another picture's."""
    hues, light = (
        cv2.cvtColor(one, cv2.COLOR_RGB2LAB) for one in (plot_pixels(), sample_pixels(DYING_STAND))
    )
    mixed = cv2.cvtColor(np.dstack([light[..., 0], hues[..., 1:]]), cv2.COLOR_LAB2RGB)
    pixels, there = turned(mixed, 255, 1.15, (9, 20))
    alignment = aligned(saved(tmp_path, "now", plot_pixels()), saved(tmp_path, "old", pixels))
    assert alignment.to_now(there) == pytest.approx(POINTS, abs=1.5)


def test_an_offset_that_varies_is_followed(tmp_path):
    x, y = np.meshgrid(*[np.arange(400, dtype=np.float32)] * 2)
    bent = cv2.remap(plot_pixels(), x + 20 + 5 * np.sin(y / 130), y, cv2.INTER_CUBIC)
    alignment = aligned(saved(tmp_path, "now", relit(bent), (0, 0)), PLOT)
    expected = POINTS - (20 + 5 * np.sin(POINTS[:, 1:] / 130)) * (1, 0)
    assert alignment.to_now(POINTS) == pytest.approx(expected, abs=0.6)


def test_a_plantation_is_not_put_a_row_out(tmp_path):
    grid = np.array(
        [[x, y, x + 20.0, y + 20] for x in range(40, 350, 30) for y in range(40, 350, 30)]
    )
    before = saved(tmp_path, "old", drawn(grid[::-1][3:], 4), (28, -33))
    alignment = aligned(saved(tmp_path, "now", drawn(grid[5:], 4, seed=1), (0, 0)), before)
    assert alignment.to_now(POINTS) == pytest.approx(POINTS, abs=0.5)


def test_the_earlier_view_is_the_same_from_any_thread_and_marks_what_it_lacks(tmp_path):
    before = saved(tmp_path, "old", plot_pixels()[:, 100:], (112, 7))
    alignment = aligned(saved(tmp_path, "now", plot_pixels(), (0, 0)), before)
    assert "Both show 75% of now.tif" in alignment.notes[0]
    pixels, valid = alignment.earlier_view(Window(40, 30, 240, 130), (200, 100))
    assert (valid == (np.arange(40, 240) >= 100)).all()
    assert np.abs(pixels.astype(int) - plot_pixels()[30:130, 40:240])[valid].mean() < 2
    assert not alignment.earlier_view(Window(-500, 0, -100, 400), (7, 9))[1].any()
    assert alignment.earlier_view(Window(200, 200, 201, 201), (256, 256))[1].all()
    with ThreadPoolExecutor(4) as pool:
        views = pool.map(alignment.earlier_view, [Window(40, 30, 240, 130)] * 8, [(200, 100)] * 8)
        assert all((own == pixels).all() for own, _ in views)


def test_georeferences_that_do_not_meet_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"do not overlap, and their centres are 300 m apart"):
        aligned(saved(tmp_path, "now", plot_pixels(), (3000, 0)), PLOT)


def test_plain_pictures_of_different_places_are_refused(tmp_path):
    other = saved(tmp_path, "other", sample_pixels(DYING_STAND))
    with pytest.raises(InputError, match=r"other\.png and now\.png seem to show different places"):
        aligned(saved(tmp_path, "now", plot_pixels()), other)


def test_an_image_too_small_to_compare_is_refused(tmp_path):
    Image.fromarray(drawn(scattered(3))[:9, :9]).save(tmp_path / "speck.png")
    with pytest.raises(InputError, match="too little valid ground"):
        aligned(tmp_path / "speck.png", PLOT)
