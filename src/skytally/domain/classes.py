"""The kinds of thing that are counted. To build one in, add it to ``_BUILT_IN``."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

TREE = "Tree"
"""The class that is meant when none is named."""
BIRD, LIVESTOCK = "Bird", "Livestock"
ALIVE: Final = "alive"
DEAD: Final = "dead"


@dataclass(frozen=True, kw_only=True)
class ObjectClass:
    name: str
    """The label that its boxes carry."""
    singular: str
    plural: str
    words: str = ""
    """What questions call it, in the notation of ``questions/grammar/vocabulary``."""
    file_labels: tuple[str, ...] = ()
    """What files of boxes call it, in lower case."""
    parent: str | None = None
    """A class with a parent is counted as that parent."""
    size_m: float | None = None
    """A typical one's length, seen from above."""
    colour: str | None = None
    has_crown: bool = False
    """It has cover and a crown diameter."""
    has_health: bool = False
    """It is alive or dead."""
    published: str | None = None
    """The hub id of DeepForest's detector."""

    @property
    def counted_as(self) -> str:
        return self.parent or self.name


# The colours are Okabe and Ito's, which stay distinct under the common kinds of colour blindness.
_BUILT_IN = (
    ObjectClass(
        name=TREE,
        singular="tree",
        plural="trees",
        words="tree, trees, stem, stems, treetop, treetops, tree (top|tops), tres, trs, tress, "
        "treees",
        file_labels=("tree", "trees"),
        size_m=5,
        colour="#56b4e9",
        has_crown=True,
        has_health=True,
        published="weecology/deepforest-tree",
    ),
    ObjectClass(
        name=BIRD,
        singular="bird",
        plural="birds",
        words="bird, birds, avian, avifauna, birdlife, brds, brd, birbs, fowl, feathered friends, "
        "birdies",
        file_labels=("bird", "birds"),
        size_m=0.5,
        colour="#f0e442",
        published="weecology/deepforest-bird",
    ),
    ObjectClass(
        name=LIVESTOCK,
        singular="head of livestock",
        plural="livestock",
        words="livestock, live stock, head, heads, stock, (head|heads) of (livestock|stock), "
        "(farm|grazing|domestic) (animal|animals), grazers, livestock animals, herd, lvstk, "
        "lvstck, beasts, ruminants, stock animals, animals of the livestock class, "
        "(the|my|our) mob",
        file_labels=("livestock",),
        size_m=2,
        colour="#e78ac3",
        published="weecology/deepforest-livestock",
    ),
    ObjectClass(
        name="Cattle",
        singular="cow",
        plural="cattle",
        words="cattle, cow, cows, bovines, (head|heads) of cattle, cattle (animals|beasts), "
        "catle, beeves, bovine",
        file_labels=("cattle", "cow", "cows"),
        parent=LIVESTOCK,
    ),
    ObjectClass(
        name="Sheep",
        singular="sheep",
        plural="sheep",
        words="sheep, (head|heads) of sheep",
        file_labels=("sheep",),
        parent=LIVESTOCK,
    ),
)

CLASSES = {kind.name: kind for kind in _BUILT_IN if kind.parent is None}
"""The built-in classes that boxes can have, by label."""
STANDARD_LABELS = tuple(CLASSES)
FILE_LABELS = {label: kind.counted_as for kind in _BUILT_IN for label in kind.file_labels}
WORDS = tuple((kind.counted_as, kind.words) for kind in _BUILT_IN)


def object_class(label: str) -> ObjectClass:
    """A built-in class, or else a user's own, of which only the name is known."""
    own = ObjectClass(name=label, singular=f"{label} box", plural=f"{label} boxes")
    return CLASSES.get(label, own)


def kinds_of(label: str) -> list[ObjectClass]:
    """The classes that are counted as this one."""
    return [kind for kind in _BUILT_IN if kind.parent == label]


def plural(label: str) -> str:
    return object_class(label).plural


def name_forms(name: str) -> set[str]:
    """A lower-case name in either number. People write both "two ibis" and "two ibises"."""
    from pluralizer import Pluralizer

    english = Pluralizer()
    regular = {name, f"{name}s", f"{name}es", name.removesuffix("es")}
    return regular | {english.plural(name), english.singular(name)}
