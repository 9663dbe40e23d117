"""The query as an assistant is shown it: with the measures and attributes spelled out."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from skytally.domain import plan
from skytally.measures.base.measure import Measure
from skytally.measures.catalogue import MEASURES


def meanings(measures: Iterable[Measure]) -> str:
    return "; ".join(f"{measure.name}: {measure.meaning}" for measure in measures)


if TYPE_CHECKING:
    Query = plan.Query
else:

    class Against(plan.Against):
        __doc__ = plan.Against.__doc__
        other: "plan.Stated | Query"

    class Query(plan.Query):
        measure: Literal[tuple(MEASURES)] = Field("count", description=meanings(MEASURES.values()))
        attribute: Literal[(*plan.MEASURED, "score")] = "diameter"
        against: Against | None = None

    Against.model_rebuild()


def as_planned(query: Query) -> plan.Query:
    return plan.Query.model_validate(query.model_dump())
