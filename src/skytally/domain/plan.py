"""The typed plan for a question: selection x region x measure x grouping.

Plans are stored with their answers, so a field may be added (with a default) but not renamed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

LengthUnit = Literal["m", "cm", "km", "ft", "yd", "inch", "mile", "px"]
AreaUnit = Literal["m2", "ha", "km2", "ft2", "acre", "mile2", "px2"]
Unit = LengthUnit | AreaUnit
Health = Literal["alive", "dead"]
Side = Literal[
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
    "top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right",
    "centre",
]  # fmt: skip
HALVES = ("north", "south", "east", "west", "top", "bottom", "left", "right")
SIZES = ("diameter", "area")
"""The attributes that follow from a box's shape. Any other is a column of ``Detections``."""
Statistic = Literal["mean", "median", "min", "max", "sum", "sd"]
Grouping = Literal["class", "health", "score_band", "quadrant", "zone"]
Comparison = Literal["most", "fewest", "more", "fewer", "excess", "shortfall", "gap", "ratio"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, validated like any other."""
        return type(self)(**{**dict(self), **changes})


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
    """A half, strip or quadrant of the image, or its middle ninth."""

    kind: Literal["part"] = "part"
    side: Side
    strip: Literal["half", "third", "quarter"] = "half"


class InZone(Frozen):
    kind: Literal["zone"] = "zone"
    name: str


class NearZone(Frozen):
    kind: Literal["near_zone"] = "near_zone"
    name: str
    distance: Length | None = None
    """None is "near"."""


class Rectangle(Frozen):
    kind: Literal["rectangle"] = "rectangle"
    corners: tuple[float, float, float, float]
    """``xmin, ymin, xmax, ymax``."""
    space: Literal["pixel", "map"] = "pixel"


Place = Annotated[Part | InZone | NearZone | Rectangle, Field(discriminator="kind")]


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


class Selection(Frozen):
    """The boxes that meet every condition."""

    labels: tuple[str, ...] = ()
    """Empty is every class."""
    health: Health | None = None
    score: Bounds | None = None
    size: Bounds | None = None
    """A diameter or an area, according to its unit."""
    regions: tuple[Region, ...] = ()
    relations: tuple[Relation, ...] = ()
    attributes: SkipJsonSchema[tuple[Condition, ...]] = Field(
        default=(), exclude_if=lambda given: not given
    )
    """On the columns that a source adds to its boxes."""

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
        )

    def kin(self) -> Selection:
        """Others of the same kind: a region limits what is counted, never its neighbours."""
        return self.but(regions=(), relations=())

    def walk(self) -> Iterator[Selection]:
        yield self
        for relation in self.relations:
            if relation.other:
                yield from relation.other.walk()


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
    limit: int = Field(default=1, ge=1)
    """For ``rank``: how many."""
    unit: Unit | None = None
    """Of the result; for a density, the area it is per. None is the default for the scene."""
    by: Grouping | None = None
    among: tuple[Selection, ...] = ()
    """Named alternatives in place of ``by``, each narrowing the subject."""
    compare: Comparison | None = None
    """Which group has ``most`` or ``fewest``; or, of two, whether the first has ``more`` or
    ``fewer``, its ``excess`` or ``shortfall``, the unsigned ``gap``, or their ``ratio``."""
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

    def each_selection(self, change: Callable[[Selection], Selection]) -> Query:
        """The query with a change made to every selection in it, however deep."""

        def changed(one: Selection) -> Selection:
            relations = [r.but(other=r.other and changed(r.other)) for r in one.relations]
            return change(one.but(relations=relations))

        return self.but(
            subject=changed(self.subject),
            part=self.part and changed(self.part),
            other=self.other and changed(self.other),
            among=list(map(changed, self.among)),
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


class Plan(Frozen):
    action: Literal["compute", "describe", "reply", "clarify", "decline", "hand_on"] = "compute"
    """``describe`` and ``reply`` need no boxes. ``decline`` is understood but beyond the data.
    ``hand_on`` is not understood, and is left to a more able planner or asked back."""
    queries: tuple[Query, ...] = ()
    """What to compute; or, when clarifying or declining, what is pending or on offer."""
    message: str = ""
    """The reply, the question asked back, or the reason."""
    awaiting: Literal["scale", "class", "consent"] | None = None
    gsd: float | None = Field(default=None, gt=0)
    """Metres per pixel as given in the conversation so far."""
    settings: dict[str, float] = Field(default_factory=dict)
    """Detector settings as given in the conversation so far."""
    planner: str = "instant"
    then: Literal["interpret", "describe"] | None = None
    """What a model adds to the figures, for an open or a visual question."""
    restated: str = ""
    """The question in English, as a model was given it or put it."""
    language: str | None = None
    """The question's, if that is not English."""
    reasons: tuple[str, ...] = ()
    """Why these detectors and settings."""
