import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest
import rasterio

import skytally
from skytally.domain.corrections import Edit
from skytally.errors import SkytallyError
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.store.database import FILE_NAME
from tests.command import skytally as run
from tests.rasters import PLOT, PLOT_LABELS, opened, pixels_of, plot_pixels, scene_of, write

MAVIC = {"r": "Red", "g": "Green", "n": "NIR", "e": "RedEdge"}


def mosaic(path, order, names=None, notes=None, **profile):
    """``order`` has r, g or b for each of the plot's bands, and any other letter for infrared."""
    red, green, blue = np.moveaxis(plot_pixels(), 2, 0)
    own = {"r": red, "g": green, "b": blue}
    bands = np.dstack([own.get(letter, 255 - red // 2) for letter in order])
    write(path, bands, names=names, **{"photometric": "MINISBLACK", **profile})
    with rasterio.open(path, "r+") as file:
        for band, note in enumerate(notes or (), 1):
            file.update_tags(band, **note)
    return path


def mavic(path, **profile):
    return mosaic(path, MAVIC, tuple(MAVIC.values()), **profile)


@pytest.mark.parametrize("photometric", ["RGB", "MINISBLACK"])
def test_with_no_blue_band_there_is_no_count_of_dead_trees(tmp_path, photometric):
    with skytally.open(mavic(tmp_path / "m.tif", photometric=photometric)) as survey:
        for question in ("How many dead trees are there?", "How many trees are there?"):
            answer = survey.ask(question)
            assert (answer.status, answer.value) == ("declined", None)
            assert "no blue band" in answer.text
        with pytest.raises(SkytallyError, match="no blue band"):
            survey.detect()


@pytest.mark.parametrize("cause", ["no blue band", "greyscale", "not red, green and blue"])
def test_force_gives_a_count_but_never_health(tmp_path, cause):
    bands = {"greyscale": "2", "not red, green and blue": "1,2,3"}.get(cause)
    with skytally.open(mavic(tmp_path / "m.tif"), force=True, bands=bands) as survey:
        assert survey.ask("How many trees are there?").value > 0
        dead = survey.ask("What share of the trees are dead?")
        assert (dead.status, dead.value) == ("declined", None)
        assert cause in dead.text
        with pytest.raises(SkytallyError, match=cause):
            survey.detect(health=True)


def test_given_boxes_keep_their_own_health(tmp_path):
    rows = [f"{x},0,{x + 9},9,Tree,{'dead' if x < 20 else 'alive'}" for x in range(0, 50, 10)]
    (tmp_path / "t.csv").write_text("\n".join(["xmin,ymin,xmax,ymax,label,health", *rows]))
    with skytally.open(mavic(tmp_path / "m.tif"), tmp_path / "t.csv") as survey:
        assert survey.ask("How many dead trees are there?").value == 2


@pytest.mark.parametrize(
    ("order", "described"),
    [
        ("gren", {"names": ("Green", "Red", "Red edge", "NIR 860nm")}),
        ("nrg", {"names": ("Near-infrared", "Red", "Green"), "photometric": "RGB"}),
        ("nrg", {"names": ("B08", "B04", "B03")}),
        ("gren", {"names": ("550 nm", "660 nm", "735 nm", "790 nm")}),
        ("rgn", {"names": ("", "", "NIR"), "photometric": "RGB"}),
        ("nrg", {"tags": ("nir", "red", "green")}),
        ("gren", {"notes": [{"wavelength": um} for um in (0.56, 0.65, 0.73, 0.86)]}),
    ],
)
def test_infrared_is_never_shown_as_blue(tmp_path, order, described):
    path = mosaic(tmp_path / "m.tif", order, **described)
    scene, error = scene_of(path), np.abs(pixels_of(path).astype(int) - plot_pixels())
    assert "no blue band" in scene.warnings[0]
    assert scene.footprint.area == 400 * 400
    assert not error[..., :2].any()
    assert error[..., 2].mean() < 20


def test_a_camera_with_no_red_gives_false_colour(tmp_path):
    path = mosaic(tmp_path / "m.tif", "ngb", ("NIR", "Green", "Blue"), photometric="RGB")
    with skytally.open(path) as survey:
        assert "not red, green and blue" in survey.ask("How many trees?").text


def test_a_white_border_is_found_without_blue(tmp_path):
    pixels = np.pad(plot_pixels(), ((0, 100), (0, 0), (0, 0)), constant_values=255)
    scene = scene_of(write(tmp_path / "m.tif", pixels, names=("Red", "Green", "NIR")))
    assert scene.footprint.area == pytest.approx(400 * 400, rel=0.001)


DUAL = "Blue-444,Blue,Green-531,Green,Red-650,Red,Red edge-705,Red edge,Red edge-740,NIR"


@pytest.mark.parametrize(
    ("order", "described"),
    [
        ("nergb", {"names": ("NIR", "red_edge", "RED", "Band 4: green", "Blue (475 nm)")}),
        ("bgrent", {"names": ("B", "G", "R", "RE", "NIR", "LWIR"), "photometric": "RGB"}),
        ("bgprent", {"names": ("Blue", "Green", "Panchro", "Red", "Red Edge", "NIR", "LWIR")}),
        ("xbxgxreeen", {"names": DUAL.split(",")}),
        ("xbgrn", {"names": ("Coastal Blue", "Blue", "Green", "Red", "Infra-red")}),
        ("bgrn", {"names": ("B02", "B03", "B04", "B08")}),
        ("rgbn", {"names": ("B1", "B2", "B3", "B4"), "photometric": "RGB"}),
        ("rgb", {"names": ("flight 850",) * 3, "photometric": "RGB"}),
        ("rgb", {"names": ("Green Valley panorama",) * 3, "photometric": "RGB"}),
        ("bgren", {"notes": [{"CentralWavelength": nm} for nm in (475, 560, 668, 717, 842)]}),
    ],
)
def test_colours_are_found_among_any_bands(tmp_path, order, described):
    scene = scene_of(mosaic(tmp_path / "m.tif", order, **described))
    assert (scene.pixel_hash, scene.warnings) == (scene_of(PLOT).pixel_hash, ())


def test_seven_bands_print_nothing_but_the_facts(tmp_path):
    done = run("info", mosaic(tmp_path / "seven.tif", "rgbrgbr", ("Red", "Green", "Blue", *"    ")))
    assert done.stderr == ""
    assert scene_of(PLOT).pixel_hash in done.stdout


def test_work_stays_with_an_image_that_an_earlier_release_read_otherwise(tmp_path, home):
    """That release showed bands 1, 2 and 3, which have another pixel hash."""
    files = Files(mavic(tmp_path / PLOT.name), PLOT_LABELS)
    with closing(Project(files, Settings.load(bands="1,2,3"))) as project:
        then = Chat(project)
        then.ask("How many trees are in the west?")
        project.ledger.add(Edit(kind="reset"), project.ledger.corrections())
    with closing(sqlite3.connect(home / FILE_NAME)) as store, store:
        key = json.dumps([1, [1, 2, 3], opened(files.image).raster.stamps.key])
        store.execute("UPDATE scans SET key = ? WHERE key NOT LIKE '%place%'", (key,))
        store.execute("UPDATE conversations SET inputs = json_remove(inputs, '$.settings.bands')")

    with closing(Project(files, Settings.load())) as project:
        assert project.scene.pixel_hash != then.conversation.pixel_hash
        now = Chat(project)
        now.resume(then.conversation.id)
        assert len(Evidence(now, now.history[0]).highlighted) == 31
        assert project.ledger.corrections().revision == 1
