"""The report's section on canopy gaps."""

from __future__ import annotations

from collections.abc import Iterator

import shapely

from skytally.domain.answer import Answer, Value
from skytally.domain.plan import Query
from skytally.project.evidence import Evidence
from skytally.report.content import Block, Cards, Heading, Text, card_of, table_of, titled
from skytally.report.figures import Figures, found
from skytally.report.maps import Sheet
from skytally.report.stands import whole_of

_COLOUR = "#ffb000"
_LEAST_COVER = 30
"""In percent. Below it, the trees stand in open ground and there is no canopy to have gaps."""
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
    cards = (card_of(title, one) for n, title in _FIGURES.items() if (one := found(answer, n)))
    yield Cards(tuple(cards))
    yield Text(" ".join(figures.plain.each(meaning)))
    rows = listing.table[:_LISTED]
    columns: dict[str, list[Value]] = {
        "Gap": [str(row["gap"]) for row in rows],
        titled("Area", answer.unit): [row[f"area ({answer.unit})"] for row in rows],
    }
    if figures.scene.crs:
        columns |= figures.coordinates([(row["x"], row["y"]) for row in rows])
    yield table_of(columns)
    gaps = Evidence(figures.chat, answer).highlighted
    outlines, sheet = gaps.crowns(), Sheet(figures)
    largest = outlines[(-shapely.area(outlines)).argsort(kind="stable")[:_LISTED]]
    sheet.map.add_patches(f"Canopy gap ({len(gaps):,})", _COLOUR, list(outlines))
    sheet.add_stands()
    sheet.map.add_names(list(largest), list(map(str, columns["Gap"])), _COLOUR, beside=False)
    which = "They are" if len(gaps) <= _LISTED else f"The {_LISTED} largest are"
    yield sheet.picture(f"Canopy gaps. {which} numbered as in the table.")
