"""How an earlier answer's inputs differ from those in use now, in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from skytally.domain.answer import Answer
from skytally.domain.classes import object_class
from skytally.domain.corrections import Corrections, same_class
from skytally.domain.plan import Plan
from skytally.domain.provenance import (
    ChangeProvenance,
    LayerProvenance,
    LayersProvenance,
    adapted_key_of,
    min_score_of,
    scale_of,
)
from skytally.measures.base.wording import listed
from skytally.measures.queries.caveats import TOP_IS_NORTH
from skytally.project.chat import Chat
from skytally.project.project import Project
from skytally.sources.imported import ImportedBoxes
from skytally.store.evidence import InputCopy
from skytally.turn.needs import zones_used

_MODEL: Final = ("revision", "precision")
_DETECTOR, _CORRECTIONS = "detector or its settings", "corrections or checks"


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
    layers, corrected = provenance["layers"], any(q.basis != "raw" for q in queries)
    for label, then in layers.items():
        own = then["change"].get("later_classes") if "change" in then else None
        for name, part in (own or {label: then}).items():
            yield from _of_layer(chat, project, name, part, detected.get(name), corrected)
        if "change" in then:
            yield from _of_comparison(chat, label, then["change"], detected.get(label), corrected)
    every_class = layers and any(not one.labels for q in queries for one in q.selections())
    labels = project.labels
    if project.compared and any("change" in layer for layer in layers.values()):
        labels = project.compared.classes().compared
    if every_class and not project.source.detects and set(labels) != set(layers):
        yield "boxes"
    used = zones_used(answer, project.zones)
    if provenance.get("zones") != (InputCopy.of_zones(used).key if used else None):
        yield "zones"
    then_scale, scale = provenance["scale"], scale_of(chat.image_now().scene)
    if (then_scale and then_scale["ground"]) != (scale and scale["ground"]):
        yield "scale"
    if project.scene.knows_north and TOP_IS_NORTH in answer.caveats:
        yield "north"


def _of_layer(
    chat: Chat,
    project: Project,
    label: str,
    then: LayerProvenance,
    now: LayerProvenance | None,
    corrected: bool,
) -> Iterator[str]:
    """``project`` is the chat's, or that of its earlier image."""
    if isinstance(source := project.source, ImportedBoxes):
        chosen = chat.standing.settings
        now = source.layer(label, chosen).provenance if label in source.labels else None
    if then["source"] == "marks":
        if now:
            yield "boxes"
    elif not (_alike(then, now) if now else source.detects and then["source"] == "detector"):
        yield "boxes" if then["source"] == "imported" else _DETECTOR
    if object_class(label).has_crown and _other_heights(project, then):
        yield "height model"
    work, corrections = then.get("check") or then.get("corrections"), project.ledger.corrections()
    edited = _work(project, label, project.ledger.corrections(work["revision"] if work else 0))
    if corrected and (
        edited != _work(project, label, corrections) or _readapted(then, label, corrections)
    ):
        yield _CORRECTIONS


def _other_heights(project: Project, then: LayerProvenance) -> bool:
    had, now = then.get("heights"), project.measured
    if had is None or now is None:  # given boxes are the same with heights or without
        return bool(had or (now and then["source"] == "detector"))
    drops = then["source"] == "detector" and "change" not in then
    return had["model"] != now.key or (drops and (had["min_height"] or 0) != now.min_height)


def _of_comparison(
    chat: Chat, label: str, then: ChangeProvenance, now: LayerProvenance | None, corrected: bool
) -> Iterator[str]:
    earlier, ledger = chat.project.earlier, chat.project.ledger
    if earlier is None or earlier.scene.pixel_hash != then["pixel_hash"]:
        yield "earlier image"
        return
    detected = now["change"]["layer"] if now and "change" in now else None
    parts = then.get("earlier_classes", {label: then["layer"]}).items()
    for what in (x for part in parts for x in _of_layer(chat, earlier, *part, detected, corrected)):
        if what == _DETECTOR and earlier.source.detects:
            yield what
        else:
            yield "earlier image's corrections" if what == _CORRECTIONS else "earlier boxes"
    had, has = (
        {
            (one.box, one.event): one.real
            for one in ledger.corrections(revision).verdicts
            if one.before == then["pixel_hash"] and same_class(one.label, label)
        }
        for revision in (then["revision"], None)
    )
    if corrected and had != has:
        yield "verdicts on changes"


def _work(project: Project, label: str, corrections: Corrections) -> object:
    check = project.corrected.check(label, corrections)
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
