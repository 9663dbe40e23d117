"""``ask --resume``: going on with a conversation under the files and settings that it had."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from skytally.errors import InputError
from skytally.project.project import Files
from skytally.settings import Settings
from skytally.store.conversations import Conversations
from skytally.store.database import Database


def resumed(
    wanted: str, files: Files, settings: Settings, given: Mapping[str, Any]
) -> tuple[str, Files, Settings]:
    """The conversation's id, files and settings. Those ``given`` now replace the stored ones."""
    with closing(Database(settings.home)) as database:
        conversations = Conversations(database)
        if wanted == "last":
            latest = conversations.listing(1, str(files.image.absolute()))
            if not latest:
                raise InputError(f"There is no conversation about {files.image} to resume.")
            wanted = latest[0].id
        found = conversations.find(wanted)
    if found is None:
        raise InputError(f"There is no conversation {wanted!r}. See `skytally history`.")
    for role in ("detections", "zones"):
        if role in found.inputs and role not in files.paths:
            files = replace(files, **{role: Path(found.inputs[role])})  # type: ignore[arg-type]
    stored = found.inputs["settings"].items()
    kept = {name: value for name, value in stored if given.get(name) in (None, (), [])}
    return found.id, files, settings.overridden(**kept)
