"""A real detector for a class of the user's own, without training one."""

import shutil
from importlib.resources import files

from skytally.detection.manifest import TRAINED, TRAINED_MANIFEST, Manifest, weights_revision

BUNDLED = files("skytally.detection") / "bundled_weights"


def renamed_detector(parent, label):
    """The bundled tree detector in a folder such as ``train`` writes."""
    (folder := parent / label).mkdir()
    for end in ("xml", "bin"):
        shutil.copy(BUNDLED / f"tree.float.{end}", folder / f"{TRAINED}.float.{end}")
    own = {"labels": (label,), "precision": "f32", "revision": weights_revision(folder, TRAINED)}
    Manifest.read(BUNDLED / "tree.json").model_copy(update=own).write(folder / TRAINED_MANIFEST)
    return folder
