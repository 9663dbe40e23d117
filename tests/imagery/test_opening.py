import os
import struct
import zlib

import numpy as np
import pyproj
import pytest
import rasterio.shutil
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from skytally.domain.window import Orientation, Window
from skytally.errors import InputError
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Scans
from tests.rasters import PLOT, mosaic_pixels, opened, pixels_of, plot_pixels, scene_of, write


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("plot.png", {"format": "PNG"}),
        ("PLOT.WEBP", {"format": "WEBP", "lossless": True}),
        ("really a png.jpg", {"format": "PNG"}),
        ("árbol #1 100%?!.tiff", {"format": "TIFF", "compression": "tiff_lzw"}),
        ("no_extension", {"format": "TIFF"}),
    ],
)
def test_the_hash_depends_on_pixels_alone(tmp_path, name, options):
    Image.fromarray(plot_pixels()).save(tmp_path / name, **options)
    assert scene_of(tmp_path / name).pixel_hash == scene_of(PLOT).pixel_hash


@pytest.mark.parametrize(
    "options",
    [
        {"driver": "GTiff", "tiled": True, "compress": "zstd", "interleave": "band"},
        {"driver": "GTiff", "bigtiff": "yes", "blockysize": 1},
        {"driver": "COG", "blocksize": 128},
        {"driver": "VRT"},
    ],
)
def test_any_layout_gives_the_same_pixels_at_any_scale(tmp_path, options):
    rasterio.shutil.copy(PLOT, tmp_path / "copy", **options)
    copy, original = opened(tmp_path / "copy"), opened(PLOT)
    assert copy.scene.pixel_hash == original.scene.pixel_hash
    assert copy.scene.gsd_m == original.scene.gsd_m
    window = Window(10, 20, 390, 380)
    assert np.array_equal(
        copy.raster.read(window, (95, 90)), original.raster.read(window, (95, 90))
    )


def test_one_changed_value_or_another_shape_changes_the_hash(tmp_path):
    changed = plot_pixels()
    changed[399, 399, 2] ^= 1
    variants = [plot_pixels(), changed, plot_pixels().reshape(200, 800, 3)]
    hashes = {scene_of(write(tmp_path / f"{n}.tif", v)).pixel_hash for n, v in enumerate(variants)}
    assert len(hashes) == 3


@pytest.mark.parametrize("size", [(130, 97), (801, 1203)])
def test_resampling_in_strips_equals_resampling_at_once(size):
    whole = Image.fromarray(plot_pixels())
    method = Image.Resampling.BILINEAR if size[0] < 400 else Image.Resampling.BICUBIC
    stripped = opened(PLOT).raster.read(Window(0, 0, 400, 400), size)
    assert np.abs(stripped.astype(int) - np.asarray(whole.resize(size, method))).max() <= 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "does not exist"), (b"", "is empty"), (b"xmin,ymin\n1,2\n", "not an image")],
)
def test_a_file_that_is_no_image_is_refused_by_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "plot.tif").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        scene_of(tmp_path / "plot.tif")


@pytest.mark.parametrize("kept", [0.001, 0.5, 0.97])
@pytest.mark.parametrize("suffix", ["tif", "png", "jpg", "webp"])
def test_a_truncated_file_is_refused(tmp_path, suffix, kept):
    path = tmp_path / f"plot.{suffix}"
    Image.fromarray(plot_pixels()).save(path)
    os.truncate(path, int(path.stat().st_size * kept))
    with pytest.raises(InputError, match="truncated"):
        scene_of(path)


def test_a_header_beyond_the_pixel_limit_is_refused_with_the_remedy(tmp_path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 900_000, 900_000, 8, 2, 0, 0, 0)
    Image.new("RGB", (8, 8)).save(tmp_path / "huge.png")
    rest = (tmp_path / "huge.png").read_bytes()
    (tmp_path / "huge.png").write_bytes(
        rest[:12] + header + struct.pack(">I", zlib.crc32(header)) + rest[33:]
    )
    with pytest.raises(InputError, match=r"50,000,000,000.*SKYTALLY_MAX_PIXELS"):
        scene_of(tmp_path / "huge.png")


def test_an_upload_cannot_point_to_other_files(tmp_path):
    rasterio.shutil.copy(PLOT, tmp_path / "upload.tif", driver="VRT")
    with pytest.raises(InputError, match="points to other files"):
        open_image(tmp_path / "upload.tif", Settings(), follow_links=False)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("tag", range(1, 9))
def test_exif_rotation_is_applied_once(tmp_path, tag, suffix):
    stored = Image.fromarray(plot_pixels()[:120, :200])
    exif = stored.getexif()
    exif[0x0112] = tag
    stored.save(tmp_path / f"photo.{suffix}", exif=exif, lossless=True, quality=100, subsampling=0)
    upright = np.asarray(ImageOps.exif_transpose(stored)).astype(int)
    raster = opened(tmp_path / f"photo.{suffix}").raster
    assert (raster.height, raster.width) == upright.shape[:2]
    assert np.abs(raster.read(Window(5, 30, 100, 90)) - upright[30:90, 5:100]).mean() < 1


@given(
    st.builds(Orientation, st.booleans(), st.booleans(), st.booleans()),
    st.integers(0, 4),
    st.integers(0, 6),
)
def test_a_box_follows_its_pixel_back_through_a_turn(turn, row, column):
    image = np.zeros((5, 7))
    image[row, column] = 1
    turned = turn.apply(image)
    ((y, x),) = np.argwhere(turned)
    box = turn.undo_boxes(np.array([[x, y, x + 1, y + 1.0]]), *turned.shape[::-1])
    assert box.tolist() == [[column, row, column + 1, row + 1]]


def test_an_unchanged_file_is_not_read_twice_but_a_rewritten_one_is(tmp_path, home):
    path, scans, reads = tmp_path / "mosaic.tif", Scans(Database(home)), []
    pixels = mosaic_pixels(4, 4)
    first = open_image(write(path, pixels), Settings(), scans).scene
    assert open_image(path, Settings(), scans, reads.append).scene == first
    assert not reads
    before = path.stat()
    write(path, pixels[::-1] // 2)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert open_image(path, Settings(), scans).scene.pixel_hash != first.pixel_hash
    assert np.array_equal(pixels_of(path), pixels[::-1] // 2)


def test_a_remembered_georeference_follows_the_files_beside_the_image(tmp_path, home):
    path, scans = tmp_path / "plot.png", Scans(Database(home))
    Image.fromarray(plot_pixels()).save(path)
    scenes = [open_image(path, Settings(), scans).scene]
    for ending, text in [
        (".pgw", "0.1\n0\n0\n-0.1\n404211\n3285142\n"),
        (".prj", pyproj.CRS("EPSG:32617").to_wkt("WKT1_ESRI")),
        (".pgw", "0.2\n0\n0\n-0.2\n404211\n3285142\n"),
    ]:
        path.with_suffix(ending).write_text(text)
        first, again = (open_image(path, Settings(), scans).scene for _ in range(2))
        assert first == again == scene_of(path) != scenes[-1]
        scenes.append(again)
    assert scenes[-1].gsd_m == pytest.approx((0.2, 0.2), rel=0.01)
