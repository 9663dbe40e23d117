"""What the lexicon can tell of a message that the grammar cannot read whole."""

from __future__ import annotations

from dataclasses import dataclass, replace

from skytally.questions.grammar.phrases.conditions import qualifiers, with_conditions
from skytally.questions.grammar.phrases.places import with_places
from skytally.questions.grammar.phrases.pointing import Whereabouts
from skytally.questions.grammar.phrases.selections import NOUNS, names_class
from skytally.questions.grammar.premises import completed
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.grammar.sentences import STRANGE, Parts, is_polar, parted
from skytally.questions.grammar.statements import statements_in
from skytally.questions.grammar.tokens import NotUnderstoodError, OutOfReachError, Token, find, has
from skytally.questions.message import Message


@dataclass(frozen=True)
class Wording:
    phrases: list[Token]
    """Those of its questions, and of the statements that bear on them."""
    optional: list[Token]
    """What else it mentions, which a plan may use."""
    polar: bool
    unclear_rule: bool
    """A statement lays down something that could not be read: "the mill only takes loblolly"."""

    @property
    def strange(self) -> list[Token]:
        return find(self.phrases, *STRANGE, "@beyond")

    @property
    def suspect(self) -> bool:
        """A strange word stands where a condition or a place would, as in "hollow trees"."""
        return self.unclear_rule or bool(qualifiers(self.phrases))

    @property
    def leans(self) -> bool:
        """It may be a follow-up."""
        whole = names_class(self.phrases, *NOUNS) and has(self.phrases, "@measure", "@rate", "@wh")
        return not whole or has(self.phrases, "@those", "@again", "@it")


def wording_of(message: Message, grammar: GrammarReader) -> Wording:
    context = grammar.context(message)
    tokens, parts, where = (
        grammar.said(grammar.tokens(message.text), context),
        Parts(),
        context.where,
    )
    try:
        parts = parted(tokens)

        told = statements_in(parts.statements, where)
        placed = replace(where, last=told.regions or where.last)
        asked = [
            completed(_phrases(one, placed), told, bool(message.history)) for one in parts.questions
        ]
    except (NotUnderstoodError, OutOfReachError):
        asked = []  # so every statement must be accounted for
    unclear = not asked or any(
        has(one, "@those") and not (message.history or names_class(one, *NOUNS)) for one in asked
    )
    return Wording(
        [token for one in asked for token in one] or _phrases(tokens, where),
        [token for one in parts.statements for token in _phrases(one, where)],
        is_polar((parts.questions or [tokens])[0]),
        bool(parts.statements and parts.questions and unclear),
    )


def _phrases(tokens: list[Token], where: Whereabouts) -> list[Token]:
    """Where none can be built, every word is strange."""
    try:
        return with_conditions(with_places(tokens, where))
    except (NotUnderstoodError, OutOfReachError):
        return [replace(token, kind="unknown", value=token.text) for token in tokens]
