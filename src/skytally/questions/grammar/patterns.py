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
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from skytally.questions.grammar.tokens import Token

_CHOICE = re.compile(r"(\([^()\[\]]*\)|\[[^()\[\]]*\])")
_NESTED = re.compile(r"[(\[][^)\]]*[(\[]")
_NOT_PLAIN = re.compile(r"[@{]|\.\.\.")
_INFLECTED = re.compile(r"\b\w++(?:[(\[][\w|]+[)\]])+")
_PIECE = re.compile(r"\.\.\.|[(){}\[\]|!*]|[^\s(){}\[\]|!*]+")
_EDGE = Token("stop", "edge", ("",))

_MOST_REPEATS = 24

Phrase = tuple[str, ...]
Marks = tuple[int, ...]


def expanded(pattern: str) -> list[Phrase]:
    """Every phrase that a pattern of plain words matches. One may come more than once."""
    if "(" not in pattern and "[" not in pattern:
        return [tuple(pattern.split())]
    if _NESTED.search(pattern):
        before, choice, after = _CHOICE.split(pattern, maxsplit=1)
        return [one for text in _texts(choice) for one in expanded(before + text + after)]
    texts = map("".join, product(*map(_texts, _CHOICE.split(pattern))))
    return list(map(tuple, map(str.split, texts)))


def _texts(piece: str) -> list[str]:
    """What may stand for a choice, or for the text between two."""
    if piece.startswith("["):
        return [*piece[1:-1].split("|"), ""]
    return piece[1:-1].split("|") if piece.startswith("(") else [piece]


def is_plain(pattern: str) -> bool:
    return not _NOT_PLAIN.search(pattern)


class _Element(NamedTuple):
    form: Literal["name", "choice", "repeat", "not", "gap", "mark"]
    name: str = ""
    options: tuple[tuple[_Element, ...], ...] = ()
    needs: frozenset[str] = frozenset()
    """A row that has none of these cannot match it. Empty if there is no telling."""


class _Pattern(NamedTuple):
    elements: tuple[_Element, ...]
    needs: tuple[frozenset[str], ...]
    first: frozenset[str]


@cache
def _compiled(pattern: str) -> _Pattern:
    text = _INFLECTED.sub(_as_whole_words, pattern)
    (elements,) = _options(iter(_PIECE.findall(text if "{" in text else f"{{{text}}}")))
    first = next(element for element in elements if element.form != "mark").needs
    return _Pattern(elements, tuple([one.needs for one in elements if one.needs]), first)


def _as_whole_words(inflected: re.Match[str]) -> str:
    return f"({'|'.join(word for (word,) in dict.fromkeys(expanded(inflected[0])))})"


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
    if piece == "[":
        return _Element("choice", options=(*_options(pieces), ()))
    if piece == "(":
        options = _options(pieces)
        return _Element("choice", options=options, needs=_needed_by_any(options))
    return _leaf(piece)


@cache
def _leaf(piece: str) -> _Element:
    if piece in ("{", "}", "..."):
        return _Element("gap" if piece == "..." else "mark")
    return _Element("name", piece, needs=frozenset([piece]))


def _needed_by_any(options: Iterable[Iterable[_Element]]) -> frozenset[str]:
    names: set[str] = set()
    for option in options:
        for element in option:
            if element.needs:
                names |= element.needs
                break
        else:
            return frozenset()
    return frozenset(names)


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
        if any(map(self.names.isdisjoint, compiled.needs)):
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
