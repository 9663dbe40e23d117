"""The files in ``vocabulary/``, ``change_vocabulary/`` and ``languages/``.

Each table is a kind of token and each key a value. Its string lists, between commas, the
patterns (see ``patterns.py``) that give that token. A key of ``[means]`` is instead what the
patterns are read as: other words, or ``@kind:value``.

A long list of English patterns is a literal string, which is far quicker to parse. Its lines
break after commas.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import chain, filterfalse

from skytally.questions.grammar.patterns import Phrase, expanded, is_plain

Meaning = tuple[str, str]
"""A kind and a value."""


@cache
def tables(folder: str) -> Mapping[str, dict[str, dict[str, str]]]:
    """By the file's stem."""
    paths = sorted((files(__package__) / folder).iterdir(), key=lambda path: path.name)
    return {p.name.removesuffix(".toml"): tomllib.loads(p.read_text("utf-8")) for p in paths}


def patterns_in(listed: str) -> list[str]:
    return list(map(str.strip, listed.split(",")))


@cache
def phrases_in(listed: str) -> tuple[Phrase, ...]:
    return tuple(chain.from_iterable(map(expanded, filter(is_plain, patterns_in(listed)))))


@cache
def _senses_in(listed: str) -> tuple[str, ...]:
    return () if is_plain(listed) else tuple(filterfalse(is_plain, patterns_in(listed)))


def entries(two_dates: bool = False) -> Iterator[tuple[str, Meaning]]:
    """With two dates, the words of time are no longer beyond reach, and have their own meanings."""
    for listed, meaning in _entries("vocabulary"):
        if not (two_dates and meaning == ("beyond", "time")):
            yield listed, meaning
    yield from _entries("change_vocabulary") if two_dates else ()


def _entries(folder: str) -> Iterator[tuple[str, Meaning]]:
    for table in tables(folder).values():
        for kind, values in table.items():
            if kind not in ("reasons", "short", "spelled"):
                yield from ((listed, (kind, value)) for value, listed in values.items())


@cache
def phrases(two_dates: bool = False) -> Mapping[Phrase, Meaning]:
    return {one: meaning for listed, meaning in entries(two_dates) for one in phrases_in(listed)}


@cache
def senses(two_dates: bool = False) -> tuple[tuple[str, Meaning], ...]:
    """The patterns that give a word another meaning among certain neighbours."""
    return tuple(
        (pattern, meaning)
        for listed, meaning in entries(two_dates)
        for pattern in _senses_in(listed)
    )


@cache
def spelled() -> Mapping[str, list[str]]:
    """What a contraction or a common slip stands for."""
    table = tables("vocabulary")["names"]["spelled"]
    return {word: key.split() for key, listed in table.items() for (word,) in phrases_in(listed)}


def reason(topic: str) -> str:
    """Why a topic is beyond what boxes can tell."""
    reasons = tables("vocabulary")["beyond"]["reasons"]
    return reasons.get(topic) or tables("change_vocabulary")["times"]["reasons"][topic]
