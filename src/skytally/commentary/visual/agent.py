"""The visual agent's part in a turn: letting detection go ahead, and describing a region."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import shapely

from skytally.commentary.visual.screening import Screening
from skytally.domain.events import Progress
from skytally.domain.trace import Trace
from skytally.errors import UnsuitableImageError
from skytally.imagery.image import AerialImage
from skytally.llm.client import ModelClient
from skytally.measures.base.wording import listed
from skytally.settings import Settings

if TYPE_CHECKING:
    from skytally.commentary.visual.describing import Impression

_NOTES_FOR_THE_ECOLOGIST = 2


class Visual:
    def __init__(self, image: AerialImage, client: ModelClient, settings: Settings) -> None:
        self._image, self._settings, self._client = image, settings, client
        self._screening = Screening(image, client)

    def admit(self, trace: Trace, *, insist: bool) -> Generator[Progress, None, None]:
        """Raises UnsuitableImageError where detection would mean nothing, and warns of less."""
        verdict = yield from self._screening.verdict(trace, insist=insist)
        if verdict.vetoed and not self._settings.force:
            raise UnsuitableImageError(
                "This does not look like an aerial image, so detection was skipped. "
                "If it is one, run it with --force."
            )
        trace.notes += verdict.warnings

    def describe(self, ground: shapely.Geometry, trace: Trace) -> Generator[Progress, None, str]:
        from skytally.commentary.visual.describing import Describing, tiles_in

        describing = Describing(self._image, self._client)
        verdict = yield from self._screening.verdict(trace, insist=True)
        windows, total = tiles_in(ground, self._settings.max_described_tiles)
        if verdict.doubted and ground.equals(self._image.scene.footprint):
            windows, total = [self._image.raster.extent], 1
        with trace.step("visual", {"describe": windows, "of": total}) as step:
            found = yield from describing.impressions(windows, not verdict.doubted, trace)
            step.output = {"impressions": list(map(asdict, found))}
        trace.models["vision"] = str(self._client.pool.name("vision"))
        return _worded(found, total)

    def notes(self, ground: shapely.Geometry) -> list[str]:
        """What has been seen there already. No model runs."""
        from skytally.commentary.visual.describing import Describing, tiles_in

        describing = Describing(self._image, self._client)
        windows, _ = tiles_in(ground, self._settings.max_described_tiles)
        stored = filter(None, (describing.stored(window, True) for window in windows))
        return list(dict.fromkeys(one.text for one in stored if one.text))[
            :_NOTES_FOR_THE_ECOLOGIST
        ]


def _worded(found: Sequence[Impression], total: int) -> str:
    if not found:
        return "There is no valid ground there to describe."
    if total == 1:
        return f"Impression, from a vision model: {_line(found[0])}"
    rows = "".join(
        f"\n- Pixels {one.window[:2]} to {one.window[2:]}: {_line(one)}" for one in found
    )
    budget = " SKYTALLY_MAX_DESCRIBED_TILES sets how many." if len(found) < total else ""
    return f"Impressions of {len(found)} of {total:,} tiles, from a vision model.{budget}{rows}"


def _line(impression: Impression) -> str:
    things = [
        thing["name"] + (f" at pixels {tuple(thing['box'])}" if thing["box"] else "")
        for thing in impression.things
    ]
    seen = f" Possibly also: {listed(things)}." if things else ""
    return f"{impression.text or 'Nothing that can be said without counting.'}{seen}"
