"""From one clause to what it asks. Every token is used, or the clause is not understood."""

from __future__ import annotations

from dataclasses import dataclass

from skytally.domain.plan import Bounds, InGroup, Ranked, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clauses.breakdowns import take_breakdown
from skytally.questions.grammar.clauses.clause import Clause, Fields, is_grouped
from skytally.questions.grammar.clauses.figures import take_figure
from skytally.questions.grammar.clauses.plantations import (
    name_row_measures,
    take_mean_per_row,
    take_rows,
)
from skytally.questions.grammar.clauses.ratios import Divisor, divided, take_divisor
from skytally.questions.grammar.clauses.spacing import take_chaining
from skytally.questions.grammar.clauses.targets import Verdict, take_verdict
from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.phrases.selections import (
    NOUNS,
    ONE_SPECIES,
    condition,
    names_class,
    species_of,
    traits_of,
    zone_of,
)
from skytally.questions.grammar.phrases.traits import attribute_in
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has
from skytally.questions.inventory_checks import is_of_places

_IN_TURN = 'For "{}", ask about each place in turn, or ask which zones pass.'
_AMENDS = ("@limit", "@quantity", "@distance", "@factor", "@end", "@outside", "@opposite", "@lift")


@dataclass(frozen=True)
class Reading:
    """Only what a clause states."""

    tokens: list[Token]
    fields: Fields
    subjects: tuple[Selection, ...]
    """Several for a list, as in "how many cows and bulls"."""
    verdict: Verdict
    amendments: tuple[Token, ...]
    """Words that make sense only as changes to an earlier query: "make that 20 m"."""

    def has(self, *names: str) -> bool:
        return has(self.tokens, *names)

    @property
    def subject(self) -> Selection:
        return self.subjects[0]

    @property
    def measure(self) -> str | None:
        return self.fields.get("measure")

    @property
    def names_class(self) -> bool:
        return names_class(self.tokens, "@noun")

    @property
    def leans(self) -> bool:
        """It is worded as a follow-up."""
        if self.has("@again", "@those") or self.amendments:
            return True
        if self.names_class:  # "what share of the trees is that"
            plain = self.fields in ({"measure": "share"}, {"measure": "count"})
            return (
                self.has("@it") and plain and (self.measure == "share" or not self.subject.regions)
            )
        return self.has("@it") or any(
            t.kind == "noun" and t.words[-1] in ("one", "ones") for t in self.tokens
        )

    @property
    def stands_alone(self) -> bool:
        """It needs no earlier question, and takes nothing from one."""
        if self.leans or not (self.measure or is_grouped(self.fields) or self.verdict.targets):
            return self.has("@fresh") and bool(self.measure)
        measure = MEASURES[self.measure or "count"]
        worded = self.has("@wh", "@ask", "@verb", "@cond:place", "@everywhere", "@zones")
        hinted = self.has("@hinted") or (is_of_places(measure) and not self.has("@gap"))
        named = self.names_class or (hinted and worded) or self.has("@fresh")
        return named or not (measure.needs_boxes and measure.needs_class)


def read(tokens: list[Token], polar: bool, known: Token | None) -> Reading:
    """``known`` is a number that was stated in an earlier turn."""
    clause = Clause(tokens, polar)
    if polar:
        _refuse_every_place(clause)
    name_row_measures(clause, expected=known is not None)
    per_row = take_mean_per_row(clause)
    chaining, scaling, fields = take_chaining(clause), _take_scaling(clause), take_breakdown(clause)
    take_rows(clause)
    passing = fields.get("compare") in ("which", "how many")
    verdict = take_verdict(clause, passing or (polar and not fields), known)
    _refuse_height_without_unit(clause)
    divisor = per_row or take_divisor(clause)
    yes_or_no = polar and not fields and not verdict.targets
    _pick_the_one(clause, yes_or_no)
    if polar and not fields:
        fields = _quantified(clause, yes_or_no)
    if (passing or yes_or_no) and not verdict.targets and clause.take("@not:none"):
        fields |= {"measure": "count", "test": Bounds(at_most=0)}
    fields |= take_figure(clause, fields) | scaling
    fields |= _implied(clause, fields, yes_or_no and "test" not in fields)
    _refuse_either_condition(clause)
    subjects = _take_subjects(clause)
    if fields.get("measure") == "ground_area" and subjects[0].labels and clause.has("@each"):
        divisor = divisor or Divisor(subjects[0].kin())
    if divisor:
        fields, subject = divided(fields, subjects[0], divisor)
        subjects = (subject, *subjects[1:])
    if "measure" in fields:
        clause.drop("(@break {@which} @be|{@by} (@break|@person))")
    if clause.has("@together", "@total"):
        clause.take("@between")
    amendments = tuple(clause.take(*_AMENDS))
    clause.finish()
    return Reading(tokens, *_in_own_words(fields, subjects, chaining), verdict, amendments)


