"""Tokens, and the pattern matcher in which the grammar's rules are written."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

VERBS = ("link:is", "link:are", "link:has", "link:have", "link:do")


class NotUnderstoodError(Exception):
    """Some words could not be accounted for. The message quotes them."""


class OutOfReachError(Exception):
    """The question is clear, but the data cannot answer it. The message says why."""


@dataclass(frozen=True)
class Token:
    kind: str
    value: Any = None
    text: str = ""
    after: str = ""
    """The word before it, even if that was dropped as filler."""

    def is_a(self, *names: str) -> bool:
        """Each name is ``kind`` or ``kind:value``."""
        return self.kind in names or (
            isinstance(self.value, str) and f"{self.kind}:{self.value}" in names
        )


def has(tokens: Iterable[Token], *names: str) -> bool:
    return any(token.is_a(*names) for token in tokens)


def not_understood(*tokens: Token) -> NotUnderstoodError:
    return NotUnderstoodError(", ".join(dict.fromkeys(f'"{token.text}"' for token in tokens)))


@dataclass(frozen=True)
class Match:
    named: dict[str, Token]
    before: Sequence[Token]
    span: Sequence[Token]
    rest: Sequence[Token]

    def __getitem__(self, name: str) -> Any:
        return self.named[name].value

    def get(self, name: str) -> Any:
        return self[name] if name in self.named else None

    def __contains__(self, name: str) -> bool:
        return name in self.named

    def token(self, kind: str, value: Any = None) -> list[Token]:
        """One token that stands for the whole match."""
        return [Token(kind, value, " ".join(token.text for token in self.span), self.span[0].after)]


Rule = tuple[str, Callable[[Match], list[Token] | None]]
"""A pattern, and what replaces a match (None leaves it be).

A pattern is a row of elements, each ``[name=][+]kind[:value][|kind...][?]``. Link words between
elements are passed over, unless the element starts with ``+``; ``?`` makes it optional.
"""


def rewrite(tokens: Sequence[Token], rules: Iterable[Rule]) -> list[Token]:
    """Apply each rule in turn, left to right, until it no longer changes anything."""
    row = list(tokens)
    for pattern, build in rules:
        elements, start = _elements(pattern), 0
        while start < len(row):
            replacement = None
            if found := _match(elements, row, start, start):
                end, named = found
                replacement = build(Match(named, row[:start], row[start:end], row[end:]))
            if replacement is None:
                start += 1
            else:
                shorter = len(replacement) < end - start
                row[start:end] = replacement
                start = max(start - 1, 0) if shorter else start + len(replacement)
    return row


@dataclass(frozen=True)
class _Element:
    name: str
    kinds: tuple[str, ...]
    adjacent: bool
    optional: bool


@cache
def _elements(pattern: str) -> tuple[_Element, ...]:
    parts = (part.rpartition("=") for part in pattern.split())
    return tuple(
        _Element(name, tuple(body.strip("+?").split("|")), body[0] == "+", body[-1] == "?")
        for name, _, body in parts
    )


def _match(
    elements: Sequence[_Element], row: Sequence[Token], start: int, at: int
) -> tuple[int, dict[str, Token]] | None:
    if not elements:
        return at, {}
    element = elements[0]
    for index in range(at, len(row)):
        token = row[index]
        if token.is_a(*element.kinds) and (rest := _match(elements[1:], row, start, index + 1)):
            return rest[0], {**rest[1], element.name: token}
        if token.kind != "link" or element.adjacent or at == start:
            break
    return _match(elements[1:], row, start, at) if element.optional else None
