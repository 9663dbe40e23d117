"""Model-written questions about heights, plots, rows, gaps and the stand table, and their plans."""

from pathlib import Path

import pytest

from skytally.domain.answer import Answer
from skytally.domain.events import finished
from skytally.domain.plan import Query, Ranked, Stated
from skytally.domain.trace import Trace
from skytally.questions.change_reader import ChangeReader
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.message import Message

FOLDER = Path(__file__).parent / "inventory_sets"
PLOTS = ("P1", "P2", "P3", "P4")
GRAMMAR = GrammarReader(("Tree", "Bird", "Livestock"), ("Block 3", "Long Ridge", *PLOTS), PLOTS)
CHANGES = ChangeReader(GRAMMAR, compares=False)
SIGNS = {"above": ">", "at_least": ">=", "below": "<", "at_most": "<="}


def limits(name, bounds):
    if bounds is None:
        return ""
    ends = "".join(f"{SIGNS[end]}{value:g}" for end, value in bounds.ends.items())
    return f"{name}{ends}{bounds.unit or ''}"


def picked(pick):
    if isinstance(pick, Ranked):
        many = f"{pick.percent:g}%" if pick.percent else pick.count
        return f"pick({many} {pick.attribute} {pick.end})"
    return pick and f"pick({pick.side} {pick.attribute} {pick.statistic})"


def placed(region):
    names = (getattr(one, "side", None) or getattr(one, "name", one.kind) for one in region.places)
    return "not" * region.outside + "@" + "+".join(name or "zones" for name in names)


def selected(one):
    words = [
        *(label for label in one.labels if label != "Tree"),
        one.health,
        *(limits(condition.attribute, condition.wanted) for condition in one.attributes),
        limits("size", one.size),
        limits("score", one.score),
        *map(placed, one.regions),
        *(f"near({selected(near.other) if near.other else ''})" for near in one.relations),
        picked(one.pick),
        one.of and f"of({selected(one.of)})",
    ]
    return " ".join(filter(None, words))


def written(query):
    """Every field that is not at its default, and no class for trees."""
    plain, other = Query(), query.against and query.against.other
    fields = ("attribute", "statistic", "percentile", "limit", "unit", "per", "basis")
    values = [
        getattr(query, name) for name in fields if getattr(query, name) != getattr(plain, name)
    ]
    words = [
        query.measure,
        *(value if isinstance(value, str) else f"{value:g}" for value in values),
        query.by and f"by={query.by}",
        query.step and f"{query.step.value:g}{query.step.unit}",
        query.compare,
        query.among and f"among({', '.join(map(selected, query.among))})",
        limits("extent", query.extent),
        limits("test", query.test),
        selected(query.subject),
        query.part and f"part({selected(query.part)})",
        other
        and f"{query.against.operation}"
        f"({f'{other.value:g}' if isinstance(other, Stated) else written(other)})",
    ]
    return " ".join(filter(None, words))


def plan_of(conversation):
    history = []
    for question in conversation.split(" >> "):
        message = Message(question, tuple(history))
        plan = finished(CHANGES.read(message, GRAMMAR.plan(message), Trace()), print)
        history.append(Answer("answered", "", plan=plan))
    return history[-1].plan


def misses(path):
    meant = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("= "):
            meant = line[2:]
        elif line and not line.startswith("#"):
            plan = plan_of(line)
            read = "; ".join(map(written, plan.queries)) if plan.action == "compute" else "nothing"
            if read != meant:
                yield line, meant, read, plan.message


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_each_wording_gets_its_plan(path):
    assert list(misses(path)) == []
