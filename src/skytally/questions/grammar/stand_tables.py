"""A stand table by something other than stands, as that table's figures side by side."""

from __future__ import annotations

from skytally.domain.classes import TREE
from skytally.domain.plan import Query

_US = ("acre", "ft2", "mile2")


def as_columns(query: Query, heights: bool) -> list[Query]:
    """Any other query stays as it is. One figure that is lacking would cost the whole table."""
    if query.measure != "stand_table" or not query.grouped or query.compare:
        return [query]
    query = query.but(subject=query.subject.but(labels=query.subject.labels or (TREE,)))
    area, length = ("acre", "ft") if query.unit in _US else (None, None)
    columns = [
        query.but(measure="count", unit=None),
        query.but(measure="density", unit=area),
        query.but(measure="cover", unit=None),
        query.but(measure="statistic", unit=length),
    ]
    height = query.but(measure="statistic", attribute="height", unit=length)
    return columns + [height] * heights
