import io

import numpy as np
import pytest
from PIL import Image

from skytally.imagery.raster import Raster
from skytally.web.jobs import StoppedError
from skytally.web.tiles import TILE, Tiles
from tests import rasters

WIDTH, HEIGHT = 4500, 1100


@pytest.fixture
def ramp(tmp_path):
    """Red tells x and green tells y. The left 300 px are masked."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    pixels = np.dstack([x * 255 // WIDTH, y * 255 // HEIGHT, 0 * x]).astype(np.uint8)
    return rasters.opened(rasters.write(tmp_path / "ramp.tif", pixels, mask=x >= 300))


def pixel_at(tiles, level, x, y):
    (column, across), (row, down) = divmod(x >> level, TILE), divmod(y >> level, TILE)
    tile = Image.open(io.BytesIO(tiles.get(level, column, row)))
    assert tile.size == (TILE, TILE)
    return tile.convert("RGBA").getpixel((across, down))


def test_every_level_shows_the_same_ground_and_mask(ramp, tmp_path):
    tiles = Tiles(ramp, tmp_path)
    tiles.prepare(lambda _: None)
    assert tiles.top == 4
    for level in range(tiles.top + 1):
        for x, y in [(400, 40), (2300, 600), (4450, 1050)]:
            expected = (x * 255 / WIDTH, y * 255 / HEIGHT, 0, 255)
            assert pixel_at(tiles, level, x, y) == pytest.approx(expected, abs=4)
        assert pixel_at(tiles, level, 100, 500)[3] == 0
        assert pixel_at(tiles, level, 4560, 500)[3] == 0
    for beyond in [(0, 9, 0), (0, 0, 3), (0, -1, 0), (5, 0, 0), (-1, 0, 0)]:
        assert tiles.get(*beyond) is None


def test_far_levels_resume_after_a_stop_and_then_never_read_the_image(ramp, tmp_path, monkeypatch):
    def stop_at_the_third(progress):
        if progress.done == 2:
            raise StoppedError

    with pytest.raises(StoppedError):
        Tiles(ramp, tmp_path).prepare(stop_at_the_third)
    windows, read = [], Raster.read_row
    monkeypatch.setattr(Raster, "read_row", lambda *given: windows.append(given[1]) or read(*given))
    Tiles(ramp, tmp_path).prepare(lambda _: None)
    assert windows == [[(4096, 0, WIDTH, HEIGHT)]]
    ramp.raster.close()
    assert pixel_at(Tiles(ramp, tmp_path), 4, 2300, 600)[3] == 255


def test_tiles_follow_exif_rotation(tmp_path):
    picture = Image.new("RGB", (300, 100), "blue")
    picture.paste("red", (0, 0, 50, 50))
    exif = Image.Exif()
    exif[0x0112] = 6
    picture.save(tmp_path / "turned.jpg", exif=exif)
    tiles = Tiles(rasters.opened(tmp_path / "turned.jpg"), tmp_path)
    assert pixel_at(tiles, 0, 75, 25) == pytest.approx((255, 0, 0, 255), abs=5)
    assert pixel_at(tiles, 0, 25, 275) == pytest.approx((0, 0, 255, 255), abs=5)
