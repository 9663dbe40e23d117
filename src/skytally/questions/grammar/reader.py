"""From a message and the conversation so far to a plan."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pydantic import ValidationError

from skytally.domain.classes import TREE, Classes
from skytally.domain.events import Progress
from skytally.domain.plan import Plan, Query, Selection
from skytally.domain.trace import Trace
from skytally.questions import memory
from skytally.questions.checks import IncoherentQueryError, checked_as_typed
from skytally.questions.grammar import replies
from skytally.questions.grammar.certainty import take_certainty
from skytally.questions.grammar.follow_ups import boxes_of, is_about_height
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.phrases.pointing import Whereabouts
from skytally.questions.grammar.phrases.quantities import as_scale, with_quantities
from skytally.questions.grammar.phrases.selections import zone_of
from skytally.questions.grammar.plot_words import with_plot_measures
from skytally.questions.grammar.queries import Context, queries_of
from skytally.questions.grammar.sentences import STRANGE, parted
from skytally.questions.grammar.stand_tables import as_columns
from skytally.questions.grammar.statements import Statements, statements_in
from skytally.questions.grammar.tokens import NotUnderstoodError, OutOfReachError, Token, find, has
from skytally.questions.grammar.words import is_english, normalised
from skytally.questions.message import Message
from skytally.questions.two_dates import with_trees_implied

_MOST_REWORDINGS = 8


class GrammarReader:
    def __init__(
        self,
        labels: Sequence[str] | Classes,
        zone_names: Sequence[str],
        plots: Sequence[str] = (),
        two_dates: bool = False,
    ) -> None:
        """``plots`` are those of the zones that are sample plots."""
        self.classes = Classes.of(labels)
        self.zones, self.plots = tuple(dict.fromkeys(zone_names)), tuple(dict.fromkeys(plots))
        self.lexicon = Lexicon(labels, self.zones, self.plots, two_dates)

    def read(self, message: Message, so_far: Plan, trace: Trace) -> Generator[Progress, None, Plan]:
        yield from ()
        return self.plan(message)

    def worded(self, message: Message) -> tuple[str, str | None, list[Token]]:
        """The text in English, the language that it was in, and its tokens."""
        text, language, previous = normalised(message.text), None, message.previous
        tokens = self.tokens(text)
        strange = find(tokens, "@unknown")
        if len(strange) > 1 or not all(is_english(token.text) for token in strange):
            from skytally.questions.grammar.translation import translated

            if foreign := translated(text, self.zones):
                text, language = foreign.english, foreign.language
                tokens = self.tokens(text)
        if previous and previous.awaiting == "question" and not has(tokens, "@fresh", "@talk"):
            tokens = self.tokens(text := f"{previous.restated}\n{text}")
        if previous and previous.awaiting == "scale" and not has(tokens, "@measure", "@again"):
            tokens = as_scale(tokens)
        return text, language, tokens

    def plan(self, message: Message) -> Plan:
        text, language, tokens = self.worded(message)
        try:
            plan = self._planned(text, tokens, message)
        except OutOfReachError as error:
            plan = replies.declined(error.token, tokens, self.classes, self.zones)
        except NotUnderstoodError as error:
            plan = replies.untaught(tokens, self.classes) or replies.asked_back(text, error).but(
                choices=list(dict.fromkeys(self._choices(text, error, message)))
            )
        given, standing = (
            dict(t.value for t in find(tokens, "@given")),
            memory.standing(message.history),
        )
        gsd = given.pop("gsd", standing.gsd)
        return plan.but(gsd=gsd, settings=standing.settings | given, language=language)

    def tokens(self, text: str) -> list[Token]:
        return with_quantities(self.lexicon.read(text))

    def context(self, message: Message) -> Context:
        previous = message.previous
        open_to = previous and (
            previous.action == "compute" or previous.awaiting in ("class", "scale")
        )
        earlier = previous.queries if previous and open_to else ()
        last = memory.last_place(message.history)
        where = Whereabouts(self.zones, last, message.here, plots=self.plots)
        of_crowns = any(boxes_of(query).size for query in earlier[-1:])
        where = replace(where, large_is_tall=message.height_model and not of_crowns)
        if earlier:
            current, heights = zone_of(earlier[0].subject.regions), is_about_height(earlier[-1])
            where = replace(where, current=current, boxes=boxes_of(earlier[-1]), heights=heights)
        unanswered = bool(previous and not open_to and previous.awaiting != "question")
        return Context(where, earlier, memory.winner(message.history), unanswered)

    def said(self, tokens: list[Token], context: Context) -> list[Token]:
        """Without a scale or a setting, and with what is asked of the plots as one word."""
        said = [token for token in tokens if token.kind != "given"]
        return with_plot_measures(said, bool(self.plots), next(iter(context.earlier), None))

    def _planned(self, text: str, tokens: list[Token], message: Message) -> Plan:
        if reply := replies.to_small_talk(tokens, message, self.zones):
            return reply
        context = self.context(message)
        certainty, said = take_certainty(self.said(tokens, context))
        parts = parted(said)
        if certainty.outright or (certainty.words and not parts.questions):
            context = replace(context, earlier=self._doubted(message), unanswered=False)
        told = statements_in(parts.statements, context.where)
        if questions := parts.questions or _unspoken(said, told, context):
            queries = self._checked(questions, told, context, message.height_model)
        elif told.bear:
            return Plan(action="reply", awaiting="question", restated=text, message=replies.NOTED)
        elif certainty.words:
            queries = list(context.earlier)
        else:
            raise NotUnderstoodError(*(find(said, "@beyond") or said), instead=())
        queries = with_trees_implied(queries, self.classes)
        plan = Plan(
            queries=tuple(dict.fromkeys(map(certainty.applied, queries))),
            background=tuple(text[slice(*one.span)].strip(" ,.\n") for one in told.background),
        )
        any_class = has(said, "@thing:any", "@grouping:class")
        return plan if any_class else replies.with_class_asked(plan, self.classes)

    def _checked(
        self, questions: list[list[Token]], told: Statements, context: Context, heights: bool
    ) -> list[Query]:
        try:
            return [
                checked_as_typed(one, self.classes)
                for query in queries_of(questions, told, context)
                for one in as_columns(query, heights)
            ]
        except IncoherentQueryError as error:
            raise NotUnderstoodError(question=replies.not_understood(error.unclear)) from error
        except ValidationError as error:
            raise NotUnderstoodError(question="One of those numbers is out of range.") from error

    def _doubted(self, message: Message) -> tuple[Query, ...]:
        """The last figure given; with none yet, the likeliest count."""
        plans = (answer.plan for answer in reversed(message.history))
        if last := next((plan for plan in plans if plan and plan.action == "compute"), None):
            return last.queries
        likely = self.classes.given or self.classes.distinct
        return (Query(subject=Selection(labels=(TREE,) if TREE in likely else likely[:1])),)

    def _choices(
        self, text: str, error: NotUnderstoodError, message: Message
    ) -> Iterator[tuple[Query, ...]]:
        """The plans of the nearest wordings that can be read. One that cannot is reworded too."""
        wordings = list(replies.rewordings(text, error, self.lexicon))
        for wording in islice(wordings, _MOST_REWORDINGS):
            try:
                plan = self._planned(wording, self.tokens(wording), message)
            except NotUnderstoodError as further:
                wordings += replies.rewordings(wording, further, self.lexicon)
            except OutOfReachError:
                continue
            else:
                yield from [plan.queries] if plan.action == "compute" else plan.choices


def _unspoken(said: list[Token], told: Statements, context: Context) -> list[list[Token]]:
    """The question that a message of statements alone implies, if any."""
    if has(said, *STRANGE) and not (told.firm or told.numbers or told.topics):
        raise NotUnderstoodError(*find(said, *STRANGE))
    if has(said, "@stop:?", "@ask") and told.topics:
        return [[Token("ask")]]  # "They want trees per hectare. Can you do it?"
    revises = context.earlier and told.bear and (told.firm or told.numbers or has(said, "@again"))
    return [[Token("again"), Token("only")]] if revises else []
