"""The typed plan for a question: a measure of a selection, by group, set against another figure.

Plans are stored with their answers, so a field may be added (with a default) but not renamed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

LengthUnit = Literal["m", "cm", "km", "ft", "yd", "inch", "mile", "px"]
AreaUnit = Literal["m2", "ha", "km2", "ft2", "acre", "mile2", "px2"]
Unit = LengthUnit | AreaUnit
Health = Literal["alive", "dead", "unsure"]
ChangeStatus = Literal[
    "gone", "new", "newly dead", "uncertain",
    "gone or newly dead", "changed", "unchanged", "remaining", "surviving",
]  # fmt: skip
Date = Literal["before", "now", "either"]
Side = Literal[
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
    "top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right",
    "centre",
]  # fmt: skip
HALVES = ("north", "south", "east", "west", "top", "bottom", "left", "right")
SIZES = ("diameter", "radius", "area")
"""The attributes that follow from a box's shape."""
MEASURED = (*SIZES, "height")
"""The attributes that have a unit. Any other is a column of ``Detections``, under its own name."""
Statistic = Literal["mean", "median", "min", "max", "sum", "sd", "percentile"]
Grouping = Literal[
    "class", "health", "score_band", "quadrant", "zone", "size_class", "height_class", "plot", "row"
]
CLASSES_OF = {"size_class": "diameter", "height_class": "height"}
"""The groupings that divide an attribute into classes of equal width."""
Comparison = Literal[
    "most", "fewest", "more", "fewer", "excess", "shortfall", "gap", "ratio", "which", "how many"
]
Operation = Literal[
    "excess", "shortfall", "gap", "ratio", "percent", "percent short", "percent over"
]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, validated like any other."""
        return type(self)(**{**dict(self), **changes})


def values_in(
    holder: Any, path: tuple[str | int, ...] = ()
) -> Iterator[tuple[tuple[str | int, ...], Any, Any]]:
    """Every value inside a part of a plan, however deep: its path, what holds it, and itself."""
    for key, value in holder if isinstance(holder, Frozen) else enumerate(holder):
        yield (*path, key), holder, value
        if isinstance(value, Frozen | tuple):
            yield from values_in(value, (*path, key))


class Length(Frozen):
    value: float = Field(ge=0)
    unit: LengthUnit = "m"


class Bounds(Frozen):
    """Limits on a number. Every limit that is given must hold."""

    above: float | None = None
    at_least: float | None = None
    below: float | None = None
    at_most: float | None = None
    unit: Unit | None = None

    @property
    def ends(self) -> dict[str, float]:
        return self.model_dump(exclude_none=True, exclude={"unit"})


SCORE_BANDS = (
    ("low", Bounds(below=0.3)),
    ("medium", Bounds(at_least=0.3, below=0.7)),
    ("high", Bounds(at_least=0.7)),
)


class Part(Frozen):
    """A half, strip or quadrant of the image or of a zone, or its middle ninth."""

    kind: Literal["part"] = "part"
    side: Side
    strip: Literal["half", "third", "quarter"] = "half"
    zone: str | None = None
    """That part of the zone's bounding rectangle, within the zone."""


class InZone(Frozen):
    kind: Literal["zone"] = "zone"
    name: str | None = None
    """None is all the zones together."""


class NearZone(Frozen):
    kind: Literal["near_zone"] = "near_zone"
    name: str | None = None
    """None is any zone."""
    distance: Length | None = None
    """None is "near"."""
    boundary: bool = False
    """Near its outline, on either side. Otherwise all of the zone is near it."""


class NearEdge(Frozen):
    """Near the outer edge of the imagery."""

    kind: Literal["edge"] = "edge"
    distance: Length | None = None
    side: Literal["north", "south", "east", "west", "top", "bottom", "left", "right"] | None = None
    """Only the stretches that face that way."""


class NearPoint(Frozen):
    kind: Literal["point"] = "point"
    at: tuple[float, float]
    """Latitude and longitude, or x and y."""
    space: Literal["latlon", "map", "pixel"] = "latlon"
    distance: Length | None = None


