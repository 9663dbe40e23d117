"""Tokens, and the pattern matcher in which the grammar's rules are written."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

VERBS = ("link:is", "link:are", "link:has", "link:have", "link:do")


class NotUnderstoodError(Exception):
    """Some words could not be accounted for. The message quotes them."""

    tokens: Sequence[Token] = ()


class OutOfReachError(Exception):
    """The question is clear, but the data cannot answer it. The message says why."""


@dataclass(frozen=True)
class Token:
    kind: str
    value: Any = None
    text: str = ""
    after: str = ""
    """The word before it, even if that was dropped as filler."""

    @cached_property
    def names(self) -> frozenset[str]:
        valued = [f"{self.kind}:{self.value}"] if isinstance(self.value, str) else []
        return frozenset([self.kind, f"'{self.text.replace(' ', '_')}", *valued])

    @property
    def labels(self) -> tuple[str, ...]:
        """Of a ``class``, whose value is one label, or several for a word such as "animals"."""
        return (self.value,) if isinstance(self.value, str) else self.value

    def is_a(self, *names: str) -> bool:
        """Each name is ``kind``, ``kind:value`` or ``'the_very_words``."""
        return not self.names.isdisjoint(names)


def has(tokens: Iterable[Token], *names: str) -> bool:
    return any(token.is_a(*names) for token in tokens)


def not_understood(*tokens: Token) -> NotUnderstoodError:
    error = NotUnderstoodError(", ".join(dict.fromkeys(f'"{token.text}"' for token in tokens)))
    error.tokens = tokens
    return error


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
elements are passed over, unless the element starts with ``+``; ``?`` makes it optional. ``!kind``
says what must not come next, and ``...`` passes over anything.
"""


def rewrite(tokens: Sequence[Token], rules: Iterable[Rule]) -> list[Token]:
    """Apply each rule in turn, left to right, until it no longer changes anything."""
    row = list(tokens)
    present = _names(row)
    for pattern, build in rules:
        elements, start = _elements(pattern), 0
        if any(one.required and present.isdisjoint(one.kinds) for one in elements):
            continue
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
                present |= _names(replacement)
                start = max(start - 1, 0) if shorter else start + len(replacement)
    return row


def continues(pattern: str, rest: Sequence[Token]) -> bool:
    """Whether the tokens that follow something start with the pattern."""
    return _match(_elements(pattern), rest, -1, 0) is not None


def _names(tokens: Iterable[Token]) -> set[str]:
    return {name for token in tokens for name in token.names}


@dataclass(frozen=True)
class _Element:
    name: str
    kinds: tuple[str, ...]
    adjacent: bool
    optional: bool
    barred: bool
    gap: bool

    @property
    def required(self) -> bool:
        return not (self.optional or self.barred or self.gap)


@cache
def _elements(pattern: str) -> tuple[_Element, ...]:
    return tuple(
        _Element(
            name,
            tuple(body.strip("+?!").split("|")),
            adjacent=body[0] == "+",
            optional=body[-1] == "?",
            barred=body[0] == "!",
            gap=body == "...",
        )
        for name, _, body in (part.rpartition("=") for part in pattern.split())
    )


def _match(
    elements: Sequence[_Element], row: Sequence[Token], start: int, at: int
) -> tuple[int, dict[str, Token]] | None:
    if not elements:
        return at, {}
    element = elements[0]
    if element.gap:
        later = (_match(elements[1:], row, start, index) for index in range(at, len(row)))
        return next(filter(None, later), None)
    if element.barred:
        return (
            None if has(row[at : at + 1], *element.kinds) else _match(elements[1:], row, start, at)
        )
    for index in range(at, len(row)):
        token = row[index]
        if token.is_a(*element.kinds) and (rest := _match(elements[1:], row, start, index + 1)):
            return rest[0], {**rest[1], element.name: token}
        if token.kind != "link" or element.adjacent or at == start:
            break
    return _match(elements[1:], row, start, at) if element.optional else None
