"""The models that would answer, for the Settings tab."""

from __future__ import annotations

from typing import NamedTuple

from skytally.detection.deepforest.choices import HEALTH
from skytally.domain.provenance import ModelProvenance
from skytally.llm.protocols import ROLES
from skytally.web.open_image import OpenImage
from skytally.web.site import Site


class ModelRow(NamedTuple):
    role: str
    name: str
    state: str


def model_rows(site: Site, opened: OpenImage) -> list[ModelRow]:
    if opened.record.detections is not None:
        rows = [ModelRow("Boxes", opened.record.detections.name, "imported; no detector runs")]
    else:
        rows = _detectors(site, opened)
    rows += [ModelRow(label, "taught by you", "on this machine") for label in opened.record.taught]
    pool = opened.project.models.pool
    rows += [ModelRow(role, pool.name(role) or "none", str(pool.state(role))) for role in ROLES]
    return rows


def _detectors(site: Site, opened: OpenImage) -> list[ModelRow]:
    settings = opened.project.settings
    catalogue = site.catalogue(settings)
    layers = opened.answers[-1].provenance["layers"] if opened.answers else {}
    used: dict[str, ModelProvenance] = {}
    for label, layer in layers.items():
        if layer["source"] == "detector":
            used |= {label: layer, HEALTH: layer["health"]} if "health" in layer else {label: layer}
    rows = []
    for label in (*(x for x in catalogue.labels if x not in opened.record.taught), HEALTH):
        if model := used.get(label):
            state = f"gave the last answer, in {model['precision']} on {model['device']}"
            rows.append(ModelRow(label, model["weights"], state))
        elif hub_id := catalogue.hub_id(label):
            state = (
                "downloaded" if catalogue.downloads.revision(hub_id) else "downloads at first use"
            )
            rows.append(ModelRow(label, hub_id, state))
        elif catalogue.has_source(label):
            name = "bundled" if settings.weights == "bundled" else "the server's choice"
            rows.append(ModelRow(label, name, "on this machine"))
        else:
            rows.append(ModelRow(label, "none", "not among the bundled weights"))
    return rows
