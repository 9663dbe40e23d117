"""Questions that want a yes or a no: "Are there any...?", "Is the cover over 30%?"."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.plan import Bounds
from skytally.geometry.ruler import is_area
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clause import Clause, Fields
from skytally.questions.grammar.tokens import VERBS, Token, has, not_understood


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
