"""Words that ask how true a figure is, not what it is. They are taken out before the grammar reads.

Whatever is left of the message must still be understood in full.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from skytally.domain.plan import Query
from skytally.domain.sample import USUAL_MARGIN
from skytally.measures.catalogue import MEASURES


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"(?:{pattern})(?!\w)" for pattern in patterns), re.IGNORECASE)


_START = r"(?:^|(?<=[.?!,;]))\s*(?:(?:and|but|so|ok|okay|well)\s+)*"
_END = r"(?=\s*(?:[.?!,;]|$))"
_FIGURE = r"(?:numbers?|counts?|totals?|tally|figures?|density|densities|population|values?)"
_VAGUE = r"(?:numbers?|counts?|totals?|tally|figures?|estimates?|results?|answers?|values?)"
_THAT = (
    rf"(?:(?:that|this|the|your|those|these|its) (?:{_VAGUE}|detector|model)(?! of)"
    rf"|(?:that|this|it|those|these|they|them|you)(?={_END}| in | for ))"
)
_OBJECT = rf"(?:(?: (?:about|of|on|in|for|around|with))? {_THAT}| (?:about|of|on|around))?"
_SOUND = r"(?:accurate|reliable|precise|trustworthy|dependable|credible|believable|exact|robust)"
_RIGHT = rf"(?:{_SOUND}|right|correct|true|publishable|corrected|checked|validated|verified)"
_WHAT = r"(?:(?:what(?:'?s| is| are)|give(?: me)?|show(?: me)?|is there|do you have) )?"
_SPREAD = (
    r"(?:(?:95 ?% )?(?:confidence|uncertainty|credible) (?:intervals?|limits|bounds)"
    r"|95 ?% (?:intervals?|ci)|margins? of error|error (?:bars?|margins?|bounds|range)"
    r"|uncertainty|(?:count(?:ing)?|sampling) error|error(?= (?:in|on|of) ))"
)

_HOW_SURE = _any(
    rf"\b(?:with|including|plus|and) (?:an? |the |its |their )?(?:{_SPREAD}|intervals?){_END}",
    rf"\b{_WHAT}(?:the |an? |its |your )?{_SPREAD}{_OBJECT}",
    rf"{_START}{_WHAT}(?:the|an|its|your) (?:interval|error|accuracy|ci){_OBJECT}",
    rf"\bhow (?:sure|certain|confident) (?:are (?:you|we)|can (?:i|we|you) be){_OBJECT}",
    rf"\bhow (?:sure|certain|uncertain|good|solid|wrong) (?:is|are) {_THAT}",
    rf"\bhow (?:{_SOUND}|uncertain) (?:is|are)(?: {_THAT})?",
    rf"\bhow (?:wrong|far off|far out) (?:could|might|can) (?:{_THAT}|you|it|that|this) be",
    rf"\bhow far off (?:is|are)(?: {_THAT})?",
    r"\bhow close (?:is|are) (?:that|this|it|you|we|the count) to (?:the truth|reality)",
    rf"{_START}(?:(?:are|r) (?:you|u)|you) (?:really |quite )?(?:sure|certain|confident){_OBJECT}",
    rf"{_START}(?:is|are) (?:{_THAT}|that|this|it) (?:really )?{_RIGHT}",
    rf"(?:\bhow (?:much|far) |{_START})(?:can|could|should|do) (?:i|we) "
    rf"(?:trust|believe|rely on|publish|quote|cite)(?: {_THAT})?",
    rf"{_START}(?:did|might|could) (?:you|it|the (?:detector|model)) (?:miss|have missed) any",
    rf"{_START}(?:give or take|plus or minus) (?:how many|how much|what)",
    rf"{_START}(?:how (?:do|can) (?:i|we) |(?:can|could) (?:i|we|you) |let'?s |i want to )?"
    rf"(?:(?:check|draw) a (?:random )?sample|start a check|(?:validate|correct) {_THAT})",
)
_JUDGED = re.compile(
    rf"{_START}(?:is|are) (?P<rest>(?:the|that|this|your) [\w ]{{0,40}}?\b{_FIGURE}\b"
    rf"[\w ]{{0,40}}?) {_RIGHT}{_END}",
    re.IGNORECASE,
)
_OF_SCORES = re.compile(r"\b(?:sure|certain|confident)\b.*\b(?:average|median|scores?)\b", re.I)

_BEFORE_A_FIGURE = rf"(?= (?:[\w-]+ ){{0,2}}?(?:{_FIGURE}|estimates?)\b)"
_CORRECTED = _any(
    rf"(?<!\bin )\b(?:true|real|actual|(?:bias[- ])?corrected|adjusted|unbiased|calibrated|checked"
    rf"|validated|verified){_BEFORE_A_FIGURE}",
    r"\b(?:after|allowing for|correcting for|corrected for|accounting for|including) (?:the |my )?"
    r"(?:check(?:ing)?|corrections?|(?:detector|detection)(?:'s)? errors?|errors|misses"
    r"|missed ones|ones (?:you|it) missed)",
    r"\b(?:according to|based on|from|using) (?:the|my|our) (?:sample|check|checked cells)",
    rf"\b(?:for real|in truth){_END}",
    rf"(?:^|(?<=,)|(?<=\band))\s*corrected{_END}",
)
_BEST_ESTIMATE = re.compile(
    r"\b(?:best|corrected|unbiased) (?:estimate|guess)(?: (?:of|for|at))?", re.IGNORECASE
)
_REALLY = re.compile(
    r"(?:\b(?:how many|what(?:'s| is)|are there)\b(?:(?!\b(?:i|we|would)\b)[^.?!])*"
    r"\b(?:really|actually|truly|in reality|in fact)\b|^\W*(?:(?:and|but) )?really\W*$"
    r"|\b(?:really|in reality),? how many)",
    re.IGNORECASE,
)
_RAW = _any(
    rf"\b(?:raw(?: detector)?|uncorrected|unedited|unadjusted|(?:detector|model)'s(?: own)?)"
    rf"{_BEFORE_A_FIGURE}",
    r"\b(?:before|without|ignoring) (?:(?:the|my|our|any) )?(?:corrections?|edits|check(?:ing)?)",
    rf"(?:^|(?<=,)|(?<=\band))\s*(?:raw|uncorrected){_END}",
)
_AND_RAW = re.compile(r"\b(?:both )?(?:raw|uncorrected) (?:and|vs|versus) (?:the )?", re.IGNORECASE)

_MORE_CELLS = re.compile(
    r"\bhow many (?:(?:more|extra|further|other) )?(?:cells|checks|samples)\b"
    r"|\bhow (?:many|much) more (?:\w+ ){1,4}check(?:ing)?\b",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"(?:±|\+/?-)?\s*(\d+(?:\.\d+)?) ?(?:%|per ?cent)", re.IGNORECASE)
_ABOUT_CHECKING = _any(
    r"\b(?:do|does|would|will|should|must|have|has|are|were|been|i|we|it|still|left|needs?|needed"
    r"|take|to|check|checked|get|reach|be|for|until|an?|of|within|under|below|down|plus or minus"
    r"|margin|error|precision|accuracy|interval|so far)"
)
_MISLEADS = _any(
    r"\b(?:true|real|really|actual|corrected|adjusted|calibrated|checked|validated|verified|raw"
    r"|uncertainty|error)"
)
_POINTING = re.compile(
    rf"^\W*(?:(?:and|but) )?(?:what about )?{_WHAT}(?:the |an? |your )?\s*"
    r"(?:figures?|values?|estimates?)?\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Certainty:
    rest: str
    """The message without those words. Empty where it only points at the last answer."""
    basis: Literal["checked", "raw"]
    outright: bool = False
    """It asks how sure a figure is. A mere "really" bears on counts and densities alone."""
    margin: float | None = None

    def applied(self, query: Query) -> Query:
        if self.margin:  # cells are needed for one figure, whatever was last broken down
            query = query.but(by=None, among=(), compare=None, test=None)
        tally = MEASURES[query.measure].correctable
        if self.outright or tally or self.basis == "raw":
            return query.but(basis=self.basis, margin=self.margin)
        return query


def certainty_in(message: str, names: Iterable[str]) -> Certainty | None:
    """``names`` are the survey's own, such as a zone called True North, and are left whole."""
    text = " ".join(message.replace("\u2019", "'").replace("\n", ". ").split())
    said = text.casefold()
    own = [name for name in names if name.casefold() in said and _MISLEADS.search(name)]
    for number, name in enumerate(own):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", f"_{number}_", text, flags=re.IGNORECASE)
    asked = _read(text)
    for number, name in enumerate(own):
        asked = asked and replace(asked, rest=asked.rest.replace(f"_{number}_", name))
    return asked


def _read(text: str) -> Certainty | None:
    if _MORE_CELLS.search(text):
        wanted = _PERCENT.search(text)
        if not 0 < (margin := float(wanted[1]) if wanted else USUAL_MARGIN) <= 100:
            return None
        rest = _ABOUT_CHECKING.sub(" ", _PERCENT.sub(" ", _MORE_CELLS.sub(" ", text), count=1))
        return Certainty(
            _left(rest), "checked", True, None if "checked" in text.lower() else margin
        )
    rest = text if _OF_SCORES.search(text) else _HOW_SURE.sub(" ", text)
    rest = _JUDGED.sub(r" \g<rest>", rest)
    outright = rest != text
    plain = _CORRECTED.sub(" ", _BEST_ESTIMATE.sub("estimate", _AND_RAW.sub("", rest)))
    if outright or plain != rest or _REALLY.search(text):
        return Certainty(_left(_RAW.sub(" ", plain)), "checked", outright)
    return Certainty(_left(_RAW.sub(" ", text)), "raw") if _RAW.search(text) else None


def _left(text: str) -> str:
    text = " ".join(text.split())
    return "" if _POINTING.match(text) else text
