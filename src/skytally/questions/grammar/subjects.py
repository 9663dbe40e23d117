"""Which phrases of a clause are its subject, and which are something else's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from skytally.domain.plan import Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clause import SELECTING, Clause, Fields
from skytally.questions.grammar.quantities import Reach, length
from skytally.questions.grammar.tokens import VERBS, Token, continues, has, not_understood

_PICKS = {"most": "max", "fewest": "min"}


def take_subject(clause: Clause, fields: Fields) -> Selection:
    fields["bare"] = not clause.has("noun", "pronoun")
    measure = MEASURES[fields.get("measure") or "count"]
    if measure.has("part"):
        return _share(clause, fields)
    if measure.has("other"):
        return (_neighbours if measure.has("distance") else _nearest)(clause, fields)
    return clause.take_selection()


def place_distance(clause: Clause) -> None:
    """In "With a 15 m radius, how many birds are near a tree?", the radius says what near is."""
    related, given = clause.find("related"), clause.find("span", "quantity")
    if len(related) != 1 or len(given) != 1 or related[0].value.relation.distance:
        return
    figure = given[0].value
    if given[0].kind == "quantity":
        figure = Reach(length(figure.value, figure.unit))
    if figure.distance and not figure.negated:
        clause.take("span", "quantity")
        phrase = related[0].value
        phrase = replace(phrase, relation=phrase.relation.but(distance=figure.distance))
        clause.tokens[clause.position("related")] = replace(related[0], value=phrase)


def _main_verb(clause: Clause) -> int:
    """Where the predicate starts: at the first verb after the subject that no "that" owns."""
    tokens = clause.tokens
    start = clause.position("noun", "pronoun")
    if start == len(tokens):
        start = -1
    owned = False
    for index in range(start + 1, len(tokens)):
        token = tokens[index]
        first_word = token.text.split()[0] if token.text else ""
        acts = first_word in ("overlap", "touch", "intersect", "score", "scored", "lack")
        if token.is_a(*VERBS) or (acts and token.after not in ("a", "with")):
            if not owned and has(tokens[index:], *SELECTING):
                return index
        elif token.is_a("link:that", "link:with"):
            owned = True
        if token.is_a(*SELECTING):
            owned = False
    return _last_attribute(tokens, start)


def _last_attribute(tokens: Sequence[Token], noun: int) -> int:
    """With no verb, the part is what follows: "the share of dead trees that are in the west"."""
    if noun < 1 or not tokens[noun - 1].is_a("link:of") or tokens[noun].kind != "noun":
        return len(tokens)
    if continues("comma ask:what measure:share", tokens[noun + 1 :]):
        return noun + 1  # "Of the dead trees, what share in the west?"
    relatives = [at for at in range(noun, len(tokens)) if tokens[at].is_a("link:that")]
    if relatives:
        return relatives[-1]
    later = [at for at in range(noun + 1, len(tokens)) if tokens[at].is_a("condition", "related")]
    placeless = [at for at in later if tokens[at].kind == "related" or not tokens[at].value.regions]
    return placeless[0] if placeless and tokens[noun].value.selection.health else len(tokens)


def _leading_place(tokens: Sequence[Token]) -> int:
    """Where the part ends in "The west holds what share of the dead trees?", else zero."""
    held = has(tokens[:1], "condition") and tokens[0].value.regions and has(tokens[1:2], *VERBS)
    return 1 if held and continues("ask +link:of all? noun", tokens[1:]) else 0


def _share(clause: Clause, fields: Fields) -> Selection:
    verb = _main_verb(clause)
    joined = has(clause.tokens[verb:], "and")
    if verb == len(clause.tokens) and (end := _leading_place(clause.tokens)):
        part, whole = clause.take_selection(0, end), clause.take_selection(end)
    else:
        whole, part = clause.take_selection(0, verb), clause.take_selection(verb)
    if part == Selection() or (part.labels == whole.labels and part.but(labels=()) == Selection()):
        return _verbless_share(whole, fields)
    if part.labels and not whole.labels and part.health is None and whole.health is None:
        fields["part"] = part.but(regions=())  # "what share of the detections are birds"
        return whole.narrowed(Selection(regions=part.regions))
    if part.labels and set(part.labels) < set(whole.labels):
        fields["part"] = part.but(regions=())  # "what share of the animals are pups"
        return whole.narrowed(Selection(regions=part.regions))
    if part.labels and whole.labels and part.labels != whole.labels:
        raise not_understood(Token("noun", text=part.labels[0].lower()))
    if part.regions and part.but(regions=()) != Selection() and not joined:
        whole, part = whole.narrowed(Selection(regions=part.regions)), part.but(regions=())
    fields["part"] = part.but(labels=())
    return whole.but(labels=whole.labels or part.labels)


def _verbless_share(stated: Selection, fields: Fields) -> Selection:
    """ "Percent dead in the north": health is the part if it is given, and a place comes last."""
    if stated.health:
        fields["part"] = Selection(health=stated.health)
        return stated.but(health=None)
    facets = [facet for facet in ("score", "size", "relations") if getattr(stated, facet)]
    if len(facets) > 1:
        raise not_understood(Token("measure", text="share"))
    if facet := next(iter(facets), "regions" if stated.regions and stated.labels else None):
        fields["part"] = Selection(**{facet: getattr(stated, facet)})
        return stated.but(**{facet: getattr(Selection(), facet)})
    return stated


def _nearest(clause: Clause, fields: Fields) -> Selection:
    if choices := clause.take_one("choices"):
        if len(choices.value.options) != 2 or choices.value.options[0].regions:
            raise not_understood(choices)
        first, fields["other"] = choices.value.options
        clause.take("between")
        return clause.take_selection().narrowed(first)
    nouns = clause.find("noun")
    targets = [t for t in nouns if t.value.nearest or t.value.role == "neighbour"]
    targets = targets or (nouns[:1] if _target_comes_first(clause) else nouns[1:2])
    each = clause.take("each")
    clause.take("between", "away", "nearest")
    if not targets:
        return clause.take_selection()
    target = targets[-1]
    if len(nouns) == 2 and target is nouns[0] and target.value.nearest and not each:
        # "How far is the nearest bird from a dead tree?" asks for the least of the distances.
        fields.setdefault("statistic", "min")
    at = next(index for index, token in enumerate(clause.tokens) if token is target)
    del clause.tokens[at]
    trailing = [t for t in clause.tokens[at:] if t.is_a("condition") and not t.value.regions]
    if trailing and target is nouns[-1] and target.value.role != "neighbour":
        raise not_understood(*trailing)
    other = target.value.as_neighbour()
    subject = clause.take_selection()
    if target.value.role == "neighbour" and len(nouns) == 1 and other:
        return subject.narrowed(other)
    if other and other != subject.kin():
        fields["other"] = other
    return subject


def _target_comes_first(clause: Clause) -> bool:
    """ "How far from a tree is each bird?", "the distance to a tree from each bird"."""
    if len(clause.find("noun")) != 2:
        return False
    at = clause.position("noun")
    lead = [token for token in clause.tokens[:at] if not token.is_a("any")][-1:]
    onward = has(clause.tokens[at:], "link:to")
    return has(lead, "link:to", "link:from", "away") and not onward


def asks_for_neighbours(clause: Clause) -> bool:
    related = [token.value for token in clause.find("related")]
    if len(related) != 1 or related[0].relation.negated or related[0].relation.at_least > 1:
        return False
    if clause.has("whether") and not clause.has("limit"):
        return False
    return bool(related[0].each or clause.has("pick", "top", "statistic") or (
        clause.has("each") and clause.has("link:count")
    ))  # fmt: skip


def _neighbours(clause: Clause, fields: Fields) -> Selection:
    """The subject is the host: the dead tree, in "birds around each dead tree"."""
    (token,) = clause.find("related")
    relation, inverted = token.value.relation, token.value.inverted
    nouns = clause.find("noun")
    if len({noun.value.selection.labels for noun in nouns}) > 1:
        # "...the tree with the most birds nearby: how many birds?" names them twice.
        twice = (relation.other or Selection()) if inverted else nouns[0].value.selection
        again = [n for n in nouns if n.value.selection.labels == twice.labels][not inverted :]
        clause.tokens = [t for t in clause.tokens if not any(t is noun for noun in again)]
    # In "the most birds" a superlative marks what is counted, but not in "the busiest tree".
    marks = any(pick.text not in ("busiest", "most popular") for pick in clause.find("pick", "top"))
    counters = ("pick", "top") if marks else ("link:count", "statistic")
    counted_first = not inverted or clause.position(*counters) < clause.position("noun")
    named = {_PICKS.get(t.value, t.value) for t in clause.take("pick", "top", "statistic")}
    if len(named) > 1:
        raise not_understood(token)
    fields["statistic"] = named.pop() if named else "mean"
    clause.take("each", "which", "sized")
    fields["distance"] = relation.distance
    at = clause.position("related")
    del clause.tokens[at]
    if not counted_first:
        fields["other"] = relation.other
        return clause.take_selection()
    first = clause.position("noun")
    if relation.other is None or first == len(clause.tokens):
        raise not_understood(token)
    if clause.tokens[first].value.role == "neighbour":
        clause.tokens[first] = Token("link", "")
        fields["other"] = None
    else:
        fields["other"] = clause.take_selection(first, max(at, first + 1))
    host: Selection = relation.other
    return host.narrowed(clause.take_selection())
