"""The model planner, against a server that misreads questions as small models do."""

import json

import pytest

from skytally.llm.portable_schema import portable
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.languages import language_of
from skytally.questions.model.prompt import Reply, examples, reply_in, reply_schema
from tests.llm.faulty import Cut, Refusal

NORTH = "Ile martwych drzew jest na północy, wariacie?"
TRANSLATED = "65 martwych drzew na północy: 25,4% z 256 drzew."


def region(name, **more):
    place = {"kind": "part", "side": name} if name.islower() else {"kind": "zone", "name": name}
    return {"places": [place], **more}


def things(label, *places, **conditions):
    return {"labels": [label], "regions": list(map(region, places)), **conditions}


def plan(subject, idle=("zorble",), **fields):
    return {"idle": list(idle), "queries": [{"subject": subject, **fields}]}


def near(label, metres, unit="m"):
    return [{"other": things(label), "distance": {"value": metres, "unit": unit}}]


DEAD_IN_THE_NORTH = plan(things("Tree", "north", health="dead"))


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
        ("Faint o adar sydd yn y llun?", "Another language"),
        ("hw many ded trees in teh sth", "English"),
        ("Did the trees die?", "English"),
    ],
)
def test_languages_are_told_apart(text, name):
    assert language_of(text, Lexicon((), ())).name == name


def test_every_example_is_a_plan_or_says_that_there_is_none():
    replies = [reply_in(one.reply) for part in examples().values() for one in part]
    assert all(isinstance(reply, Reply) for reply in replies)
    assert sum(bool(reply.queries) for reply in replies) > 60
    assert any(reply.cannot for reply in replies)


def test_a_plain_question_calls_no_model(served, server):
    assert served.ask("How many dead trees are in the north?").value == 65
    assert served.ask("How tall are they?").status == "declined"
    assert not server.requests


def test_a_served_model_is_given_the_schema_the_zones_and_like_examples(served, server):
    server.replies += [plan(things("Bird", "west"))]
    assert served.ask("Zorble, how many birds are in the west?").value == 69
    (request,) = server.requests
    system, *_, likest, _, asked = (message["content"] for message in request["messages"])
    schema = request["response_format"]["json_schema"]["schema"]
    assert schema == portable(reply_schema())
    assert json.dumps(reply_schema()) in system
    assert "Gull Point" in system
    assert likest.startswith("How many")
    assert asked.endswith("Unknown words: zorble")


def test_a_served_model_reaches_what_the_grammar_has_no_words_for(served, server):
    two = things("Tree", pick={"kind": "ranked", "count": 2})
    server.replies += [plan(two, idle=(), measure="statistic", statistic="min")]
    answer = served.ask("How wide is the penultimate tree?")
    widths = [row["value"] for row in served.ask("List the 2 largest trees").findings[0].table]
    assert (answer.value, answer.plan.planner) == (widths[1], "model")


def test_a_model_can_say_that_no_plan_will_do(served, server):
    server.replies += [{"cannot": "mistletoe"}]
    assert served.ask("How many trees have mistletoe?").status == "declined"


def test_a_foreign_question_is_answered_in_its_language(served, server):
    server.replies += [DEAD_IN_THE_NORTH, TRANSLATED]
    answer = served.ask(NORTH)
    assert (answer.value, answer.plan.planner, answer.plan.language) == (65, "model", "Polish")
    assert answer.text.endswith(f"\n\n{TRANSLATED}")
    assert served.ask("and in the south?").value == 21


@pytest.mark.parametrize(
    "translation",
    [TRANSLATED.replace("65", "56"), TRANSLATED.replace("martwych", "żywych"), Refusal(404)],
)
def test_a_translation_that_changes_the_answer_is_not_shown(served, server, translation):
    server.replies += [DEAD_IN_THE_NORTH, translation]
    answer = served.ask(NORTH)
    assert answer.text.startswith("65 dead trees")
    assert "drzew" not in answer.text
    assert "Not all of this is in Polish" in answer.caveats[-1]


