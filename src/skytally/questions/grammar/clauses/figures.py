"""Which figure a clause asks for: its measure, and the fields that the measure reads."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from skytally.domain.plan import CLASSES_OF, Bounds, Ranked, Selection
from skytally.geometry.ruler import is_area
from skytally.questions.grammar.clauses import shares, spacing
from skytally.questions.grammar.clauses.clause import Clause, Fields
from skytally.questions.grammar.clauses.gaps import gaps
from skytally.questions.grammar.phrases.selections import NOUNS, SELECTING, condition
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, joined

_WEAK = ("count", "show")
_SIZES = ("@size", "@attribute")
_WORDED_BY = {
    "canopy_share": {"share", "cover"}, "cover": {"share", "density"},
    "open_ground": {"share", "cover"}, "pattern": {"distribution", "groups", "nearest"},
    "clark_evans": {"pattern"}, "ripley": {"pattern"}, "groups": {"nearest"},
    "histogram": {"distribution"}, "tiles": {"summary"}, "density": {"summary"},
    "gaps": {"share", "cover", "density", "distribution", "histogram"}, "plot_mean": {"density"},
    "empty_places": {"density", "share"}, "replanting": {"density", "share", "empty_places"},
    "planting_density": {"density"},
    "calibrated_total": {"density"}, "stand_table": {"summary"}, "planting_places": {"density"},
}  # fmt: skip
"""Beside the key, these only word it: "percent cover" is cover, and no share."""
COUNTS_OF_OTHERS = ("gaps", "empty_places", "replanting", "planting_places", "calibrated_total")
"""These have no density of their own, so for "per hectare" they are divided by the ground."""
_BOXES = (*NOUNS, "@those", "@it", "@cond:pick", "@cond:relation", "@cond:health")


def take_figure(clause: Clause, known: Fields) -> Fields:
    """``known`` is its breakdown. Nothing is given for a clause that names no figure."""
    for word in clause.find("@measure:canopy_share", "@measure:share", "@unit:%")[:1]:
        clause.tokens.insert(clause.tokens.index(word), Token("mark"))
    named = [token.value for token in clause.take("@measure")]
    fields: Fields = {}
    if unit := clause.take_one("@unit"):
        named += ["share"] * (unit.value == "%")
        fields = {} if unit.value == "%" else {"unit": unit.value}
    if rate := clause.take_one("@rate"):
        named.append("density")
        fields = {"unit": rate.value.unit, "per": rate.value.value}
    if clause.take("@verdict"):
        named = ["pattern" if name == "clark_evans" else name for name in [*named, "pattern"]]
    name = _outright(clause, named, fields, known) or _inferred(clause, named, fields, known)
    if name in COUNTS_OF_OTHERS and "density" in named:
        fields = {"unit": "ha"} | fields
    if name == "gaps":
        return fields | gaps(clause, named, fields)
    return fields | (_READERS.get(name, _plain)(clause, name, fields | known) if name else {})


def _outright(clause: Clause, named: list[str], fields: Fields, known: Fields) -> str:
    """The measure that it names, other than a mere count."""
    strong = set(named).difference(_WEAK, *(_WORDED_BY.get(name, ()) for name in named))
    if len(strong) > 1:
        raise NotUnderstoodError(question="Which one figure is wanted?")
    if strong == {"cover"} and "share" not in named:
        extent = clause.says("(@attribute:area|land|ground)") or is_area(fields.get("unit"))
        if extent and not clause.has(*_BOXES):
            return "ground_area"  # "what area does the image cover"
        if (
            "count" in named
            and not fields
            and clause.says("@noun ... @do")
            and not clause.has("@hinted")
        ):
            return "count"  # "how many trees does that cover"
    of_neighbours = clause.has("@cond:relation") and clause.has(
        "@pick", "@top", "@each", "@statistic"
    )
    if of_neighbours and not (strong or known or clause.polar or clause.has(*_SIZES)):
        return "neighbours"
    return strong.pop() if strong else ""


def _inferred(clause: Clause, named: list[str], fields: Fields, known: Fields) -> str:
    """From what it speaks of: a size, an area, a number of zones."""
    unit = fields.get("unit")
    if "count" in named and clause.has("@zones") and not clause.has(*SELECTING, "@those"):
        return "plots" if clause.has("@zones:plot") else "zones"
    room = clause.says("(ground|land|room|space)") or (is_area(unit) and clause.has("@noun:animal"))
    if room and clause.says("@each @noun") and not clause.has("@hinted", "@statistic"):
        return "ground_area"  # "how much ground does each cow have"
    asked = named or clause.has("@total", "@together", "@verb")
    extent = clause.has("@attribute:area", "@size") or (is_area(unit) and asked)
    placed = named or known or clause.has("@cond:place", "@whole", "@everywhere", "@person")
    if extent and placed and not clause.has(*_BOXES, "@statistic"):
        return "ground_area"
    if clause.has("@hinted:animal") and not clause.has("@noun:tree") and clause.take("@size"):
        return "count"  # "how big is the herd"
    each_box = clause.has("@statistic", "@top", "@noun:animal", "@it", "@those")
    if extent and unit in ("ha", "acre", "km2") and not each_box:
        return "cover"
    counted = "count" in named and not (fields or clause.has("@total", "@statistic", "@top"))
    if (clause.has(*_SIZES) and not counted) or (named and fields):
        return "show" if named == ["show"] and not clause.has("@top") else "statistic"
    return "nearest" if clause.has("@nearest") and "count" not in named else [*named, ""][0]


_IDLE_WITH = {
    "density": ("@statistic:mean", "@size", "@by", "@attribute:area"),
    "ground_area": ("@size", "@by", "@attribute:area"),
    "quadratic_mean": ("@size", "@attribute:diameter"),
    "zones": ("@zones",),
    "show": ("@where", "@which"),
    "pattern": ("@or", "@versus", "@than", "@more", "@which"),
    "clark_evans": ("@which",),
    "empty_places": ("@where", "@which"),
    "replanting": ("@where", "@which"),
    "rows": ("@where",),
    "row_direction": ("@which", "@statistic:mean"),
    "row_spacing": ("@statistic:mean", "@between", "@away", "@size"),
    "tree_spacing": ("@statistic:mean", "@between", "@away", "@nearest"),
}


def _plain(clause: Clause, name: str, known: Fields) -> Fields:
    clause.take(*_IDLE_WITH.get(name, ()))
    return {"measure": name}


def _plots(clause: Clause, name: str, known: Fields) -> Fields:
    """How many there are."""
    clause.take("@zones")
    return {"measure": "ground_area", "by": "plot", "compare": "how many", "test": Bounds(above=0)}


def _stand_table(clause: Clause, name: str, known: Fields) -> Fields:
    """It has a row for each stand and their size classes, so it is the summary by stand too."""
    by_stand = known.get("by") == "zone" and not clause.has("@noun:animal", "@hinted:animal")
    if name == "summary" and not (by_stand or known.get("by") == "plot"):
        return {"measure": name}
    own = not (known.get("step") or known.get("compare")) and known.get("by") in (
        "zone",
        *CLASSES_OF,
    )
    return {"measure": "stand_table"} | ({"by": None} if own else {})


def _cover(clause: Clause, name: str, known: Fields) -> Fields:
    if name == "cover" and is_area(known.get("unit")) and clause.has("@statistic", "@top"):
        return _statistic(clause, "statistic", known)  # the ground that one crown takes up
    return shares.cover(clause, name)


def _take_attribute(clause: Clause, known: Fields) -> Fields:
    largest = clause.says("@size @top !@attribute") and not clause.says("(@by|@in) @attribute")
    if largest and clause.has("@attribute:height"):  # "how tall is the largest tree"
        clause.rewrite(("{@size} @top", lambda tokens: [joined(tokens, "attribute", "diameter")]))
    clause.take("@size", "@by")
    named = clause.take("@attribute")
    if len({token.value for token in named}) > 1:  # "the area of the widest crown"
        spans = [token.span for token in clause.find("@top")]
        if not (ranking := next((token for token in named if token.span in spans), None)):
            raise NotUnderstoodError(named[-1])
        pick = Ranked(attribute=ranking.value, end=clause.take("@top")[0].value)
        clause.tokens.insert(0, condition([ranking], Selection(pick=pick)))
        named.remove(ranking)
    if named:
        return {"attribute": named[0].value}
    return {"attribute": "area"} if is_area(known.get("unit")) else {}


def _statistic(clause: Clause, name: str, known: Fields) -> Fields:
    """ "Which is the largest tree" lists it, and "how large is it" measures it."""
    listing = clause.has("@top") and "by" not in known and clause.take("@which", "@where")
    fields = _take_attribute(clause, known)
    if name != "statistic":
        return {"measure": "histogram", **fields}
    summed = {"statistic": "sum"} if clause.has("@total", "@together") else {}
    return {"measure": "rank" if listing else name, **fields, **(clause.take_statistic() or summed)}


def _distribution(clause: Clause, name: str, known: Fields) -> Fields:
    return _statistic(clause, name, known) if clause.has(*_SIZES) else {"measure": "pattern"}


_READERS: Mapping[str, Callable[[Clause, str, Fields], Fields]] = {
    "cover": _cover,
    "plots": _plots,
    "stand_table": _stand_table,
    "summary": _stand_table,
    "open_ground": _cover,
    "statistic": _statistic,
    "histogram": _statistic,
    "distribution": _distribution,
    "share": lambda clause, name, _: shares.share(clause, name),
    "canopy_share": lambda clause, name, _: shares.share(clause, name),
    "nearest": lambda clause, *_: spacing.nearest(clause),
    "neighbours": lambda clause, *_: spacing.neighbours(clause),
    "groups": lambda clause, *_: spacing.groups(clause),
}
