"""The one notation in which the vocabulary, the glossaries and the grammar's rules are written.

| Written            | Matches                                                        |
|--------------------|----------------------------------------------------------------|
| ``dead wood``      | those words, with any filler between them                      |
| ``(a|b)``          | one of the choices; inside a word too: ``muert(o|a)``          |
| ``[a|b]``          | the same, or nothing: ``tree[s]``                              |
| ``@unit:length``   | a token of that kind, or of that kind and value                |
| ``x*``, ``!x``     | any number of x; nothing, where x does not come next           |
| ``...``            | anything within the sentence                                   |
| ``a {b} c``        | all of it, but only b is replaced                              |

The ends of a row count as ``@stop``. Of rules that overlap the longest wins, never the first.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from skytally.questions.grammar.tokens import Token

_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_INFLECTED = re.compile(r"\w+(?:[(\[][\w|]+[)\]])+")
_PIECE = re.compile(r"\.\.\.|[(){}\[\]|!*]|[^\s(){}\[\]|!*]+")
_EDGE = Token("stop", "edge", ("",))

_MOST_REPEATS = 24

Marks = tuple[int, ...]


@cache
def expanded(pattern: str) -> tuple[str, ...]:
    """Every phrase that a pattern of plain words matches."""
    if not (choice := _CHOICE.search(pattern)):
        return (" ".join(pattern.split()),)
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    options = (choice[1] or f"{choice[2]}|").split("|")
    return tuple(dict.fromkeys(x for option in options for x in expanded(before + option + after)))


def is_plain(pattern: str) -> bool:
    return not re.search(r"[@{]|\.\.\.", pattern)


@dataclass(frozen=True)
class _Element:
    form: Literal["name", "choice", "repeat", "not", "gap", "mark"]
    name: str = ""
    options: tuple[tuple[_Element, ...], ...] = ()

    @property
    def needs(self) -> frozenset[str]:
        """A row that has none of these cannot match it. Empty if there is no telling."""
        if self.form != "choice":
            return frozenset([self.name] if self.name else [])
        each = [next(filter(None, (e.needs for e in one)), None) for one in self.options]
        return frozenset().union(*filter(None, each)) if all(each) else frozenset()


@dataclass(frozen=True)
class _Pattern:
    elements: tuple[_Element, ...]
    needs: tuple[frozenset[str], ...]
    first: frozenset[str]


@cache
def _compiled(pattern: str) -> _Pattern:
    text = _INFLECTED.sub(lambda word: f"({'|'.join(expanded(word[0]))})", pattern)
    (elements,) = _options(iter(_PIECE.findall(text if "{" in text else f"{{{text}}}")))
    first = next(element for element in elements if element.form != "mark").needs
    return _Pattern(elements, tuple(filter(None, (e.needs for e in elements))), first)


def _options(pieces: Iterator[str]) -> tuple[tuple[_Element, ...], ...]:
    options: list[list[_Element]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            options.append([])
        elif piece == "*":
            options[-1].append(_Element("repeat", options=((options[-1].pop(),),)))
        else:
            options[-1].append(_element(piece, pieces))
    return tuple(map(tuple, options))


def _element(piece: str, pieces: Iterator[str]) -> _Element:
    if piece == "!":
        return _Element("not", options=((_element(next(pieces), pieces),),))
    if piece in "([":
        return _Element("choice", options=_options(pieces) + (((),) if piece == "[" else ()))
    return (
        _Element("mark" if piece in "{}" else "gap")
        if piece in ("{", "}", "...")
        else _Element("name", piece)
    )


class _Row:
    """Tokens laid out word by word, since a pattern's words may end inside a token."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = [_EDGE, *tokens, _EDGE]
        self.words: list[str] = []
        self.starts: dict[int, int] = {}
        for index, token in enumerate(self.tokens):
            self.starts[len(self.words)] = index
            self.words += token.words or ("",)
        self.starts[len(self.words)] = len(self.tokens)
        self.names = {*self.words, *(name for token in self.tokens for name in token.names)}

    def matches(self, pattern: str) -> Iterator[tuple[int, int, int]]:
        """The tokens to replace, and how many words the whole match took."""
        compiled = _compiled(pattern)
        if any(self.names.isdisjoint(names) for names in compiled.needs):
            return
        for at, word in enumerate(self.words):
            token = self._token(at)
            if (
                not compiled.first
                or word in compiled.first
                or (token and token.is_a(*compiled.first))
            ):
                for end, marks in self._row(compiled.elements, at, (), at):
                    if marks[0] in self.starts and marks[1] in self.starts:
                        yield self.starts[marks[0]], self.starts[marks[1]], end - at

    def _token(self, at: int) -> Token | None:
        return self.tokens[self.starts[at]] if at in self.starts and at < len(self.words) else None

    def _row(
        self, elements: Sequence[_Element], at: int, marks: Marks, start: int
    ) -> Iterator[tuple[int, Marks]]:
        if not elements:
            yield at, marks
            return
        for end, more in self._one(elements[0], at, marks, start):
            yield from self._row(elements[1:], end, more, start)

    def _one(self, one: _Element, at: int, marks: Marks, start: int) -> Iterator[tuple[int, Marks]]:
        if one.form == "name":
            yield from ((end, marks) for end in self._named(one.name, at, at > start))
        elif one.form == "choice":
            for option in one.options:
                yield from self._row(option, at, marks, start)
        elif one.form == "repeat":
            ends = {at}
            for _ in range(_MOST_REPEATS):
                yield from ((end, marks) for end in ends)
                steps = ((a, b) for a in ends for b, _ in self._row(one.options[0], a, (), start))
                ends = {after for before, after in steps if after > before}
                if not ends:
                    break
        elif one.form == "not":
            if not any(self._row(one.options[0], at, marks, start)):
                yield at, marks
        elif one.form == "mark":
            yield at, (*marks, at)
        else:
            yield from ((end, marks) for end in self._gap(at))

    def _named(self, name: str, at: int, past_filler: bool) -> Iterator[int]:
        while at < len(self.words):
            token = self._token(at)
            if self.words[at] == name:
                yield at + 1
            elif token and name in token.names:
                yield at + (len(token.words) or 1)
            if not (past_filler and token and token.kind == "filler"):
                return
            at += len(token.words)

    def _gap(self, at: int) -> Iterator[int]:
        for end in range(at, len(self.words)):
            yield end
            if (token := self._token(end)) and token.kind == "stop":
                return


