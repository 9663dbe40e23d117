"""Deciding whether one of the ecologist's sentences may be shown.

A figure passes only when its value, unit, class, health and place are all those of one fact.
Whatever cannot be matched is dropped, so a true sentence is lost sooner than a false one shown.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skytally.commentary.ecologist.facts import Fact
from skytally.commentary.sentences import has_spelled_figure
from skytally.domain.classes import DEAD, STANDARD_LABELS, TREE
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.tokens import has
from skytally.questions.mentions import HEALTHS, mentions_of, places_among, tokens_of

_FIGURE = re.compile(r"(?P<digits>\d+(?:,\d{3})*(?:\.(?P<decimals>\d+))?)(?=(?P<rest>.*))")
_CLAUSE_END = re.compile(r"[;:,]\s|\s(?:and|but|while|whereas|with|which|because|as|than)\s")
_UNITS = {
    "%": r"\s*(%|per ?cent)",
    "per ha": r"\s*([a-z]+ ){0,2}(per |/ ?)(hectare|ha)\b|\s*[a-z]*/ha\b",
    "other": r"\s*(([a-z]+ ){0,2}(per|each|every)\b|/|x\b|times|m²|square|[kc]m\b|kilom|hectare"
    r"|ha\b|acre|f(ee|oo)?t\b|year|million|k\b)",
    "m": r"[\s-]*(m|met(re|er)s?)\b",
    "px": r"\s*(px|pixels?)\b",
}
_HEDGE = re.compile(
    r"\b(cannot|can't|can not|unknown|unclear|uncertain|whether|insufficient|would (need|require)"
    r"|(not|n't) (\w+ )?(known|enough|possible|show|tell|say|provide|indicate|include|specify"
    r"|assessed|determined?)|no (\w+ )?(data|information)"
    r"|(is|are|be) (needed|required|necessary))\b"
)
_TURN = re.compile(r"[,;]\s*(?:but|though|although|yet|however)\b|;")
_NORM = re.compile(
    r"\b((ab)?normal|typical(ly)?|usual|unusual(ly)?|optimal|ideal|expected|(above|below) average"
    r"|(over|under)(grazed|stocked|grazing|crowded)|(un)?sustainable|thriving|robust"
    r"|(un|im)?balanced|(in|out of) balance"
    r"|stable|(in|de)creasing|declining|unnatural|diverse|(extremely|very|too) (high|low))\b"
)
_HEALTH = re.compile(r"\b((un)?health(y|ier)|(good|poor) (health|condition))\b")
_VERDICT = re.compile(
    r"\b(good|poor|bad|excellent|(un)?suitable|favou?rable|rich|worth|valuable)\b"
)
_MAJORITY = re.compile(r"\b(most(ly)?|majority|(?<!in )all|mainly|largely)\b")
_MOST = re.compile(r"\b(most(ly)?|highest|dense(st|r)|concentrat\w+|fullest|higher|more)\b")
_FEWEST = re.compile(r"\b(fewest|least|lowest|spars\w+|lower|fewer|less)\b")
_NONE = re.compile(r"\b(no|absence of|lack of|without( any)?) (dead )?(trees?|birds?|livestock)\b")
_UNSEEN = ("@beyond:species", "@beyond:age", "@beyond:height", "@beyond:wood")


@dataclass(frozen=True)
class _Clause:
    text: str
    own: set[str]
    classes: set[str]
    """Its own, or else those of the clause that it continues."""
    healths: set[str]
    places: set[str]


class FactCheck:
    def __init__(self, facts: Sequence[Fact], lexicon: Lexicon, question: str) -> None:
        self._facts, self._lexicon = facts, lexicon
        self._labels = {*STANDARD_LABELS, *(fact.label for fact in facts)}
        self._scopes = {fact.scope for fact in facts}
        self._asked = {token.text for token in tokens_of(question, lexicon)}

    def fault(self, sentence: str) -> str | None:
        said = sentence.casefold().replace("\u2019", "'")
        if has_spelled_figure(said):
            return "a figure in words"
        if said.count(";") > 1 or " in all;" in said:
            return "a copy of the findings"
        for clause in self._clauses(said):
            if fault := self._figure_fault(clause) or self._place_fault(clause):
                return fault
        # A doubt excuses its own part of a sentence, not a claim that comes before the "but".
        claims = " ; ".join(part for part in _TURN.split(said) if not _HEDGE.search(part))
        return self._claim_fault(claims) or self._verdict_fault(claims)

    def _clauses(self, said: str) -> Iterator[_Clause]:
        texts = _CLAUSE_END.split(said)
        mentions = [mentions_of(tokens_of(text, self._lexicon)) for text in texts]
        # "In the north, there are 40 birds": a place on its own belongs to the figures round it.
        framing = [
            places_among(own)
            for text, own in zip(texts, mentions, strict=True)
            if not (
                _FIGURE.search(self._unnamed(text)) or _MOST.search(text) or _FEWEST.search(text)
            )
        ]
        classes: set[str] = set()
        healths: set[str] = set()
        for text, own in zip(texts, mentions, strict=True):
            if own & (self._labels | HEALTHS):
                classes, healths = (own & self._labels) or classes, own & HEALTHS
            places = places_among(own) or set[str]().union(*framing)
            yield _Clause(self._unnamed(text), own, classes, healths, places)

    def _unnamed(self, text: str) -> str:
        """The 12 of "Unit 12" is no figure."""
        for mention in (
            mention for scope in self._scopes for mention in scope if mention.startswith("zone ")
        ):
            text = re.sub(rf"{re.escape(mention[5:].casefold())}(?!\d)", "zone", text)
        return text

    def _figure_fault(self, clause: _Clause) -> str | None:
        for figure in _FIGURE.finditer(clause.text):
            unit = next((u for u, form in _UNITS.items() if re.match(form, figure["rest"])), None)
            value, decimals = (
                float(figure["digits"].replace(",", "")),
                len(figure["decimals"] or ""),
            )
            if not any(
                abs(float(fact.finding.value or 0) - value) <= 0.5001 * 10**-decimals
                and self._is_of(fact, unit, clause)
                for fact in self._facts
            ):
                return f"no such finding: {figure['digits']}"
        return None

    def _is_of(self, fact: Fact, unit: str | None, clause: _Clause) -> bool:
        implied = fact.kind in ("cover", "diameter", "share")
        named = clause.own & self._labels if implied else clause.classes
        if (named or ({TREE} if implied else set())) != {fact.label}:
            return False
        healths = clause.own & HEALTHS if fact.kind in ("cover", "share") else clause.healths
        place = fact.quadrant or fact.scope
        understood = not clause.places and not fact.quadrant and len(self._scopes) == 1
        if healths != {fact.health} - {None} or not (clause.places == place or understood):
            return False
        if clause.own & {"distance", "overlap", "score", "not", "limit"}:
            return False
        if ("tile" in clause.text) != (fact.kind == "tile"):
            return False
        if has(tokens_of(clause.text, self._lexicon), *_UNSEEN):
            return False
        return _is_measure(fact, unit, clause)

    def _place_fault(self, clause: _Clause) -> str | None:
        places = places_among(clause.own)
        kind = "fewest" if _FEWEST.search(clause.text) else _MOST.search(clause.text) and "most"
        if not places or _FIGURE.search(clause.text):
            return None
        if places in self._scopes:
            return "a comparison without figures" if kind and len(self._scopes) > 1 else None
        ranked = {f.label for f in self._facts if f.kind == kind and f.quadrant == places}
        if clause.classes and clause.classes <= ranked and not clause.healths:
            return None
        return "no such finding about that place"

    def _claim_fault(self, claims: str) -> str | None:
        tokens = tokens_of(claims, self._lexicon)
        mentions = mentions_of(tokens)
        unseen = [t for t in tokens if t.is_a(*_UNSEEN) and t.text not in self._asked]
        if unseen:
            return f"not measured: {unseen[0].text}"
        shares = [float(f.finding.value or 0) for f in self._facts if f.kind == "share"]
        if mentions & self._labels - {fact.label for fact in self._facts}:
            return "a class that was not looked for"
        if DEAD in mentions and not shares:
            return "health was not assessed"
        if DEAD in mentions and _MAJORITY.search(claims) and min(shares) <= 50:
            return "most trees are not dead"
        if none := _NONE.search(claims):
            about = mentions_of(tokens_of(none[0], self._lexicon))
            if any(f.finding.value and {f.label, f.health} - {None} <= about for f in self._facts):
                return "that class is present"
        return None

    def _verdict_fault(self, claims: str) -> str | None:
        if norm := _NORM.search(claims):
            return f"nothing to compare with: {norm[0]}"
        has_figure = bool(_FIGURE.search(self._unnamed(claims)))
        if _HEALTH.search(claims) and not (has_figure and re.search(r"dead|mortality", claims)):
            return "a verdict on health without the dead share"
        if _VERDICT.search(claims) and not has_figure:
            return "a verdict without a figure"
        return None


def _is_measure(fact: Fact, unit: str | None, clause: _Clause) -> bool:
    measures = clause.own & {"density", "cover", "diameter", "median", "most", "fewest"}
    if fact.kind == "density":
        return (unit == "per ha" or (not unit and "density" in measures)) and "most" not in measures
    if fact.kind == "diameter":
        return unit == fact.finding.unit and measures == {"diameter"}
    if fact.kind in ("cover", "share"):
        return unit == "%" and ("cover" in measures) == (fact.kind == "cover")
    alone = len(_FIGURE.findall(clause.text)) == 1
    wrong = measures - {fact.kind, "most" if fact.kind == "tile" else ""}
    return unit is None and not (alone and wrong)