class Rectangle(Frozen):
    kind: Literal["rectangle"] = "rectangle"
    corners: tuple[float, float, float, float]
    """``xmin, ymin, xmax, ymax``."""
    space: Literal["pixel", "map"] = "pixel"


Near = NearZone | NearEdge | NearPoint
Place = Annotated[Part | InZone | Near | Rectangle, Field(discriminator="kind")]


class Region(Frozen):
    """Inside any of the places, or outside all of them."""

    places: tuple[Place, ...] = Field(min_length=1)
    outside: bool = False


class Relation(Frozen):
    """Having neighbours, judged by the gap between boxes. A distance of zero is overlap."""

    other: Selection | None = None
    """None is others of the same kind, wherever they are."""
    distance: Length | None = None
    """None is "near"."""
    at_least: int = Field(default=1, ge=1)
    negated: bool = False


class Condition(Frozen):
    """Limits on an attribute that is a number, or the value of one that is a word."""

    attribute: str
    wanted: Bounds | str


class Ranked(Frozen):
    """The first few by an attribute: a count of them, or a percent."""

    kind: Literal["ranked"] = "ranked"
    count: int = Field(default=1, ge=1)
    percent: float | None = Field(default=None, gt=0, le=100)
    attribute: str = "diameter"
    end: Literal["max", "min"] = "max"


class Compared(Frozen):
    """Those above or below ``factor`` times a statistic of an attribute."""

    kind: Literal["compared"] = "compared"
    side: Literal["above", "below"]
    attribute: str = "diameter"
    statistic: Statistic = "mean"
    percentile: float | None = Field(default=None, ge=0, le=100)
    factor: float = Field(default=1, gt=0)
    of: Selection | None = None
    """Whose statistic. None is that of the boxes that are being picked from."""


class InGroup(Frozen):
    """The members of the largest group, or of every group that has so many."""

    kind: Literal["group"] = "group"
    distance: Length | None = None
    largest: bool = False
    members: Bounds | None = None


Pick = Annotated[Ranked | Compared | InGroup, Field(discriminator="kind")]


