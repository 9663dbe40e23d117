"""The kinds of thing that are counted. To build one in, add it to ``_BUILT_IN``."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Final

from skytally.domain import animal_names
from skytally.domain.class_words import (
    genus_of,
    is_a_tree,
    nouns_of,
    same_name,
    singular_and_plural,
    wider_names,
    words_of,
)

TREE = "Tree"
"""The class that is meant when none is named."""
BIRD, LIVESTOCK = "Bird", "Livestock"
ALIVE: Final = "alive"
DEAD: Final = "dead"
UNSURE: Final = "unsure"
"""A model looked at the crown, and could not tell. It is in neither share."""
HEALTH_CODES: Final = (ALIVE, DEAD, UNSURE)
"""Health is stored as a position here."""
HOW_TO_TEACH = (
    "Mark a few dozen and teach it: `skytally teach IMAGE --truth POINTS.csv -o FOLDER`, "
    "or Teach in the web app."
)


@dataclass(frozen=True, kw_only=True)
class ObjectClass:
    name: str
    """The label that its boxes carry."""
    singular: str
    plural: str
    words: str = ""
    """What questions call it, in the notation of ``questions/grammar/patterns.py``."""
    file_labels: tuple[str, ...] = ()
    """What files of boxes call it, in lower case."""
    members: frozenset[str] = frozenset()
    """A user's class that is named by one of these is of this kind, as a Royal tern is a bird."""
    parent: str | None = None
    """A class with a parent is counted as that parent, unless a survey tells them apart."""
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
        file_labels=("tree", "trees", "crown", "crowns", "treecrown", "treecrowns", "treetop"),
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
        members=animal_names.BIRDS,
        size_m=0.5,
        colour="#f0e442",
        published="weecology/deepforest-bird",
    ),
    ObjectClass(
        name=LIVESTOCK,
        singular="head of livestock",
        plural="livestock",
        words="livestock, live stock, head, heads, stock, (head|heads) of (livestock|stock), "
        "(farm|grazing|domestic) (animal|animals), grazers, livestock animals, lvstk, "
        "lvstck, beasts, ruminants, stock animals, hd, critters, beast",
        file_labels=("livestock",),
        members=animal_names.OTHER_LIVESTOCK,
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
        members=animal_names.CATTLE,
        parent=LIVESTOCK,
    ),
    ObjectClass(
        name="Sheep",
        singular="sheep",
        plural="sheep",
        words="sheep, (head|heads) of sheep",
        file_labels=("sheep",),
        members=animal_names.SHEEP,
        parent=LIVESTOCK,
    ),
)

CLASSES = {kind.name: kind for kind in _BUILT_IN if kind.parent is None}
"""The built-in classes that boxes can have, by label."""
STANDARD_LABELS = tuple(CLASSES)
_FILE_LABELS = {label: kind for kind in _BUILT_IN for label in kind.file_labels}
_PLAIN_NAME = re.compile(r"(?:[^\W\d_][\w']*[ -])*[A-Za-z][a-z]+")


@lru_cache(maxsize=1024)
def object_class(label: str) -> ObjectClass:
    """A built-in class, or else a user's own, of which only the name is known."""
    if built_in := next((kind for kind in _BUILT_IN if kind.name == label), None):
        return built_in
    name, tree = label.replace("_", " "), is_a_tree(label)
    one, many = f"{label} detection", f"{label} detections"  # a code, such as ROYT, has no plural
    if " " in name and genus_of(label):
        one, many = f"{name} tree", f"{name} trees"
    elif _PLAIN_NAME.fullmatch(name):
        lead, space, last = (name if " " in name else name.lower()).rpartition(" ")
        one, many = (lead + space + form for form in singular_and_plural(last))
    return ObjectClass(name=label, singular=one, plural=many, has_crown=tree, has_health=tree)


def is_known_kind(label: str) -> bool:
    """It names a built-in class, a tree or an animal."""
    built_in = filed_as("".join(words_of(label))) is not None
    return built_in or is_a_tree(label) or is_known_animal(label)


