"""From a message that the grammar cannot read to a plan: restate, check, retry once, ask back."""

from __future__ import annotations

import re
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from skytally.domain.answer import Answer
from skytally.domain.classes import STANDARD_LABELS, plural
from skytally.domain.events import Progress
from skytally.domain.plan import Plan
from skytally.domain.trace import Trace
from skytally.llm.client import ModelClient
from skytally.llm.protocols import ROLES, ModelError, Request
from skytally.measures.base.wording import listed
from skytally.measures.catalogue import MEASURES
from skytally.questions import memory
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.languages import (
    ENGLISH,
    UNLISTED,
    Language,
    language_of,
    named,
    plain_digits,
)
from skytally.questions.mentions import HEALTHS, SIDES, mentions_of, tokens_of
from skytally.questions.open_questions import Intent, intent_of, open_plan, wants_a_figure
from skytally.questions.restating import check
from skytally.questions.restating.check import Wording, wording_of
from skytally.questions.restating.prompt import Prompt, Restatement

_WELL_READ = ("English", "Spanish", "French", "German", "Italian", "Portuguese")
"""For other languages a small model is given the English of the words that matter most."""
_HINTED = {*SIDES, *HEALTHS, "third", "density", "cover", "mean", "median", "diameter"}
_DOING = Progress("planner", "Reading the question with a language model")


@dataclass(frozen=True)
class _Case:
    said: Wording
    history: Sequence[Answer]
    base: Plan
    """What the grammar made of the message. It carries the conversation's scale and settings."""
    shown: Mapping[int, str] = field(default_factory=dict)
    first: Wording | None = None
    """On a retry, the first restatement if the grammar could not read it."""


@dataclass(frozen=True)
class _Outcome:
    plan: Plan | None = None
    fault: str = ""
    unread: Wording | None = None
    needs_context: bool = False


