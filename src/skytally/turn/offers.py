"""What is offered in place of an answer. Nothing is offered that is known to fail."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from skytally.domain.answer import Answer
from skytally.domain.classes import TREE, Classes, plural
from skytally.domain.events import finished
from skytally.domain.layer import BoxSource, NotFoundYetError
from skytally.domain.plan import Plan, Query, Selection
from skytally.errors import UnsuitableImageError, WeightsUnavailableError
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import Describer
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.caveats import needs_scale
from skytally.measures.queries.evaluation import evaluate, understood
from skytally.measures.queries.grouping import groups_of
from skytally.settings import Settings
from skytally.turn.needs import named_labels, needs

MOST_CHOICES = 3
_BEYOND_THE_BOXES = "A question that the boxes cannot answer."


@dataclass(frozen=True)
class Offers:
    source: BoxSource
    classes: Classes
    places: Regions
    settings: Settings

    def vetted(self, plan: Plan) -> Plan:
        """With only the choices, or the offer awaiting consent, that would be answered."""
        if plan.awaiting == "consent" and (why := self._failure(plan, plan.queries)):
            message = plan.message if plan.action == "decline" else why
            plan = plan.but(action="decline", message=message, queries=(), awaiting=None)
        failures: list[str] = []

        def works(choice: Sequence[Query]) -> bool:
            failures.append(self._failure(plan, choice) or "")
            return not failures[-1]

        choices = tuple(islice(filter(works, dict.fromkeys(plan.choices)), MOST_CHOICES))
        if failures and not choices and plan.action == "clarify":  # there is nothing left to ask
            plan = plan.but(action="decline", message=failures[0], awaiting=None)
        return plan.but(choices=choices)

    def answer(self, plan: Plan) -> Answer:
        """For a plan that computes nothing."""
        words = Describer.of(self.places)

        def reading(queries: Sequence[Query]) -> str:
            return " ".join(understood(words, query) for query in queries)

        pending, choices = reading(plan.queries), tuple(map(reading, plan.choices))
        if plan.action == "describe":
            where = "".join(words.regions(query.subject) for query in plan.queries)
            return Answer("answered", "", understood_as=f"A description of what is visible{where}.")
        if plan.action == "reply":
            return Answer("answered", plan.message, understood_as="A remark that needs no boxes.")
        text, meaning = plan.message, pending or "The start of a new question."
        if plan.action == "hand_on":
            text += " Did you mean:" if choices else f" {self._suggestion(plan)}"
            meaning = "Not understood."
        elif plan.action == "decline":
            meaning = pending or _BEYOND_THE_BOXES
        if choices:
            text += "".join(f"\n{number}. {choice}" for number, choice in enumerate(choices, 1))
            text += "\nReply with its number." if len(choices) > 1 else '\nSay "yes" for that.'
        elif plan.awaiting == "consent":
            choices = (pending,)
            if plan.action == "decline":
                text += f' Say "yes" for {pending[0].lower()}{pending[1:-1]} instead.'
                meaning = _BEYOND_THE_BOXES
        declined = plan.action == "decline"
        return Answer(
            "declined" if declined else "clarify", text, understood_as=meaning, choices=choices
        )

    def _suggestion(self, plan: Plan) -> str:
        for label in dict.fromkeys([*self.classes.given, TREE, *self.classes.distinct]):
            if not self._failure(plan, [Query(subject=Selection(labels=(label,)))]):
                return f'Try wording such as "How many {plural(label)} are there?", or say "help".'
        return 'Say "help" for what can be asked.'

    def _failure(self, plan: Plan, queries: Sequence[Query]) -> str | None:
        """Why these would get no answer, as far as can be told with no model run."""
        if self.places.scene.ground is None and any(map(needs_scale, queries)):
            return "The image has no known scale."
        try:
            self._try(plan.but(queries=queries))
        except (UnanswerableError, WeightsUnavailableError, UnsuitableImageError) as error:
            return str(error)
        return None

    def _try(self, plan: Plan) -> None:
        inventory, at_hand = Inventory(self.places, {}, self.classes), True
        wanted = needs(plan, self.classes.distinct, self.places)
        for need in wanted:
            fetch = self.source.fetch(self.places.scene, replace(need, stored_only=True))
            try:
                inventory.layers[need.label] = finished(fetch, lambda _: None)
            except NotFoundYetError:
                at_hand = False
            except (WeightsUnavailableError, UnsuitableImageError):
                nothing = need is wanted[-1] and at_hand and not inventory.layers
                if need.label in named_labels(plan) or nothing:
                    raise
        for query in plan.queries:
            if at_hand:
                evaluate(inventory, query)
            else:
                self._try_without_boxes(inventory, query)

    def _try_without_boxes(self, inventory: Inventory, query: Query) -> None:
        for selection in query.selections():
            inventory.seen(selection)
            if (selection.health or query.by == "health") and self.settings.health is False:
                raise UnanswerableError("Alive/dead classification is switched off.")
        if query.by == "zone":
            groups_of(inventory, query)
        for figure in query.figures():
            if not MEASURES[figure.measure].needs_boxes:
                evaluate(inventory, Query(measure=figure.measure, subject=figure.subject))