def _refuse_every_place(clause: Clause) -> None:
    """ "Do all zones have cattle" is a test of each, and not of all together."""
    if clause.has("@together", "@total", "@between"):
        return
    every = [t for t in clause.find("@cond:place") if t.words[0] == "all"]
    if every and clause.says("@verb @cond:place"):
        raise NotUnderstoodError(every[0], instead=(". which zones",), question=_IN_TURN)
    if clause.says("@all:both [@in] @cond:place"):
        raise NotUnderstoodError(*clause.find("@all:both"), instead=(), question=_IN_TURN)


def _refuse_either_condition(clause: Clause) -> None:
    """A plan's conditions all hold, so no reading of it can be offered."""
    trait = "(@cond:size|@cond:health)"
    if clause.says(f"{trait} [@comma] @or (@verb|@that)* {trait}"):
        raise NotUnderstoodError(question='Ask for each side of the "or" in turn.')


def _refuse_height_without_unit(clause: Clause) -> None:
    limits = clause.find("@limit:plain")
    if limits and clause.says(
        "(@noun|@those|@verb|@that|@break|@and) @attribute:height @limit:plain"
    ):
        question = 'In what unit is "{}"?'
        raise NotUnderstoodError(limits[0], instead=("{} m", "{} ft"), question=question)


def _take_scaling(clause: Clause) -> Fields:
    """ "How many would there be on 40 acres at that density?" """
    if not (clause.has("@scaled") and (area := clause.take_one("@quantity:area"))):
        return {}
    clause.take("@scaled")
    return {"measure": "density", "unit": area.value.unit, "per": area.value.value}


def _pick_the_one(clause: Clause, yes_or_no: bool) -> None:
    """In "is the largest tree dead" that tree is the subject, and its size is not asked."""

    def picked(tokens: list[Token]) -> list[Token]:
        pick = Ranked(attribute=attribute_in(tokens), end=tokens[-1].value)
        return [condition(tokens, Selection(pick=pick))]

    other = clause.has("@measure:nearest", "@measure:canopy_share", "@measure:show")
    if yes_or_no or (other and not clause.has("@measure:groups")):
        clause.rewrite(("{(@size|@attribute) @top} (@noun|@hinted)", picked))


def _quantified(clause: Clause, yes_or_no: bool) -> Fields:
    """ "Are most of the trees dead" and "are all the sheep in Unit 12" test a share."""
    said = [t for t in clause.find("@cond", "@noun") if traits_of(t) and not t.value.labels]
    said += _kind_after_a_pick(clause)
    if not said or clause.has("@measure", "@rate"):
        return {}
    at = clause.tokens.index(said[-1])
    predicate = not (said[-1].is_a("@cond:pick") or clause.tokens[at - 1].is_a("@that", "@with"))
    if predicate:
        clause.tokens.insert(at, Token("be"))  # the verb that a question puts first
    every = "((@all|@each) [@of] [@person] [@cond:pick] (@noun|@hinted|@those)|(@those|@noun) @all)"
    most = yes_or_no and clause.take("@pick:most")
    if not (most or (yes_or_no and predicate and clause.says(every))):
        return {}
    clause.tokens[clause.tokens.index(clause.find("@verb")[0])] = Token("measure", "share")
    return {"test": Bounds(above=50) if most else Bounds(at_least=100)}


def _kind_after_a_pick(clause: Clause) -> list[Token]:
    """The pine of "is the tallest tree a pine", which must have no part in the picking."""
    clause.rewrite(("@break @be {@noun @cond:pick @noun}", lambda t: [*t[1:], t[0]]))
    if not clause.says("@cond:pick ... @noun ... @noun"):
        return []
    whole, kind, *_ = clause.find("@noun")
    narrower = set(kind.value.labels) < set(whole.value.labels) or traits_of(kind)
    return [kind] if narrower else []