class ModelReader:
    def __init__(self, client: ModelClient, grammar: GrammarReader) -> None:
        self._client, self._grammar, self._lexicon = client, grammar, grammar.lexicon
        self._labels, self._zones = grammar.labels, grammar.zones

    @cached_property
    def _prompt(self) -> Prompt:
        labels = dict.fromkeys([*STANDARD_LABELS, *self._labels[:12]])
        return Prompt(list(map(plural, labels)), self._example_mentions)

    def read(
        self, question: str, history: Sequence[Answer], so_far: Plan, trace: Trace
    ) -> Generator[Progress, None, Plan]:
        """Takes over what the grammar handed on, or misread as beyond the boxes."""
        plan = so_far
        if plan.action == "reply" or _gives_figures(plan):
            return plan
        if not any(map(self._client.has, ROLES)) or (plan.language and plan.action != "hand_on"):
            return plan
        previous = memory.last_plan(history)
        doubtful = plan.action in ("hand_on", "decline")
        language = language_of(question, self._lexicon) if doubtful else ENGLISH
        intent = intent_of(question, self._lexicon, previous) if language == ENGLISH else None
        if intent and self._client.has("ecologist" if intent == "opinion" else "vision"):
            return open_plan(intent, question, self._lexicon, plan, previous)
        unread = plan.action == "hand_on" or language != ENGLISH
        if not (unread and self._client.has("planner") and re.search(r"[^\W\d]{2}", question)):
            return plan
        try:
            plan = yield from self._restated(question, language, history, plan, trace)
        except ModelError as error:
            trace.steps[-1].error = str(error)
            trace.notes.append(f"No language model could help to read the question. {error}")
            return plan
        return plan.but(language=None if language in (ENGLISH, UNLISTED) else language.name)

    def _restated(
        self, question: str, language: Language, history: Sequence[Answer], base: Plan, trace: Trace
    ) -> Generator[Progress, None, Plan]:
        said = wording_of(question, language, self._lexicon, self._zones)
        message = _labelled(question, said)
        context = memory.context(question, history)
        case = _Case(said, history, base, context if memory.reaches_back(question) else {})
        follows = "Follow-up: " if said.leans and context and not case.shown else ""
        request = self._prompt.first(follows + message, said.needed, case.shown)
        reply, outcome = yield from self._attempt(request, case, trace)
        if outcome.fault:
            if outcome.needs_context and not case.shown:
                english = Restatement.read(reply)
                case = replace(case, shown=memory.context(str(english), history))
                request = self._prompt.first(message, said.needed, case.shown)
            else:
                request = self._prompt.again(request, reply, outcome.fault)
            reply, outcome = yield from self._attempt(
                request, replace(case, first=outcome.unread), trace
            )
        if outcome.plan is None or outcome.fault:
            return base if language == ENGLISH else _asked_back(base)
        small = self._client.pool.state("planner") != "served"
        computes = outcome.plan.action == "compute" and not outcome.plan.then
        if language == UNLISTED and small and computes:
            return _offered(outcome.plan, "I cannot check a reading of that language.")
        return outcome.plan.but(planner="model")

    def _attempt(
        self, request: Request, case: _Case, trace: Trace
    ) -> Generator[Progress, None, tuple[str, _Outcome]]:
        reply = yield from self._client.reply("planner", request, _DOING, trace)
        restatement = Restatement.read(reply)
        if restatement is None:
            outcome = _Outcome(fault='Reply with JSON alone, such as {"figure":"How many ...?"}.')
        else:
            outcome = self._judged(restatement, case)
        if outcome.fault:
            trace.steps[-1].tools[-1]["fault"] = outcome.fault
        return reply, outcome

    def _judged(self, restatement: Restatement, case: _Case) -> _Outcome:
        text, previous = restatement.text, memory.last_plan(case.history)
        restated = wording_of(text, ENGLISH, self._lexicon, self._zones)
        plan = self._grammar.plan(text, case.history).but(restated=text)
        if intent := self._intent(restatement, plan, case):
            if restatement.kind == "figure" and case.history and case.said.leans:
                return _Outcome(fault="It follows on from the last question.", needs_context=True)
            if (restated.mentioned ^ case.said.needed) & SIDES and case.said.language != UNLISTED:
                return _Outcome(fault="Keep the message's own directions.")
            return _Outcome(open_plan(intent, text, self._lexicon, case.base, previous))
        if plan.action == "decline":
            return _Outcome(plan)
        if restatement.kind == "other":
            return _Outcome(self._declined(case.base))
        if plan.action == "hand_on":
            return _Outcome(
                fault=f"I cannot read {plan.message or 'that'}. Use the examples' words, or other.",
                unread=restated,
                needs_context=bool(case.history) and restated.leans and not _unknown(restated),
            )
        return self._checked(plan, restated, case)

    def _checked(self, plan: Plan, restated: Wording, case: _Case) -> _Outcome:
        said, shown = case.said, self._wordings(case.shown)
        follows = said.leans and self._grammar.plan(plan.restated).queries == plan.queries
        if follows or shown:
            turns = shown or self._wordings(memory.context("", case.history))
            if lost := check.forgotten(said, restated, turns):
                return _Outcome(fault=" ".join(lost), needs_context=True)
            shown = turns
        if faults := check.faults(said, restated, plan, shown):
            return _Outcome(fault=" ".join(faults[:3]))
        source = said if said.language == ENGLISH else case.first
        dropped = check.unexplained(source, restated, wary=bool(case.first)) if source else []
        if dropped and plan.action == "compute":
            words = listed([f'"{word}"' for word in dropped[:3]])
            return _Outcome(_offered(plan, f"I cannot take {words} into account."))
        return _Outcome(plan)

    def _intent(self, restatement: Restatement, plan: Plan, case: _Case) -> Intent | None:
        if _gives_figures(plan) or wants_a_figure(restatement.text) or "count" in case.said.needed:
            return None
        if restatement.kind == "other":
            return None
        intent = intent_of(restatement.text, self._lexicon, memory.last_plan(case.history))
        if intent or restatement.kind == "figure":
            return intent
        if plan.action == "decline" and restatement.kind == "describe":
            return None
        return "opinion" if restatement.kind == "opinion" else "contents"

    def _declined(self, base: Plan) -> Plan:
        things = listed([plural(label) for label in self._labels[:12]]) or "nothing here"
        message = f"The boxes cannot tell that. I can count, measure and locate {things}."
        return base.but(action="decline", queries=(), awaiting=None, message=message)

    def _wordings(self, turns: Mapping[int, str]) -> list[Wording]:
        return [wording_of(text, ENGLISH, self._lexicon, self._zones) for text in turns.values()]

    def _example_mentions(self, message: str) -> set[str]:
        label, _, rest = message.removeprefix("Follow-up: ").partition(": ")
        if (language := named(label)).patterns:
            return language.mentions(rest)
        return mentions_of(tokens_of(message, self._lexicon))


def _gives_figures(plan: Plan) -> bool:
    overview = all(MEASURES[query.measure].overview for query in plan.queries)
    return plan.action == "compute" and not overview


def _unknown(wording: Wording) -> bool:
    return bool(wording.strange) and not any(
        memory.reaches_back(f"{token.after} {token.text}") for token in wording.strange
    )


def _labelled(question: str, said: Wording) -> str:
    question = " ".join(question.split())
    if said.language == ENGLISH:
        return question
    message = f"{said.language.name}: {plain_digits(question)}"
    hints = sorted(said.needed & _HINTED) + [plural(c) for c in STANDARD_LABELS if c in said.needed]
    if said.language.name in _WELL_READ or not hints:
        return message
    return f"{message} (mentions: {', '.join(hints)})"


def _offered(plan: Plan, why: str) -> Plan:
    message = f'{why} Do you mean "{plan.restated[:300]}" Say "yes" if so.'
    return plan.but(action="clarify", awaiting="consent", message=message, planner="model")


def _asked_back(base: Plan) -> Plan:
    """The grammar's own reason, drawn from foreign words read as English, would mislead."""
    return base.but(action="hand_on", queries=(), awaiting=None, message="that")
