"""The English in a class's name: its number, its nouns, and whether it names a tree."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

from skytally.domain import animal_names, tree_names

_OF_HEALTH = ("dead", "alive", "live")


def name_forms(name: str) -> set[str]:
    """A lower-case name in either number. People write both "two ibis" and "two ibises"."""
    return {name, f"{name}s", f"{name}es", name.removesuffix("es"), *singular_and_plural(name)}


def same_name(one: str, other: str) -> bool:
    """Whatever their capitals, punctuation or number."""
    first, second = (" ".join(words_of(name)) or name for name in (one, other))
    return first in name_forms(second) or second in name_forms(first)


def is_a_tree(label: str) -> bool:
    """Such as "Scots pine", "Quercus robur" or "oak (dead)", but not "non-tree"."""
    words = [singular_and_plural(word)[0] for word in words_of(label) if word not in _OF_HEALTH]
    if not words or words[0] in ("no", "non", "not"):
        return False
    last = next((word for word in reversed(words) if not word.isdecimal()), "")
    return last in tree_names.COMMON or bool(genus_of(label))


def genus_of(label: str) -> str:
    return next((word for word in words_of(label)[:1] if word in tree_names.GENERA), "")


def wider_names(label: str) -> list[str]:
    """Words that take it in: "oak" for Turkey oak, and "quercus" too for Quercus cerris."""
    if genus := genus_of(label):
        return list(dict.fromkeys([genus, tree_names.GENERA[genus]]))
    return nouns_of(re.sub(rf"[\W_]+({'|'.join(_OF_HEALTH)})\W*$", "", label, flags=re.IGNORECASE))


@lru_cache(maxsize=4096)
def singular_and_plural(word: str) -> tuple[str, str]:
    """Its singular and its plural."""
    return _english().singular(word), _english().plural(word)


@cache
def _english() -> Any:
    from pluralizer import Pluralizer

    english = Pluralizer()
    for uncountable in ("cattle", "livestock", "young", "caribou", "ibis"):
        english.add_uncountable_rule(uncountable)
    return english


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def nouns_of(label: str) -> list[str]:
    """What a label names, then any age or sex: seal and pup, for "Grey seal pups"."""
    words = [singular_and_plural(word)[0] for word in words_of(label) if not word.isdecimal()]
    stages = [word for word in words if word in animal_names.STAGES]
    return [word for word in words if word not in stages][-1:] + stages
