"""Model-written questions, with answers worked out from the boxes in conftest.py."""

import math
from functools import cache
from pathlib import Path

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from skytally.domain.answer import Answer
from skytally.domain.scene import Zone
from skytally.geometry.ruler import Ruler
from skytally.measures.base.wording import Describer
from skytally.measures.queries.evaluation import understood
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.message import Message
from tests.questions.talk import Source, Talk, scene

ROOT = Path(__file__).parents[2]

ANSWERS = {
    "How many trees are there?": 5,
    "trees in the south-east?": 1,
    "How many trees are in the top left?": 2,
    "How many trees are in the northern third?": 3,
    "How many trees are in the box (0, 0) to (300, 300)?": 2,
    "How many trees are you at least 80% sure about?": 2,
    "How many low-confidence trees?": 1,
    "How many crowns are wider than 5 m and under 9 m?": 2,
    "How many trees are neither dead nor low-confidence?": 2,
    "What is the median crown diameter in feet?": 6 / 0.3048,
    "What is the largest crown area?": 25 * math.pi,
    "snags per acre in the N half": 2 / (5000 / 4046.8564224),
    "What is the cover of dead trees?": (9 + 4) * math.pi / 100,
    "What share of trees in the west are dead?": 100 / 3,
    "What share of dead trees are in the west?": 50.0,
    "Dead trees make up what percentage of all trees?": 40.0,
    "How many birds are within 1 m of a dead tree?": 1,
    "How many birds are within 30 pixels of trees in the north?": 2,
    "How many birds are more than 2 m from any tree?": 2,
    "How many trees have no bird within 5 m?": 4,
    "How many trees have at least 2 birds within 3 m?": 1,
    "How many birds are near a tree wider than 9 m?": 2,
    "How many trees overlap each other?": 2,
    "How many trees are within 6 m of Mill Road?": 1,
    "What is the shortest distance between any two birds?": 2.0,
    "How far is each cow from the nearest tree?": math.hypot(7, 1),
    "What is the most birds within 3 m of any one tree?": 2,
    "For the busiest dead tree, how many birds are within 3 m?": 2,
    "How many birds are around each dead tree?": 1.0,
    "How many colonies of birds are there, and how large?": 1,
    "Show the 2 largest trees": 2,
    "Where are the most birds?": "northwest",
    "Where are the most dead trees?": "northwest and northeast",
    "Which zone has the most livestock?": "Lot 7",
    "Which has more trees, north block or lot 7?": "North Block",
    "How many trees are in <b>=1+1</b>?": 1,
    "How many trees are outside Lot 7?": 4,
    "Are there more birds than dead trees?": True,
    "By how many do trees outnumber birds?": 2,
    "How many fewer trees are in the south than the north?": 1,
    "Are there any birds in the centre?": False,
    "Is the mean crown diameter over 6 m?": True,
    "Are most of the trees dead?": False,
    "How big is Lot 7?": 0.2,
    "How many trees are there, and how many are dead?": 5,
    "What is the median crown diameter? Give it in feet.": 6 / 0.3048,
    "Can you check the birds for me? How many are in the south?": 1,
    "hw many ded treees in teh nrth": 2,
    "Hi! Our 3 crews flew block 9 in May. Could you count the birds, please? Thanks, Jo": 3,
    "I need to count the birds by 5 pm. How many birds are in the south?": 1,
    "How many dead trees are in the west? >> and in the east?": 1,
    "How many trees are in the west? >> only the dead ones >> what about birds?": 2,
    "How many birds are within 1 m of a dead tree? >> make that 3 m": 2,
    "How many birds are within 5 m of a dead tree? >> what about live trees?": 0,
    "How many trees are in the north? >> how many of those are in the west?": 2,
    "How many trees are in the north? >> thanks >> per hectare?": 6.0,
    "How many trees are in the north? >> How many birds are there?": 3,
    "How many trees score above 0.7? >> what about 0.4?": 4,
    "How many dead trees are there? >> as a percentage?": 40.0,
    "Where are the most birds? >> how many trees are in that quadrant?": 2,
    "What is the density? >> birds": 3.0,
    "How many trees are over 7 m? >> yes": 2,
    "How many trees are oaks? >> yes please": 5,
    "If we remove the dead ones, what is the tree density?": 3.0,
    "We are working in Lot 7. How many trees are there?": 1,
    "How many trees are larger than average?": 2,
    "What percent of the canopy is dead?": 100 * (36 + 16) / (100 + 36 + 16 + 64 + 16),
    "How many birds are within 10 m of the southern edge of the image?": 1,
    "Show the dead trees >> How many birds are within 2 m of them?": 1,
    "Which zone has the most trees? >> How many birds are in it?": 2,
    "I trust scores above 0.7. How many trees are there?": 2,
}

