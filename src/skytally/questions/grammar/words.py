"""Splitting text into plain lower-case words, numbers and symbols."""

from __future__ import annotations

import re
import unicodedata

STOP, QUESTION, COMMA = ".", "?", ","

_PIECE = re.compile(
    r"""(?P<number> (?:(?<![\w%)])-)? (?: \d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)? | \d+(?:\.\d+)?
                                        | (?<![\w.])\.\d+ ))
      | (?P<word> w/(?:in|o)?(?![a-z]) | [^\W\d_]+(?:'[a-z]+)? )
      | (?P<dash> (?<=[\d%])\s?-\s?(?=\.?\d) | (?<=\dm)-(?=\d) )
      | (?P<symbol> [<>!]= | =[<>] | \s-+\s | \n | \S )""",
    re.VERBOSE | re.IGNORECASE,
)
_POSSESSIVE_NUMBER = re.compile(r"(?<=\d)'s\b")
_LOOKALIKES = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u2013": "-", "\u2014": " - ", "\u2212": "-"}
    | {"\u00d7": " x ", "\u2265": ">=", "\u2264": "<="}
)
_SPELLED = {"/": "per", "#": "number", "@": "at", "w/": "with", "w/o": "without"}
_SPELLED |= {"w/in": "within", "?": QUESTION}
_SPELLED |= dict.fromkeys(".!\n", STOP) | dict.fromkeys(",;:-", COMMA)
_SHORTENED = frozenset({"approx", "avg", "no", "sq", "ft", "vs", "diam", "conf", "min", "max", "m"})
_CONTRACTED = frozenset({"what", "where", "how", "that", "it", "there", "let"})


def split_words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    text = _POSSESSIVE_NUMBER.sub("", text)
    words: list[str] = []
    for piece in _PIECE.finditer(text):
        word = piece.group().casefold()
        if piece.lastgroup == "number":
            words.append(word.replace(",", ""))
        elif piece.lastgroup == "dash":
            words.append("to")
        elif piece.lastgroup == "word":
            stem, _, ending = word.partition("'")
            possessive = ending == "s" and stem not in _CONTRACTED
            words.append(_SPELLED.get(word, stem if possessive else stem + ending))
        elif word == "'":
            words += ["ft"] if text[: piece.start()][-1:].isdecimal() else []
        elif word == "." and words and words[-1] in _SHORTENED:
            words += [STOP] if text[piece.end() :].lstrip()[:1].isupper() else []
        else:
            words += _symbol(word)
    return words


def _symbol(symbol: str) -> list[str]:
    if symbol.strip(" ").startswith("-"):
        return [COMMA] if len(symbol) > 1 else []
    if symbol in _SPELLED:
        return [_SPELLED[symbol]]
    # Quotes, brackets and emoji say nothing. Any other sign is kept, if only to be refused.
    category = unicodedata.category(symbol[0])
    silent = category[0] in "PC" or category in ("So", "Sk") or symbol in "~\ufe0f"
    return [] if silent and symbol not in "%&" else [symbol]


def is_number(word: str) -> bool:
    return word[-1].isdecimal() and len(word) < 20
