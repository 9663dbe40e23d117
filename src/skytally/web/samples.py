"""The bundled images that the start page offers, and first questions that suit an image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from skytally.domain.classes import BIRD, LIVESTOCK, TREE, Classes, filed_as, object_class, plural
from skytally.domain.events import Report
from skytally.domain.scene import Scene, Zone
from skytally.imagery.samples import SAMPLES
from skytally.questions.grammar.words import split_words
from skytally.settings import Settings
from skytally.version import VERSION


@dataclass(frozen=True)
class SampleImage:
    file: str
    title: str
    about: str
    shows: str = TREE
    gsd: float | None = None
    """Where the file itself does not say."""
    marks: str | None = None
    """Points on some of its animals, from which a model is taught."""


STAND_QUESTION = "Stand table"
OFFERED = (
    SampleImage("OSBS_029.tif", "Pine plot, Florida", "Count and measure trees. Image: NEON"),
    SampleImage(
        "SOAP_061.png", "Dead conifers, California", "Find dead trees. Image: NEON", gsd=0.1
    ),
    SampleImage(
        "pelicans.jpg",
        "Pelican colony",
        "Count animals, as taught from a few dozen clicks. Image: DeepForest",
        shows="pelican",
        marks="pelicans.csv",
    ),
)


def sample_named(file: str) -> SampleImage | None:
    return next((sample for sample in OFFERED if sample.file == file), None)


def taught_for(sample: SampleImage, cache: Path, settings: Settings, report: Report) -> Path:
    """The folder of its model, which each release teaches once."""
    from skytally.teaching.job import Marking, teach_from_files

    folder = cache / VERSION / f"{sample.shows}-sample"
    if not folder.is_dir():
        marking = Marking(SAMPLES / str(sample.marks), [sample.shows], None, False, None)
        plain = settings.model_copy(update={"gsd": None, "bands": None, "layer": None})
        teach_from_files([SAMPLES / sample.file], marking, folder, plain, report)
    return folder


def animal_named(question: str) -> str:
    """A word of it that could name a class to teach, or nothing."""
    for word in split_words(question):
        kind, own = filed_as(word), Classes((word,))
        if (kind and kind.name != TREE) or own.members(BIRD) or own.members(LIVESTOCK):
            return word
    return ""


def change_questions(label: str, health: bool, sizes: bool) -> list[str]:
    """For an image that has an earlier one."""
    kind, things = object_class(label), plural(label)
    if not kind.has_crown:
        return [f"How has the number of {things} changed?"]
    return [
        "What changed?",
        f"How many {things} are gone?",
        *[f"How many {things} are newly dead?"] * health,
        *["How has the canopy cover changed?"] * sizes,
    ]


def inventory_questions(heights: bool, zones: Sequence[Zone]) -> list[str]:
    """For trees on an image with a scale. They come early: the files were added for them."""
    plots = [zone.plot for zone in zones if zone.plot]
    stands = any(zone.shape.area and not zone.plot for zone in zones)
    counted = sum(plot.field_count is not None for plot in plots) > 1
    return [
        *[STAND_QUESTION] * (heights or stands),
        *["What is the mean tree height?"] * heights,
        *["What is the mean number of trees per hectare over the plots?"] * (len(plots) > 1),
        *["How do the field counts compare with the detections?"] * counted,
        *["How many canopy gaps are there?", "How many trees are taller than 15 m?"] * heights,
    ]


def example_questions(
    scene: Scene,
    labels: Sequence[str],
    health: bool,
    sizes: bool,
    zones: Sequence[Zone],
    drawn: bool,
) -> list[str]:
    """``labels`` are the classes that can be had, likeliest first. Points have no ``sizes``."""
    if not labels:
        return []
    things = plural(labels[0])
    questions = [f"How many {things} are {'in this area' if drawn else 'there'}?"]
    if sum(zone.shape.area > 0 and not zone.plot for zone in zones) > 1:
        questions.append(f"How many {things} are in each zone?")
    kind = object_class(labels[0])
    crowns = kind.has_crown and sizes
    questions.append("What share of the trees are dead?" if health and kind.has_health else "")
    questions.append("What is the canopy cover?" if crowns else "")
    questions += [f"How many {plural(label)} are there?" for label in labels[1:2]]
    if scene.ground:
        questions.append(f"How many {things} per hectare?")
    questions.append("Histogram of crown diameters" if crowns else "")
    questions += [f"Which quadrant has the most {things}?", f"Are the {things} clustered?"]
    return [question for question in questions if question]