def _implied(clause: Clause, fields: Fields, yes_or_no: bool) -> Fields:
    """What goes without saying."""
    measure = fields.get("measure")
    if yes_or_no and measure in (None, "show"):
        return {"measure": "presence"}
    if yes_or_no and measure in ("groups", "gaps", "rows", "empty_places", "replanting"):
        return {"test": Bounds(above=0)}
    if measure:
        return {}
    if not fields and clause.take("@where", "@which"):
        return {"measure": "show"}
    if clause.has("@total", "@together") and clause.has(*NOUNS):
        return {"measure": "count"}
    of_size = clause.has("@statistic") and clause.has("@noun:tree", "@hinted:tree") and not fields
    statistic = clause.take_statistic() if clause.has("@statistic") or not fields else {}
    return statistic | ({"measure": "statistic"} if of_size else {})


def _take_statuses(clause: Clause) -> list[Selection]:
    """ "How many were lost and gained" asks for each in turn."""
    said = [token for token in clause.find("@cond", "@noun") if token.value.status]
    listed = clause.says("(@cond:status|@noun) [@comma] @and @verb* (@cond:status|@noun)")
    if len({token.value.status for token in said}) < 2 or not listed:
        return []
    for noun in find(clause.remove(said), "@noun"):
        clause.add_noun(Selection(labels=noun.value.labels))
    return [token.value.but(labels=()) for token in said]


def _take_subjects(clause: Clause) -> tuple[Selection, ...]:
    """Nouns in a list are asked about in turn, unless they are to be added up."""
    zones = [t for t in clause.find("@cond:place") if t.value.regions[0].places[0].kind == "zone"]
    if len({zone_of(token.value.regions) for token in zones} - {None}) > 1:
        raise NotUnderstoodError(zones[0], question="Which of those zones is meant?")
    if statuses := _take_statuses(clause):
        return tuple(rest.narrowed(one) for rest in _take_subjects(clause) for one in statuses)
    nouns = list(dict.fromkeys(token.value for token in clause.find("@noun") if token.value.labels))
    kinds = {(one.labels, species_of(one)) for one in nouns}
    apart = len(kinds) > 1 or len({one.health for one in nouns} - {None}) > 1
    if not (apart and occurs("@noun [@comma] (@and|@or) [@of|@any] @noun", clause.tokens)):
        return (clause.take_selection(),)
    summed = clause.take("@or") or clause.has("@total", "@together")
    whole = len(nouns) > 2 and all(set(one.labels) < set(nouns[0].labels) for one in nouns[1:])
    whole = whole and not clause.says("@noun (@comma|@and) @noun (@comma|@and) @noun")
    nouns = nouns[whole:]  # in "how many of the trees are pines or oaks", the trees are no item
    tokens, rest = clause.remove(clause.find("@noun")[whole:]), clause.take_selection()
    rest = rest.settled() if whole else rest
    if not summed:
        return tuple(map(rest.narrowed, nouns))
    if any(map(species_of, nouns)):
        raise NotUnderstoodError(question=ONE_SPECIES)
    if any(map(traits_of, tokens)):
        raise NotUnderstoodError(tokens[-1], instead=())
    return (rest.but(labels=list(dict.fromkeys(label for one in nouns for label in one.labels))),)


def _in_own_words(
    fields: Fields, subjects: tuple[Selection, ...], chaining: Fields
) -> tuple[Fields, tuple[Selection, ...]]:
    """Where a measure has a sentence of its own for the whole request, it is used."""
    measure, pick = fields.get("measure"), subjects[0].pick if len(subjects) == 1 else None
    if measure in ("groups", "group_size"):
        return fields | chaining, subjects
    unpicked = (subjects[0].but(pick=None),)
    if isinstance(pick, InGroup) and pick.largest and fields == {"measure": "count"}:
        return {"measure": "groups", "statistic": "max"} | chaining, unpicked
    listed = measure == "show" or (not fields and subjects[0].labels)
    if isinstance(pick, Ranked) and not pick.percent and listed and not is_grouped(fields):
        ranking = {"attribute": pick.attribute, "statistic": pick.end, "limit": pick.count}
        return fields | {"measure": "rank"} | ranking, unpicked
    return fields, subjects
