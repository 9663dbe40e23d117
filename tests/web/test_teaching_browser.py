"""Counting by hand and teaching, in Chromium."""

import re
import zipfile

import numpy as np
from playwright.sync_api import expect

from skytally.project.project import Files
from tests.command import skytally
from tests.web.pasture import pasture

MARKUP = "<i onclick=window.ran=1>ewes"
PINK = "#ff2d95"


def press(tab, name):
    tab.page.locator(".teach").get_by_role("button", name=name, exact=True).click()


def test_in_a_tight_flock_each_click_adds_one_and_a_click_on_a_dot_removes_it(serve, visit, plot):
    tab = visit(serve(Files(plot.image)))
    page, count = tab.page, tab.page.locator(".chip b")
    tab.press("Count animals from a few clicks")
    page.get_by_label("Name of the animal").fill(MARKUP)
    press(tab, "Add")
    expect(page.locator(".chip span")).to_have_text(MARKUP)
    page.get_by_role("button", name="out of the teaching").click()
    expect(count).to_have_count(0)
    page.keyboard.type("sheep\n")
    expect(count).to_have_text("0")

    flock = [(200 + 6 * across, 200 + 6 * down) for across in range(3) for down in range(3)]
    for place in flock:
        tab.click_pixel(*place)
    page.mouse.dblclick(*tab.screen_point(100, 100))
    tab.click_pixel(300, 100)
    expect(count).to_have_text("11")
    tab.click_pixel(*flock[4])
    expect(count).to_have_text("10")
    page.mouse.click(*tab.screen_point(305, 100), button="right")
    expect(count).to_have_text("9")
    press(tab, "Boxes")
    tab.drag(50, 300, 70, 330)
    expect(count).to_have_text("10")

    press(tab, "Done")
    expect(tab.answers).to_contain_text("10 sheep. That rests only on the sheep marked by hand")
    tab.reload()
    tab.highlights(10)
    assert tab.painted_near(100, 100, PINK)
    assert not tab.painted_near(300, 100, PINK)
    tab.click_pixel(100, 100)
    expect(page.locator(".box-card")).to_have_text("ClasssheepScorenone givenIn the answeryes")


def test_from_a_question_with_no_model_to_a_total_and_the_next_image(serve, visit, tmp_path):
    first, second = pasture(tmp_path / "a.tif"), pasture(tmp_path / "b.tif", seed=1)
    tab = visit(serve())
    page, tally = tab.page, tab.page.locator(".teach-tally")
    tab.open(first.image)
    assert not re.search("--|`", tab.ask("How many sheep are there?"))
    tab.press("Teach it sheep")
    expect(page.locator(".teach-hint")).to_contain_text("Drag a rectangle")
    with page.expect_response(lambda r: '"frame"' in (r.request.post_data or "")):
        tab.drag(150, 150, 0, 0)
    expect(page.locator(".teach-hint")).to_contain_text("every sheep in the frame")
    inside = first.sheep[(first.sheep < 150).all(axis=1)]
    tab.click_pixel(*inside[0])
    expect(tally).to_contain_text(re.compile(r"^1 marked: at least \d+ more"))
    press(tab, "Teach and count")
    expect(tab.notice).to_contain_text("more")
    page.get_by_role("button", name="Dismiss").click()
    for place in inside[1:]:
        tab.click_pixel(*place)
    expect(tally).to_contain_text(f"{len(inside)} marked: enough")

    press(tab, "Teach and count")
    expect(tab.answers).to_have_count(2)
    expect(page.locator(".teach-summary")).to_contain_text(str(len(inside)))
    count = int(page.locator(".teach-count").inner_text().split()[0])
    assert abs(count - len(first.sheep)) <= 3
    expect(tab.answers.last).to_contain_text(f"{count} sheep")

    with page.expect_response(lambda r: '"propose"' in (r.request.post_data or "")) as reply:
        press(tab, "Show where it is least sure")
    assert np.greater(reply.value.json()["frame"][2:], 150).any()
    press(tab, "Frame is right: teach again")
    expect(tab.answers).to_have_count(3)
    expect(page.locator(".teach [data-do=teach]")).to_have_text("Teach again")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download model").click()
    assert download.value.suggested_filename == "sheep-model.zip"
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "model")

    press(tab, "Check a sample")
    expect(page.locator(".editor-title")).to_contain_text("Cell 1 of")
    expect(page.locator(".editor-detail").first).to_contain_text("sheep centred in the frame")

    tab.open(second.image)
    tab.press("Count the sheep with your model")
    text = tab.answers.locator(".text").inner_text()
    assert abs(int(text.split()[0]) - len(second.sheep)) <= 3
    asked = skytally("ask", second.image, "How many sheep?", "--weights", tmp_path / "model")
    assert asked.stdout.startswith(text)