def is_known_animal(label: str) -> bool:
    wild = (animal_names.WITH_COWS, animal_names.OTHER_WILDLIFE)
    nouns = nouns_of(label)[:1]
    return any(names.intersection(nouns) for names in (*wild, *(k.members for k in _BUILT_IN)))


def kinds_of(label: str) -> list[ObjectClass]:
    """The classes that are counted as this one."""
    return [kind for kind in _BUILT_IN if kind.parent == label]


def plural(label: str) -> str:
    return object_class(label).plural


def filed_as(key: str) -> ObjectClass | None:
    """The built-in class that files call so, in lower case."""
    return _FILE_LABELS.get(key)


@dataclass(frozen=True)
class Classes:
    """The classes of one survey, and which of them a word means."""

    labels: tuple[str, ...]
    standby: Collection[str] = ()
    """Those that only a default model serves, if any does. The user's own come before them."""
    marked: Collection[str] = ()
    """Those that have only people's marks, which are too few to stand for all the birds."""
    folded: tuple[str, ...] = ()
    """What a file called the boxes that go under their parent's name."""
    from_file: bool = False
    """No object is in two of them, as it may be with two models, so kinds add to their parent."""
    parents: Mapping[str, str] = field(default_factory=dict)
    """The wider class that a file puts each label in."""
    species: Mapping[str, str] = field(default_factory=dict)
    """The class of each name in a file's species column."""

    @classmethod
    def of(cls, labels: Sequence[str] | Classes) -> Classes:
        return labels if isinstance(labels, Classes) else cls(tuple(labels))

    @classmethod
    def detected(
        cls, labels: tuple[str, ...], chosen: Collection[str], marked: Collection[str] = ()
    ) -> Classes:
        """``chosen`` are those of the user's own models."""
        return cls(labels, tuple(one for one in CLASSES if one not in chosen), marked)

    @property
    def distinct(self) -> tuple[str, ...]:
        """Without a default model whose animals the user's own classes stand for."""
        return tuple(one for one in self.labels if not (one in self.standby and self.members(one)))

    @cached_property
    def given(self) -> tuple[str, ...]:
        """Those of the user's file, model or marks."""
        return tuple(label for label in self.labels if label not in self.standby)

    @property
    def own(self) -> tuple[str, ...]:
        return tuple(label for label in self.labels if label not in CLASSES)

    @cached_property
    def _nouns(self) -> dict[str, list[str]]:
        return {label: nouns_of(label) for label in self.own}

    @cached_property
    def animals(self) -> tuple[str, ...]:
        """A class of unknown name is taken for one, and an answer names what it counted."""
        trees = {TREE, *self.members(TREE), *filter(is_a_tree, self.own)}
        others = (label for label in self.given if label not in trees)
        return tuple(
            one for one in others if animal_names.NOT_ANIMALS.isdisjoint(nouns_of(one)[:1])
        )

    def members(self, kind: str) -> tuple[str, ...]:
        """The user's own classes that are of a built-in kind. A cow beside pups is not cattle."""
        kinds = [one for one in _BUILT_IN if kind in (one.name, one.parent)]
        names = frozenset().union(*(one.members for one in kinds))
        nouns = self._nouns
        if any(not animal_names.WITH_COWS.isdisjoint(words) for words in nouns.values()):
            names -= animal_names.STAGES

        def is_of_the_kind(label: str) -> bool:
            if not (is_known_kind(label) or animal_names.NOT_ANIMALS.intersection(nouns[label])):
                return self.parents.get(label) == kind
            if kind == TREE:
                return self.from_file and is_a_tree(label)
            return not names.isdisjoint(nouns[label][:1])

        return tuple(one for one in self.own if one not in self.marked and is_of_the_kind(one))

    def meant_by(self, kind: str) -> tuple[str, ...]:
        """For a built-in kind. The result may be a class that the survey lacks."""
        if kind in CLASSES and kind in self.given:
            return (kind, *(self.members(kind) if self.from_file else ()))
        if members := self.members(kind):
            return members
        parent = object_class(kind).counted_as
        # Where the user's sheep are the livestock, they must not pass for cows.
        if self.members(parent) and (self.from_file or parent not in self.given):
            return (kind,)
        return (kind,) if self.folded and not Classes(self.folded).members(kind) else (parent,)

    def built_in_words(self) -> list[tuple[str, tuple[str, ...]]]:
        """Each built-in kind's words, with the labels that they mean here."""
        return [(kind.words, self.meant_by(kind.name)) for kind in _BUILT_IN]

    @cached_property
    def short_names(self) -> dict[str, tuple[str, ...]]:
        """Other words for the user's classes: "tern" for Royal tern and Caspian tern."""
        nouns, named = self._nouns, defaultdict(list)
        for label in self.own:
            for word in wider_names(label):
                named[word].append(label)
        names = {word: tuple(labels) for word, labels in named.items()}
        stages = tuple(label for label, words in nouns.items() if set(words) <= animal_names.STAGES)
        if any(label in stages for label in names.get("pup", ())):
            names.setdefault("seal", stages)
        if self.animals and (self.own or len(self.animals) == 1):
            names.setdefault("animal", self.animals)
        return names

    def taken_in_by(self, label: str) -> tuple[str, ...]:
        """A file's ``oak`` takes in its ``Turkey oak``, and its ``cattle`` its cows and calves."""
        name = singular_and_plural(" ".join(words_of(label)))[0]
        if not self.from_file or name in animal_names.STAGES:
            return (label,)
        kinds = self.members("Cattle") if name == "cattle" else self.short_names.get(name, ())
        return tuple(dict.fromkeys((label, *kinds)))

    def species_names(self) -> dict[str, tuple[str, str]]:
        """The class and the species that a name means, if it means just one."""
        named = defaultdict(list)
        for species in self.species:
            for word in filter(is_known_kind, wider_names(species)):
                named[word].append(species)
        names = {word: own[0] for word, own in named.items() if len(own) == 1}
        names |= {one: one for one in self.species}
        return {name: (self.species[species], species) for name, species in names.items()}

    @property
    def tells_species(self) -> bool:
        kinds = (*self.members(TREE), *self.members(BIRD))
        return bool(self.species) or (self.from_file and len(kinds) > 1)

    def named(self, what: str, *, whole: bool = True) -> tuple[str, ...]:
        """The labels that a name stands for; none if the survey has no such class.

        Without ``whole``, a label stands for itself alone, even if others are kinds of it.
        """
        exact = [label for label in self.given if label.casefold() == what.strip().casefold()]
        if own := exact or [label for label in self.given if same_name(label, what)]:
            return self.meant_by(own[0]) if own[0] in CLASSES and whole else (own[0],)
        words = " ".join(words_of(what))
        name = words if what in CLASSES else singular_and_plural(words)[0]  # slow to set up
        if short := self.short_names.get(name):
            return short
        kind = filed_as(name)
        return tuple(one for one in self.meant_by(kind.name) if one in self.labels) if kind else ()

    def could_be_taught(self, word: str) -> bool:
        """It names an animal that none of these classes takes in."""
        name = singular_and_plural(word)[0]
        kinds = [kind.name for kind in CLASSES.values() if name in kind.members]
        wild = animal_names.WITH_COWS | animal_names.OTHER_WILDLIFE
        return name in wild or any(kind not in self.given for kind in kinds)


def folded_into_parents(labels: Collection[str], *, apart: bool) -> dict[str, str]:
    """The labels of a file that go under their parent's name, as Sheep does under Livestock.

    With ``apart``, kinds that the file tells from each other keep their own.
    """
    classes = Classes(tuple(labels))
    renamed: dict[str, str] = {}
    for parent in CLASSES:
        members = classes.members(parent)
        kinds = {label: filed_as("".join(words_of(label))) for label in members}
        if not apart or (parent not in labels and len(set(kinds.values())) == 1):
            renamed |= {label: parent for label, kind in kinds.items() if kind}
    return renamed
