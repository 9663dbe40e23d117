"""A forest inventory on the page: heights and plots as files, tables, gaps and the report."""

import ast
import csv
import io
import json
import re
import struct
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from affine import Affine
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

import skytally
from skytally.errors import InputError
from skytally.project.project import Files
from skytally.web import attaching
from skytally.web.downloads import download, downloads_for
from skytally.web.messages import for_page
from skytally.web.panes import Panes
from skytally.web.reports import make_report
from skytally.web.state import FORMAT
from skytally.web.tables import show_stand_table, shown_tables
from tests import rasters
from tests.web.remote import Visitor
from tests.web.test_visitor import quietly, upload, value, visitor_on

MEAN_HEIGHT = "What is the mean tree height?"
CELLS = rasters.NORTH_UP @ Affine.scale(5)
MISSING = (180, 220)


@pytest.fixture
def wood(tmp_path):
    """Ten rows of ten trees, 4 m apart and 12 m tall, less one; and bare ground south of them."""
    places = [(x, y) for x in range(20, 400, 40) for y in range(20, 400, 40) if (x, y) != MISSING]
    canopy = np.zeros((100, 80), np.float32)
    for x, y in places:
        canopy[y // 5 - 4 : y // 5 + 4, x // 5 - 4 : x // 5 + 4] = 12
    ground = (200 + np.indices(canopy.shape)[1] / 20).astype(np.float32)
    grids = {
        "chm": canopy,
        "dsm": canopy + ground,
        "dtm": ground,
        "other_unit": canopy * 30 / 0.3048 / 9,
    }
    files = {
        name: rasters.write(tmp_path / f"{name}.tif", cells, transform=CELLS)
        for name, cells in grids.items()
    }
    files["image"] = rasters.write(tmp_path / "wood.tif", rasters.mosaic_pixels(1, 2)[:500])
    boxes = [f"wood.tif,{x - 15},{y - 15},{x + 15},{y + 15},Tree" for x, y in places]
    centres = [rasters.NORTH_UP @ (x, 80) for x in (80, 200, 320)]
    plots = [f"P{n},{x},{y},4,{4 + n % 2}" for n, (x, y) in enumerate(centres, 1)]
    stands = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[x, 0], [x + 200, 0], [x + 200, 500], [x, 500], [x, 0]]],
            },
        }
        for name, x in (("<b>Oak</b>", 0), ("=1+1", 200))
    ]
    texts = {
        "trees.csv": "\n".join(["image_path,xmin,ymin,xmax,ymax,label", *boxes]),
        "plots.csv": "\n".join(["Plot,X,Y,Radius (m),Field count", *plots]),
        "stands.geojson": json.dumps({"type": "FeatureCollection", "features": stands}),
    }
    for name, text in texts.items():
        (files.setdefault(Path(name).stem, tmp_path / name)).write_text(text)
    return SimpleNamespace(**files)


def add(visitor, role, *paths):
    upload(visitor, role, {path.name: path.read_bytes() for path in paths})


@pytest.fixture
def visitor(wood):
    visitor = visitor_on()
    add(visitor, "image", wood.image)
    add(visitor, "detections", wood.trees)
    return visitor


def uploaded(visitor):
    return sorted(path.name for path in visitor.uploads.root.glob("*/[!.]*"))


def test_a_surface_model_waits_through_a_restart_for_its_terrain(visitor, wood):
    add(visitor, "heights", wood.dsm)
    assert value(visitor, MEAN_HEIGHT) is None
    visitor = visitor_on()
    intake = Panes(visitor.site).of(visitor, visitor.needed())["intake"]
    assert "surface model" in intake
    assert "--" not in intake
    add(visitor, "terrain", wood.dtm)
    assert value(visitor_on(), MEAN_HEIGHT) == pytest.approx(12, abs=0.01)

    attaching.remove(visitor := visitor_on(), "terrain", quietly)
    assert visitor.record.heights_lack
    add(visitor, "image", wood.dtm)  # dropped anywhere
    assert value(visitor, MEAN_HEIGHT) == pytest.approx(12, abs=0.01)
    attaching.remove(visitor, "heights", quietly)
    assert uploaded(visitor) == ["trees.csv", "wood.tif"]


def test_height_models_that_come_with_their_image_are_its_heights(wood):
    with pytest.raises(InputError, match="height model, not a photograph"):
        add(visitor := visitor_on(), "image", wood.chm)
    add(visitor, "image", wood.dtm, wood.image, wood.dsm)
    add(visitor, "detections", wood.trees)
    assert [one.image.name for one in visitor.state.images] == ["wood.tif"]
    assert value(visitor, MEAN_HEIGHT) == pytest.approx(12, abs=0.01)


