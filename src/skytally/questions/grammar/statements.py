"""What the statements in a message lay down, before any question is looked at.

A statement is background only if nothing in it could bear on a figure. A place, a limit, a number
or an exclusion is kept, for ``premises.py`` to give to the question or to ask about.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from skytally.domain.classes import LIVESTOCK
from skytally.domain.plan import Region
from skytally.questions.grammar.clauses.targets import stated
from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.phrases.conditions import negation, qualifiers, with_conditions
from skytally.questions.grammar.phrases.places import with_places
from skytally.questions.grammar.phrases.pointing import Whereabouts
from skytally.questions.grammar.phrases.selections import (
    NOUNS,
    condition,
    hint,
    is_outside,
    traits_of,
    zone_of,
)
from skytally.questions.grammar.sentences import FIGURE, STRANGE
from skytally.questions.grammar.tokens import (
    NotUnderstoodError,
    OutOfReachError,
    Token,
    find,
    has,
    joined,
)

BEARING = 'How does "{}" bear on the question?'
OF_CROWNS = 'Is "{}" a crown diameter, or a height?'
ACROSS_OR_TALL = ("{} across", "{} tall")
NARROWING = tuple(
    f"@beyond:{topic}"
    for topic in ("species", "age", "height", "wood", "condition", "behaviour", "object")
)
TOPIC = (*FIGURE, "@top", "@unit")
_RULES_OUT_MORE = "@except ... (@unknown|@beyond)"
_NEAR = 8
"""How many tokens after a number may tell what it counts."""
_SELECTS = ("@cond", "@noun", "@limit")
_EXPECTS = ("@cue:expected", "@cue:planted", "@cue:ceiling")
_COUNTED = (
    "{(@quantity:plain|@limit:plain)} (@of|@person|@cond:health|@more)* "
    "(@noun|@hinted|@rate|@those|@beyond:age|@beyond:species)"
)
_OF_SOMETHING_ELSE = (
    "(@of|@person|@more)* (@unknown|@time|@adjust|@beyond|@person|@paperwork|@zones|@grouping:row)"
)


@dataclass
class Statements:
    firm: list[Token] = field(default_factory=list)
    """Conditions that were laid down: "only Unit 12", "dead ones don't count"."""
    places: list[Token] = field(default_factory=list)
    traits: list[Token] = field(default_factory=list)
    """These two were merely mentioned."""
    doubtful: list[Token] = field(default_factory=list)
    """Mentioned with a negation, or as done with."""
    shunned: list[Token] = field(default_factory=list)
    """Classes that the question must not be about."""
    loose: list[Token] = field(default_factory=list)
    """Distances, which need the question to make sense of them."""
    numbers: list[Token] = field(default_factory=list)
    """``@stated`` if it is what was expected, else ``@mentioned``."""
    unread: list[Token] = field(default_factory=list)
    """Numbers that are of nothing that can be told."""
    point: Token | None = None
    unit: str | None = None
    """That which the user works in, or their system of units."""
    topics: list[list[Token]] = field(default_factory=list)
    """Each statement that names a thing or a figure, for a question that names none."""
    remarks: list[Token] = field(default_factory=list)
    """Each statement that the user should be told was not used, if it was not."""
    used: list[Token] = field(default_factory=list)
    dates: list[Token] = field(default_factory=list)
    """Mentions of the earlier image."""

    @property
    def regions(self) -> tuple[Region, ...]:
        """What "there" means."""
        inside = [token for token in find(self.firm, "@cond:place") if not is_outside(token)]
        named = inside or self.places or find(self.doubtful, "@cond:place")
        regions: tuple[Region, ...] = named[-1].value.regions if named else ()
        return (regions[0].but(outside=False),) if len(regions) == 1 else regions

    @property
    def bear(self) -> bool:
        return any((self.firm, self.places, self.traits, self.loose, self.numbers, self.point))

    @property
    def background(self) -> list[Token]:
        starts = [token.span[0] for token in self.used]
        return [one for one in self.remarks if not any(at in range(*one.span) for at in starts)]


def statements_in(rows: Sequence[list[Token]], where: Whereabouts) -> Statements:
    told, before = Statements(), list[Token]()
    for words in rows:
        told.dates += [t for t in find(words, "@then") if t.words[1:] and t.words[-1] != "ago"]
        if not has(words, "@class", "@thing", "@crown", "@those", "@only"):  # "the gate has gone"
            words = [replace(t, kind="unknown") if t.is_a("@status") else t for t in words]
        tokens = _phrases(
            words, replace(where, last=told.regions or where.last), bool(told.regions)
        )
        if has(tokens, "@excluded", "@except") and not has(tokens, *_SELECTS):
            plain = not has(tokens, *STRANGE, "@beyond")
            if has(before, "@only:rest") and (plain or not occurs(_RULES_OUT_MORE, tokens)):
                continue  # it says again what was just ruled out
            if plain:  # "..., so leave those out"
                for kept in (told.places, told.traits, told.doubtful, told.loose):
                    kept[:] = [token for token in kept if token not in before]
                tokens = [*find(before, *_SELECTS, "@beyond"), *tokens]
        _read(before := tokens, told)
    return told


def _phrases(words: list[Token], where: Whereabouts, placed: bool) -> list[Token]:
    """In chat, "there" and "the fence" are mostly no place at all."""
    distance = has(words, "@buffer") or occurs(
        "@reach (... @quantity|@zone|@whole|@boundary)", words
    )
    rules = has(words, "@except", "@excluded", "@only") and not has(words, "@zone", "@side")
    pointing = (has(words, "@reach") or rules) and (placed or has(words, "@zone"))
    idle = () if pointing else ("@there", "@here", *(() if distance else ("@boundary",)))
    try:
        tokens = with_conditions(with_places([t for t in words if not t.is_a(*idle)], where))
    except NotUnderstoodError as error:
        raise NotUnderstoodError(joined(words, "statement"), question=BEARING) from error
    measured = has(tokens, "@measure", "@cond:health", "@attribute")
    if occurs("(canopy|crown) ... (@quantity:percent|@limit:percent)", tokens) and not measured:
        tokens.append(Token("measure", "cover", span=tokens[-1].span))
    return tokens + [hint([cue], (LIVESTOCK,)) for cue in find(tokens, "@cue:stock")[:1]] or words


def _read(tokens: list[Token], told: Statements) -> None:
    whole = joined([token for token in tokens if token.words], "statement")
    if occurs("@adjust [@to] @quantity", tokens):
        raise NotUnderstoodError(whole, question=BEARING)
    if occurs("(@in|@stop|@person [@ask]) @unit", tokens) and not has(
        tokens, "@quantity", "@limit", "@rate"
    ):
        told.unit = find(tokens, "@unit")[-1].value
    told.unit = next((token.value for token in find(tokens, "@system")), told.unit)
    tokens = _take_numbers(tokens, told)
    carried = (
        (noun, traits_of(noun)) for noun in find(tokens, "@noun")
    )  # the "dead" of dead trees
    conditions = [*find(tokens, "@cond"), *(condition([t], one) for t, one in carried if one)]
    excludes = _excludes(tokens)
    if excludes or _restricts(tokens):
        _refuse_unclear_rule(tokens, whole, conditions)
        told.firm += _ruled_out(tokens, whole, conditions, told) if excludes else conditions
        told.used += [whole] * bool(conditions)
    elif has(tokens, "@not", "@cue:done") or occurs("(@pick|@more) ... @cond:relation", tokens):
        told.doubtful += [*conditions, *find(tokens, "@beyond:zone")]
    else:
        _mention(tokens, conditions, told)
    layout = has(tokens, "@grouping:row", "@measure:row_spacing", "@measure:tree_spacing")
    if not (layout or has(tokens, "@cue:flight")):
        near = [
            t for t in find(tokens, "@quantity:length") if t.value.unit in ("m", "ft", "yd", "px")
        ]
        reaches = [
            t for t in find(tokens, "@distance") if t.value.distance and t.value.distance.value
        ]
        told.loose += [*near, *reaches, *find(tokens, "@limit:length", "@limit:area")]
    told.point = next(iter(find(tokens, "@point")), told.point)
    topical = has(
        tokens, *NOUNS, *TOPIC, *NARROWING, "@cond:health", "@cue:planted", "@quantity:area"
    )
    told.topics += [tokens] * bool(topical and (conditions or not excludes))
    told.remarks += [whole] * has(
        tokens, "@quantity", "@not", "@beyond", "@stated", "@then", *_SELECTS
    )


def _mention(tokens: list[Token], conditions: list[Token], told: Statements) -> None:
    traits: list[Token] = []
    for token in find(tokens, "@cond"):
        if token.sort == "place" and not is_outside(token):
            # A lone "north" may be where the wind blew from.
            named = len(token.words) > 1 or zone_of(token.value.regions)
            kept = told.doubtful if occurs("@cond:place @paperwork", tokens) else told.places
            kept += [token] if named or occurs("@in @cond:place", tokens) else []
        elif token.text.startswith("out of") and not occurs("@verb @cond:place", tokens):
            told.doubtful.append(token)  # "we cleared them out of Unit 12"
        elif token.sort == "score" and token.value.score.ends.keys() <= {"above", "at_least"}:
            told.firm.append(token)  # no one names a lowest score but to use it
        elif token.sort != "health":
            traits.append(token)
    told.traits += traits and [*traits, *find(conditions, "@cond:health")]
    told.doubtful += [] if has(tokens, "@cue:flight") else find(tokens, "@beyond:zone")


def _excludes(tokens: list[Token]) -> bool:
    """Not "I don't want to run short", "we dropped a trough" or "worried about limbs dropping"."""
    if has(tokens, "@only:rest") or not has(tokens, "@except", "@excluded"):
        return False
    if has(tokens, *_SELECTS, *NARROWING, "@excluded"):
        return True
    personal = has(tokens, "@point", "@person", "@time") or occurs("@except @to", tokens)
    return occurs("@except !@break", tokens) and not personal


def _restricts(tokens: list[Token]) -> bool:
    """Not the "only" of "I only started in May"."""
    words = find(tokens, "@only")
    bare = all(word.text in ("only", "just") for word in words) and has(tokens, "@person", "@verb")
    selects = has(tokens, *_SELECTS, "@those", "@hinted", *NARROWING, "@beyond:zone")
    return bool(words) and (selects or not bare)


def _refuse_unclear_rule(tokens: list[Token], whole: Token, conditions: list[Token]) -> None:
    """A rule with a word that cannot be used must not be followed in part."""
    strange = qualifiers([token for token in tokens if not token.is_a("@cond:place", "@in")])
    beyond = [] if conditions else find(tokens, *NARROWING, "@beyond:zone", "@beyond:feature")
    for token in find(strange, "@beyond") + beyond:
        raise OutOfReachError(token)
    named = has(tokens, *_SELECTS, "@hinted", *FIGURE, "@everywhere", "@stated", "@unit")
    denied = has(tokens, "@not") and not occurs("@not ... (@except|@excluded|@only:rest)", tokens)
    if strange or denied or (has(tokens, "@unknown") and not named):
        raise NotUnderstoodError(whole, question=BEARING)


def _ruled_out(
    tokens: list[Token], whole: Token, conditions: list[Token], told: Statements
) -> list[Token]:
    if not conditions and (limits := find(tokens, "@limit:length")):
        raise NotUnderstoodError(limits[0], instead=ACROSS_OR_TALL, question=OF_CROWNS)
    if not conditions and has(tokens, "@noun") and not has(tokens, *STRANGE, "@limit"):
        told.shunned += find(tokens, "@noun")  # "I don't want the birds"
        return []
    if conditions and not occurs(
        "(@excluded|@except (... (@cond|@noun)|@those|@it|@break))", tokens
    ):
        told.doubtful += conditions  # "dead trees dropping on the wire"
        return []
    if len({token.value for token in conditions}) != 1:
        raise NotUnderstoodError(whole, question=BEARING)
    return [negation(conditions[0])]


def _take_numbers(tokens: list[Token], told: Statements) -> list[Token]:
    """A number is stated if it counts the things, or is called a target."""
    expects, left = has(tokens, *_EXPECTS), list(tokens)
    several = occurs(
        "((@each|@per) @zones|@quantity (@beyond|@grouping:row) @of @quantity)", tokens
    )
    for at, token in enumerate(tokens):
        if token.is_a("@quantity:plain", "@limit:plain") and token.text != "one":
            after = tokens[at : at + _NEAR]
            wanted = occurs(f"@stop {_COUNTED}", after)
            year = 1900 < max(token.value.ends.values()) < 2100 and has(
                tokens[at - 1 : at], "@in", "@from"
            )
            other = occurs(f"@stop {_OF_SOMETHING_ELSE}", after[1:])
            idle = year or other or has(tokens[at - 1 : at], "@time", "@paperwork")
            wanted |= expects and not idle
            unsure = not idle and has(tokens[at - 1 : at], "@unknown", "@excluded")
            told.unread += [token] * (
                not wanted and (unsure or (other and has(tokens, "@cue:planted")))
            )
        elif token.is_a("@quantity:percent", "@limit:percent"):
            wanted = expects or has(tokens, "@measure", "@cond:health")
        else:
            measured = has(tokens, "@measure", "@statistic") and not has(
                tokens, "@measure:groups", "@linking"
            )
            wanted = (
                expects and measured and token.is_a("@quantity", "@limit") and token.sort != "plain"
            )
        if wanted and token.sort == "plain" and several:
            told.unread.append(token)
        elif wanted:
            left[at] = stated(token, tokens)
            told.numbers.append(left[at] if expects else replace(left[at], kind="mentioned"))
    return left
