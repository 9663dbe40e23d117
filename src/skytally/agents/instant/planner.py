"""From a message and the conversation so far to a plan."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from skytally.agents import memory
from skytally.agents.instant import padding
from skytally.agents.instant.lexicon import Lexicon, reason
from skytally.agents.instant.quantities import NUMBERS
from skytally.agents.instant.reading import read
from skytally.agents.instant.tokens import (
    Match,
    NotUnderstoodError,
    OutOfReachError,
    Rule,
    Token,
    has,
    not_understood,
    rewrite,
)
from skytally.agents.memory import NothingToAmendError, Reading
from skytally.analysis.units import METRES, is_area, is_length
from skytally.domain.answer import Answer
from skytally.domain.detections import TREE
from skytally.domain.plan import Plan, Query, Selection

MOST_PARTS = 8
_TALK = (
    "courtesy",
    "stop",
    "comma",
    "and",
    "now",
    "ask",
    "link",
    "personal",
    "fresh",
    "pronoun:it",
)
_HELP = (
    "Ask for counts, density, cover, shares, sizes, distances, neighbours, groups or pattern, by "
    'class, health, score, region or zone. For example: "How many dead trees are in the north?", '
    '"Which quadrant has the most birds?" or "Summarise this image."'
)


def _scale(m: Match) -> list[Token] | None:
    given = m["q"]
    if given.unit not in METRES or given.value <= 0:
        return None
    return m.token("given", ("gsd", given.value * METRES[given.unit]))


def _setting(m: Match) -> list[Token] | None:
    given = m["q"]
    if given.unit not in (None, "px" if m["s"] == "patch_size" else "%"):
        return None
    return m.token("given", (m["s"], given.value / (100 if given.unit == "%" else 1)))


_GIVEN: tuple[Rule, ...] = (
    ("scale? q=quantity per +unit:px scale?", _scale),
    ("q=quantity +unit:px|scale", _scale),
    ("scale comma? q=quantity", _scale),
    ("q=quantity s=+setting", _setting),
    ("s=setting q=quantity", _setting),
)


class InstantPlanner:
    def __init__(self, labels: Sequence[str], zone_names: Sequence[str]) -> None:
        self._labels, self._zones = tuple(labels), tuple(dict.fromkeys(zone_names))
        self._lexicon = Lexicon(labels, self._zones)

    def plan(self, question: str, history: Sequence[Answer] = ()) -> Plan:
        previous = memory.last_plan(history)
        tokens = rewrite(self._lexicon.read(question), NUMBERS)
        if previous and previous.awaiting == "scale" and not has(tokens, "measure", "again"):
            tokens = rewrite(tokens, [*_GIVEN, ("q=quantity", _scale)])
        tokens = rewrite(tokens, _GIVEN)
        given = dict(token.value for token in tokens if token.kind == "given")
        tokens = [token for token in tokens if token.kind != "given"]
        try:
            plan = self._plan(tokens, history, previous, repeat=bool(given))
        except OutOfReachError as error:
            plan = Plan(action="decline", message=f"{error} {self._zone_list()}")
        except (NotUnderstoodError, NothingToAmendError) as error:
            plan = Plan(action="hand_on", message=str(error))
        standing = next((a.plan for a in reversed(history) if a.plan), Plan())
        return plan.but(gsd=given.pop("gsd", standing.gsd), settings=standing.settings | given)

    def _plan(
        self, tokens: list[Token], history: Sequence[Answer], previous: Plan | None, *, repeat: bool
    ) -> Plan:
        said = [token for token in tokens if not token.is_a(*_TALK)]
        pending = previous.queries if previous and previous.action != "decline" else ()
        if all(token.is_a("rerun", "again", "whole", "unit:px") for token in said) and repeat:
            return Plan(queries=pending) if pending else Plan(action="reply", message="Noted.")
        if said and all(token.is_a("yes") for token in said):
            if previous and previous.awaiting == "consent":
                return Plan(queries=previous.queries)
            raise not_understood(*said)
        if len(said) == 1 and said[0].is_a("talk"):
            return Plan(action="reply", message=self._talk(said[0].value, history))
        if not said:
            if has(tokens, "fresh"):
                return Plan(action="clarify", message="What would you like to know?")
            if has(tokens, "courtesy"):
                thanks = has(tokens, "courtesy:thanks")
                return Plan(action="reply", message="You are welcome." if thanks else _HELP)
            raise not_understood(*tokens)
        if len(said) == 1 and said[0].is_a("rerun") and pending:
            return Plan(queries=pending)
        return self._questions(padding.clauses(tokens), previous)

    def _questions(self, clauses: list[list[Token]], previous: Plan | None) -> Plan:
        kept = [token for clause in clauses for token in clause]
        if _tells_livestock_apart(kept):
            kept.append(Token("beyond", "species"))
        if has(kept, "beyond"):
            return self._declined(kept)
        unknown = [token for token in kept if token.kind == "unknown"]
        if (unknown and not has(kept, "zone_word")) or not 0 < len(clauses) <= MOST_PARTS:
            raise not_understood(*unknown)
        # After a question that was not answered, there is nothing sound to follow up.
        followed = previous and (
            previous.action == "compute" or previous.awaiting in ("class", "scale")
        )
        earlier = previous.queries if previous and followed else ()
        queries: list[Query] = []
        unnamed = False
        for clause in clauses:
            reading = read(clause)
            context = tuple(queries[-1:]) or earlier
            orphan = reading.leans and not (reading.names_class and "measure" in reading.fields)
            if not reading.complete and not context and (previous or orphan):
                raise NotUnderstoodError("what that refers to")
            if not context and reading.amendment:
                return self._unplaced(reading)
            new = [_checked(query) for query in _resolved(reading, context)]
            unnamed |= not reading.any_class and (reading.complete or not context)
            if queries and queries[-1].measure == "show" and not reading.complete:
                queries.pop()  # "Find the dead trees and give their mean size" is one request
            queries += new
        return self._with_classes(tuple(dict.fromkeys(queries)), unnamed)

    def _with_classes(self, queries: tuple[Query, ...], unnamed: bool) -> Plan:
        if unnamed and any(map(_lacks_class, queries)) and len(self._labels) > 1:
            classes = ", ".join(label.lower() for label in self._labels)
            message = f"Which class do you mean: {classes}?"
            return Plan(action="clarify", queries=queries, awaiting="class", message=message)
        return Plan(queries=queries)

    def _unplaced(self, reading: Reading) -> Plan:
        """ "Trees over 8 m" may well mean height, so it is not taken for crown size unasked."""
        change = reading.amendment
        if not (change and change.bounds and is_length(change.unit)) or reading.subject.size:
            raise NotUnderstoodError(f'"{change.text}"' if change else "")
        query = Query(subject=reading.subject.but(size=change.bounds), **reading.fields)
        message = f'Does "{change.text}" mean crown diameter? An image from above has no heights.'
        return Plan(action="clarify", queries=(query,), awaiting="consent", message=message)

    def _declined(self, tokens: Sequence[Token]) -> Plan:
        topics = dict.fromkeys(token.value for token in tokens if token.kind == "beyond")
        message = reason(next(iter(topics)))
        labels = [token.value for token in tokens if token.kind == "class"]
        label = labels[0] if labels else None
        if label not in self._labels:
            classes = ", ".join(name.lower() for name in self._labels)
            return Plan(action="decline", message=f"{message} I can count each class: {classes}.")
        offer = Query(subject=Selection(labels=(label,)))
        return Plan(action="decline", queries=(offer,), awaiting="consent", message=message)

    def _talk(self, topic: str, history: Sequence[Answer]) -> str:
        if topic == "help":
            return _HELP
        return self._zone_list() if topic == "zones" else memory.recall(history, topic)

    def _zone_list(self) -> str:
        if not self._zones:
            return "No zones were given; add them with --zones."
        more = f" and {len(self._zones) - 20:,} more" if len(self._zones) > 20 else ""
        return f"The zones are: {', '.join(self._zones[:20])}{more}."


def _tells_livestock_apart(tokens: Sequence[Token]) -> bool:
    """Sheep and cattle both mean livestock, until a question sets one against the other."""
    named = [index for index, token in enumerate(tokens) if token.is_a("class:Livestock")]
    for first, second in pairwise(named):
        a, b = (tokens[index].text.endswith("sheep") for index in (first, second))
        between = tokens[first + 1 : second]
        if between and all(token.is_a("link:are", "link:is") for token in between):
            return True
        if a != b and not all(token.is_a("and", "comma") for token in between):
            return True
    return False


def _resolved(reading: Reading, context: Sequence[Query]) -> list[Query]:
    if context and not reading.complete:
        if not (reading.fields or reading.amendment or reading.also or reading.everywhere):
            if reading.subject == Selection():
                raise NotUnderstoodError("what to change")
        bases = context[-1:] if reading.fields.get("measure") else context
        queries = [memory.revised(query, reading) for query in bases]
    else:
        if reading.amendment:
            raise NotUnderstoodError(f'"{reading.amendment.text}"')
        if not (reading.fields or reading.names_class):
            raise NotUnderstoodError("what to measure")
        queries = [_fresh(reading, context)]
    return [
        query.but(subject=_replaced(query.subject, option))
        for option in reading.also
        for query in queries
    ] or queries


def _fresh(reading: Reading, context: Sequence[Query]) -> Query:
    subject, fields = reading.subject, reading.fields
    if reading.same_place and not subject.regions and context:
        if context[-1].by or context[-1].among:
            raise NotUnderstoodError("which place is meant")
        regions = context[-1].subject.regions or (context[-1].part or Selection()).regions
        subject = subject.but(regions=regions)
    if "statistic" in fields and "measure" not in fields:
        raise NotUnderstoodError(f'"{fields["statistic"]}"')
    return Query(subject=subject, **fields)


def _replaced(subject: Selection, option: Selection) -> Selection:
    return subject.but(**{name: value for name, value in option if value})


def _lacks_class(query: Query) -> bool:
    classless = query.measure in ("summary", "tiles", "ground_area") or query.by == "class"
    named = query.subject.labels or any(one.labels for one in query.among)
    return not (classless or named or (query.part and query.part.labels))


def _of_trees(selection: Selection) -> Selection:
    """Only trees have a health, so naming one names the class."""
    if selection.health and selection.labels not in ((), (TREE,)):
        raise NotUnderstoodError(f'"{selection.health}" for anything but trees')
    relations = [r.but(other=r.other and _of_trees(r.other)) for r in selection.relations]
    labels = selection.labels or ((TREE,) if selection.health else ())
    return selection.but(labels=labels, relations=relations)


def _checked(query: Query) -> Query:
    """Fill in the class where only trees make sense, and refuse what does not add up."""
    parts = [query.part or Selection(), *query.among]
    crowns = query.measure in ("statistic", "histogram", "rank") and query.attribute != "score"
    trees = query.measure == "cover" or crowns or query.by == "health"
    changes: dict[str, Any] = {"subject": _of_trees(query.subject)}
    if not any(one.labels for one in parts) and (trees or any(one.health for one in parts)):
        changes["subject"] = changes["subject"].but(labels=query.subject.labels or (TREE,))
    query = query.but(other=query.other and _of_trees(query.other), **changes)
    for selection in query.selections():
        _of_trees(selection)
    if query.measure == "share" and not query.part:
        raise NotUnderstoodError("what the share is of")
    if query.by == "health" and query.subject.labels != (TREE,):
        raise NotUnderstoodError("health for anything but trees")
    if query.compare and not (query.by or query.among):
        raise NotUnderstoodError("what to compare")
    if query.by or query.among:
        numeric = query.measure not in ("summary", "tiles", "histogram", "rank", "ripley")
        if not numeric or (query.compare and query.measure == "pattern"):
            raise NotUnderstoodError("that comparison")
    if query.unit and not _unit_fits(query):
        raise NotUnderstoodError(f'"{query.unit}"')
    return query


def _unit_fits(query: Query) -> bool:
    if query.measure in ("density", "cover", "ground_area"):
        return is_area(query.unit)
    if query.measure in ("statistic", "histogram", "rank"):
        return query.attribute != "score" and is_area(query.unit) == (query.attribute == "area")
    return query.measure in ("nearest", "ripley") and is_length(query.unit)
