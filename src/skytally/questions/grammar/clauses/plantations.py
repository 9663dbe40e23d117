"""Questions about planting rows, the empty places in them, and survival."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.plan import Query, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clauses.clause import Clause
from skytally.questions.grammar.clauses.ratios import Divisor
from skytally.questions.grammar.patterns import Rule
from skytally.questions.grammar.tokens import Token, find, joined
from skytally.questions.inventory_checks import OF_PLANTING_PLACES, is_by_place

_ROW = "@grouping:row"
_BY_ROW = f"(@by|@per|@which|@for @each) {_ROW}"
_EMPTY, _TO_REPLANT = ("blank", "gap"), ("replant", "replac", "infill", "beat")
_DEAD_OR_EMPTY = (
    "(@cond:health|@noun) (@or|@and) @measure:empty_places",
    "@measure:empty_places [@noun] (@or|@and) (@cond:health|@noun)",
)
_LIVING = Selection(health=ALIVE)


def _becomes(pattern: str, measure: str) -> Rule:
    return pattern, lambda tokens: [joined(tokens, "measure", measure)]


def name_row_measures(clause: Clause, expected: bool) -> None:
    """Before any breakdown is taken. ``expected`` is for a number from an earlier turn."""
    in_rows = clause.has(_ROW, "@cond:row")
    if not (expected or clause.has("@stated", "@cue", "@quantity:plain", "@noun:animal")):
        of_trees = in_rows or clause.has("@noun:tree", "@hinted:tree", "@topic")
        stems = (*_EMPTY, *["missing"] * (of_trees and not clause.has("@hinted:animal")))
        _rename(clause, _gaps_called(clause, stems), "empty_places")
        named = "empty_places" if clause.has("@measure:empty_places") else "replanting"
        _rename(clause, _gaps_called(clause, _TO_REPLANT), named)
        clause.rewrite(*((pattern, _dead_or_empty) for pattern in _DEAD_OR_EMPTY))
    if in_rows:
        _rename(
            clause, [t for t in clause.find("@measure:gaps") if t.text == "gaps"], "empty_places"
        )
    if clause.says(f"@in [@each] {_ROW}") and clause.has("@measure:nearest"):
        clause.drop(f"@in [@each] {_ROW}")
        _rename(clause, clause.find("@measure:nearest"), "tree_spacing")
    elif clause.has(_ROW) and clause.has("@measure:nearest") and not clause.says(_BY_ROW):
        clause.drop(f"[@each|@another] {_ROW}")
        _rename(clause, clause.find("@measure:nearest"), "row_spacing")


def _gaps_called(clause: Clause, stems: tuple[str, ...]) -> list[Token]:
    return [t for t in clause.find("@gap") if any(word.startswith(stems) for word in t.words)]


def _dead_or_empty(tokens: list[Token]) -> list[Token] | None:
    things = find(tokens, "@cond", "@noun")
    if {one.value.but(labels=()) for one in things} - {Selection()} != {Selection(health=DEAD)}:
        return None
    trees = [replace(one, value=one.value.but(health=None)) for one in find(things, "@noun")]
    return [joined(tokens, "measure", "replanting"), *trees]


def _rename(clause: Clause, said: Sequence[Token], measure: str) -> None:
    clause.tokens = [
        replace(token, kind="measure", value=measure) if token in said else token
        for token in clause.tokens
    ]


def take_mean_per_row(clause: Clause) -> Divisor | None:
    """ "Trees per row" is a table, and "the mean number per row" one figure."""
    figures = {token.value for token in clause.find("@measure")} - {"count", *OF_PLANTING_PLACES}
    each = f"(@per|@in [@each]) {_ROW}"
    if figures or clause.has("@size", "@attribute", "@rate") or not clause.says(each):
        return None
    if not clause.take("@statistic:mean"):
        return None
    clause.drop(each)
    return Divisor(Selection(), measure="rows")


def take_rows(clause: Clause) -> None:
    """Rows that no breakdown took are what is counted, or only say where a measure is."""
    if not clause.has(_ROW):
        return
    named = {token.value for token in clause.find("@measure")} - {"show"}
    if any(name in MEASURES and MEASURES[name].needs_rows for name in named):
        clause.take(_ROW)
    elif named == {"count"}:
        counted = f"(@measure:count [@of] [@person] [@noun:tree] {_ROW}|{_ROW} @measure:count)"
        clause.rewrite(_becomes(counted, "rows"))
    elif not (named or clause.has("@all", "@size", "@attribute", "@top")) and (
        clause.polar or not clause.says(f"(@in|@from|@of) {_ROW}")
    ):
        clause.rewrite(_becomes(_ROW, "rows"))


def as_live_share(query: Query) -> Query:
    """In this form survival is followed up, and set against a number that was planted."""
    return query.but(measure="share", part=_LIVING) if query.measure == "survival" else query


def calls_it_survival(tokens: Sequence[Token], follows_survival: bool) -> bool:
    healths = [token for token in find(tokens, "@cond", "@noun") if token.value.health]
    called = any(word.startswith("surviv") for token in healths for word in token.words)
    return called or (follows_survival and not healths)


def as_survival(query: Query) -> Query:
    """It counts the empty places too, so it can be narrowed only by where they are."""
    if query.measure != "share" or query.part != _LIVING or query.compared:
        return query
    survival = query.but(measure="survival", part=None)
    return survival if is_by_place(survival) else query
