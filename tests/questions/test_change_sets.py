"""Model-written questions about two dates, whose values were computed without Skytally."""

import json
from pathlib import Path

import pytest

from evals.questions.score import judge
from tests.questions.repeat_visit import visit

FOLDER = Path(__file__).parent / "change_sets"


def misses(path):
    talk = visit()
    for line in path.read_text(encoding="utf-8").splitlines():
        asked = json.loads(line)
        answer, expect = talk(*asked["turns"]), asked["expect"]
        if "understood" not in expect:
            verdict = judge(answer.status, answer.value, expect)
        elif answer.status == "answered":  # a table or an overview, which has no one value
            verdict = "right" if answer.understood_as.startswith(expect["understood"]) else "wrong"
        else:
            verdict = "unanswered"
        if verdict != "right":
            yield verdict, asked["turns"], expect, answer.understood_as, answer.text


@pytest.mark.parametrize(("name", "unanswered"), [("working", 0), ("fresh", 1)])
def test_none_is_wrong_and_few_are_unanswered(name, unanswered):
    missed = list(misses(FOLDER / f"{name}.jsonl"))
    assert [one for one in missed if one[0] == "wrong"] == []
    assert len(missed) <= unanswered, missed
