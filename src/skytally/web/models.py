"""Which models would answer, told without loading or downloading any."""

from __future__ import annotations

from typing import NamedTuple

from skytally.detection.deepforest.choices import HEALTH
from skytally.domain.classes import TREE
from skytally.web.site import Site
from skytally.web.visitor import OpenImage


class ModelRow(NamedTuple):
    role: str
    name: str
    state: str


def model_rows(site: Site, sitting: OpenImage) -> list[ModelRow]:
    if sitting.state.detections is not None:
        rows = [ModelRow("Boxes", sitting.state.detections.name, "imported; no detector runs")]
    else:
        rows = _detectors(site, sitting)
    for model in sitting.inquiry.models_in_use():
        rows.append(ModelRow(str(model["role"]), model["model"] or "none", str(model["state"])))
    return rows


def _detectors(site: Site, sitting: OpenImage) -> list[ModelRow]:
    settings = sitting.inquiry.settings
    catalogue = site.catalogue(settings)
    layers = sitting.answers[-1].provenance["layers"] if sitting.answers else {}
    used = {**layers, HEALTH: layers.get(TREE, {}).get("health")}
    rows = []
    for label in (*catalogue.labels, HEALTH):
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
