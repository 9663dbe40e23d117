"""What defines a measure. Everything that differs from one measure to the next is here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from skytally.domain.answer import Finding
from skytally.domain.plan import Query, Statistic
from skytally.measures.base.charts import Chart
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import Describer, figure

Parameter = Literal[
    "part", "other", "distance", "attribute", "statistic", "limit", "members", "extent"
]
"""The fields of a ``Query`` that only some measures read."""


@dataclass(frozen=True, kw_only=True)
class Measure:
    """Regions, conditions, breakdowns, comparisons and tests then work with it unaided.

    ``measures/quadratic_mean.py`` is a whole example.
    """

    name: str
    """Plans are stored with it, so it never changes."""
    meaning: str
    """One line, for an assistant that chooses among the measures."""
    topic: str = "number"
    """What a language model is told that such questions are about."""

    compute: Callable[[Inventory, Query], list[Finding]]
    """The headline first, with the ids of its boxes, then what it rests on."""
    phrase: Callable[[Describer, Query], str]
    """What was asked for, such as "the density of dead trees"."""
    sentence: Callable[[Outcome], str]
    caveats: Callable[[Inventory, Query], Iterable[str]] = lambda inventory, query: ()
    chart: Callable[[Finding], Chart | None] = lambda finding: None
    """It is offered each finding of an answer, and draws those with a table of its own."""

    tables: tuple[str, ...] = ()
    """Its findings whose rows are saved as CSV or Excel, by name, with the main one first."""

    gives: Literal["number", "percent", "yes or no", "word", "table"] = "number"
    """A table cannot be broken down, and a word cannot be compared or tested."""
    units: Literal["length", "area", "per area", "of the attribute"] | None = None
    """Which a query may name."""
    parameters: tuple[Parameter, ...] = ()
    statistics: tuple[Statistic, ...] = get_args(Statistic)

    needs_boxes: bool = True
    needs_class: bool = True
    """Without one, a question is asked back."""
    needs_health: bool = False
    needs_scale: bool = False
    """Even where the query names no unit."""
    needs_heights: bool = False
    needs_zones: bool = False
    """It looks at every zone that has an area."""
    needs_plots: bool = False
    """It looks at every plot."""
    needs_rows: bool = False
    """It looks at the planting rows, which all the trees of the image make together."""
    local: bool = False
    """It looks only at boxes that touch the subject's region, so no others need be detected."""
    of_crowns: bool = False
    """With no class named, it is about trees."""
    by_canopy: bool = False
    """It reads the detector's canopy mask, where there is one."""
    by_heights: bool = False
    """It reads the height model, where there is one."""
    gives_sizes: bool = False
    """Its lengths or areas are in pixels where the image has no scale."""
    counts: bool = False
    """Its figure is how many boxes the subject has."""
    tallies: bool = False
    """A detector's misses go straight into it."""
    correctable: bool = False
    """It is a count, or one for each unit of area, so checked cells can correct it."""
    overview: bool = False
    """It sums up a place, quadrants and all, and is no answer to a question about one figure."""
    two_dates: bool = False
    """It looks at the earlier image too, whatever its subject says."""

    def has(self, parameter: Parameter) -> bool:
        return parameter in self.parameters

    def unit(self, query: Query) -> str | None:
        """The one that the result must be in. None leaves it to the scene."""
        return query.unit or ("ha" if self.units == "per area" else None)


class Outcome(NamedTuple):
    """A query's findings, with the pieces that sentences about them are made of."""

    measure: Measure
    describer: Describer
    query: Query
    findings: Sequence[Finding]

    @property
    def head(self) -> Finding:
        return self.findings[0]

    @property
    def things(self) -> str:
        return self.describer.things(self.query.subject)

    @property
    def what(self) -> str:
        return self.measure.phrase(self.describer, self.query)

    def named(self, name: str) -> Finding:
        return next((f for f in self.findings if f.name == name), Finding(name, None))

    def say(self, name: str) -> str:
        return figure(self.named(name).value, self.named(name).unit)

    def counted(self) -> str:
        """ "No trees", "1 tree", "12 trees"."""
        return self.describer.counted(self.query.subject, int(self.named("count").value or 0))

    def stated(self) -> str:
        """ "3.7 m is the mean crown diameter of trees." """
        if self.head.value is None:
            return f"There are too few boxes to give {self.what}."
        return f"{figure(self.head.value, self.head.unit)} is {self.what}."