MISREADINGS = [
    (NORTH, plan(things("Tree", "north"))),
    (NORTH, plan(things("Tree", "south", health="dead"))),
    (NORTH, plan(things("Tree", "north"), measure="share", part={"health": "dead"})),
    ("Faint o adar sydd yn Unit 12?", plan(things("Bird"))),
    ("Zorble, birds in the top left?", plan(things("Bird", "north"))),
    ("Zorble, birds outside Gull Point?", plan(things("Bird", "Gull Point"))),
    ("Zorble, birds in Unit 12?", plan(things("Bird"))),
    ("Zorble, birds?", plan(things("Bird", "Unit 12"))),
    ("Zorble, birds?", plan(things("Bird"), idle=())),
    ("Zorble, trees over 8 m wide?", plan(things("Tree", size={"below": 8, "unit": "m"}))),
    ("Zorble, birds within 30 ft of a tree?", plan(things("Bird", relations=near("Tree", 30)))),
    ("Zorble, birds within 5 m of trees?", plan(things("Tree", relations=near("Bird", 5)))),
    ("Zorble, median crown diameter?", plan(things("Tree"), measure="statistic")),
    ("Zorble, birds per acre?", plan(things("Bird"), measure="density")),
    ("Zorble, are there any birds?", plan(things("Bird"), measure="density")),
    ("I should have 65 sheep. Zorble, how many are missing?", plan(things("Livestock"))),
    ("Dead ones don't count. Zorble, how many trees?", plan(things("Tree"))),
    ("The mill only takes zorble. How many of those are there?", plan(things("Tree"))),
    ("How many knobbly trees are there?", plan(things("Tree"), idle=["knobbly"])),
    ("How many trees have mistletoe?", plan(things("Tree"), idle=["mistletoe"])),
    ("How many birds are near the lighthouse?", plan(things("Bird"), idle=["lighthouse"])),
]


def test_a_misreading_is_never_answered(served, server):
    for question, misreading in MISREADINGS:
        served.clear()
        server.requests.clear()
        server.replies[:] = [misreading] * 2
        answer = served.ask(question)
        assert server.requests, f"the grammar took {question!r} itself"
        assert (question, answer.status, answer.value) == (question, "clarify", None)


def test_the_model_is_told_its_fault_once(served, server):
    server.replies += [plan(things("Bird")), plan(things("Bird", "west"))]
    assert served.ask("Zorble, birds in the west?").value == 69
    assert '"west" is missing' in server.requests[1]["messages"][-1]["content"]
    assert server.requests[0]["messages"][0] == server.requests[1]["messages"][0]


def test_a_dropped_word_is_put_to_the_user(served, server):
    server.replies += [plan(things("Tree"), idle=["knobbly"])]
    assert '"knobbly"' in served.ask("How many knobbly trees?").text
    assert served.ask("yes").value == 503


def test_a_follow_up_is_shown_the_last_plan(served, server):
    served.ask("How many trees are in the northeast?")
    server.replies += [plan(things("Tree", "northeast", health="dead"), idle=())]
    assert served.ask("only the zorbled ones").value == 27
    assert server.requests[0]["messages"][-1]["content"].startswith("Last plan: ")


def test_the_context_is_bounded_and_reaches_the_first_turn(served, server):
    served.ask("How many dead trees are in the north?")
    for distance in range(1, 30):
        served.ask(f"How many birds are within {distance} m of livestock?")
    server.replies += [
        plan(things("Tree", "south", health="dead"), idle=["zorble", "first question"])
    ]
    assert served.ask("my first question again, zorble, but in the south").value == 21
    shown = server.requests[0]["messages"][-1]["content"].splitlines()
    assert len(shown) <= 6
    assert shown[0].startswith("Plan 1: ")
    assert '"health":"dead"' in shown[0]


@pytest.mark.parametrize("reply", ["There are 999.", "[]", "{}", '{"queries":[{"measure":"x"}]}'])
def test_a_reply_off_the_schema_is_asked_back(served, server, reply):
    server.replies += [reply, reply]
    assert served.ask("Zorble the birds").status == "clarify"
    assert len(server.requests) == 2


def test_a_failed_model_leaves_a_note(served):
    answer = served.ask("Zorble the birds")
    assert answer.status == "clarify"
    assert "No language model could help" in answer.caveats[0]


def test_a_cut_off_plan_is_tried_with_more_room_and_then_asked_back(served, server):
    birds = plan(things("Bird", "west"))
    server.replies += [Cut(json.dumps(birds)[:-3])] * 3 + [birds]
    answer = served.ask("Zorble, how many birds are in the east?")
    assert answer.value is None
    assert "reply was cut off" in answer.caveats[-1]
    assert [request["max_tokens"] for request in server.requests] == [912, 8592]
    assert served.ask("Zorble, how many birds are in the west?").value == 69
