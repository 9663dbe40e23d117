"""One turn: plan the question, fetch its boxes, compute the findings and word the answer."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np

from skytally.commentary.commentator import Commentator
from skytally.domain.answer import Answer, Finding, Highlight
from skytally.domain.classes import HOW_TO_TEACH, TREE, Classes, plural
from skytally.domain.detections import Detections
from skytally.domain.events import AnswerReady, Event, FindingReady, Progress, Text
from skytally.domain.layer import BoxSource, Need
from skytally.domain.plan import Plan, Query, Selection
from skytally.domain.provenance import Provenance, scale_of
from skytally.domain.scene import Scene, Zone
from skytally.domain.trace import Trace
from skytally.errors import InputError, UnsuitableImageError, WeightsUnavailableError
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import UnanswerableError
from skytally.imagery.image import AerialImage
from skytally.llm.client import ModelClient
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import Describer, listed
from skytally.measures.queries.arithmetic import all_ids
from skytally.measures.queries.evaluation import understood
from skytally.measures.queries.results import results_of
from skytally.questions.change_reader import ChangeReader
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.model.reader import ModelReader
from skytally.questions.planner import Planner, Reader
from skytally.questions.several_photos import SeveralPhotosReader
from skytally.settings import Settings
from skytally.store.evidence import InputCopy
from skytally.store.results import Results
from skytally.turn.needs import named_labels, needs, reason_for
from skytally.turn.offers import Offers

_THEN = {None: "", "interpret": " Then what that may mean.", "describe": " Then what is visible."}


class Orchestrator:
    """Holds no conversation: all that a turn remembers is in the earlier answers.

    ``client`` and ``image`` let models take part. Without them, the grammar alone plans.
    """

    def __init__(
        self,
        scene: Scene,
        source: BoxSource,
        zones: Sequence[Zone],
        settings: Settings,
        client: ModelClient | None = None,
        image: AerialImage | None = None,
        classes: Classes | None = None,
        *,
        compares: bool = False,
        earlier: Classes | None = None,
        results: Results | None = None,
        heights: bool = True,
    ) -> None:
        """``compares``: there is an earlier image, so the source can say what changed.

        ``earlier`` are that image's classes, if they may differ. ``results`` keeps the gaps and
        empty places that answers cite.
        """
        self._results = results
        self._classes = classes or Classes(source.labels)
        self._scene, self._source, self._zones, self._settings = scene, source, zones, settings
        self._regions = Regions(scene, zones)
        names, plots = [zone.name for zone in zones], [zone.name for zone in zones if zone.plot]
        grammar = GrammarReader(self._classes, names, plots)
        self._dates = None
        if compares:
            from skytally.domain.dated_classes import DatedClasses

            self._dates = DatedClasses(earlier or self._classes, self._classes)
        both = self._dates.both if self._dates else self._classes
        dated = grammar if both is self._classes else GrammarReader(both, names, plots)
        changes = ChangeReader(dated, compares)
        readers: list[Reader] = [grammar, changes]
        readers += [] if scene.photos else [SeveralPhotosReader(grammar)]
        readers += [ModelReader(client, grammar, changes)] if client else []
        possible = heights or not source.detects  # a file of boxes may have its own
        self.planner = Planner(
            readers, scene, self._classes, settings, self._dates, possible, height_model=heights
        )
        self._commentator = None
        if client and image:
            self._commentator = Commentator(
                image, grammar.lexicon, client, settings, detects=source.detects
            )

    def turn(
        self,
        question: str,
        history: Sequence[Answer],
        trace: Trace | None = None,
        here: str | None = None,
    ) -> Generator[Event, None, None]:
        """Progress, then findings and text, and last of all the answer.

        ``here`` is the name of the zone that "here" and "this area" mean.
        """
        question, trace = self._validated(question), trace or Trace()
        yield Progress("planner", "Reading the question")
        plan = yield from self.planner.plan(question, history, trace, here)
        yield from self._carried_out(plan, question, trace)

    def typed_turn(
        self, queries: Sequence[Query], history: Sequence[Answer]
    ) -> Generator[Event, None, None]:
        return self._carried_out(self.planner.typed(queries, history), "", Trace())

    def _carried_out(self, plan: Plan, question: str, trace: Trace) -> Generator[Event, None, None]:
        places = Regions(self._scene.with_gsd(plan.gsd), self._zones) if plan.gsd else self._regions
        inventory = Inventory(places, {}, self._classes)
        answer = yield from self._answered(plan, inventory, trace)
        if self._commentator:
            answer = yield from self._commentator.comment(answer, inventory, trace)
        if not answer.text:  # no description could be had, but the boxes can still be summed up
            plan = plan.but(action="compute", then=None, message="")
            answer = yield from self._answered(plan, inventory, trace)
        provenance: Provenance = {
            "image": self._scene.name,
            "pixel_hash": self._scene.pixel_hash,
            "planner": plan.planner,
            "models": dict(trace.models),
            "layers": {label: layer.provenance.copy() for label, layer in inventory.layers.items()},
            "scale": scale_of(places.scene),
        }
        if derived := self._kept(inventory, answer):
            provenance["derived"] = derived
        yield AnswerReady(
            replace(
                answer,
                question=question,
                caveats=tuple(dict.fromkeys([*answer.caveats, *_background(plan), *trace.notes])),
                provenance=provenance,
                timings=trace.timings,
            )
        )

    def _kept(self, inventory: Inventory, answer: Answer) -> dict[str, str]:
        if self._results is None or not inventory.derived:
            return {}
        found, keys = Detections.joined(inventory.derived), {}
        found = found[np.isin(found.ids, answer.highlight.ids)]
        for label in np.unique(found.labels).tolist():
            copy = InputCopy.of_boxes(found[found.labels == label])
            copy.keep(self._results)
            keys[label] = copy.key
        return keys

    def _answered(
        self, plan: Plan, inventory: Inventory, trace: Trace
    ) -> Generator[Event, None, Answer]:
        """All that needs no model's words."""
        answer = None
        if plan.action == "compute":
            try:
                answer = yield from self._computed(plan, inventory, trace)
            except (UnanswerableError, WeightsUnavailableError, UnsuitableImageError) as error:
                trace.skip("analysis" if inventory.layers else "detection", str(error))
                plan = plan.but(action="decline", message=str(error))
                if isinstance(error, WeightsUnavailableError):
                    plan = self._with_own_animals(plan, inventory)
        if answer is None:
            offers = Offers(self._source, self._classes, inventory.regions, self._settings)
            plan = offers.vetted(plan)
            answer = replace(offers.answer(plan), plan=plan)
        if answer.text:
            yield Text(answer.text)
        return answer

    def _with_own_animals(self, plan: Plan, inventory: Inventory) -> Plan:
        """Offers the user's own animals for a class that has no model: they may be its kind."""
        classes = self._classes
        lacking = named_labels(plan) - {TREE, *classes.given, *inventory.layers}
        if len(lacking) != 1 or not (classes.own and classes.animals):
            return plan

        def swapped(one: Selection) -> Selection:
            return one.but(labels=classes.animals) if lacking & set(one.labels) else one

        queries = [query.each_selection(swapped) for query in plan.queries]
        return plan.but(queries=list(dict.fromkeys(queries)), awaiting="consent")

    def _validated(self, question: str) -> str:
        if not question.strip():
            raise InputError('The question is empty. Try "How many trees are there?"')
        if len(question) > (limit := self._settings.max_question_length):
            raise InputError(
                f"The question has {len(question):,} characters, over the limit of {limit:,}. "
                "Shorten it, or raise SKYTALLY_MAX_QUESTION_LENGTH."
            )
        return question.strip()

    def _computed(
        self, plan: Plan, inventory: Inventory, trace: Trace
    ) -> Generator[Event, None, Answer]:
        dates = self._dates if any(query.compared for query in plan.queries) else None
        labels = dates.compared if dates else self._classes.distinct
        wanted, layers = needs(plan, labels, inventory.regions), inventory.layers
        if self._commentator and wanted:
            yield from self._commentator.admit(plan, trace)
        with trace.step("detection", [need.label for need in wanted]) as step:
            yield from self._fetch(plan, wanted, inventory)
            reasons = step.output = [
                reason_for(need, layers[need.label], plan, inventory.regions.scene, self._settings)
                for need in wanted
                if need.label in layers
            ]
            for label, layer in layers.items():
                reused = layer.provenance["source"] != "detector" or layer.provenance["reused"]
                step.used(f"{label} boxes", reused=reused, boxes=len(layer.detections))
        describer = Describer.of(inventory.regions)
        reading = " ".join(understood(describer, query) for query in plan.queries)
        with trace.step("analysis", reading) as step:
            results = results_of(inventory, plan.queries)
            highlight = _highlight(inventory, plan, [result.findings[0] for result in results])
            findings = tuple(finding for result in results for finding in result.findings)
            step.output = [(finding.name, finding.value, finding.unit) for finding in findings]
        yield from map(FindingReady, findings)
        with trace.step("wording", [finding.name for finding in findings]) as step:
            step.output = "\n".join(filter(None, [*(one.text for one in results), plan.message]))
            notes = [note for result in results for note in result.caveats]
        return Answer(
            "answered",
            step.output,
            understood_as=reading + _THEN[plan.then],
            value=findings[0].value,
            unit=findings[0].unit,
            findings=findings,
            caveats=tuple(dict.fromkeys([*inventory.caveats, *notes])),
            plan=plan.but(reasons=reasons),
            highlight=highlight,
        )

    def _fetch(
        self, plan: Plan, wanted: Sequence[Need], inventory: Inventory
    ) -> Generator[Progress, None, None]:
        """Fills the inventory. A class that the question does not name may be left out."""
        layers, scene = inventory.layers, inventory.regions.scene
        for need in wanted:
            try:
                layers[need.label] = yield from self._source.fetch(scene, need)
            except (WeightsUnavailableError, UnsuitableImageError) as error:
                if need.label in named_labels(plan) or (need is wanted[-1] and not layers):
                    raise
                said = any(HOW_TO_TEACH in caveat for caveat in inventory.caveats)
                cause = str(error).replace(HOW_TO_TEACH, "").strip() if said else error
                things = plural(need.label)
                inventory.caveats.append(f"The {things} are left out, as unknown. {cause}")


def _background(plan: Plan) -> list[str]:
    remarks = listed([f'"{remark}"' for remark in plan.background])
    return [f"Taken as background, which changes no figure: {remarks}"] if remarks else []


def _highlight(inventory: Inventory, plan: Plan, headlines: Sequence[Finding]) -> Highlight:
    ids = headlines[0].ids if len(headlines) == 1 else all_ids(headlines)
    first = plan.queries[0]
    regions = first.subject.regions or (first.part.regions if first.part else ())
    outline = inventory.regions.outline(regions).wkt if regions else None
    others = [inventory.select(one).ids for query in plan.queries for one in _references(query)]
    references = np.setdiff1d(np.concatenate(others), ids).tolist() if others else ()
    return Highlight(ids, outline, tuple(references))


def _references(query: Query) -> list[Selection]:
    """Both ends of a distance to other things. The answer's own boxes are one of them."""
    related = [one.other for part in query.selections() for one in part.relations if one.other]
    return [*related, *((query.subject, query.other) if query.other else ())]
