"""An image's files change while it is open."""

import os
import shutil
from contextlib import closing

import numpy as np
import pytest
import rasterio
import rasterio.shutil
from PIL import Image
from rasterio.vrt import WarpedVRT

import skytally
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.imagery import image as opening
from skytally.imagery import raster as reading
from skytally.imagery import stamps
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Scans
from skytally.web.tiles import Tiles
from tests.rasters import UTM, mosaic_pixels, opened, plot_pixels, scene_of, write

CHANGED = r"has (changed|been moved or deleted) .*Open the image again"
COUNT = "How many trees are there?"
WORLD = "{0}\n0\n0\n-{0}\n404211.9\n3285142.9\n"


def half_cleared(pixels):
    cleared = pixels.copy()
    cleared[len(pixels) // 2 :] = 90
    return cleared


def overwrite(path, other):
    with path.open("r+b") as file:
        file.write(other.read_bytes())


def overwrite_and_restore_the_time(path, other):
    before = path.stat()
    overwrite(path, other)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def vrt_of(path, *sources):
    """The sources, each 400 px square, side by side."""
    placed = "".join(
        f'<SimpleSource><SourceFilename relativeToVRT="{int(name[0] != "/")}">{name}'
        "</SourceFilename><SourceBand>{0}</SourceBand>"
        '<SrcRect xOff="0" yOff="0" xSize="400" ySize="400"/>'
        f'<DstRect xOff="{400 * at}" yOff="0" xSize="400" ySize="400"/></SimpleSource>'
        for at, name in enumerate(sources)
    )
    bands = "".join(
        f'<VRTRasterBand dataType="Byte" band="{band}">{placed.format(band)}</VRTRasterBand>'
        for band in (1, 2, 3)
    )
    size = f'rasterXSize="{400 * len(sources)}" rasterYSize="400"'
    path.write_text(f"<VRTDataset {size}>{bands}</VRTDataset>")
    return path


def whole(image):
    return image.raster.read(image.raster.extent)


@pytest.fixture
def path(tmp_path):
    return write(tmp_path / "plot.tif", plot_pixels())


@pytest.fixture
def other(tmp_path):
    """Other pixels in a file of the same size."""
    return write(tmp_path / "other.tif", half_cleared(plot_pixels()))


def count(path, **settings):
    with skytally.open(path, **settings) as survey:
        return survey.ask(COUNT).value


def test_a_count_is_never_stored_for_other_pixels(path, other, tmp_path):
    original = shutil.copy(path, tmp_path / "original.tif")
    true = [count(file, home=tmp_path / "clean") for file in (original, other)]
    assert true[0] > true[1] > 0
    with skytally.open(path) as survey:
        overwrite(path, other)
        with pytest.raises(InputError, match=rf"plot\.tif {CHANGED}"):
            survey.ask(COUNT)
    assert [count(original), count(path)] == true


def test_health_and_pictures_are_refused_too(path, other, tmp_path):
    with skytally.open(path) as survey:
        answer = survey.ask(COUNT)
        overwrite(path, other)
        with pytest.raises(InputError, match=CHANGED):
            survey.detect(health=True)
        with pytest.raises(InputError, match=CHANGED):
            survey.save_picture(answer, tmp_path / "answer.png")


def test_a_change_halfway_keeps_only_the_windows_read_before_it(tmp_path, monkeypatch):
    monkeypatch.setattr("skytally.detection.bundled.SEVERAL_VIEWS_PX", 0)  # for speed
    pixels = mosaic_pixels(1, 12)
    path, original = (write(tmp_path / name, pixels) for name in ("a.tif", "original.tif"))
    other = write(tmp_path / "other.tif", half_cleared(pixels))

    def changed_after_the_first_window(survey):
        for event in survey.stream(COUNT):
            if getattr(event, "stage", "") == "detection" and event.done == 1:
                overwrite(path, other)

    with skytally.open(path, patch_size=200) as survey, pytest.raises(InputError, match=CHANGED):
        changed_after_the_first_window(survey)
    clean = count(original, patch_size=200, home=tmp_path / "clean")
    assert count(original, patch_size=200) == clean


@pytest.mark.parametrize(
    "change",
    [
        overwrite,
        overwrite_and_restore_the_time,
        lambda path, other: other.replace(path),
        lambda path, other: overwrite(path.rename(path.with_name("moved.tif")), other),
        lambda path, _: os.truncate(path, 100_000),
    ],
    ids=["in place", "time restored", "renamed over", "moved and overwritten", "cut"],
)
def test_no_pixel_is_given_from_a_changed_file(path, other, change):
    image = opened(path)
    change(path, other)
    for ask in (lambda: whole(image), lambda: whole(image), image.raster.check):
        with pytest.raises(InputError, match=CHANGED):
            ask()


def test_a_link_that_is_pointed_at_another_image_is_a_change(path, other, tmp_path):
    (link := tmp_path / "latest.tif").symlink_to(path)
    image = opened(link)
    link.unlink()
    link.symlink_to(other)
    with pytest.raises(InputError, match=CHANGED):
        whole(image)


def add_overviews(path):
    with rasterio.open(path, "r+") as file:
        file.build_overviews([2])


@pytest.mark.parametrize(
    "change",
    [
        lambda path: path.touch(),
        lambda path: path.chmod(0o400),
        lambda path: path.with_name("link.tif").hardlink_to(path),
        lambda path: path.with_name("plot.tif.aux.xml").write_text("<PAMDataset/>"),
        lambda path: write(path, plot_pixels(), compress="deflate", tiled=True),
        lambda path: write(path, plot_pixels()[..., ::-1], names=("blue", "green", "red")),
        add_overviews,
    ],
    ids=["touch", "chmod", "hard link", "statistics", "compressed", "bands", "overviews"],
)
def test_a_change_that_leaves_the_image_as_it_was_does_no_harm(path, other, change):
    image = opened(path)
    change(path)
    assert np.array_equal(whole(image), plot_pixels())
    other.replace(path)
    with pytest.raises(InputError, match=CHANGED):
        whole(image)


def test_pixels_read_during_a_change_are_not_kept_once_it_is_undone(path, other):
    image, original = opened(path), shutil.copy(path, path.with_name("original.tif"))
    image.raster.dataset.close()
    image.raster.dataset = rasterio.open(path)  # with nothing in GDAL's cache
    overwrite(path, other)
    image.raster.dataset.read()
    overwrite(path, original)
    assert np.array_equal(whole(image), plot_pixels())


def test_an_unchanged_file_is_scanned_once_wherever_the_process_moves(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    image = opened(path.relative_to(path.parent))
    monkeypatch.chdir("/")
    monkeypatch.delattr(opening, "scan")
    assert np.array_equal(whole(image), plot_pixels())


def test_a_file_that_changes_during_its_scan_gets_no_hash(path, other, home, monkeypatch):
    monkeypatch.setattr(reading, "_STRIP_PIXELS", 40_000)
    with closing(Database(home)) as database:
        with pytest.raises(InputError, match=CHANGED):
            open_image(path, Settings(), Scans(database), lambda _: overwrite(path, other))
        again = open_image(path, Settings(), Scans(database)).scene
    assert again.pixel_hash == scene_of(other).pixel_hash


@pytest.mark.parametrize("kind", ["plain", "nested", "warped", "zipped"])
def test_a_vrts_sources_are_part_of_it(path, other, tmp_path, home, kind):
    vrt, scans = tmp_path / "mosaic.vrt", Scans(Database(home))

    def pack():
        shutil.make_archive(tmp_path / "plot", "zip", tmp_path, path.name)

    if kind == "warped":
        with rasterio.open(path) as source, WarpedVRT(source, crs=UTM) as warped:
            rasterio.shutil.copy(warped, vrt, driver="VRT")
    else:
        pack()
        inner = vrt_of(tmp_path / "inner.vrt", path.name).name
        names = {
            "plain": path.name,
            "nested": inner,
            "zipped": f"/vsizip/{tmp_path}/plot.zip/plot.tif",
        }
        vrt_of(vrt, names[kind])
    scanned, recalled = (open_image(vrt, Settings(), scans) for _ in range(2))
    overwrite_and_restore_the_time(path, other)
    if kind == "zipped":
        pack()
    else:
        assert open_image(vrt, Settings(), scans).scene.pixel_hash == scene_of(other).pixel_hash
    for image in (scanned, recalled):
        with pytest.raises(InputError, match=CHANGED):
            whole(image)


def test_a_read_of_a_mosaic_looks_only_at_the_sources_under_it(path, other, tmp_path):
    image = opened(vrt_of(tmp_path / "mosaic.vrt", path.name, other.name))
    other.unlink()
    assert np.array_equal(image.raster.read(Window(0, 0, 300, 400)), plot_pixels()[:, :300])
    with pytest.raises(InputError, match=rf"other\.tif {CHANGED}"):
        image.raster.read(Window(300, 0, 401, 400))


def test_a_vrt_that_names_itself_is_refused(tmp_path):
    with pytest.raises(InputError, match="damaged"):
        opened(vrt_of(tmp_path / "loop.vrt", f"../{tmp_path.name}/loop.vrt"))


def add_mask(path):
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=False):
        masked = write(path.with_name("m.tif"), plot_pixels(), mask=np.tri(400, dtype=bool))
    masked.with_name("m.tif.msk").replace(f"{path}.msk")


@pytest.mark.parametrize(
    "change",
    [
        lambda path: path.with_suffix(".pgw").write_text(WORLD.format(0.2)),
        lambda path: path.with_suffix(".pgw").unlink(),
        lambda path: path.with_suffix(".prj").write_text("EPSG:32618"),
        lambda path: path.with_suffix(".png.aux.xml").write_text(
            "<PAMDataset><SRS>EPSG:32618</SRS></PAMDataset>"
        ),
        add_mask,
    ],
    ids=["world file", "no world file", "prj", "aux", "mask"],
)
def test_a_sidecar_that_changes_the_ground_is_a_change(tmp_path, change):
    Image.fromarray(plot_pixels()).save(path := tmp_path / "plot.png")
    path.with_suffix(".pgw").write_text(WORLD.format(0.1))
    path.with_suffix(".prj").write_text(UTM)
    image = opened(path)
    change(path)
    with pytest.raises(InputError, match=CHANGED):
        whole(image)


def test_no_map_tile_is_stored_or_served_from_a_changed_file(tmp_path):
    pixels = mosaic_pixels(6, 1)
    path = write(tmp_path / "a.tif", pixels)
    tiles = Tiles(opened(path), tmp_path / "tiles")
    tiles.get(2, 0, 0)
    overwrite(path, write(tmp_path / "other.tif", half_cleared(pixels)))
    for place in [(2, 0, 0), (2, 1, 0), (0, 0, 0)]:
        with pytest.raises(InputError, match=CHANGED):
            tiles.get(*place)
    assert [tile.name for tile in (tmp_path / "tiles").glob("*/*")] == ["2-0-0"]


@pytest.fixture(scope="module")
def scheduler():
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **local) as cluster:
        yield cluster.scheduler_address


