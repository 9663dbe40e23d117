"""What a query about heights, rows, gaps or plots needs, and what it must not say."""

from __future__ import annotations

from collections.abc import Iterator

from skytally.domain.classes import object_class
from skytally.domain.plan import Compared, Query, Ranked, Selection
from skytally.measures.base.measure import Measure
from skytally.measures.catalogue import MEASURES

PLACES = ("quadrant", "zone", "plot")
"""The groupings that divide the ground."""
OF_PLANTING_PLACES = ("empty_places", "replanting")
"""The measures that count some of the planting places."""


def is_of_places(measure: Measure) -> bool:
    """Its things are no boxes, but the gaps or the planting places that all the trees make."""
    return measure.needs_rows or measure.has("extent")


def is_by_place(query: Query) -> bool:
    """Nothing narrows or divides it but a place, or a row if it has rows."""
    rows = ("row",) if MEASURES[query.measure].needs_rows else ()
    return query.by in (None, *PLACES, *rows) and all(
        one.but(labels=(), regions=(), attributes=(), date=None) == Selection()
        and all(condition.attribute in rows for condition in one.attributes)
        for one in (query.subject, *query.among)
    )


def by_height(query: Query) -> list[Selection]:
    """Those of its selections whose heights it needs."""
    needed = [one for one in query.selections() if "height" in _attributes(one)]
    for figure in query.figures():
        named = figure.attribute == "height" or figure.by == "height_class"
        if named or MEASURES[figure.measure].needs_heights:
            needed += [figure.subject, *figure.among]
    return needed


def heights_of_others(query: Query) -> bool:
    """Whether it asks the height of what is no tree."""
    return not all(object_class(name).has_crown for one in by_height(query) for name in one.labels)


def _attributes(selection: Selection) -> set[str]:
    picked = [selection.pick] if isinstance(selection.pick, Ranked | Compared) else []
    return {one.attribute for one in selection.attributes} | {one.attribute for one in picked}


def is_of_trees(selection: Selection) -> bool:
    return bool(selection.health or _attributes(selection) & {"height", "row"})


def impossible_in_an_inventory(query: Query) -> Iterator[str]:
    if heights_of_others(query):
        yield "only trees have a height"
    for figure in query.figures():
        measure = MEASURES[figure.measure]
        if measure.needs_rows and not is_by_place(figure):
            yield f"{measure.name} is of all the trees, and can be narrowed only by place"
        in_rows = figure.by == "row" or any("row" in _attributes(s) for s in figure.selections())
        trees = all(object_class(label).has_crown for label in figure.subject.labels)
        if (is_of_places(measure) or in_rows) and not trees:
            yield "only trees have rows and gaps"
        if measure.needs_plots and figure.by == "plot":
            yield f"{measure.name} already has a row for each plot"
