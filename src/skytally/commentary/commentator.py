"""When each model is called on to add to an answer."""

from __future__ import annotations

from collections.abc import Generator

from skytally.commentary.visual.agent import Visual
from skytally.domain.answer import Answer
from skytally.domain.events import Event, Progress
from skytally.domain.plan import Plan
from skytally.domain.trace import Trace
from skytally.imagery.image import AerialImage
from skytally.llm.client import ModelClient
from skytally.measures.base.inventory import Inventory
from skytally.questions.grammar.lexicon import Lexicon
from skytally.settings import Settings


class Commentator:
    """Calls on the visual agent before detection, and on it or the ecologist after the figures."""

    def __init__(
        self,
        image: AerialImage,
        lexicon: Lexicon,
        client: ModelClient,
        settings: Settings,
        *,
        detects: bool,
    ) -> None:
        self._lexicon, self._client = lexicon, client
        self._settings, self._detects = settings, detects
        self._visual = Visual(image, client, settings)

    def admit(self, plan: Plan, trace: Trace) -> Generator[Progress, None, None]:
        if self._detects and self._client.has("vision"):
            yield from self._visual.admit(trace, insist=plan.then == "describe")

    def comment(
        self, answer: Answer, inventory: Inventory, trace: Trace
    ) -> Generator[Event, None, Answer]:
        """Streams what follows the computed answer, and returns the whole."""
        plan = answer.plan or Plan()
        wanted = self._settings.language or self._courtesy_language(plan)
        if not (plan.then or wanted):
            return answer
        from skytally.commentary.remarks import Remarks

        remarks = Remarks(self._visual, self._lexicon, self._client)
        return (yield from remarks.added_to(answer, wanted, inventory, trace))

    def _courtesy_language(self, plan: Plan) -> str | None:
        """The question's language, unless replying in it would alone fetch or load a model."""
        if not (plan.language and self._client.has("ecologist")):
            return None
        needed = plan.planner == "model" or plan.then
        ready = needed or self._client.pool.is_ready("ecologist")
        return plan.language if ready else None
