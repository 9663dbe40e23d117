"""How much the store holds."""

from __future__ import annotations

from dataclasses import dataclass

from skytally.store.database import Database


@dataclass(frozen=True)
class Usage:
    kind: str
    items: int
    bytes: int


_QUERY = """
SELECT json_extract(recipe, '$.kind'), count(*),
    total((SELECT total(length(data)) FROM parts WHERE result = key)) FROM results GROUP BY 1
UNION ALL SELECT 'turns', count(*), total(length(answer)) FROM turns
UNION ALL SELECT 'logs', count(*), total(length(steps)) FROM logs
UNION ALL SELECT 'edits', count(*), total(length(edit)) FROM edits
UNION ALL SELECT 'samples', count(*), total(length(design) + length(boxes)) FROM samples
"""


def usage(database: Database) -> list[Usage]:
    with database.read() as connection:
        rows = connection.execute(_QUERY).fetchall()
    return [Usage(kind, items, int(size)) for kind, items, size in rows]
