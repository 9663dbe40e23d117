"""What is said, and offered, when a question cannot be read."""

import pytest

from tests.questions.talk import Source, Talk, scene


@pytest.mark.parametrize(
    ("question", "blamed"),
    [
        ("How many knobbly trees are in the north?", '"knobbly"'),
        ("How many trees are in Lot 7, with mistletoe?", '"mistletoe"'),
        ("How many trees are over 7 m?", '"over 7 m"'),
        ("How many sheep are missing?", '"missing"'),
        ("We look at crowns over 5 m wide. How many trees are there?", '"over 5 m wide"'),
    ],
)
def test_only_the_words_at_fault_are_quoted(talk, question, blamed):
    answer = talk(question)
    assert answer.status == "clarify"
    assert [f'"{words}"' for words in answer.plan.message.split('"')[1::2]] == [blamed]


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("How many knobbly trees are in the north?", [3]),
        ("How many beards are there?", [3, 5, 1]),
        ("We look at crowns over 5 m wide. How many trees are there?", [3, 2, 5]),
        ("Anything under 5 m is scrub. How many trees are there?", [3]),
        ("Did any sheep get out?", [False, True, False]),
        ("How many are in the north?", [3, 2, 0]),
    ],
)
def test_each_reading_on_offer_is_answered_by_its_digit(talk, question, values):
    offered = talk(question).choices
    picked = [talk(question, str(number)) for number in range(1, len(offered) + 1)]
    assert [answer.value for answer in picked] == values
    assert tuple(answer.understood_as for answer in picked) == offered


def test_a_digit_beyond_the_offer_is_no_answer(talk):
    assert talk("How many knobbly trees?", "2").value is None


def test_with_no_zone_a_stray_is_not_guessed_at(stand):
    answer = Talk(scene(), Source(stand))("Did any sheep get out?")
    assert (answer.status, answer.choices) == ("clarify", ())
    assert "--zones" in answer.text


@pytest.mark.parametrize(
    "question",
    [
        "There should be no cattle in Lot 7. Are there any?",
        "We planted 9 trees in Lot 7. How many are missing in the north?",
        "We planted 9 trees in each zone. What's the survival?",
        "We planted 10 rows of 20 trees. What's the survival?",
        "Our goal is 10% mortality. Are we there?",
        "I should have 3 head in Lot 7. Where are the missing ones?",
        "Do all the zones have cattle?",
        "How many birds are not in the largest colony?",
        "How far is the nearest cow from Lot 7?",
        "How many cows will fit in Lot 7?",
        "1 " * 900,
    ],
    ids=lambda question: question[:40],
)
def test_a_wording_that_nearly_fits_another_question_gets_no_figure(talk, question):
    answer = talk(question)
    assert (answer.status, answer.value) in (("clarify", None), ("declined", None))
