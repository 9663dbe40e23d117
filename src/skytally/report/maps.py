"""The report's maps, each with its caption."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.answer import Answer
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.formats.maps.survey_map import MOST_DRAWN, StandNames, SurveyMap
from skytally.formats.picture import as_jpeg, groups_of
from skytally.measures.base.wording import listed
from skytally.project.evidence import Evidence
from skytally.report.content import Picture
from skytally.report.figures import Figures, title_of

_PLOT_COLOUR, _FEATURE_COLOUR = "#ffe600", "#7df9ff"
_SMALLEST_TYPE, _MOST_SHRUNK = 6, 0.72
_MANY_STANDS = 40
_HEALTH = {"alive": "live", "unsure": "health unsure"}


class Sheet:
    """A map of the whole image, to draw on."""

    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self.map = SurveyMap(figures.chat.image_now(), figures.length_unit or "m")
        self.names = StandNames()
        self.notes: list[str] = []

    def add_stands(self, *, whatever_their_number: bool = False) -> None:
        """The names of many would hide what else a map is for."""
        figures = self._figures
        stands = set(figures.regions.stands)
        if zones := [zone for zone in figures.chat.project.zones if zone.name in stands]:
            self.map.add_boundaries(f"{figures.place_title} boundary", zones)
        if zones and (whatever_their_number or not (crowded(figures) or figures.map_numbers)):
            self.names = self.map.name_stands(zones)
        things = f"{figures.place_title.lower()}s"
        if self.names.left_off:
            self.notes.append(f"Every name begins with “{self.names.left_off}”, which is left off.")
        if self.names.numbers:
            self.notes.append(f"The {things} are marked by their map numbers in the table.")
        if self.names.unmarked:
            self.notes.append(f"There is no room to mark {self.names.unmarked:,} of the {things}.")

    def picture(self, caption: str) -> Picture:
        if self.map.north is None:
            self.notes.append("The image does not say where north is, so there is no arrow.")
        caption = self._figures.numbered("Map", " ".join([caption, *self.notes]))
        least = max(_MOST_SHRUNK, _SMALLEST_TYPE / self.names.size)
        return Picture(as_jpeg(self.map.finished()), "jpeg", caption, least)


def crowded(figures: Figures) -> bool:
    return len(figures.regions.stands) > _MANY_STANDS


def plot_map(figures: Figures) -> Picture:
    sheet, zones = Sheet(figures), figures.chat.project.zones
    sheet.add_stands()
    sheet.map.add_places("Sample plot", _PLOT_COLOUR, [zone for zone in zones if zone.plot])
    return sheet.picture("The sample plots.")


def overview(figures: Figures, trees: Answer | None, animals: Sequence[str]) -> Picture:
    others = figures.ask(Query(subject=Selection(labels=tuple(animals)))) if animals else None
    counted = [Evidence(figures.chat, one).highlighted for one in (trees, others) if one]
    sheet, zones = Sheet(figures), figures.chat.project.zones
    drawn = _add_objects(sheet, figures, Detections.joined(counted))
    sheet.add_stands(whatever_their_number=True)
    plots = [] if crowded(figures) else [zone for zone in zones if zone.plot]
    if plots:
        sheet.map.add_places("Sample plot", _PLOT_COLOUR, plots)
    if features := [zone for zone in zones if not zone.shape.area]:
        sheet.map.add_places("Named line or point", _FEATURE_COLOUR, features)
    shown = [f"its {figures.place_title.lower()}s"] * bool(figures.regions.stands)
    shown += ["the sample plots"] * bool(plots) + ["what was counted"] * drawn
    caption = f"The survey area, with {listed(shown)}." if shown else "The survey area."
    figures.map_numbers = sheet.names.numbers
    return sheet.picture(caption)


def _add_objects(sheet: Sheet, figures: Figures, found: Detections) -> bool:
    """Returns whether any were drawn."""
    left_out, groups = [], groups_of(found, figures.chat.project.labels)
    for _, colour, own in groups:
        health = _HEALTH.get(own.health[0], own.health[0])
        name = ", ".join(filter(None, [title_of(str(own.labels[0])), health]))
        if len(own) > MOST_DRAWN:
            left_out.append(
                name.lower() if not health else f"{health} {name.split(',')[0].lower()}"
            )
        else:
            sheet.map.add_objects(f"{name} ({len(own):,})", colour, own)
    if left_out:
        sheet.notes.append(f"The {listed(left_out)} are too many to draw one by one.")
    return len(left_out) < len(groups)
