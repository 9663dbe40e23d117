"""How an earlier answer's inputs differ from those in use now, in words."""

from __future__ import annotations

from collections.abc import Iterator

from skytally.domain.answer import Answer
from skytally.domain.classes import plural
from skytally.domain.corrections import Corrections
from skytally.domain.provenance import (
    DetectedProvenance,
    LayerProvenance,
    LayersProvenance,
    scale_of,
)
from skytally.measures.base.wording import listed
from skytally.project.chat import Chat
from skytally.sources.imported import ImportedBoxes
from skytally.store.evidence import InputCopy
from skytally.turn.needs import zones_used

_EDITS = (Corrections.marks_of, Corrections.areas_of)


def change_note(chat: Chat, answer: Answer, detected: LayersProvenance) -> str | None:
    """``detected`` is how each class is being detected now, for those where that is known."""
    if not answer.findings:
        return None
    if "scale" not in answer.provenance:
        return "Its inputs were not recorded, and may differ from the present ones."
    changes = list(dict.fromkeys(_changes(chat, answer, detected)))
    return f"It was given before a change to {listed(changes)}." if changes else None


def _changes(chat: Chat, answer: Answer, detected: LayersProvenance) -> Iterator[str]:
    project, provenance = chat.project, answer.provenance
    corrections = project.ledger.corrections()
    for label, then in provenance["layers"].items():
        if not _same_source(chat, label, then, detected.get(label)):
            yield (
                "the file of boxes"
                if then["source"] == "imported"
                else "the detector or its settings"
            )
        revision = then["corrections"]["revision"] if "corrections" in then else 0
        earlier, check = (
            project.ledger.corrections(revision),
            project.corrected.check(label, corrections),
        )
        edited = any(of(earlier, label) != of(corrections, label) for of in _EDITS)
        checked = then["check"]["cells"] if "check" in then else 0
        raw = answer.plan is not None and all(q.basis == "raw" for q in answer.plan.queries)
        if not raw and (edited or checked != len(check or ())):
            yield f"the corrections or checks of the {plural(label)}"
    used = zones_used(answer, project.zones)
    if provenance.get("zones") != (InputCopy.of_zones(used).key if used else None):
        yield "the zones"
    then_scale, scale = provenance["scale"], scale_of(chat.image_now().scene)
    if then_scale and then_scale["ground"] != (scale and scale["ground"]):
        yield "the scale"


def _same_source(
    chat: Chat, label: str, then: LayerProvenance, now: LayerProvenance | None
) -> bool:
    source = chat.project.source
    if isinstance(source, ImportedBoxes):
        return (
            label in source.labels and source.layer(label).provenance["results"] == then["results"]
        )
    if then["source"] == "imported":
        return False
    return now is None or now["source"] == "imported" or _same_models(then, now)


def _same_models(then: DetectedProvenance, now: DetectedProvenance) -> bool:
    models = [(then["health"], now["health"])] if "health" in then and "health" in now else []
    return then["settings"] == now["settings"] and all(
        (a["revision"], a["precision"]) == (b["revision"], b["precision"])
        for a, b in [(then, now), *models]
    )
