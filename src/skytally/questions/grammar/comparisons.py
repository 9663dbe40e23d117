"""Groupings, comparisons and tests: "by zone", "more here than there", "is it over 30%?"."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.plan import Bounds, Part, Selection
from skytally.geometry.ruler import is_area
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clause import SELECTING, SIZES, Clause, Fields
from skytally.questions.grammar.nouns import negated, united
from skytally.questions.grammar.tokens import VERBS, Token, has, not_understood

_FACETS = ("labels", "health", "score", "size", "regions", "relations")
_HIGH = ("most", "more", "max")
_AXES = ({"north", "south"}, {"east", "west"}, {"top", "bottom"}, {"left", "right"})


def take_grouping(clause: Clause, fields: Fields) -> bool:
    """Fill in ``by``, ``among`` and ``compare``. False if the clause has no groups."""
    if fields.get("measure") == "nearest" and clause.has("between") and clause.has("choices"):
        return False
    if clause.has("than", "versus", "or") or (clause.has("contrast") and not clause.has("choices")):
        _two_sides(clause, fields)
    elif choices := clause.take_one("choices"):
        if not clause.has("more", "pick", "top", "contrast", "which", "each", "by"):
            _listed(clause, fields, choices)
            return False
        clause.take("grouping", "each", "by", "between")
        _alternatives(clause, fields, choices.value.options)
        _pick(clause, fields)
        _contrast(clause, fields, directed=False)
    elif grouping := clause.take_one("grouping"):
        fields["by"] = grouping.value
        clause.take("by", "each")
        _pick(clause, fields)
    elif clause.has("where") and not (clause.has("quantity") and clause.has("top")):
        fields |= {"by": "quadrant", "compare": "most"}
        _pick(clause, fields)
    elif clause.has("pick", "top") and not clause.has(*SIZES, "related", "whether", "noun"):
        if fields.get("measure") is None and clause.has("pick"):
            _pick(clause, fields)  # "and the fewest?"
        return False
    else:
        return False
    if clause.take("which", "where") and "compare" not in fields:
        raise not_understood(Token("which", text="which"))
    return True


def _listed(clause: Clause, fields: Fields, choices: Token) -> None:
    """ "Trees and birds" are two questions; "the north-east or north-west" is one region."""
    options, joiner = choices.value.options, choices.value.joiner
    places = [place for option in options for region in option.regions for place in region.places]
    sides = {place.side for place in places if isinstance(place, Part)}
    halves = sides & set().union(*_AXES)
    aside = clause.has("comma", "all") and not any(o.labels or o.regions for o in options)
    together = joiner == "or" or clause.has("total") or aside  # "trees, living and dead"
    if joiner == "or" and clause.has("whether") and not clause.has("any", "there"):
        raise not_understood(choices)
    if halves and not together and len(sides) > 1 and sides not in _AXES:
        raise not_understood(choices)  # "north and east": both halves, or the quadrant?
    if together or (places and not halves):
        if not (union := united(options)):
            raise not_understood(choices)
        clause.tokens.append(Token("condition", union, choices.text))
    else:
        fields["also"] = options


def _two_sides(clause: Clause, fields: Fields) -> None:
    splitters = (
        ("than", "versus", "or") if clause.has("than", "versus", "or") else ("link:to", "and")
    )
    cut = clause.position(*splitters)
    if cut == len(clause.tokens) or not clause.has("more", "contrast", "versus", "pick", "top"):
        raise not_understood(*clause.find("than", "or", "contrast"))
    splitter = clause.tokens.pop(cut)
    later = clause.tokens[cut:]
    first, second = clause.take_selection(0, cut), clause.take_selection(cut)
    if has(later, "outside") and first.regions and not second.regions:
        clause.take("outside")
        second = second.narrowed(negated(Selection(regions=first.regions[-1:])) or second)
    elif not has(later, *SELECTING) or has(later, "whole:everywhere", "total"):
        raise not_understood(splitter)
    # What only one side says holds for both, except that "dead" stays with its own noun.
    apart = bool(first.labels and second.labels and first.labels != second.labels)
    differing = {
        facet
        for facet in _FACETS
        if (a := getattr(first, facet)) != (b := getattr(second, facet))
        and ((a and b) or (apart and facet in ("health", "size")))
    }
    if not differing:
        raise not_understood(splitter)
    shared = {f: getattr(first, f) or getattr(second, f) for f in _FACETS if f not in differing}
    sides = tuple(Selection(**{f: getattr(one, f) for f in differing}) for one in (first, second))
    clause.tokens.append(Token("condition", Selection(**shared), splitter.text))
    fields["among"] = sides
    clause.take("between")
    measured = clause.has("more") and clause.has("whether", "'how_many", "contrast:margin")
    if splitter.kind == "than" or (
        splitter.kind == "versus" and measured and not clause.has("which")
    ):
        _than(clause, fields, splitter)
    else:
        clause.take("grouping")
        _pick(clause, fields)
    _contrast(clause, fields, directed=splitter.kind == "than")


def _than(clause: Clause, fields: Fields, than: Token) -> None:
    more = clause.take_one("more")
    if more is None:
        if not clause.has("contrast:ratio"):
            raise not_understood(than)
        return
    how_many = any(token.text.startswith("h") for token in clause.find("link:count"))
    if clause.take("contrast:margin") or how_many:
        fields["compare"] = "excess" if more.value == "more" else "shortfall"
        if fields.get("measure") == "count" and clause.has(*SIZES):
            del fields["measure"]  # "how much larger"
    else:
        fields["compare"] = more.value


def _alternatives(clause: Clause, fields: Fields, options: tuple[Selection, ...]) -> None:
    labels = {option.labels for option in options if option.labels}
    if len(labels) == 1:
        clause.tokens.append(Token("condition", Selection(labels=labels.pop())))
        options = tuple(option.but(labels=()) for option in options)
    fields["among"] = options


def _pick(clause: Clause, fields: Fields) -> None:
    picks = clause.take("pick", "more", "top")
    if not picks:
        return
    if len({pick.value in _HIGH for pick in picks}) > 1:
        raise not_understood(*picks)
    token = next((pick for pick in picks if pick.kind == "top"), picks[0])
    high = token.value in _HIGH
    fields["compare"] = "most" if high else "fewest"
    sized = clause.has(*SIZES) and fields.get("measure") in (None, "show")
    if token.kind == "top" and sized and not clause.has("statistic"):
        nouns = clause.find("noun")
        if nouns and nouns[0].text.endswith("s"):
            raise not_understood(token)  # "the largest trees": on average, or the record?
        if nouns or clause.has("of_trees"):
            fields["statistic"] = token.value
    elif fields.get("measure") is None and token.kind == "top" and clause.has("noun") and not sized:
        raise not_understood(token)  # "the highest trees"


def _contrast(clause: Clause, fields: Fields, *, directed: bool) -> None:
    token = clause.take_one("contrast")
    if token and token.value in ("gap", "ratio"):
        if fields.get("compare") in ("most", "fewest") and not directed:
            raise not_understood(token)
        fields["compare"] = token.value


def marked(tokens: Sequence[Token]) -> list[Token]:
    """Mark a question that opens with its verb, as "Are there..." does, as a yes-or-no one."""
    if has(tokens, "whether", "how", "ask:what", "which", "where", "measure:show", "again"):
        return list(tokens)
    opening = has(
        tokens, "class", "crown", "thing", "pronoun", "any", "there", "link:is", "link:are"
    )
    for index, token in enumerate(tokens):
        if opening and token.is_a(*VERBS) and token.after not in ("you", "this", "these"):
            return [*tokens[:index], Token("whether", "any", token.text), *tokens[index:]]
        if token.is_a("measure", "sized", "attribute"):
            break
        opening = token.is_a("comma") or (opening and token.is_a("and", "now", "courtesy", "ask"))
    return list(tokens)


def take_test(clause: Clause, fields: Fields, *, grouped: bool) -> None:
    asked = clause.take_one("whether")
    measure = fields.get("measure")
    if grouped:
        return
    if not asked:
        if measure is None and clause.has("noun", "pronoun") and clause.take("which"):
            fields["measure"] = "show"
        elif measure is None and clause.tokens and clause.tokens[0].is_a("any"):
            fields["measure"] = "presence"
        elif measure is None and clause.has("total") and clause.has("noun"):
            fields["measure"] = "count"
        return
    sizes = [token for token in clause.find("condition") if token.value.size]
    one_size = measure and MEASURES[measure].of_crowns and MEASURES[measure].gives == "number"
    if one_size and len(sizes) == 1 and not clause.has("limit"):
        clause.tokens.remove(sizes[0])  # "Is the biggest crown over 12 m wide?"
        size = sizes[0].value.size
        attribute = "area" if is_area(size.unit) else "diameter"
        fields |= {"test": size.but(unit=None), "unit": size.unit, "attribute": attribute}
    elif limit := clause.take_one("limit"):
        percent = limit.value.unit == "%"
        tested = MEASURES[fields.setdefault("measure", "share" if percent else "count")]
        numeric = tested.gives == ("percent" if percent else "number") and tested.needs_boxes
        measured = tested.gives_sizes and fields.get("attribute") != "score"
        if not numeric or measured != (limit.value.bounds().unit is not None):
            raise not_understood(limit)
        fields["test"] = limit.value.bounds().but(unit=None)
        fields |= {"unit": limit.value.unit} if measured else {}
    elif measure is None and clause.take("pick:most"):
        fields |= {"measure": "share", "test": Bounds(above=50)}
    elif measure is None and clause.take("all", "each"):
        fields |= {"measure": "share", "test": Bounds(at_least=100)}
    elif measure is None and (
        clause.has("any", "there", "link:do", "link:has", "link:have")
        or asked.text.endswith(("any", "no", " a", " an"))
    ):
        fields["measure"] = "presence"
    else:
        raise not_understood(asked)
