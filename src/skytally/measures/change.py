"""What changed in a place since the earlier image, for each class."""

from __future__ import annotations

from dataclasses import replace

from skytally.domain.answer import Finding
from skytally.domain.change import NEWLY_DEAD, UNCERTAIN
from skytally.domain.classes import plural
from skytally.domain.plan import Query, Selection
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.dates import EVENTS, change_of
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import Describer, bulleted, figure, listed
from skytally.measures.count import COUNT
from skytally.measures.cover import COVER
from skytally.measures.density import DENSITY
from skytally.measures.sizes import STATISTIC

_ON_BOTH_DATES = {
    "count": "count",
    "density": "density",
    "cover": "cover",
    "mean diameter": "mean crown diameter",
}


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    """An empty headline, then findings such as "Tree gone" and "Tree cover before"."""
    inventory.seen(query.subject)
    findings: list[Finding] = []
    for label in inventory.labels(query.subject):
        subject = query.subject.but(labels=(label,), date=None)
        if change_of(inventory.layers[label]).by_individual:
            own = [*_statuses(inventory, subject), *_figures(inventory, subject, COVER, STATISTIC)]
        else:
            own = _figures(inventory, subject, *([DENSITY] if inventory.ruler.scene.ground else []))
        findings += [replace(one, name=f"{label} {one.name}") for one in own]
    return [Finding("change", None, ids=tuple(id for one in findings for id in one.ids)), *findings]


def _statuses(inventory: Inventory, subject: Selection) -> list[Finding]:
    findings = []
    for status in (*EVENTS, UNCERTAIN):
        try:
            found = inventory.select(subject.but(status=status))
        except UnanswerableError:
            if status != NEWLY_DEAD:
                raise
            findings.append(Finding(status, None))
        else:
            findings.append(Finding(status, len(found), ids=ids_of(found)))
    return findings


def _figures(inventory: Inventory, subject: Selection, *measures: Measure) -> list[Finding]:
    findings = []
    for measure in (COUNT, *measures):
        try:
            heads = {
                date: measure.compute(inventory, Query(subject=subject.but(date=date)))[0]
                for date in ("before", "now")
            }
        except UnanswerableError as error:
            if measure is COUNT:
                raise
            inventory.caveats.append(str(error))
        else:
            # Animals have no changes to cite, so their evidence is those of each date.
            cited = measure is COUNT and COVER not in measures
            findings += [
                Finding(f"{f.name} {date}", f.value, f.unit, ids=f.ids if cited else ())
                for date, f in heads.items()
            ]
    return findings


def _phrase(words: Describer, query: Query) -> str:
    subject = query.subject.but(date=None)
    plain = subject == Selection(regions=subject.regions)
    where = words.regions(subject) if plain else f" among {words.the(subject)}"
    return f"what changed{where} since the earlier image"


def _sentence(outcome: Outcome) -> str:
    names = (finding.name for finding in outcome.findings)
    labels = [name.removesuffix(" count now") for name in names if name.endswith(" count now")]
    lines = [line for label in labels for line in _lines(outcome, label)]
    return f"{outcome.what[0].upper()}{outcome.what[1:]}:{bulleted(lines, 0)}"


def _lines(outcome: Outcome, label: str) -> list[str]:
    things = plural(label).capitalize()
    figures = [
        f"{words} {outcome.say(f'{label} {name} before')} before and "
        f"{outcome.say(f'{label} {name} now')} now"
        for name, words in _ON_BOTH_DATES.items()
        if any(
            outcome.named(f"{label} {name} {date}").value is not None for date in ("before", "now")
        )
    ]
    counts = {event: outcome.named(f"{label} {event}").value for event in EVENTS}
    known = [f"{figure(count)} {event}" for event, count in counts.items() if count is not None]
    events = [f"{things}: {listed(known)}"] if known else []
    return [*events, f"{things}: {'; '.join(figures)}"]


CHANGE = Measure(
    name="change",
    meaning="with an earlier image: gone, new, newly dead, and the main figures on both dates",
    compute=_compute,
    phrase=_phrase,
    sentence=_sentence,
    gives="table",
    needs_class=False,
    gives_sizes=True,
    two_dates=True,
)
