"""What follows a question about the tallest or the largest few, which stay the ones picked."""

from __future__ import annotations

from skytally.domain.plan import Query, Ranked
from skytally.questions.grammar.clauses.reading import Reading
from skytally.questions.grammar.follow_ups import boxes_of
from skytally.questions.grammar.patterns import rewrite
from skytally.questions.grammar.tokens import Token


def with_kind_of_the_picked(tokens: list[Token], previous: Query) -> list[Token]:
    """In "is it an oak" and "how many are pines", the class is no new subject."""
    boxes = boxes_of(previous)
    picked = boxes.of or boxes

    def of_those(said: list[Token]) -> list[Token] | None:
        kind = set(said[-1].value.labels)
        return [Token("those"), *said] if picked.pick and kind <= set(picked.labels) else None

    return rewrite(tokens, [("(@break {@be @it @noun}|@measure:count {@be @noun})", of_those)])


def of_the_picked(previous: Query, reading: Reading) -> Query:
    """After "is the tallest tree dead", "it" is that tree, whatever the answer was.

    After "how many of the 20 tallest are pines", "how many are oaks" is of the 20 too.
    """
    picked = previous.subject.of
    if not (picked and isinstance(pick := picked.pick, Ranked) and reading.has("@it", "@those")):
        return previous
    single = previous.measure == "presence" and pick.count == 1 and not pick.percent
    other_kind = not set(reading.subject.labels) <= set(previous.subject.labels)
    return previous.but(subject=picked) if single or other_kind else previous