Build = Callable[[list[Token]], list[Token] | None]
"""From the matched tokens to those that replace them. None leaves them be."""
Rule = tuple[str, Build]


def rewrite(tokens: Sequence[Token], rules: Iterable[Rule]) -> list[Token]:
    """Applies all the rules at once, so their order makes no difference."""
    row = _Row(tokens)
    found = [
        (start - end, -length, pattern, start, end, build)
        for pattern, build in rules
        for start, end, length in row.matches(pattern)
        if 0 < start <= end < len(row.tokens)
    ]
    free = [True] * len(row.tokens)
    changes: list[tuple[int, int, list[Token]]] = []
    for *_, start, end, build in sorted(found, key=lambda match: match[:4]):
        if all(free[start:end]) and (built := build(row.tokens[start:end])) is not None:
            free[start:end] = [False] * (end - start)
            changes.append((start, end, built))
    for start, end, built in sorted(changes, key=lambda change: -change[0]):
        row.tokens[start:end] = built
    return row.tokens[1:-1]


def in_stages(tokens: Sequence[Token], *stages: Iterable[Rule]) -> list[Token]:
    """Each stage builds its phrases from those of the stages before."""
    for rules in stages:
        tokens = rewrite(tokens, rules)
    return list(tokens)


def occurs(pattern: str, tokens: Sequence[Token]) -> bool:
    return any(_Row(tokens).matches(pattern))
