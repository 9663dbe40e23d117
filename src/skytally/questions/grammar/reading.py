"""What one clause says: its measure, what it is measured on, and how it is compared."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from skytally.domain.classes import TREE
from skytally.geometry.ruler import is_area, is_length
from skytally.measures.catalogue import MEASURES
from skytally.questions.follow_ups import Amendment, Reading
from skytally.questions.grammar import comparisons, subjects
from skytally.questions.grammar.clause import SIZES, Clause, Fields
from skytally.questions.grammar.lexicon import is_spare
from skytally.questions.grammar.nouns import NOUNS, RELATIONS
from skytally.questions.grammar.places import PLACES, RECTANGLES
from skytally.questions.grammar.quantities import CONDITIONS, length
from skytally.questions.grammar.tokens import (
    VERBS,
    NotUnderstoodError,
    Token,
    has,
    not_understood,
    rewrite,
)

# In order of precedence, each with the other measure words that may come along with it.
# A measure that is not here has words that mean only it, and so comes first.
_PRECEDENCE = (
    ("tiles", ("summary", "count")),
    ("ripley", ("pattern",)),
    ("clark_evans", ("pattern",)),
    ("pattern", ("nearest", "distribution")),
    ("histogram", ("distribution",)),
    ("cover", ("share", "count")),
    ("density", ("count",)),
    ("share", ("count",)),
    ("groups", ("count",)),
    ("nearest", ()),
    ("summary", ()),
    ("count", ("distribution",)),
    ("distribution", ()),
    ("show", ()),
)
_COVERING = ("'cover", "'covers", "'take_up", "'takes_up", "'occupy", "'occupies", "'shade")


def read(tokens: Sequence[Token]) -> Reading:
    """Raises NotUnderstoodError unless every token is accounted for."""
    try:
        return _read(tokens)
    except NotUnderstoodError as error:
        spare = {token.text for token in error.tokens if is_spare(token)}
        rest = [token for token in tokens if token.text not in spare]
        if not 0 < len(rest) < len(tokens):
            raise
        reading = read(rest)
        if reading.names_class and not reading.fields:
            raise  # "How are the trees?" is not "trees?"
        return reading


def _read(tokens: Sequence[Token]) -> Reading:
    clause = Clause(
        rewrite(comparisons.marked(tokens), (*RECTANGLES, *CONDITIONS, *PLACES, *NOUNS, *RELATIONS))
    )
    subjects.place_distance(clause)
    standing = _standing(clause)
    trees = clause.has("of_trees")
    fields: Fields = {}
    if measure := _measure(clause):
        fields["measure"] = measure
    grouped = comparisons.take_grouping(clause, fields)
    _statistic(clause, fields)
    comparisons.take_test(clause, fields, grouped=grouped)
    subject = subjects.take_subject(clause, fields)
    _unit(clause, fields)
    if not fields.get("measure"):
        clause.take("between")  # "and between birds?"
    amendment = _amendment(clause, fields)
    if any(relation.negated for relation in subject.relations):
        clause.take("isolated")
    for facet in ("size", "score"):  # "large trees, over 8 m across" has said what large is
        if getattr(subject, facet) or getattr(fields.get("part"), facet, None):
            clause.take(f"vague:{facet}")
    if not fields and clause.has("ask:what") and not standing.leans:
        raise not_understood(*clause.find("ask:what"))  # "What are these trees?"
    clause.finish()
    if trees and not (subject.labels or subject.relations or fields.get("other")):
        subject = subject.but(labels=(TREE,))
    also = fields.pop("also", ())
    return replace(standing, fields=fields, subject=subject, amendment=amendment, also=also)


def _standing(clause: Clause) -> Reading:
    """The signs of whether a clause stands alone or leans on the one before."""
    tokens = clause.tokens
    nouns = [token.value for token in clause.find("noun")]
    lone_there = any(
        token.is_a("there") and not has(tokens[max(index - 1, 0) : index + 2], *VERBS)
        for index, token in enumerate(tokens)
    )
    that = tokens[-1].is_a("link:that") or any(
        token.is_a("link:that") and token.after in ("is", "whats", "of", "me") for token in tokens
    )
    that = that and len(nouns) < 2 and not clause.has("related")
    named = clause.has("of_trees", "choices") or any(n.role in ("class", "any") for n in nouns)
    first = clause.position("noun", "of_trees")
    # "The canopy cover of those" names trees only by implication.
    measures = [token.text for token in clause.find("measure") if _of_crowns(token)]
    implied = all("cover" in noun.text or noun.text in measures for noun in clause.find("noun"))
    early = tokens if implied and not clause.has("related") else tokens[:first]
    pronoun = has(early, "pronoun:those") or that
    elliptical = tokens[0].is_a("and", "only", "now") and not clause.has(*VERBS)
    if tokens[0].is_a("now") and clause.has("measure") and not clause.has("only"):
        elliptical = False
    return Reading(
        names_class=named,
        leans=pronoun or elliptical or clause.has("again"),
        narrows=pronoun,
        same_place=clause.has("there_place") or lone_there,
        fresh=clause.has("fresh"),
        everywhere=clause.has("whole:everywhere")
        or (clause.has("total:total", "total:combined") and not named),
        unrestricted=has(tokens[:first], "all") and named,
        any_class=any(noun.role == "any" for noun in nouns),
    )


def _of_crowns(word: Token) -> bool:
    return word.value in MEASURES and MEASURES[word.value].of_crowns


def _measure(clause: Clause) -> str | None:
    if clause.take("verdict"):
        clause.take("measure:clark_evans")  # the verdict is wanted, and gives the index too
        clause.take("whether", "or", "which", "more", "than", "versus")
        clause.tokens.append(Token("measure", "pattern", "pattern"))
    if clause.has("measure:pattern"):  # the pattern of "mortality" is that of the dead trees
        clause.tokens = [t for t in clause.tokens if not (t.is_a("measure") and "mort" in t.text)]
    clause.tokens = [
        Token("measure", "share", t.text, t.after) if t.is_a("unit:%") else t for t in clause.tokens
    ]
    _check_cover(clause)
    _one_crowns_cover(clause)
    distinct = [(name, ()) for name in MEASURES if name not in dict(_PRECEDENCE)]
    for measure, companions in (*distinct, *_PRECEDENCE):
        if clause.has(f"measure:{measure}"):
            return _settled(clause, measure, companions)
    return "nearest" if any(token.value.nearest for token in clause.find("noun")) else None


def _settled(clause: Clause, measure: str, companions: Sequence[str]) -> str:
    if (
        measure == "cover"
        and clause.take("attribute:area")
        and not clause.has("measure:share", "unit")
    ):
        clause.tokens.append(Token("unit", "m2", "area"))
    if measure == "count":  # keeps its place, which tells "birds around trees" from the reverse
        clause.tokens = [
            Token("link", "count", t.text) if t.is_a("measure:count") else t for t in clause.tokens
        ]
    clause.take(*(f"measure:{name}" for name in (measure, "show", *companions)))
    if measure == "distribution":
        return (
            "histogram" if clause.has(*SIZES) else "count" if clause.has("grouping") else "pattern"
        )
    if measure in ("pattern", "clark_evans", "ripley"):
        clause.take("which", "how", "whether")
    if measure == "cover":
        clause.take("limit_word:below", "statistic:mean")  # "under live crowns"
    return measure


def _check_cover(clause: Clause) -> None:
    """Tell "what percent of the north is canopy" from "what percent of the canopy is dead"."""
    share = clause.position("measure:share")
    rest = clause.tokens[share + 1 :]
    verb = next((index for index, token in enumerate(rest) if token.is_a(*VERBS)), None)
    if verb is None:
        return
    whole, part = rest[:verb], rest[verb:]
    canopy = [t for t in whole if t.is_a("measure:cover") or "canopy" in t.text.split()]
    if canopy and has(part, "condition", "noun", "related"):
        raise not_understood(*canopy)
    ground = has(whole, "whole", "attribute:area") or any(
        token.is_a("condition") and token.value.regions for token in whole
    )
    stand = has(whole, "'forest", "'woodland", "'woods", "'the_stand", "'this_stand")
    if ground and not stand and not has(whole, "noun", "pronoun") and has(part, "noun"):
        clause.tokens.append(Token("measure", "cover", "cover"))


def _one_crowns_cover(clause: Clause) -> None:
    """The ground that "the average crown covers" is its area."""
    verbs = [token for token in clause.find("measure:cover") if token.is_a(*_COVERING)]
    single = any(not noun.text.endswith(("s", "canopy")) for noun in clause.find("noun"))
    extent = clause.has("attribute:area", "figure:area", "'ground", "unit") and not clause.has(
        "measure:share"
    )
    if verbs and single and extent and clause.has("statistic", "top"):
        clause.take("measure:cover", "measure:count")
        clause.tokens.append(Token("attribute", "area", "area"))


def _statistic(clause: Clause, fields: Fields) -> None:
    measure = fields.get("measure")
    if measure in ("groups", "summary"):
        clause.take("sized", "group_word:health")
    if measure == "density":
        clause.take("statistic:mean")
    if measure and MEASURES[measure].of_crowns and MEASURES[measure].units == "length":
        clause.take("sized")  # "larger" says no more of a size than "higher" does
    if measure in (None, "show", "histogram") and clause.has(*SIZES):
        _attribute(clause, fields)
    elif measure in (None, "count", "show") and subjects.asks_for_neighbours(clause):
        fields["measure"] = "neighbours"
    if fields.get("measure") in (None, "statistic", "rank", "nearest", "groups"):
        if fields.get("measure") == "nearest":
            clause.take("sized")
        if token := clause.take_one("statistic", "top"):
            fields["statistic"] = token.value
    if fields.get("measure") == "groups" and fields.get("statistic", "max") != "max":
        raise not_understood(Token("statistic", text=fields["statistic"]))


def _attribute(clause: Clause, fields: Fields) -> None:
    named = clause.take_one("attribute", "figure")
    clause.take("sized", "by")
    in_area = any(is_area(token.value) for token in clause.find("unit"))
    fields["attribute"] = named.value if named else "area" if in_area else "diameter"
    if fields.get("measure") == "histogram":
        return
    things = clause.has("noun", "of_trees", "statistic", "top", "pronoun") or "statistic" in fields
    places = clause.has("whole") or any(t.value.regions for t in clause.find("condition"))
    if not things and (places or "by" in fields) and (not named or named.value == "area"):
        fields["measure"] = "ground_area"
        del fields["attribute"]
    elif clause.has("top") and (clause.has("quantity") or fields.get("measure") == "show"):
        count = clause.take_one("quantity")
        if count and (count.value.unit or count.value.value % 1 or count.value.value < 1):
            raise not_understood(count)
        fields |= {"measure": "rank", "limit": int(count.value.value) if count else 1}
        clause.take("which", "where")
    else:
        fields["measure"] = "statistic"
        summed = clause.has("total:total", "total:combined")
        if clause.has("top"):
            clause.take("which")
        if fields["attribute"] == "area" and summed and not clause.has("statistic"):
            fields["statistic"] = "sum"
        elif summed and not clause.has("statistic", "top"):
            raise not_understood(*clause.find("total"))


def _unit(clause: Clause, fields: Fields) -> None:
    token = clause.take_one("unit")
    if token is None:
        return
    measure, unit = fields.get("measure"), token.value
    if measure == "count" and is_area(unit) and fields.pop("bare", False):
        measure = fields["measure"] = "ground_area"
    if fields.get("attribute") == "area" and unit == "px":
        unit = "px2"
    units = MEASURES[measure].units if measure else None
    wants_area = units in ("area", "per area") or fields.get("attribute") == "area"
    wants_length = units == "length" or fields.get("attribute") == "diameter"
    fits = (wants_area and is_area(unit)) or (wants_length and is_length(unit)) or measure is None
    if not fits or fields.setdefault("unit", unit) != unit:
        raise not_understood(token)


def _amendment(clause: Clause, fields: Fields) -> Amendment | None:
    """A figure on its own, as in "make that 20 m", is for memory to place."""
    fields.pop("bare", None)
    token = clause.take_one("quantity", "limit", "span")
    if token is None:
        return None
    given = token.value
    if token.kind == "span":
        if fields.get("measure") == "groups" and not given.negated:
            fields["distance"] = given.distance
            return None
        return Amendment(token.text, distance=given.distance, negated=given.negated, spatial=True)
    if token.kind == "limit":
        return Amendment(token.text, unit=given.unit, bounds=given.bounds(), score=given.as_score())
    if given.value < 0:
        raise not_understood(token)
    return Amendment(token.text, given.value, given.unit, distance=length(given.value, given.unit))
