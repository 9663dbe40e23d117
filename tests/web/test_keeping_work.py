"""Nothing that a visitor has done is lost, in Chromium."""

from playwright.sync_api import expect

from skytally.project.project import Files
from tests import rasters
from tests.formats import given as g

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


def test_typing_outlasts_an_answer_and_a_double_click_asks_once(serve, visit, plot, held_detector):
    tab = visit(serve(Files(plot.image)))
    page, box = tab.page, tab.page.get_by_label("Question")
    box.fill(COUNT)
    page.get_by_role("button", name="Ask", exact=True).dblclick()
    expect(page.locator(".working")).to_be_visible()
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
