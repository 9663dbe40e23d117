"""Telling a message's language, and finding the words in it that a model must not get wrong."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from skytally.questions.grammar.lexicon import Lexicon, is_english

_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_WORD = re.compile(r"[^\W\d_]+")
_DECIMAL_COMMA = re.compile(r"(?<=\d)[,\u066b](?=\d{1,2}(?!\d))")
_STRANGE_SHARE = 0.3


@dataclass(frozen=True)
class Language:
    name: str
    patterns: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Empty for English, which the lexicon reads, and for a language that is not listed."""

    def mentions(self, text: str) -> set[str]:
        folded = _folded(text)
        found = {
            mention for mention, pattern in self.patterns.items() if re.search(pattern, folded)
        }
        return found - {"common"}


ENGLISH = Language("English")
UNLISTED = Language("Another language")


@cache
def _listed() -> dict[str, Language]:
    tables = tomllib.loads((files(__package__) / "languages.toml").read_text("utf-8"))
    languages = {}
    for code, table in tables.items():
        name = table.pop("name")
        frame = "{}" if table.pop("unspaced", False) else r"(?<!\w)(?:{})(?!\w)"
        patterns = {
            mention: frame.format(re.sub(r"(?<!\\w)\*", r"\\w*", words))
            for mention, words in table.items()
        }
        languages[code] = Language(name, patterns)
    return languages


def named(name: str) -> Language:
    """By its English name or its code."""
    wanted = re.sub(r"^(\w\w)[-_].*", r"\1", name.strip().casefold())
    for code, language in {"en": ENGLISH, **_listed()}.items():
        if wanted in (code, language.name.casefold()):
            return language
    return Language(name)


def language_of(text: str, lexicon: Lexicon) -> Language:
    folded = _folded(text)
    words = _WORD.findall(folded)
    english = [word for word in words if is_english(word)]
    if len(english) == len(words) and len(words) > 4:
        return ENGLISH
    matched = {
        language: {m[0] for p in language.patterns.values() for m in re.finditer(p, folded)}
        for language in _listed().values()
    }
    best = max(matched, key=lambda language: len(matched[language]))
    only_english = {word for word in english if len(word) > 2} - matched[best]
    only_best = matched[best] - set(english)
    outweighs = len(matched[best]) > (1 if only_best else 2) * len(only_english)
    if outweighs and (only_best or len(matched[best]) > 2) and best.mentions(text):
        return best
    # The lexicon mends slips and knows abbreviations, which a dictionary does not.
    strange = [t for t in lexicon.read(text) if t.is_a("unknown") and not is_english(t.text)]
    return ENGLISH if len(strange) <= max(1, _STRANGE_SHARE * len(words)) else UNLISTED


def plain_digits(text: str) -> str:
    """With figures as English writes them: 0.8 for "0,8", and 5 for the fives of other scripts."""
    digits = "".join(str(unicodedata.decimal(character, character)) for character in text)
    return _DECIMAL_COMMA.sub(".", digits)


def _folded(text: str) -> str:
    apart = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", apart))
