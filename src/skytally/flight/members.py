"""The files of a survey, each proven whole and known by its content."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from skytally.detection.tiler import overlapped
from skytally.domain.events import Progress, Report
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.flight.grouping import Group, unusable
from skytally.flight.headers import Header
from skytally.imagery.image import AerialImage, ScanMemory, open_image
from skytally.imagery.levels import Levels
from skytally.settings import Settings
from skytally.store.results import key_of

THREADS = 2
"""Each holds a whole photo, and most of the work has threads of its own."""


@dataclass(frozen=True, eq=False)
class Member:
    header: Header
    scene: Scene
    levels: Levels | None

    @property
    def key(self) -> str:
        """Layouts are stored by it, so it must outlast a release as the pixel hash does.

        It holds all that placing reads from the header, so that a corrected photo is placed afresh.
        """
        if self.header.is_tile:
            return self.picture
        camera = self.header.camera
        said = camera.altitude_m, camera.focal_px, self.header.heading, camera.attitude.tilt
        rounded = [None if x is None else f"{x + 0.0:.6g}" for x in said]
        return key_of({"picture": self.picture, "camera": rounded})

    @property
    def picture(self) -> str:
        """The same for a file and its copy."""
        place = self.header.place.transform or self.header.camera.position or ()
        return key_of({"pixels": self.scene.pixel_hash, "place": [f"{x:.10g}" for x in place]})


@dataclass(frozen=True)
class Opener:
    """A flight has more files than a process may keep open, so each is opened as it is needed."""

    settings: Settings
    memory: ScanMemory
    follow_links: bool

    def members(self, group: Group, report: Report) -> list[Member]:
        """Those that cannot be used move to the group's ``left_out``."""
        copies: dict[str, list[Member]] = {}
        reasons: dict[Header, str] = {}
        scanned = overlapped(self._member, ([header] for header in group.kept), THREADS)
        with closing(scanned):
            for done, (header, one) in enumerate(zip(group.kept, scanned, strict=True), 1):
                report(Progress("reading", "Reading the photos", done, len(group.kept)))
                if isinstance(one, InputError):
                    reasons[header] = unusable(one)
                elif one.scene.footprint.is_empty:
                    reasons[header] = "blank"
                else:
                    copies.setdefault(one.picture, []).append(one)
        members = []
        for same in copies.values():
            # Copying lengthens a name, and tables of boxes know the original's.
            original, *rest = sorted(same, key=lambda one: len(one.scene.name))
            reasons |= {one.header: f"a copy of {original.scene.name}" for one in rest}
            members.append(original)
        group.leave_out(reasons.get)
        return members

    @contextmanager
    def opened(self, member: Member) -> Iterator[AerialImage]:
        image = self._open(member.header)
        with closing(image.raster):
            if image.scene.pixel_hash != member.scene.pixel_hash:
                raise InputError(f"{member.scene.name} has changed. Open the folder again.")
            yield image

    def _member(self, header: Header) -> Member | InputError:
        try:
            image = self._open(header)
        except InputError as error:
            return error
        image.raster.close()
        return Member(header, image.scene, image.raster.levels)

    def _open(self, header: Header) -> AerialImage:
        return open_image(header.path, self.settings, self.memory, follow_links=self.follow_links)
