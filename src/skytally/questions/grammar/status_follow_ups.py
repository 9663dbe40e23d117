"""What becomes of a status, such as gone or new, in the question that follows it."""

from __future__ import annotations

from skytally.domain.change import GONE, NEW, NEWLY_DEAD
from skytally.domain.classes import DEAD
from skytally.domain.plan import Selection
from skytally.questions.grammar.clauses.reading import Reading
from skytally.questions.grammar.sentences import in_the_past
from skytally.questions.grammar.timing import without_status
from skytally.questions.grammar.tokens import NotUnderstoodError

_OF_SEVERAL = ("changed", "remaining", "uncertain")


def with_status(
    earlier: Selection, kept: Selection, stated: Selection, reading: Reading
) -> tuple[Selection, Selection]:
    """``kept``, which is what the follow-up has of the earlier subject so far, and ``stated``."""
    those = reading.has("@those")
    if stated.status == NEW and kept.health == DEAD:  # a new snag is an old tree
        stated = stated.but(status=NEWLY_DEAD)
    if not earlier.status:
        return kept, stated
    if stated.status:
        if those and earlier.status not in (*_OF_SEVERAL, stated.status):
            raise NotUnderstoodError(question="A tree has one status. Ask about all the trees.")
        if those and earlier.status == "uncertain":
            raise NotUnderstoodError(question='Ask, say, "How many trees may be gone?"')
        return without_status(kept), stated
    asks_anew = reading.names_class and reading.measure and reading.has("@wh", "@verb")
    # Trees that are gone have no health now, and those that are newly dead only one.
    lapsed = earlier.status == NEWLY_DEAD or (
        earlier.status == GONE and not in_the_past(reading.tokens)
    )
    if not those and (asks_anew or (stated.health and lapsed)):
        return without_status(kept), stated
    if reading.names_class and not reading.measure:  # "and sheep?"
        return kept.but(status=earlier.status), stated
    return kept, stated
