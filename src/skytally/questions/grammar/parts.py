"""The phrases of each part of a question, with what the parts share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from skytally.domain.classes import LIVESTOCK, kinds_of
from skytally.domain.plan import Ranked, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.phrases.conditions import with_conditions
from skytally.questions.grammar.phrases.places import with_places
from skytally.questions.grammar.phrases.pointing import Whereabouts
from skytally.questions.grammar.phrases.selections import NOUNS, condition, zone_of
from skytally.questions.grammar.phrases.traits import attribute_in
from skytally.questions.grammar.sentences import STRANGE, is_polar
from skytally.questions.grammar.statements import Statements
from skytally.questions.grammar.tokens import NotUnderstoodError, OutOfReachError, Token, find, has

_MOST_PARTS = 8
_MOST_STRANGE_IN_A_DECLINE = 3
_COMMA = Token("comma")
_LENGTHS = [f"@measure:{name}" for name, measure in MEASURES.items() if measure.units == "length"]


def phrased(
    questions: Sequence[list[Token]], told: Statements, where: Whereabouts
) -> list[list[Token]]:
    if len(questions) > _MOST_PARTS:
        raise NotUnderstoodError(question=f"Ask at most {_MOST_PARTS} things at once.")
    asked = [token for words in questions for token in words]
    _refuse_kinds_of_one_class(asked, told)
    told.point = told.point or next(iter(find(asked, "@point")), None)
    where = replace(where, point=told.point)
    if told.regions:
        current = zone_of(told.regions) if told.places or told.firm else where.current
        where = replace(where, last=told.regions, current=current)
    parts: list[list[Token]] = []
    for words in questions:
        parts.append(_phrases(words, where))
        for place in find(parts[-1], "@cond:place")[-1:]:
            regions = (place.value.regions[0].but(outside=False),)
            where = replace(where, last=regions, current=zone_of(regions))
    for first, later in reversed(list(pairwise(parts))):
        first += _shared(first, later)
    return parts


def _phrases(words: list[Token], where: Whereabouts) -> list[Token]:
    if has(words, "@excluded:owned") and has(words, "@wh"):
        raise OutOfReachError(Token("beyond", "cause"))
    tokens = with_places(words, where)
    strange = [
        t
        for t in find(tokens, *STRANGE)
        if t.kind != "stray" or not occurs("@cond:place @stray", tokens)
    ]
    # Among many strange words, "fence" or "storm" is as likely to be chat as the question.
    if (beyond := find(tokens, "@beyond")) and len(strange) <= _MOST_STRANGE_IN_A_DECLINE:
        raise OutOfReachError(beyond[0])
    if strange:
        raise NotUnderstoodError(*strange, *beyond)
    tokens = [token for token in tokens if token not in find(tokens, "@point")[:-1]]
    if not (tested := (is_polar(words) or _sorts_groups(tokens)) and _tested(tokens)):
        # "Is that over 20 m?" is about the last figure, and "and over 20 m?" about its limit.
        of_boxes = has(tokens, "@class", "@thing", "@those", "@measure", "@unit:%", "@only", "@any")
        heights = where.heights and of_boxes and not has(tokens, "@it")
        return with_conditions(tokens, heights, where.large_is_tall)
    held = with_conditions([replace(t, kind="tested") if t is tested else t for t in tokens])
    return [tested if token.kind == "tested" else token for token in held]


def _sorts_groups(tokens: list[Token]) -> bool:
    """ "Which stands have a mean height over 15 m"."""
    figure = "|".join(["@statistic", *_LENGTHS])
    return not has(tokens, "@top", "@pick", "@worst") and occurs(
        f"(@which|@what|@measure:count) [@of] (@zones|@strip|@grouping) ... ({figure}) "
        "(@class|@hint|@crown|@attribute|@size|@measure|@of|@verb)* @limit",
        tokens,
    )


def _tested(tokens: list[Token]) -> Token | None:
    """In "is the mean diameter over 6 m", the limit is on the figure, and on no tree."""
    pairs = pairwise([*tokens, _COMMA])
    limits = [
        one for one, after in pairs if one.kind == "limit" and not after.is_a("@from", "@away")
    ]
    single = has(tokens, "@top") and not has(tokens, "@quantity")
    if not (limits and (single or has(tokens, "@statistic", *_LENGTHS))):
        return None
    # In "is the mean width over 6 m for trees over 20 m tall", the trees have the later one.
    first = tokens.index(limits[0])
    return limits[0 if has(tokens[first:], "@class") and not has(tokens[:first], "@class") else -1]


def _kinds(tokens: Sequence[Token]) -> set[str]:
    nouns = (
        t
        for t in find(tokens, "@class", "@noun")
        if LIVESTOCK in getattr(t.value, "labels", t.value)
    )
    said = {word for token in nouns for word in token.words}
    return {kind.name for kind in kinds_of(LIVESTOCK) if said & set(kind.file_labels)}


def _refuse_kinds_of_one_class(asked: list[Token], told: Statements) -> None:
    """Sheep and cattle both mean livestock, until a message sets one against the other."""
    kinds, mentioned = _kinds(asked), _kinds([token for topic in told.topics for token in topic])
    summed = occurs("@class (@and|@or) @class", asked) and has(asked, "@total", "@together", "@any")
    ruled = any(has(topic, "@only", "@not", "@except") for topic in told.topics)
    classes = {token.value for token in find(asked, "@class")}
    sorted_out = kinds and len(classes) == 1 and occurs("@class @be @class", asked)
    if (len(kinds) > 1 and not summed) or (len(mentioned) > 1 and (kinds or ruled)) or sorted_out:
        raise OutOfReachError(Token("beyond", "species"))


def _shared(first: list[Token], later: list[Token]) -> list[Token]:
    """What only a later part names, but is the first's too."""
    apart = occurs("(@comma|@all:both) (@in|@for|@all)* @cond:place @stop", later)
    refers = has(later, "@those", "@it", "@pointer") and has(later, "@verb")
    if (has(first[-1:], "@stop") and not has(later, "@all:both")) or (refers and not apart):
        return []
    shared: list[Token] = []
    counts = has(later, "@measure:count", "@measure:share", "@unit:%")
    splits = counts and not (
        apart or has(later, *NOUNS, "@cond:health")
    )  # "and how many are in Unit 12"
    if not (splits or has(first, "@cond:place", "@everywhere", "@zones", "@which", "@where")):
        tables = (
            pair
            for pair in pairwise(later)
            if occurs("(@each|@by|@per) (@zones|@strip|@grouping)", pair)
        )
        shared += [_COMMA, *find(later, "@cond:place"), *next(tables, ())]
    ground = occurs("(@attribute:area|@size) @of @cond:place", first) or (
        has(first, "@attribute:area")  # "area and stocking for each stand"
        and has(first + shared, "@zones")
        and not has(first, "@hinted", "@statistic", "@top")
    )
    if not (has(first, "@noun", "@verb") or ground):
        shared += [_COMMA, *_things(first, later, counts)]
    picks = occurs("(@attribute|@size) @of (@cond:pick|(@attribute|@size) @top @noun)", later)
    if picks and not has(first, "@noun", "@top", "@cond:pick"):  # "height and width of the tallest"
        shared += [_COMMA, *(find(later, "@cond:pick") or _the_one(later))]
    if not has(first, "@measure", "@attribute", "@size", "@rate", "@unit"):
        shared += find(
            later, "@attribute", "@size", "@measure:nearest"
        )  # "mean and median diameter"
    return shared


def _the_one(tokens: list[Token]) -> list[Token]:
    top = find(tokens, "@top")[-1]
    pick = Ranked(attribute=attribute_in([tokens[tokens.index(top) - 1]]), end=top.value)
    return [condition([top], Selection(pick=pick))]


def _things(first: list[Token], later: list[Token], counts: bool) -> list[Token]:
    limits = find(later, "@cond:size", "@cond:score", "@cond:relation", "@cond:row")
    if has(first, "@cond:health"):  # "how many live and how many dead trees are over 4 m wide"
        return limits
    own_things = has(later, "@noun:animal") or (counts and not occurs("@comma @noun", later))
    return [] if has(first, "@hinted") and own_things else [*find(later, *NOUNS), *limits]
