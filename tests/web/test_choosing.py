"""Choosing in Chromium: the place that "here" means, and a reading that is on offer."""

import csv
import json

from playwright.sync_api import expect

from skytally.domain.plan import Plan, Query
from skytally.project.project import Files
from tests.measures.typed import at, trees
from tests.planned import planning
from tests.store.test_released import RELEASED

WEST = "=West <b>Stand</b>"


def test_here_choices_and_a_table(serve, visit, plot, tmp_path, monkeypatch):
    stands = json.loads((RELEASED / "stands.geojson").read_text())
    stands["features"][0]["properties"]["name"] = WEST
    (zones := tmp_path / "stands.geojson").write_text(json.dumps(stands))
    count = Query(subject=trees())
    readings = [[count], [Query(subject=trees(at(WEST)))]]
    plans = {
        "Which?": Plan(action="hand_on", choices=readings),
        "Nests?": Plan(action="decline", message="No nests.", awaiting="consent", queries=[count]),
        "Table": Plan(queries=[count.but(by="zone"), count.but(measure="cover", by="zone")]),
    }
    planning(monkeypatch, plans)
    tab = visit(serve(Files(plot.image, plot.labels, zones)))
    page, west = tab.page, (plot.x < 150).sum()
    chosen, outlined = page.locator(".facts [aria-pressed=true]"), page.locator(".zone-name.chosen")

    tab.press(WEST)
    expect(outlined).to_have_text(WEST)
    assert tab.ask("How many trees are here?").startswith(f"{west} trees in {WEST}")
    tab.click_pixel(300, 300)
    tab.press("Choose East Stand")
    expect(chosen).to_have_text("Here: East Stand")
    assert tab.ask("How many trees are here?").startswith(f"{61 - west} trees in East Stand")
    tab.press("Draw an area")
    for corner in [(50, 105), (280, 105), (280, 335), (50, 105)]:
        tab.click_pixel(*corner)
    expect(chosen).to_have_text("Here: Area 1")
    expect(outlined).to_have_text("Area 1")
    chosen.click()
    expect(outlined).to_have_count(0)
    expect(chosen).to_have_count(0)

    assert tab.ask("Which?").endswith("Did you mean:")
    tab.press(f"2. The number of trees in {WEST}.")
    expect(tab.answers.last).to_contain_text(f"{west} trees in {WEST}")
    expect(page.locator(".choices")).to_have_count(0)
    tab.ask("Nests?")
    tab.press("Yes: The number of trees.")
    expect(tab.answers.last).to_contain_text("61 trees")

    assert tab.ask("Table").startswith("By zone:\nZones overlap")
    expect(page.locator(".figures tbody tr").first).to_contain_text(f"{WEST}{west}")
    with page.expect_download() as download:
        page.get_by_role("link", name="Table as CSV").click()
    header, first, *_ = csv.reader(download.value.path().read_text("utf-8").splitlines())
    assert header == ["group", "number of trees", "cover of trees (%)"]
    assert first[:2] == [f"'{WEST}", str(west)]
