"""The planner agent: from a question, or from typed queries, to a plan that can be carried out."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Protocol

from skytally.domain.answer import Answer
from skytally.domain.classes import TREE, Classes
from skytally.domain.events import Progress
from skytally.domain.plan import Plan, Query, Selection
from skytally.domain.scene import Scene
from skytally.domain.trace import Trace
from skytally.errors import InputError
from skytally.geometry.ruler import impossible_scale
from skytally.measures.base.dates import NO_EARLIER_IMAGE
from skytally.measures.base.inventory import NO_HEIGHT_MODEL
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.caveats import needs_scale
from skytally.questions import memory
from skytally.questions.checks import checked_as_typed
from skytally.questions.inventory_checks import by_height
from skytally.questions.message import Message
from skytally.questions.two_dates import as_totals
from skytally.settings import Settings

if TYPE_CHECKING:
    from skytally.domain.dated_classes import DatedClasses

_ASK_FOR_SCALE = (
    "This image has no known scale. How much ground does one pixel cover? "
    'Reply with, say, "10 cm per pixel", or ask in pixels.'
)


class Reader(Protocol):
    def read(self, message: Message, so_far: Plan, trace: Trace) -> Generator[Progress, None, Plan]:
        """``so_far`` is what the readers before it made of the question, and may be returned."""


@dataclass(frozen=True)
class Planner:
    readers: list[Reader]
    scene: Scene
    classes: Classes
    settings: Settings
    dates: DatedClasses | None = None
    """Where there is an earlier image."""
    heights: bool = True
    """False where it is known, before any box is fetched, that none has a height."""
    height_model: bool = False
    """One was given."""

    def plan(
        self, question: str, history: Sequence[Answer], trace: Trace, here: str | None = None
    ) -> Generator[Progress, None, Plan]:
        with trace.step("planner", question) as step:
            plan, message = (
                Plan(action="hand_on"),
                Message(question, history, here, self.height_model),
            )
            for reader in self.readers:
                plan = yield from reader.read(message, plan, trace)
            plan = self._feasible(plan)
            step.output = plan.model_dump(mode="json", exclude_defaults=True)
        with trace.step("memory", {"earlier turns": len(history)}) as step:
            earlier = memory.answered_before(plan, history)
            step.used("earlier answers", reused=earlier is not None)
            step.output = f"Turn {earlier} asked the same." if earlier else "A new question."
        return plan

    def typed(self, queries: Sequence[Query], history: Sequence[Answer]) -> Plan:
        """With the scale and settings that the conversation has given."""
        given, whole = (
            memory.standing(history),
            [checked_as_typed(q, self._classes_of(q)) for q in queries],
        )
        return self._feasible(
            Plan(queries=tuple(whole), gsd=given.gsd, settings=given.settings, planner="typed")
        )

    def _feasible(self, plan: Plan) -> Plan:
        """Catch what would fail, before any detector is run for it."""
        if plan.gsd and (fault := impossible_scale(self.scene, plan.gsd)):
            return Plan(action="decline", message=fault)
        try:
            checked = self.settings.overridden(**plan.settings)
        except InputError as error:
            return Plan(action="decline", message=str(error), gsd=plan.gsd)
        plan = plan.but(
            settings={name: getattr(checked, name) for name in plan.settings},
            queries=self._for_these_classes(plan.queries),
            choices=[[as_totals(one, self.classes) for one in choice] for choice in plan.choices],
        )
        if not self.dates and any(query.compared for query in plan.queries):
            return plan.but(action="decline", message=NO_EARLIER_IMAGE, awaiting=None, choices=())
        if not self.heights:
            plan = plan.but(choices=[one for one in plan.choices if not any(map(by_height, one))])
            if any(map(by_height, plan.queries)):
                return plan.but(action="decline", message=NO_HEIGHT_MODEL, awaiting=None)
        unscaled = self.scene.ground is None and plan.gsd is None
        if plan.action == "compute" and unscaled and any(map(needs_scale, plan.queries)):
            return plan.but(action="clarify", awaiting="scale", message=_ASK_FOR_SCALE)
        return plan

    def _for_these_classes(self, queries: Sequence[Query]) -> list[Query]:
        return list(dict.fromkeys(map(self._fitted, queries)))

    def _fitted(self, query: Query) -> Query:
        classes = self._classes_of(query)
        query = query.each_selection(partial(_with_kinds_of_tree, classes))
        return as_totals(self.dates.fitted(query) if self.dates else query, classes)

    def _classes_of(self, query: Query) -> Classes:
        compared = query.compared or (
            query.measure in MEASURES and MEASURES[query.measure].two_dates
        )
        return self.dates.both if self.dates and compared else self.classes


def _with_kinds_of_tree(classes: Classes, selection: Selection) -> Selection:
    """Words such as "canopy" and "dead" imply trees, which a file may call oaks and pines."""
    conditions = [one for one in selection.attributes if one.attribute == "species"]
    implied = selection.labels == (TREE,) and not conditions
    return selection.but(labels=classes.meant_by(TREE)) if implied else selection
