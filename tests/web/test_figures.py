"""No figure on the page is wrong or stale, in Chromium."""

import csv
import re

import pytest
from playwright.sync_api import expect

from skytally.project.project import Files
from tests.formats import given as g
from tests.web.remote import Visitor

COUNT = "How many trees are there?"


@pytest.fixture
def tab(serve, visit, plot):
    return visit(serve(Files(plot.image, plot.labels)))


def test_a_double_click_confirms_one_cell_and_adds_one_box(tab):
    page, title = tab.page, tab.page.locator(".editor-title")
    tab.press("Check a sample")
    confirm = page.get_by_role("button", name="Cell is right")
    expect(confirm).to_be_enabled()
    place = confirm.bounding_box()
    confirm.dblclick(delay=80)
    expect(title).to_contain_text("Cell 2 of")
    expect(confirm).to_be_enabled()
    expect(title).to_contain_text("Cell 2 of")
    page.keyboard.press("n")
    expect(page.get_by_role("button", name="Reject")).to_be_enabled()
    assert confirm.bounding_box() == place
    tab.press("Done")
    expect(tab.answers).to_have_count(1)

    tab.press("Correct boxes")
    page.get_by_role("button", name="Add A").click()
    page.mouse.dblclick(*tab.screen_point(150, 25))
    expect(title).to_contain_text("62 trees")
    assert len(tab.download("Download all boxes").splitlines()) == 1 + 62


def test_a_few_trees_marked_dead_give_no_share(tab):
    tab.press("Correct boxes")
    expect(tab.page.locator(".editor-key")).to_contain_text("Health not known61")
    for key in "ndndnd":
        tab.page.keyboard.press(key)
    expect(tab.page.locator(".editor-key")).to_contain_text("Dead3Health not known58")
    assert "health of 58 of the trees is not known" in tab.ask("What share of the trees are dead?")
    assert "%" not in tab.ask("How many trees are dead?")
    assert "dead" not in tab.ask("Summarise this image")


def test_correcting_every_box_outranks_an_older_sample(tab):
    page, title = tab.page, tab.page.locator(".editor-title")
    tab.press("Check a sample")
    for number in range(2, 12):
        tab.confirm_cell()
        expect(title).to_contain_text(f"Cell {number} of")
    tab.press("Done")
    expect(tab.answers).to_contain_text("95% interval")
    tab.press("Correct boxes")
    expect(title).to_have_text("61 trees")
    for key in "nx" * 30:
        page.keyboard.press(key)
    expect(title).to_contain_text("31 trees")
    expect(tab.answers.first.locator(".outdated")).to_contain_text("corrections")
    text = tab.ask(COUNT)
    assert "true figure" not in text
    assert "does not use the corrections made since" in text
    tab.press("Correct boxes")
    tab.press("Area checked")
    tab.drag(-3, -3, 403, 403)
    tab.press("Done")
    expect(tab.answers.last).to_contain_text("With every cell checked, the true figure is 31")


def test_undo_leaves_a_class_that_is_not_on_show(serve, visit, plot, tmp_path):
    labels = ["Tree"] * 58 + ["Bird"] * 3
    boxes = g.saved(tmp_path / "both.csv", g.table(g.TREES, label=labels))
    tab = visit(serve(Files(plot.image, boxes)))
    page, title = tab.page, tab.page.locator(".editor-title")
    tab.press("Correct boxes")
    expect(title).to_have_text("58 trees")
    for key in "nx":
        page.keyboard.press(key)
    page.get_by_label("Class to correct").select_option("Bird")
    expect(title).to_have_text("3 birds")
    tab.press("Undo")
    expect(tab.notice).to_contain_text("The last change was to the trees")
    assert tab.ask(COUNT).startswith("57 trees")

    tab.press("Correct boxes")
    expect(title).to_contain_text("57 trees")
    other = Visitor(page.url, cookies={one["name"]: one["value"] for one in page.context.cookies()})
    shown = other.view()["map"]
    step = {"image": shown["image"], "revision": shown["revision"], "label": "Tree", "do": "undo"}
    other.http.post("/_/editor", json=step).raise_for_status()
    expect(title).to_have_text("58 trees")
    other.act("scale", form={"scale": "20"})
    expect(title).to_be_hidden()


def test_the_chosen_answer_stays_chosen_and_keeps_its_scale(tab):
    page = tab.page
    tab.ask("How many trees are in the west?")
    tab.ask(COUNT)
    tab.show("Results")
    tab.answers.first.get_by_role("button", name="Show on the map").click()
    expect(tab.legend).to_be_visible()
    tab.press("Draw an area")
    for corner in [(50, 105), (180, 105), (180, 335), (50, 105)]:
        tab.click_pixel(*corner)
    expect(tab.facts).to_contain_text("Area 1")
    tab.show("Results")
    before = tab.download("CSV")
    with page.expect_download():
        tab.press("Report as HTML")

    tab.show("Image")
    scale = page.get_by_label("Scale in cm per pixel")
    for typed, said in [("0.1", "0.4 m across"), ("5000", "cannot be"), ("ten", "not a scale")]:
        scale.fill(typed)
        scale.press("Enter")
        expect(tab.notice).to_contain_text(said)
    for typed, shown in [("0,5", "0.5 cm/px"), ("20 cm/px", "20 cm/px")]:
        scale.fill(typed)
        scale.press("Enter")
        expect(tab.facts).to_contain_text(shown)
    tab.reload()
    tab.show("Results")
    expect(page.locator(".answer.selected")).to_contain_text("31 trees in the west")
    expect(page.locator(".answer.selected .outdated")).to_contain_text("scale")
    assert tab.download("CSV") == before
    widest = max(float(row["diameter_m"]) for row in csv.DictReader(before.splitlines()))
    page.get_by_role("button", name="diameter_m").dblclick()
    expect(page.locator("#table tbody tr").first).to_contain_text(f"{round(widest, 2):g}")
    tab.highlights(31)


def test_a_scale_or_setting_in_the_chat_is_the_panels_too(tab):
    page, area = tab.page, "How large is the image in hectares?"
    tab.ask("The scale is 20 cm per pixel")
    tab.ask("Use 800 px patches")
    expect(page.get_by_label("Patch size")).to_have_value("800")
    tab.show("Image")
    expect(scale := page.get_by_label("Scale in cm per pixel")).to_have_value("20")
    scale.fill("30")
    scale.press("Enter")
    assert re.match(r"1\.44 h", tab.ask(area))
    assert "cannot be the scale" in tab.ask("The scale is 90 m per pixel")
    expect(scale).to_have_value("30")
