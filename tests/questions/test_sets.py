"""The model-written question sets, whose values were computed without Skytally."""

from pathlib import Path

import pytest

from evals.questions.score import play_file

FOLDER = Path(__file__).parents[2] / "evals" / "questions" / "practice"


@pytest.mark.parametrize(
    ("name", "unanswered"), [("questions", 0), ("working", 0), ("development", 1), ("varied", 5)]
)
def test_none_is_wrong_and_few_are_unanswered(name, unanswered):
    results = play_file(FOLDER, FOLDER / f"{name}.jsonl", "none")
    missed = [(r.verdict, r.conversation["turns"], r.got) for r in results if r.verdict != "right"]
    assert [one for one in missed if one[0] == "wrong"] == []
    assert len(missed) <= unanswered, missed
