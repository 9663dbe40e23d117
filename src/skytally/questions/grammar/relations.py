"""Grammar rules for nearness and overlap between one noun phrase and another."""

from __future__ import annotations

from dataclasses import dataclass, replace

from skytally.domain.classes import TREE
from skytally.domain.plan import Relation
from skytally.questions.grammar.nouns import Noun, is_bare, united
from skytally.questions.grammar.quantities import Built, Reach
from skytally.questions.grammar.tokens import VERBS, Match, Rule, Token, has, not_understood


@dataclass(frozen=True)
class Related:
    relation: Relation
    inverted: bool = False
    """ "With a tree within 3 m", as against "within 3 m of a tree"."""
    each: bool = False


def _either_object(m: Match) -> Built:
    union = united(m["c"].options) if m["c"].joiner == "or" else None
    if not union or union.regions or has([*m.before, *m.rest], "more", "pick"):
        return None
    return [m.named["r"], Token("noun", Noun(union), m.named["c"].text)]


def _qualified_object(m: Match) -> Built:
    """Decide whether a condition after "near a dead tree" is the tree's or the subject's."""
    noun, condition = m.named["n"], m["c"]
    links = m.span[m.span.index(noun) + 1 :]
    verbs = [token for token in links if token.is_a(*VERBS)]
    relative, plural = has(links, "link:that"), noun.text.endswith("s")
    if verbs and not (relative and plural != verbs[0].is_a("link:is", "link:has")):
        return None
    if condition.regions and not (verbs and not plural):
        return None  # a region limits the things counted
    if condition.score and not verbs:
        raise not_understood(m.named["c"])
    if (condition.size or condition.health) and TREE not in m["n"].selection.labels:
        return None
    qualified = replace(m["n"], selection=m["n"].selection.narrowed(condition))
    return [*m.span[: m.span.index(noun)], replace(noun, value=qualified)]


def _relation(m: Match, *, inverted: bool) -> Built:
    reach: Reach = m["r"]
    noun: Noun = m["n"]
    at_least, denied = 1, ("not" in m) != ("no" in m)
    if "count" in m:
        ((end, value), *more) = m["count"].ends.items()
        if more or m["count"].unit or value != int(value) or reach.negated:
            return None
        at_least = int(value) + (end in ("above", "at_most"))
        denied ^= end in ("below", "at_most")
    if at_least < 1 or (inverted and reach.negated and not noun.nearest):
        return None
    relation = Relation(
        other=noun.as_neighbour(),
        distance=reach.distance,
        at_least=at_least,
        negated=denied != reach.negated,
    )
    # Buffers round each tree are one area, in which a bird is counted once.
    each = "each" in m and not reach.negated and "buffer" not in m.named["r"].text
    tokens = m.token("related", Related(relation, inverted, each))
    if "busiest" in m:
        tokens.append(m.named["busiest"])
    if "inner" in m:
        inner = relation.but(distance=m["inner"].distance, negated=m["inner"].negated)
        tokens += m.token("related", Related(inner))
    return None if "inner" in m and denied else tokens


def _forward(m: Match) -> Built:
    if m.named["n"].after == "overlapping" and not has(m.before, "noun", "pronoun"):
        return None  # "how many overlapping trees"
    links = m.span[m.span.index(m.named["r"]) :]
    return None if has(links, *VERBS) else _relation(m, inverted=False)


def _backward(m: Match) -> Built:
    possessed = has(m.before, "noun", "pronoun", "link:have", "link:with") or "not" in m
    owned = has(m.before[-1:], "link:with", "link:have", "link:has", "pronoun")
    if m["n"].nearest and not owned:  # but "whose nearest tree is within 5 m"
        return None
    if not possessed or (not has(m.before, "noun") and m["n"].role == "ones"):
        return None
    earlier = [token.value.selection for token in m.before if token.kind == "noun"]
    if not earlier and has(m.before, "whether") and not has(m.before, "pronoun"):
        return None
    return _relation(m, inverted=True)


def _except_related(m: Match) -> Built:
    if any(token.kind == "noun" and not is_bare(token.value, m) for token in m.span):
        return None
    relation = m["r"].relation
    return m.token("related", replace(m["r"], relation=relation.but(negated=not relation.negated)))


def _among_themselves(m: Match) -> Built:
    if m["r"].distance is None or m["r"].distance.value:
        return None
    return m.token("related", Related(Relation(distance=m["r"].distance, negated="not" in m)))


def _distance_given_late(m: Match) -> Built:
    """ "Near a dead tree (within 5 m)"."""
    relation = m["a"].relation
    if relation.distance or m["r"].negated:
        return None
    return m.token("related", replace(m["a"], relation=relation.but(distance=m["r"].distance)))


_BUSIEST = "busiest='busiest|'most_popular?"
RELATIONS: tuple[Rule, ...] = (
    ("r=span any? c=choices", _either_object),
    ("span any|each? n=noun of_trees? c=condition", _qualified_object),
    (
        f"not=not? inner=span? r=span no=not? any? each=each|all? {_BUSIEST} count=limit? n=noun",
        _forward,
    ),
    ("not=not? any? count=limit? n=noun r=span +pronoun?", _backward),
    ("except any|all? pronoun:those|noun? r=related", _except_related),
    ("not=not? r=span", _among_themselves),
    ("a=related comma? r=span", _distance_given_late),
)
