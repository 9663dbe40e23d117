"""A clause whose phrases are taken one by one, so that none can be overlooked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from skytally.domain.plan import Selection
from skytally.questions.grammar.patterns import Rule, occurs, rewrite
from skytally.questions.grammar.phrases.selections import SELECTING, selection_of, statistic_of
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has

Fields = dict[str, Any]
"""Those of a ``Query`` that the clause has given so far."""

_SAYS_NOTHING = (
    "@verb", "@break", "@that", "@with", "@of", "@in", "@from", "@to", "@for", "@and", "@ask",
    "@what", "@how", "@whether", "@if", "@person", "@courtesy", "@whole", "@everywhere", "@only",
    "@again", "@fresh", "@those", "@it", "@any", "@all", "@total", "@together", "@rerun", "@yes",
    "@each", "@pointer", "@held", "@paperwork", "@another", "@mark", "@system", "@topic",
)  # fmt: skip
"""These may shape a reading, but are no part of it. Any other token must be taken."""


def is_grouped(fields: Fields) -> bool:
    return "by" in fields or "among" in fields


class Clause:
    def __init__(self, tokens: Sequence[Token], polar: bool) -> None:
        self.tokens, self.polar = list(tokens), polar

    def has(self, *names: str) -> bool:
        return has(self.tokens, *names)

    def says(self, pattern: str) -> bool:
        return occurs(pattern, self.tokens)

    def find(self, *names: str) -> list[Token]:
        return find(self.tokens, *names)

    def rewrite(self, *rules: Rule) -> None:
        self.tokens = rewrite(self.tokens, rules)

    def drop(self, pattern: str) -> None:
        self.rewrite((pattern, lambda _: []))

    def add_noun(self, selection: Selection) -> None:
        self.tokens.append(Token("noun", selection))

    def take(self, *names: str) -> list[Token]:
        return self.remove(self.find(*names))

    def remove(self, tokens: Sequence[Token]) -> list[Token]:
        self.tokens = [token for token in self.tokens if all(token is not one for one in tokens)]
        return list(tokens)

    def take_one(self, *names: str) -> Token | None:
        """The token, if any. Two that disagree are one too many."""
        taken = self.take(*names)
        if others := [token for token in taken if token.value != taken[0].value]:
            raise NotUnderstoodError(*others)
        return taken[0] if taken else None

    def take_selection(self, among: Sequence[Token] | None = None) -> Selection:
        tokens = list(self.tokens if among is None else among)
        self.remove(find(tokens, *SELECTING))
        return selection_of(tokens)

    def take_statistic(self) -> Fields:
        if len(self.find("@statistic")) > 1:
            self.drop("(typical|typically)")
        if token := self.take_one("@statistic"):
            return statistic_of(token)
        ends = self.take("@top", "@pick")
        if len({statistic_of(token)["statistic"] for token in ends}) > 1:
            raise NotUnderstoodError(*ends, instead=())
        return statistic_of(ends[0]) if ends else {}

    def finish(self) -> None:
        if left := [token for token in self.tokens if not token.is_a(*_SAYS_NOTHING)]:
            raise NotUnderstoodError(*left)
