"""Questions about a user's own classes, which may be points."""

import math

import pytest
import shapely

from skytally.domain.classes import HOW_TO_TEACH, Classes, object_class
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.domain.scene import Zone
from skytally.settings import Settings
from skytally.turn.orchestrator import Orchestrator
from tests.questions.talk import Source, Talk, scene

STANDBY = ("Tree", "Bird", "Livestock")
ROAD = Zone("Mill Road", shapely.LineString([(0, 800), (1000, 800)]))


def survey(*labels, marked=()):
    """As with ``--weights FOLDER``: a tree, then 2, 3, ... points a class, 3 m apart in rows."""
    rows = [((90, 90, 140, 140), "Tree")]
    for at, label in enumerate(labels):
        rows += [((100 + 30 * n, 100 + 300 * at) * 2, label) for n in range(at + 2)]
    source = Source(Detections.of(*zip(*rows, strict=True)), missing=STANDBY[1:], min_score=0.5)
    talk, classes = Talk(scene(), source), Classes(source.labels, STANDBY, marked)
    talk.orchestrator = Orchestrator(scene(), source, [ROAD], Settings(), classes=classes)
    return lambda conversation: talk(*conversation.split(" >> ")) if conversation else talk


SEALS, TERNS, FARM = ("pup", "cow", "bull"), ("Royal tern", "Caspian tern"), ("Sheep", "cow")


@pytest.mark.parametrize(
    ("labels", "conversation", "text"),
    [
        (SEALS, "How many pups?", "2 pups."),
        (SEALS, "How many cows and bulls?", "3 cows.\n4 bulls."),
        (SEALS, "How many animals?", "9 pups, cows and bulls."),
        (SEALS, "How many seals? >> how many of those are cows?", "3 cows."),
        (SEALS, "How many seal pups are there?", "2 pups."),
        (SEALS, "What share of the animals are cows?", "33.3% of the pups, cows and bulls are"),
        (TERNS, "how many terns", "5 Royal terns and Caspian terns."),
        (TERNS, "how many royal terns", "2 Royal terns."),
        (TERNS, "How many birds?", "5 Royal terns and Caspian terns."),
        (["Albatross"], "How many birds?", "2 albatrosses."),
        (["Sheep"], "How many livestock?", "2 sheep."),
        (["lamb", "ewe"], "How many sheep?", "5 lambs and ewes."),
        (FARM, "How many head of livestock?", "5 sheep and cows."),
        (FARM, "How many cattle?", "3 cows."),
        (FARM, "how many sheep are under trees", "2 sheep overlapping a tree"),
        (FARM, "how many cows are not under a tree", "3 cows not overlapping any tree"),
        (TERNS, "How many terns are perched in trees?", "2 Royal terns and Caspian terns overl"),
        (["ROYT"], "How many birds? >> yes", "2 ROYT detections."),
        (["pup"], "How many elephant seals? >> yes", "2 pups."),
    ],
)
def test_a_word_finds_its_classes_and_the_answer_names_them(labels, conversation, text):
    answer = survey(*labels)(conversation)
    assert answer.status == "answered"
    assert answer.text.startswith(text)


@pytest.mark.parametrize(
    ("labels", "question"),
    [
        (SEALS, "How many livestock?"),
        (SEALS, "How many cattle?"),
        (["Sheep"], "How many cows?"),
        (["cow"], "How many sheep?"),
        (["seal"], "How many birds?"),
        (TERNS, "How many gulls?"),
        (["tern nest"], "How many birds?"),
    ],
)
def test_another_class_never_answers_for_the_one_that_was_asked(labels, question):
    answer = survey(*labels)(question)
    assert (answer.status, answer.value) == ("declined", None)


def test_a_few_marks_do_not_stand_for_all_the_birds():
    answer = survey("heron", marked=["heron"])("How many birds?")
    assert answer.status == "declined"
    assert answer.text.endswith('Say "yes" for the number of herons instead.')


@pytest.mark.parametrize("animals", ["seals", "zebras", "terns", "deer", "animals"])
def test_an_animal_with_no_model_is_offered_teaching_once(animals):
    answer = survey()(f"How many {animals} are there?")
    assert (answer.status, answer.text.count(HOW_TO_TEACH)) == ("declined", 1)


@pytest.mark.parametrize("question", ["Summarise this image", "What's in this photo?"])
def test_a_summary_does_not_count_terns_again_as_birds(question):
    talk = survey("tern")("")
    talk(question)
    assert [need.label for need in talk.source.needs] == ["Tree", "tern", "Livestock"]


def test_a_typed_query_takes_a_parents_name():
    turn = survey(*FARM)("").orchestrator.typed_turn
    assert list(turn([Query(subject=Selection(labels=("Livestock",)))], []))[-1].answer.value == 5


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What is the density of bulls?", 4),
        ("What is the spacing of the bulls?", 3),
        ("How far is each bull from the nearest cow?", (90 + math.hypot(3, 30)) / 4),
        ("How many groups of animals are there?", 3),
        ("How many bulls are within 30 m of a cow?", 3),
        ("How many animals are within 10 m of Mill Road?", 4),
        ("How many animals are within 9.9 m of Mill Road?", 0),
        ("How many animals are in the north?", 5),
    ],
)
def test_what_points_can_tell(question, expected):
    assert survey(*SEALS)(question).value == pytest.approx(expected)


@pytest.mark.parametrize(
    "question",
    [
        "What is the mean size of the pups?",
        "What is the total area of the pups?",
        "What is the cover of pups?",
        "List the 2 largest pups",
        "Histogram of pup diameters",
        "How many pups are over 1 m across?",
        "How many pups overlap another pup?",
    ],
)
def test_points_have_no_size(question):
    answer = survey("pup")(question)
    assert (answer.status, answer.value) == ("declined", None)
    assert answer.text.startswith("The pups are points, not boxes")


def test_one_point_among_boxes_leaves_their_size_unknown_only_where_it_is():
    trees = Detections.of([(0, 0, 50, 50), (100, 0, 150, 50), (700, 900, 700, 900)])
    talk = Talk(scene(), Source(trees))
    assert talk("What is the mean crown diameter?").text.startswith("1 of the 3 trees are points")
    assert talk("What is the mean crown diameter in the north?").value == 5
    assert talk("What is the canopy cover in the north?").value == pytest.approx(0.785, abs=0.002)
    assert talk("What is the quadratic mean crown diameter?").status == "declined"
    summary = talk("Summarise this image")
    assert "3 trees" in summary.text
    assert not any("diameter" in f.name or "cover" in f.name for f in summary.findings)
    rows = talk("Show the trees").findings[0].table
    assert [row["diameter_m"] for row in rows] == [5, 5, None]


@pytest.mark.parametrize(
    ("label", "one", "many"),
    [
        ("Seal", "seal", "seals"),
        ("pups", "pup", "pups"),
        ("Canada goose", "Canada goose", "Canada geese"),
        ("royal_tern", "royal tern", "royal terns"),
        ("cattle", "cattle", "cattle"),
        ("ibis", "ibis", "ibis"),
        ("=1+1", "=1+1 detection", "=1+1 detections"),
    ],
)
def test_a_label_reads_as_a_noun(label, one, many):
    assert (object_class(label).singular, object_class(label).plural) == (one, many)
