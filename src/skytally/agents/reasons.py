"""Why a turn's detectors and settings were chosen, in words for its record."""

from __future__ import annotations

from skytally.agents.needs import named_labels
from skytally.domain.layer import Layer, Need
from skytally.domain.plan import Plan
from skytally.domain.scene import Scene
from skytally.settings import Settings


def reason_for(need: Need, layer: Layer, plan: Plan, scene: Scene, settings: Settings) -> str:
    why = "the question names it" if need.label in named_labels(plan) else "no class is named"
    if layer.provenance.get("source") != "detector":
        return f"{need.label}: {why}; its boxes were given, so no detector runs."
    if "patch_size" in plan.settings:
        origin = "as asked in the conversation"
    elif settings.patch_size or settings.exact:
        origin = "as set"
    elif scene.gsd_m:
        origin = f"to suit {100 * max(scene.gsd_m):.3g} cm/px"
    else:
        origin = "the detector's own, as the scale is unknown"
    parts = [
        f"{need.label}: {why}",
        f"patches of {layer.provenance['settings']['patch_size']} px, {origin}",
        *(["only the region in question is needed"] if need.area is not None else []),
        *(["health is needed"] if need.health else []),
    ]
    return f"{'; '.join(parts)}."