def test_workers_refuse_a_changed_file_and_accept_a_touched_one(path, other, tmp_path, scheduler):
    original = shutil.copy(path, tmp_path / "original.tif")
    with skytally.open(path, scheduler=scheduler) as survey:
        overwrite_and_restore_the_time(path, other)
        with pytest.raises(InputError, match=CHANGED):
            survey.detect()
    with skytally.open(original, scheduler=scheduler) as survey:
        os.utime(original, (0, 0))
        assert len(survey.detect()) == count(original, home=tmp_path / "clean")


def test_a_worker_with_its_own_copy_must_have_the_same_pixels(path, other, scheduler, monkeypatch):
    from skytally.sources import cluster

    assigned = cluster._Assignment
    monkeypatch.setattr(cluster, "_Assignment", lambda v, _, *rest: assigned(v, other, *rest))
    os.utime(other, ns=(0, path.stat().st_mtime_ns))
    with skytally.open(path, scheduler=scheduler) as survey:
        with pytest.raises(skytally.SkytallyError, match="A worker does not see the same"):
            survey.detect()
        overwrite(other, path)
        assert len(survey.detect()) > 0


def test_a_rewrite_within_one_tick_of_a_coarse_clock_is_noticed(path, other, monkeypatch):
    exact, tick = stamps.stamp_of, 10**9

    def as_on_a_card(name):
        stamp = exact(name)
        return stamp and (*stamp[:2], *(moment // tick * tick for moment in stamp[2:]))

    monkeypatch.setattr(stamps, "stamp_of", as_on_a_card)
    image = opened(path)
    overwrite(path, other)
    with pytest.raises(InputError, match=CHANGED):
        whole(image)
