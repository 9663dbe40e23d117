"""One visitor's state: what each change keeps, and what a failed one leaves."""

import ast
import asyncio
import json
import re
import secrets
import shutil
from pathlib import Path

import pytest
import rasterio
import shapely
from PIL import Image

import skytally
from skytally.errors import InputError, SkytallyError
from skytally.project.project import Files
from skytally.settings import Settings
from skytally.web import attaching
from skytally.web.hosting import Limits
from skytally.web.messages import explained, for_page
from skytally.web.panes import Panes
from skytally.web.scale import metres_in
from skytally.web.site import Site
from skytally.web.view import next_view
from skytally.web.visitors import IDLE_SECONDS, MOST_OPEN, Visitors
from tests import rasters
from tests.formats import given as g

SQUARE = [[0, 0], [200, 0], [200, 200], [0, 200]]
WORLD_FILE = b"0.25\n0\n0\n-0.25\n404211\n3285142\n"


def quietly(_):
    pass


def visitor_on(served=None, **settings):
    return Visitors(Site(Settings.load(**settings), Limits(), served)).of("ana")


def upload(visitor, role, files):
    folder = visitor.uploads.folder(secrets.token_hex(8))
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    attaching.open_upload(visitor, role, folder.name, quietly)


def value(visitor, question):
    visitor.ask(question, quietly)
    return visitor.opened.answers[-1].value


@pytest.fixture
def visitor(plot):
    visitor = visitor_on()
    upload(visitor, "image", {plot.image.name: plot.image.read_bytes()})
    upload(visitor, "detections", {"boxes.csv": plot.labels.read_bytes()})
    assert value(visitor, "How many trees are there?") == 61
    return visitor


@pytest.fixture
def png(tmp_path):
    Image.fromarray(rasters.plot_pixels()).save(tmp_path / "a.png")
    return (tmp_path / "a.png").read_bytes()


@pytest.mark.parametrize(
    ("role", "files", "message"),
    [
        ("image", {"a.tif": b""}, "a.tif is empty"),
        ("image", {"a.tif": rasters.PLOT.read_bytes()[:200_000]}, "truncated or damaged"),
        ("image", {"a.tif": b'<VRTDataset rasterXSize="9" rasterYSize="9"/>'}, "only points to"),
        ("image", {"a.tif": b"x", "b.tif": b"x"}, "a.tif is not an image"),
        ("image", {"a.tif": b"x", "b.tif": b"x", "b.tif.ovr": b"x"}, "only images"),
        ("before", {"a.tif": b'<VRTDataset rasterXSize="9" rasterYSize="9"/>'}, "only points to"),
        ("zones", {"a.kml": b"x", "b.kml": b"x"}, "one file at a time"),
        ("image", {"a.tif": b"x", "a.tif.msk": b"x"}, "only images"),
        ("zones", {"a.kml": b"<OGRVRTDataSource/>"}, "not a GIS file"),
        ("detections", {"a.csv": b"a,b\n1,2\n"}, "has no header"),
    ],
)
def test_a_bad_upload_leaves_everything_as_it_was(visitor, plot, home, role, files, message):
    before = sorted((home / "web").rglob("*")), visitor.state
    with pytest.raises(InputError, match=message):
        upload(visitor, role, files)
    assert (sorted((home / "web").rglob("*")), visitor.state) == before
    assert value(visitor, "and in the north?") == (plot.y < 200).sum()


def test_sidecars_georeference_a_png_and_do_nothing_else(png, home):
    visitor = visitor_on()
    aux = (
        '<PAMDataset><SRS>EPSG:32617</SRS><Metadata domain="OVERVIEWS">'
        f'<MDI key="OVERVIEW_FILE">{rasters.PLOT}</MDI></Metadata></PAMDataset>'
    )
    upload(visitor, "image", {"a.png": png, "a.pgw": WORLD_FILE, "a.png.aux.xml": aux.encode()})
    assert (visitor.opened.scene.crs, visitor.opened.scene.gsd_m) == ("EPSG:32617", (0.25, 0.25))
    assert str(rasters.PLOT) not in visitor.opened.project.image.raster.dataset.files


