"""What a report says, in both of its formats."""

import csv
import re

import numpy as np
import pypdfium2
import pytest
from affine import Affine

from skytally.errors import InputError
from skytally.imagery.samples import SAMPLES
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.report.details import ReportDetails
from skytally.report.page import write_report
from skytally.settings import Settings
from tests.command import skytally
from tests.rasters import NORTH_UP, PLOT, PLOT_LABELS, write
from tests.report.reading import pdf_pages, plots_file, text_of, zones_file

WEST, EAST = "<b>West</b> & --force", "Восток 2 m"
INTERNAL = r"SKYTALLY_|`|\s--(?!force)[a-z]|int8|f32|bf16|bundled|[0-9a-f]{12}|web app|\bbox(es)?\b"


def chat_on(files, request, **settings):
    project = Project(files, Settings.load(**settings))
    request.addfinalizer(project.close)
    return Chat(project)


@pytest.fixture
def inventory(tmp_path):
    """The west half is 10 m tall and the east 20, with a clearing of 10 by 10 m."""
    heights = np.tile(np.repeat(np.float32([10, 20]), 20), (40, 1))
    heights[15:25, 2:12] = 0
    return Files(
        PLOT,
        PLOT_LABELS,
        zones_file(tmp_path / "z.geojson", {WEST: (0, 0, 200, 400), EAST: (200, 0, 400, 400)}),
        plots=plots_file(tmp_path / "plots.csv"),
        heights=write(tmp_path / "chm.tif", heights, transform=NORTH_UP @ Affine.scale(10)),
    )


