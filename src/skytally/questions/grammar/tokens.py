"""Tokens: a word or a phrase, with its meaning and its place in the message."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

Span = tuple[int, int]
"""Of characters in the message."""

_FAMILIES = {
    "stop": "@break", "comma": "@break", "be": "@verb", "have": "@verb", "do": "@verb",
    "what": "@wh", "which": "@wh", "where": "@wh", "whether": "@wh", "how": "@wh",
}  # fmt: skip


@dataclass(frozen=True)
class Token:
    kind: str
    value: Any = None
    words: tuple[str, ...] = ()
    span: Span = (0, 0)
    sort: str = ""
    """What patterns call a value that is not a word: a quantity may be a ``length``."""

    @cached_property
    def names(self) -> frozenset[str]:
        """``@kind``, ``@kind:value`` and ``@kind:sort``, as patterns write them."""
        details = (one for one in (self.value, self.sort) if one and isinstance(one, str))
        family = "@wh" if self.words[:1] == ("how",) else _FAMILIES.get(self.kind, f"@{self.kind}")
        return frozenset([f"@{self.kind}", family, *(f"@{self.kind}:{one}" for one in details)])

    @property
    def text(self) -> str:
        return " ".join(self.words)

    def is_a(self, *names: str) -> bool:
        return not self.names.isdisjoint(names)


def has(tokens: Iterable[Token], *names: str) -> bool:
    return any(token.is_a(*names) for token in tokens)


def find(tokens: Iterable[Token], *names: str) -> list[Token]:
    return [token for token in tokens if token.is_a(*names)]


def span_of(tokens: Sequence[Token]) -> Span:
    return min(token.span[0] for token in tokens), max(token.span[1] for token in tokens)


def joined(tokens: Sequence[Token], kind: str, value: Any = None, sort: str = "") -> Token:
    """One token that stands for several."""
    words = tuple(word for token in tokens for word in token.words)
    return Token(kind, value, words, span_of(tokens), sort)


class NotUnderstoodError(Exception):
    """Some words have no place in the plan, or more than one.

    ``instead`` are wordings to try in their place, in which ``{}`` is the words themselves.
    ``question`` is asked back in place of quoting them, with the same ``{}``.
    """

    def __init__(self, *tokens: Token, instead: Sequence[str] = ("",), question: str = "") -> None:
        super().__init__(question)
        self.tokens, self.instead, self.question = tokens, instead, question


class OutOfReachError(Exception):
    """The question is clear, but the boxes cannot answer it. The token is a ``@beyond``."""

    def __init__(self, token: Token) -> None:
        super().__init__(token.text)
        self.token = token
