"""A clause whose phrases are taken one by one, so that none can be overlooked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from skytally.domain.plan import Selection
from skytally.questions.grammar.nouns import clash
from skytally.questions.grammar.tokens import Token, has, not_understood

Fields = dict[str, Any]
"""Those of a ``Query`` that the clause has given so far."""

SIZES = ("attribute", "figure", "sized")
SELECTING = ("noun", "condition", "related")

_HARMLESS = (
    "link", "and", "comma", "ask", "personal", "courtesy", "aside", "whole", "only", "now", "again",
    "fresh", "there", "there_place", "pronoun", "any", "all", "total", "of_trees", "rerun", "yes",
)  # fmt: skip


class Clause:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = list(tokens)

    def has(self, *names: str) -> bool:
        return has(self.tokens, *names)

    def find(self, *names: str) -> list[Token]:
        return [token for token in self.tokens if token.is_a(*names)]

    def position(self, *names: str) -> int:
        """Of the first such token, or the clause's length."""
        found = (index for index, token in enumerate(self.tokens) if token.is_a(*names))
        return next(found, len(self.tokens))

    def take(self, *names: str) -> list[Token]:
        taken = self.find(*names)
        self.tokens = [token for token in self.tokens if not token.is_a(*names)]
        return taken

    def take_one(self, *names: str) -> Token | None:
        """The token, if any. Two that disagree are one too many."""
        taken = self.take(*names)
        if any(token.value != taken[0].value for token in taken):
            raise not_understood(*taken)
        return taken[0] if taken else None

    def take_selection(self, start: int = 0, end: int | None = None) -> Selection:
        """Everything that selects boxes between two positions. Positions do not move."""
        span = self.tokens[start:end]
        blank = Token("link", "")
        self.tokens[start:end] = [blank if token.is_a(*SELECTING) else token for token in span]
        return selection_of(token for token in span if token.is_a(*SELECTING))

    def finish(self) -> None:
        if left := [token for token in self.tokens if not token.is_a(*_HARMLESS)]:
            raise not_understood(*left)


def selection_of(tokens: Iterable[Token]) -> Selection:
    selection = Selection()
    for token in tokens:
        if token.kind == "related":
            part = Selection(relations=(token.value.relation,))
        else:
            part = token.value.selection if token.kind == "noun" else token.value
        stray = token.kind == "noun" and (token.value.nearest or token.value.role == "neighbour")
        if stray or clash(selection, part):
            raise not_understood(token)
        selection = selection.narrowed(part)
    return selection