@pytest.mark.parametrize("ending", [".pdf", ".html"])
def test_an_inventory_leads_with_its_totals_and_keeps_names_as_text(
    inventory, ending, tmp_path, request
):
    chat, path = chat_on(inventory, request), tmp_path / f"report{ending}"
    total = chat.ask("What is the calibrated total?").findings[0]
    chat.ask("How many trees are there really?")
    details = ReportDetails("Cruise <i>7</i>", "Δάσος & Co", "Zoë", "Spring 2031")
    write_report(chat, path, details=details)
    text, (low, high) = text_of(path), total.interval
    expected = [
        "Cruise <i>7</i> Prepared for Δάσος & Co Prepared by Zoë Date Spring 2031",
        "Count 61",
        "Stocking 381 per ha",
        "Canopy cover 43.1 %",
        f"Calibrated total {total.value:.0f} trees 95% interval: {low:.0f} to {high:.0f}",
        f"Calibrated stocking {total.value / 0.16:.0f} per ha 95% interval: {low / 0.16:.0f} to",
        f"All 5 61 {total.value:.0f} {low:.0f} to {high:.0f} {total.value / 0.16:.0f}",
        "Stand table",
        f"{WEST} 0.080 31 387",
        f"{EAST} 0.080 30 375",
        "All 0.160 61 381 43.1",
        "Size and height classes",
        "Sample plots",
        'from the column "Field count"',
        "Gaps 1 Area in gaps 100 m²",
        "Clark-Evans R = 1.43",
        "How many trees are there really?",
        "UTM zone 17N (EPSG:32617)",
        "Heights are from chm.tif",
        "not classed as alive or dead",
    ]
    assert [one for one in expected if one not in text] == []
    assert sorted(expected, key=text.index) == expected
    assert not re.search(INTERNAL, text)
    if ending == ".html":
        page = path.read_text(encoding="utf-8")
        assert {one[:11] for one in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:image/"}
        assert "<i>" not in page
        assert len(re.findall(r'class="[^"]*\bchecked', page)) == 2  # not the plots' mean
        return
    document, pages = pypdfium2.PdfDocument(path), pdf_pages(path)
    said = document.get_metadata_dict()
    assert (said["Title"], said["Author"], round(document[0].get_width())) == (
        details.title,
        "Zoë",
        595,
    )
    for number, page in enumerate(pages, 1):
        assert page.endswith(f"Spring 2031 Page {number} of {len(pages)}")


def test_the_command_gives_everything_in_us_units_and_saves_the_table(inventory, tmp_path):
    zones_file(inventory.zones, {"West": (0, 0, 200, 400), "East": (200, 0, 400, 400)})
    path, table = tmp_path / "report.pdf", tmp_path / "stands.csv"
    given = [f"--{role}={file}" for role, file in inventory.paths.items() if role != "image"]
    skytally("report", PLOT, *given, "--units", "us", "-o", path, "--table", table)
    text = text_of(path)
    for expected in ("Stocking 154 per acre", "Top height 65.6 ft", "1,077 ft²", "3.94 inches"):
        assert expected in text
    assert not re.search(r"\b(c?m|m²|ha|hectares?|metres?)(?!\w)", text)
    assert pypdfium2.PdfDocument(path)[0].get_size() == (612, 792)
    with table.open(encoding="utf-8-sig") as file:
        *_, whole = csv.DictReader(file)
    assert (whole["trees"], round(float(whole["stocking (per acre)"]))) == ("61", 154)


def test_a_detectors_report_without_a_scale_names_nothing_internal(tmp_path, request):
    chat = chat_on(Files(SAMPLES / "SOAP_061.png"), request)
    write_report(
        chat, path := tmp_path / "r.html", ["tree", "bird"], details=ReportDetails(units="us")
    )
    text = text_of(path)
    for expected in (
        "scale unknown",
        "Dead share",
        "Northwest",
        "built-in tree detector (version",
        "score of 0.3 or more",
        "no detector for birds",
        "so there is no arrow",
    ):
        assert expected in text
    assert not re.search(rf"{INTERNAL}|per (ha|acre)|Canopy gaps", text)


def test_a_plantation_has_its_rows_and_empty_places(tmp_path, request):
    places = [(x, y) for x in range(30, 400, 48) for y in range(20, 400, 24)]
    trees = [place for at, place in enumerate(places) if at not in (20, 55, 90)]
    rows = [f"{x - 7},{y - 7},{x + 7},{y + 7},Tree" for x, y in trees]
    (boxes := tmp_path / "trees.csv").write_text("\n".join(["xmin,ymin,xmax,ymax,label", *rows]))
    zones = zones_file(tmp_path / "z.geojson", {"A": (0, 0, 200, 400), "B": (200, 0, 400, 400)})
    write_report(chat_on(Files(PLOT, boxes, zones), request), path := tmp_path / "r.html")
    section = text_of(path).partition("Planting rows")[2]
    for expected in (
        "Rows 8",
        "Row direction 0°",
        "Between rows 4.8 m Along a row 2.4 m",
        "Planting places 128 Empty places 3 Survival 97.7 %",
        "A 2 96.9 B 1 98.4",
    ):
        assert expected in section
    assert "Clark" not in section


def test_species_have_heights_and_partial_heights_are_marked(tmp_path, request):
    """The heights reach the oaks and half of the pines, and none of the elms."""
    places = {"oak": (30, 90), "pine": (150, 250), "elm": (310, 370)}
    rows = [f"{x - 9},{x - 9},{x + 9},{x + 9},{name}" for name in places for x in places[name]]
    (boxes := tmp_path / "trees.csv").write_text("\n".join(["xmin,ymin,xmax,ymax,label", *rows]))
    west = np.tile(np.repeat(np.float32([10, 20]), [12, 8]), (40, 1))
    heights = write(tmp_path / "chm.tif", west, transform=NORTH_UP @ Affine.scale(10))
    write_report(chat_on(Files(PLOT, boxes, heights=heights), request), path := tmp_path / "r.html")
    text = text_of(path)
    assert "Mean height 13.3 m 50.0% of the trees have a height" in text
    assert text.count("With a height (%)") == 2
    species = r"Mean height \(m\) Elms [\d. ]+ \N{EN DASH} Oaks [\d. ]+ 10.0 Pines [\d. ]+ 20.0"
    assert re.search(species, text)
    assert text.count("Some trees have no height") == 1


def test_a_report_on_birds_has_nothing_of_a_forest(tmp_path, request):
    chat = chat_on(Files(SAMPLES / "pelicans.jpg", SAMPLES / "pelicans.csv"), request)
    write_report(chat, path := tmp_path / "r.html")
    text = text_of(path)
    assert "Pelicans Count 40" in text
    assert not re.search(r"(?i)\b(trees?|stands?|stocking|crowns?|canopy|forest)\b", text)


def test_a_hopeless_request_is_refused_before_anything_is_written(tmp_path, request):
    chat = chat_on(Files(PLOT, PLOT_LABELS), request)
    with pytest.raises(InputError, match=r"end in \.pdf, \.html"):
        write_report(chat, tmp_path / "r.docx")
    with pytest.raises(InputError, match=r"end in \.csv, \.xlsx"):
        write_report(chat, tmp_path / "r.pdf", table=tmp_path / "t.ods")
    with pytest.raises(InputError, match="'metric' or 'us'"):
        ReportDetails(units="imperial")
    assert list(tmp_path.iterdir()) == []
