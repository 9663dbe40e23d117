"""Tables by group, and the choice or comparison between groups or named alternatives."""

from __future__ import annotations

from functools import partial

from skytally.domain.classes import DEAD
from skytally.domain.plan import InZone, Length, Selection
from skytally.questions.grammar.clauses.clause import Clause, Fields
from skytally.questions.grammar.patterns import Rule
from skytally.questions.grammar.phrases.selections import NOUNS, condition, place_token, places_of
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, joined

_GROUPS = "(@zones|@strip:quadrant|@strip:quarter|@strip:part|@grouping|@band)"
_PLACES = "(@zones|@strip:quadrant|@grouping:row)"
_CLASSES = "(@grouping:size_class|@grouping:height_class)"
_RANKS = ("@pick", "@top", "@more", "@worst")
_EVERY_ZONE = Selection.within(InZone())


def _grouping(asks: str, tokens: list[Token]) -> list[Token]:
    word = find(tokens, "@zones", "@strip", "@grouping", "@band", "@where", "@cond")[-1]
    kinds = {"zones": "zone", "cond": "zone", "band": "score_band", "grouping": word.value}
    kinds |= {"zones": "plot"} if word.is_a("@zones:plot") else {}
    widths = (
        Length(value=t.value.value, unit=t.value.unit) for t in find(tokens, "@quantity:length")
    )
    return [
        joined(tokens, "breakdown", (kinds.get(word.kind, "quadrant"), next(widths, None)), asks)
    ]


_each, _which = partial(_grouping, "each"), partial(_grouping, "which")
_RULES: tuple[Rule, ...] = (
    (f"(@each|@per|@by) [@of] [@person] [@quantity:length] {_GROUPS}", _each),
    ("@measure:summary [@person] {@zones:several}", _each),
    ("(@zones @by @zones|@grouping:row @by @grouping:row)", _each),
    (f"[@quantity:length] {_CLASSES} [@of @quantity:length]", _each),
    (f"(@each|@per|@by) {_CLASSES} @of @quantity:length", _each),
    (
        "{@measure:count [@of] @grouping:row} (@have|@with|@be) !@person ... "
        "(@noun|@measure|@cond:health|@statistic)",
        partial(_grouping, "count"),
    ),
    (f"(@which|@what) [@of] [@person] {_GROUPS} [@or @zones]", _which),
    (
        f"@break (@ask|@measure:show)* {{{_PLACES}}} (@with|@that|@verb|@where) ... (@pick|@top)",
        _which,
    ),
    (
        "(@pick|@top|@worst) (@size|@measure|@hinted)* {(@zones:one|@zones:zone|@strip:quadrant)}",
        _which,
    ),
    (
        "{@measure:count [@of] [@person] @zones} ... (@noun|@hinted|@measure|@cond|@statistic)",
        partial(_grouping, "count"),
    ),
)


def take_breakdown(clause: Clause) -> Fields:
    ranked = clause.has(*_RANKS)
    if among := _alternatives(clause, ranked):
        return among
    clause.rewrite(*_RULES)
    every = [token for token in clause.find("@cond:place") if token.value == _EVERY_ZONE]
    if ranked and not clause.has("@breakdown") and clause.has("@which", "@where"):
        if every:
            clause.tokens += _which(every)
        elif not clause.has("@size", "@attribute:height", "@measure:groups"):
            clause.rewrite(("@where", _which))
    if not (token := clause.take_one("@breakdown")):
        bare = ranked and clause.says("@which (@have|@be @be* (@pick|@worst|@top @measure))")
        # It chooses among the last question's groups, or else the zones.
        return (
            {"compare": _take_extreme(clause)}
            if bare and not clause.has("@held") and clause.take("@which")
            else {}
        )
    (by, step), asks = token.value, "which" if ranked and clause.has("@where") else token.sort
    clause.take("@contrast:table", "@where", "@which")
    clause.drop("break down")
    clause.remove(every if by in ("zone", "plot") else [])
    if by == "height_class" and not clause.has("@statistic"):  # "height distribution, by 5 m class"
        clause.take("@attribute:height", "@measure:distribution", "@measure:histogram")
    if (by, asks) == ("plot", "each") and clause.says("@statistic:mean @measure:count"):
        clause.take("@statistic:mean")  # a table of plots ends with their mean
    if asks == "each" and by == "zone" and clause.has("@together"):
        clause.tokens.append(place_token([token], InZone()))
        return {}
    if asks == "which" and not (
        ranked or clause.has("@have", "@with", "@limit", "@goal", "@gap", "@any")
    ):
        raise NotUnderstoodError(token, instead=("{} has most", "each {}"))
    compare = {"each": None, "count": "how many", "which": "which"}[asks]
    return {
        "by": by,
        "step": step,
        "compare": _take_extreme(clause) if asks == "which" and ranked else compare,
    }