def test_a_model_in_feet_waits_for_its_unit_which_goes_with_it(visitor, wood):
    add(visitor, "heights", wood.other_unit)
    assert "choose its unit" in visitor.record.heights_lack
    attaching.read_as(visitor, {"height_unit": "ft"}, quietly)
    assert value(visitor, MEAN_HEIGHT) == pytest.approx(40, abs=0.01)
    add(visitor, "heights", wood.chm)
    assert value(visitor, MEAN_HEIGHT) == pytest.approx(12)


def test_a_bad_height_model_leaves_the_one_in_use(wood):
    """On a served image, whose own files may point to others."""
    visitor = visitor_on(Files(wood.image, wood.trees, heights=wood.chm))
    link = f"""<VRTDataset rasterXSize="80" rasterYSize="100"><VRTRasterBand band="1"><SimpleSource>
        <SourceFilename>{wood.chm}</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>"""
    chm = wood.chm.read_bytes()
    for role, files, message in [
        ("heights", {"a.tif": link.encode()}, "points to other files"),
        ("terrain", {"a.tif": link.encode()}, "points to other files"),
        ("heights", {"a.tif": chm, "a.tif.ovr": chm}, "Give one height model"),
        ("heights", dict.fromkeys(["a.tif", "b.tif", "c.tif"], chm), "Give one height model"),
        ("heights", {"a.tif": wood.image.read_bytes()}, "picture and not heights"),
        ("heights", {"a.tif": b"heights"}, "not a raster of heights"),
    ]:
        with pytest.raises(InputError, match=message):
            upload(visitor, role, files)
    assert uploaded(visitor) == []
    assert value(visitor, MEAN_HEIGHT) == pytest.approx(12)


def test_a_record_of_format_2_opens_and_is_saved_as_the_present_one(home):
    (record := home / "web" / "visitors" / "ana" / "desk.json").parent.mkdir(parents=True)
    image = {"id": "ab", "image": {"kind": "sample", "name": "OSBS_029.tif"}, "gsd": 0.2}
    record.write_text(json.dumps({"format": 2, "images": [image], "current": "ab"}))
    visitor = visitor_on()
    assert visitor.needed().scene.gsd_m == pytest.approx((0.2, 0.2))
    visitor.choose({"min_height": "3"}, quietly)
    assert visitor.opened.project.settings.min_height == 3
    assert json.loads(record.read_text())["format"] == FORMAT


def test_the_stand_table_follows_its_switch_and_its_files(visitor, wood):
    add(visitor, "zones", wood.stands)
    add(visitor, "plots", wood.plots)
    assert value(visitor, "How many trees are in the north?") == 59
    metric = show_stand_table(visitor, "", quietly)
    table = shown_tables(metric)[0]
    assert [row[:3] for row in table.rows] == [["<b>Oak</b>", "0.10", "49"], ["=1+1", "0.10", "50"]]
    assert table.total[:3] == ["All", "0.20", "99"]
    assert "<b>" not in Panes(visitor.site).tables(metric)
    assert shown_tables(show_stand_table(visitor, "us", quietly))[0].total[1] == "0.49"
    assert show_stand_table(visitor, "metric", quietly) is metric

    add(visitor, "heights", wood.chm)
    answer = show_stand_table(visitor, "us", quietly)
    table = shown_tables(answer)[0]
    assert table.total[table.headings.index("Mean height (ft)")] == "39.4"
    book = CalamineWorkbook.from_filelike(
        io.BytesIO(download(visitor.opened, answer, "table.xlsx", ""))
    )
    assert [
        row[0] for row in book.get_sheet_by_index(0, load_merged_cells=False).to_python()[2:]
    ] == ["=1+1", "All"]


def test_plots_as_zones_are_named_by_the_column_that_is_chosen(visitor, wood):
    lines = zip(wood.plots.read_text().splitlines(), ["Crew", "Ann", "Bo", "Cy"], strict=True)
    upload(visitor, "zones", {"plots.csv": "\n".join(map(",".join, lines)).encode()})
    assert '<option value="Crew">' in Panes(visitor.site).zone_fields(visitor.opened)
    attaching.read_as(visitor, {"zone_field": "Crew"}, quietly)
    assert [zone.name for zone in visitor.opened.file_zones if zone.plot] == ["Ann", "Bo", "Cy"]


