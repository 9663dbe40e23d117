"""The commonest questions in other languages, put into English word for word.

A question is translated only if one glossary in ``languages/`` has every word of it. The word order
is then mended by a table of ``idioms.toml``, and the English grammar does the rest.
"""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import product

from skytally.questions.grammar.lexicon import Phrase, expanded

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"  # kana and Chinese characters
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0900-\u0963])"  # Devanagari's vowel signs are not \w
_PIECE = re.compile(rf"\d+(?:[.,]\d+)*|{_LETTER}+|(?<!\w)-(?=\d)|(?<=\d)-|[^\s'\u2019-]")
# "1.500" is one and a half in some of these languages, and fifteen hundred in others.
_PLAIN_NUMBER = re.compile(r"\d+|0[.,]\d+|\d+[.,]\d\d?")
_SIGNS = {sign: sign for sign in "?.,!:%<>="} | {"\u3002": ".", "\u0964": ".", "\u3001": ","}
_SIGNS |= dict.fromkeys('\u00bf\u00a1"\u00ab\u00bb()', "") | {"/": "per"}


@dataclass(frozen=True)
class Translation:
    language: str
    order: str
    """The table of ``idioms.toml`` that mends its word order."""
    english: str


@dataclass(frozen=True)
class _Glossary:
    language: str
    order: str
    phrases: Mapping[Phrase, str]


def _pieces(text: str) -> Phrase:
    return tuple(_PIECE.findall(unicodedata.normalize("NFKC", text).casefold()))


def _unaccented(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    return "".join(sign for sign in parts if not "\u0300" <= sign <= "\u036f")


def _inflected(phrase: Phrase) -> Iterator[Phrase]:
    stems = (word.split("/") for word in phrase)
    forms = ([stem + ending for ending in endings or [""]] for stem, *endings in stems)
    return (_pieces(" ".join(words)) for words in product(*forms))


@cache
def _glossaries() -> tuple[_Glossary, ...]:
    glossaries = []
    for path in sorted((files(__package__) / "languages").iterdir(), key=lambda path: path.name):
        table = tomllib.loads(path.read_text("utf-8"))
        exact = {
            form: english
            for english, listed in table["words"].items()
            for notation in listed.split(",")
            for phrase in expanded(notation)
            for form in _inflected(phrase)
        }
        plain = {tuple(map(_unaccented, form)): english for form, english in exact.items()}
        glossaries.append(_Glossary(path.name.removesuffix(".toml"), table["order"], plain | exact))
    return tuple(glossaries)


def translated(text: str, zone_names: Sequence[str]) -> Translation | None:
    """None unless some language has every word, and any other that has agrees with it."""
    words, zones = _pieces(text), {_pieces(name): name for name in zone_names}
    found = [
        Translation(glossary.language, glossary.order, english)
        for glossary in _glossaries()
        if (english := _english(words, glossary.phrases, zones))
    ]
    return found[0] if len({one.english for one in found}) == 1 else None


def _english(words: Phrase, phrases: Mapping[Phrase, str], zones: Mapping[Phrase, str]) -> str:
    english, at = [], 0
    longest = max([8, *map(len, zones)])
    while at < len(words):
        ahead = (words[at:end] for end in range(min(at + longest, len(words)), at, -1))
        phrase = next((one for one in ahead if one in zones or one in phrases), None)
        if phrase:
            english.append(zones.get(phrase) or phrases[phrase])
        elif words[at] in _SIGNS:
            english.append(_SIGNS[words[at]])
        elif _PLAIN_NUMBER.fullmatch(words[at]):
            english.append(words[at].replace(",", "."))
        else:
            return ""
        at += len(phrase) if phrase else 1
    return " ".join(word for word in english if word not in ("", "the"))
