"""Two dates in the browser: the swipe, the Changes tab, and what the server keeps of them."""

import io
import re
import shutil

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from skytally.formats.colours import STATUS_COLOURS
from skytally.project.project import Files
from tests.project.two_visits import BOXES, two_visits
from tests.web.remote import Visitor


def greenness(tab, box):
    """Of what the screen shows in the middle of a box."""
    x, y = tab.screen_point(*(box[:2] + box[2:]) / 2)
    shot = tab.page.screenshot(clip={"x": x - 8, "y": y - 8, "width": 16, "height": 16})
    red, green, _ = np.asarray(Image.open(io.BytesIO(shot)).convert("RGB")).mean(axis=(0, 1))
    return green - red


def test_a_visitor_swipes_between_dates_and_rejects_a_change(serve, visit, tmp_path):
    files, tab = two_visits(tmp_path), visit(serve())
    page, name = tab.page, "<img src=x onerror=alert(1)>.tif"
    tab.open(files.image, files.detections)
    assert "in the Image tab" in tab.ask("How many trees are gone?")
    expect(page.get_by_role("tab", name="Changes")).to_be_hidden()
    tab.choose("before", shutil.copy(files.before, tmp_path / name))
    expect(tab.facts).to_contain_text(f"Compared with {name}")
    files.before_detections.write_text(
        files.before_detections.read_text().replace("2025.tif", name)
    )
    tab.choose("before_detections", files.before_detections)
    tab.done()
    tab.show("Changes")
    tab.press("Find the changes")
    cards = page.locator("#changes li")
    expect(cards).to_have_count(6)
    tab.press("What changed?")
    tab.show("Map")
    tab.highlights(6)
    expect(tab.legend).to_contain_text("Tree, gone3Tree, new2Tree, newly dead1")
    expect(page.locator(".swipe-before")).to_have_text(f"Before: {name}")
    gone = BOXES[44]
    assert tab.painted_near(gone[0], gone[1] + 20, STATUS_COLOURS["gone"])
    expect(page.locator(".leaflet-earlier-pane .leaflet-tile-loaded")).to_have_count(1)
    assert greenness(tab, gone) > 0
    handle = page.get_by_role("slider", name="Swipe")
    handle.press("Home")
    assert greenness(tab, gone) < 0
    handle.hover()
    page.mouse.down()
    page.mouse.move(*tab.screen_point(300, 50), steps=2)
    page.mouse.up()
    assert greenness(tab, gone) > 0

    tab.show("Changes")
    cards.first.get_by_role("button", name="Still there").click()
    expect(cards.last).to_contain_text("Not gone")
    expect(cards.last.locator("img")).to_have_js_property("naturalWidth", 442)
    expect(page.locator(".outdated")).to_contain_text("verdicts on changes")
    assert tab.ask("How many trees are gone?").startswith("2 trees")
    tab.press("Undo “Still there”")
    expect(cards.last).to_contain_text("Newly dead")
    cards.first.get_by_role("button", name="Find on the map").click()
    expect(handle).to_be_focused()
    tab.show("Image")
    tab.press("Remove earlier image")
    expect(page.get_by_role("tab", name="Changes")).to_be_hidden()
    expect(page.locator(".outdated").first).to_contain_text("earlier image")
    assert tab.dialogs == []


def test_a_served_pair_outlasts_a_restart_and_an_upload_beside_it_stays_an_upload(serve, tmp_path):
    url = serve(files := two_visits(tmp_path))
    ana = Visitor(url)
    for question in re.findall(r'data-name="(.*?)"', ana.view()["panes"]["examples"]):
        assert ana.http.get(f"{ana.ask(question)}/files/answer.json").json()["findings"], question
    assert ana.value("How many trees are gone?") == 3
    link = (
        '<VRTDataset rasterXSize="400" rasterYSize="400"><VRTRasterBand band="1"><SimpleSource>'
        f"<SourceFilename>{files.before}</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>"
    )
    ana.put("a" * 16, "link.tif", link.encode())
    assert "only points to" in ana.act("upload", role="before", name="a" * 16)["error"]
    url.stop()
    url.start(Files(files.image, files.detections))
    assert Visitor(url, cookies=ana.http.cookies).view()["map"]["earlier"] is None
