"""Grammar rules for noun phrases: a class, its conditions, lists of them, and their nearness."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from skytally.domain.classes import LIVESTOCK, TREE
from skytally.domain.plan import Relation, Selection
from skytally.questions.grammar.places import inside
from skytally.questions.grammar.quantities import Built, Reach, opposite
from skytally.questions.grammar.tokens import (
    VERBS,
    Match,
    Rule,
    Token,
    continues,
    has,
    not_understood,
)

NounRole = Literal["class", "any", "ones", "neighbour"]
_BUSIEST = "busiest='busiest|'most_popular?"


@dataclass(frozen=True)
class Noun:
    selection: Selection
    role: NounRole = "class"
    nearest: bool = False

    def as_neighbour(self) -> Selection | None:
        """None stands for others of the subject's kind."""
        if self.role != "any" and self.selection == Selection():
            return None
        return self.selection


@dataclass(frozen=True)
class Alternatives:
    options: tuple[Selection, ...]
    joiner: str


def _noun(m: Match) -> Built:
    token = m.named["n"]
    if token.kind == "thing" and token.value != "animal":
        return m.token("noun", Noun(Selection(), token.value))
    others = [t.value.selection.labels for t in m.before if t.kind == "noun"]
    if token.kind == "thing" and (LIVESTOCK,) not in others and not has(m.rest, "class:Livestock"):
        raise not_understood(token)  # do "animals" include the birds?
    labels = {"class": token.labels, "crown": (TREE,), "thing": (LIVESTOCK,)}[token.kind]
    return m.token("noun", Noun(Selection(labels=labels)))


def _compound(m: Match) -> Built:
    """ "Bird detections", "tree crowns", "the crowns of dead trees"."""
    a, b = m["a"], m["b"]
    if set(b.selection.labels) < set(a.selection.labels) and b.selection.labels:
        a = replace(a, selection=a.selection.but(labels=b.selection.labels))  # "seal pups"
    if a.selection.labels and b.selection.labels and a.selection.labels != b.selection.labels:
        return None
    if "neighbour" in (a.role, b.role) or clash(a.selection, b.selection):
        return None
    role: NounRole = "class" if "class" in (a.role, b.role) else a.role
    return m.token("noun", Noun(a.selection.narrowed(b.selection), role))


def clash(a: Selection, b: Selection) -> bool:
    pairs = [(a.labels, b.labels), (a.health, b.health), (a.score, b.score), (a.size, b.size)]
    return any(first and second and first != second for first, second in pairs)


def _modified(m: Match) -> Built:
    condition, noun = m["c"], m["n"]
    if condition.regions and not m.named["c"].text.endswith(("ern", "central")):
        return None
    if clash(condition, noun.selection):
        return None
    return m.token("noun", replace(noun, selection=noun.selection.narrowed(condition)))


def negated(condition: Selection) -> Selection | None:
    if condition.health:
        return Selection(health="dead" if condition.health == "alive" else "alive")
    if condition.regions:
        (region,) = condition.regions
        return Selection(regions=(region.but(outside=not region.outside),))
    bounds = condition.score or condition.size
    if flipped := bounds and opposite(bounds):
        return Selection(score=flipped) if condition.score else Selection(size=flipped)
    return None


def is_bare(noun: Noun, m: Match) -> bool:
    """In "without the trees under 0.4", only the condition is denied, if it is the only one."""
    if noun.role == "ones":
        return True
    others = [t.value.selection.labels for t in (*m.before, *m.rest) if t.kind == "noun"]
    same = noun.role == "any" or noun.selection.labels in others
    plain = noun.selection.but(labels=()) == Selection()
    return same and plain and not continues("condition|span", m.rest)


