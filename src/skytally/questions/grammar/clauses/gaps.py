"""Questions about canopy gaps: how many there are, or how large."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.classes import ALIVE
from skytally.domain.plan import Query
from skytally.geometry.ruler import is_area
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clauses.clause import Clause, Fields
from skytally.questions.grammar.tokens import NotUnderstoodError
from skytally.questions.inventory_checks import is_by_place

_BY_AREA = 'Gaps are measured by their area. Ask for those "over 100 m2", say.'
_BY_PLACE = "Gaps can be asked for by place and by area. The answer lists them from the largest."


def gaps(clause: Clause, named: Sequence[str], known: Fields) -> Fields:
    """``named`` are the measures that the clause names."""
    limits = clause.find("@cond:size")
    if "share" in named:  # of the ground
        if clause.says("@mark @of (@verb|@cond:size|@stop)") or clause.has("@those"):
            raise NotUnderstoodError(question="Ask for their number, or for their total area.")
        clause.take("@attribute:area")
        return {"measure": "gap_size", "statistic": "sum"}
    clause.take("@which", "@where", "@by")
    if {"distribution", "histogram"}.intersection(named):  # the list has each one's area
        clause.take("@size", "@attribute:area")
        return {"measure": "gaps"}
    area = clause.take("@attribute:area") or "cover" in named
    area = area or (is_area(known.get("unit")) and "density" not in named)
    if "count" in named and not area:
        return {"measure": "gaps"}
    sized, total = clause.take("@size"), clause.has("@total", "@together")
    area = area or (total and any("area" in token.words for token in limits))
    summed = {"statistic": "sum"} if (total and sized) or (area and (total or not sized)) else {}
    statistic = clause.take_statistic() or summed
    return {"measure": "gap_size", **statistic} if statistic or sized else {"measure": "gaps"}


def with_extent(query: Query) -> Query:
    """In a question about gaps, a limit on size is theirs and no crown's."""
    if not MEASURES[query.measure].has("extent"):
        return query
    size, subject = query.subject.size, query.subject.but(size=None)
    if size and not is_area(size.unit):
        raise NotUnderstoodError(question=_BY_AREA)
    canopy = subject.but(health=None) if subject.health == ALIVE else subject
    if not is_by_place(query.but(subject=canopy)):
        raise NotUnderstoodError(question=_BY_PLACE)
    return query.but(extent=size or query.extent, subject=subject)
