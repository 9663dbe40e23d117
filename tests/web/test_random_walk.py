"""A seeded random walk of page actions. After each, the chat, map, table and downloads agree.

``WALK_SEEDS=1,2,3 WALK_STEPS=200`` walks further.
"""

import csv
import os
import random
from dataclasses import dataclass, field

import numpy as np
import pytest
from playwright.sync_api import expect

from tests import rasters
from tests.formats import given as g

SEEDS = os.environ.get("WALK_SEEDS", "0").split(",")
STEPS = int(os.environ.get("WALK_STEPS", "24"))
PLACES = {
    "there": lambda x, y: x >= 0,
    "in the west": lambda x, y: x < 200,
    "in the north": lambda x, y: y < 200,
}


@dataclass
class Expected:
    """What the page must show for one image, worked out apart from it."""

    name: str
    boxes: np.ndarray
    cm: float = 10
    rejected: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    """Each one's boxes and scale."""
    shown: int = -1

    @property
    def standing(self):
        return np.delete(self.boxes, self.rejected, axis=0)

    def answered(self, place):
        boxes = self.standing
        self.answers.append((boxes[PLACES[place](*(boxes[:, :2] + boxes[:, 2:]).T / 2)], self.cm))
        self.shown = len(self.answers) - 1


class Walk:
    def __init__(self, tab, url, images, seed):
        self.tab, self.page, self.url, self.images = tab, tab.page, url, images
        self.now, self.chance = images[-1], random.Random(seed)

    def ask(self):
        self.tab.ask(f"How many trees are {(place := self.chance.choice(list(PLACES)))}?")
        self.now.answered(place)

    def select(self):
        if self.now.answers:
            self.now.shown = self.chance.randrange(len(self.now.answers))
            self.tab.answers.nth(self.now.shown).get_by_role("button", name="on the map").click()

    def edit(self):
        self._open_editor()
        rows = set(range(len(self.now.boxes))) - set(self.now.rejected)
        self.now.rejected.append(min(rows, key=lambda row: self.now.boxes[row, 1::2].sum()))
        self._leave_editor("nx")

    def undo(self):
        if self.now.rejected:
            self._open_editor()
            self.now.rejected.pop()
            self._leave_editor("u")

    def reload(self):
        self.tab.reload()

    def switch(self):
        self.now = self.chance.choice(self.images)
        self.tab.show("Image")
        self.page.get_by_role("button", name=self.now.name, exact=True).click()

    def scale(self):
        self.now.cm = self.chance.choice([5, 10, 20])
        self.tab.show("Image")
        self.page.get_by_label("Scale in cm per pixel").fill(f"{self.now.cm} cm")
        self.tab.press("Set scale")

    def restart(self):
        self.url.stop()
        expect(self.page.locator(".offline")).to_be_visible()
        self.url.start()
        expect(self.page.locator(".offline")).to_be_hidden()

    def _open_editor(self):
        self.tab.show("Map")
        self.tab.press("Fit")
        self.tab.press("Correct boxes")
        expect(self.page.locator(".editor")).to_contain_text(f"{len(self.now.standing)} trees")
        expect(self.page.locator(".map-canvas")).to_be_focused()

    def _leave_editor(self, keys):
        self.page.keyboard.type(keys)
        self.tab.press("Done")
        self.now.answered("there")

    def check(self):
        tab, page, now = self.tab, self.page, self.now
        expect(tab.facts).to_contain_text(now.name)
        expect(tab.answers).to_have_count(len(now.answers))
        tab.done()
        expect(tab.facts).to_contain_text(f" {now.cm} cm/px", use_inner_text=True)
        if not now.answers:
            tab.show("Map")
            expect(tab.legend).to_be_hidden()
            return
        said = [int(text.split()[0]) for text in tab.answers.locator(".text").all_inner_texts()]
        assert said == [len(boxes) for boxes, _ in now.answers]
        boxes, cm = now.answers[now.shown]
        expect(page.locator(".answer.selected")).to_have_attribute("data-turn", str(now.shown + 1))
        tab.highlights(len(boxes))
        tab.show("Results")
        diameters = np.sort((boxes[:, 2:] - boxes[:, :2]).mean(axis=1) * cm / 100)
        rows = list(csv.DictReader(tab.download("CSV").splitlines()))
        assert sorted(float(row["xmin"]) for row in rows) == sorted(boxes[:, 0])
        assert sorted(float(row["diameter_m"]) for row in rows) == pytest.approx(
            diameters, abs=0.01
        )
        expect(page.locator("#table tbody tr")).to_have_count(len(boxes))
        column = page.locator("#table th").all_inner_texts().index("diameter_m")
        cells = page.locator(f"#table td:nth-child({column + 1})").all_inner_texts()
        assert sorted(map(float, cells)) == pytest.approx(diameters, abs=0.011)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_part_of_the_page_agrees_after_any_action(serve, visit, tmp_path, seed):
    tab = visit(url := serve())
    # No two are level, so that "the next box" has one meaning.
    boxes = g.TREES + np.arange(61)[:, None] * (0, 0.001, 0, 0)
    images = [Expected("a.tif", boxes), Expected("b.tif", boxes[:40])]
    for flip, image in zip((1, -1), images, strict=True):
        labels = g.saved(tmp_path / f"{flip}.csv", g.table(image.boxes, label="Tree"))
        tab.open(rasters.write(tmp_path / image.name, rasters.plot_pixels()[::flip]), labels)
    walk, steps = Walk(tab, url, images, seed), []
    kinds = ["ask", "select", "edit", "undo", "reload", "switch", "scale", "restart"]
    while len(steps) < STEPS:
        steps += walk.chance.sample(kinds, len(kinds))
    for step in steps:
        print(step, walk.now.name)
        getattr(walk, step)()
        walk.check()
