"""The planner's prompt and its reply. What never changes comes first, where a runtime caches it."""

from __future__ import annotations

import json
import math
import re
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from skytally.domain.answer import Answer
from skytally.domain.classes import STANDARD_LABELS
from skytally.domain.plan import Frozen, Query
from skytally.llm import protocols
from skytally.llm.client import parsed
from skytally.measures.catalogue import MEASURES
from skytally.questions import schema
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.grammar.tokens import Token
from skytally.questions.message import Message

_TASK = """\
Write the plan for each question about the boxes on an aerial image, in JSON. Never answer it.
Keep every class, place, condition, negation, number and unit, and add none.
If some words ask for what a plan cannot say, give only {"cannot": those words}.
List in "idle" any unknown words that do not change the question.
For a judgement or a description, give {"opinion" or "describe": the question in English}.
"""
_MEASURES = {name: measure for name, measure in MEASURES.items() if not measure.two_dates}
_MOST_TOKENS = 400
_MOST_NAMES = 40
_FEWEST_ALIKE = 2
_MARKED = re.compile(r"([~*])(\w+)")


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    cannot: str = ""
    opinion: str = ""
    describe: str = ""
    idle: list[str] = []
    queries: list[schema.Query] = []


def reply_in(text: str) -> Reply | str:
    """Or what is wrong with it, since not every server enforces a schema."""
    try:
        reply = Reply.model_validate(parsed(text))
    except ValidationError as error:
        first = error.errors()[0]
        return (
            f"Reply with JSON under the schema: {'.'.join(map(str, first['loc']))} {first['msg']}."
        )
    given = reply.cannot or reply.opinion or reply.describe or reply.queries
    return reply if given else 'Give "queries" or "cannot".'


@cache
def reply_schema() -> dict[str, Any]:
    """Of one date only: the grammar alone reads questions about change."""
    whole = Reply.model_json_schema()
    for name in ("status", "date"):
        del whole["$defs"]["Selection"]["properties"][name]
    measure = whole["$defs"]["Query"]["properties"]["measure"]
    measure |= {"enum": list(_MEASURES), "description": schema.meanings(_MEASURES.values())}
    return whole


def written(queries: Sequence[Query], idle: Sequence[str] = ()) -> str:
    """As a model is to write them: without defaults, and without spaces."""
    reply = {"idle": list(idle)} if idle else {}
    return json.dumps(
        reply | {"queries": _plain(tuple(queries))}, ensure_ascii=False, separators=(",", ":")
    )


def _plain(value: Any) -> Any:
    if isinstance(value, Frozen):
        fields = type(value).model_fields
        return {
            name: _plain(one)
            for name, one in value
            if one != fields[name].default or name in ("kind", "measure")
        }
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


@dataclass(frozen=True)
class Example:
    message: str
    reply: str
    features: frozenset[str]


@dataclass(frozen=True)
class Asked:
    text: str
    unknown: Sequence[str] = ()
    earlier: Mapping[int, Sequence[Query]] = field(default_factory=dict)
    """The plans that it may follow on from, by turn."""
    here: str | None = None

    def __str__(self) -> str:
        names = ["Last plan" if len(self.earlier) == 1 else f"Plan {n}" for n in self.earlier]
        lines = [
            f"{name}: {written(one)}"
            for name, one in zip(names, self.earlier.values(), strict=True)
        ]
        lines += [f"Here is {self.here}"] if self.here else []
        unknown = [f"Unknown words: {', '.join(self.unknown)}"] if self.unknown else []
        return "\n".join([*lines, " ".join(self.text.split()), *unknown])


def _features(tokens: Sequence[Token], following: bool) -> frozenset[str]:
    said = (token for token in tokens if not token.is_a("@filler", "@verb", "@break", "@zone"))
    return frozenset({name for token in said for name in token.names} | {f"{following=}"})


@cache
def examples() -> dict[str, list[Example]]:
    grammar = GrammarReader(STANDARD_LABELS, ("Block 3", "Long Paddock", "P1"), plots=("P1",))

    def example(conversation: str) -> Example:
        *before, last = conversation.split(" >> ")
        history = [Answer("answered", "", plan=grammar.plan(Message(turn))) for turn in before]
        earlier = {n: one.plan.queries for n, one in enumerate(history, 1) if one.plan}
        marks = {word: mark for mark, word in _MARKED.findall(last)}
        queries = grammar.plan(Message(_MARKED.sub("", last), history)).queries
        cannot = [word for word, mark in marks.items() if mark == "*"]
        reply = json.dumps({"cannot": " ".join(cannot)}, separators=(",", ":"))
        text = _MARKED.sub(r"\2", last)
        features = _features(grammar.lexicon.read(text), bool(before))
        return Example(
            str(Asked(text, list(marks), earlier)),
            reply if cannot else written(queries, list(marks)),
            features,
        )

    bank = tomllib.loads((files(__package__) / "examples.toml").read_text("utf-8"))
    return {part: list(map(example, conversations)) for part, conversations in bank.items()}


def _alike(wanted: frozenset[str]) -> list[Example]:
    """By cosine similarity, in which rare kinds of word count for most. The likest is last."""
    bank = examples()["alike"]
    uses = Counter(feature for example in bank for feature in example.features)

    def weight(features: frozenset[str]) -> float:
        return math.fsum(math.log(len(bank) / (1 + uses[feature])) ** 2 for feature in features)

    return sorted(
        bank, key=lambda one: weight(wanted & one.features) / math.sqrt(weight(one.features))
    )


@dataclass(frozen=True)
class Prompt:
    labels: Sequence[str]
    zones: Sequence[str]
    brief: bool
    """A model on a laptop reads some 25 tokens a second, so it gets the least that works."""

    def first(self, asked: Asked, tokens: Sequence[Token]) -> protocols.Request:
        alike = _alike(_features(tokens, bool(asked.earlier)))
        shown = [*examples()["always"], *(alike[-_FEWEST_ALIKE:] if self.brief else alike)]
        turns = [
            turn
            for one in shown
            for turn in (
                protocols.Message("user", one.message),
                protocols.Message("assistant", one.reply),
            )
        ]
        turns.append(protocols.Message("user", str(asked)))
        return protocols.Request([self._system(), *turns], _MOST_TOKENS, reply_schema())

    def again(self, request: protocols.Request, reply: str, fault: str) -> protocols.Request:
        turns = [
            protocols.Message("assistant", reply[:2000] or "{}"),
            protocols.Message("user", f"{fault} Try again."),
        ]
        return protocols.Request([*request.messages, *turns], _MOST_TOKENS, reply_schema())

    def _system(self) -> protocols.Message:
        text = f"{_TASK}Classes: {json.dumps(self.labels[:_MOST_NAMES], ensure_ascii=False)}\n"
        if self.brief:
            return protocols.Message("system", f"{text}Measures: {', '.join(_MEASURES)}")
        zones = json.dumps(self.zones[:_MOST_NAMES], ensure_ascii=False)
        return protocols.Message(
            "system", f"{text}Zones: {zones}\nSchema: {json.dumps(reply_schema())}"
        )
