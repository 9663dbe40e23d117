"""The classes of two dates, whose files or detectors may name the same things differently."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from skytally.domain.class_words import words_of
from skytally.domain.classes import CLASSES, Classes, filed_as
from skytally.domain.corrections import same_class
from skytally.domain.plan import Query, Selection


@dataclass(frozen=True)
class Family:
    """All that a general word, such as "trees" or "livestock", means on each date."""

    kind: str
    before: Mapping[str, str]
    now: Mapping[str, str]
    """By the name that a class has in a comparison, its label on that date."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.now, *self.before]))

    @property
    def pooled(self) -> bool:
        """Only one date tells the kinds apart, so they are compared all together."""
        return len(self.names) > 1 and (self.kind,) in (tuple(self.before), tuple(self.now))

    @property
    def compared(self) -> tuple[str, ...]:
        return (self.kind,) if self.pooled else self.names


@dataclass(frozen=True)
class DatedClasses:
    before: Classes
    now: Classes

    @cached_property
    def _families(self) -> list[Family]:
        families = (_family(kind, self.before, self.now) for kind in CLASSES)
        return [one for one in families if one.before and one.now]

    def family_of(self, name: str) -> Family | None:
        return next((one for one in self._families if name in one.names), None)

    @cached_property
    def both(self) -> Classes:
        """What the words of a question about two dates can mean."""
        names = [name for one in self._families for name in one.names]
        renamed = {own for one in self._families for own in one.now.values()} - set(names)
        labels = tuple(dict.fromkeys([*(x for x in self.now.labels if x not in renamed), *names]))
        if labels == self.now.labels:
            return self.now
        return replace(
            self.now,
            labels=labels,
            standby=tuple(one for one in self.now.standby if not self._has_kinds(one)),
            folded=() if renamed else self.now.folded,
            from_file=self.now.from_file or self.before.from_file,
            parents={**self.before.parents, **self.now.parents},
        )

    def _has_kinds(self, label: str) -> bool:
        return (family := self.family_of(label)) is not None and family.names != (label,)

    @property
    def compared(self) -> tuple[str, ...]:
        """The classes of a comparison that names none. No object is in two of them."""
        return self._compared(self.both.distinct)

    def compared_for(self, labels: Sequence[str]) -> tuple[str, ...]:
        """For some of the later date's classes, with their kin that only the earlier has."""
        names = list(self._compared(tuple(labels)))
        for family in filter(None, map(self.family_of, tuple(names))):
            names += [one for one in family.compared if one not in family.now]
        return self._compared(tuple(names))

    def fitted(self, query: Query) -> Query:
        """With the classes of a comparison if it is one, and otherwise the later date's own."""
        fit = self._compared if query.compared else self._later

        def with_labels(one: Selection) -> Selection:
            return one.but(labels=fit(one.labels))

        return query.each_selection(with_labels)

    def _compared(self, labels: tuple[str, ...]) -> tuple[str, ...]:
        names = {own: name for one in self._families for name, own in one.now.items()}
        asked = [names.get(label, label) for label in labels]
        for family in self._families:
            if family.pooled and (family.kind in asked or set(family.now) <= set(asked)):
                asked = [family.kind if x in family.names else x for x in asked]
        return tuple(dict.fromkeys(asked))

    def _later(self, labels: tuple[str, ...]) -> tuple[str, ...]:
        asked = list(labels)
        for family in self._families:
            if set(family.names) <= set(asked):
                asked = [x for x in asked if x in family.now or x not in family.names]
            asked = [family.now.get(x, x) for x in asked]
        return tuple(dict.fromkeys(asked))


def _family(kind: str, before: Classes, now: Classes) -> Family:
    earlier, later = (
        {label: label for label in one.meant_by(kind) if label in one.labels}
        for one in (before, now)
    )
    # A file of sheep alone calls them livestock. Beside one that has cows, they are sheep again.
    told = _unfolded(earlier, before, kind), _unfolded(later, now, kind)
    alike = len(told[0]) == len(told[1]) == 1 and _same(*told[0], *told[1])
    if all(tuple(one) != (kind,) for one in told) and not (alike and earlier == later):
        earlier, later = told
    for name in [one for one in earlier if one not in later]:
        if spelling := next((x for x in later if x not in earlier and _same(x, name)), None):
            earlier[spelling] = earlier.pop(name)
    return Family(kind, earlier, later)


def _unfolded(own: dict[str, str], classes: Classes, kind: str) -> dict[str, str]:
    kinds = Classes(classes.folded).members(kind)
    one_kind = kinds and tuple(own) == (kind,) and all(_same(x, kinds[0]) for x in kinds)
    return {kinds[0]: kind} if one_kind else own


def _same(first: str, second: str) -> bool:
    """As "Oak" and "oaks" are, or "Cow" and "Cattle"."""
    one, other = (filed_as("".join(words_of(label))) for label in (first, second))
    return same_class(first, second) or (one is not None and one is other)
