from dataclasses import replace

import numpy as np
import pytest
import shapely

from skytally.domain.detections import Detections
from skytally.errors import InputError
from tests.questions.talk import Source, Talk, scene


def test_events_come_in_order_and_the_text_joins_up(talk):
    events = list(talk.orchestrator.turn("What percent of trees are dead?", []))
    assert list(dict.fromkeys(e.kind for e in events)) == ["progress", "finding", "text", "answer"]
    answer = events[-1].answer
    assert "".join(e.text for e in events if e.kind == "text") == answer.text
    assert answer.text.startswith("40% of the trees are dead: 2 of 5 (95% interval")
    assert answer.provenance["planner"] == "instant"


def test_only_the_counted_boxes_are_highlighted(talk):
    answer = talk("Show me all birds within 100 pixels of trees in the northern section")
    assert answer.highlight.ids == answer.findings[0].ids == (5, 6)
    assert 7 not in answer.highlight.ids
    assert shapely.from_wkt(answer.highlight.outline).bounds == (0, 0, 1000, 500)


@pytest.mark.parametrize("question", ["", " \n", "trees " * 1000])
def test_an_unusable_question_is_bad_input(talk, question):
    with pytest.raises(InputError, match="question"):
        talk(question)


def test_a_missing_scale_is_asked_for_and_remembered(stand):
    unscaled = Talk(scene(gsd=None), Source(stand))
    assert unscaled("What is the tree density?").status == "clarify"
    assert unscaled.source.needs == []
    assert unscaled("What is the tree density?", "10 cm").value == pytest.approx(5)
    later = unscaled("What is the tree density?", "0.2 m per pixel", "How big is the largest tree?")
    assert (later.value, later.unit) == (pytest.approx(20), "m")
    assert unscaled("How big is the largest tree?").unit == "px"
    assert any("100 px" in note for note in unscaled("How many birds are near trees?").caveats)


def test_detector_settings_last_for_the_conversation(stand):
    talk = Talk(scene(), Source(stand))
    talk("How many trees?", "use 800 px patches and try again", "How many birds?")
    assert [need.settings for need in talk.source.needs] == [{}, *[{"patch_size": 800}] * 2]
    assert talk("How many trees?", "use 1 px patches").status == "declined"


def test_only_what_the_question_needs_is_fetched(stand):
    talk = Talk(scene(), Source(stand))
    talk("How many trees are in the west?", "How many birds in the west are near dead trees?")
    trees, birds, dead = talk.source.needs
    assert (trees.health, trees.area.bounds) == (False, (0, 0, 500, 1000))
    assert (birds.health, birds.area, dead.health, dead.area) == (False, None, True, None)


def test_a_named_score_replaces_the_default_threshold(stand):
    talk = Talk(scene(), Source(stand, min_score=0.55, score_floor=0.15))
    assert talk("How many trees?").value == 3
    low = talk("How many trees score above 0.1?")
    assert low.value == 5
    assert any("under 0.15" in note for note in low.caveats)
    assert talk("What percent of trees score above 0.1?").value == 100


def test_what_was_never_looked_for_is_unknown_not_zero():
    talk = Talk(scene(), Source(Detections.of([[0, 0, 9, 9]]), missing=("Bird",)))
    for question in ("How many birds?", "How many dead trees?", "How many trees score over 0.5?"):
        assert (talk(question).status, talk(question).value) == ("declined", None)
    summary = talk("Summarise")
    assert summary.status == "answered"
    assert any("No model finds Bird" in note for note in summary.caveats)


def test_a_failing_detector_is_an_error_not_a_count(stand):
    class Broken(Source):
        def fetch(self, scene, need):
            raise RuntimeError("out of memory")

    with pytest.raises(RuntimeError):
        Talk(scene(), Broken(stand))("How many trees?")


def test_masked_ground_has_no_area_and_wins_nothing(stand):
    talk = Talk(scene(footprint=shapely.box(0, 0, 500, 1000)), Source(stand[[0, 1, 3]]))
    assert talk("What is the tree density?").value == pytest.approx(6)
    assert talk("Where are the fewest trees?").value == "southwest"
    assert talk("How many trees are in the east?").status == "declined"


def test_a_mean_of_nothing_is_null(talk):
    answer = talk("What is the mean crown diameter of dead trees in the south?")
    assert (answer.status, answer.value) == ("answered", None)


def test_a_custom_class_can_be_named():
    seals = Detections.of([[0, 0, 9, 9], [20, 0, 29, 9]], "Seal")
    assert Talk(scene(), Source(seals))("How many seals are in the north?").value == 2


def test_the_largest_come_with_map_coordinates(stand):
    mapped = scene(transform=(0.1, 0, 4000, 0, -0.1, 9000))
    rows = Talk(mapped, Source(stand))("List the 2 largest trees").findings[0].table
    found = [(row["value"], row["map_x"], row["map_y"]) for row in rows]
    assert np.allclose(found, [(10, 4015, 8985), (8, 4014, 8926)])


def test_tiles_add_up_and_count_boxes_that_cross(stand):
    shifted = replace(stand, boxes=stand.boxes + np.array([850, 0, 850, 0]))
    source = Source(shifted, min_score=0)
    tiles, settings = Talk(scene(2000, 1000), source)("Summarise each tile").findings
    assert [(row["count"], row["crossing"]) for row in tiles.table] == [(1, 1), (8, 1)]
    assert settings.table[1] == {"class": "Tree", "setting": "patch_size", "value": 400}


def test_caveats_appear_only_where_they_bear(stand):
    photo = replace(scene(), scale_source="camera")
    talk = Talk(photo, Source(stand, min_score=0, health_caveats=("Rough.",)))
    _model, only = talk("How many trees?").caveats
    assert "visible crowns" in only
    notes = " ".join(talk("Density of dead trees in the north?").caveats)
    assert all(words in notes for words in ("top is taken as north", "estimated", "Rough."))


def test_earlier_questions_are_recalled(talk):
    assert "Count the birds" in talk("Count the birds", "and trees?", "What did I ask first?").text
