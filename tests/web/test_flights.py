"""Many images at once: one survey where they are one, and otherwise each by itself."""

import pytest
from affine import Affine
from playwright.sync_api import expect

from skytally.imagery.samples import SAMPLES
from skytally.project.project import Files
from skytally.web import attaching
from skytally.web.jobs import StoppedError
from tests import rasters
from tests.web.remote import Visitor
from tests.web.test_visitor import WORLD_FILE, quietly, upload, visitor_on

NAMES = ("<b>west.tif", "east.tif")


@pytest.fixture
def tiles(tmp_path):
    """The two halves of the sample plot."""
    (folder := tmp_path / "North wood").mkdir()
    for name, left in zip(NAMES, (0, 200), strict=True):
        place = rasters.NORTH_UP @ Affine.translation(left, 0)
        rasters.write(folder / name, rasters.plot_pixels()[:, left : left + 200], transform=place)
    return folder


@pytest.fixture
def boxes(tmp_path):
    path = tmp_path / "boxes.csv"
    path.write_text("image_path,xmin,ymin,xmax,ymax,label\neast.tif,50,50,90,90,Tree\n")
    return path


def test_a_chosen_folder_is_one_survey_whose_boxes_name_their_photos(serve, visit, tiles, boxes):
    (tiles / "flight.log").write_text("left behind")
    tab = visit(serve())
    tab.page.set_input_files("input[data-folder]", tiles)
    expect(tab.facts).to_contain_text("North wood 2 tiles 400 × 400 px")  # noqa: RUF001
    tab.choose("detections", boxes)
    expect(tab.facts).to_contain_text("boxes.csv")
    tab.show("Map")
    tab.ask("How many trees are there?")
    tab.highlights(1)
    tab.page.get_by_role("checkbox", name="Photos").check()
    expect(tab.page.locator(".photo-name")).to_have_count(2)
    assert set(tab.page.locator(".photo-name").all_inner_texts()) == set(NAMES)
    tab.click_pixel(270, 70)
    expect(tab.page.locator(".box-card")).to_contain_text("Photoeast.tif")
    tab.show("Results")
    expect(tab.page.locator("#table")).to_contain_text("east.tif")
    expect(tab.page.get_by_role("link", name="Pascal VOC")).to_have_count(0)


def test_a_served_folder_is_left_as_it_was(serve, tiles, boxes):
    before = sorted(tiles.parent.rglob("*"))
    ana = Visitor(serve(Files(tiles, boxes)))
    shown = ana.view(lambda view: view.get("map"))["map"]
    ana.http.get(f"/_/tiles/{shown['tiles']}/0/0/0").raise_for_status()
    report = ana.http.get(ana.act("report")["file"]["href"]).text
    assert "a mosaic of 2 tiles" in " ".join(report.split())
    assert sorted(tiles.parent.rglob("*")) == before


def test_a_stopped_flight_is_kept_and_carried_on(tiles):
    def stop(_):
        raise StoppedError("Stopped.")

    visitor = visitor_on()
    visitor.uploads.root.mkdir(parents=True)
    tiles.rename(visitor.uploads.folder("a" * 16))
    with pytest.raises(StoppedError):
        attaching.open_upload(visitor, "image", "a" * 16, stop, folder="../elsewhere")
    assert (visitor.opened, visitor.record.image.name) == (None, "<b>west to east")
    visitor.switch(visitor.record.id, quietly)
    assert sorted(visitor.opened.scene.photos.names) == sorted(NAMES)
    visitor.delete(visitor.record.id, quietly)
    assert list(visitor.uploads.root.iterdir()) == []


def test_unrelated_images_open_apart_each_with_its_own_sidecars():
    visitor, png = visitor_on(), (SAMPLES / "SOAP_061.png").read_bytes()
    upload(visitor, "image", {"a.png": png, "a.pgw": WORLD_FILE, "a.b.png": png, "c.png": png})
    placed = {}
    for record in visitor.state.images:
        visitor.switch(record.id, quietly)
        placed[record.image.name] = visitor.opened.scene.transform is not None
    assert placed == {"a.png": True, "a.b.png": False, "c.png": False}
    assert len(visitor.state.batches) == len(list(visitor.uploads.root.iterdir())) == 3
