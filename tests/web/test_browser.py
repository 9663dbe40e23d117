"""The app in Chromium. The ``visit`` fixture also fails any page that reaches for another host."""

import csv
import json
import re
import wave

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from skytally.formats.colours import COLOURS
from skytally.project.chat import Chat
from skytally.project.project import Files
from tests import rasters

MARKUP = "<img src=x onerror=window.ran=1>"


def test_a_survey_from_upload_to_download_and_reload(serve, visit, plot, home):
    tab = visit(serve())
    page = tab.page
    tab.open(plot.image, plot.labels)
    for fact in ("400 \u00d7 400 px", "10 cm/px", "EPSG:32617"):
        expect(tab.facts).to_contain_text(fact)
    (kept,) = home.glob("web/visitors/*/uploads/*/OSBS_029.tif")
    assert kept.read_bytes() == plot.image.read_bytes()

    page.get_by_role("button", name="How many trees are there?").click()
    expect(tab.answers).to_contain_text("61 trees")
    tab.highlights(61)
    north = plot.y < 200
    assert tab.ask("and in the north?").startswith(f"{north.sum()} trees")
    expect(tab.answers.last).to_contain_text("Understood as: The number of trees in the north")
    tab.highlights(north.sum())
    first, last = plot.boxes[plot.y.argmin()], plot.boxes[plot.y.argmax()]
    assert tab.painted_near(first[2], first[[1, 3]].mean(), COLOURS["Tree"])
    assert not tab.painted_near(last[2], last[[1, 3]].mean(), COLOURS["Tree"])

    tab.answers.first.locator(".text").click()
    tab.highlights(61)
    assert tab.painted_near(last[2], last[[1, 3]].mean(), COLOURS["Tree"])
    tab.click_pixel(plot.x[0], plot.y[0])
    size = (plot.boxes[0, 2:] - plot.boxes[0, :2]).mean() / 10
    expect(page.locator(".box-card")).to_contain_text(f"Size{size:g} m")

    tab.press("Draw an area")
    for corner in [(50, 105), (280, 105), (280, 335), (50, 335), (50, 105)]:
        tab.click_pixel(*corner)
    expect(tab.facts).to_contain_text("Area 1")
    inside = (abs(plot.x - 165) < 115) & (abs(plot.y - 220) < 115)
    assert tab.ask("How many trees are in this area?").startswith(f"{inside.sum()} trees in Area 1")
    tab.highlights(inside.sum())

    tab.show("Results")
    expect(page.locator("#table")).to_contain_text("diameter_m")
    expect(page.locator("#calls")).to_contain_text("Area 1")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV", exact=True).click()
    assert download.value.suggested_filename == "OSBS_029-3-boxes.csv"
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert sorted(float(row["xmin"]) for row in rows) == sorted(plot.boxes[inside, 0])

    with page.expect_download() as download:
        tab.press("Report as HTML")
    assert "The number of trees in Area 1" in download.value.path().read_text("utf-8")

    tab.reload()
    expect(tab.answers).to_have_count(3)
    tab.highlights(inside.sum())
    expect(page.locator(".zone-name")).to_have_text("Area 1")
    tab.ask("Histogram of crown diameters")
    tab.show("Gallery")
    chart = page.get_by_alt_text("Diameter histogram")
    expect(chart).to_have_js_property("naturalWidth", 960)

    tab.press("Clear")
    expect(tab.answers).to_have_count(0)
    expect(page.locator("#gallery img")).to_have_count(0)
    assert tab.ask("How many trees are there?").startswith("61 trees")

    tab.show("Image")
    tab.press("Dead conifers")
    expect(tab.facts).to_contain_text("SOAP_061.png")
    for leftover in (tab.answers, page.locator(".zone-name"), page.locator(".facts .area")):
        expect(leftover).to_have_count(0)
    expect(tab.legend).to_be_hidden()
    assert kept.exists()


