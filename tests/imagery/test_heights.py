"""Height models as tools write them give the same heights, or a refusal that names the cause."""

import numpy as np
import pyproj
import pytest
import rasterio
import shapely
from affine import Affine
from hypothesis import given, settings
from hypothesis import strategies as st

import skytally
from skytally.domain.detections import Detections
from skytally.domain.events import finished
from skytally.errors import InputError
from skytally.geometry import crown_heights as measuring
from skytally.imagery.height_model import open_heights
from skytally.settings import Settings
from tests.heights import GRID, canopy, ground, heights_by_hand, sample_crowns
from tests.rasters import NORTH_UP, PLOT, PLOT_LABELS, UTM, plot_pixels, scene_of, write

FOOT = 0.3048
CANOPY = canopy()
WANTED = heights_by_hand(sample_crowns(), CANOPY, GRID)


def heights(path, image=PLOT, **options):
    with skytally.open(image, PLOT_LABELS, heights=path, **options) as survey:
        return survey.detect().column("height_m"), " ".join(survey.warnings)


def model(path, cells=CANOPY, crs=UTM, transform=GRID, unit=None, scale=None, **profile):
    write(path, cells, crs, transform, **profile)
    with rasterio.open(path, "r+") as file:
        if unit:
            file.set_band_unit(1, unit)
        if scale:
            file.scales = (scale,)
    return path


SAME = {
    "plain": {},
    "no CRS": {"crs": None},
    "feet by the band": {"cells": CANOPY / FOOT, "unit": "ft"},
    "feet by the CRS": {"cells": CANOPY / FOOT, "crs": "EPSG:32617+8228"},
    "scaled whole numbers": {"cells": (CANOPY * 1000).round().astype(np.uint16), "scale": 0.001},
    "south up": {"cells": CANOPY[::-1], "transform": GRID @ Affine(1, 0, 0, 0, -1, len(CANOPY))},
    "turned": {"cells": CANOPY.T, "transform": GRID @ Affine(0, 1, 0, 1, 0, 0)},
    "a wide collar with no value": {
        "cells": np.pad(CANOPY, 60, constant_values=-9999),
        "transform": GRID @ Affine.translation(-60, -60),
    },
}


@pytest.mark.parametrize("written", SAME.values(), ids=list(SAME))
def test_each_way_of_writing_it_gives_the_highest_cell_in_the_crown(tmp_path, written):
    found, _ = heights(model(tmp_path / "h.tif", **written))
    np.testing.assert_allclose(found, WANTED, atol=1e-3)


def test_a_model_in_state_plane_feet_is_aligned_and_read_in_feet(tmp_path):
    to_plane = pyproj.Transformer.from_crs(UTM, "EPSG:2238", always_xy=True)
    x, y = to_plane.transform(*(GRID @ (-5, -5)))
    grid, cells = Affine(2, 0, x, 0, -2, y), np.pad(CANOPY, (0, 10))
    path = model(tmp_path / "h.tif", cells / FOOT, "EPSG:2238", grid)
    found, warnings = heights(path)
    np.testing.assert_allclose(
        found, heights_by_hand(sample_crowns(), cells, grid, "EPSG:2238"), atol=1e-3
    )
    assert "read in feet" in warnings
    np.testing.assert_allclose(heights(path, height_unit="m")[0] * FOOT, found, atol=1e-3)


@pytest.mark.parametrize(
    ("filler", "nodata"), [(-3.4e38, -3.4e38), (99, 99), (np.nan, None), (9999, None)]
)
def test_cells_with_no_value_are_no_height(tmp_path, filler, nodata):
    cells = CANOPY.copy()
    cells[:, :30] = filler
    found, _ = heights(model(tmp_path / "h.tif", cells, nodata=nodata))
    cells[:, :30] = np.nan
    np.testing.assert_allclose(found, heights_by_hand(sample_crowns(), cells, GRID))
    assert 5 < np.isnan(found).sum() < 30


@pytest.mark.parametrize(("name", "metres"), [("chm_ft.tif", FOOT), ("chm_3ft.tif", 1)])
def test_a_unit_in_the_name_counts_unless_it_is_a_cells_size(tmp_path, name, metres):
    np.testing.assert_allclose(heights(model(tmp_path / name))[0], WANTED * metres, atol=1e-3)


def test_a_model_of_part_of_the_image_says_so(tmp_path):
    found, warnings = heights(model(tmp_path / "h.tif", CANOPY[:40]))
    assert "covers 51% of the image" in warnings
    assert 15 < np.isnan(found).sum() < 40


