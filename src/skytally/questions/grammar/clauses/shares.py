"""Questions about a share: of some boxes, of their canopy, or of the ground."""

from __future__ import annotations

from skytally.domain.classes import TREE
from skytally.domain.plan import Selection
from skytally.questions.grammar.clauses.clause import Clause, Fields
from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.phrases.relations import TOUCHING
from skytally.questions.grammar.phrases.selections import (
    NOUNS,
    SELECTING,
    merged,
    says_crown,
    traits_of,
)
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has

_BOXES = (*NOUNS, "@those", "@it")
_STATES = ("@cond:health", "@cond:status")
_AMONG = ("among", "amongst", "out of")


def cover(clause: Clause, name: str) -> Fields:
    """Ground that is "not under trees" is open."""
    clause.take("@attribute:area", "@size", "@statistic:mean", "@end:below", "@by")
    if len(denials := clause.take("@not")) > 1:
        raise NotUnderstoodError(*denials, instead=())
    denied = bool(denials)
    for token in clause.take("@cond:relation"):
        relation = token.value.relations[0]
        if relation.distance != TOUCHING or not relation.other:
            raise NotUnderstoodError(token)
        denied ^= relation.negated
        clause.add_noun(relation.other)
    if denied and name == "open_ground" and not clause.has("@noun"):
        raise NotUnderstoodError(question="Is that the open ground, or the rest?")
    return {"measure": "open_ground" if denied else name}


def share(clause: Clause, name: str) -> Fields:
    """The clause has a ``@mark`` where the word for a share stood."""
    if name == "canopy_share":
        clause.take("@by", "@attribute:area")
    tokens = [
        t for t in clause.tokens if t.kind != "hinted" or t.sort == "animal" or says_crown([t])
    ]
    at = tokens.index(Token("mark"))
    if (clause.has("@it") and not has(tokens[at:], "@verb")) or clause.says(
        "@mark @of ... @verb @it"
    ):
        return {"measure": name}  # "what percent of the trees there is that"
    part = _part(tokens[:at], tokens[at + 1 :])
    if name == "share" and (
        _of_the_ground(tokens, part) or clause.says("@mark [tree] canopy !@verb")
    ):
        return cover(clause, "cover")
    if not part:
        return _from_the_noun(clause, name)
    taken = clause.take_selection(part)
    if name == "canopy_share" and taken.relations and taken.relations[0].distance == TOUCHING:
        taken = taken.relations[0].other or taken  # the canopy that is "in dead trees"
    whole, traits = merged(clause.tokens), taken.but(labels=())
    if taken.labels and not whole.labels and traits != Selection():
        clause.add_noun(whole := Selection(labels=taken.labels))
    taken = traits if taken.labels == whole.labels else taken
    return {"measure": name} | ({"part": taken} if taken != Selection() else {})


def _part(before: list[Token], after: list[Token]) -> list[Token]:
    """The conditions that the numerator meets, from the tokens either side of "percent"."""
    if has(before[-1:], *_STATES) and not occurs("(@noun|@those) @verb @cond @stop", before):
        return before[-1:]  # "the dead share"
    stated = has(before[-1:], "@noun") and (before[-1].value.health or before[-1].value.status)
    if stated and not has(before, "@verb"):
        return before[-1:]  # "the dead tree share"
    if has(after[:1], *_STATES):
        return after[:1]  # "percent dead"
    start = max((at + 1 for at, token in enumerate(before) if token.is_a("@comma")), default=0)
    if has(after[:1], "@of") and occurs("@verb @those", after) and has(before, *SELECTING):
        return find(before, *SELECTING)  # "the top 25: what share of the canopy are they"
    if has(after[:1], "@of") and has(before[start:], "@verb") and has(before[start:], *SELECTING):
        return find(before[start:], *SELECTING)  # "dead trees make up what share of all trees"
    if has(after, *SELECTING):
        return _predicate(after) or _last_said(after)
    first = next((at for at, token in enumerate(before) if token.is_a(*SELECTING)), len(before))
    return _predicate(before[first:]) or _last_said(before)


def _predicate(tokens: list[Token]) -> list[Token]:
    """What follows the main verb. A place after another condition is the whole's."""
    verbs = [at for at, t in enumerate(tokens) if t.is_a("@verb") and has(tokens[at:], *SELECTING)]
    if not verbs:
        return []
    rest = tokens[next((at for at in verbs if not has(tokens[at - 1 : at], "@that")), verbs[-1]) :]
    ends = (at for at, token in enumerate(rest) if token.is_a("@comma") or token.text in _AMONG)
    said = find(rest[: next(ends, len(rest))], *SELECTING)
    traits = [token for token in said if not token.is_a("@cond:place")]
    return traits if any(map(traits_of, traits)) and not has(rest, "@and") else said


def _last_said(tokens: list[Token]) -> list[Token]:
    """With no verb: "share of my cattle under trees"."""
    if traits := [token for token in find(tokens, "@cond") if not token.is_a("@cond:place")]:
        return traits[-1:]
    if has(tokens, "@not"):
        return find(tokens, *NOUNS)  # "percent of Unit 12 with no canopy"
    plain = has(tokens, *NOUNS, "@those") and not any(t.value.health for t in find(tokens, "@noun"))
    return find(tokens, "@cond")[-1:] if plain else []


def _of_the_ground(tokens: list[Token], part: list[Token]) -> bool:
    """ "What percent of Unit 12 is under trees", or "has no trees"."""
    rest = [token for token in tokens if token not in part]
    trees = any(token.value == Selection(labels=(TREE,)) for token in find(part, *NOUNS))
    ground = has(rest, "@cond:place", "@whole", "@attribute:area", "@everywhere")
    return (trees or has(part, "@cond:relation")) and ground and not has(rest, *_BOXES)


def _from_the_noun(clause: Clause, name: str) -> Fields:
    """ "The percentage of dead trees" is the share of trees that are dead."""
    for noun in clause.find("@noun"):
        if traits := traits_of(noun):
            clause.remove([noun])
            clause.add_noun(Selection(labels=noun.value.labels or (TREE,) * bool(traits.health)))
            return {"measure": name, "part": traits}
    of_canopy = says_crown(clause.tokens) and not clause.has("@noun", "@those", "@it")
    return {"measure": "cover" if of_canopy else name}
