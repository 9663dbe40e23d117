"""Keeps people's work with an image whose pixels a release reads differently, and so rehashes."""

from __future__ import annotations

import sqlite3

_SAME_READING = "pixel_hash = :old AND json_extract(inputs, '$.settings.bands') IS :bands"
_STEPS = (
    f"""UPDATE turns SET answer = replace(answer, :old, :new)
        WHERE conversation IN (SELECT id FROM conversations WHERE {_SAME_READING})""",
    f"UPDATE conversations SET pixel_hash = :new WHERE {_SAME_READING}",
    # Copied, since another choice of bands may still give the old hash. Logs must not be mixed.
    """INSERT INTO samples SELECT :new, author, label, since, design, boxes, drawn_at FROM samples
        WHERE pixel_hash = :old AND author NOT IN (
            SELECT author FROM samples WHERE pixel_hash = :new
            UNION SELECT author FROM edits WHERE pixel_hash = :new)""",
    """INSERT INTO edits SELECT :new, author, revision, edit, made_at FROM edits
        WHERE pixel_hash = :old
        AND author NOT IN (SELECT author FROM edits WHERE pixel_hash = :new)""",
)


def carry_over(connection: sqlite3.Connection, old: str, new: str, bands: str | None) -> None:
    """Conversations that had this ``bands`` setting, and all edits and samples."""
    for step in _STEPS:
        connection.execute(step, {"old": old, "new": new, "bands": bands})