class Selection(Frozen):
    """The boxes that meet every condition, and then those of them that ``pick`` takes."""

    labels: tuple[str, ...] = ()
    """Empty is every class."""
    health: Health | None = None
    score: Bounds | None = None
    size: Bounds | None = None
    """A diameter or an area, according to its unit."""
    regions: tuple[Region, ...] = ()
    relations: tuple[Relation, ...] = ()
    attributes: tuple[Condition, ...] = Field(
        default=(),
        exclude_if=lambda given: not given,
        description="Limits on a tree's height or crown radius, with a unit, or on its row.",
    )
    """On the crown's radius, the tree's height or row, and the columns that a source adds."""
    of: Selection | None = None
    """Only among these boxes: "the dead ones of the 20 largest"."""
    pick: Pick | None = None
    status: ChangeStatus | None = Field(
        default=None,
        exclude_if=lambda given: not given,
        description="Of trees, since the earlier image. changed: gone, new or newly dead. "
        "remaining: there on both dates. surviving: that, and not dead.",
    )
    date: Date | None = Field(
        default=None,
        exclude_if=lambda given: not given,
        description="The earlier or the later image's boxes, on the ground that both show. "
        "For a change in a figure, set it with now against itself with before.",
    )

    @property
    def compared(self) -> bool:
        """Whether its boxes come from setting two dates side by side."""
        return bool(self.status or self.date or (self.of and self.of.compared))

    @property
    def date_of_the_whole(self) -> Date | None:
        """Of the trees that those with its status are some of: the gone, of the earlier ones."""
        if self.date or not self.status:
            return self.date
        if self.status == "new" or (self.status, self.health) == ("newly dead", "dead"):
            return "now"
        return "either" if self.status in ("uncertain", "changed", "unchanged") else "before"

    @classmethod
    def within(cls, *places: Place) -> Self:
        """Every box in any of these places."""
        return cls(regions=(Region(places=places),))

    def attribute_conditions(self) -> Iterator[tuple[str, Bounds | str]]:
        if self.health:
            yield "health", self.health
        yield from ((one.attribute, one.wanted) for one in self.attributes)

    def narrowed(self, by: Selection) -> Selection:
        """Add the regions and relations of ``by``, and take the other conditions that it sets."""
        return Selection(
            labels=by.labels or self.labels,
            health=by.health or self.health,
            score=by.score or self.score,
            size=by.size or self.size,
            regions=tuple(dict.fromkeys(self.regions + by.regions)),
            relations=tuple(dict.fromkeys(self.relations + by.relations)),
            attributes=tuple(dict.fromkeys(self.attributes + by.attributes)),
            of=by.of or self.of,
            pick=by.pick or self.pick,
            status=by.status or self.status,
            date=by.date or self.date,
        )

    def settled(self) -> Selection:
        """The same boxes, such that a further condition no longer changes what ``pick`` takes."""
        return Selection(labels=self.labels, regions=self.regions, of=self) if self.pick else self

    def kin(self) -> Selection:
        """Others of the same kind: a region limits what is counted, never its neighbours."""
        return self.but(regions=(), relations=(), of=None, pick=None)

    def walk(self) -> Iterator[Selection]:
        yield self
        compared = self.pick.of if isinstance(self.pick, Compared) else None
        for inner in (*(relation.other for relation in self.relations), self.of, compared):
            if inner:
                yield from inner.walk()

    def each(self, change: Callable[[Selection], Selection]) -> Selection:
        """With a change made to this selection and to every one inside it."""
        relations = [r.but(other=r.other and r.other.each(change)) for r in self.relations]
        pick = self.pick
        if isinstance(pick, Compared) and pick.of:
            pick = pick.but(of=pick.of.each(change))
        return change(self.but(relations=relations, of=self.of and self.of.each(change), pick=pick))


class Stated(Frozen):
    """A number that the user gave, in the unit of the figure that it is set against."""

    value: float
    per: AreaUnit | None = None
    """It is a rate, and is multiplied by the subject's valid ground in this unit."""


class Against(Frozen):
    """Arithmetic between a query's figure, A, and another, B.

    ``excess`` is A - B, ``shortfall`` B - A, ``gap`` their unsigned difference, ``ratio`` A / B,
    ``percent`` 100 A / B, ``percent short`` 100 (B - A) / B and ``percent over`` 100 (A - B) / B.
    """

    operation: Operation
    other: Stated | Query


