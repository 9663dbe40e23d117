"""From a message that the grammar cannot read to a plan: write, check, retry once, or ask back."""

from __future__ import annotations

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

from skytally.domain.classes import plural
from skytally.domain.events import Progress
from skytally.domain.plan import Plan, Query
from skytally.domain.trace import Trace
from skytally.llm.client import ModelClient
from skytally.llm.protocols import CutOffError, ModelError
from skytally.measures.base.wording import listed
from skytally.questions import memory, schema
from skytally.questions.checks import IncoherentQueryError, checked_as_typed
from skytally.questions.grammar.accounting import unaccounted
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.grammar.replies import not_understood
from skytally.questions.grammar.tokens import find, has
from skytally.questions.grammar.translation import from_language
from skytally.questions.grammar.words import split_words
from skytally.questions.languages import ENGLISH, UNLISTED, Language, language_of, plain_digits
from skytally.questions.message import Message
from skytally.questions.model.faults import additions, faults, lost_names
from skytally.questions.model.prompt import Asked, Prompt, Reply, reply_in
from skytally.questions.model.wording import Wording, wording_of
from skytally.questions.open_questions import Intent, intent_of, open_plan, wants_a_figure

_NO_HELP = "No language model could help to read the question."
_DOING = Progress("planner", "Reading the question with a language model")


@dataclass(frozen=True)
class _Case:
    message: Message
    said: Wording
    language: Language
    earlier: Sequence[Query]
    base: Plan
    """What the grammar made of the message. It carries the conversation's scale and settings."""
    small: bool
    """Such a model's word is not taken for what cannot be checked."""


class ModelPlanner:
    def __init__(self, client: ModelClient, grammar: GrammarReader, compares: bool) -> None:
        """``compares``: there is an earlier image."""
        self._client, self._grammar, self._lexicon = client, grammar, grammar.lexicon
        self._compares = compares

    def plan(self, message: Message, so_far: Plan, trace: Trace) -> Generator[Progress, None, Plan]:
        plan, text = so_far, message.text
        doubtful = plan.action in ("hand_on", "decline")
        language = language_of(text, self._lexicon) if doubtful else ENGLISH
        intent = intent_of(text, self._lexicon, message.previous) if language == ENGLISH else None
        if intent and self._client.has("ecologist" if intent == "opinion" else "vision"):
            return open_plan(intent, text, self._lexicon, plan, message)
        unread = plan.action == "hand_on" or language != ENGLISH
        if not (unread and self._client.has("planner") and re.search(r"[^\W\d]{2}", text)):
            return plan
        try:
            plan = yield from self._written(message, language, plan, trace)
        except ModelError as error:
            trace.steps[-1].error = str(error)
            trace.notes.append(f"{_NO_HELP} {error}")
            return plan
        return plan.but(language=None if language in (ENGLISH, UNLISTED) else language.name)

    def _written(
        self, message: Message, language: Language, base: Plan, trace: Trace
    ) -> Generator[Progress, None, Plan]:
        text, english = message.text, message.text
        if language != ENGLISH:
            text = english = plain_digits(text)
            # The grammar's reason, from foreign words read as English, would mislead.
            base = base.but(
                action="hand_on",
                queries=(),
                awaiting=None,
                choices=(),
                message=not_understood("that"),
            )
        if language.code:
            english = from_language(language.code, text, self._grammar.zones).english
        said = wording_of(replace(message, text=english), self._grammar)
        small = self._client.pool.state("planner") != "served"
        if small and language == ENGLISH and said.suspect and base.choices:
            return base  # it could only offer what the grammar has offered
        leans = language == UNLISTED or said.leans or memory.reaches_back(text)
        turns = memory.context(text, message.history) if leans else {}
        case = _Case(
            message, said, language, [q for one in turns.values() for q in one], base, small
        )
        unknown = (
            list(dict.fromkeys(token.text for token in said.strange)) if language == ENGLISH else []
        )
        asked = Asked(text, unknown, turns, message.here)
        prompt = Prompt(self._grammar.classes.distinct, self._grammar.zones, brief=small)
        request = prompt.first(asked, self._lexicon.read(english))
        for last in (small, True):
            try:
                written = yield from self._client.reply("planner", request, _DOING, trace)
            except CutOffError as error:
                if not last:
                    continue  # an endpoint has more room to think the second time
                trace.notes.append(f"{_NO_HELP} {error}")
                break
            reply = reply_in(written)
            outcome = self._judged(reply, case) if isinstance(reply, Reply) else reply
            if isinstance(outcome, Plan):
                return outcome
            trace.steps[-1].tools[-1]["fault"] = outcome
            if small and not isinstance(reply, Reply):
                break  # it was held to the schema, and would do no better
            request = prompt.again(request, written, outcome)
        return base

    def _judged(self, reply: Reply, case: _Case) -> Plan | str:
        """The plan, or its fault."""
        if reply.cannot:  # a small model says so too often to be believed
            return case.base if case.small else self._declined(case.base)
        if not reply.queries:
            return self._opened(reply, case)
        try:
            typed = (schema.as_planned(query) for query in reply.queries)
            queries = tuple(checked_as_typed(query, self._grammar.classes) for query in typed)
        except IncoherentQueryError as error:
            return str(error)
        if (previous := case.message.previous) and queries == previous.queries:
            return "That is the last question again."
        said, base = case.said, case.base
        if found := list((lost_names if case.language == UNLISTED else faults)(said, queries)):
            return " ".join(found[:3])
        added = additions(said, queries, case.earlier)
        idle = {word for words in reply.idle for word in split_words(words)}
        all_idle = all(idle.issuperset(one.words) for one in said.strange)
        if added and all_idle:
            return "The question has no {} {}.".format(*added[0])
        # Beside an earlier image, any strange word may name a date, which this plan cannot.
        if self._compares or not _is_sure(case, bool(added), all_idle):
            return base.but(choices=(queries, *base.choices), planner="model")
        return base.but(action="compute", queries=queries, choices=(), message="", planner="model")

    def _opened(self, reply: Reply, case: _Case) -> Plan | str:
        text = " ".join((reply.opinion or reply.describe).split())
        if wants_a_figure(text) or has(case.said.phrases, "@measure"):
            return 'It asks for a figure, so give "queries" or "cannot".'
        intent: Intent = "opinion" if reply.opinion else "contents"
        intent = intent_of(text, self._lexicon, case.message.previous) or intent
        plan = open_plan(intent, text, self._lexicon, case.base, case.message)
        places = find(case.said.phrases, "@cond:place")
        if case.language != UNLISTED and unaccounted(places, plan.queries):
            return "Keep the message's own places."
        return plan.but(planner="model")

    def _declined(self, base: Plan) -> Plan:
        things = (
            listed([plural(label) for label in self._grammar.classes.distinct[:12]])
            or "nothing here"
        )
        message = f"The boxes cannot tell that. I can count, measure and locate {things}."
        return base.but(action="decline", queries=(), awaiting=None, choices=(), message=message)


def _is_sure(case: _Case, added: bool, all_idle: bool) -> bool:
    """Whether its reading of the strange words may be used, and not merely offered.

    What a model adds for such a word cannot be checked, so only a served one is trusted with that.
    None may pass over a word that stands where a condition would, or leave one unexplained.
    """
    if added or case.language == UNLISTED:
        return not case.small
    if case.language != ENGLISH:
        return not (case.small and case.said.suspect)
    return all_idle and not case.said.suspect
