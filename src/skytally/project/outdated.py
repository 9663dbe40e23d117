"""How an earlier answer's inputs differ from those in use now, in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from skytally.domain.answer import Answer
from skytally.domain.corrections import Corrections
from skytally.domain.plan import Plan
from skytally.domain.provenance import (
    LayerProvenance,
    LayersProvenance,
    adapted_key_of,
    min_score_of,
    scale_of,
)
from skytally.measures.base.wording import listed
from skytally.measures.queries.caveats import TOP_IS_NORTH
from skytally.project.chat import Chat
from skytally.sources.imported import ImportedBoxes
from skytally.store.evidence import InputCopy
from skytally.turn.needs import zones_used

_MODEL: Final = ("revision", "precision")


def change_note(chat: Chat, answer: Answer, detected: LayersProvenance) -> str | None:
    """``detected`` is how each class is being detected now, for those where that is known."""
    if not answer.findings:
        return None
    if "scale" not in answer.provenance:
        return "Its inputs were not recorded, and may differ from the present ones."
    changes = changes_since(chat, answer, detected)
    return f"It differs from the present inputs in its {listed(changes)}." if changes else None


def changes_since(chat: Chat, answer: Answer, detected: LayersProvenance) -> list[str]:
    """Empty also where its inputs were not recorded."""
    recorded = answer.findings and "scale" in answer.provenance
    return list(dict.fromkeys(_changes(chat, answer, detected))) if recorded else []


def _changes(chat: Chat, answer: Answer, detected: LayersProvenance) -> Iterator[str]:
    project, provenance, queries = chat.project, answer.provenance, (answer.plan or Plan()).queries
    layers, corrections = provenance["layers"], project.ledger.corrections()
    for label, then in layers.items():
        now = detected.get(label)
        if isinstance(source := project.source, ImportedBoxes):
            chosen = chat.standing.settings
            now = source.layer(label, chosen).provenance if label in source.labels else None
        if then["source"] == "marks":
            if now:
                yield "boxes"
        elif not (_alike(then, now) if now else source.detects and then["source"] == "detector"):
            yield "boxes" if then["source"] == "imported" else "detector or its settings"
        work = then.get("check") or then.get("corrections")
        edited = _work(chat, label, project.ledger.corrections(work["revision"] if work else 0))
        if (
            edited != _work(chat, label, corrections) or _readapted(then, label, corrections)
        ) and any(q.basis != "raw" for q in queries):
            yield "corrections or checks"
    every_class = layers and any(not one.labels for q in queries for one in q.selections())
    if every_class and not project.source.detects and set(project.labels) != set(layers):
        yield "boxes"
    used = zones_used(answer, project.zones)
    if provenance.get("zones") != (InputCopy.of_zones(used).key if used else None):
        yield "zones"
    then_scale, scale = provenance["scale"], scale_of(chat.image_now().scene)
    if (then_scale and then_scale["ground"]) != (scale and scale["ground"]):
        yield "scale"
    if project.scene.knows_north and TOP_IS_NORTH in answer.caveats:
        yield "north"


def _work(chat: Chat, label: str, corrections: Corrections) -> object:
    check = chat.project.corrected.check(label, corrections)
    return corrections.marks_of(label), corrections.areas_of(label), check.counts if check else ()


def _readapted(then: LayerProvenance, label: str, now: Corrections) -> bool:
    applied, revision = (
        now.adapted.get(label, 0),
        then.get("corrections", {"revision": 0})["revision"],
    )
    return applied > revision or bool(adapted_key_of(then) and not applied)


def _alike(then: LayerProvenance, now: LayerProvenance) -> bool:
    if then["source"] != "detector" or now["source"] != "detector":
        return then["results"] == now["results"] and min_score_of(then) == min_score_of(now)
    health = [(then["health"], now["health"])] if "health" in then and "health" in now else []
    same = (a[key] == b[key] for a, b in [(then, now), *health] for key in _MODEL)
    return then["settings"] == now["settings"] and all(same)
