"""Grammar rules for numbers, limits, distances and the conditions made of them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from skytally.domain.plan import SCORE_BANDS, Bounds, Length, Selection
from skytally.geometry.ruler import is_area, is_length
from skytally.questions.grammar.tokens import Match, Rule, Token, has, not_understood

_OPPOSITE = {"above": "at_most", "at_least": "below", "below": "at_least", "at_most": "above"}
_LOWER, _UPPER = {"above", "at_least"}, {"below", "at_most"}

Built = list[Token] | None


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str | None = None


@dataclass(frozen=True)
class Limit:
    """Bounds whose meaning (a size, a score, a distance, a count) is not yet known."""

    ends: dict[str, float]
    unit: str | None = None
    sized: bool = False

    def bounds(self) -> Bounds:
        return Bounds.model_validate({**self.ends, "unit": None if self.unit == "%" else self.unit})

    def as_score(self) -> Bounds | None:
        largest = max(self.ends.values())
        if self.unit not in (None, "%") or largest > 100 or min(self.ends.values()) < 0:
            return None
        if self.unit is None and 1 < largest <= 10:
            return None  # out of ten, or percent?
        scale = 100 if self.unit or largest > 1 else 1
        return Bounds.model_validate({end: value / scale for end, value in self.ends.items()})


@dataclass(frozen=True)
class Reach:
    """A spatial relation that has yet to find its object."""

    distance: Length | None = None
    negated: bool = False


def opposite(bounds: Bounds) -> Bounds | None:
    if len(ends := bounds.ends) != 1:
        return None
    return Bounds(unit=bounds.unit, **{_OPPOSITE[end]: value for end, value in ends.items()})


def length(value: float, unit: str | None) -> Length | None:
    if not is_length(unit) or value < 0:
        return None
    return Length.model_validate({"value": value, "unit": unit})


def _spelled_number(m: Match) -> Built:
    if not m.named["b"].text.isalpha():
        return None
    if m["b"] in (100, 1000) and m["a"] < m["b"]:
        return m.token("number", m["a"] * m["b"])
    tens, hundreds = m["a"] % 10 == 0 and m["b"] < 10, m["a"] % 100 == 0 and m["b"] < 100
    if hundreds or (tens and "and" not in m):
        return m.token("number", m["a"] + m["b"]) if m.named["a"].text[0].isalpha() else None
    return None


def _quantity(m: Match) -> Built:
    token = m.named["n"]
    counts = token.after in ("than", "most", "over", "just", "only", "exactly", "precisely")
    if token.text == "one" and "u" not in m and not counts:
        article = has(m.rest[:1], "class", "health", "crown", "level", "another")
        return m.token("any") if article else m.token("thing", "ones")
    return m.token("quantity", Quantity(m["n"], m.get("u")))


def _limit(m: Match, end: str) -> list[Token]:
    return m.token("limit", Limit({end: m["q"].value}, m["q"].unit, "sized" in m))


def _postfix(m: Match) -> Built:
    what = [m.named["what"]] if "what" in m else []
    return _limit(m, m["end"]) + what if has(what, "away") else what + _limit(m, m["end"])


def _not_postfix(m: Match) -> Built:
    """In "over 5 m and under 8 m", "and under" opens the next limit."""
    word, high = m.named["end"], m["end"] == "at_least"
    if not word.text.startswith("and") or word.text.endswith("up"):
        return None
    if m.named["next"].kind == "than":
        opener = Token("more", "more" if high else "fewer", word.text)
    else:
        opener = Token("limit_word", "above" if high else "below", word.text)
    sized = [m.named["sized"]] if "sized" in m else []
    return [Token("and", "and", "and"), *sized, opener, m.named["next"]]


def _range(m: Match) -> Built:
    low, high = m["a"], m["b"]
    if low.unit not in (None, high.unit) or low.value > high.value:
        return None
    return m.token("limit", Limit({"at_least": low.value, "at_most": high.value}, high.unit))


def _both_limits(m: Match) -> Built:
    a, b = m["a"], m["b"]
    sides = {frozenset(end in _LOWER for end in limit.ends) for limit in (a, b)}
    if a.unit != b.unit or sides != {frozenset([True]), frozenset([False])}:
        return None
    if has(m.rest[:1], "away", "link:from"):
        return None
    return m.token("limit", Limit(a.ends | b.ends, a.unit, a.sized or b.sized))


def _negated_limit(m: Match) -> Built:
    if len(m["l"].ends) != 1:
        return None
    return m.token("limit", replace(m["l"], ends={_OPPOSITE[e]: v for e, v in m["l"].ends.items()}))


def _figure(m: Match) -> Built:
    """ "Mean crown diameter" is a figure to compute, not the start of a condition."""
    hint = m.token("of_trees") if "crown" in m else []
    kept = [m.named[name] for name in ("size", "stat") if name in m]
    return [*kept, *hint, Token("figure", m["a"], m.named["a"].text)]


def _condition(m: Match, limit: Limit, attribute: str | None) -> Built:
    if attribute == "score":
        score = limit.as_score()
        return m.token("condition", Selection(score=score)) if score else None
    if attribute == "area" and limit.unit == "px":
        limit = replace(limit, unit="px2")
    fits = {"area": is_area(limit.unit), "diameter": is_length(limit.unit)}
    if not (fits[attribute] if attribute else any(fits.values())):
        return None
    hint = m.token("of_trees") if "crown" in m else []
    return [*hint, *m.token("condition", Selection(size=limit.bounds()))]


def _limited(m: Match) -> Built:
    return _condition(m, m["l"], m["a"] if "a" in m and m.named["a"].kind == "attribute" else None)


def _extreme_limit(m: Match) -> Built:
    """ "A minimum score of 0.5"."""
    end = "at_least" if m["top"] == "min" else "at_most"
    return _condition(m, Limit({end: m["q"].value}, m["q"].unit), m["a"])


def _threshold(m: Match) -> Built:
    """ "80% sure" and "a threshold of 0.5" set a lower limit."""
    if "of" in m and m.named["a"].text.startswith("score"):
        return None  # "a score of 0.5" could as well mean exactly that
    if m.named["a"].is_a("'cutoff", "'threshold") and m["q"].value > 1 and m["q"].unit != "%":
        return [m.named["q"]]  # "lower the cutoff to 7.5" is about whichever limit there was
    return _condition(m, Limit({"at_least": m["q"].value}, m["q"].unit), "score")


def _bare_limit(m: Match) -> Built:
    limit = m["l"]
    if has(m.before, "figure", "measure:density", "measure:cover") and _asks_whether(m):
        return None
    if limit.unit is None and not limit.sized:
        fractional = any(0 < value < 1 for value in limit.ends.values())
        return _condition(m, limit, "score") if fractional and not has(m.rest, "per") else None
    crowns = has([*m.before, *m.rest], "crown", "of_trees", "figure:diameter")
    upright = m.named["l"].text.startswith(("higher", "lower"))
    if limit.sized or is_area(limit.unit) or (crowns and not upright):
        return _condition(m, limit, None)
    return None


def _asks_whether(m: Match) -> bool:
    return has(m.before, "whether") and not has(m.rest, "limit")


def _within(m: Match) -> Built:
    given = m["q"]
    if isinstance(given, Limit):
        return _distance(m) if set(given.ends) <= _UPPER or m["r"] == "beyond" else None
    distance = length(given.value, given.unit)
    negated = "r" in m and m["r"] == "beyond"
    return m.token("span", Reach(distance, negated)) if distance else None


def _distance(m: Match) -> Built:
    limit = m["q"]
    if limit.sized or not is_length(limit.unit) or min(limit.ends.values()) < 0:
        return None
    spans = [Reach(length(value, limit.unit), end in _LOWER) for end, value in limit.ends.items()]
    return [token for span in spans for token in m.token("span", span)]


def _bare_reach(m: Match) -> Built:
    if m["r"] == "within":
        return m.token("link", "in")
    if m["r"] == "beyond":
        return m.token("outside")
    return m.token("span", Reach(Length(value=0) if m["r"] == "overlap" else None))


def _across(m: Match) -> Built:
    if m.named["in"].text != "across" or has(m.rest[:1], "whole", "side", "zone", "all", "each"):
        return None
    return [m.named["l"], Token("attribute", "diameter", "across")]


def _per(m: Match) -> Built:
    if not is_area(m["u"]):
        raise not_understood(*m.span)
    return [*m.token("measure", "density"), m.named["u"]]


def _band(m: Match) -> Built:
    return m.token("condition", Selection(score=dict(SCORE_BANDS)[m["l"]]))


NUMBERS: tuple[Rule, ...] = (
    ("a=number and=+and? b=+number", _spelled_number),
    ("n=number u=+unit?", _quantity),
)

CONDITIONS: tuple[Rule, ...] = (
    (
        "posture next=+link:in|reach|limit_word|more|there|whole|side|quantity|outside",
        lambda m: [m.named["next"]],
    ),
    ("sized=sized? end=+or_more next=+quantity|than", _not_postfix),
    ("between a=quantity and|link:to b=+quantity", _range),
    ("link:from? a=+quantity +link:to b=+quantity", _range),
    ("sized=sized? more:more +than q=quantity", lambda m: _limit(m, "above")),
    ("sized=sized? more:fewer +than q=quantity", lambda m: _limit(m, "below")),
    ("end=limit_word q=quantity", lambda m: _limit(m, m["end"])),
    ("l=quantity|limit in=+link:in", _across),
    ("q=quantity what=attribute|away? sized=sized? end=+or_more", _postfix),
    ("l=limit in=+link:in", _across),
    ("not l=+limit", _negated_limit),
    ("a=limit and? b=+limit", _both_limits),
    ("limit_word:at_most", lambda m: m.token("top", "max") if "most" in m.span[0].text else None),
    ("per|each u=+unit", _per),
    ("top=top crown=crown? a=attribute q=quantity", _extreme_limit),
    ("size=sized? stat=+statistic|top crown=+crown|class:Tree? +crown? a=+attribute", _figure),
    (
        "r=reach:within|reach:beyond radius|measure:nearest? "
        "q=quantity|limit +radius|away|'distance?",
        _within,
    ),
    ("radius q=quantity", _within),
    ("q=quantity +radius|reach:near", _within),
    ("end=limit_word a=attribute:score q=quantity", lambda m: [m.named["a"], *_limit(m, m["end"])]),
    ("crown=crown? a=+attribute|sized l=limit", _limited),
    ("l=limit crown=crown? a=+attribute|sized", _limited),
    ("c=condition +attribute:diameter", lambda m: [m.named["c"]] if m["c"].size else None),
    ("q=limit +away|link:from|link:to|link:of", _distance),
    ("q=quantity a=+attribute:score", _threshold),
    ("a=attribute:score of=link:of? q=quantity", _threshold),
    ("l=limit", _bare_limit),
    ("r=reach", _bare_reach),
    ("l=level +attribute:score +group_word:score_band?", _band),
    ("attribute:score l=level +group_word:score_band?", _band),
    ("l=level +group_word:score_band", _band),
    ("l=level attribute:score", _band),
)
