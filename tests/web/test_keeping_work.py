"""Nothing that a visitor has done is lost, in Chromium."""

import threading

from playwright.sync_api import expect

from skytally.domain.events import Progress
from skytally.project.project import Files
from skytally.web.tiles import Tiles
from tests import rasters
from tests.formats import given as g
from tests.web.browsing import PATIENCE_S
from tests.web.remote import Visitor

COUNT = "How many trees are there?"


def test_each_image_keeps_its_files_and_conversations(serve, visit, plot, tmp_path, home):
    zones = g.layer(tmp_path / "z.gpkg", [g.WEST, g.EAST], name=["Creek", "Ridge"])
    tab = visit(url := serve())
    page = tab.page
    tab.open(plot.image, plot.labels, zones)
    tab.ask(COUNT)
    tab.agrees = False
    tab.press("Clear")
    assert tab.ask("and in Creek?").startswith("31 trees")
    tab.agrees = True
    tab.press("Clear")
    expect(tab.answers).to_have_count(0)
    assert len(tab.dialogs) == 2
    tab.ask("How many trees are in Ridge?")

    tab.show("Image")
    tab.press("Dead conifers")
    expect(tab.facts).to_contain_text("SOAP_061.png")
    url.stop()
    url.start(Files(rasters.write(tmp_path / "served.tif", rasters.plot_pixels()[::-1])))
    expect(tab.facts).to_contain_text("served.tif")
    tab.show("Image")
    expect(page.locator(".images li")).to_have_count(3)
    page.get_by_role("button", name="OSBS_029.tif", exact=True).click()
    expect(tab.answers).to_contain_text("30 trees in Ridge")
    tab.highlights(30)
    tab.show("Image")
    page.locator(".kept").get_by_role("button", name=COUNT, exact=True).click()
    expect(tab.answers).to_have_count(2)
    assert tab.ask("and in Ridge?").startswith("30 trees")

    tab.show("Image")
    tab.press("Delete OSBS_029.tif")
    expect(page.locator(".images li")).to_have_count(2)
    assert not list(home.glob("web/visitors/*/uploads/*"))
    tab.choose("image", plot.image, tmp_path / "served.tif")
    expect(page.locator(".images li")).to_have_count(4)
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["{}"], "paddocks.geojson"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    expect(tab.notice).to_contain_text("zones or boxes")


def test_the_page_comes_back_after_a_cut_and_a_restart(serve, visit, plot):
    tab = visit(url := serve(files := Files(plot.image, plot.labels)))
    page, box, offline = tab.page, tab.page.get_by_label("Question"), tab.page.locator(".offline")
    for number, (cut, mend) in enumerate(
        [
            (lambda: page.context.set_offline(True), lambda: page.context.set_offline(False)),
            (url.stop, lambda: url.start(files)),
        ],
        1,
    ):
        cut()
        expect(offline).to_contain_text("Reconnecting")
        tab.type(COUNT)
        expect(page.locator(".question.waiting")).to_have_text(COUNT)
        box.fill("and in the")
        mend()
        expect(tab.answers).to_have_count(number)
        expect(offline).to_be_hidden()
        expect(box).to_have_value("and in the")
    tab.reload()
    expect(box).to_have_value("and in the")
    expect(tab.answers).to_have_count(2)

    tab.press("Correct boxes")
    expect(title := page.locator(".editor-title")).to_have_text("61 trees")
    lose_reply = lambda route: (route.fetch(), route.abort())  # noqa: E731
    for count, fail in [(60, lambda route: route.abort()), (59, lose_reply)]:
        page.keyboard.press("n")
        expect(page.get_by_role("button", name="Reject")).to_be_enabled()
        page.route("**/_/editor", fail, times=1)
        page.keyboard.press("x")
        expect(title).to_contain_text(f"{count} trees")
    expect(tab.notice).to_be_hidden()
    page.route("**/rows", lambda route: route.abort(), times=1)
    tab.show("Results")
    expect(page.locator("#table tbody tr")).to_have_count(61)


def test_an_opening_image_holds_up_no_stop_and_outlasts_a_restart(serve, plot, monkeypatch):
    ana = Visitor(url := serve(files := Files(plot.image, plot.labels)))
    ana.ask(COUNT)
    entered, go, image = threading.Event(), threading.Event(), ana.view()["image"]

    def slow(_, report):
        entered.set()
        assert go.wait(PATIENCE_S)
        report(Progress("map", "Preparing the map"))

    monkeypatch.setattr(Tiles, "prepare", slow)
    ana.put("0123abcd", "next.tif", plot.image.read_bytes())
    ana.http.post("/_/actions", json={"id": "up", "action": "upload", "name": "0123abcd"})
    assert entered.wait(PATIENCE_S)
    select = {"id": "choose", "action": "select", "turn": 1, "image": image}
    assert ana.http.post("/_/actions", json=select).is_success
    url.server.visitors.stop_work()
    go.set()
    url.stop()
    url.start(files)
    assert ana.act("upload", id="up", name="0123abcd") == {"tab": "map"}


def test_typing_outlasts_an_answer_and_a_double_click_asks_once(serve, visit, plot, held_detector):
    tab = visit(serve(Files(plot.image)))
    page, box = tab.page, tab.page.get_by_label("Question")
    box.fill(COUNT)
    page.get_by_role("button", name="Ask", exact=True).dblclick()
    expect(page.locator(".working")).to_be_visible()
    tab.show("Settings")
    tab.press("Apply")
    expect(tab.notice).to_contain_text("once the work in hand has ended")
    tab.show("Image")
    page.get_by_label("Scale in cm per pixel").fill("1")
    box.press_sequentially("and in ")
    held_detector.allow(1000)
    expect(tab.answers).to_have_count(1)
    page.keyboard.type("the north?")
    expect(box).to_have_value("and in the north?")
    expect(page.get_by_label("Scale in cm per pixel")).to_have_value("1")
    page.locator("#examples button").last.dblclick()
    tab.done()
    expect(tab.answers).to_have_count(2)
    # Clicks with no count, as two presses of Enter make.
    page.locator("#examples button").first.evaluate("one => (one.click(), one.click())")
    tab.done()
    expect(tab.answers).to_have_count(3)
