"""Questions about how boxes lie: the nearest, the number of neighbours, and groups."""

from __future__ import annotations

from functools import partial

from skytally.domain.plan import InGroup, Length, Relation, Selection
from skytally.questions.grammar.clauses.clause import Clause, Fields
from skytally.questions.grammar.phrases.quantities import limit_token
from skytally.questions.grammar.phrases.selections import NOUNS, condition, merged
from skytally.questions.grammar.tokens import NotUnderstoodError, OutOfReachError, Token, find, has

_MEMBERS_OF = (
    "(@noun|@measure|@those) ... "
    "{[@not] [@verb] [@in|@of] [@any|@size @top:max] @measure:groups} !@measure"
)


def nearest(clause: Clause) -> Fields:
    if clause.says("(@from|@to) @cond:place"):
        raise OutOfReachError(Token("beyond", "place"))
    fields = {"measure": "nearest"} | clause.take_statistic()
    nouns: list[list[Token]] = []  # each with what follows it; places are the subject's
    for token in clause.find(*NOUNS, "@cond:health", "@cond:size", "@cond:score"):
        nouns += [[]] if token.is_a("@noun", "@cond:health") or not nouns else []
        nouns[-1].append(token)

    def after(candidates: list[list[Token]], *names: str) -> list[list[Token]]:
        starts = ((one, clause.tokens.index(one[0])) for one in candidates)
        return [
            one
            for one, at in starts
            if has(clause.tokens[max(at - 2, 0) : at], *names)
            and not clause.tokens[at - 1].is_a("@of")
        ]

    targets = (
        after(nouns, "@nearest")
        or after(nouns[1:], "@to", "@and", "@from")
        or after(nouns[:1], "@from")
    )
    clause.take("@nearest", "@between", "@away", "@distance", "@per")
    if targets and (len(nouns) > 1 or clause.has("@those", "@it")):
        other, subject = clause.take_selection(targets[0]), merged(clause.tokens)
        if (
            other != Selection()
            and other.but(labels=other.labels or subject.labels) != subject.kin()
        ):
            fields["other"] = other.but(labels=other.labels or subject.labels)
    return fields


def neighbours(clause: Clause) -> Fields:
    """ "The most birds within 5 m of one tree" is a figure of the trees."""
    relation = clause.remove(clause.find("@cond:relation")[-1:])[0].value.relations[0]
    if relation.negated or relation.at_least > 1:
        raise NotUnderstoodError(*clause.find("@pick", "@top", "@each", "@statistic"))
    clause.take("@which", "@size")
    fields = {"measure": "neighbours", "distance": relation.distance} | clause.take_statistic()
    if clause.has("@held"):
        return fields | {"other": relation.other}
    counted = clause.take_selection([t for t in clause.tokens if not t.is_a("@cond:place")])
    clause.add_noun(relation.other or counted)
    return fields | {"other": counted if relation.other else None}


def groups(clause: Clause) -> Fields:
    sized = bool(clause.take("@size", "@per")) or clause.has("@statistic")
    clause.take("@which", "@where")
    fields = clause.take_statistic()
    of_sizes = sized and fields.get("statistic") not in (None, "max")
    return {"measure": "group_size" if of_sizes else "groups", **fields}


def take_chaining(clause: Clause) -> Fields:
    """In a question about groups, a distance is what joins them and a number is their size."""
    if not clause.has("@measure:groups"):
        return {}
    own = set(merged(clause.find(*NOUNS)[:1]).labels)
    relations = {token: token.value.relations[0] for token in clause.find("@cond:relation")}
    kin = [
        t for t, one in relations.items() if not one.other or own <= set(one.other.labels or own)
    ]
    if not kin and clause.says("@top @measure:groups @of @noun @cond:relation"):
        clause.take("@measure:groups", "@size")  # "the largest group of cattle near one tree"
        return {}
    clause.drop("{@top} @linking")
    lengths = clause.take("@quantity:length", "@limit:length")
    distances = {Length(value=abs(max(t.value.ends.values())), unit=t.value.unit) for t in lengths}
    distances |= {relations[token].distance for token in clause.remove(kin)}
    distances = (distances | {token.value.distance for token in clause.take("@distance")}) - {None}
    if len(distances) > 1:
        raise NotUnderstoodError(question="Which one distance joins a group?")
    clause.take(
        "@linking", "@measure:nearest", "@buffer", "@away", "@between", "@or_more", "@end", "@cue"
    )
    clause.rewrite(("@measure:groups @of {@quantity:plain}", _exactly))
    counted = clause.says("@limit:plain [@noun] @measure:groups")  # "more than 3 groups"
    members = None if counted else clause.take_one("@limit:plain")
    fields = {"distance": next(iter(distances), None), "members": members and members.value.bounds}
    if len(clause.find("@measure:groups")) > 1:
        clause.drop("(@for|@with) {@measure:groups}")  # "with a 5 m rule for groups"
    of_groups = clause.says("@measure:count [@of] [@noun|@hinted] @measure:groups")
    if (clause.has("@top") or not of_groups) and not clause.has("@statistic"):
        clause.rewrite((_MEMBERS_OF, partial(_members, fields)))
    return fields


def _exactly(tokens: list[Token]) -> list[Token]:
    return limit_token(tokens, None, at_least=tokens[0].value.value, at_most=tokens[0].value.value)


def _members(chaining: Fields, tokens: list[Token]) -> list[Token] | None:
    if has(tokens, "@not"):
        alone = Selection(relations=(Relation(distance=chaining["distance"], negated=True),))
        if chaining["members"] or has(tokens, "@top"):
            raise NotUnderstoodError(*tokens, instead=())
        return [condition(tokens, alone)]
    pick = InGroup(largest=has(tokens, "@top:max"), **chaining)
    return [condition(tokens, Selection(pick=pick))] if find(tokens, "@in", "@of") else None
