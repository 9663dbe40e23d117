"""From text to words, with typing slips mended."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from skytally.questions.grammar.tokens import Span

if TYPE_CHECKING:
    from spellchecker import SpellChecker

STOP, QUESTION, COMMA = ".", "?", ","
_LONGEST_TO_MEND = 24
_PIECE = re.compile(
    r"""(?P<number> (?:(?<![\w%)])-)? (?: \d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)? | \d+(?:\.\d+)?
                                        | (?<![\w.])\.\d+ )) (?:'s\b)?
      | (?P<word> w/(?:in|o)?(?![a-z]) | [^\W\d_]+(?:'[a-z]+)? )
      | (?P<to> (?<=[\d%])\s?-\s?(?=\.?\d) | (?<=\dm)-(?=\d) | (?<=[a-z]):(?=[a-z]) )
      | (?P<ft> (?<=\d)' ) | (?P<inch> (?<=\d)"(?!\s*$) ) | (?P<at> (?<=\d):(?=\d\d) )
      | (?P<symbol> [<>!]= | =[<>] | \s-+\s | -- | \n | \S )""",
    re.VERBOSE | re.IGNORECASE,
)
_LOOKALIKES = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u2013": "-", "\u2014": " - ", "\u2212": "-"}
    | {"\u00d7": " x ", "\u2265": ">=", "\u2264": "<="}
)
_SPELLED = {"/": "per", "#": "number", "@": "at", "w/": "with", "w/o": "without", "?": QUESTION}
_SPELLED |= {"w/in": "within"} | dict.fromkeys(".!\n;", STOP) | dict.fromkeys(",:", COMMA)
_SHORTENED = frozenset({"approx", "avg", "no", "sq", "ft", "vs", "diam", "conf", "min", "max", "m"})
_CONTRACTED = frozenset({"what", "where", "how", "that", "it", "there", "let", "who", "she", "he"})


def normalised(text: str) -> str:
    """The form of a message that spans refer to."""
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)


def split_words(text: str) -> list[str]:
    return [word for word, _ in placed_words(normalised(text))]


def placed_words(text: str) -> Iterator[tuple[str, Span]]:
    word = ""
    for piece in _PIECE.finditer(text):
        said = piece[piece.lastgroup or 0].casefold()
        if piece.lastgroup == "number":
            word = said.replace(",", "")
        elif piece.lastgroup == "word":
            stem, _, ending = said.partition("'")
            if ending == "re":  # "we're" is not "were"
                yield stem, piece.span()
                stem, ending = "are", ""
            possessive = ending == "s" and stem not in _CONTRACTED
            word = _SPELLED.get(said, stem if possessive else stem + ending)
        elif said == "." and word in _SHORTENED:
            word = STOP if text[piece.end() :].lstrip()[:1].isupper() else ""
        else:
            word = _symbol(said) if piece.lastgroup == "symbol" else piece.lastgroup or ""
        if word:
            yield word, piece.span()


def _symbol(symbol: str) -> str:
    if symbol.strip(" ").startswith("-"):
        return COMMA if len(symbol) > 1 else ""
    # Quotes, brackets and emoji say nothing. Any other sign is kept, if only to be refused.
    category = unicodedata.category(symbol[0])
    silent = category[0] in "PC" or category in ("So", "Sk") or symbol in "~\ufe0f"
    return _SPELLED.get(symbol, "" if silent and symbol not in "%&" else symbol)


def is_number(word: str) -> bool:
    return word[-1].isdecimal() and len(word) < 20


@cache
def _english() -> SpellChecker:
    from spellchecker import SpellChecker

    return SpellChecker()


def is_english(word: str) -> bool:
    return word in _english()


def slips_for(word: str, known: Sequence[str]) -> list[str]:
    """The known words that it most likely stands for. "Crows" is a word, and so is no slip."""
    if not (
        word.isascii()
        and word.isalpha()
        and not word.endswith("est")
        and 4 <= len(word) <= _LONGEST_TO_MEND
    ):
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 if len(word) < 8 else 2
    close = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
    # Typists drop and swap letters far more often than they miss the first one.
    ranked = [
        ((distance, sorted(one) != sorted(word), len(one) <= len(word)), one)
        for one, distance, _ in close
        if one[0] == word[0] or sorted(one) == sorted(word)
    ]
    if not ranked or is_english(word):
        return []
    return [one for rank, one in ranked if rank == min(ranked)[0]]