def test_every_example_for_heights_and_plots_is_answered(visitor, wood):
    for role, path in (("zones", wood.stands), ("plots", wood.plots), ("heights", wood.chm)):
        add(visitor, role, path)
    panes, measures = Panes(visitor.site), set()
    for _ in range(8):
        visitor.ask(panes.examples(visitor.opened)[0], quietly)
        answer = visitor.opened.answers[-1]
        assert answer.status == "answered", answer
        measures |= {query.measure for query in answer.plan.queries}
    assert measures >= {"stand_table", "plot_mean", "plot_check", "gaps"}


@pytest.mark.parametrize(
    ("question", "label", "shape"),
    [
        ("How many canopy gaps are there?", "Gap", "area"),
        ("How many empty places are there?", "Empty place", "place"),
    ],
)
def test_places_between_trees_reach_the_map_and_every_download(serve, wood, question, label, shape):
    ana = Visitor(serve(Files(wood.image, wood.trees, heights=wood.chm)))
    turn = ana.ask(question)
    content = ana.http.get(f"{turn}/boxes").content
    header = json.loads(content[4 : 4 + struct.unpack_from("<I", content)[0]])
    assert {kind["label"]: kind["shape"] for kind in header["kinds"]} == {
        "Tree": "box",
        label: shape,
    }
    names = downloads_for(rasters.scene_of(wood.image))
    files = {name: ana.http.get(f"{turn}/files/{name}").raise_for_status() for name in names}
    rows = csv.DictReader(files["boxes.csv"].content.decode("utf-8-sig").splitlines())
    assert [row["label"] for row in rows] == [label]
    assert files["boxes.gpx"].text.count("<wpt") == 1
    assert ana.act("correct")["edit"]["label"] == "Tree"
    step = {"image": ana.view()["image"], "label": "Tree", "view": [0, 0, 400, 500]}
    assert len(ana.http.post("/_/editor", json=step).json()["boxes"]) == 99


def test_a_report_has_what_was_typed_which_is_kept_for_its_image(visitor, wood):
    form = {"title": "Cruise", "client": "<i>Lee</i>", "author": "A. Roe", "units": "us"}
    with pytest.raises(InputError, match="title is over"):
        make_report(visitor, {"title": "x" * 201}, quietly)
    assert make_report(visitor, form | {"format": "pdf"}, quietly)["download"] == "wood-report.pdf"
    assert (visitor.opened.folder / "report.pdf").read_bytes().startswith(b"%PDF")
    make_report(visitor := visitor_on(), {}, quietly)
    page = (visitor.opened.folder / "report.html").read_text("utf-8")
    assert all(text in page for text in ("Cruise", "&lt;i&gt;Lee", "A. Roe", "acre"))
    visitor.open_sample("OSBS_029.tif", quietly)
    results = Panes(visitor.site).of(visitor, visitor.opened)["results"]
    assert "A. Roe" in results
    assert "Lee" not in results


def test_no_message_names_a_flag_of_heights_or_plots():
    flags = re.compile(r"--(heights|plots|terrain|height-unit|min-height)")
    root = Path(skytally.__file__).parent
    files = (x for x in root.rglob("*.py") if x.parent.name not in ("cli", "web", "mcp"))
    texts = [
        text.value
        for source in filter(flags.search, map(Path.read_text, files))
        for node in ast.walk(ast.parse(source))
        for text in ([] if isinstance(node, ast.Expr) else ast.iter_child_nodes(node))
        if isinstance(text, ast.Constant) and flags.search(str(text.value))
    ]
    assert len(texts) > 4
    assert [text for text in map(for_page, texts) if flags.search(text)] == []


def test_a_forester_sees_plots_heights_a_gap_and_the_stand_table(serve, visit, wood):
    tab = visit(serve(Files(wood.image, wood.trees, wood.stands, plots=wood.plots)))
    page, card = tab.page, tab.page.locator(".box-card")
    expect(page.locator(".plot-name")).to_have_text(["P1", "P2", "P3"])
    tab.choose("heights", wood.dtm, wood.dsm)
    expect(tab.facts).to_contain_text("Heights from")
    tab.show("Tables")
    page.locator("#tables").get_by_role("button", name="Stand table").click()
    page.get_by_role("button", name="US", exact=True).click()
    expect(page.get_by_role("region", name="Stand table").locator("tfoot")).to_contain_text("39.4")

    tab.ask("How many canopy gaps are there?")
    expect(tab.legend).to_contain_text("Gap1")
    tab.press("Fit")
    tab.click_pixel(100, 450)
    expect(card).to_have_text("ClassGapArea400 m²")
    tab.click_pixel(340, 340)
    expect(card.last).to_contain_text("Height12.0 m")
    tab.ask("How many trees are in row 2?")
    tab.highlights(10)
    tab.press("Next box")
    expect(card.last).to_contain_text("Row2")
