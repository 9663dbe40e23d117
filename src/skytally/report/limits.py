"""The report's limits: why a figure is missing, and what the answers and the files warned of."""

from __future__ import annotations

import re
from collections.abc import Iterator

from skytally.measures.queries.caveats import north_notes
from skytally.report.content import Block, Bullets, Heading
from skytally.report.figures import SOME_HEIGHTS, Figures

_SAID_ABOVE = re.compile(
    r"The .* were found by the .* model\b|Top height is the mean\b|The field counts are from\b"
    r"|A place with under \d+ plots\b"
)
_NO_HEALTH = re.compile(r".* does not say which .* are dead\.$")
"""The stand table says so once, for all the species."""
_NO_HEIGHT = re.compile(r"Boxes with no height are left out|The heights miss\b")
"""These come for each species, without its name. The tables have the shares."""
_SOME_HEIGHTS = (
    "Some trees have no height, so what rests on height is of the others and their ground alone. "
    "The stand table gives the share that have one."
)
_WITH_NO_ANSWER_BESIDE_IT = {
    "This is a detector's count of": "The detector counts",
    "This is the share standing dead": "The dead share is of trees standing dead",
    "Cover is read from the detector's canopy mask, which was taught by model-drawn outlines. It": (
        "Cover"
    ),
    "These are visible crowns": "The counts are of visible crowns",
    "The interval assumes that the plots": "The plots' intervals assume that the plots",
    "The interval allows for which cells": "A corrected figure's interval allows for which cells",
    "Unsure: ": "",
    "counted as neither alive nor dead": "of unsure health, and counted as neither alive nor dead",
    "Left out: ": "Left out of the plots' figures: ",
}
_SAID_BETTER_BY = {
    "The image has no known scale, so sizes are in pixels": "so lengths are in pixels",
    "The scale is estimated from the camera's altitude": "is an estimate from the lens",
    "The trees were not classed as alive or dead": "Alive/dead classification is switched off",
}


def limit_section(figures: Figures) -> Iterator[Block]:
    notes = [*figures.unknown, *figures.caveats, *figures.chat.project.warnings]
    if "dead" not in figures.used:
        notes = [note for note in notes if not _NO_HEALTH.match(note)]
    if SOME_HEIGHTS in figures.used:
        notes = [_SOME_HEIGHTS if _NO_HEIGHT.match(note) else note for note in notes]
    notes += north_notes(figures.scene) if figures.scene.camera_compass else []
    kept = [_standing_alone(note) for note in dict.fromkeys(notes) if not _SAID_ABOVE.match(note)]
    said = " ".join(kept)
    repeats = [words for words, fuller in _SAID_BETTER_BY.items() if fuller in said]
    if limits := figures.plain.each(one for one in kept if not one.startswith(tuple(repeats))):
        yield Heading("Limits")
        yield Bullets(limits)


def _standing_alone(note: str) -> str:
    for words, instead in _WITH_NO_ANSWER_BESIDE_IT.items():
        note = note.replace(words, instead)
    return note
