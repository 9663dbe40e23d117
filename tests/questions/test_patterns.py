"""The notation of the vocabulary and the grammar."""

import random
from pathlib import Path

import pytest

from skytally.questions.grammar import vocabulary_files
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.patterns import expanded, rewrite
from skytally.questions.grammar.tokens import Token, joined

PHRASINGS = Path(__file__).parents[2] / "evals" / "questions" / "phrasings.txt"
ROW = [
    Token("measure", "count", ("how", "many")),
    Token("filler", "any", ("the",)),
    Token("health", "dead", ("dead",)),
    Token("class", ("Tree",), ("trees",), sort="tree"),
    Token("stop", "?", ("?",)),
    Token("class", ("Bird",), ("birds",), sort="animal"),
]


def test_choices_expand_inside_and_between_words():
    phrases = expanded("[the] muert(o|a)[s]")
    assert phrases[:3] == [("the", "muertos"), ("the", "muerto"), ("the", "muertas")]
    assert len(phrases) == 8


def test_choices_expand_inside_choices():
    phrases = {" ".join(phrase) for phrase in expanded("(snag|[standing] dead tree)s")}
    assert phrases == {"snags", "dead trees", "standing dead trees"}


@pytest.mark.parametrize(
    ("pattern", "replaced"),
    [
        ("@class", ["trees", "birds"]),
        ("@class:tree", ["trees"]),
        ("how many dead", ["how many the dead"]),
        ("many dead", []),
        ("many {@health} tree[s]", ["the dead"]),
        ("@health* @class", ["dead trees", "birds"]),
        ("{@class} !@stop", []),
        ("@stop {@class} @stop", ["birds"]),
        ("@measure ... {@class}", ["trees"]),
        ("[@zone] (@unit|@health:dead)", ["dead"]),
    ],
)
def test_what_a_pattern_replaces(pattern, replaced):
    row = rewrite(ROW, [(pattern, lambda tokens: [joined(tokens, "new")])])
    assert [token.text for token in row if token.kind == "new"] == replaced


def test_the_order_of_the_vocabulary_makes_no_difference(monkeypatch):
    lines = random.Random(0).sample(PHRASINGS.read_text("utf-8").splitlines(), 200)
    as_filed = list(map(Lexicon(("Tree", "Bird"), ["Block 7"]).read, lines))
    senses = vocabulary_files.senses()
    monkeypatch.setattr(vocabulary_files, "senses", lambda _: senses[::-1])
    assert list(map(Lexicon(("Tree", "Bird"), ["Block 7"]).read, lines)) == as_filed


def test_no_pattern_has_two_meanings():
    meanings = {}
    for listed, meaning in vocabulary_files.entries():
        for pattern in vocabulary_files.patterns_in(listed):
            for phrase in expanded(pattern) if "@" not in pattern else [pattern]:
                meanings.setdefault(phrase, set()).add(meaning[0] == "filler" or meaning)
    assert {phrase: found for phrase, found in meanings.items() if len(found) > 1} == {}