def _not_condition(m: Match) -> Built:
    nouns = [token.value for token in m.span if token.kind == "noun"]
    if nouns and not (m.named["not"].is_a("except") and is_bare(nouns[0], m)):
        return None
    if has(m.rest[:1], "noun") and not m["c"].regions and m.named["not"].text != "non":
        return None  # "no dead tree" denies the tree, not its health
    if m.named["not"].is_a("outside") and not m["c"].regions:
        return None
    flipped = negated(m["c"])
    verbs = [token for token in m.span if token.is_a(*VERBS)]
    return [*verbs, *m.token("condition", flipped)] if flipped else None


def _except_noun(m: Match) -> Built:
    """ "Excluding the dead ones" keeps the living."""
    conditions = m["n"].selection.but(labels=())
    if len(conditions.model_dump(exclude_defaults=True)) != 1:
        return None
    if m.named["not"].is_a("not") and (m.named["not"].text == "no" or has(m.rest[:2], "span")):
        return None
    if m.named["not"].is_a("not") and has(m.span, "link:have", "link:has"):
        return None
    flipped = negated(conditions)
    return m.token("condition", flipped) if flipped else None


def _options(token: Token) -> tuple[Selection, ...]:
    if token.kind == "choices":
        return tuple(token.value.options)
    return (token.value.selection if token.kind == "noun" else token.value,)


def _facet(selection: Selection) -> str:
    if selection.labels or selection.health:
        return "kind"
    if selection.regions:
        return "excluded" if selection.regions[0].outside else "place"
    return "score" if selection.score else "other"


def _choices(m: Match) -> Built:
    a, b = m.named["a"], m.named["b"]
    options = _options(a) + _options(b)
    facets = {_facet(option) for option in options}
    if facets not in ({"kind"}, {"place"}) or len(set(options)) < len(options):
        return None
    if facets == {"kind"} and not clash(options[-2], options[-1]):
        return None
    joiner = m.named["j"].kind
    if joiner == "comma" and not has(m.rest[:3], "or", "and"):
        return None
    if joiner == "and" and (m.named["j"].text == "but" or has(m.span, *VERBS)):
        return None
    return m.token("choices", Alternatives(options, joiner))


def united(options: tuple[Selection, ...]) -> Selection | None:
    """One selection for everything in any of the options, if there is one."""
    if all(_facet(option) == "place" for option in options):
        return inside(*(place for option in options for place in option.regions[0].places))
    labels = tuple(dict.fromkeys(label for option in options for label in option.labels))
    rest = {option.but(labels=()) for option in options}
    if rest == {Selection(health="alive"), Selection(health="dead")} and len(labels) <= 1:
        return Selection(labels=(TREE,))
    return rest.pop().but(labels=labels) if len(rest) == 1 else None


def _not_choices(m: Match) -> Built:
    union = united(m["c"].options)
    return m.token("condition", negated(union)) if union and union.regions else None


NOUNS: tuple[Rule, ...] = (
    ("h=health", lambda m: m.token("condition", Selection(health=m["h"]))),
    ("crown a=+attribute|sized", lambda m: [*m.token("of_trees"), m.named["a"]]),
    ("n=class|crown|thing", _noun),
    ("another n=noun", lambda m: [m.named["n"]]),
    ("another", lambda m: m.token("noun", Noun(Selection(), "neighbour"))),
    ("a=noun b=+noun", _compound),
    ("a=condition|choices j=+or|and|comma +or|and? b=condition", _choices),
    ("not=not|except|outside c=choices", _not_choices),
    ("nor=or", lambda m: m.token("not") if m.named["nor"].text == "nor" else None),
    ("not=not|except|outside any|all? pronoun:those|noun? of_trees? c=condition", _not_condition),
    ("c=condition +of_trees? n=+noun", _modified),
    ("a=noun +link:of b=+noun", _compound),
    ("not=not|except all? n=noun", _except_noun),
    ("nearest n=+noun", lambda m: m.token("noun", replace(m["n"], nearest=True))),
    ("a=noun|choices j=+or|and|comma +or|and? b=+noun", _choices),
)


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
