"""From a message's questions and statements, and the turn before, to its queries."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from skytally.domain.classes import LIVESTOCK, object_class
from skytally.domain.plan import Bounds, Query, Ranked, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.accounting import misanswered, unaccounted
from skytally.questions.grammar.amendments import amended, lacks_distance
from skytally.questions.grammar.clauses.gaps import with_extent
from skytally.questions.grammar.clauses.plantations import (
    as_live_share,
    as_survival,
    calls_it_survival,
)
from skytally.questions.grammar.clauses.reading import Reading, read
from skytally.questions.grammar.clauses.targets import applied, remembered
from skytally.questions.grammar.follow_ups import followed
from skytally.questions.grammar.parts import phrased
from skytally.questions.grammar.patterns import rewrite
from skytally.questions.grammar.phrases.pointing import Whereabouts
from skytally.questions.grammar.phrases.selections import rows_of, zone_of
from skytally.questions.grammar.phrases.traits import TRUNK_UNITS
from skytally.questions.grammar.pick_follow_ups import of_the_picked, with_kind_of_the_picked
from skytally.questions.grammar.premises import completed
from skytally.questions.grammar.sentences import in_the_past, is_polar
from skytally.questions.grammar.statements import ACROSS_OR_TALL, OF_CROWNS, Statements
from skytally.questions.grammar.time_words import Timed, timed
from skytally.questions.grammar.timing import Timing, of_every_status, timing_of
from skytally.questions.grammar.tokens import (
    NotUnderstoodError,
    OutOfReachError,
    Token,
    find,
    has,
    joined,
)
from skytally.questions.grammar.units import in_their_unit, with_units
from skytally.questions.grammar.words import split_words
from skytally.questions.inventory_checks import heights_of_others

_GRAZING = frozenset({"paddock", "pasture"})


@dataclass(frozen=True)
class Context:
    where: Whereabouts
    earlier: tuple[Query, ...] = ()
    """Those of the turn that a follow-up refers to."""
    winner: Query | None = None
    """The earlier query, limited to the place that was its answer."""
    unanswered: bool = False
    """The turn before gave nothing that could be followed up."""


def queries_of(questions: Sequence[list[Token]], told: Statements, context: Context) -> list[Query]:
    survival = any(query.measure == "survival" for query in context.earlier)
    context, last = _undated(context)
    known = next(filter(None, map(remembered, reversed(context.earlier))), None)
    parts = timed(questions, last, told.dates)
    queries: list[Query] = []
    timings: list[Timing] = []
    survivals: list[bool] = []
    before: Reading | None = None
    phrases = phrased([part.words for part in parts], told, context.where)
    for part, tokens in zip(parts, phrases, strict=True):
        words = part.words
        if not (before and has(tokens, "@those")):
            tokens = completed(tokens, told, following=bool(queries or context.earlier))
        polar = is_polar(words) and not part.timing.settles
        continues = words[0].is_a("@and") and not before
        of_trees = _are_trees((queries or context.earlier)[-1:])
        unsaid = [Token("again")] * continues + [Token("topic")] * of_trees
        if any(query.measure == "rows" for query in (queries or context.earlier)[-1:]):
            tokens = rewrite(tokens, [("@in {@each} @break", _each_row)])
        for last_query in (queries or context.earlier)[-1:]:
            tokens = with_kind_of_the_picked(tokens, last_query)
        reading = read(tokens + unsaid, polar, known)
        if not before:
            new = (
                _afresh(reading, context)
                if reading.stands_alone or not context.earlier
                else _following(reading, context, part.timing)
            )
        elif _says_percent(reading) and MEASURES[queries[-1].measure].gives == "percent":
            continue
        else:
            redated = part.timing.date or part.timing.operation
            first = of_every_status(queries[-1]) if redated else queries[-1]
            new = _second_part(reading, first, context)
            if not (reading.stands_alone or redated) and _replaces(reading, before, queries[-1]):
                queries.pop()
        new = [one for query in new for one in applied(_whole(query, reading), reading.verdict)]
        last = _timing(part, reading, last, second=before is not None)
        timings[len(queries) :] = [last] * len(new)
        survival = calls_it_survival(tokens, survival and not reading.stands_alone)
        survivals[len(queries) :] = [survival] * len(new)
        queries, before = queries + new, reading
        if misfit := misanswered(tokens, polar, new[0]):
            raise NotUnderstoodError(question=misfit)
        own = [token for token in tokens if token.kind != "noun" or token.span >= words[0].span]
        if lost := unaccounted(own, queries):
            raise NotUnderstoodError(*lost)
    finished = (
        as_survival(one) if survival else one
        for timing, survival, query in zip(timings, survivals, queries, strict=True)
        for one in timing.applied(in_their_unit(query, told.unit))
    )
    return list(dict.fromkeys(finished))


def _each_row(tokens: list[Token]) -> list[Token]:
    return [*tokens, joined(tokens, "grouping", "row")]


def _are_trees(queries: Sequence[Query]) -> bool:
    labels = [label for query in queries for label in query.subject.labels]
    crowns = any(MEASURES[query.measure].of_crowns for query in queries)
    return all(object_class(label).has_crown for label in labels) if labels else crowns


def _undated(context: Context) -> tuple[Context, Timing | None]:
    """With survival as a live share; and the timing that was taken off the earlier queries."""
    if not context.earlier:
        return context, None
    earlier, timings = zip(*(timing_of(as_live_share(q)) for q in context.earlier), strict=True)
    winner = context.winner and timing_of(as_live_share(context.winner))[0]
    return replace(context, earlier=earlier, winner=winner), timings[0]


def _timing(part: Timed, reading: Reading, last: Timing | None, second: bool) -> Timing:
    """Its own; or the last one, if it only varies that question or stays in the past."""
    if part.timing.said or last is None:
        return part.timing
    if second and not reading.has("@wh"):  # "last year's count and cover"
        return last
    if last.date == "before" and in_the_past(part.words):
        return last
    asks_anew = reading.measure and reading.has("@wh", "@verb") and reading.has("@noun", "@hinted")
    varies = reading.has("@again", "@those") or not reading.measure or not reading.has("@verb")
    return last if varies and not (reading.stands_alone or asks_anew) else part.timing


def _afresh(reading: Reading, context: Context) -> list[Query]:
    queries = [Query(subject=_subject(reading, one), **reading.fields) for one in reading.subjects]
    for token in reading.amendments:
        if token.is_a("@quantity:length", "@distance:near") and lacks_distance(queries[0]):
            queries = [amended(query, token) for query in queries]  # "near", and elsewhere how near
        elif token.is_a("@limit:length") and token.value.unit in TRUNK_UNITS:
            raise OutOfReachError(joined([token], "beyond", "wood"))
        elif token.is_a("@limit:length"):
            raise NotUnderstoodError(token, instead=ACROSS_OR_TALL, question=OF_CROWNS)
        elif not token.is_a("@lift:health", "@lift:size", "@lift:height", "@lift:score"):
            raise NotUnderstoodError(token)
    plain = replace(reading, amendments=())
    if not plain.stands_alone and (
        context.unanswered or (plain.leans and not reading.has("@noun", "@hinted"))
    ):
        raise NotUnderstoodError(question="What does that refer to?")
    return queries


def _subject(reading: Reading, subject: Selection) -> Selection:
    if not (MEASURES[reading.measure or "count"].needs_boxes or reading.names_class):
        return subject.but(labels=())
    zone = zone_of([region.but(outside=False) for region in subject.regions]) or ""
    grazed = (
        reading.verdict.targets
        and reading.measure in (None, "count")
        and _GRAZING & set(split_words(zone))
    )
    return subject.but(labels=(LIVESTOCK,)) if grazed and not subject.labels else subject


def _following(reading: Reading, context: Context, timing: Timing) -> list[Query]:
    earlier = context.earlier
    reranked = reading.has("@rate", "@unit:%", "@measure:share") and not reading.has(
        "@what", "@how", "@those", "@it", "@pointer"
    )
    regrouped = reranked or {"by", "among", "compare"} & set(reading.fields)
    if context.winner and not regrouped and (reading.measure or reading.has("@those", "@pointer")):
        earlier = (context.winner,)
    earlier = tuple(of_the_picked(one, reading) for one in earlier)
    if reading.measure or reading.verdict.targets:
        earlier = earlier[-1:] if reading.has("@those") else earlier[:1]
    if (timing.date or timing.operation) and not reading.has("@those"):
        earlier = tuple(map(of_every_status, earlier))
    queries = [followed(one, reading, subject) for one in earlier for subject in reading.subjects]
    asks = reading.fields or reading.verdict.targets or timing.said or reading.has("@system")
    if queries == list(earlier) and not asks:
        raise NotUnderstoodError(question="What should change?")
    return queries


def _second_part(reading: Reading, first: Query, context: Context) -> list[Query]:
    """It shares the first's place and conditions, unless it restates them."""
    total = reading.measure == "count" and reading.has("@total", "@together")
    placed = reading.subject.regions or total or reading.has("@everywhere", "@fresh")
    if reading.stands_alone and (placed or not (first.subject.regions or first.grouped)):
        return _afresh(reading, context)
    if first.compare in ("most", "fewest") and reading.measure and reading.has("@cond:health"):
        raise NotUnderstoodError(question="Ask which it is first, and then ask about it.")
    everywhere = Query(subject=Selection(labels=first.subject.labels))
    if (
        total
        and reading.subject == Selection()
        and first.but(subject=first.subject.but(regions=())) == everywhere
    ):
        return [everywhere]
    return [followed(first, reading, subject) for subject in reading.subjects]


