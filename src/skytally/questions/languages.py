"""Telling a message's language by the glossaries, and what a text in that language mentions."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.tokens import find
from skytally.questions.grammar.translation import closest, from_language, language_names
from skytally.questions.grammar.words import is_english, split_words
from skytally.questions.mentions import mentions_of, tokens_of

_DECIMAL_COMMA = re.compile(r"(?<=\d)[,\u066b](?=\d{1,2}(?!\d))")
_STRANGE_SHARE = 0.3


@dataclass(frozen=True)
class Language:
    name: str
    code: str | None = None
    """Of its glossary, if it has one."""

    def mentions(self, text: str, lexicon: Lexicon) -> set[str]:
        """As far as its glossary can tell."""
        translation = from_language(self.code or "", text, ())
        known = [word for word in translation.english.split() if word not in translation.strange]
        return mentions_of(tokens_of(" ".join(known), lexicon))


ENGLISH = Language("English")
UNLISTED = Language("Another language")


def named(name: str) -> Language:
    """By its English name or its code."""
    wanted = re.sub(r"^(\w\w)[-_].*", r"\1", name.strip().casefold())
    if wanted in ("en", "english"):
        return ENGLISH
    for code, english in language_names().items():
        if wanted in (code, english.casefold()):
            return Language(english, code)
    return Language(name)


def language_of(text: str, lexicon: Lexicon) -> Language:
    """General detectors take terse English, such as "trees/ha ne", for another language."""
    # The lexicon mends slips and knows abbreviations, which a dictionary does not.
    unknown = find(lexicon.read(text), "@unknown")
    strange = [token for token in unknown if not is_english(token.text) or len(token.text) < 4]
    words = [word for word in split_words(text) if word[0].isalpha()]
    if len(strange) <= _STRANGE_SHARE * len(words) or (len(strange) == 1 and text.isascii()):
        return ENGLISH
    best = closest(text, ())[0]
    return named(best.language) if best.known > len(best.strange) else UNLISTED


def plain_digits(text: str) -> str:
    """With figures as English writes them: 0.8 for "0,8", and 5 for the fives of other scripts."""
    digits = "".join(str(unicodedata.decimal(character, character)) for character in text)
    return _DECIMAL_COMMA.sub(".", digits)
