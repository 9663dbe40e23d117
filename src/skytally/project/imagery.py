"""Opens what a project is about: one image, or many as one."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from skytally.domain.events import Report
from skytally.errors import InputError
from skytally.formats.files import find_images
from skytally.imagery.image import AerialImage, open_image
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Scans

if TYPE_CHECKING:
    from skytally.flight.opening import Flight


def open_imagery(
    given: Path | Sequence[Path],
    settings: Settings,
    database: Database,
    report: Report,
    follow_links: bool = True,
) -> tuple[AerialImage, Flight | None]:
    """A file; or a folder or list of them, which is one survey unless it has just one image."""
    paths = [given] if isinstance(given, Path) else list(given)
    if isinstance(given, Path) and given.is_dir():
        paths = find_images(paths)
        if not follow_links and (links := list(filter(Path.is_symlink, paths))):
            raise InputError(f"{links[0].name} only points to another file. Give the image itself.")
    if len(paths) == 1:
        return open_image(paths[0], settings, Scans(database), report, follow_links), None
    from skytally.flight.opening import open_flight

    flight = open_flight(paths, settings, database, report, follow_links)
    return flight.image, flight