def _says_percent(reading: Reading) -> bool:
    return reading.fields == {"measure": "share"} and reading.subject == Selection()


def _replaces(reading: Reading, before: Reading, query: Query) -> bool:
    """Whether two parts are one request: "Find the dead trees and give their mean size"."""
    apart = before.has("@stop:?") or reading.has("@wh")
    introduced = not (before.fields or before.verdict.targets) and (before.has("@ask") or not apart)
    counted = (
        before.measure == "presence" and reading.has("@ask") and not reading.has("@and", "@if")
    )
    if before.measure in ("show", "rank") or introduced or counted:
        return True
    if (
        reading.measure == query.measure
        and reading.subject == Selection()
        and not reading.has("@wh")
    ):
        return "statistic" not in reading.fields  # "..., but per acre"
    adds = reading.has("@and", "@again", "@wh") or reading.verdict.targets
    return reading.fields.keys() <= {"unit", "statistic"} and not adds  # "Give it in feet."


def _whole(query: Query, reading: Reading) -> Query:
    """With what a comparison leaves unsaid. A query that could have no answer is not understood."""
    query = with_units(with_extent(query), reading)
    if heights_of_others(query):
        raise OutOfReachError(Token("beyond", "height"))
    if query.compare and not query.grouped:
        query = query.but(by="zone")
    if query.compare and query.measure == "count":  # "which zone has most of the 20 largest"
        query = query.but(subject=query.subject.settled())
    if query.by == "zone" and zone_of(query.subject.regions):
        raise NotUnderstoodError(*find(reading.tokens, "@cond:place"), instead=("excluding {}", ""))
    if query.compare in ("more", "fewer", "excess", "shortfall") and reading.verdict.targets:
        raise NotUnderstoodError(*reading.verdict.targets)
    pick = (query.subject.of or query.subject).pick
    several = isinstance(pick, Ranked) and (pick.count > 1 or pick.percent)
    if several and not query.other and any("apart" in token.words for token in reading.tokens):
        query = query.but(other=query.subject)  # from each other, and not from any tree
    if any(map(_contradicts_itself, query.selections())):
        raise NotUnderstoodError(question="Those conditions contradict each other.")
    return query


def _contradicts_itself(one: Selection) -> bool:
    limits = (bounds.ends for bounds in (one.score, one.size) if bounds)
    empty = any(e.get("above", e.get("at_least", 0)) >= e.get("below", math.inf) for e in limits)
    runs = [row.wanted.ends for row in rows_of(one) if isinstance(row.wanted, Bounds)]
    empty |= any(a["at_least"] > b["at_most"] for a in runs for b in runs if len(a) == len(b) == 2)
    inside = {place for region in one.regions if not region.outside for place in region.places}
    return empty or any(inside.intersection(r.places) for r in one.regions if r.outside)