def test_stop_ends_a_long_run_that_survived_a_reload(serve, visit, held_detector, tmp_path):
    url = serve(Files(rasters.write(tmp_path / "long.tif", rasters.mosaic_pixels(60, 1))))
    tab = visit(url)
    working = tab.page.locator(".working")
    tab.type("How many trees are there?")
    held_detector.allow(3)
    expect(working).to_contain_text(re.compile(r"[1-3] of \d+ tiles"))
    total = int(re.search(r"of (\d+) tiles", working.inner_text())[1])
    tab.reload()
    expect(working).to_contain_text("tiles")

    tab.type("and in the north?")
    expect(tab.page.locator(".waiting")).to_have_text("and in the north?")

    tab.press("Stop")
    expect(working).to_contain_text("Stopping")
    held_detector.allow(1000)
    expect(working).to_have_count(0)
    expect(tab.answers).to_have_count(0)
    assert len(held_detector.windows) < total
    stopped_at = len(held_detector.windows)
    assert tab.ask("How large is the image in hectares?")
    assert len(held_detector.windows) == stopped_at


def test_the_map_fills_in_beside_an_estimate_until_the_answer(
    serve, visit, held_detector, tmp_path
):
    tab = visit(serve(Files(rasters.write(tmp_path / "long.tif", rasters.mosaic_pixels(66, 1)))))
    picture, estimate = tab.page.locator(".searched"), tab.page.locator(".estimate")
    tab.type("How many trees are there?")
    held_detector.allow(2)
    expect(tab.page.locator(".working")).to_contain_text("2 of")
    early = picture.get_attribute("src")
    expect(estimate).to_be_hidden()
    held_detector.allow(6)
    expect(estimate).to_contain_text(re.compile(r"Estimate from \d+% .* trees .*95% interval"))
    expect(picture).not_to_have_attribute("src", early)
    held_detector.allow(1000)
    expect(tab.answers).to_have_count(1)
    expect(picture).to_have_count(0)


def test_the_slider_and_the_threshold_need_no_new_detection(serve, visit, held_detector):
    held_detector.allow(1000)
    tab = visit(serve())
    tab.press("Pine plot")
    expect(tab.facts).to_be_visible()
    count = int(tab.ask("How many trees are there?").split()[0])
    tab.highlights(count)
    tab.show("Results")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="CSV", exact=True).click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    scores = np.array([float(row["score"]) for row in rows])
    lowest = round(float(np.median(scores)), 2)
    surer, windows = int((scores >= lowest).sum()), len(held_detector.windows)
    assert 0 < surer < count

    tab.show("Map")
    tab.page.get_by_role("slider").fill(f"{lowest:g}")
    tab.highlights(f"{surer} of {count}")
    tab.page.get_by_label("Heat map").check()
    expect(tab.page.locator(".leaflet-heat-pane img")).to_have_js_property("naturalWidth", 160)

    tab.show("Settings")
    expect(tab.page.locator("#models")).to_contain_text("bundled")
    tab.page.get_by_label("Score threshold").fill("7")
    tab.press("Apply")
    expect(tab.notice).to_contain_text("The score threshold should be less than or equal to 1")
    tab.page.get_by_label("Score threshold").fill(str(lowest))
    tab.press("Apply")
    expect(tab.notice).to_contain_text("apply from the next question")
    assert tab.ask("How many trees are there?").startswith(f"{surer} tree")
    assert len(held_detector.windows) == windows
    tab.answers.last.get_by_text("Steps").click()
    expect(tab.answers.last.locator("dl")).to_contain_text("reused")


def test_two_visitors_stay_apart_and_two_tabs_do_not_mislead(serve, visit, plot):
    url = serve()
    ana, ben = visit(url), visit(url)
    ana.open(plot.image, plot.labels)
    ben.press("Pine plot")
    expect(ben.facts).to_contain_text("OSBS_029.tif")
    ana.type("How many trees are there?")
    ben.type("What did I ask first?")
    expect(ana.answers).to_contain_text("61 trees")
    expect(ben.answers).to_contain_text("This is your first question")
    tile, _ = ana.newest_tile()
    assert (ana.page.request.get(tile).status, ben.page.request.get(tile).status) == (200, 404)

    other_tab = visit(url, beside=ana)
    expect(other_tab.facts).to_be_visible()
    held = []
    ana.page.route("**/_/actions", lambda route: held.append(route))
    ana.type("and in the north?")
    other_tab.show("Image")
    other_tab.press("Dead conifers")
    expect(ana.facts).to_contain_text("SOAP_061.png")
    held[0].continue_()
    expect(ana.notice).to_contain_text("SOAP_061.png was opened in the meantime")
    expect(ana.answers).to_have_count(0)
    expect(ana.page.get_by_label("Question")).to_have_value("and in the north?")


