"""People's work on one image: their edits and their samples. Nothing here is ever removed."""

from __future__ import annotations

import io
import json
import time
from dataclasses import asdict

import numpy as np

from skytally.domain.corrections import Corrections, Edit
from skytally.domain.sample import Grid, Sample
from skytally.errors import InputError
from skytally.store.database import Database

_OWN = "pixel_hash = ? AND author = ?"


class Ledger:
    """``author`` keeps one person's work apart. Empty is the ledger that everyone shares."""

    def __init__(self, database: Database, pixel_hash: str, author: str = "") -> None:
        self._database = database
        self._key = (pixel_hash, author)
        # Rows never change, so what has been read stays true whatever other processes add.
        self._log: list[Edit] = []
        self._state = Corrections()
        self._samples: dict[tuple[str, int], Sample] = {}

    def corrections(self, revision: int | None = None) -> Corrections:
        """As they stand, or as they stood at an earlier revision."""
        with self._database.read() as connection:
            query = f"SELECT edit FROM edits WHERE {_OWN} AND revision > ? ORDER BY revision"
            if rows := connection.execute(query, (*self._key, len(self._log))).fetchall():
                self._log += [Edit.model_validate_json(edit) for (edit,) in rows]
                self._state = Corrections.after(self._log)
            if revision in (None, self._state.revision):
                return self._state
            return Corrections.after(self._log[:revision])

    def add(self, edit: Edit, on: Corrections) -> None:
        """``on`` is the state that the edit was made to, and must still be the latest."""
        row = (*self._key, on.revision + 1, edit.model_dump_json(exclude_defaults=True))
        with self._database.write() as connection:
            query = "INSERT OR IGNORE INTO edits VALUES (?, ?, ?, ?, ?)"
            if not connection.execute(query, (*row, time.time())).rowcount:
                raise InputError(
                    "These boxes were changed from somewhere else in the meantime, so that "
                    "was not stored. Look again, and repeat it if it is still needed."
                )

    def sample(self, label: str, on: Corrections) -> Sample | None:
        """A class has one sample from each reset to the next."""
        key = (label, on.since)
        if key not in self._samples:
            with self._database.read() as connection:
                query = (
                    f"SELECT design, boxes FROM samples WHERE {_OWN} AND label = ? AND since = ?"
                )
                row = connection.execute(query, (*self._key, *key)).fetchone()
            if row is None:
                return None
            design = json.loads(row[0])
            self._samples[key] = Sample(
                design["name"],
                label,
                Grid(**design["grid"]),
                np.array(design["cells"]),
                np.array(design["chances"]),
                np.load(io.BytesIO(row[1]), allow_pickle=False),
            )
        return self._samples[key]

    def sampled_labels(self, on: Corrections) -> list[str]:
        with self._database.read() as connection:
            query = f"SELECT label FROM samples WHERE {_OWN} AND since = ? ORDER BY drawn_at"
            return [label for (label,) in connection.execute(query, (*self._key, on.since))]

    def add_sample(self, sample: Sample, on: Corrections) -> None:
        """Of two that are drawn at once, the first stands."""
        design = {
            "name": sample.name,
            "grid": asdict(sample.grid),
            "cells": sample.cells.tolist(),
            "chances": sample.chances.tolist(),
        }
        boxes = io.BytesIO()
        np.save(boxes, sample.boxes, allow_pickle=False)
        row = (*self._key, sample.label, on.since, json.dumps(design), boxes.getvalue())
        with self._database.write() as connection:
            query = "INSERT OR IGNORE INTO samples VALUES (?, ?, ?, ?, ?, ?, ?)"
            connection.execute(query, (*row, time.time()))
