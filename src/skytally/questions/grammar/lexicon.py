"""From text to tokens: its words, the vocabulary, this survey's own names, and typing slips."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from skytally.domain.classes import CLASSES, TREE, Classes, name_forms
from skytally.questions.grammar.tokens import Token

if TYPE_CHECKING:
    from spellchecker import SpellChecker

Phrase = tuple[str, ...]
Meaning = tuple[str, Any]

STOP, QUESTION, COMMA = ".", "?", ","
_CHOICE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_PUNCTUATION = {STOP: ("stop", STOP), QUESTION: ("stop", QUESTION), COMMA: ("comma", COMMA)}
_LONGEST_TO_CORRECT = 24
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


def expanded(notation: str) -> Iterator[Phrase]:
    if not (choice := _CHOICE.search(notation)):
        yield tuple(notation.split())
        return
    for option in (choice[1] or f"{choice[2]}|").split("|"):
        yield from expanded(f"{notation[: choice.start()]} {option} {notation[choice.end() :]}")


@cache
def _tables() -> tuple[tuple[str, dict[str, str]], ...]:
    paths = sorted((files(__package__) / "vocabulary").iterdir(), key=lambda path: path.name)
    return tuple(item for path in paths for item in tomllib.loads(path.read_text("utf-8")).items())


def entries() -> Iterator[tuple[Phrase, Meaning]]:
    """Every phrase of the vocabulary files and the built-in classes, with its kind and value."""
    classes = (("class", {label: words}) for words, (label,) in Classes(()).built_in_words())
    for kind, table in (*_tables(), *classes):
        for value, listed in table.items() if kind not in ("reasons", "short", "spare") else ():
            for notation in listed.split(","):
                yield from ((phrase, (kind, value)) for phrase in expanded(notation))


@cache
def _vocabulary() -> Mapping[Phrase, Meaning]:
    return dict(entries())


def is_spare(token: Token) -> bool:
    listed = dict(_tables())["spare"]["any"]
    return token.text in (phrase.strip() for phrase in listed.split(","))


def reason(topic: str) -> str:
    """Why a topic is beyond what boxes can tell."""
    return dict(_tables())["reasons"][topic]


@cache
def _english() -> SpellChecker:
    from spellchecker import SpellChecker

    return SpellChecker()


def is_english(word: str) -> bool:
    return word in _english()


class Lexicon:
    def __init__(self, labels: Sequence[str] | Classes, zone_names: Sequence[str]) -> None:
        self._phrases: dict[Phrase, Meaning] = dict(_vocabulary())
        self._add_classes(Classes.of(labels))
        self._zones: dict[Phrase, Meaning] = {}
        for zone in zone_names:
            self._add_zone(zone)
        self._add_short_names()
        known = [*self._phrases, *self._zones]
        self._longest = max(map(len, known))
        self._words = dict.fromkeys(word for phrase in known for word in phrase)

    def _add_classes(self, classes: Classes) -> None:
        """A class's own name comes before a short one, and that before a built-in word."""

        def add(phrases: Iterable[Phrase], labels: tuple[str, ...]) -> None:
            meaning = ("class", labels if len(labels) > 1 else labels[0])
            self._phrases |= dict.fromkeys(phrases, meaning)

        for words, labels in classes.built_in_words():
            add((phrase for notation in words.split(",") for phrase in expanded(notation)), labels)
        for word, labels in classes.short_names().items():
            known = self._phrases.get((word,), ("beyond", ""))
            if known[0] in ("beyond", "class") or known == ("thing", "animal"):
                # "Palm tree" does not take the word of the tree model's trees.
                built_in = known[1] in CLASSES and (known[1] in classes.given or known[1] == TREE)
                add([] if built_in else [(form,) for form in name_forms(word)], labels)
        for label in classes.own:
            if name := tuple(split_words(label)):
                add(((*name[:-1], form) for form in name_forms(name[-1])), (label,))

    def _add_zone(self, zone: str) -> None:
        name = tuple(split_words(zone))
        if not name:
            return
        # A zone called "A", "7" or "Dead" needs "zone" before it, or it would swallow other uses.
        kind = self._phrases.get(name, ("", ""))[0]
        yields = kind in ("", "beyond", "side", "zone_word", "whole", "filler")
        distinct = yields and len("".join(name)) > 1
        if distinct and not all(map(is_number, name)):
            self._zones[name] = ("zone", zone)
        for word in ("zone", "plot", "unit", "block", "paddock", "field", "area"):
            self._zones.setdefault((word, *name), ("zone", zone))

    def _add_short_names(self) -> None:
        """ "Gull Pt", "Unit twelve" and "Unit #12", wherever they can mean only one zone."""
        tables = dict(_tables())
        forms = {word: listed.split(", ") for word, listed in tables["short"].items()}
        forms |= {digits: listed.split(", ") for digits, listed in tables["number"].items()}
        meanings: dict[Phrase, set[Meaning]] = {}
        for name, zone in self._zones.items():
            for at, word in enumerate(name if len(name) > 1 else ()):
                numbered = [f"number {word}", f"no {word}"] if at and is_number(word) else []
                for form in [*forms.get(word, ()), *numbered]:
                    meanings.setdefault((*name[:at], *form.split(), *name[at + 1 :]), set()).add(
                        zone
                    )
        for name, zones in meanings.items():
            if len(zones) == 1 and name not in self._phrases:
                self._zones.setdefault(name, zones.pop())

    def read(self, text: str) -> list[Token]:
        return self._tokens([self._corrected(word) for word in split_words(text)])

    def _tokens(self, words: Sequence[str], after: str = "") -> list[Token]:
        tokens: list[Token] = []
        at = 0
        while at < len(words):
            length, (kind, value) = self._longest_at(words, at)
            text = " ".join(words[at : at + length])
            if kind == "means":
                parts = self._tokens(value.split(), after)
                tokens += [Token(part.kind, part.value, text, part.after) for part in parts]
            elif kind != "filler":
                tokens.append(Token(kind, float(value) if kind == "number" else value, text, after))
            at += length
            after = words[at - 1]
        return tokens

    def _longest_at(self, words: Sequence[str], at: int) -> tuple[int, Meaning]:
        ahead = tuple(words[at : at + self._longest + 1])
        phrases = [ahead[:length] for length in range(len(ahead), 0, -1)]
        for phrase in phrases:
            following = ahead[len(phrase) : len(phrase) + 1]
            compass = self._phrases.get(phrase, ("", ""))[0] == "side"
            if phrase in self._zones and not (compass and following in (("half",), ("third",))):
                return len(phrase), self._zones[phrase]
            if phrase in self._phrases:
                return len(phrase), self._phrases[phrase]
        word = words[at]
        return 1, ("number", word) if is_number(word) else _PUNCTUATION.get(word, ("unknown", word))

    def _corrected(self, word: str) -> str:
        """Mend a slip, but never a real word: "crows" are not "crowns", nor "bears" "birds"."""
        if word in self._words or not (word.isascii() and word.isalpha()):
            return word
        if not 3 <= len(word) <= _LONGEST_TO_CORRECT:
            return word
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = 1 if len(word) < 8 else 2
        close = process.extract(
            word, list(self._words), scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        # Typists drop and swap letters far more often than they miss the first one.
        ranked = [
            ((distance, sorted(known) != sorted(word), len(known) <= len(word)), known)
            for known, distance, _ in close
            if known[0] == word[0] or sorted(known) == sorted(word)
        ]
        if not ranked or is_english(word):
            return word
        best = [known for rank, known in ranked if rank == min(ranked)[0]]
        meanings = {known: self._phrases.get((known,), ("filler", "")) for known in best}
        telling = [known for known in best if meanings[known][0] != "filler"]
        if len({meanings[known] for known in telling}) > 1:
            return word
        return max(telling or best, key=lambda known: (known,) in self._phrases)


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