def test_bad_uploads_change_nothing_and_names_stay_text(serve, visit, tmp_path):
    image, boxes, zones = (tmp_path / name for name in ("a.png", "b.csv", "z.geojson"))
    Image.fromarray(rasters.plot_pixels()).save(image)
    boxes.write_text(f"xmin,ymin,xmax,ymax,label\n100,100,160,140,{MARKUP}\n")
    ring = [[50, 50], [300, 50], [300, 300], [50, 50]]
    zone = {"properties": {"name": MARKUP}, "geometry": {"type": "Polygon", "coordinates": [ring]}}
    zones.write_text(json.dumps({"type": "Feature", **zone}))
    tab = visit(serve(max_upload_mb=1))
    tab.open(image, boxes, zones)
    expect(tab.page.locator(".zone-name")).to_have_text(MARKUP)
    expect(tab.page.locator(".warnings")).to_contain_text("Give it in the Image tab")
    assert MARKUP in tab.ask("Summarise this image")
    expect(tab.legend).to_contain_text(MARKUP)
    tab.click_pixel(130, 120)
    expect(tab.page.locator(".box-card")).to_contain_text(f"{MARKUP}Scorenone givenSize50 px")
    tab.ask("${1+1} {{7}} " + MARKUP)
    expect(tab.page.locator(".question").last).to_have_text("${1+1} {{7}} " + MARKUP)
    tab.show("Results")
    expect(tab.page.locator("#table")).to_contain_text(MARKUP)

    for content, message in [
        (b"not an image", f"{MARKUP}.tif is not an image"),
        (bytes(1_000_001), "over the upload limit of 1 MB"),
    ]:
        tab.choose("image", {"name": f"{MARKUP}.tif", "mimeType": "image/tiff", "buffer": content})
        expect(tab.notice).to_contain_text(message)
    tab.page.get_by_label("Scale in cm per pixel").fill("20")
    tab.press("Set scale")
    expect(tab.facts).to_contain_text("20 cm/px")
    expect(tab.answers).to_have_count(2)
    assert tab.page.locator("img[src=x]").count() == 0
    assert tab.page.evaluate("window.ran") is None


def test_on_a_phone_the_page_fits_and_an_answer_is_read_aloud(serve, visit, plot, monkeypatch):
    spoken = []

    def speak(_, text, path):
        spoken.append(text)
        path.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(path), "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(b"\x80" * 8000 * 300)

    monkeypatch.setattr(Chat, "speak", speak)
    phone = {"viewport": {"width": 390, "height": 844}, "color_scheme": "dark"}
    tab = visit(serve(Files(plot.image, plot.labels)), **phone)
    tab.page.get_by_label("Question").fill("How many trees are there?")
    tab.page.get_by_role("button", name="Ask", exact=True).click()
    tab.highlights(61)
    for question in ("Summarise this image", "How sure are you of the count?"):
        tab.ask(question)
        top = tab.answers.last.locator(".text").bounding_box()["y"]
        assert (
            tab.page.evaluate("y => document.elementFromPoint(60, y + 8).className", top) == "text"
        )
    for width, height in ((1400, 1600), (390, 844)):
        tab.page.set_viewport_size({"width": width, "height": height})
        expect(tab.answers.last.locator(".text")).to_be_in_viewport()
    for part in ("#question", ".map-canvas"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    tab.answers.last.get_by_role("button", name="Read aloud").click()
    tab.press("Stop reading")
    expect(tab.answers.last).to_contain_text("Read aloud")
    assert re.match(r"61 \w+\. This is a raw", spoken[0])
