"""Phrases that name places: zones, their parts, and boundaries."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from skytally.domain.plan import (
    HALVES,
    Bounds,
    Condition,
    InZone,
    NearEdge,
    NearZone,
    Part,
    Selection,
)
from skytally.questions.grammar.patterns import Rule, in_stages, occurs
from skytally.questions.grammar.phrases.pointing import Whereabouts, resolved
from skytally.questions.grammar.phrases.selections import place_token, places_of, zone_of
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, joined

_STRIPS = ("half", "third", "quarter")


def _part(tokens: list[Token]) -> list[Token]:
    strips = [t.value for t in find(tokens, "@strip") if t.value != "part" and "side" not in t.text]
    parts = []
    for side in find(tokens, "@side"):
        strip = strips[0] if strips else "half"
        if side.value in HALVES and strip in _STRIPS:
            part = Part.model_validate({"side": side.value, "strip": strip})
        elif side.value not in HALVES and (not strips or strip in ("quarter", "quadrant")):
            part = Part(side=side.value)
        else:
            raise NotUnderstoodError(*tokens, instead=[side.text])
        anchored = has(tokens, "@whole", "@everywhere")
        parts.append(place_token(tokens, part, sort="place" if anchored else "part"))
    return [parts[0], *find(tokens, "@and", "@or", "@versus"), *parts[1:]]


def _zone(tokens: list[Token]) -> list[Token]:
    return [place_token(tokens, InZone(name=find(tokens, "@zone")[0].value))]


def _all_of(where: Whereabouts, tokens: list[Token]) -> list[Token] | None:
    """ "All four zones" must be as many as there are. Beside stands, the plots are no zones."""
    stands = [zone for zone in where.zones if zone not in where.plots]
    of_plots = bool(stands) and has(tokens, "@zones:plot")
    zones = where.plots if of_plots or not stands else stands
    counts = [token.value.value for token in find(tokens, "@quantity")]
    if counts not in ([], [len(zones)]) or (has(tokens, "@all:both") and len(zones) != 2):
        raise NotUnderstoodError(*tokens, instead=["all zones"])
    return [place_token(tokens, *([InZone(name=one) for one in zones] if of_plots else [InZone()]))]


def _rows(tokens: list[Token]) -> list[Token] | None:
    """One row, or a run of them."""
    said = [token.value.ends for token in find(tokens, "@quantity", "@limit")]
    numbers = [number for ends in said for number in ends.values()]
    first, last = 1 if tokens[0].text == "first" else numbers[0], numbers[-1]
    apart = has(tokens, "@and") and not has(tokens, "@between") and last != first + 1
    open_ended = has(tokens, "@limit") and said[0].keys() != {"at_least", "at_most"}
    if apart or open_ended or first % 1 or last % 1 or not 1 <= first <= last:
        return None
    row = Condition(attribute="row", wanted=Bounds(at_least=first, at_most=last))
    return [joined(tokens, "cond", Selection(attributes=(row,)), "row")]


def _listed_rows(tokens: list[Token]) -> list[Token] | None:
    """A condition holds one run of rows, so "rows 3 and 7" are set side by side."""
    rows = [_rows([number]) for number in find(tokens, "@quantity")]
    if _rows(tokens) and len(rows) == 2:
        return None
    each = [token for row in rows for token in row or ()]
    return [joined(tokens, "contrast", "table"), *each] if len(each) == len(rows) else None


def _unknown_zone(tokens: list[Token]) -> list[Token]:
    return [joined(tokens, "beyond", "zone")]


def _boundary(where: Whereabouts, named: Sequence[Token], tokens: list[Token]) -> list[Token]:
    (word,) = find(tokens, "@boundary")[:1]
    side = next((token.value for token in find(tokens, "@facing")), None)
    own = [place for token in find(tokens, "@cond") for place in places_of(token)]
    if has(tokens, "@whole:image", "@everywhere") or (has(tokens, "@whole") and not named):
        return [joined(tokens, "site", (NearEdge(side=side),))]
    if not own:
        around = [region for token in named for region in token.value.regions] or where.last
        name = zone_of(around) or where.here or (where.zones[0] if len(where.zones) == 1 else None)
        if not name and word.value == "edge":
            return [joined(tokens, "site", (NearEdge(side=side),))]
        if not name and not where.zones:
            return [joined(tokens, "beyond", "feature")]
        if not name and not has(tokens, "@any", "@zones", "@nearest"):
            options = [f"boundary of {one}" for one in ("any zone", "the image", where.zones[0])]
            raise NotUnderstoodError(word, instead=options, question='Which "{}" is meant?')
        own = [InZone(name=None if has(tokens, "@any", "@zones") else name)]
    if side:
        return [joined(tokens, "beyond", "side")]
    if not all(isinstance(place, InZone) for place in own):
        raise NotUnderstoodError(*tokens, instead=())
    zones = (place for place in own if isinstance(place, InZone))
    return [joined(tokens, "site", tuple(NearZone(name=one.name, boundary=True) for one in zones))]


def _union(tokens: list[Token]) -> list[Token] | None:
    conditions = find(tokens, "@cond")
    places = [place for token in conditions for place in places_of(token)]
    simple = all(len(t.value.regions) == 1 and not t.value.regions[0].outside for t in conditions)
    alike = len({place.kind for place in places}) == 1
    if len(conditions) < 2 or not simple or not (alike or has(tokens, "@or")):
        return None
    sort = "part" if all(token.sort == "part" for token in conditions) else "place"
    return [place_token(tokens, *dict.fromkeys(places), sort=sort)]


def _of_zone(token: Token, zone: str | None) -> Token:
    if token.sort != "part":
        return token
    places = [place.but(zone=zone) for place in places_of(token)]
    return place_token([token], *places)


def _part_of_zone(tokens: list[Token]) -> list[Token] | None:
    (zone,) = find(tokens, "@cond:place")
    if not (name := zone_of(zone.value.regions)) or not isinstance(places_of(zone)[0], InZone):
        return None
    return [_of_zone(token, name) for token in tokens if token.sort != "place"]


_PLACE = "(@cond:place|@cond:part)"
_WHOLE = "[(@of|@in) (@whole|@everywhere)]"
_ROW = "@grouping:row [number] @quantity:plain"
_NAMES: tuple[Rule, ...] = (
    (f"@side [@strip] [@strip:part|@attribute:area] {_WHOLE}", _part),
    (f"@side (@and|@or|@versus) @side @strip {_WHOLE}", _part),
    (f"(@strip @side|@whole @side @strip) {_WHOLE}", _part),
    ("[@zones|@attribute:area] @zone (@zones|@whole)*", _zone),
    (f"(@grouping:row @limit:plain|{_ROW}) !@class", _rows),
    ("first @quantity:plain @grouping:row", _rows),
    (f"[@between] {_ROW} (@to|@and) ({_ROW}|@quantity:plain) !@class", _rows),
    (
        f"{_ROW} (@comma @quantity:plain)* [@comma] @and ({_ROW}|@quantity:plain) !@class",
        _listed_rows,
    ),
    ("{@side} @boundary", lambda tokens: [replace(tokens[0], kind="facing")]),
    ("@zones:one @quantity:plain !(@class|@cond|@health)", _unknown_zone),
    ("(@side|@unknown|@beyond) (@side|@unknown|@beyond)* @zones:one !@cond", _unknown_zone),
    (
        "@rectangle",
        lambda tokens: (
            None if isinstance(tokens[0].value, str) else [place_token(tokens, tokens[0].value)]
        ),
    ),
    ("@zones:one @unknown:name", _unknown_zone),
    (
        "(@in|@for|@of) {@unknown:name (@unknown:name|@beyond:feature|@side) @unknown:name*}",
        _unknown_zone,
    ),
)
_PARTS: tuple[Rule, ...] = (
    ("@cond:part [(@and|@or|@versus|@than) [@in] @cond:part] (@of|@in) @cond:place", _part_of_zone),
    (
        "@cond:place [@comma] [@only] @cond:part [(@and|@or|@versus|@than) @cond:part]",
        _part_of_zone,
    ),
)


_EVERY_ZONE = (
    "@all [@of] [@person] [@quantity:plain] @zones:several",
    "@any [@of] [@person] [@quantity:plain] @zones",
    "(@outside|@together|@not @in) {@each [@of] [@person] @zones}",
    "(@in|@outside|@of|@reach|@from|@not) {[@person] [@quantity:plain] @zones:several} !@wh",
    "[@person] [@quantity:plain] @zones:several @together",
)
_UNIONS: tuple[Rule, ...] = ((f"{_PLACE} ((@and|@or) [@in] {_PLACE})*", _union),)
_OWNER = "(@cond:place|@whole|@everywhere|@zones)"
_BOUNDARIES = (
    f"[@any|@nearest] [{_OWNER}] [@facing] @boundary @boundary*",
    f"[@any] [@facing] @boundary @boundary* (@of|@reach:near|@for) {_OWNER}",
)


def with_places(tokens: list[Token], where: Whereabouts) -> list[Token]:
    """A ``@pointer`` is added if a word such as "there" stood for an earlier place."""
    every = [(pattern, partial(_all_of, where)) for pattern in _EVERY_ZONE]
    tokens = in_stages(tokens, [*_NAMES, *every])
    named, tokens = find(tokens, "@cond:place"), resolved(tokens, where)
    pointers = find(tokens, "@pointer")
    tokens = in_stages([token for token in tokens if token not in pointers], _PARTS)
    # A part is of the one zone that is named, or else of the zone last spoken of.
    zone = zone_of([r for token in find(tokens, "@cond:place") for r in token.value.regions])
    if named and occurs("@cond:part ... (@except|@not|@outside) (@verb|@in)* @cond:place", tokens):
        zone = None
    if named and occurs(f"{_PLACE} ... (@than|@or|@versus|@and) [@in] {_PLACE}", tokens):
        zone = None
    tokens = [_of_zone(token, zone if named or pointers else where.current) for token in tokens]
    boundaries = [(pattern, partial(_boundary, where, named)) for pattern in _BOUNDARIES]
    return in_stages(tokens, _UNIONS, boundaries) + pointers[:1]