class Query(Frozen):
    measure: str = "count"
    """A name in ``measures.catalogue``."""
    subject: Selection = Selection()
    part: Selection | None = None
    """For a share: the further conditions that the numerator meets."""
    other: Selection | None = None
    """For ``nearest`` and ``neighbours``. None is others of the subject's kind."""
    distance: Length | None = None
    """For ``neighbours`` and ``groups``. None is "near"."""
    attribute: str = "diameter"
    statistic: Statistic = "mean"
    """For ``rank``, ``min`` puts the smallest first, and anything else the largest."""
    percentile: float | None = Field(default=None, ge=0, le=100)
    """For the statistic ``percentile``."""
    limit: int = Field(default=1, ge=1)
    """For ``rank``: how many."""
    members: Bounds | None = None
    """For ``groups`` and ``group_size``: only the groups that have so many."""
    extent: Bounds | None = Field(default=None, exclude_if=lambda given: not given)
    """For ``gaps`` and ``gap_size``: only the gaps of such an area."""
    unit: Unit | None = None
    """Of the result; for a density, the area it is per. None is the default for the scene."""
    against: Against | None = None
    """In a breakdown, each group narrows both figures."""
    per: float = Field(default=1, gt=0)
    """For a density or a ratio: for so many units, as in "per 100 m²"."""
    by: Grouping | None = None
    step: Length | None = None
    """For ``size_class`` and ``height_class``: the width of a class. None gives about ten."""
    among: tuple[Selection, ...] = ()
    """Named alternatives in place of ``by``, each narrowing the subject."""
    compare: Comparison | None = None
    """Which group has ``most`` or ``fewest``; or, of two, whether the first has ``more`` or
    ``fewer``, its ``excess`` or ``shortfall``, the unsigned ``gap``, or their ``ratio``; or
    ``which`` groups, or ``how many``, pass the test."""
    test: Bounds | None = None
    """Turns the figure into a yes or no."""
    basis: Literal["checked", "raw"] | None = None
    """``checked`` asks for the true figure, from a sample of checked cells; ``raw`` for that of
    the boxes before people corrected them. None is the boxes as they stand."""
    margin: float | None = Field(default=None, gt=0)
    """For ``checked``: the precision that is wanted, in percent."""

    @property
    def grouped(self) -> bool:
        return bool(self.by or self.among)

    @property
    def compared(self) -> bool:
        """Whether it needs an earlier image."""
        return any(one.compared for one in self.selections())

    @property
    def tested(self) -> bool:
        """Whether the answer is a yes or no. A test may instead sort the groups."""
        return self.test is not None and self.compare not in ("which", "how many")

    def figures(self) -> Iterator[Query]:
        """This query and those that it is set against, each alone, with the same groups."""
        yield self.but(against=None) if self.against else self
        if self.against and isinstance(other := self.against.other, Query):
            shared = {name: getattr(self, name) for name in ("by", "step", "among", "basis")}
            yield from other.but(**shared).figures()

    def each_selection(self, change: Callable[[Selection], Selection]) -> Query:
        """The query with a change made to every selection in it, however deep."""
        against = self.against
        if against and isinstance(against.other, Query):
            against = against.but(other=against.other.each_selection(change))
        return self.but(
            subject=self.subject.each(change),
            part=self.part and self.part.each(change),
            other=self.other and self.other.each(change),
            among=[one.each(change) for one in self.among],
            against=against,
        )

    def places(self) -> Iterator[Place]:
        return (p for one in self.selections() for region in one.regions for p in region.places)

    def selections(self) -> Iterator[Selection]:
        """Every selection that computing this query draws on."""
        for subject in [self.subject.narrowed(one) for one in self.among] or [self.subject]:
            yield from subject.walk()
            if self.part:
                yield from subject.narrowed(self.part).walk()
        if self.other:
            yield from self.other.walk()
        if self.against and isinstance(self.against.other, Query):
            yield from self.against.other.but(among=self.among).selections()


class Plan(Frozen):
    action: Literal["compute", "describe", "reply", "clarify", "decline", "hand_on"] = "compute"
    """``describe`` and ``reply`` need no boxes. ``decline`` is understood but beyond the data.
    ``hand_on`` is not understood, and is left to a more able planner or asked back."""
    queries: tuple[Query, ...] = ()
    """What to compute; or, when clarifying or declining, what is pending or on offer."""
    message: str = ""
    """The reply, the question asked back, the reason, or a remark to follow the figures."""
    awaiting: Literal["scale", "class", "consent", "question"] | None = None
    choices: tuple[tuple[Query, ...], ...] = ()
    """Whole readings on offer. A reply of "2" takes the second."""
    background: tuple[str, ...] = ()
    """Remarks in the message that were taken to bear on no figure."""
    gsd: float | None = Field(default=None, gt=0)
    """Metres per pixel as given in the conversation so far."""
    settings: dict[str, float] = Field(default_factory=dict)
    """Detector settings as given in the conversation so far."""
    planner: str = "instant"
    then: Literal["interpret", "describe"] | None = None
    """What a model adds to the figures, for an open or a visual question."""
    restated: str = ""
    """The question in English, for the ecologist; or statements that await their question."""
    language: str | None = None
    """The question's, if that is not English."""
    reasons: tuple[str, ...] = ()
    """Why these detectors and settings."""
