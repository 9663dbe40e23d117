"""Figures from two dates, by typed queries on a change that was made by hand."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from skytally.domain.change import Change
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Ranked, Selection
from skytally.errors import InputError
from skytally.measures.queries.differences import difference
from tests.measures.typed import against, at, stock, trees
from tests.questions.repeat_visit import (
    CENTRES,
    SHEEP,
    STATUS,
    SUSPECTED,
    TREES,
    later_boxes,
    single_visit,
    visit,
)


def computed(query, talk=None):
    return list((talk or visit()).orchestrator.typed_turn([query], ()))[-1].answer


def unassessed(found):
    """But for a box that the other date lent it."""
    health = np.where(np.arange(len(found)) == 0, "alive", "")
    ids = np.where(health == "", found.ids, -1 - found.ids)
    return replace(found, ids=ids, attributes={**found.attributes, "health": health})


@pytest.mark.parametrize(("status", "sign"), [("gone", -1), ("new", 1), ("newly dead", 1)])
def test_a_status_cites_its_boxes_and_says_how_many_more_are_uncertain(status, sign):
    answer, there = (
        computed(Query(subject=trees(at("Stand A"), status=status))),
        CENTRES[:, 0] < 300,
    )
    rows = np.flatnonzero((status == STATUS) & there)
    assert set(answer.highlight.ids) == set((rows if sign > 0 else -1 - rows).tolist())
    uncertain = int(((status == SUSPECTED) & there).sum())
    assert (f"{uncertain} more tree" if uncertain else "No further tree there") in answer.text
    assert ("Changes tab" in answer.text) == bool(uncertain)
    assert "ground that both show" in answer.text
    assert "The images were 2 m apart." in answer.caveats


def test_the_overview_has_each_figure_and_highlights_what_changed_or_may_have():
    answer = computed(Query(measure="change"))
    values = {finding.name: finding.value for finding in answer.findings}
    names = ("gone", "new", "newly dead", "uncertain", "count before", "count now")
    assert [values[f"Tree {name}"] for name in names] == [13, 6, 4, 8, 84, 77]
    assert [values[f"Livestock count {date}"] for date in ("before", "now")] == [30, 21]
    assert "Livestock gone" not in values
    objects = TREES.objects
    changed = objects.ids[objects.column("status") != "unchanged"]
    assert set(answer.highlight.ids) == {*changed, *SHEEP.before.ids, *SHEEP.now.ids}


def test_the_overview_leaves_out_a_class_that_has_no_model():
    answer = computed(Query(measure="change"), visit(missing=("Bird",), min_score=0.3))
    assert "13 gone" in answer.text
    assert any("birds are left out" in caveat for caveat in answer.caveats)


def test_ground_that_one_image_lacks_is_not_zero():
    outside = computed(Query(subject=trees(at("Far Strip"), status="gone")))
    assert (outside.status, outside.value) == ("declined", None)
    table = computed(Query(subject=trees(status="gone"), by="zone"))
    assert [row["group"] for row in table.findings[0].table] == ["Stand A", "Stand B", "New Block"]
    assert "0% of Far Strip" in table.text
    density = computed(Query(measure="density", subject=trees(date="now")))
    assert density.value == pytest.approx(77 / 0.9)


def test_deaths_are_unknown_without_the_health_on_both_dates():
    talk = visit(replace(TREES, before=unassessed(TREES.before)))
    for subject in (trees(status="newly dead"), trees(health="dead", date="before")):
        answer = computed(Query(subject=subject), talk)
        assert answer.status == "declined"
        assert "unknown, not zero" in answer.text
    overview = computed(Query(measure="change", subject=trees()), talk)
    assert "13 gone and 6 new" in overview.text
    assert "how many died is unknown" in overview.text


def test_a_crown_that_shifts_across_a_boundary_is_no_loss():
    def one(left, id):
        return Detections.of([[left, 100, left + 40, 140]], ids=id, status="unchanged")

    talk = visit(Change(shapely.box(0, 0, 1000, 1000), one(275, -1), one(285, 0)))
    by_zone = computed(difference(Query(subject=trees(), by="zone"), "excess"), talk)
    assert {row["value"] for row in by_zone.findings[0].table} == {0}


def test_a_pick_is_made_among_the_trees_that_stood_before():
    largest = trees(pick=Ranked(count=20))
    order = np.argsort(-TREES.before.crown_areas())[:20]
    gone = int((TREES.before.column("status")[order] == "gone").sum())
    assert computed(Query(subject=trees(of=largest, status="gone"))).value == gone
    share = Query(measure="share", subject=largest, part=Selection(status="gone"))
    assert computed(share).value == 5 * gone


def test_a_detectors_figures_say_why_they_differ():
    talk = visit(boxes=later_boxes(TREES)[3:], min_score=0.3)
    count = computed(Query(subject=trees(date="now")), talk)
    assert count.value == 77
    assert "found on only one date" in count.text
    cover = difference(Query(measure="cover"), "excess")
    assert "light and the lean" in computed(cover, talk).text
    assert "light and the lean" not in computed(cover).text


def test_animals_are_compared_by_their_totals():
    answer = computed(Query(subject=stock(status="gone")))
    assert answer.value == 9
    assert "from 30 in the earlier image to 21 now" in answer.text
    assert "Animals move" in answer.text
    assert computed(Query(measure="show", subject=stock(status="new"))).status == "declined"


def test_checked_cells_correct_no_compared_figure():
    talk = visit(check=object())  # which would fail if it were looked at
    for subject in (trees(status="gone"), trees(date="now")):
        answer = computed(Query(subject=subject, basis="checked"), talk)
        assert [finding.name for finding in answer.findings] == ["count"]
        assert "has not been measured" in answer.text


@pytest.mark.parametrize(
    "query",
    [
        Query(subject=trees(status="gone", date="now")),
        Query(subject=trees(), against=against("excess", Query(subject=trees(date="before")))),
        Query(measure="share", subject=trees(), part=Selection(date="before")),
        Query(measure="change", subject=trees(status="gone")),
    ],
)
def test_a_query_that_mixes_its_dates_is_refused(query):
    with pytest.raises(InputError):
        computed(query)


def test_without_an_earlier_image_nothing_is_detected_and_the_option_is_named():
    talk = single_visit()
    answer = computed(Query(measure="change"), talk)
    assert (answer.status, talk.source.needs) == ("declined", [])
    assert "--before" in answer.text


def test_a_plan_for_one_date_is_stored_as_before():
    assert not {"status", "date"} & set(trees().model_dump())
