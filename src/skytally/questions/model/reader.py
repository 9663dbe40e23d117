"""Whether a message needs a language model to read it."""

from __future__ import annotations

from collections.abc import Generator

from skytally.domain.events import Progress
from skytally.domain.plan import Plan
from skytally.domain.trace import Trace
from skytally.llm.client import ModelClient
from skytally.llm.protocols import ROLES
from skytally.measures.catalogue import MEASURES
from skytally.questions.change_reader import ChangeReader
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.message import Message


class ModelReader:
    def __init__(self, client: ModelClient, grammar: GrammarReader, changes: ChangeReader) -> None:
        self._client, self._grammar, self._changes = client, grammar, changes

    def read(self, message: Message, so_far: Plan, trace: Trace) -> Generator[Progress, None, Plan]:
        """Takes over what the grammar handed on, or misread as beyond the boxes."""
        if so_far.action == "reply" or _gives_figures(so_far):
            return so_far
        if not any(map(self._client.has, ROLES)):
            return so_far
        if so_far.language and so_far.action != "hand_on":
            return so_far
        if self._changes.speaks_of_change(message):  # a model plans for one date only
            return so_far
        from skytally.questions.model.planning import ModelPlanner

        planner = ModelPlanner(self._client, self._grammar, self._changes.compares)
        return (yield from planner.plan(message, so_far, trace))


def _gives_figures(plan: Plan) -> bool:
    overview = all(MEASURES[query.measure].overview for query in plan.queries)
    return plan.action == "compute" and not overview
