"""One thing for each of another: "birds per tree", "acres per head", "live to dead"."""

from __future__ import annotations

from typing import NamedTuple

from skytally.domain.plan import Against, Query, Selection
from skytally.questions.grammar.clauses.clause import Clause, Fields
from skytally.questions.grammar.phrases.selections import merged
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find

_THINGS = "[@quantity:plain] (@noun|@hinted|@cond:health) [@cond:health]"
_UNCLEAR = "What is to be divided by what?"


class Divisor(NamedTuple):
    things: Selection
    per: float = 1
    measure: str = "count"


def take_divisor(clause: Clause) -> Divisor | None:
    found: list[Divisor] = []

    def taken(tokens: list[Token]) -> list[Token]:
        found.append(Divisor(merged(tokens), *(t.value.value for t in find(tokens, "@quantity"))))
        return []

    if not clause.has("@measure:nearest", "@nearest"):
        clause.rewrite((f"(@per|@for @each) [@of] {_THINGS}", taken))
    if clause.has("@contrast:ratio"):
        second = f"(@to|@versus|@than|@end:above) [@all|@total] {_THINGS}"
        clause.rewrite((f"(@noun|@hinted|@cond:health) ... {{{second}}}", taken))
    if len(found) > 1:
        raise NotUnderstoodError(question=_UNCLEAR)
    if not found:
        return None
    clause.take("@contrast:ratio", "@more")
    if not clause.has("@size", "@attribute"):
        clause.take("@statistic:mean")
        if clause.has("@unit:area") and not clause.has(
            "@noun:tree", "@hinted:tree", "@measure:cover"
        ):
            clause.tokens.append(Token("measure", "ground_area"))
    return found[0]


def divided(fields: Fields, subject: Selection, by: Divisor) -> tuple[Fields, Selection]:
    """Both figures are of the same place."""
    measure = fields.get("measure", "count")
    labels = by.things.labels or subject.labels
    if measure == "ground_area" and subject.labels and set(subject.labels) < set(labels):
        labels = subject.labels  # "hectares per animal for the livestock"
    other = by.things.but(labels=labels, regions=subject.regions)
    if measure == "statistic" and other.kin() in (subject.kin(), Selection(labels=subject.labels)):
        return fields, subject  # "crown area per tree" is the mean
    if measure == "share" and other == subject.but(health=None):
        return fields, subject  # "the ratio of dead trees to all trees, as a percentage"
    if measure == "share" or (measure == by.measure and other == subject):
        raise NotUnderstoodError(question=_UNCLEAR)
    if measure == "cover":  # shade per head is an area
        fields = {"unit": "m2"} | fields
    if fields.get("compare") == "ratio":  # the one ratio is that in each place
        fields = fields | {"compare": None}
    against = Against(operation="ratio", other=Query(measure=by.measure, subject=other))
    subject = Selection(regions=subject.regions) if measure == "ground_area" else subject
    return fields | {"measure": measure, "against": against, "per": by.per}, subject