def test_an_image_that_names_another_file_as_its_overviews_is_refused(plot):
    with rasterio.open(plot.image, "r+") as image:
        image.update_tags(ns="OVERVIEWS", OVERVIEW_FILE=str(rasters.PLOT))
    with pytest.raises(InputError, match="points to another file"):
        upload(visitor_on(), "image", {"a.tif": plot.image.read_bytes()})


def test_other_boxes_start_a_new_conversation_and_a_scale_does_not(visitor):
    visitor.set_scale(0.2, quietly)
    assert value(visitor, "per hectare?") == pytest.approx(61 / (0.64 - 0.0016))
    upload(visitor, "detections", {"one.csv": b"xmin,ymin,xmax,ymax,label\n50,50,90,90,Tree\n"})
    assert visitor.opened.answers == []
    assert value(visitor, "How many trees are there?") == 1


def test_this_area_is_the_newest_and_no_name_is_used_twice(visitor, plot):
    visitor.draw(SQUARE, quietly)
    visitor.draw([[x + 200, y] for x, y in SQUARE], quietly)
    assert (
        value(visitor, "How many trees in this area?") == ((plot.x >= 200) & (plot.y < 200)).sum()
    )
    visitor.erase("Area 2", quietly)
    northwest = ((plot.x < 200) & (plot.y < 200)).sum()
    assert value(visitor, "How many trees are in the area I drew?") == northwest
    visitor.draw([[0, 0], [400, 400], [400, 0], [0, 400]], quietly)  # it crosses itself
    assert [area.name for area in visitor.record.areas] == ["Area 1", "Area 3"]
    assert value(visitor, "What is the area of Area 3?") == pytest.approx(0.08, rel=0.01)
    for useless in (SQUARE[:2], [[x - 900, y] for x, y in SQUARE], [[0, 0], [9, 9], [99, 99]]):
        with pytest.raises(InputError, match="Draw it again"):
            visitor.draw(useless, quietly)


def test_here_is_the_chosen_place_while_it_is_there(visitor):
    visitor.draw(SQUARE, quietly)
    visitor.draw([[x + 200, y] for x, y in SQUARE], quietly)
    visitor.choose_place("Area 1", quietly)
    visitor.erase("Area 2", quietly)
    assert visitor.opened.here == "Area 1"
    with pytest.raises(InputError, match="no zone or drawn area"):
        visitor.choose_place("Area 2", quietly)
    assert visitor_on().needed().here == "Area 1"
    visitor.choose_place("", quietly)
    assert visitor_on().needed().here is None


def test_a_choice_is_not_taken_from_another_answer_than_the_one_clicked(visitor):
    for _ in range(2):
        visitor.ask("How many trees are there?", quietly)
    with pytest.raises(InputError, match="Another question has been asked"):
        visitor.take_offer(1, "2", quietly)


def test_an_idle_visitor_leaves_memory_and_comes_back(plot):
    now = [0.0]
    visitors = Visitors(
        Site(Settings.load(), Limits(), Files(plot.image, plot.labels)), lambda: now[0]
    )
    first = visitors.of("ana")
    first.draw(SQUARE, quietly)
    count = value(first, "How many trees are in this area?")
    dataset = first.opened.project.image.raster.dataset
    now[0] += IDLE_SECONDS - 1
    visitors.free_unused()
    assert visitors.of("ana") is first
    now[0] += IDLE_SECONDS
    visitors.free_unused()
    assert dataset.closed
    assert value(visitors.of("ana"), "per hectare?") == pytest.approx(count / 0.0396, rel=1e-3)


def test_only_a_few_unused_images_stay_open(plot):
    now = [0.0]
    visitors = Visitors(Site(Settings.load(), Limits(), Files(plot.image)), lambda: now[0])
    every = []
    with visitors.in_use("0"):
        for number in range(MOST_OPEN + 3):
            every.append(visitors.of(str(number)))
            every[-1].needed()
            now[0] += 60
        visitors.free_unused()
    assert [bool(one.opened) for one in every] == [True, False, False, *[True] * MOST_OPEN]
    assert every[1].needed().scene.width == 400


