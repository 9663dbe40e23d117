"""The report's section on canopy gaps."""

from __future__ import annotations

from collections.abc import Iterator

import shapely

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.plan import Query
from skytally.geometry.ruler import SQUARE_METRES
from skytally.project.evidence import Evidence
from skytally.report.content import Block, Cards, Heading, Picture, Text, card_of, table_of, titled
from skytally.report.figures import Figures, found
from skytally.report.maps import Sheet
from skytally.report.stands import whole_of

_COLOUR, _LABEL_COLOUR = "#ffb000", "#ffe9b3"
_LEAST_COVER = 30
"""In percent. Below it, the trees stand in open ground and there is no canopy to have gaps."""
_OPEN_COUNTRY = 0.45
"""A share of the image. One gap that is larger surrounds the trees, and not the reverse."""
_LISTED = 10
_FIGURES = {
    "gaps": "Gaps",
    "gap area": "Area in gaps",
    None: "Median gap",
    "largest": "Largest gap",
}


def gap_section(figures: Figures, stands: Answer) -> Iterator[Block]:
    cover = whole_of(stands).get("cover", (0, ""))[0]
    if not figures.scene.ground or float(cover or 0) < _LEAST_COVER:
        return
    query = Query(measure="gap_size", statistic="median", subject=figures.trees)
    said = len(figures.caveats)
    if not (answer := figures.ask(query.but(unit=figures.area_unit), explain=True)):
        return
    # What a gap is belongs beside the figures, and not among the limits.
    meaning = [one for one in figures.caveats[said:] if "gap" in one.casefold()]
    figures.caveats[said:] = [one for one in figures.caveats[said:] if one not in meaning]
    yield Heading("Canopy gaps")
    if not (listing := found(answer, "gap list")):
        yield Text(" ".join(["No gaps were found.", *figures.plain.each(meaning)]))
        return
    largest = (
        float(listing.table[0][f"area ({answer.unit})"] or 0) * SQUARE_METRES[str(answer.unit)]
    )
    if largest > _OPEN_COUNTRY * (figures.scene.valid_area_m2 or 0):
        yield Text(
            "The canopy is too open to have distinct gaps: most of the open ground is one "
            "connected patch, in which the trees stand singly or in groups."
        )
        return
    cards = (
        card_of(title, _readable(figures, one))
        for n, title in _FIGURES.items()
        if (one := found(answer, n))
    )
    yield Cards(tuple(cards))
    rows = listing.table[:_LISTED]
    names = [f"G{row['gap']}" for row in rows]
    picture = _map(figures, answer, names)
    yield Text(" ".join([*figures.plain.each(meaning), f"See {picture.name}."]))
    columns: dict[str, list[Value]] = {
        "Gap": list(names),
        titled("Area", answer.unit): [row[f"area ({answer.unit})"] for row in rows],
    }
    if figures.scene.crs:
        columns |= figures.coordinates([(row["x"], row["y"]) for row in rows])
    yield table_of(columns)
    yield picture


def _map(figures: Figures, answer: Answer, names: list[str]) -> Picture:
    outlines, sheet = Evidence(figures.chat, answer).highlighted.crowns(), Sheet(figures)
    listed = outlines[(-shapely.area(outlines)).argsort(kind="stable")[: len(names)]]
    sheet.map.add_patches(f"Canopy gap ({len(outlines):,})", _COLOUR, list(outlines))
    sheet.add_stands()
    sheet.map.add_names(list(listed), names, _LABEL_COLOUR, beside=False)
    which = "Each is" if len(outlines) == len(names) else f"The {len(names)} largest are"
    return sheet.picture(f"Canopy gaps. {which} numbered as in the table.")


def _readable(figures: Figures, finding: Finding) -> Finding:
    """A large area is in hectares or acres."""
    land = figures.land_unit or "ha"
    if finding.unit not in SQUARE_METRES or not isinstance(finding.value, float):
        return finding
    area = finding.value * SQUARE_METRES[str(finding.unit)] / SQUARE_METRES[land]
    return Finding(finding.name, area, land) if area >= 1 else finding
