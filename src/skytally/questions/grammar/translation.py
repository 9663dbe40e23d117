"""Questions in other languages, put into English word for word by the glossaries in ``languages/``.

The grammar asks little of word order, so it reads the result as it would English.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from skytally.questions.grammar.patterns import Phrase, expanded
from skytally.questions.grammar.vocabulary_files import patterns_in, tables

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"  # kana and Chinese characters
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0900-\u0963])"  # Devanagari's vowel signs are not \w
_PIECE = re.compile(rf"\d+(?:[.,]\d+)*|{_LETTER}+|(?<!\w)-(?=\d)|(?<=\d)-|[^\s'\u2019-]")
# "1.500" is one and a half in some of these languages, and fifteen hundred in others.
_PLAIN_NUMBER = re.compile(r"\d+|0[.,]\d+|\d+[.,]\d\d?")
_SIGNS = {sign: sign for sign in "?.,!:%<>="} | {"\u3002": ".", "\u0964": ".", "\u3001": ","}
_SIGNS |= dict.fromkeys('\u00bf\u00a1"\u00ab\u00bb()', "") | {"/": "per", "\u061f": "?"}
_LONGEST_PHRASE = 8


@dataclass(frozen=True)
class Translation:
    language: str
    """Its code."""
    english: str
    known: int
    """How many of the words the glossary has."""
    strange: tuple[str, ...]
    """Those that it lacks. They stay in ``english`` as they were."""


def _pieces(text: str) -> Phrase:
    return tuple(_PIECE.findall(unicodedata.normalize("NFKC", text).casefold()))


def _unaccented(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    return "".join(sign for sign in parts if not "\u0300" <= sign <= "\u036f")


def language_names() -> dict[str, str]:
    """In English, by code."""
    return {code: str(table["name"]) for code, table in tables("languages").items()}


@cache
def _glossary(code: str) -> Mapping[Phrase, str]:
    exact = {
        _pieces(" ".join(phrase)): english
        for english, listed in tables("languages")[code]["means"].items()
        for pattern in patterns_in(listed)
        for phrase in expanded(pattern)
    }
    return {tuple(map(_unaccented, form)): english for form, english in exact.items()} | exact


def from_language(code: str, text: str, zone_names: Sequence[str]) -> Translation:
    words, phrases = _pieces(text), _glossary(code)
    zones = {_pieces(name): name for name in zone_names}
    english: list[str] = []
    strange: list[str] = []
    at, known, longest = 0, 0, max([_LONGEST_PHRASE, *map(len, zones)])
    while at < len(words):
        ahead = (words[at:end] for end in range(min(at + longest, len(words)), at, -1))
        phrase = next((one for one in ahead if one in zones or one in phrases), None)
        if phrase:
            english.append(zones.get(phrase) or phrases[phrase])
            known += 0 if phrase in zones else len(phrase)
        elif words[at] in _SIGNS:
            english.append(_SIGNS[words[at]])
        elif _PLAIN_NUMBER.fullmatch(words[at]):
            english.append(words[at].replace(",", "."))
        else:
            english.append(words[at])
            strange.append(words[at])
        at += len(phrase) if phrase else 1
    said = " ".join(word for word in english if word not in ("", "the"))
    return Translation(code, said, known, tuple(strange))


def closest(text: str, zone_names: Sequence[str]) -> list[Translation]:
    """From each language, starting with that which has most of the words."""
    every = (from_language(code, text, zone_names) for code in tables("languages"))
    return sorted(every, key=lambda translation: len(translation.strange))


def translated(text: str, zone_names: Sequence[str]) -> Translation | None:
    """None unless some language has every word, and any other that has agrees with it."""
    whole = [one for one in closest(text, zone_names) if not one.strange]
    return whole[0] if len({one.english for one in whole}) == 1 else None
