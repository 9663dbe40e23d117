"""From words to tokens, by the vocabulary and this survey's own names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from typing import Any

from skytally.domain.class_words import name_forms
from skytally.domain.classes import CLASSES, TREE, Classes, filed_as
from skytally.geometry.ruler import is_area, is_length
from skytally.questions.grammar import vocabulary_files as vocabulary
from skytally.questions.grammar.patterns import Phrase, Rule, in_stages
from skytally.questions.grammar.tokens import Span, Token, span_of
from skytally.questions.grammar.vocabulary_files import phrases_in
from skytally.questions.grammar.words import (
    COMMA,
    QUESTION,
    STOP,
    is_number,
    normalised,
    placed_words,
    slips_for,
    split_words,
)

Meaning = tuple[str, Any]
Word = tuple[str, Span]

_PUNCTUATION = {STOP: ("stop", STOP), QUESTION: ("stop", QUESTION), COMMA: ("comma", COMMA)}
_ZONE_WORDS = ("zone", "plot", "unit", "block", "paddock", "field", "area", "stand")
_JOINS = ("and", "or", COMMA)
_ALIKE = 70
_GENERIC = ("tract", "wood", "woods", "farm", "estate")
_YIELDS_TO_A_ZONE = ("", "beyond", "side", "zones", "whole", "filler", "strip", "posture", "hint")
_NOUNS_OF_TALK = ("person", "paperwork")
_PRONOUNS = ("i", "we", "us", "me", "my", "mine", "our", "ours")


def _is_distinctive(name: Phrase) -> bool:
    """A lone letter or a number has too many other uses to name a zone."""
    return len("".join(name)) > 1 and not all(map(is_number, name))


def _in_any_number(name: str) -> list[Phrase]:
    words = tuple(split_words(name))
    return [(*words[:-1], form) for form in name_forms(words[-1])] if words else []


class Lexicon:
    def __init__(
        self,
        labels: Sequence[str] | Classes,
        zone_names: Sequence[str],
        plots: Sequence[str] = (),
        two_dates: bool = False,
    ) -> None:
        """``plots`` are those of the zones that are sample plots."""
        self._classes, self._two_dates, self._plots = Classes.of(labels), two_dates, set(plots)
        self._phrases: dict[Phrase, Meaning] = dict(vocabulary.phrases(two_dates))
        self._add_classes()
        self._zones = self._numbered_plots() | self._zone_phrases(zone_names)
        self._spellings: dict[Phrase, list[str]] = defaultdict(list)
        for zone in zone_names:
            self._spellings[tuple(split_words(zone))].append(zone)
        self._longest = max(map(len, [*self._phrases, *self._zones]))

    def read(self, text: str) -> list[Token]:
        """Filler and all."""
        text = normalised(text)
        words = [
            (one, span)
            for word, span in placed_words(text)
            for one in vocabulary.spelled().get(word) or [self._mended(word)]
        ]
        words = [one for at in range(len(words)) for one in self._with_zone_word(text, words, at)]
        tokens = [
            replace(t, sort="name") if t.kind == "unknown" and text[t.span[0]].isupper() else t
            for t in (self._as_spelled(text, one) for one in self._tokens(words))
        ]
        return in_stages(tokens, self._senses, self._senses)  # one sense may settle another

    def _as_spelled(self, text: str, token: Token) -> Token:
        """Zones whose names differ only in capitals or marks must be named exactly."""
        rivals = (
            self._spellings.get(tuple(split_words(token.value))) if token.kind == "zone" else ()
        )
        if not rivals or len(rivals) == 1:
            return token
        said = [zone for zone in rivals if text[slice(*token.span)].endswith(zone)]
        if not said:
            return replace(token, kind="beyond", value="zone")
        return replace(token, value=max(said, key=len))

    def _with_zone_word(self, text: str, words: list[Word], at: int) -> list[Word]:
        """A zone called "A" or "12" is meant by a capital within a sentence, or by "in 12"."""
        (word, span), before = words[at], words[at - 1][0] if at else STOP
        if self._opens_a_list(words, at):
            return []
        if not self._is_bare(word) or (before, word) in self._zones:
            return [words[at]]
        after = words[at + 1][0] if at + 1 < len(words) else STOP
        capital = len(word) == 1 and text[span[0]].isupper() and word != "i"
        capital &= before not in _PUNCTUATION or after in ("has", "is")
        owned = before in ("the", "my", "our", "a") and not text[span[0]].isupper()
        owned &= at < 2 or words[at - 2][0] not in ("in", "outside")
        # "Mill" is the stand, but "the mill" may be who wants the figures.
        capital |= (
            self._usual_kind((word,)) in _NOUNS_OF_TALK and word not in _PRONOUNS and not owned
        )
        placed = before in ("in", "outside") and after in _PUNCTUATION
        start = at - 1
        while start > 0 and (words[start][0] in _JOINS or self._is_bare(words[start][0])):
            start -= 1
        listed = self._opens_a_list(words, start) and not self._is_a_unit(after)
        kind = "plot" if listed and words[start][0] == "plots" else "zone"
        kind = kind if listed or (kind, word) in self._zones else "plot"
        return [(kind, span)] * (capital or placed or listed) + [words[at]]

    def _is_bare(self, word: str) -> bool:
        """It names a zone only after a word for one."""
        named = ("zone", word) in self._zones or ("plot", word) in self._zones
        return named and (word,) not in self._zones

    def _opens_a_list(self, words: list[Word], at: int) -> bool:
        """The first word of "stands 7 and 12"."""
        if not 0 <= at < len(words) - 2:
            return False
        word, first, join = (word for word, _ in words[at : at + 3])
        is_plural = word.endswith("s") and word[:-1] in _ZONE_WORDS
        return is_plural and self._is_bare(first) and join in _JOINS

    def _is_a_unit(self, word: str) -> bool:
        return self._phrases.get((word,), ("",))[0] == "unit"

    def alike(self, word: str) -> list[str]:
        """The class or zone that a strange word is most like, to be offered and never assumed."""
        from rapidfuzz import fuzz, process

        named = (item for item in (*self._phrases.items(), *self._zones.items()))
        names = [" ".join(phrase) for phrase, (kind, _) in named if kind in ("class", "zone")]
        best = process.extractOne(word.casefold(), names, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return [best[0]] if best else []

    @cached_property
    def _senses(self) -> list[Rule]:
        senses = vocabulary.senses(self._two_dates)
        return [(pattern, partial(self._reread, one)) for pattern, one in senses]

    def _reread(self, meaning: Meaning, tokens: list[Token]) -> list[Token]:
        said = [token for token in tokens if token.kind != "filler"] or tokens
        words = tuple(word for token in said for word in token.words)
        return self._meant(meaning, words, span_of(said))

    def _add_classes(self) -> None:
        """A class's own name comes before a short one, and that before a built-in word."""

        def add(phrases: Iterable[Phrase], labels: tuple[str, ...]) -> None:
            self._phrases |= dict.fromkeys(phrases, ("class", labels))

        classes = self._classes
        for words, labels in classes.built_in_words():
            add(phrases_in(words), labels)
        if classes.animals:
            add([("animal",), ("animals",)], classes.animals)
        for word, labels in classes.short_names.items():
            kind, value = self._phrases.get((word,), ("beyond", ""))
            # "Palm tree" does not take the word of the tree model's trees.
            built_in = (
                kind == "class" and value[0] in CLASSES and value[0] in (TREE, *classes.given)
            )
            built_in |= kind == "class" and word == "tree"
            if kind in ("beyond", "class") and not built_in:
                add([(form,) for form in name_forms(word)], labels)
        for name, species in classes.species_names().items():
            known = (self._phrases.get(phrase, ("beyond",))[0] for phrase in _in_any_number(name))
            free = all(kind in ("beyond", "class", "species") for kind in known)
            if free and not filed_as(name.lower()):
                self._phrases |= dict.fromkeys(_in_any_number(name), ("species", species))
        if classes.tells_species:
            self._phrases["species",] = ("grouping", "class")
        for label in classes.own:
            add(_in_any_number(label), classes.taken_in_by(label))

    def _zone_phrases(self, zones: Sequence[str]) -> dict[Phrase, Meaning]:
        whole: dict[Phrase, Meaning] = {}
        shortened: dict[Phrase, set[str]] = defaultdict(set)
        for zone in zones:
            if not (name := tuple(split_words(zone))):
                continue
            # A zone called "A", "7" or "Dead" needs "zone" before it, or it would take other uses.
            if self._usual_kind(name) in _YIELDS_TO_A_ZONE and _is_distinctive(name):
                whole[name] = ("zone", zone)
            for word in self._words_before(zone):
                whole.setdefault((word, *name), ("zone", zone))
            no_apostrophe = tuple(split_words(zone.replace("'", "")))
            no_article = name[1:] if name[0] == "the" else name
            for form in (*self._short_forms(name), no_apostrophe, no_article):
                shortened[form].add(zone)
        unique: dict[Phrase, Meaning] = {
            form: ("zone", named.pop())
            for form, named in shortened.items()
            if len(named) == 1 and form not in self._phrases and _is_distinctive(form)
        }
        return unique | whole

    def _words_before(self, zone: str) -> Sequence[str]:
        """Beside sample plots, plot 3 is never stand 3."""
        if zone in self._plots:
            return ("zone", "plot")
        return [word for word in _ZONE_WORDS if word != "plot" or not self._plots]

    def _numbered_plots(self) -> dict[Phrase, Meaning]:
        """ "Plot 3" for the only one that is called P3, P-03 or the like."""
        numbered: dict[str, list[str]] = defaultdict(list)
        for plot in self._plots:
            if number := re.fullmatch(r"\D*?0*(\d+)", plot):
                numbered[number[1]].append(plot)
        return {("plot", n): ("zone", named[0]) for n, named in numbered.items() if not named[1:]}

    def _usual_kind(self, name: Phrase) -> str:
        """A zone called "Cleared" is no less a zone in a question about change."""
        meaning = self._phrases.get(name)
        if meaning == vocabulary.phrases(self._two_dates).get(name):
            meaning = vocabulary.phrases(False).get(name)
        return meaning[0] if meaning else ""

    def _short_forms(self, name: Phrase) -> Iterator[Phrase]:
        """ "Gull Pt", "Unit twelve", "Unit #12", and "7B" for Unit 7B."""
        tables = vocabulary.tables("vocabulary")
        forms = tables["names"]["short"] | tables["quantities"]["number"]
        for at, word in enumerate(name if len(name) > 1 else ()):
            others = list(phrases_in(forms[word])) if word in forms else []
            others += [("number", word), ("no", word)] if at and is_number(word) else []
            yield from ((*name[:at], *form, *name[at + 1 :]) for form in others)
            rest = (*name[:at], *name[at + 1 :])
            if self._phrases.get((word,), ("", ""))[0] == "zones" or word in _GENERIC:
                yield rest

    def _tokens(self, words: Sequence[tuple[str, Span]]) -> list[Token]:
        tokens: list[Token] = []
        at, plain = 0, [word for word, _ in words]
        while at < len(words):
            length, meaning = self._longest_at(plain, at)
            last, after = words[at + length - 1], words[at + length : at + length + 1]
            if (
                meaning[0] == "zone"
                and is_number(last[0])
                and after
                and after[0][1][0] == last[1][1]
                and after[0][0].isalpha()
            ):
                length, meaning = length + 1, ("beyond", "zone")  # Stand 1a is not Stand 1
            span = words[at][1][0], words[at + length - 1][1][1]
            tokens += self._meant(meaning, tuple(plain[at : at + length]), span)
            at += length
        return tokens

    def _meant(self, meaning: Meaning, words: Phrase, span: Span) -> list[Token]:
        kind, value = meaning
        if kind == "means":
            parts = self._tokens([(word, span) for word in value.split()])
            if len(parts) == 1:
                return [replace(parts[0], words=words)]
            return [Token("how", None, words[:1], span)] * (words[:1] == ("how",)) + parts
        sort = ""
        if kind == "hint":
            value = self._classes.meant_by(value)
            if value[0] not in self._classes.given and value != (TREE,):
                value = self._classes.animals or value  # a colony may be of seals
        if kind in ("class", "hint"):
            sort = "tree" if set(value) <= {TREE, *self._classes.meant_by(TREE)} else "animal"
        elif kind == "zones" and self._plots and any("plot" in word for word in words):
            sort = "plot"
        elif kind == "unit":
            sort = "area" if is_area(value) else "length" if is_length(value) else ""
        return [Token(kind, float(value) if kind == "number" else value, words, span, sort)]

    def _longest_at(self, words: Sequence[str], at: int) -> tuple[int, Meaning]:
        ahead = tuple(words[at : at + self._longest + 1])
        for length in range(len(ahead), 0, -1):
            phrase, following = ahead[:length], ahead[length : length + 1]
            compass = self._phrases.get(phrase, ("", ""))[0] == "side"
            if phrase in self._zones and not (
                compass
                and (
                    following in (("half",), ("third",), ("of",)) or self._beside_a_side(words, at)
                )
            ):
                return length, self._zones[phrase]
            if phrase in self._phrases and not self._cuts_a_zone(words, at, length):
                return length, self._phrases[phrase]
        word = words[at]
        if word.startswith("@"):  # only in what a phrase means, for a message's "@" is read as "at"
            kind, _, value = word[1:].partition(":")
            return 1, (kind, value)
        return 1, ("number", word) if is_number(word) else _PUNCTUATION.get(word, ("unknown", word))

    def _beside_a_side(self, words: Sequence[str], at: int) -> bool:
        """In "north and south" both are halves, unless both are zones."""
        others = [(word,) for word in (*words[max(at - 2, 0) : at - 1], *words[at + 2 : at + 3])]
        return any(
            self._phrases.get(w, ("",))[0] == "side" and w not in self._zones for w in others
        )

    def _cuts_a_zone(self, words: Sequence[str], at: int, length: int) -> bool:
        """The phrase "up north" must not take the first word of North Ridge."""
        ends = range(at + length + 1, min(at + length + 4, len(words) + 1))
        starts = range(at + 1, at + length)
        return any(tuple(words[start:end]) in self._zones for start in starts for end in ends)

    @cached_property
    def _in_phrases(self) -> dict[str, None]:
        return dict.fromkeys(chain(*self._phrases, *self._zones))

    @cached_property
    def _words(self) -> dict[str, None]:
        senses = vocabulary.senses(self._two_dates)
        inside = (word for pattern, _ in senses for word in split_words(pattern))
        return dict.fromkeys([*self._in_phrases, *inside])

    def _mended(self, word: str) -> str:
        if not word.isalpha() or (word,) in self._phrases:
            return word
        if word in self._in_phrases or word in self._words:
            return word
        if not (likely := slips_for(word, list(self._words))):
            return word
        meanings = {one: self._phrases.get((one,), ("filler", "")) for one in likely}
        telling = [one for one in likely if meanings[one][0] != "filler"]
        # A short word mended into filler, as "excl" might be, would be lost without a trace.
        # One mended into a refusal, as "boet" into "boat", would get the wrong reason.
        weak = all(meanings[one][0] == "beyond" for one in telling)
        if len({meanings[one] for one in telling}) > 1 or (weak and len(word) < 6):
            return word
        return max(telling or likely, key=lambda one: (one,) in self._phrases)
