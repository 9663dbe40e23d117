"""Words of change keep their other meanings, and are never passed over."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from evals.language.common import SCENE
from skytally.project.chat import Chat
from skytally.project.project import Project
from skytally.questions.model.prompt import reply_schema
from skytally.settings import Settings
from tests.llm.faulty import faulty_server
from tests.questions.repeat_visit import single_visit, visit

EARLIER = {"before": SCENE.image, "before_detections": SCENE.detections}


@pytest.fixture(scope="module")
def one_date():
    return single_visit()


@pytest.fixture(scope="module")
def two_dates():
    return visit()


@pytest.mark.parametrize(
    "question",
    [
        "What changed?",
        "How many trees are gone in the north?",
        "How many new trees are there?",
        "How many trees have appeared?",
        "How many trees were there originally?",
        "How many trees have gone missing?",
        "Did we lose more than 10 trees?",
        "Has the canopy cover gone up?",
        "How many trees died since last year?",
    ],
)
def test_without_an_earlier_image_the_option_is_named(one_date, question):
    answer = one_date(question)
    assert answer.status == "declined"
    assert "--before" in answer.text


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("I should have 25 sheep. How many are missing?", 4),
        ("How many of my 25 sheep are missing?", 4),
        ("We planted 100 trees. How many were lost?", 24),
        ("How many trees before corrections?", 87),
        ("How many trees are in New Block?", 28),
        ("Of all the trees, how many fall in Far Strip?", 10),
        ("How many trees remain if we exclude the dead ones?", 76),
        ("With the dead trees removed, how many trees are there?", 76),
        ("Thanks for the help earlier! How many trees are dead?", 11),
        ("We lost some in the storm. How many trees are in Stand A?", 24),
        ("How many trees in the whole flight?", 87),
    ],
)
def test_an_earlier_image_changes_no_other_meaning(one_date, two_dates, question, value):
    assert one_date(question).value == two_dates(question).value == value


def test_what_died_is_dead_in_one_image_and_newly_dead_in_two(one_date, two_dates):
    assert [talk("How many trees died?").value for talk in (one_date, two_dates)] == [11, 4]


@pytest.mark.parametrize(
    ("turns", "value"),
    [
        (["How many live trees died?"], 4),
        (["How many healthy trees have died since last year?"], 4),
        (["Did any live trees die?"], True),
        (["How many live trees were lost or died?"], 15),
        (["How many live trees died?", "and in Stand A?"], 1),
        (["How many trees are no longer alive?"], 4),
        (["How many of last year's dead trees are still standing?"], 7),
        (["How many of the trees that were dead last year are still standing?"], 7),
        (["What percent of the remaining trees were dead last year?"], 100 * 7 / 71),
        (["How many trees are still dead?"], 7),
        (["How many trees remain dead?"], 7),
        (["How many trees are still dead?", "and in Stand B?"], 2),
        (["How many of the remaining trees are dead?"], 11),
    ],
)
def test_a_health_beside_a_status_is_of_the_date_that_is_meant(two_dates, turns, value):
    assert two_dates(*turns).value == pytest.approx(value)


@pytest.mark.parametrize(
    ("question", "alone", "compared"),
    [
        ("How many trees were there?", 87, 84),
        ("How many trees did we have?", 87, 84),
        ("How many trees did Stand A have?", 24, 28),
        ("How many trees are still dead?", 11, 7),
        ("What is the survival rate?", 100 * 76 / 98, 100 * 60 / 84),  # they stand on a grid
        ("How many trees are missing?", 11, 13),
        ("How many trees are missing from the rows?", 11, 11),
        ("We planted 100 trees. What is the survival rate?", 76, 76),
    ],
)
def test_some_words_look_back_only_where_they_can(one_date, two_dates, question, alone, compared):
    assert one_date(question).value == pytest.approx(alone)
    assert two_dates(question).value == pytest.approx(compared)


@pytest.mark.parametrize(
    "question",
    ["Which stand had the highest mortality?", "Mortality rate?", "How many trees were dead?"],
)
def test_a_figure_that_could_pass_for_a_change_names_its_date(one_date, two_dates, question):
    alone, compared = one_date(question), two_dates(question)
    assert alone.value == compared.value
    assert "later image" in compared.text
    assert "later image" not in alone.text


def test_a_plain_count_needs_no_word_on_its_date(two_dates):
    assert two_dates("How many trees are there?").text == "87 trees."


@pytest.mark.parametrize(
    ("turns", "understood"),
    [
        (["How many trees are gone?", "how many were there before?"], "trees in the earlier image"),
        (["How many trees are gone?", "out of how many?"], "trees in the earlier image"),
        (["How many trees are gone?", "and sheep?"], "fall in the number of livestock"),
        (["How many dead trees?", "how many of those are new?"], "newly dead trees"),
        (["Which zone lost the most trees?", "what changed there?"], "changed in Stand A"),
        (["How many trees were there before?", "how many were dead?"], "dead trees in the earlier"),
        (["How many trees were there before?", "how many are dead?"], "number of dead trees."),
        (["How has the density changed?", "trees"], "change in the density of trees"),
        (["How many trees were there in 2018?", "2"], "The number of trees."),
        (["We counted 90 trees by hand. How many trees are new?"], "new trees"),
        (["Were there more trees last year?"], "trees has fallen"),
        (["How have the tree count and the cover changed?"], "). The change in the cover"),
        (["What percent of the canopy cover was lost?"], "summed crown area"),
        (["How much crown area was lost?"], "total crown area of trees gone"),
        (["Which stand lost the highest percentage of its trees?"], "that are gone, by zone"),
        (["What is the mortality since the earlier image?"], "that are newly dead"),
        (["How many trees are gone?", "were there any dead?"], "dead trees gone"),
        (["How many trees did we lose net?"], "fall in the number of trees"),
    ],
)
def test_a_date_or_status_is_kept_only_where_it_is_meant(two_dates, turns, understood):
    answer = two_dates(*turns)
    assert answer.status == "answered"
    assert understood in answer.understood_as


@pytest.mark.parametrize(
    "question",
    [
        "How many trees were there in 2018?",
        "How many of last year's trees are dead?",
        "How many of the new trees were dead last year?",
        "How many trees grew?",
        "Had 80 sheep, sold 12. How many are missing?",
        "How much have the trees grown?",
        "Did cover drop by more than 5%?",
        "Were more trees lost than last year?",
        "How many trees are there including the lost ones?",
        "I have last year's flight open. How many trees were there?",
    ],
)
def test_what_could_mean_two_things_gets_no_figure(two_dates, question):
    assert two_dates(question).status != "answered"


def test_a_language_model_cannot_pass_over_a_date():
    trees = {"idle": ["zorble", "antebellum"], "queries": [{"subject": {"labels": ["Tree"]}}]}
    with faulty_server() as server:
        settings = Settings(llm=server.url)
        with closing(Project(replace(SCENE, **EARLIER), settings)) as project:
            chat = Chat(project)
            assert chat.ask("Zorble, how many trees were there last year?").status == "clarify"
            assert not server.requests
            server.replies += [trees]
            assert chat.ask("Antebellum, how many trees were there?").status == "clarify"
            assert len(server.requests) == 1


def test_a_language_model_is_shown_one_date():
    shown = json.dumps(reply_schema())
    assert not [word for word in ('"status"', '"date"', '"change"', "earlier") if word in shown]