DECLINED = [
    "How many trees are taller than 10 m?",
    "How many trees? >> only the oaks",
    "How many crows are there?",
    "How many bears are there?",
    "What are these birds?",
    "How many trees are there? Just the ones I pruned.",
    "How many of the livestock are sheep?",
    "How many birds are in Lot 9?",
    "How many cows are near the creek?",
    "How many trees are in Mill Road?",
    "How many trees are there, and how old are they?",
]

HANDED_ON = [
    "How many beards are there?",
    "How many trees are north of Lot 7?",
    "How many dead birds are there?",
    "How many cattle are grazing?",
    "I only care about the ponderosas. How many trees are there?",
    "How many trees? >> How many oaks? >> and in the south?",
    "How many livestock? >> only the sheep",
    "How many trees have exactly one bird within 3 m?",
    "and in the south?",
    "¿Cuántos robles hay en el norte?",
]


@pytest.mark.parametrize(("conversation", "expected"), ANSWERS.items())
def test_answers(talk, conversation, expected):
    answer = talk(*conversation.split(" >> "))
    assert answer.status == "answered"
    assert type(answer.value) is type(expected)
    near = pytest.approx(expected, rel=1e-3) if isinstance(expected, float) else expected
    assert answer.value == near


@pytest.mark.parametrize("conversation", DECLINED)
def test_what_boxes_cannot_tell_is_declined(talk, conversation):
    answer = talk(*conversation.split(" >> "))
    assert (answer.status, answer.plan.action, answer.value) == ("declined", "decline", None)


@pytest.mark.parametrize("conversation", HANDED_ON)
def test_what_is_not_understood_is_handed_on(talk, conversation):
    answer = talk(*conversation.split(" >> "))
    assert (answer.status, answer.plan.action, answer.value) == ("clarify", "hand_on", None)


def families():
    """Each wording in phrasings.txt, with the reading at the head of its family."""
    plain = None
    for line in (ROOT / "evals" / "questions" / "phrasings.txt").read_text("utf-8").splitlines():
        if line.startswith("= "):
            plain = line[2:]
        elif line and not line.startswith("#"):
            yield plain, line


def test_wordings_of_one_question_get_one_plan():
    zones = ["Creek Paddock", "Heron Marsh", "Block 7", "North Ridge", "Stand C", "Oak Hollow"]
    planner = GrammarReader(("Tree", "Bird", "Livestock"), zones)

    @cache
    def reading(conversation):
        """In words, with a list of boxes taken as their count and the usual units left unsaid."""
        history = []
        for question in conversation.split(" >> "):
            history.append(Answer("answered", "", plan=planner.plan(Message(question, history))))
        queries = [
            query.but(
                measure="count" if query.measure == "show" else query.measure,
                unit=None if query.unit in ("m", "ha") else query.unit,
            )
            for query in history[-1].plan.queries
        ]
        words = Describer(Ruler(scene()))
        said = " ".join(dict.fromkeys(understood(words, query) for query in queries))
        return said if history[-1].plan.action == "compute" else "nothing"

    assert [(line, reading(line)) for meant, line in families() if reading(line) != meant] == []


def test_the_plan_keeps_the_language_of_the_question(talk):
    assert talk("¿Cuántos árboles muertos hay?").plan.language == "es"
    assert talk("¿Cuántos árboles muertos hay?", "and birds?").plan.language is None


def test_an_answer_says_what_its_figures_rest_on(stand):
    source = Source(stand, min_score=0.3)
    answer = Talk(scene(), source)("How many trees are there, and how many are dead?")
    assert answer.text.startswith("4 trees.\n2 dead trees: 50% of the 4 trees.")
    model = "The trees were found by the bundled model, keeping scores of 0.3 or more."
    assert answer.caveats.count(model) == 1


WORDS = sorted({word for question in ANSWERS for word in question.split()} - {">>"})


@settings(max_examples=120)
@given(
    st.sampled_from([question.split(" >> ")[0] for question in ANSWERS]),
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=7).map(" ".join)
    | st.text(min_size=1).filter(str.strip),
)
def test_any_message_gets_an_answer_that_can_be_stored(talk, earlier, message):
    answer = talk(earlier, message)
    assert answer.text
    assert answer.status == "answered" or answer.value is None


def test_every_example_in_the_manual_is_answered(talk):
    manual = (ROOT / "docs" / "questions.md").read_text(encoding="utf-8")
    rows = manual.split("|---|---|\n")[1].split("\n\n")[0].splitlines()
    examples = [row.split("|")[2] for row in rows]
    assert [e for e in examples if talk(e).status == "answered"] == examples != []


@pytest.mark.parametrize("name", ["Reserve", "Forest", "Test"])
def test_a_zone_named_with_an_idle_word_is_not_taken_for_the_whole_image(stand, name):
    talk = Talk(scene(), Source(stand), [Zone(name, shapely.box(0, 0, 400, 400))])
    assert talk(f"How many trees are in {name}?").value == 2
    assert talk("How many trees are in the whole image?").value == 5
