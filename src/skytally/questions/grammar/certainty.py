"""What words such as "really" and "how sure are you" ask of a figure."""

from __future__ import annotations

from typing import NamedTuple

from skytally.domain.plan import Query
from skytally.domain.sample import USUAL_MARGIN
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has


class Certainty(NamedTuple):
    words: list[Token]
    margin: float | None
    """The precision that more checked cells are wanted for."""

    @property
    def outright(self) -> bool:
        """It asks how sure a figure is. A mere "really" bears on counts and densities alone."""
        return has(self.words, "@doubt", "@cells")

    def applied(self, query: Query) -> Query:
        if self.margin:  # cells are needed for one figure, whatever was last broken down
            query = query.but(by=None, among=(), compare=None, test=None)
        if self.words and all(token.is_a("@basis:raw") for token in self.words):
            return query.but(basis="raw", margin=None)
        checked = self.outright or (self.words and MEASURES[query.measure].correctable)
        return query.but(basis="checked", margin=self.margin) if checked else query


def take_certainty(tokens: list[Token]) -> tuple[Certainty, list[Token]]:
    """With the tokens that are left."""
    words, margin = find(tokens, "@basis", "@doubt", "@cells"), None
    if has(words, "@cells:more"):
        wanted = find(tokens, "@quantity:percent", "@limit:percent")[:1]
        margin = max(wanted[0].value.ends.values()) if wanted else USUAL_MARGIN
        if not 0 < margin <= 100:
            raise NotUnderstoodError(*wanted)
        words += wanted
    return Certainty(words, margin), [token for token in tokens if token not in words]