def _take_extreme(clause: Clause) -> str:
    """The worst survival is the lowest, and the worst mortality the highest."""
    if word := clause.take_one("@worst"):
        if not clause.has("@measure", "@rate", "@noun", "@unit:%"):
            clause.tokens += [condition([word], Selection(health=DEAD)), Token("measure", "share")]
        harm = any(token.value.health == DEAD for token in clause.find("@cond", "@noun"))
        return "most" if harm == (word.value == "worst") else "fewest"
    words = clause.find(*_RANKS)
    if len(least := {word.value in ("min", "fewest", "fewer") for word in words}) > 1:
        raise NotUnderstoodError(*words, instead=())
    clause.drop("{@size} (@top|@more) !@measure:gaps @measure")  # "the largest number"
    # "The largest tree" of a zone is its maximum, and "the largest trees" its mean.
    thing = next(iter(clause.find("@measure:gaps") or clause.find("@noun")), None)
    single = "(@size|@attribute:height) @top (@noun|@measure:gaps !@attribute)"
    one = thing and clause.says(single) and not thing.text.endswith("s")
    clause.remove(words[1:] if one and not clause.has("@statistic") else words)
    return "fewest" if least.pop() else "most"


def _take_options(clause: Clause) -> list[Selection]:
    """The things that are set side by side: places, or else nouns or conditions."""
    places = clause.find("@cond:place")
    regions = [region for token in places for region in token.value.regions]
    if any(len(one.places) > 1 for one in regions) and not any(one.outside for one in regions):
        each = dict.fromkeys(place for token in clause.remove(places) for place in places_of(token))
        return [Selection.within(one) for one in each]
    traits = [token for token in clause.find("@cond") if token.sort != "place"]
    statuses = [token for token in clause.find("@cond", "@noun") if token.value.status]
    for kind in (
        places,
        clause.find("@cond:row"),
        statuses,
        clause.find("@noun", "@cond:health"),
        traits,
    ):
        distinct = list(dict.fromkeys(token.value for token in kind))
        if len(distinct) > 1 and _EVERY_ZONE not in distinct:
            clause.remove(kind)
            return distinct
    return []


def _alternatives(clause: Clause, ranked: bool) -> Fields:
    places = clause.find("@cond:place")
    if clause.says("@break @be (@size|@attribute) @top @noun @noun @or @noun"):
        raise NotUnderstoodError(question='Ask "What species is the tallest tree?", say.')
    if clause.says("@cond:place @per ... @cond:place"):
        clause.rewrite(("@per", lambda tokens: [joined(tokens, "contrast", "ratio")]))
    either = any("or" in token.words for token in places) or clause.says("@between @cond:place")
    chooses = ranked and (either or clause.has("@which", "@where", "@or"))
    compares = clause.says("@than (@verb|@in|@it|@person|@for|@of|@measure)* (@cond|@noun|@hinted)")
    listed = clause.has("@contrast", "@versus") or clause.says("@each [@of] @cond:place")
    of_places = sum(len(places_of(token)) for token in places) > 1
    elsewhere = clause.has("@contrast:ratio") or clause.says("(@which|@what) @zones")
    if clause.has("@verdict", "@stated", "@limit") or (elsewhere and not of_places):
        return {}
    if not (chooses or compares or listed) or not (among := _take_options(clause)):
        return {}
    classes = {one.labels for one in among} - {()}
    if len(classes) == 1 and any(one.health or one.status for one in among):
        clause.add_noun(Selection(labels=classes.pop()))
        among = [one.but(labels=()) for one in among]
    elif len(classes) > 1:
        clause.remove([token for token in clause.find(*NOUNS) if token.kind == "hinted"])
    than = bool(clause.take("@than"))
    clause.take("@or", "@versus", "@between", "@strip", "@zones", "@by")
    return {"among": among, "compare": _comparison(clause, than, ranked)}


def _comparison(clause: Clause, than: bool, ranked: bool) -> str | None:
    contrast = {token.value for token in clause.take("@contrast")} - {"table"}
    choice, more = clause.take("@which", "@where"), clause.find("@more")
    if "ratio" in contrast:
        clause.remove(more)
        return "ratio"
    if more and not choice and (than or contrast or clause.has("@measure:count")):
        higher = has(clause.remove(more), "@more:more")
        if clause.polar and "margin" not in contrast:
            return "more" if higher else "fewer"
        return "excess" if higher else "shortfall"
    return _take_extreme(clause) if ranked else "gap" if contrast else None
