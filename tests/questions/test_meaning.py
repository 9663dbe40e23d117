"""No meaning is dropped: whatever is added to a question that works is used, or stops it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skytally.domain.answer import Answer
from skytally.domain.plan import Bounds, InZone, Query, Region, Selection
from skytally.questions.grammar import queries
from skytally.questions.grammar.accounting import terms_of
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.message import Message

SETS = Path(__file__).parents[2] / "evals" / "questions" / "practice"
ZONES = ("Unit 12", "South Pasture", "Gull Point", "Top Field")
GRAMMAR = GrammarReader(("Tree", "Bird", "Livestock"), ZONES)


def planned(*turns, here=None):
    history = []
    for turn in turns:
        history.append(Answer("answered", "", plan=GRAMMAR.plan(Message(turn, history, here))))
    return history[-1].plan


def one_turn_questions():
    for name in ("questions", "working", "development"):
        for line in (SETS / f"{name}.jsonl").read_text("utf-8").splitlines():
            (question, *more), expect = json.loads(line)["turns"], json.loads(line)["expect"]
            if not more and "value" in expect and question.isascii():
                yield question


QUESTIONS = st.sampled_from(list(one_turn_questions()))
CLAUSES = {
    "Leave out Top Field.": ("place", ("Top Field", True)),
    "Top Field belongs to the neighbour.": ("place", ("Top Field", True)),
    "I only care about Top Field.": ("place", ("Top Field", False)),
    "Anything under 3.7 m across is scrub.": ("low", 3.7),
    "Ignore crowns wider than 13.5 m.": ("high", 13.5),
    "Only count detections scoring over 0.83.": ("low", 0.83),
    "We don't accept scores below 0.83.": ("low", 0.83),
    "Skip anything within 7.5 m of the image edge.": ("number", 7.5),
    "There should be 987.": ("number", 987),
}
BEYOND_ANY_PLAN = [
    "Anything under 4 m is scrub.",
    "Only the hollow ones count.",
    "Leave out the ones we pruned.",
    "I only care about the ponderosas.",
    "Just the ones by the lighthouse.",
    "Ignore anything in Long Acre.",
    "Only Unit 13 matters.",
    "Knock off 10 for double counts.",
    "We only report the tagged ones.",
]


def both_ways(clause, question):
    ended = question if question[-1] in ".?!" else f"{question}?"
    return [f"{clause} {question}", f"{ended} {clause}"]


@settings(max_examples=150)
@given(QUESTIONS, st.sampled_from(list(CLAUSES)))
def test_a_condition_in_another_sentence_is_used_or_asked_about(question, clause):
    for message in both_ways(clause, question):
        plan = planned(message)
        used = any(CLAUSES[clause] in terms_of(query) for query in plan.queries)
        assert plan.action != "compute" or used, message


@settings(max_examples=100)
@given(QUESTIONS, st.sampled_from(BEYOND_ANY_PLAN))
def test_a_condition_that_no_plan_can_say_gives_no_figure(question, clause):
    for message in both_ways(clause, question):
        assert planned(message).action != "compute", message


@settings(max_examples=200)
@given(QUESTIONS, st.sampled_from(["variegated", "not", "987", "Top Field"]), st.data())
def test_a_word_put_into_a_question_changes_its_plan_or_stops_it(question, word, data):
    words = question.split()
    if not question.startswith(("How many", "What")) or {*",.:"} & {*question} or len(words) < 4:
        return
    words.insert(data.draw(st.integers(2, len(words) - 1)), word)
    plan = planned(" ".join(words))
    assert plan.action != "compute" or plan.queries != planned(question).queries, words


@pytest.mark.parametrize("clause", CLAUSES)
def test_those_conditions_are_used_and_not_merely_refused(clause):
    plan = planned(f"{clause} How many trees are there?")
    assert plan.action == "compute"
    assert any(CLAUSES[clause] in terms_of(query) for query in plan.queries)


def test_a_plan_that_loses_a_condition_is_caught_whatever_lost_it(monkeypatch):
    monkeypatch.setattr(queries, "_subject", lambda reading, one: Selection(labels=one.labels))
    plan = planned("How many trees are in Unit 12?")
    assert (plan.action, plan.message.split('"')[1]) == ("hand_on", "Unit 12")


def test_a_statement_on_its_own_waits_for_its_question():
    assert planned("Anything under 4 m across is scrub.").action == "reply"
    (query,) = planned("Anything under 4 m across is scrub.", "How many trees are there?").queries
    assert query.subject.size == Bounds(at_least=4, unit="m")
    (query,) = planned("We planted 600 trees.", "thanks", "What is the survival?").queries
    assert (query.against.operation, query.against.other.value) == ("percent", 600)


def test_a_stated_number_is_remembered_but_not_for_another_place():
    missing = planned("I should have 65 sheep. How many are there?", "How many are missing?")
    assert missing.queries[0].against.operation == "shortfall"
    moved = planned("I should have 65 sheep. How many are missing?", "and in Top Field?")
    assert moved.action == "hand_on"


def test_a_number_that_is_stated_after_strays_is_of_them_all(talk):
    answer = talk("Are any birds outside North Block?", "I should have 5. How many are missing?")
    assert answer.value == 2


def test_a_histogram_leaves_the_groups_of_the_last_question(talk):
    answer = talk("How many trees in each quadrant?", "Histogram of crown diameters")
    assert answer.findings == talk("Histogram of crown diameters").findings


def test_what_was_taken_as_background_is_said(talk):
    answer = talk("Our 3 crews start in May. How many trees are there?")
    assert answer.value == 5
    assert '"Our 3 crews start in May"' in answer.caveats[-1]


@pytest.mark.parametrize("words", ["here", "in this region", "in the area", "in the area I drew"])
def test_here_is_the_chosen_area_or_else_the_image(words):
    birds, chosen = Selection(labels=("Bird",)), Region(places=(InZone(name="Top Field"),))
    question = f"How many birds are {words}?"
    assert planned(question).queries == (Query(subject=birds),)
    assert planned(question, here="Top Field").queries[0].subject == birds.but(regions=(chosen,))
    assert planned("How many birds are there?", here="Top Field").queries[0].subject == birds
