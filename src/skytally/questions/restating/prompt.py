"""The planner's prompt and schema. What never changes comes first, where a runtime caches it."""

from __future__ import annotations

import json
import math
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from skytally.llm.client import parsed
from skytally.llm.protocols import Message, Request
from skytally.measures.base.wording import listed
from skytally.measures.catalogue import MEASURES

KINDS = ("figure", "opinion", "describe", "other")
SCHEMA = {
    "type": "object",
    "properties": {kind: {"type": "string"} for kind in KINDS},
    "minProperties": 1,
    "maxProperties": 1,
    "additionalProperties": False,
}

_TASK = """\
Restate each message about an aerial image in simple English, worded like the examples. \
Never answer it. Drop small talk. Keep every number, unit, direction, zone and condition, and add \
none. Reply in JSON with one key:
figure: it asks about the {topics} of {things}, dead or live
opinion: it asks for a judgement
describe: it asks what is visible
other: it needs any other thing or property
"""
_MOST_TOKENS = 70


@dataclass(frozen=True)
class Restatement:
    kind: str
    text: str

    @classmethod
    def read(cls, reply: str) -> Restatement | None:
        """None unless the reply fits the schema, which not every server enforces."""
        fields = parsed(reply)
        filled = [item for item in fields.items() if item[1]] if isinstance(fields, dict) else []
        if len(filled) != 1 or filled[0][0] not in KINDS or not isinstance(filled[0][1], str):
            return None
        return cls(filled[0][0], " ".join(filled[0][1].split()))

    def __str__(self) -> str:
        return json.dumps({self.kind: self.text}, ensure_ascii=False, separators=(",", ":"))


def examples() -> dict[str, list[list[str]]]:
    return tomllib.loads((files(__package__) / "examples.toml").read_text("utf-8"))


class Prompt:
    def __init__(self, things: Sequence[str], mentions: Callable[[str], set[str]]) -> None:
        bank = examples()
        shown = "".join(
            f"\n{message}\n{Restatement(*reply)}\n" for message, *reply in bank["fixed"]
        )
        topics = listed(list(dict.fromkeys(measure.topic for measure in MEASURES.values())), "or")
        task = _TASK.format(topics=topics, things=", ".join(things))
        self._system = Message("system", task + shown)
        self._examples = [
            (_features(message, mentions(message)), message, Restatement(*reply))
            for message, *reply in bank["similar"]
        ]
        self._uses = Counter(feature for features, *_ in self._examples for feature in features)

    def first(self, message: str, mentions: set[str], earlier: Mapping[int, str]) -> Request:
        if earlier:
            lines = "".join(f"Question {number}: {text}\n" for number, text in earlier.items())
            turns = [
                Message("user", "Question 1: The density of birds in the east.\nNow: ditto, cows"),
                Message("assistant", '{"figure":"What is the density of livestock in the east?"}'),
                Message("user", f"{lines}Now: {message}"),
            ]
        else:
            wanted = _features(message, mentions)
            _, example, reply = max(self._examples, key=lambda e: self._likeness(wanted, e[0]))
            turns = [
                Message("user", example),
                Message("assistant", str(reply)),
                Message("user", message),
            ]
        return Request([self._system, *turns], _MOST_TOKENS, SCHEMA)

    def again(self, request: Request, reply: str, fault: str) -> Request:
        turns = [Message("assistant", reply[:500] or "{}"), Message("user", f"{fault} Try again.")]
        return Request([*request.messages, *turns], _MOST_TOKENS, SCHEMA)

    def _likeness(self, wanted: set[str], offered: set[str]) -> float:
        """Cosine similarity, in which rare words and mentions count for most."""

        def weight(features: set[str]) -> float:
            rarity = (math.log(len(self._examples) / (1 + self._uses[f])) for f in sorted(features))
            return sum(value**2 for value in rarity)

        return weight(wanted & offered) / math.sqrt(weight(offered))


def _features(message: str, mentions: set[str]) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d]+", message.casefold())} | {
        f"#{c}" for c in mentions
    }
