"""The rows of a plantation."""

from __future__ import annotations

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    raise UnanswerableError("Rows cannot be looked for yet.")


ROWS = Measure(
    name="rows",
    meaning="how many planting rows the trees stand in; 0 in natural forest",
    topic="rows",
    compute=_compute,
    phrase=lambda words, query: f"the number of rows of {words.things(query.subject)}",
    sentence=Outcome.stated,
    needs_rows=True,
    of_crowns=True,
)

ROW_DIRECTION = Measure(
    name="row_direction",
    meaning="the bearing of the planting rows, from 0 to 180 degrees clockwise from north",
    topic="rows",
    compute=_compute,
    phrase=lambda words, query: f"the direction of the rows of {words.things(query.subject)}",
    sentence=Outcome.stated,
    needs_rows=True,
    of_crowns=True,
)

ROW_SPACING = Measure(
    name="row_spacing",
    meaning="the distance between planting rows",
    topic="rows",
    compute=_compute,
    phrase=lambda words, query: f"the spacing between the rows of {words.things(query.subject)}",
    sentence=Outcome.stated,
    units="length",
    needs_rows=True,
    of_crowns=True,
    gives_sizes=True,
)

TREE_SPACING = Measure(
    name="tree_spacing",
    meaning="the distance between planting places along a row",
    topic="rows",
    compute=_compute,
    phrase=lambda words, query: f"the spacing along the rows of {words.things(query.subject)}",
    sentence=Outcome.stated,
    units="length",
    needs_rows=True,
    of_crowns=True,
    gives_sizes=True,
)

EMPTY_PLACES = Measure(
    name="empty_places",
    meaning="how many planting places between a row's first and last tree have no tree",
    topic="rows",
    compute=_compute,
    phrase=lambda words, query: f"the number of empty places among {words.the(query.subject)}",
    sentence=Outcome.stated,
    needs_rows=True,
    of_crowns=True,
)

SURVIVAL = Measure(
    name="survival",
    meaning="live trees as a percent of the planting places; without rows, the live share",
    topic="rows",
    compute=_compute,
    phrase=lambda words, query: f"the survival of {words.things(query.subject)}",
    sentence=Outcome.stated,
    gives="percent",
    needs_health=True,
    needs_rows=True,
    of_crowns=True,
)
