"""Grammar rules for parts of the image, zones, boxes and groupings."""

from __future__ import annotations

from skytally.domain.plan import InZone, NearZone, Part, Place, Rectangle, Region, Selection
from skytally.questions.grammar.quantities import Built, Reach
from skytally.questions.grammar.tokens import (
    Match,
    OutOfReachError,
    Rule,
    Token,
    has,
    not_understood,
)

_CORNERS = ("northeast", "northwest", "southeast", "southwest")


def inside(*places: Place, outside: bool = False) -> Selection:
    return Selection(regions=(Region(places=places, outside=outside),))


def _part(m: Match) -> Built:
    side, token = m["s"], m.named["s"]
    strip = m.get("strip")
    framed = strip or token.after in ("the", "on", "in", "or", "vs", "than", "and")
    if side in ("left", "right") and not (framed or not m.before or has(m.rest[:1], "or")):
        return None  # "how many are left"
    if token.kind == "initial" and not (framed or (m.before and not m.rest)):
        return None
    if token.kind == "outermost" and strip not in ("half", "third", "quarter"):
        return None
    if side in _CORNERS or "-" in side or side == "centre":
        named_half = "strip" in m and m.named["strip"].text.startswith("hal")
        wrong = strip == "third" or named_half or (side == "centre" and strip == "quarter")
        return None if wrong else m.token("condition", inside(Part(side=side)))
    if strip == "quadrant":
        return None
    part = Part(side=side, strip=strip if strip in ("third", "quarter") else "half")
    return m.token("condition", inside(part))


def _shared_strip(m: Match) -> Built:
    """In "the north or south third", both are thirds."""
    return [m.named["a"], m.named["strip"], *m.span[1:]]


def _relative_place(m: Match) -> Built:
    """ "North of Unit 12" and "the north half of Unit 12" are not halves of the image."""
    raise not_understood(*m.span)


def _unknown_zone(m: Match) -> Built:
    if has(m.span, "'zones", "'polygons"):
        return None
    raise OutOfReachError(f'There is no zone named "{m.token("zone")[0].text}".')


def _rectangle(m: Match) -> Built:
    a, b, c, d = (m[name].value for name in "abcd")
    if any(m[name].unit not in (None, "px") for name in "abcd") or a == c or b == d:
        return None
    corners = (min(a, c), min(b, d), max(a, c), max(b, d))
    on_map = has([*m.before, *m.span], "rectangle:map")
    return m.token(
        "condition", inside(Rectangle(corners=corners, space="map" if on_map else "pixel"))
    )


def _axis_ranges(m: Match) -> Built:
    x, y = m["x"].ends, m["y"].ends
    if not set(x) == set(y) == {"at_least", "at_most"} or {m["x"].unit, m["y"].unit} - {None, "px"}:
        return None
    corners = (x["at_least"], y["at_least"], x["at_most"], y["at_most"])
    return m.token("condition", inside(Rectangle(corners=corners)))


def _near_zone(m: Match) -> Built:
    place = NearZone(name=m["z"], distance=m["r"].distance)
    return m.token("condition", inside(place, outside=m["r"].negated))


def _one_span(m: Match) -> Built:
    """ "Within 10 m around", "near, within 5 m of"."""
    given = [m[name] for name in "ab" if m[name] != Reach()]
    return m.token("span", given[0]) if len(given) == 1 else None


def _grouping(m: Match) -> Built:
    token = m.named["g"]
    if token.is_a("strip:half", "strip:third"):
        return m.token("which") if m.named["how"].is_a("which", "ask") else None
    by = {"strip": "quadrant", "zone_word": "zone"}.get(token.kind, token.value)
    picks = m.token("which") if m.named["how"].is_a("which", "ask") else []
    return [*picks, Token("grouping", by, token.text)]


def _grouping_first(m: Match) -> Built:
    """ "Of the three zones, which..."."""
    return [*m.token("which"), *m.token("grouping", "zone" if m["g"] != "quadrant" else m["g"])]


_CHOOSING = "how=which|ask:what|each|by|per|all link:of? +personal? +quantity?"
_POINTS = "a=quantity comma? b=quantity comma|and? c=quantity comma? d=quantity"
RECTANGLES: tuple[Rule, ...] = ((f"rectangle|thing:any|unit:px between? {_POINTS}", _rectangle),)

PLACES: tuple[Rule, ...] = (
    ("side:top q=+quantity", lambda m: [m.named["q"], *m.token("top", "max")]),
    ("rectangle|thing:any? axis:x x=limit comma|and? axis:y y=limit", _axis_ranges),
    ("zone_word +quantity|unknown|initial", _unknown_zone),
    ("side|unknown +zone_word:kind", _unknown_zone),
    ("a=side +or|and|versus side strip=+strip:third|strip:quarter", _shared_strip),
    ("side +strip? +link:of zone|side|class|crown|health|any", _relative_place),
    ("s=side|initial|outermost strip=+strip? +strip:part|attribute:area|zone_word:zone?", _part),
    ("zone_word? z=+zone +zone_word|attribute:area?", lambda m: m.token("named", m["z"])),
    ("link:of +quantity? g=+zone_word|strip:quadrant +comma which", _grouping_first),
    ("a=span comma? b=+span", _one_span),
    ("r=span z=named", _near_zone),
    ("z=named", lambda m: m.token("condition", inside(InZone(name=m["z"])))),
    (f"{_CHOOSING} g=+strip|zone_word|group_word", _grouping),
)
