"""Model-written ways to ask how true a figure is."""

import pytest

from skytally.domain.answer import Answer
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.message import Message

BIRDS = "How many birds are in the north?"
CHECKED = {
    "How many trees are there?": [
        "How many trees are there really?",
        "What's the real tree count?",
        "What is your best estimate of the number of trees?",
        "How many trees, with a confidence interval?",
        "How many trees are there, allowing for detector errors?",
        "How many trees are there, and how sure are you?",
        "How sure are you?",
        "How accurate is the tree count?",
        "Is the tree count accurate?",
        "What is the margin of error on the tree count?",
        "raw and corrected tree counts",
        "How do I check a sample?",
    ],
    "How many trees per hectare are in True North?": [
        "What is the true number of trees per hectare in True North?",
        "How many trees are actually in true north? >> per hectare?",
    ],
    BIRDS: [
        f"{BIRDS} >> {doubt}"
        for doubt in (
            "How sure are you about that?",
            "Are you sure?",
            "Really?",
            "Is that right?",
            "Can I publish this number?",
            "How far off could that be?",
            "error bars?",
            "and the corrected figure?",
            "flurble >> How sure are you?",
            "in the south? >> How sure are you? >> and in the north?",
        )
    ],
}


def planned(conversation):
    planner, history = GrammarReader(("Tree", "Bird"), ["True North", "Raw Creek"]), []
    for question in conversation.split(" >> "):
        history.append(Answer("answered", "", plan=planner.plan(Message(question, history))))
    return history[-1].plan


@pytest.mark.parametrize("plain", CHECKED)
def test_a_doubt_asks_for_the_checked_figure(plain):
    wanted = (planned(plain).queries[0].but(basis="checked"),)
    assert [one for one in CHECKED[plain] if planned(one).queries != wanted] == []


@pytest.mark.parametrize(
    ("conversation", "basis"),
    [
        ("How many trees before my corrections?", "raw"),
        ("How many trees are there really? >> and the raw count?", "raw"),
        ("How sure are you? >> How many trees are there?", None),
        ("I really need the number of trees", None),
        ("Actually, how many trees are there?", None),
        ("True North tree count", None),
        ("What is the Raw Creek tree count?", None),
        ("How confident are you about the birds on average?", None),
        ("How many trees are you at least 80% sure about?", None),
    ],
)
def test_like_words_that_mean_something_else(conversation, basis):
    plan = planned(conversation)
    assert (plan.action, plan.queries[0].basis) == ("compute", basis)


@pytest.mark.parametrize(
    "question", ["How sure are you about the weather?", "How many cells are blue?"]
)
def test_the_rest_must_still_be_understood(question):
    assert planned(question).action == "hand_on"
