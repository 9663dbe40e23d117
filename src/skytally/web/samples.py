"""The bundled images that the start page offers, and first questions that suit an image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from skytally.domain.classes import BIRD, TREE, object_class, plural
from skytally.domain.scene import Scene, Zone


@dataclass(frozen=True)
class SampleImage:
    file: str
    title: str
    credit: str
    shows: str = TREE
    gsd: float | None = None
    """Where the file itself does not say."""


OFFERED = (
    SampleImage("OSBS_029.tif", "Pine plot, Florida", "NEON"),
    SampleImage("SOAP_061.png", "Dead conifers, California", "NEON", gsd=0.1),
    SampleImage("pelicans.jpg", "Pelican colony", "DeepForest", shows=BIRD),
)


def sample_named(file: str) -> SampleImage | None:
    return next((sample for sample in OFFERED if sample.file == file), None)


def example_questions(
    scene: Scene, labels: Sequence[str], health: bool, zones: Sequence[Zone], drawn: bool
) -> list[str]:
    """``labels`` are the classes that can be had, likeliest first."""
    if not labels:
        return []
    things = plural(labels[0])
    questions = [f"How many {things} are {'in this area' if drawn else 'there'}?"]
    if sum(zone.shape.area > 0 for zone in zones) > 1:
        questions.append(f"How many {things} are in each zone?")
    kind = object_class(labels[0])
    if kind.has_crown:
        questions.append("What share of the trees are dead?" if health and kind.has_health else "")
        questions.append("What is the canopy cover?")
    questions += [f"How many {plural(label)} are there?" for label in labels[1:2]]
    if scene.ground:
        questions.append(f"How many {things} per hectare?")
    questions.append("Histogram of crown diameters" if kind.has_crown else "")
    questions += [f"Which quadrant has the most {things}?", f"Are the {things} clustered?"]
    return [question for question in questions if question]
