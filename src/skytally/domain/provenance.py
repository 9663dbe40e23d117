"""Where an answer's boxes came from. Programs read these as dicts, and they are stored as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from skytally.domain.scene import ScaleSource, Scene


class ModelProvenance(TypedDict):
    weights: str
    revision: str
    precision: str
    device: str
    reused: bool
    """Its results were in the store, so it did not run."""


class DetectorSettings(TypedDict):
    patch_size: int
    patch_overlap: float
    iou_threshold: float
    min_score: float
    exact: bool


class CheckProvenance(TypedDict):
    sample: str
    cells: int
    revision: int


class CorrectionsProvenance(TypedDict):
    revision: int
    """Of the image's log of edits."""


class ChangeProvenance(TypedDict):
    before: str
    pixel_hash: str
    """The earlier image's name and hash."""
    layer: LayerProvenance
    """Where its boxes came from."""
    results: list[str]
    """The keys of the store's copies of the compared boxes: the earlier, then the later."""
    revision: int
    """Of the later image's log of edits, which holds people's verdicts."""
    earlier_classes: NotRequired[dict[str, LayerProvenance]]
    later_classes: NotRequired[dict[str, LayerProvenance]]
    """By each date's own labels, where the comparison rests on more than this one class."""


class HeightsProvenance(TypedDict):
    file: str
    model: str
    """A hash of the files' state, their unit and their place on the image."""
    results: list[str]
    """The keys of the heights of the source's boxes, and then of any that people marked."""
    min_height: float | None
    """In metres. A detector's lower boxes were dropped."""
    dropped: int
    """How many of those would have counted."""


class _Corrected(TypedDict):
    heights: NotRequired[HeightsProvenance]
    change: NotRequired[ChangeProvenance]
    corrections: NotRequired[CorrectionsProvenance]
    check: NotRequired[CheckProvenance]


class DetectedProvenance(ModelProvenance, _Corrected):
    source: Literal["detector"]
    settings: DetectorSettings
    results: list[str]
    """The store's keys for the boxes, and then for their health."""
    first_id: NotRequired[int]
    """Answers of the first release lack it."""
    health: NotRequired[ModelProvenance]
    object_px: NotRequired[float]
    """From a taught model: a typical animal's length in this image's pixels."""
    adapted: NotRequired[str]
    """The key of the scores and health that applying people's corrections gave the boxes."""


class ImportedProvenance(_Corrected):
    source: Literal["imported"]
    file: str
    min_score: NotRequired[float]
    """Without it, every box counted."""
    results: NotRequired[list[str]]
    """The key of the store's copy of the boxes. Answers of the first release lack it."""


class MarkedProvenance(_Corrected):
    source: Literal["marks"]
    """No detector or file gave the class, so it has only what people marked."""
    results: list[str]


LayerProvenance = DetectedProvenance | ImportedProvenance | MarkedProvenance
LayersProvenance = Mapping[str, LayerProvenance]
"""By class."""


class Scale(TypedDict):
    ground: list[float]
    """As ``Scene.ground``."""
    source: ScaleSource | None


class Provenance(TypedDict):
    image: str
    pixel_hash: str
    planner: str
    models: dict[str, str]
    """The language or vision model that spoke in each role."""
    layers: dict[str, LayerProvenance]
    scale: NotRequired[Scale | None]
    """None where the scale was unknown. Answers of the first release lack it."""
    zones: NotRequired[str]
    """The key of the store's copy of the zones, if the answer used any."""
    derived: NotRequired[dict[str, str]]
    """By label, the key of the store's copy of the gaps or empty places that the answer cites."""


def no_provenance() -> Provenance:
    return {"image": "", "pixel_hash": "", "planner": "", "models": {}, "layers": {}}


def scale_of(scene: Scene) -> Scale | None:
    return (
        None
        if scene.ground is None
        else {"ground": list(scene.ground), "source": scene.scale_source}
    )


def min_score_of(layer: LayerProvenance) -> float | None:
    """None: every box counted."""
    if layer["source"] == "imported":
        return layer.get("min_score")
    return layer["settings"]["min_score"] if layer["source"] == "detector" else None


def adapted_key_of(layer: LayerProvenance) -> str | None:
    return layer.get("adapted") if layer["source"] == "detector" else None


def result_keys(provenance: Provenance) -> list[str]:
    """All that the store must keep for as long as it keeps the answer."""
    layers = provenance["layers"].values()
    boxes = [key for layer in layers for key in layer.get("results", ())]
    boxes += [key for layer in layers if "change" in layer for key in layer["change"]["results"]]
    boxes += [key for layer in layers if "heights" in layer for key in layer["heights"]["results"]]
    boxes += provenance.get("derived", {}).values()
    return [*boxes, *filter(None, [*map(adapted_key_of, layers), provenance.get("zones")])]
