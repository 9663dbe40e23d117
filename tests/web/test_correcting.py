"""Correcting boxes and checking a sample, in Chromium."""

import re
import zipfile

import numpy as np
from playwright.sync_api import expect

from skytally.geometry.boxes import centred_in
from skytally.project.project import Files
from tests.command import skytally
from tests.web.remote import Visitor


def test_correcting_cells_changes_the_answer(serve, visit, plot):
    tab = visit(serve(Files(plot.image, plot.labels)))
    page, keys = tab.page, tab.page.keyboard
    title, detail = page.locator(".editor-title"), page.locator(".editor-detail").first
    assert tab.ask("How sure are you?").startswith("61 trees. This is a raw imported count")
    with page.expect_response("**/_/editor") as reply:
        tab.press("Start checking")
    sample = reply.value.json()["sample"]
    expect(title).to_have_text(f"Cell 1 of {sample['goal']}")
    boxes = centred_in(np.array([sample["cell"]]), plot.boxes).sum()
    expect(detail).to_contain_text(f"{boxes} boxes centred")

    for key in "nxnx":
        keys.press(key)
    expect(detail).to_contain_text(f"{boxes - 2} box")
    for number in range(2, 12):
        tab.confirm_cell()
        expect(title).to_contain_text(f"Cell {number} of")
    expect(page.locator(".editor-estimate")).to_contain_text("95% interval")
    keys.press("u")
    expect(title).to_contain_text("Cell 10 of")
    expect(page.locator(".editor-estimate")).to_have_text("An estimate appears after 10 cells.")
    tab.confirm_cell()
    expect(title).to_contain_text("Cell 11 of")
    keys.press("Escape")
    expect(tab.answers).to_have_count(2)
    text = tab.answers.last.locator(".text").inner_text()
    assert int(re.match(r"About (\d+) trees \(95% interval", text)[1]) <= 59
    assert "The raw imported count is 61, or 59 with the corrections" in text
    tab.highlights(59)
    assert skytally("check", plot.image, "--detections", plot.labels).stdout.strip() == text

    tab.press("Correct boxes")
    expect(title).to_have_text("59 trees (61 before corrections)")
    keys.press("a")
    page.mouse.move(*tab.screen_point(300, 300))
    page.mouse.down()
    page.mouse.move(*tab.screen_point(320, 330), steps=3)
    page.mouse.up()
    expect(title).to_contain_text("60 trees")
    keys.press("d")
    expect(page.get_by_role("button", name="Alive")).to_be_enabled()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download training labels").click()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 10 + 1

    tab.reload()
    dead = tab.ask("Show the dead trees")
    assert dead.startswith("1 dead tree")
    tab.answers.first.locator(".text").click()
    tab.highlights(61)


def test_behind_a_password_only_the_served_image_is_corrected_together(serve, plot):
    url = serve(Files(plot.image, plot.labels), password="open sesame")
    ana, ben = (Visitor(url, auth=("", "open sesame")) for _ in range(2))

    def add(visitor, revision):
        image = visitor.act("correct")["edit"]["image"]
        step = {"image": image, "label": "Tree", "do": "add", "box": [50, 50, 55, 55]}
        return visitor.http.post("/_/editor", json={**step, "revision": revision})

    assert add(ana, 0).json()["classes"][0]["count"] == ben.value("How many trees?") == 62
    assert "changed from somewhere else" in add(ben, 0).json()["detail"]
    for visitor in (ana, ben):
        visitor.upload("image", plot.image)
        visitor.upload("detections", plot.labels)
    add(ana, 0).raise_for_status()
    assert [visitor.value("How many trees?") for visitor in (ana, ben)] == [62, 61]


def test_corrections_are_applied_to_all_from_the_editor(serve, visit, plot):
    tab = visit(serve(Files(plot.image)))
    page, title = tab.page, tab.page.locator(".editor-title")
    tab.ask("How many dead trees are there?")
    tab.press("Correct boxes")
    expect(title).to_contain_text("trees")
    for key in "nxnxnxnl":
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Alive")).to_have_attribute("aria-pressed", "true")
    tab.press("Apply to all")
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_have_attribute("title", "Undo applying the corrections to all")
    count = title.inner_text().split(" (")[0]
    page.keyboard.press("Escape")
    expect(tab.answers).to_have_count(2)
    expect(tab.answers.last.locator(".text")).to_contain_text(count)
