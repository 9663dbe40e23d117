"""Finding the requests in a message, and leaving out greetings and background.

Dropping words is the one way that this planner could answer an easier question than the one
asked, so anything that might narrow the question is kept, even if it then cannot be read.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from skytally.geometry.ruler import is_length
from skytally.questions.grammar.tokens import VERBS, Token, has, not_understood

_SUBJECTS = ("class", "crown", "thing", "health", "zone", "side", "attribute", "verdict")
_CONTENT = (*_SUBJECTS, "measure", "reach", "unit", "statistic", "pronoun:those", "sized")
_ASKING = ("measure", "statistic", "attribute", "top", "unit")
_HOW = ("ho", "hw")
_OPENERS = ("ask", "whether", "where", "which")
_SORTS = ("beyond:species", "beyond:age", "beyond:condition")
_KINDS = (*_SORTS, "beyond:feature", "beyond:object")
_STORY = 3
"""How many strange or personal words mark a remark as a story."""
_IDLE = ("link", "ask", "pronoun:it", "there", "only:just", "any", "yes", "talk")
_SMALL_TALK = ("whole:here", "how", "now", "ask", "by", "or", "pronoun:it", "vague", "all")
_PLACING = ("link:in", "link:of", "link:with", "link:from", "link:that", "by", "reach", "outside")


@dataclass
class _Piece:
    """Part of a sentence, between commas or before a question word."""

    sentence: int
    tokens: list[Token] = field(default_factory=list)
    asked: bool = False
    """The sentence ends in a question mark."""

    @property
    def words(self) -> list[Token]:
        return [token for token in self.tokens if not token.is_a("and", "now", "courtesy")]


def clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    """One list of tokens for each thing asked."""
    pieces = _pieces(tokens)
    requests = [piece for piece in pieces if _is_request(piece)]
    firm = [piece for piece in requests if not _is_musing(piece, pieces)]
    requests = firm or requests
    if not requests:
        wanted = [
            piece for piece in pieces if has(piece.tokens, *_CONTENT, "quantity", "again", "lift")
        ]
        requests = [p for p in wanted if not has(p.tokens, "personal")] or wanted
    found: list[list[Token]] = [[]]
    dropped: list[Token] = []
    opened: int | None = None
    chatted: int | None = None
    for piece in pieces:
        if not any(piece is request for request in requests):
            if _is_chat(piece, pieces, requests):
                dropped += piece.tokens
                chatted = piece.sentence if piece.words else chatted
                continue
        elif _is_request(piece):
            resumes = opened == piece.sentence and piece.tokens[0].is_a(*VERBS)
            if opened is not None and not resumes:
                found.append([])
            opened = piece.sentence
        if chatted == piece.sentence and not found[0] and piece.tokens[0].is_a("and"):
            del piece.tokens[0]  # it joins the question to the chat, not to an earlier turn
        found[-1] += [Token("comma", ",", ","), *piece.tokens] if found[-1] else piece.tokens
    _check_places(dropped, [token for clause in found for token in clause])
    return [clause for clause in found if clause]


def _opens(token: Token) -> bool:
    how = token.is_a("measure", "sized", "attribute", "contrast") and token.text[:2] in _HOW
    return token.is_a(*_OPENERS) or (how and (" " in token.text or token.text == "howmany"))


def _is_question_word(token: Token) -> bool:
    return _opens(token) and not token.is_a("ask:any")


def _pieces(tokens: Sequence[Token]) -> list[_Piece]:
    pieces = [_Piece(0)]
    for index, token in enumerate(tokens):
        piece = pieces[-1]
        if token.is_a("stop", "comma"):
            for earlier in pieces:
                earlier.asked |= token.value == "?" and earlier.sentence == piece.sentence
            pieces.append(_Piece(piece.sentence + token.is_a("stop")))
        elif token.is_a("which") and _is_relative(piece.tokens, tokens[index + 1 :]):
            piece.tokens.append(Token("link", "that", token.text, token.after))
        elif piece.words and _breaks(piece, token, tokens[index:]):
            joiner = [piece.tokens.pop()] if piece.tokens[-1].is_a("and") else []
            pieces.append(_Piece(piece.sentence, [*joiner, token]))
        else:
            piece.tokens.append(token)
    return [piece for piece in pieces if piece.tokens]


def _is_relative(before: Sequence[Token], rest: Sequence[Token]) -> bool:
    follows_noun = bool(before) and before[-1].is_a(*_SUBJECTS, "strip", "whole", "pronoun")
    return follows_noun and bool(rest) and rest[0].is_a(*VERBS, "reach", "attribute")


def _breaks(piece: _Piece, token: Token, rest: Sequence[Token]) -> bool:
    if token.is_a("aside", "courtesy:thanks"):
        return True
    if piece.tokens[-1].is_a("and") and _is_request(piece):
        verb = token.is_a(*VERBS) and _words_open_with_verb(piece)
        return _opens(token) or token.is_a("measure:count", "measure:show") or verb
    chatty = has(piece.tokens, "unknown", "beyond", "personal") and not _is_request(piece)
    errand = token.is_a("measure:count") and token.after in ("to", "please")
    phrase = takewhile(lambda later: not later.is_a("stop", "comma"), rest)
    return (_opens(token) or errand) and chatty and has(phrase, *_SUBJECTS, "measure", "unit")


def _words_open_with_verb(piece: _Piece) -> bool:
    return piece.words[0].is_a(*VERBS) and not has(piece.tokens, "link:that")


def _is_request(piece: _Piece) -> bool:
    words = [token for token in piece.words if not token.is_a("only", "fresh")]
    if not words:
        return False
    first = words[0]
    if any(map(_is_question_word, words)):
        told = [token for token in words if piece.asked or not token.is_a("pronoun")]
        if has(told, *_CONTENT, "pick", "top", "more", "group_word", "strip"):
            return True
        return piece.asked and has(words, "beyond", "pronoun") and not has(words, "personal")
    if has(words, "ask"):
        return has(words, *_CONTENT) and not _is_background(words)
    if first.is_a(*VERBS):
        inverted = first.after not in ("this", "these", "here", "you")
        return inverted and has(words, *_CONTENT) and (piece.asked or has(words[:3], "there"))
    if first.is_a("beyond"):
        return first.text.startswith(("why", "how", "wh", "should", "will"))
    qualifies = first.is_a("measure:share", "measure:density") and first.after in ("a", "as")
    return first.is_a("measure", "contrast") and has(words[1:], *_CONTENT) and not qualifies


def _is_personal(tokens: Sequence[Token]) -> bool:
    return any(token.is_a("personal") or token.text.startswith(("i ", "we ")) for token in tokens)


def _is_musing(piece: _Piece, pieces: Sequence[_Piece]) -> bool:
    """A statement such as "I need to count the herd", which gives way to an outright question."""
    sentence = [t for other in pieces if other.sentence == piece.sentence for t in other.tokens]
    chore = any(token.is_a("measure") and token.after == "to" for token in piece.tokens)
    reported = has(sentence, "unknown") and not any(map(_is_question_word, piece.tokens))
    personal = _is_personal(sentence) and (chore or has(piece.tokens, "unknown"))
    if reported and has(piece.tokens, "ask") and not has(piece.tokens, *_SUBJECTS):
        return True  # "The bank wants a number, so how many are there?"
    if _states_an_interest(piece):
        return True
    return not piece.asked and (personal or (reported and has(piece.tokens, "ask")))


def _states_an_interest(piece: _Piece) -> bool:
    """ "I want the dead ones" is no question of its own, but bears on the one that follows."""
    asks = has(piece.tokens, *_ASKING, "unknown", "beyond") or piece.asked
    return _is_personal(piece.tokens) and not asks and not any(map(_is_question_word, piece.tokens))


def _is_background(words: Sequence[Token]) -> bool:
    """ "I need to check on the cattle before Friday" explains; "I need the cattle count" asks."""
    asks = has(words, *_ASKING, "only")
    return has(words, "unknown", "beyond") and not asks


def _is_chat(piece: _Piece, pieces: Sequence[_Piece], requests: Sequence[_Piece]) -> bool:
    words = piece.words
    if not requests:
        return not words
    if _is_request(piece):  # a musing, which has given way
        return not (_narrows(words) or _states_an_interest(piece))
    if not has(words, "unknown", "beyond", "personal", "aside", "if"):
        interjection = len(words) == 1 and words[0].text in ("no", "right", "yes", "sure", "help")
        elsewhere = all(request.sentence != piece.sentence for request in requests)
        empty = elsewhere and all(token.is_a(*_IDLE, *_SMALL_TALK) for token in words)
        return interjection or empty or all(token.is_a(*_IDLE) for token in words)
    if _narrows(words) or _is_technical(words):
        return False
    mates = [request for request in requests if request.sentence == piece.sentence]
    personal = _is_personal(piece.tokens) or has(piece.tokens, "aside", "courtesy")
    if not mates:
        placed = any(token.is_a("link:in") and token.after != "up" for token in words)
        brief = len(words) <= 3 and (placed or has(words, *_CONTENT, *_KINDS, "beyond:time"))
        sentence = [t for one in pieces if one.sentence == piece.sentence for t in one.tokens]
        personal = personal or (piece.tokens[0].is_a("and") and _is_personal(sentence))
        return personal or not (brief or (piece.asked and has(words, *_CONTENT, "beyond")))
    order = [id(one) for one in pieces]
    if order.index(id(piece)) > order.index(id(mates[0])):
        remark = personal or words[0].text == "because"
        return remark and not has(words, *_CONTENT, *_KINDS) and not words[0].is_a(*_PLACING)
    speaker = pieces[order.index(id(piece)) + 1].tokens[0].is_a("'wants", "'needs", "'asks")
    return _is_preamble(words, personal or speaker)


def _is_technical(words: Sequence[Token]) -> bool:
    """Whether it reads like part of the question, with only a word or two that is strange."""
    figures = [token.value for token in words if token.is_a("quantity")]
    unsure = any(token.text == "sure" and token.after in ("not", "im") for token in words)
    if (
        has(words, "reach", "attribute", "sized")
        and not unsure
        and any(
            is_length(figure.unit) or figure.unit == "%" or figure.value < 1 for figure in figures
        )
    ):
        return True
    content = sum(token.is_a(*_CONTENT, "pick", "top", "limit_word", "strip") for token in words)
    strange = sum(token.is_a("unknown", "beyond") for token in words)
    return not has(words, "personal", "aside") and content > 1 and content >= strange


def is_addendum(clause: Sequence[Token]) -> bool:
    """Whether a later clause adjusts the question ("Give it in feet") and asks nothing new."""
    asks = any(map(_is_question_word, clause))
    return not (asks or clause[0].is_a("and", *VERBS) or has(clause, "again"))


def is_lead_in(clause: Sequence[Token], question: Sequence[Token]) -> bool:
    """ "I need the tree count" only sets the scene for a "How many are dead?" that follows it."""
    stated = _is_personal(clause) and not any(map(_is_question_word, clause))
    return stated and _is_question_word(question[0])


def _is_preamble(words: Sequence[Token], personal: bool) -> bool:
    if words[0].is_a(*_PLACING) or words[-1].is_a("not"):
        return False
    if words[0].is_a("if"):
        return not has(words, *_CONTENT, "beyond")
    return personal or (len(words) > 1 and not has(words, *_CONTENT, "beyond"))


def _narrows(words: Sequence[Token]) -> bool:
    if has(words, "cut", "lift"):
        return True
    if sum(token.is_a("unknown", "beyond", "personal") for token in words) >= _STORY:
        # A story has an "only" or an "instead" of its own, which counts just beside a subject.
        marks = [at for at, token in enumerate(words) if token.is_a("only:only", "except", "again")]
        beside = any(has(words[at + 1 : at + 4], *_SUBJECTS, *_SORTS) for at in marks)
        return beside or has(words, "thing:ones") or words[0].is_a("only:only", "except")
    if has(words, "thing:ones", "again") or words[0].is_a("only", "except", "not"):
        return has(words, *_CONTENT, "beyond", "again") or words[0].is_a("only:only", "except")
    if has(words, "only:only", "except") and has(words, *_SUBJECTS, *_KINDS):
        return True
    return any(
        (a.is_a("only:only") and b.is_a("ask", "measure", "only"))
        or (a.is_a("ask") and b.is_a("only", "except"))
        for a, b in pairwise(words)
    )


def _check_places(dropped: Sequence[Token], kept: Sequence[Token]) -> None:
    """In "We are working in Unit 12. How many trees are there?", the place may be meant."""
    if has(kept, "zone", "side", "whole", "strip"):
        return
    for token in dropped:
        compass = (
            token.is_a("side") and token.after == "the" and token.value not in ("right", "top")
        )
        if token.is_a("zone") or compass:
            raise not_understood(token)
