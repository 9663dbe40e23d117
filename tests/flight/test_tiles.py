import numpy as np
import pytest
import rasterio.warp
from affine import Affine

import skytally
from skytally.flight.grouping import is_one_survey
from skytally.project.project import Files, Project
from skytally.settings import Settings
from tests.flight.flights import tiled
from tests.rasters import NORTH_UP, PLOT, PLOT_M2, UTM, plot_pixels, write

ASK = "How many trees are there?"


@pytest.mark.parametrize(("side", "step"), [(200, 200), (100, 100), (210, 190), (240, 80)])
def test_tiles_give_back_the_mosaic_that_they_were_cut_from(tmp_path, ground, side, step):
    pieces = tiled(tmp_path, ground, side, step)
    assert is_one_survey(sorted(tmp_path.iterdir()))
    image = Project(Files(tmp_path), Settings.load()).image
    assert (image.raster.read(image.raster.extent) == plot_pixels()).all()
    assert image.scene.valid_area_m2 == pytest.approx(PLOT_M2)
    trees = skytally.open(tmp_path, detections=pieces).detect()
    assert len(pieces) > len(trees) == len(ground.boxes)
    nearest = np.abs(trees.boxes[:, None] - ground.boxes).max(axis=2).min(axis=1)
    assert nearest.max() <= 2


@pytest.mark.parametrize("error", [(0, 5), (-22, 30), (25, -8)])
def test_a_tile_whose_coordinates_are_out_is_moved_to_agree(tmp_path, ground, error):
    pieces = tiled(tmp_path, ground, 240, 160)
    grid = NORTH_UP @ Affine.translation(160, 160) @ Affine.translation(*error)
    write(tmp_path / "160_160.tif", ground.pixels[160:, 160:], transform=grid)
    image = Project(Files(tmp_path), Settings.load()).image
    assert (image.raster.read(image.raster.extent) == plot_pixels()).all()
    assert image.scene.transform == pytest.approx(NORTH_UP[:6], abs=1e-3)
    answer = skytally.open(tmp_path, detections=pieces).ask(ASK)
    assert answer.value == len(ground.boxes)
    moved = f"1 of them had to be moved, by up to {np.hypot(*error) / 10:.1f} m"
    assert moved in " ".join(answer.caveats)


def test_an_overlap_that_cannot_be_matched_moves_nothing_and_is_named(tmp_path, ground):
    write(tmp_path / "west.tif", ground.pixels[:, :240])
    grid = NORTH_UP @ Affine.translation(160, 0)
    write(tmp_path / "east.tif", ground.pixels[::-1, 160:], transform=grid)
    (_, note) = skytally.open(tmp_path).warnings
    assert "could not be checked" in note


def test_the_detector_finds_what_it_does_on_the_whole(tmp_path, ground):
    tiled(tmp_path, ground, 200, 200)
    assert (skytally.open(tmp_path).detect().boxes == skytally.open(PLOT).detect().boxes).all()


def test_a_tile_may_have_another_crs_and_a_hole_is_no_ground(tmp_path, ground):
    tiled(tmp_path, ground, 200, 200)
    (tmp_path / "0_0.tif").unlink()
    with rasterio.open(tmp_path / "200_200.tif") as tile:
        pixels, grid = rasterio.warp.reproject(
            tile.read(), src_transform=tile.transform, src_crs=UTM, dst_crs="EPSG:3857"
        )
    write(tmp_path / "200_200.tif", pixels.transpose(1, 2, 0), "EPSG:3857", grid, nodata=0)
    image = Project(Files(tmp_path), Settings.load()).image
    assert image.scene.valid_area_m2 == pytest.approx(0.75 * PLOT_M2, rel=0.01)
    x, y = image.scene.from_map(np.array([NORTH_UP @ (250, 250)]))[0].round().astype(int)
    seen = image.raster.read(image.raster.extent)[y : y + 100, x : x + 100]
    assert np.corrcoef(seen.ravel(), plot_pixels()[250:350, 250:350].ravel())[0, 1] > 0.8


def test_a_single_band_and_a_far_plot_are_left_out(tmp_path, ground):
    tiled(tmp_path, ground, 200, 200)
    write(tmp_path / "red.tif", ground.pixels[..., 0])
    write(tmp_path / "far.tif", ground.pixels, transform=NORTH_UP @ Affine.translation(9000, 0))
    assert not is_one_survey(sorted(tmp_path.iterdir()))
    assert skytally.open(tmp_path).warnings[1:] == (
        "Left out, as from another place: far.tif.",
        "Left out, as not in colour: red.tif.",
    )


def test_an_export_never_replaces_a_tile(tmp_path, ground):
    survey = skytally.open(tmp_path, detections=tiled(tmp_path, ground, 200, 200))
    with pytest.raises(skytally.InputError, match="overwrite an input"):
        survey.export(survey.ask(ASK), tmp_path / "0_0.tif")


@pytest.mark.parametrize("later", [np.s_[:, :], np.s_[15:300, 20:]], ids=["relit", "smaller"])
def test_two_dates_of_one_plot_are_not_tiles(tmp_path, ground, later):
    write(tmp_path / "2018.tif", ground.pixels)
    write(tmp_path / "2019.tif", ground.pixels[later] // 2)
    with pytest.raises(skytally.InputError, match=r"same ground.*--before"):
        skytally.open(tmp_path)
