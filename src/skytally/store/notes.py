"""What models have said or spoken. It lies among the results, so one limit trims them all."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

from skytally.store.results import Recipe, Results, key_of


class Notes:
    """A recipe names its ``kind`` and the ``method``, which is the version of its format."""

    def __init__(self, results: Results) -> None:
        self._results = results

    def content(self, recipe: Recipe) -> bytes | None:
        key = key_of(recipe)
        parts = self._results.get(key) if self._results.has(key) else {}
        return parts[0].tobytes() if parts else None

    def keep_content(self, recipe: Recipe, content: bytes) -> None:
        self._results.add(recipe, {0: np.frombuffer(content, dtype=np.uint8)})

    def recall(self, recipe: Recipe) -> Any:
        content = self.content(recipe)
        return None if content is None else json.loads(content)

    def keep(self, recipe: Recipe, value: Any) -> None:
        self.keep_content(recipe, json.dumps(value).encode())
