"""Whether a message is about two dates, and if so its plan."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import cached_property

from skytally.domain.classes import DEAD, object_class
from skytally.domain.events import Progress
from skytally.domain.plan import Plan, Query, Stated
from skytally.domain.trace import Trace
from skytally.measures.base.dates import NO_EARLIER_IMAGE
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.grammar.sentences import Parts, in_the_past, parted
from skytally.questions.grammar.time_words import STATUSES, TIMES, asks_what_there_was
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, span_of
from skytally.questions.message import Message

_NEED_TWO_DATES = (*TIMES, "@status:gone", "@status:new", "@fall")
"""The other statuses have a meaning for one image: what "died" is dead."""
_CHANGE = (*STATUSES, *TIMES, "@present")
_OR_BEFORE = "Or give an earlier image with --before, to compare the totals."
_LATER_ONLY = (
    'This is from the later image alone. Add "before" for the earlier one, or ask what changed.'
)
_DEAD_NOW = (
    "This is the share standing dead in the later image, with those that were already dead. "
    'For the deaths between the two images, ask for the "mortality since the earlier image".'
)
_RULES_OUT = ("@except", "@excluded", "@if", "@only")


class ChangeReader:
    """It follows the grammar of one date, whose plan stands unless the words need two."""

    def __init__(self, grammar: GrammarReader, compares: bool) -> None:
        self._one_date, self.compares = grammar, compares

    @cached_property
    def _grammar(self) -> GrammarReader:
        usual = self._one_date
        return GrammarReader(usual.classes, usual.zones, usual.plots, two_dates=True)

    def read(self, message: Message, so_far: Plan, trace: Trace) -> Generator[Progress, None, Plan]:
        yield from ()
        if not self._concerns(message, so_far):
            return self._with_its_date_said(message, so_far)
        plan = self._grammar.plan(message)
        if self.compares:
            return self._with_its_date_said(message, plan)
        return self._without_an_earlier_image(message, so_far, plan)

    def _with_its_date_said(self, message: Message, plan: Plan) -> Plan:
        """Where a figure of the later image could be taken for a change, or for the earlier."""
        if not self.compares or plan.action != "compute" or any(q.compared for q in plan.queries):
            return plan
        if any(query.part and query.part.health == DEAD for query in plan.queries):
            return plan.but(message=_DEAD_NOW)
        questions = _parts(self._one_date.worded(message)[2]).questions
        boxed = any(MEASURES[query.measure].needs_boxes for query in plan.queries)
        return plan.but(message=_LATER_ONLY) if boxed and any(map(in_the_past, questions)) else plan

    def speaks_of_change(self, message: Message) -> bool:
        """In its questions, or by following one that did."""
        tokens = self._tokens(message)
        asked = [token for question in _parts(tokens).questions for token in question] or tokens
        if not self.compares:
            short = has(self._one_date.worded(message)[2], "@gap")
            return has(
                asked, "@then", "@since", *(() if short else ("@status:gone", "@status:new"))
            )
        leans = not has(asked, "@class") or has(asked, "@again", "@those", "@it")
        return has(asked, *STATUSES, *TIMES) or (leans and self._follows_a_comparison(message))

    def _follows_a_comparison(self, message: Message) -> bool:
        earlier = message.previous.queries if message.previous and self.compares else ()
        return any(query.compared for query in earlier)

    def _concerns(self, message: Message, so_far: Plan) -> bool:
        """Whether a plan for one date would pass over some of the message."""
        tokens, following = self._tokens(message), self._follows_a_comparison(message)
        if self.compares and so_far.action == "decline" and "--before" in so_far.message:
            return True
        if not (following or has(tokens, *_CHANGE, "@beyond:future", "@beyond:interval")):
            return self.compares and any(map(asks_what_there_was, _parts(tokens).questions))
        answered = so_far.action in ("compute", "reply")
        # Where one date's grammar has an answer, its remarks hold the words that it passed over.
        usual = self._one_date.worded(message)[2]
        parts = _parts(usual if answered else tokens)
        asked = _beside(parts, tokens) if parts.questions or so_far.action == "reply" else tokens
        settled = answered or (so_far.action != "decline" and has(usual, "@gap"))
        plain = not has(asked, *TIMES, "@status:new")
        if settled and plain and _has_another_sense(so_far, tokens, message):
            return False
        if not self.compares:
            if plain and any(MEASURES[one.measure].needs_rows for one in so_far.queries):
                return False  # with one date, trees are missing from their rows
            return has(asked, *_NEED_TWO_DATES, *(() if answered else STATUSES))
        if following or has(asked, *_CHANGE) or so_far.action == "decline":
            return True
        named = answered and has(asked, "@class", "@crown", "@size", "@attribute")
        return so_far.action != "reply" and (has(tokens, "@then") or not named)

    def _tokens(self, message: Message) -> list[Token]:
        return self._grammar.worded(message)[2]

    def _without_an_earlier_image(self, message: Message, so_far: Plan, plan: Plan) -> Plan:
        compared = [one for some in (plan.queries, *plan.choices) for one in some if one.compared]
        if not compared or "--before" in so_far.message:
            return so_far
        text = NO_EARLIER_IMAGE
        short = has(self._one_date.worded(message)[2], "@gap:short", "@gap:lost")
        if short and not has(self._tokens(message), *TIMES):
            if _of_animals(compared):  # a herd is far more often set against its books
                return so_far.but(message=f"{so_far.message} {_OR_BEFORE}")
            text += " Or say how many there should be."
        return so_far.but(action="decline", message=text, queries=(), choices=(), awaiting=None)


def _parts(tokens: list[Token]) -> Parts:
    try:
        return parted(tokens)
    except NotUnderstoodError:
        return Parts()


def _beside(parts: Parts, tokens: list[Token]) -> list[Token]:
    """Without its statements. A few words of time alone, as "before and after", are none."""
    kept = list(tokens)
    for statement in parts.statements:
        own = [token for token in tokens if token.span[0] in range(*span_of(statement))]
        if not all(token.is_a(*TIMES, "@break", "@in", "@versus", "@from") for token in own):
            kept = [token for token in kept if token not in own]
    return kept


def _has_another_sense(plan: Plan, tokens: list[Token], message: Message) -> bool:
    """What is "missing" may be short of a stated number, and what "remains" may pass a filter."""
    told = [token for statement in _parts(tokens).statements for token in statement]
    earlier = message.previous.queries if message.previous else ()
    given = has(told, "@quantity", "@limit") or any(map(_is_stated, earlier))
    if any(_is_stated(query) or (query.test and given) for query in plan.queries):
        return True
    if given and has(told, "@cue:planted", "@cue:expected"):
        return True
    statuses = find(tokens, *STATUSES)
    remains = all(token.is_a("@status:remaining") for token in statuses)
    return plan.action == "compute" and bool(statuses) and remains and has(tokens, *_RULES_OUT)


def _is_stated(query: Query) -> bool:
    return bool(query.against and isinstance(query.against.other, Stated))


def _of_animals(queries: Sequence[Query]) -> bool:
    labels = [label for query in queries for label in query.subject.labels]
    return bool(labels) and not any(object_class(label).has_crown for label in labels)
