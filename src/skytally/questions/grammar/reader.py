"""From a message and the conversation so far to a plan."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import pairwise

from skytally.domain.answer import Answer
from skytally.domain.classes import HOW_TO_TEACH, TREE, Classes, plural
from skytally.domain.events import Progress
from skytally.domain.plan import InZone, Plan, Query, Selection
from skytally.domain.trace import Trace
from skytally.geometry.ruler import METRES, is_length
from skytally.questions import memory
from skytally.questions.checks import IncoherentQueryError
from skytally.questions.follow_ups import NothingToAmendError, Reading
from skytally.questions.grammar import filler
from skytally.questions.grammar.certainty import certainty_in
from skytally.questions.grammar.idioms import idioms, reread
from skytally.questions.grammar.lexicon import Lexicon, reason
from skytally.questions.grammar.places import inside
from skytally.questions.grammar.quantities import NUMBERS
from skytally.questions.grammar.queries import lacks_class, queries_for, with_unnamed_changes
from skytally.questions.grammar.reading import read
from skytally.questions.grammar.tokens import (
    Match,
    NotUnderstoodError,
    OutOfReachError,
    Rule,
    Token,
    has,
    not_understood,
    rewrite,
)
from skytally.questions.grammar.translation import translated

MOST_PARTS = 8
MOST_STRANGE_IN_A_DECLINE = 2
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
_BEFORE_NOUNS = ("many", "any", "of", "the", "a", "an", "count", "each")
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


_EVERY_ZONE = "how=outside|link:in +any|all link:of? +personal? +zone_word:zone"


class GrammarReader:
    def __init__(self, labels: Sequence[str] | Classes, zone_names: Sequence[str]) -> None:
        self._classes = Classes.of(labels)
        self.labels, self.zones = self._classes.distinct, tuple(dict.fromkeys(zone_names))
        self.lexicon = Lexicon(labels, self.zones)
        self._idioms = idioms(self._read)

    def _read(self, text: str) -> list[Token]:
        return rewrite(self.lexicon.read(text), NUMBERS)

    def read(
        self, question: str, history: Sequence[Answer], so_far: Plan, trace: Trace
    ) -> Generator[Progress, None, Plan]:
        yield from ()
        return self.plan(question, history)

    def plan(self, question: str, history: Sequence[Answer] = ()) -> Plan:
        if (asked := certainty_in(question, (*self.zones, *self.labels))) is None:
            return self._planned(question, history)
        computed = [one for one in history if one.plan and one.plan.action == "compute"]
        if (asked.outright or not asked.rest) and self.labels:
            # It is about the last figure given; with none yet, about the likeliest count.
            likely = self._classes.given or self.labels
            label = TREE if TREE in likely else likely[0]
            first = Plan(queries=(Query(subject=Selection(labels=(label,))),))
            about = next((one.plan for one in reversed(computed) if one.plan), first)
            standing = memory.standing(history).but(action="compute", awaiting=None, then=None)
            history = [*history, Answer("answered", "", plan=standing.but(queries=about.queries))]
        plan = self._planned(asked.rest, history)
        said = [token for token in self._read(asked.rest) if not token.is_a(*_TALK)]
        if not said and (last := memory.last_plan(history)) and last.action == "compute":
            plan = Plan(queries=last.queries, gsd=plan.gsd, settings=plan.settings)
        return plan.but(queries=tuple(dict.fromkeys(map(asked.applied, plan.queries))))

    def _planned(self, question: str, history: Sequence[Answer]) -> Plan:
        previous = memory.last_plan(history)
        language, tokens = self._tokens(question)
        if previous and previous.awaiting == "scale" and not has(tokens, "measure", "again"):
            tokens = rewrite(tokens, [*_GIVEN, ("q=quantity", _scale)])
        tokens = rewrite(tokens, [*_GIVEN, (_EVERY_ZONE, self._every_zone)])
        given = dict(token.value for token in tokens if token.kind == "given")
        tokens = [token for token in tokens if token.kind != "given"]
        try:
            plan = self._plan(tokens, history, previous, repeat=bool(given))
        except OutOfReachError as error:
            plan = Plan(action="decline", message=f"{error} {self._zone_list()}")
        except (NotUnderstoodError, NothingToAmendError) as error:
            plan = Plan(action="hand_on", message=str(error))
        except IncoherentQueryError as error:
            plan = Plan(action="hand_on", message=error.unclear)
        standing = memory.standing(history)
        gsd = given.pop("gsd", standing.gsd)
        return plan.but(gsd=gsd, settings=standing.settings | given, language=language)

    def _tokens(self, question: str) -> tuple[str | None, list[Token]]:
        language: str | None = None
        tokens = self._read(question)
        if has(tokens, "unknown") and (foreign := translated(question, self.zones)):
            language = foreign.language
            tokens = reread(self._read(foreign.english), self._idioms[foreign.order])
        return language, reread(tokens, self._idioms["message"])

    def _every_zone(self, m: Match) -> list[Token] | None:
        if not self.zones:
            return None
        anywhere = inside(*(InZone(name=name) for name in self.zones))
        return [m.named["how"], Token("condition", anywhere, "the zones")]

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
        clauses = [reread(clause, self._idioms["clause"]) for clause in filler.clauses(tokens)]
        return self._questions(list(filter(None, clauses)), previous, memory.winner(history))

    def _questions(
        self, clauses: list[list[Token]], previous: Plan | None, winner: Query | None
    ) -> Plan:
        kept = [token for clause in clauses for token in clause]
        if _tells_livestock_apart(kept):
            kept.append(Token("beyond", "species"))
        unknown = [token for token in kept if token.kind == "unknown"]
        if len(unknown) <= MOST_STRANGE_IN_A_DECLINE and (untaught := self._untaught(kept)):
            return untaught
        # Among many strange words, "fence" or "storm" is as likely to be chat as the question.
        if has(kept, "beyond") and len(unknown) <= MOST_STRANGE_IN_A_DECLINE:
            return self._declined(kept)
        if (unknown and (len(unknown) > 2 or not has(kept, "zone_word"))) or not 0 < len(
            clauses
        ) <= MOST_PARTS:
            raise not_understood(*unknown)
        # After a question that was not answered, there is nothing sound to follow up.
        followed = previous and (
            previous.action == "compute" or previous.awaiting in ("class", "scale")
        )
        earlier = previous.queries if previous and followed else ()
        queries: list[Query] = []
        unnamed = introduced = False
        for before, words in pairwise([[], *clauses]):
            context = tuple(queries[-1:]) or earlier
            clause, context, revised = with_unnamed_changes(words, context)
            reading = read(clause)
            if winner and not queries and reading.about_the_winner:
                context = (winner,)
            if reading.names_class and not (context or previous or has(clause[:1], "pronoun")):
                reading = replace(reading, leans=False)  # there is nothing that it could lean on
            if not reading.complete and not context and (previous or reading.leans):
                raise NotUnderstoodError("what that refers to")
            if not context and reading.amendment:
                return self._unplaced(reading)
            new = queries_for(reading, context, revised=revised)
            if new == list(earlier) and not (reading.fields or reading.amendment or queries):
                raise NotUnderstoodError("what to change")  # "only the sheep", after livestock
            unnamed |= not reading.any_class and (reading.complete or not context)
            # "Find the dead trees and give their mean size" is one request, not two.
            adjusts = not reading.complete and filler.is_addendum(clause)
            led = introduced and not reading.complete
            if queries and (adjusts or led or filler.is_lead_in(before, words)):
                queries.pop()
            introduced = reading.introduces
            queries += new
        return self._with_classes(tuple(dict.fromkeys(queries)), unnamed)

    def _with_classes(self, queries: tuple[Query, ...], unnamed: bool) -> Plan:
        if unnamed and any(map(lacks_class, queries)) and len(self.labels) > 1:
            classes = ", ".join(label.lower() for label in self.labels)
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

    def _untaught(self, tokens: Sequence[Token]) -> Plan | None:
        """For an animal that no class takes in. The user's own animals are offered instead."""
        strange = [token for token in tokens if token.is_a("unknown", "beyond")]
        nouns = [
            one.text for one in strange if one.text.endswith("s") or one.after in _BEFORE_NOUNS
        ]
        names = [noun for noun in nouns if self._classes.could_be_taught(noun)]
        if names:
            lack = f"No model or file here has {plural(names[-1])}, so that is unknown, not zero."
        elif has(tokens, "thing:animal") and not (self._classes.animals or has(tokens, "class")):
            lack = (
                "No animal has been taught here, and birds or livestock must be asked for by name."
            )
        else:
            return None
        plan = Plan(action="decline", message=f"{lack} {HOW_TO_TEACH}")
        if not (self._classes.own and self._classes.animals):
            return plan
        offer = Query(subject=Selection(labels=self._classes.animals))
        return plan.but(queries=(offer,), awaiting="consent")

    def _declined(self, tokens: Sequence[Token]) -> Plan:
        topics = dict.fromkeys(token.value for token in tokens if token.kind == "beyond")
        message = reason(next(iter(topics)))
        labels = next((token.labels for token in tokens if token.kind == "class"), ())
        if not (labels and set(labels) <= set(self.labels)):
            classes = ", ".join(name.lower() for name in self.labels)
            return Plan(action="decline", message=f"{message} I can count each class: {classes}.")
        offer = Query(subject=Selection(labels=labels))
        return Plan(action="decline", queries=(offer,), awaiting="consent", message=message)

    def _talk(self, topic: str, history: Sequence[Answer]) -> str:
        if topic == "help":
            return _HELP
        return self._zone_list() if topic == "zones" else memory.recall(history, topic)

    def _zone_list(self) -> str:
        if not self.zones:
            return "No zones were given; add them with --zones."
        more = f" and {len(self.zones) - 20:,} more" if len(self.zones) > 20 else ""
        return f"The zones are: {', '.join(self.zones[:20])}{more}."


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
