"""One turn: plan the question, fetch its boxes, compute the findings and word the answer."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from skytally.domain.answer import Answer, Finding, Highlight
from skytally.domain.events import AnswerReady, Event, FindingReady, Progress, Text
from skytally.domain.layer import BoxSource, Layer, Need
from skytally.domain.plan import Plan
from skytally.domain.scene import Scene, Zone
from skytally.domain.trace import Trace
from skytally.errors import InputError, UnsuitableImageError, WeightsUnavailableError
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.phrases import Describer, plural
from skytally.measures.queries.caveats import caveats, needs_scale
from skytally.measures.queries.corrected_counts import assure, with_assurance
from skytally.measures.queries.corrected_text import assurance_caveats, assured_text
from skytally.measures.queries.evaluation import evaluate
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.memory import answered_before
from skytally.settings import Settings
from skytally.turn.needs import named_labels, needs, reason_for

if TYPE_CHECKING:
    from skytally.commentary.commentator import Staff

_THEN = {None: "", "interpret": " Then what that may mean.", "describe": " Then what is visible."}
_ASK_FOR_SCALE = (
    "This image has no known scale. How much ground does one pixel cover? "
    'Reply with, say, "10 cm per pixel", or ask in pixels.'
)
_SUGGESTION = 'Try wording such as "How many dead trees are in the north?", or say "help".'


class Orchestrator:
    """Holds no conversation: all that a turn remembers is in the earlier answers.

    ``hire`` gives the agents that use models. Without it, the grammar alone plans.
    """

    def __init__(
        self,
        scene: Scene,
        source: BoxSource,
        zones: Sequence[Zone],
        settings: Settings,
        hire: Callable[[GrammarReader], Staff] | None = None,
    ) -> None:
        self._scene, self._source, self._zones, self._settings = scene, source, zones, settings
        self._atlas = Regions(scene, zones)
        self._planner = GrammarReader(source.labels, [zone.name for zone in zones])
        self._staff = hire(self._planner) if hire else None

    def turn(
        self, question: str, history: Sequence[Answer], trace: Trace | None = None
    ) -> Generator[Event, None, None]:
        """Progress, then findings and text, and last of all the answer."""
        question, trace = self._validated(question), trace or Trace()
        yield Progress("planner", "Reading the question")
        plan = yield from self._planned(question, history, trace)
        yield from self.carry_out(plan, question, trace)

    def carry_out(
        self, plan: Plan, question: str = "", trace: Trace | None = None
    ) -> Generator[Event, None, None]:
        """The rest of a turn, for a plan that is already made."""
        plan, trace = self._feasible(plan), trace or Trace()
        atlas = Regions(self._scene.with_gsd(plan.gsd), self._zones) if plan.gsd else self._atlas
        layers: dict[str, Layer] = {}
        inventory = Inventory(atlas, layers)
        answer = yield from self._answered(plan, inventory, layers, trace)
        if self._staff:
            answer = yield from self._staff.go_on(answer, inventory, trace)
        if not answer.text:  # no description could be had, but the boxes can still be summed up
            plan = plan.but(action="compute", then=None)
            answer = yield from self._answered(plan, inventory, layers, trace)
        provenance = {
            "image": self._scene.name,
            "pixel_hash": self._scene.pixel_hash,
            "planner": plan.planner,
            "models": dict(trace.models),
            "layers": {label: dict(layer.provenance) for label, layer in layers.items()},
        }
        yield AnswerReady(
            replace(
                answer,
                question=question,
                caveats=tuple(dict.fromkeys([*answer.caveats, *trace.notes])),
                provenance=provenance,
                timings=trace.timings,
            )
        )

    def _planned(
        self, question: str, history: Sequence[Answer], trace: Trace
    ) -> Generator[Progress, None, Plan]:
        with trace.step("planner", question) as step:
            plan = self._planner.plan(question, history)
            if self._staff:
                plan = yield from self._staff.replan(question, plan, history, trace)
            plan = self._feasible(plan)
            step.output = plan.model_dump(mode="json", exclude_defaults=True)
        with trace.step("memory", {"earlier turns": len(history)}) as step:
            earlier = answered_before(plan, history)
            step.used("earlier answers", reused=earlier is not None)
            step.output = f"Turn {earlier} asked the same." if earlier else "A new question."
        return plan

    def _answered(
        self, plan: Plan, inventory: Inventory, layers: dict[str, Layer], trace: Trace
    ) -> Generator[Event, None, Answer]:
        """All that needs no model's words."""
        answer = None
        if plan.action == "compute":
            try:
                answer = yield from self._computed(plan, inventory, layers, trace)
            except (UnanswerableError, WeightsUnavailableError, UnsuitableImageError) as error:
                trace.skip("analysis" if layers else "detection", str(error))
                plan = plan.but(action="decline", message=str(error))
        answer = answer or replace(_uncomputed(plan, Describer(inventory.ruler)), plan=plan)
        if answer.text:
            yield Text(answer.text)
        return answer

    def _validated(self, question: str) -> str:
        if not question.strip():
            raise InputError('The question is empty. Try "How many trees are there?"')
        if len(question) > (limit := self._settings.max_question_length):
            raise InputError(
                f"The question has {len(question):,} characters, over the limit of {limit:,}. "
                "Shorten it, or raise SKYTALLY_MAX_QUESTION_LENGTH."
            )
        return question.strip()

    def _feasible(self, plan: Plan) -> Plan:
        """Catch what would fail, before any detector is run for it."""
        try:
            checked = self._settings.overridden(**plan.settings)
        except InputError as error:
            return Plan(action="decline", message=str(error), gsd=plan.gsd)
        plan = plan.but(settings={name: getattr(checked, name) for name in plan.settings})
        unscaled = self._scene.ground is None and plan.gsd is None
        if plan.action == "compute" and unscaled and any(map(needs_scale, plan.queries)):
            return plan.but(action="clarify", awaiting="scale", message=_ASK_FOR_SCALE)
        return plan

    def _computed(
        self, plan: Plan, inventory: Inventory, layers: dict[str, Layer], trace: Trace
    ) -> Generator[Event, None, Answer]:
        wanted = needs(plan, self._source.labels, inventory.atlas)
        if self._staff and wanted:
            yield from self._staff.admit(plan, trace)
        with trace.step("detection", [need.label for need in wanted]) as step:
            inventory.caveats += yield from self._fetch(plan, wanted, inventory.atlas, layers)
            reasons = step.output = [
                reason_for(need, layers[need.label], plan, inventory.atlas.scene, self._settings)
                for need in wanted
                if need.label in layers
            ]
            for label, layer in layers.items():
                reused = layer.provenance.get("reused", True)
                step.used(f"{label} boxes", reused=reused, boxes=len(layer.detections))
        describer = Describer(inventory.ruler)
        understood = " ".join(map(describer.query, plan.queries))
        with trace.step("analysis", understood) as step:
            boxed = [evaluate(inventory, query, describer.name) for query in plan.queries]
            assurances = [assure(inventory, query, describer.name) for query in plan.queries]
            results = list(map(with_assurance, boxed, assurances))
            highlight = _highlight(inventory, plan, results)
            findings = tuple(finding for result in results for finding in result)
            step.output = [(finding.name, finding.value, finding.unit) for finding in findings]
        yield from map(FindingReady, findings)
        with trace.step("wording", [finding.name for finding in findings]) as step:
            step.output = "\n".join(map(partial(assured_text, inventory), assurances, boxed))
            notes = [
                note
                for one in assurances
                for note in (
                    *caveats(inventory, one.query, bool(one.estimated)),
                    *assurance_caveats(one),
                )
            ]
        return Answer(
            "answered",
            step.output,
            understood_as=understood + _THEN[plan.then],
            value=findings[0].value,
            unit=findings[0].unit,
            findings=findings,
            caveats=tuple(dict.fromkeys([*inventory.caveats, *notes])),
            plan=plan.but(reasons=reasons),
            highlight=highlight,
        )

    def _fetch(
        self, plan: Plan, wanted: Sequence[Need], atlas: Regions, layers: dict[str, Layer]
    ) -> Generator[Progress, None, list[str]]:
        """Fill ``layers``, and return a note for each optional class that had to be left out."""
        notes = []
        for need in wanted:
            try:
                layers[need.label] = yield from self._source.fetch(atlas.scene, need)
            except (WeightsUnavailableError, UnsuitableImageError) as error:
                if need.label in named_labels(plan) or (need is wanted[-1] and not layers):
                    raise
                notes.append(f"The {plural(need.label)} are left out, as unknown. {error}")
        return notes