def test_stored_boxes_in_several_layers_wait_for_a_choice(home):
    (folder := home / "web" / "visitors" / "ana" / "uploads" / "0123abcd").mkdir(parents=True)
    for count, title in ((61, "raw"), (50, "cleaned")):
        g.layer(folder / "b.gpkg", shapely.box(*g.TREES[:count].T), title)
    image = {"kind": "sample", "name": "OSBS_029.tif"}
    boxes = {"kind": "upload", "name": "b.gpkg", "batch": folder.name}
    g.saved(folder.parents[1] / "desk.json", {"format": 1, "image": image, "detections": boxes})
    with pytest.raises(InputError, match="2 layers"):
        (visitor := visitor_on()).needed()
    assert 'value="raw,cleaned"' in Panes(visitor.site).of(visitor, None)["intake"]
    attaching.choose_layer(visitor, "cleaned", quietly)
    assert value(visitor, "How many trees?") == 50


def test_work_on_a_served_image_goes_on_when_its_boxes_are_edited(plot, tmp_path):
    (boxes := tmp_path / "boxes.csv").write_bytes(plot.labels.read_bytes())
    value(visitor_on(Files(plot.image, boxes)), "How many trees?")
    boxes.write_text("xmin,ymin,xmax,ymax,label\n50,50,90,90,Tree\n")
    visitor = visitor_on(Files(plot.image, boxes))
    assert value(visitor, "How many trees?") == 1
    assert (len(visitor.state.images), len(visitor.opened.answers)) == (1, 2)


def test_a_scale_in_a_conversation_of_the_first_format_moves_into_the_record(home):
    with skytally.open(rasters.SAMPLES / "SOAP_061.png") as survey:
        survey.ask("The scale is 20 cm per pixel")
        conversation = survey._chat.conversation.id
    image = {"kind": "sample", "name": "SOAP_061.png"}
    stored = {"format": 1, "image": image, "gsd": 0.1, "conversation": conversation}
    (folder := home / "web" / "visitors" / "ana").mkdir(parents=True)
    (folder / "desk.json").write_text(json.dumps(stored))
    visitor = visitor_on()
    assert (len(visitor.needed().answers), visitor.record.gsd) == (1, 0.2)
    visitor.set_scale(0.3, quietly)
    assert value(visitor_on(), "How large is the image in hectares?") == pytest.approx(1.44)


@pytest.mark.parametrize(
    "typed", ["10", " 10 cm/px", "10,0", "0.1 m per pixel", "100mm", "10 Centimetres", ".1m/px"]
)
def test_a_scale_as_people_type_it(typed):
    assert metres_in(typed) == 0.1


@pytest.mark.parametrize("typed", ["ten", "-5", "1:500", "10 km", "1,000", "nan"])
def test_what_is_no_scale_is_refused(typed):
    with pytest.raises(InputError, match="Type"):
        metres_in(typed)


def test_no_message_names_a_flag_for_which_the_page_has_a_control():
    flags = re.compile(r"--(gsd|zones?|layer|bands|force|detections|health|patch)")
    root = Path(skytally.__file__).parent
    packages = ("imagery", "formats", "geometry", "detection", "sources", "measures", "questions")
    trees = (ast.parse(file.read_text()) for one in packages for file in (root / one).rglob("*.py"))
    texts = [
        text.value
        for tree in trees
        for node in ast.walk(tree)
        for text in ([] if isinstance(node, ast.Expr) else ast.iter_child_nodes(node))
        if isinstance(text, ast.Constant) and flags.search(str(text.value))
    ]
    assert len(texts) > 15
    assert [text for text in map(for_page, texts) if flags.search(text)] == []


def test_a_served_image_is_reachable_only_while_it_is_served(plot):
    served = Files(plot.image, plot.labels)
    assert value(visitor_on(served), "How many trees are there?") == 61
    with pytest.raises(InputError, match="no longer being served"):
        (visitor := visitor_on()).needed()
    assert "are kept" in Panes(visitor.site).of(visitor, None)["transcript"]
    assert len(visitor_on(served).needed().answers) == 1
    other = visitor_on(Files(rasters.SAMPLES / "SOAP_061.png")).needed()
    assert (other.scene.name, other.answers) == ("SOAP_061.png", [])


def test_the_servers_scale_is_not_applied_to_a_visitors_image(plot, png):
    visitor = visitor_on(Files(plot.image), gsd=0.3)
    assert visitor.needed().scene.gsd_m == pytest.approx((0.3, 0.3))
    upload(visitor, "image", {"a.png": png})
    assert visitor.opened.scene.gsd_m is None