def test_a_surface_less_a_coarser_terrain_in_either_order_or_one_folder(tmp_path):
    coarse = GRID @ Affine.translation(-8, -8) @ Affine.scale(4)
    surface = model(tmp_path / "dsm.tif", CANOPY + ground(GRID, CANOPY.shape))
    terrain = model(tmp_path / "dtm.tif", ground(coarse, (25, 25)), transform=coarse)
    for first, second in ((surface, terrain), (terrain, surface), (tmp_path, None)):
        np.testing.assert_allclose(heights(first, terrain=second)[0], WANTED, atol=1e-3)


@pytest.mark.parametrize(
    ("level", "slope"), [(350, 0.1), (12, 0.1), (6, 0), (-28, 0.02), (0, 0.4), (-8, 0.4)]
)
@pytest.mark.parametrize("trees", [1, 0], ids=["surface", "terrain"])
def test_elevations_alone_are_not_read_as_heights(tmp_path, level, slope, trees):
    cells = trees * CANOPY + ground(GRID, CANOPY.shape, level, slope)
    with pytest.raises(InputError, match=r"surface model .* --terrain"):
        heights(model(tmp_path / "h.tif", cells))


def test_a_closed_canopy_is_read_as_heights(tmp_path):
    rough = np.random.default_rng(0).uniform(15, 30, CANOPY.shape).astype(np.float32)
    assert heights(model(tmp_path / "site_CHM.tif", rough))[0].min() > 15
    rough[5:9, 5:9] = 0.4
    assert heights(model(tmp_path / "h.tif", rough))[0].max() > 29


REFUSED = {
    "of another place": {"transform": Affine.translation(900, 0) @ GRID},
    "another CRS, which it does not name": {"crs": None, "transform": Affine(1, 0, 9, 0, -1, 99)},
    "no georeference": {"crs": None, "transform": Affine.identity()},
    "is a picture": {"cells": plot_pixels(), "transform": NORTH_UP},
    "no values": {"cells": CANOPY * np.nan},
    "--height-unit": {"cells": CANOPY * 100},
    "may be in feet": {"cells": CANOPY / FOOT * 1.1},
    "ground is not at zero": {"cells": CANOPY + ground(GRID, CANOPY.shape, -4, 0.5).clip(min=0)},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_model_that_cannot_be_used_is_refused(tmp_path, cause):
    with pytest.raises(InputError, match=cause):
        heights(model(tmp_path / "h.tif", **REFUSED[cause]))


@pytest.mark.parametrize("raised", [30, 300, None], ids=["another datum", "a CHM", "the same"])
def test_a_pair_that_does_not_belong_together_is_refused(tmp_path, raised):
    level = ground(GRID, CANOPY.shape)
    surface = model(tmp_path / "a.tif", CANOPY + level)
    terrain = model(tmp_path / "b.tif", level - raised) if raised else surface
    with pytest.raises(InputError, match="not trees on the ground"):
        heights(surface, terrain=terrain)


@pytest.fixture(scope="module")
def scene():
    return scene_of(PLOT)


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.floats(0, 360), st.floats(0.2, 3))
def test_any_crowns_on_any_grid_agree_with_every_cell_tried(
    scene, tmp_path_factory, seed, turn, cell
):
    random, side = np.random.default_rng(seed), int(36 / cell)
    cells = random.uniform(0, 30, (side, side)).astype(np.float32) * random.integers(
        2, size=(side, side)
    )
    grid = Affine.translation(*(NORTH_UP @ (200, 200))) @ Affine.rotation(turn)
    grid @= Affine.scale(cell, -cell) @ Affine.translation(-side / 2, -side / 2)
    centres, radii = random.uniform(0, 400, (40, 2)), random.uniform(1, 40, (40, 2))
    radii[:5] = 0
    boxes = np.hstack([centres - radii, centres + radii])
    triangles = shapely.polygons(boxes[:, [[0, 1], [2, 1], [0, 3]]])
    found = Detections.of(boxes, outlines=np.where(np.arange(40) >= 25, triangles, None))
    path = write(tmp_path_factory.mktemp("grid") / "h.tif", cells.astype(np.float32), UTM, grid)
    opened, _ = open_heights(path, None, scene, Settings())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(measuring, "TILE", 16)
        measured = finished(measuring.crown_heights(opened, found), lambda _: None)
    opened.close()
    np.testing.assert_allclose(measured, heights_by_hand(found, cells, grid))
