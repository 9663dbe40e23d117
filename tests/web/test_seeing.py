"""Finding things on the page, and using it without a pointer, in Chromium."""

import numpy as np
import shapely
from playwright.sync_api import expect

from skytally.formats.colours import REFERENCE_COLOUR
from skytally.project.project import Files
from tests import rasters
from tests.formats import given as g


def test_both_kinds_of_sample_give_a_sound_answer_at_a_click(serve, visit):
    tab = visit(serve())
    for sample, question, low, high in [("Pine", "trees", 42, 70), ("Pelican", "pelicans", 55, 75)]:
        tab.show("Image")
        tab.press(sample)
        tab.press(f"How many {question} are there?")
        expect(tab.answers).to_contain_text(question)
        assert low <= int(tab.answers.locator(".text").inner_text().split()[0]) <= high

    tab.press("Teach an animal")  # where a click on a bird would remove its dot
    tab.page.get_by_label("Name of the animal").fill("pelicans")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator(".teach-hint")).to_contain_text("put its dots right")


def test_small_boxes_on_a_large_image_are_found(serve, visit, tmp_path):
    image = rasters.write(tmp_path / "wide.tif", rasters.mosaic_pixels(15, 2))
    corners = np.random.default_rng(0).uniform(0, [5900, 780], (400, 2))
    boxes = [*np.hstack([corners, corners + 8]), [5000, 500, 5020, 520], [5030, 500, 5050, 520]]
    labels = ["Bird"] * 400 + ["Sheep", "Tree"]
    tab = visit(serve(Files(image, g.saved(tmp_path / "b.csv", g.table(boxes, label=labels)))))
    heat = tab.page.locator(".leaflet-heat-pane img")
    tab.ask("How many birds are there?")
    expect(heat).to_be_visible()
    tab.press("Next box")
    expect(tab.page.locator(".box-card")).to_contain_text("1 of 400")
    expect(heat).to_have_count(0)

    tab.press("Fit")
    tab.show("Gallery")
    tab.ask("How many sheep are within 5 m of a tree?")
    tab.answers.last.get_by_role("button", name="Show on the map").click()
    expect(tab.legend).to_contain_text("Measured from1")
    expect(tab.page.locator(".leaflet-tile-loaded[src$='/0/9/0']")).to_be_visible()
    assert tab.painted_near(5050, 510, REFERENCE_COLOUR)


def test_notes_on_uploads_show_and_fields_and_layers_are_chosen(serve, visit, plot, tmp_path):
    zones = g.layer(tmp_path / "z.gpkg", [g.WEST, g.EAST], name=["A", "A"], crop=["oats", "rye"])
    g.layer(boxes := tmp_path / "crowns.gpkg", shapely.box(*g.TREES.T), "raw")
    g.layer(boxes, shapely.box(*g.TREES[:50].T), "cleaned")
    tab = visit(serve(Files(plot.image)))
    page = tab.page
    tab.choose("detections", boxes)
    page.get_by_label("Layer of crowns.gpkg").select_option("cleaned")
    expect(page.locator(".warnings li")).to_be_visible()
    expect(page.locator(".warnings")).to_contain_text("taken as a tree")
    tab.choose("zones", zones)
    expect(tab.facts).to_contain_text("oats")
    page.get_by_label("Name them by").select_option("name")
    expect(tab.facts).not_to_contain_text("oats")
    assert "- A: 50" in tab.ask("How many trees in each zone?")


def test_drawing_and_editing_by_keyboard(serve, visit, plot):
    tab = visit(serve(Files(plot.image, plot.labels)))
    page, keys = tab.page, tab.page.keyboard

    def move(arrow):
        keys.press(f"Shift+Arrow{arrow}")
        expect(page.locator(".leaflet-pan-anim")).to_have_count(1)
        expect(page.locator(".leaflet-pan-anim")).to_have_count(0)
        keys.press(" ")

    page.get_by_role("button", name="Draw an area").press("Enter")
    expect(page.locator(".crosshair")).to_be_visible()
    keys.press(" ")
    move("Right")
    move("Down")
    keys.press("Enter")
    expect(tab.facts).to_contain_text("Area 1")

    (button := page.get_by_role("button", name="Correct boxes")).focus()
    assert button.evaluate("one => getComputedStyle(one).outlineStyle") == "solid"
    keys.press("Enter")
    expect(page.locator(".editor-title")).to_have_text("61 trees")
    for key in ("m", " "):
        keys.press(key)
    move("Left")
    keys.press("Escape")
    page.get_by_role("button", name="Correct boxes").press("Enter")
    tab.done()
    expect(page.locator(".map-canvas")).to_be_focused()
    keys.press("a")
    keys.press(" ")
    expect(page.locator(".editor-title")).to_contain_text("62 trees")