def _uncomputed(plan: Plan, describer: Describer) -> Answer:
    pending = " ".join(map(describer.query, plan.queries))
    if plan.action == "describe":
        where = "".join(describer.regions(query.subject) for query in plan.queries)
        return Answer("answered", "", understood_as=f"A description of what is visible{where}.")
    if plan.action == "reply":
        return Answer("answered", plan.message, understood_as="A remark that needs no boxes.")
    if plan.action == "hand_on":
        text = f"I did not understand {plan.message or 'that'}, and will not guess. {_SUGGESTION}"
        return Answer("clarify", text, understood_as="Not understood.")
    if plan.action == "decline" and plan.awaiting == "consent":
        text = f'{plan.message} Say "yes" for {pending[0].lower()}{pending[1:-1]} instead.'
        return Answer("declined", text, understood_as="A question that the boxes cannot answer.")
    if plan.action == "decline":
        understood = pending or "A question that the boxes cannot answer."
        return Answer("declined", plan.message, understood_as=understood)
    return Answer("clarify", plan.message, understood_as=pending or "The start of a new question.")


def _highlight(inventory: Inventory, plan: Plan, results: Sequence[list[Finding]]) -> Highlight:
    ids = results[0][0].ids
    if len(results) > 1:
        ids = tuple(dict.fromkeys(id_ for result in results for id_ in result[0].ids))
    first = plan.queries[0]
    regions = first.subject.regions or (first.part.regions if first.part else ())
    return Highlight(ids, inventory.atlas.outline(regions).wkt if regions else None)
