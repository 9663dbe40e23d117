"""The model planner, against a server that misreads questions as small models do."""

import pytest

from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.languages import language_of
from skytally.questions.restating.prompt import Restatement, examples
from tests.llm.faulty import Refusal

NORTH = "Ile martwych drzew jest na północy?"
TRANSLATED = "65 martwych drzew na północy: 25,4% z 256 drzew."


def figure(text):
    return {"figure": text}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (NORTH, "Polish"),
        ("¿Y en el sur?", "Spanish"),
        ("Quantas aves há no sul?", "Portuguese"),
        ("Quelle est la densité des arbres ?", "French"),
        ("Wie viele Bäume sind tot?", "German"),
        ("Сколько птиц на севере?", "Russian"),
        ("南部有多少只鸟？", "Chinese"),  # noqa: RUF001
        ("南側に鳥は何羽いますか", "Japanese"),
        ("Kuinka monta lintua kuvassa näkyy?", "Another language"),
        ("hw many ded trees in teh sth", "English"),
        ("Did the trees die?", "English"),
    ],
)
def test_languages_are_told_apart(text, name):
    assert language_of(text, Lexicon((), ())).name == name


def test_every_example_teaches_wording_that_the_grammar_reads(chatting):
    grammar = GrammarReader(("Tree", "Bird", "Livestock"), ("Block 3", "Block 5"))
    history = [chatting().ask("How many trees are within 5 m of a cow in the north?")]
    taught = [text for part in examples().values() for _, kind, text in part if kind == "figure"]
    assert len(taught) > 40
    assert [text for text in taught if grammar.plan(text, history).action != "compute"] == []


def test_a_plain_question_calls_no_model(served, server):
    assert served.ask("How many dead trees are in the north?").value == 65
    assert served.ask("How tall are they?").status == "declined"
    assert not server.requests


def test_a_restated_question_is_answered_in_its_language(served, server):
    server.replies += [figure("How many dead trees are in the north?")]
    server.replies += [TRANSLATED]
    answer = served.ask(NORTH)
    assert (answer.value, answer.plan.planner, answer.plan.language) == (65, "model", "Polish")
    assert answer.text.endswith(f"\n\n{TRANSLATED}")
    assert served.ask("and in the south?").value == 21


@pytest.mark.parametrize(
    "translation",
    [TRANSLATED.replace("65", "56"), TRANSLATED.replace("martwych", "żywych"), Refusal(404)],
)
def test_a_translation_that_changes_the_answer_is_not_shown(served, server, translation):
    server.replies += [figure("How many dead trees are in the north?"), translation]
    answer = served.ask(NORTH)
    assert answer.text.startswith("65 dead trees")
    assert "drzew" not in answer.text
    assert "Not all of this is in Polish" in answer.caveats[-1]


@pytest.mark.parametrize(
    ("question", "misreading"),
    [
        (NORTH, "How many trees are in the north?"),
        (NORTH, "How many dead trees are in the south?"),
        (NORTH, "How many dead trees are in the northeast?"),
        (NORTH, "What percentage of the trees in the north are dead?"),
        ("Ile dębów jest na zdjęciu?", "How many trees are there?"),
        ("Ile drzew ma ponad 7,5 m?", "How many trees are wider than 5 m?"),
        ("Zorble the birds in the top left", "How many birds are in the north?"),
        ("Zorble the birds outside Gull Point", "How many birds are in Gull Point?"),
        ("Zorble the birds in Unit 12", "How many birds are there?"),
        ("Zorble the trees over 8 m wide", "How many trees have a crown diameter under 8 m?"),
        ("Zorble birds within 30 ft of a tree", "How many birds are within 30 m of a tree?"),
        ("Zorble the median crown diameter", "What is the mean crown diameter?"),
        ("How many birds zorble within 5 m of trees?", "How many trees are within 5 m of a bird?"),
        ("How many knobbly trees are there?", "How many trees are there?"),
        ("How many trees have mistletoe?", "How many trees are there?"),
        ("How many birds are near the lighthouse?", "How many birds are there?"),
    ],
)
def test_a_misreading_is_never_answered(served, server, question, misreading):
    server.replies += [figure(misreading)] * 2
    answer = served.ask(question)
    assert server.requests, "the grammar took this question itself"
    assert (answer.status, answer.value) == ("clarify", None)


def test_the_model_is_told_its_fault_once(served, server):
    server.replies += [
        figure("How many birds are there?"),
        figure("How many birds are in the west?"),
    ]
    assert served.ask("Zorble the birds in the west").value == 69
    assert '"west" is missing' in server.requests[1]["messages"][-1]["content"]
    assert server.requests[0]["messages"][0] == server.requests[1]["messages"][0]


def test_a_dropped_word_is_put_to_the_user(served, server):
    server.replies += [figure("How many trees are there?")]
    assert 'cannot take "knobbly" into account' in served.ask("How many knobbly trees?").text
    assert served.ask("yes").value == 503


def test_a_follow_up_keeps_its_conditions(served, server):
    served.ask("How many trees are in the northeast?")
    server.replies += [figure("How many dead trees are there?")]
    server.replies += [figure("How many dead trees are in the northeast?")]
    assert served.ask("only the zorbled ones").value == 27
    assert "Question 1: The number of trees in the north" in str(server.requests[1]["messages"])


def test_the_context_is_bounded_and_reaches_the_first_turn(served, server):
    served.ask("How many dead trees are in the north?")
    for distance in range(1, 100):
        served.ask(f"How many birds are within {distance} m of livestock?")
    server.replies += [figure("How many dead trees are in the south?")]
    assert served.ask("Zorble my first question for the south").value == 21
    shown = server.requests[0]["messages"][-1]["content"].splitlines()
    assert len(shown) <= 5
    assert shown[0].startswith("Question 1: The number of dead trees")


@pytest.mark.parametrize(
    "reply", ["There are 999.", "[]", '{"figure": 9}', '{"figure":"a","other":"b"}', '{"x":"y"}']
)
def test_a_reply_off_the_schema_is_asked_back(served, server, reply):
    assert Restatement.read(reply) is None
    server.replies += [reply, reply]
    assert served.ask("Zorble the birds").status == "clarify"
    assert len(server.requests) == 2


def test_a_failed_model_leaves_a_note(served):
    answer = served.ask("Zorble the birds")
    assert answer.status == "clarify"
    assert "No language model could help" in answer.caveats[0]
