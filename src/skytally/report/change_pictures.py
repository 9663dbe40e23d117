"""The report's pictures of change: both dates as maps, and close views of some changes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from PIL import Image, ImageDraw

from skytally.domain.detections import Detections
from skytally.fonts import font_for
from skytally.formats.change_picture import ImagePair, draw_close_view, status_words
from skytally.formats.colours import STATUS_COLOURS
from skytally.formats.maps.margin import INK, POINT, WIDTH, with_margin
from skytally.formats.maps.survey_map import MOST_DRAWN, PAGE, SurveyMap
from skytally.formats.picture import as_jpeg, groups_of
from skytally.project.evidence import Evidence
from skytally.report.content import Block, Picture
from skytally.report.figures import Figures, title_of

_MOST_CLOSE_VIEWS, _ACROSS, _GAP = 12, 3, 24


def change_pictures(figures: Figures, evidence: Evidence) -> Iterator[Block]:
    if (images := evidence.images) is None or evidence.dates is None:
        return
    shown = evidence.highlighted
    changes = shown[np.isin(shown.column("status", ""), list(STATUS_COLOURS))]
    some = _some_of_each(changes)
    maps = _both_dates(figures, images, shown, evidence.dates.as_before(shown), some)
    caption = "The two dates, with " + (
        "the changes on both." if len(some) else "what was counted."
    )
    yield Picture(as_jpeg(maps), "jpeg", figures.numbered("Map", caption), 0.8)
    if len(some):
        which = f"{len(some)} of the {len(changes):,} changes"
        which = "Each change" if len(some) == len(changes) else which
        caption = figures.numbered("Figure", f"{which}, before and now, numbered as on the map.")
        yield Picture(as_jpeg(_close_views(images, some)), "jpeg", caption, 0.8)


def _some_of_each(changes: Detections) -> Detections:
    """By status, evenly spread from the top down."""
    changes = changes[np.argsort(changes.centres[:, 1], kind="stable")]
    status = changes.column("status", "")
    if len(changes) <= _MOST_CLOSE_VIEWS:
        return Detections.joined([changes[status == name] for name in STATUS_COLOURS])
    groups = [own for name in STATUS_COLOURS if len(own := changes[status == name])]
    each = _MOST_CLOSE_VIEWS // len(groups)
    rows = (np.unique(((np.arange(each) + 0.5) * len(own) / each).astype(int)) for own in groups)
    return Detections.joined([own[at] for own, at in zip(groups, rows, strict=True)])


def _both_dates(
    figures: Figures, images: ImagePair, shown: Detections, as_before: Detections, some: Detections
) -> Image.Image:
    """A tree is drawn on both dates, so that the place where it is missing can be seen."""
    scene, followed = images.now.scene, shown.column("status", "") != ""
    across = 1 if scene.width > 2 * scene.height else 2
    room = ((WIDTH - _GAP) // 2, PAGE[1]) if across == 2 else PAGE
    dates = (
        (images.earlier_view, as_before[followed | (shown.ids < 0)]),
        (images.now.view, shown[followed | (shown.ids >= 0)]),
    )
    maps = []
    for view, own in dates:
        maps.append(one := SurveyMap(images.now, figures.length_unit or "m", view, room))
        for name, colour, group in groups_of(own, figures.chat.project.labels):
            label = str(group.labels[0])
            title = title_of(label) + name.removeprefix(label)
            if len(group) <= MOST_DRAWN:
                one.add_objects(f"{title} ({len(group):,})", colour, group)
        numbers = [str(number + 1) for number in range(len(some))]
        one.add_names(list(shapely.envelope(some.crowns())), numbers, "#ffffff", beside=True)
    titles = (f"Before: {images.earlier_name}", f"Now: {scene.name}")
    both = _grid([one.lettered() for one in maps], titles, across, 8 * POINT)
    keys = list(dict.fromkeys(key for one in maps for key in one.keys))
    return with_margin(both, keys, maps[0].scale, maps[0].north, framed=False)


def _close_views(images: ImagePair, some: Detections) -> Image.Image:
    statuses, suspected = some.column("status"), some.column("suspected")
    views = [draw_close_view(images, *one) for one in zip(some.boxes, statuses, strict=True)]
    titles = [
        f"{number}. {status_words(*words).capitalize()}"
        for number, words in enumerate(zip(statuses, suspected, strict=True), 1)
    ]
    return _grid(views, titles, _ACROSS, 21)


def _grid(
    pictures: Sequence[Image.Image], titles: Sequence[str], across: int, size: float
) -> Image.Image:
    """Of pictures of one size, each under its title."""
    band = round(1.6 * size)
    width, height = pictures[0].width + _GAP, pictures[0].height + band + _GAP // 2
    rows = math.ceil(len(pictures) / across)
    page = Image.new("RGB", (across * width - _GAP, rows * height - _GAP // 2), "white")
    for at, (picture, title) in enumerate(zip(pictures, titles, strict=True)):
        cell = Image.new("RGB", (picture.width, picture.height + band), "white")
        cell.paste(picture, (0, band))
        words = title.encode(errors="replace").decode()
        ImageDraw.Draw(cell).text((0, band / 2), words, INK, font_for(words, size), anchor="lm")
        page.paste(cell, (at % across * width, at // across * height))
    return page
