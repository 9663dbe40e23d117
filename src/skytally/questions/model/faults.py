"""Whether a model's plan is the message's: nothing dropped, nothing added, and the same figure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from skytally.domain.classes import TREE
from skytally.domain.plan import Query, values_in
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.accounting import (
    Term,
    gives_verdict,
    misanswered,
    said_by,
    terms_of,
    unaccounted,
)
from skytally.questions.grammar.phrases.selections import statistic_of, zone_of
from skytally.questions.grammar.tokens import find, has
from skytally.questions.model.wording import Wording

_ASKED_BY = {
    "density": ("@measure:density", "@rate"),
    "cover": ("@measure:cover", "@hinted:tree"),
    "open_ground": ("@measure:open_ground", "@not"),
    "share": ("@measure:share", "@unit:%"),
    "statistic": ("@size", "@attribute"),
    "rank": ("@top", "@cond:pick"),
    "ground_area": ("@unit:area", "@attribute:area", "@size"),
    "neighbours": ("@pick", "@top", "@statistic"),
    "group_size": ("@measure:groups",),
    "zones": ("@zones",),
    "pattern": ("@measure:pattern", "@verdict"),
    "gap_size": ("@measure:gaps",),
    "rows": ("@grouping:row",),
    "row_spacing": ("@measure:row_spacing", "@measure:nearest"),
    "tree_spacing": ("@measure:tree_spacing", "@measure:nearest"),
    "empty_places": ("@measure:empty_places", "@measure:gaps", "@gap"),
    "survival": ("@measure:share", "@unit:%"),
    "plot_mean": ("@measure:plot_mean", "@measure:density", "@rate"),
}
"""The words for each measure, where they are not just ``@measure:NAME``."""
_RANKS = ("@which", "@where", "@pick", "@top", "@more", "@worst", "@contrast", "@versus", "@zones")
_SHAPED_BY = {
    "relations": ("@cond:relation", "@distance"),
    "pick": ("@cond:pick", "@top", "@measure:groups"),
    "size": ("@cond:size", "@size", "@attribute"),
    "score": ("@cond:score", "@attribute:score"),
    "by": (*_RANKS, "@each", "@by", "@per", "@grouping"),
    "among": (*_RANKS, "@each"),
    "compare": _RANKS,
    "against": ("@stated", "@per", "@contrast", "@each", "@gap"),
    "extent": ("@cond:size",),
    "basis": ("@basis", "@doubt"),
}
"""The words without which a plan has no reason to set each of these fields."""
_PLAIN = ("count", "show", "presence")
_FREE: set[Term] = {("class", TREE), ("number", 1), ("number", None), ("strip", "half")}
_FREE |= {("unit", unit) for unit in (None, "m", "m2", "ha")}
_NEVER_ADDED = ("class", "health", "place", "number", "unit", "point", "neighbour", "strip")


def lost_names(said: Wording, queries: Sequence[Query]) -> Iterator[str]:
    """Zones and numbers, which are all that can be read in a language that has no glossary."""
    terms = set[Term]().union(*map(terms_of, queries))
    values = {None, *(value[0] if kind == "place" else value for kind, value in terms)}
    for token in find(said.phrases, "@quantity", "@cond:place"):
        value = token.value.value if token.kind == "quantity" else zone_of(token.value.regions)
        if value not in values:
            yield f'"{token.text}" is missing.'


def faults(said: Wording, queries: Sequence[Query]) -> Iterator[str]:
    """What the plan certainly gets wrong."""
    words, first = said.phrases, queries[0]

    yield from (f'"{token.text}" is missing.' for token in unaccounted(words, queries))
    yield from _wrong_figure(said, queries)
    if has(words, "@system:us") and first.unit not in ("ft", "ft2", "acre"):
        yield "It asks for feet or acres."
    if misanswered(words, said.polar, first) or (gives_verdict(first) and not said.polar):
        yield "It asks for another kind of answer."
    if (
        has(words, "@which", "@where", "@worst")
        and has(words, "@zones", "@strip")
        and not first.compare
    ):
        yield "It asks which."
    least = has(words, "@pick:fewest", "@top:min", "@more:fewer")
    if first.compare == ("most" if least else "fewest") and not has(words, "@worst"):
        yield f"It does not ask for the {first.compare}."
    if has(words, "@gap", "@per", "@contrast", "@than") and not (
        first.against or first.grouped or first.test or first.measure == "empty_places"
    ):
        yield "It sets one figure against another."
    denied = any(("denial", None) in terms_of(query) for query in queries)
    if has(words, "@not", "@except", "@outside", "@excluded", "@stray") and not denied:
        yield "Its negation is missing."


def _wrong_figure(said: Wording, queries: Sequence[Query]) -> Iterator[str]:
    figures = [one for query in queries for one in query.figures()]
    percent = any(
        one.against or MEASURES[one.measure].gives == "percent" for one in [*queries, *figures]
    )
    for token in find(
        said.phrases, "@measure", "@rate", "@unit", "@attribute", "@statistic", "@top"
    ):
        if token.is_a("@measure:share", "@unit:%"):
            used = percent
        elif token.is_a("@measure", "@rate"):
            used = token.value in _PLAIN or any(
                token.is_a(*_words_for(one.measure)) for one in figures
            )
        elif token.is_a("@unit"):
            used = any(
                one.unit in (token.value, None if ("unit", token.value) in _FREE else token.value)
                for one in figures
            )
        elif token.is_a("@attribute"):
            used = any(
                not MEASURES[one.measure].has("attribute") or one.attribute == token.value
                for one in figures
            )
        else:
            wanted = statistic_of(token)["statistic"]
            used = any(("end", wanted) in terms_of(one) or one.compare for one in queries)
        if not used:
            yield f'"{token.text}" is missing.'


def _words_for(measure: str) -> tuple[str, ...]:
    return _ASKED_BY.get(measure, (f"@measure:{measure}",))


def additions(said: Wording, queries: Sequence[Query], earlier: Sequence[Query]) -> list[Term]:
    """What the plan has that no known word asked for. Only an unknown word could have."""
    every = [*said.phrases, *said.optional]
    known = _FREE.union(*map(terms_of, earlier), *(one for t in every for one in said_by(t)))
    known |= {("unit", token.value) for token in find(every, "@unit")}
    known |= {("unit", unit) for unit in ("ft", "ft2", "acre") if has(every, "@system:us")}
    known |= {("class", label) for t in find(every, "@hinted") for label in t.value.labels}
    planned = set[Term]().union(*map(terms_of, queries))
    added = sorted((term for term in planned - known if term[0] in _NEVER_ADDED), key=str)
    before = {*_PLAIN, *(one.measure for query in earlier for one in query.figures())}
    measures = (one.measure for query in queries for one in query.figures())
    added += [
        ("measure", m) for m in measures if m not in before and not has(every, *_words_for(m))
    ]
    fields = {
        name
        for query in queries
        for path, _, value in values_in(query)
        if value
        for name in path[-1:]
    }
    fields -= {
        name
        for query in earlier
        for path, _, value in values_in(query)
        if value
        for name in path[-1:]
    }
    return added + [
        ("field", name)
        for name, words in _SHAPED_BY.items()
        if name in fields and not has(every, *words)
    ]