def test_a_visitor_chooses_only_among_the_settings_on_offer(visitor, tmp_path):
    visitor.choose({"weights": str(tmp_path), "home": str(tmp_path), "patch_size": "500"}, quietly)
    assert visitor.opened.project.settings == Settings.load(patch_size=500)


def test_an_answer_is_marked_while_the_detectors_settings_differ_from_its_own(plot):
    visitor = visitor_on(Files(plot.image))
    value(visitor, "How many trees are there?")
    for settings, marked in [({"min_score": "0.6"}, True), ({"health": True}, False)]:
        visitor.choose(settings, quietly)
        transcript = Panes(visitor.site).of(visitor, visitor.opened)["transcript"]
        assert ("change to the model or its settings" in transcript) == marked


def test_a_page_is_drawn_though_its_image_is_closed_meanwhile(visitor, monkeypatch):
    panes = Panes(visitor.site)

    def switching(*shown):
        monkeypatch.delattr(panes, "of")
        visitor.open_sample("SOAP_061.png", quietly)
        return panes.of(*shown)

    panes.of = switching
    assert "SOAP_061.png" in asyncio.run(next_view(panes, visitor, "", ""))["panes"]["facts"]


def test_a_home_can_be_moved_and_its_first_format_stays_readable(plot, tmp_path):
    folder = tmp_path / "moved" / "web" / "visitors" / "ana"
    (folder / "uploads" / "0123abcd").mkdir(parents=True)
    shutil.copy(plot.labels, folder / "uploads" / "0123abcd" / "b.csv")
    stored = {
        "format": 1,
        "image": {"kind": "sample", "name": "OSBS_029.tif", "batch": None},
        "detections": {"kind": "upload", "name": "b.csv", "batch": "0123abcd"},
        "zones": None,
        "gsd": 0.2,
        "settings": {"patch_size": "500", "health": True},
        "areas": [{"name": "Area 4", "corners": SQUARE}],
        "areas_named": 4,
        "conversation": "no longer stored",
        "offer_seen": None,
    }
    (folder / "desk.json").write_text(json.dumps(stored))
    visitor = visitor_on(home=tmp_path / "moved")
    count = ((plot.x < 200) & (plot.y < 200)).sum()
    assert value(visitor, "How many trees per hectare in this area?") == pytest.approx(count / 0.16)


def test_a_newer_or_damaged_record_is_never_overwritten(visitor, home):
    record = home / "web" / "visitors" / "ana" / "desk.json"
    record.write_text('{"format": 99}')
    with pytest.raises(SkytallyError, match="newer Skytally"):
        visitor_on()
    assert record.read_text() == '{"format": 99}'
    record.write_text('{"format": 1, "ima')
    with pytest.raises(SkytallyError, match="set aside"):
        visitor_on()
    assert record.with_suffix(".damaged").read_text() == '{"format": 1, "ima'
    assert visitor_on().state.images == ()
    assert len(list(record.parent.glob("uploads-*/*"))) == 2


def test_messages_name_no_folder_of_the_server(visitor, home):
    shutil.rmtree(home / "web" / "visitors" / "ana" / "uploads")
    with pytest.raises(InputError) as raised:
        visitor_on().needed()
    assert explained(raised.value, home).startswith("OSBS_029.tif does not exist")
    assert "secret" not in explained(KeyError("secret"), home)


@pytest.mark.parametrize("kind", ["detector", "no scale", "birds", "own class"])
def test_every_example_question_is_answered(kind, png, plot):
    visitor = visitor_on()
    upload(
        visitor, "image", {"OSBS_029.tif": png if kind == "no scale" else plot.image.read_bytes()}
    )
    if kind != "detector":
        label = {"birds": b"Bird", "own class": b"Seal"}.get(kind, b"Tree")
        upload(visitor, "detections", {"b.csv": plot.labels.read_bytes().replace(b"Tree", label)})
    for corners in (SQUARE, [[x + 150, y] for x, y in SQUARE]):
        visitor.draw(corners, quietly)
    panes = Panes(visitor.site)
    while offered := panes.examples(visitor.opened):
        visitor.ask(offered[0], quietly)
        assert visitor.opened.answers[-1].status == "answered", visitor.opened.answers[-1]
        assert len(visitor.opened.answers) < 12
    assert len(visitor.opened.answers) >= 5
