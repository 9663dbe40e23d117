"""Rereading words in the light of their neighbours, by the rules in ``idioms.toml``."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files

from skytally.questions.grammar.tokens import Match, Rule, Token, continues, rewrite

Tokeniser = Callable[[str], list[Token]]


@dataclass(frozen=True)
class _Idiom:
    behind: str
    """The pattern for what comes before, nearest first."""
    ahead: str
    template: str
    read: Tokeniser

    def __call__(self, m: Match) -> list[Token] | None:
        if not (continues(self.ahead, m.rest) and continues(self.behind, m.before[::-1])):
            return None
        tokens = [token for word in self._parts() for token in self._tokens(word, m)]
        return [replace(first, after=m.span[0].after) for first in tokens[:1]] + tokens[1:]

    def _parts(self) -> list[str]:
        """Plain words stay together, since they may form a phrase."""
        marked = (f",{w}," if w[0] == "$" or ":" in w else w for w in self.template.split())
        return [part.strip() for part in " ".join(marked).split(",") if part.strip()]

    def _tokens(self, part: str, m: Match) -> list[Token]:
        if part.startswith("$"):
            return [m.named[part[1:]]] if part[1:] in m else []
        kind, _, value = part.partition(":")
        return m.token(kind, value) if value else self.read(part)


def idioms(read: Tokeniser) -> dict[str, list[Rule]]:
    """The rules of each table. ``read`` turns the words of a replacement into tokens."""
    tables = tomllib.loads((files(__package__) / "idioms.toml").read_text("utf-8"))
    return {
        name: [_rule(pattern, table[pattern], read) for pattern in table]
        for name, table in tables.items()
    }


def _rule(pattern: str, template: str, read: Tokeniser) -> Rule:
    left, _, rest = pattern.rpartition("<<")
    words, _, right = rest.partition(">>")
    behind = " ".join(left.split()[::-1])
    if behind and words.split()[0].startswith("+"):
        behind = f"+{behind.lstrip('+')}"
    return words, _Idiom(behind, right, template, read)


def reread(tokens: Sequence[Token], rules: Sequence[Rule]) -> list[Token]:
    """The ends of the text count as stops, so that a rule can ask for them."""
    edge = Token("stop", "edge")
    return [token for token in rewrite([edge, *tokens, edge], rules) if token is not edge]
