"""What the Changes tab shows: one page of the changes since the earlier image, with pictures."""

from __future__ import annotations

import math
from collections import Counter
from typing import Any
from urllib.parse import urlencode

import numpy as np

from skytally.checking.verdicts import ChangeReview, ListedChange
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCERTAIN, UNCHANGED
from skytally.domain.corrections import Corners
from skytally.domain.layer import NotFoundYetError
from skytally.errors import InputError
from skytally.formats.change_picture import draw_close_view, status_words
from skytally.formats.picture import as_jpeg
from skytally.geometry.ruler import Ruler
from skytally.project.evidence import image_pair
from skytally.web.open_image import OpenImage

PER_PAGE = 12
_REJECTED = "rejected"
_VERDICTS = {
    GONE: ("Gone", "Still there"),
    NEW: ("New", "Was there before"),
    NEWLY_DEAD: ("Newly dead", "No change"),
}
"""The words that confirm each event, and those that reject it."""


def changes_page(opened: OpenImage, status: str, page: int) -> dict[str, Any]:
    """An empty ``status`` is all of them. Nothing is detected here: that is a job, with Stop."""
    try:
        review = ChangeReview(opened.chat, stored_only=True)
    except NotFoundYetError:
        return {"review": None}
    counts = Counter(map(_group, review.changes))
    status = status if status in counts else ""
    chosen = [one for one in review.changes if status in ("", _group(one))]
    pages = max(1, math.ceil(len(chosen) / PER_PAGE))
    page, last = min(max(page, 1), pages), review.last
    return {
        "review": review,
        "counts": {name: counts[name] for name in (UNCERTAIN, GONE, NEW, NEWLY_DEAD, _REJECTED)},
        "status": status,
        "page": page,
        "pages": pages,
        "cards": [_card(opened, one) for one in chosen[(page - 1) * PER_PAGE :][:PER_PAGE]],
        "undo": last and _VERDICTS[last.event][not last.real],
    }


def close_view(opened: OpenImage, box: Corners, status: str) -> bytes:
    scene = opened.scene
    inside = np.clip(np.nan_to_num(box), 0, [scene.width, scene.height] * 2)
    if (inside[2:] < inside[:2]).any():
        raise InputError("That is not a box.")
    return as_jpeg(
        draw_close_view(image_pair(opened.project, opened.project.image), inside, status)
    )


def _group(one: ListedChange) -> str:
    return _REJECTED if one.status == UNCHANGED else one.status


def _card(opened: OpenImage, one: ListedChange) -> dict[str, Any]:
    assert opened.earlier_tiles is not None
    ruler, (left, top, right, bottom) = Ruler(opened.scene), one.box
    size = np.dot(ruler.steps(ruler.length_unit), (right - left, bottom - top)) / 2
    query = urlencode({"box": one.box, "status": one.status}, doseq=True)
    rejected = one.status == UNCHANGED
    return {
        "change": one,
        "title": f"not {one.event}" if rejected else status_words(one.status, one.event),
        "size": f"{size:.1f} {ruler.length_unit}" if size else "",
        "picture": f"/_/close-views/{opened.earlier_tiles.key}?{query}",
        "verdicts": dict(zip(("confirm", "reject"), _VERDICTS[one.event], strict=True)),
    }
