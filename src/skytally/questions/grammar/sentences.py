"""Parting a message into its questions and the statements round them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has

FIGURE = (
    "@measure", "@attribute", "@size", "@statistic", "@verdict", "@rate", "@gap", "@goal",
    "@contrast", "@unit:%", "@trend",
)  # fmt: skip
STRANGE = ("@unknown", "@light", "@posture", "@stray", "@time", "@adjust")
_THING = ("@class", "@thing", "@crown", "@hint", "@health", "@status", "@suspected", "@fall")
_IDLE = (
    "@verb", "@break", "@person", "@ask", "@what", "@how", "@whether", "@courtesy", "@and", "@it",
    "@of", "@for", "@to", "@with", "@in", "@that", "@if", "@paperwork", "@from", "@any", "@whole",
)  # fmt: skip
_CONDITIONS = ("@health", "@status", "@limit", "@level", "@zone", "@side")
_REMARKS = ("@aside", "@cue", "@excluded", "@paperwork")
_OPENS = "@stop (@and|@courtesy|@again|@if|@only|@fresh)*"
_SUBJECT = (
    "(@class|@thing|@zone|@quantity|@measure|@it|@those|@whole|@there|@here|@point|@rate|@zones"
    "|@attribute|@crown|@strip|@hint|@person|@boundary|@side|@grouping:row)"
)
_PAST = frozenset({"was", "were", "had", "did", "stood"})
_LONGEST = 80
"""In tokens, so without filler. Matching takes time that grows faster than a row does."""
_TOLD, _REQUESTED, _ASKED = range(3)


@dataclass
class Parts:
    questions: list[list[Token]] = field(default_factory=list)
    statements: list[list[Token]] = field(default_factory=list)


@dataclass
class _Segment:
    tokens: list[Token]
    sentence: int
    force: int


def is_polar(tokens: Sequence[Token]) -> bool:
    """Whether it asks for a yes or a no."""
    if any(token.is_a("@wh") and token.kind != "whether" for token in tokens):
        return False
    opening = f"{_OPENS} [@ask] (@verb|@any) !(@that|@ask|@again)"
    opens = any(occurs(opening, segment) for segment in cut(tokens, "@comma"))
    return opens or has(tokens, "@goal", "@whether")


def in_the_past(tokens: Sequence[Token]) -> bool:
    return any(word in _PAST for token in tokens for word in token.words)


def parted(tokens: Sequence[Token]) -> Parts:
    """Every token that says anything goes to a question or to a statement."""
    _refuse_long(cut(tokens, "@stop"))
    segments = [
        _Segment(segment, number, _force(segment, has(sentence[-1:], "@stop:?")))
        for number, sentence in enumerate(cut(tokens, "@stop"))
        for segment in _segments(sentence)
        if not _idle(segment) or has(segment, "@whether")
    ]
    asking = _asking(segments)
    asked_in = {segment.sentence for segment in asking}
    parts, rows = Parts(), {number: list[Token]() for number in sorted(asked_in)}
    for segment in segments:
        beside = segment.sentence in asked_in
        early = rows and segment.sentence < min(rows) and has(segment.tokens, "@unit")
        if segment in asking or (rows and not early and _is_fragment(segment.tokens, beside)):
            before = [number for number in rows if number <= segment.sentence]
            rows[before[-1] if before else min(rows)] += segment.tokens
        else:
            parts.statements.append(segment.tokens)
    _refuse_long(rows.values())
    parts.questions = [part for row in rows.values() for part in _coordinated(row)]
    return parts


def _refuse_long(rows: Iterable[list[Token]]) -> None:
    if any(len(row) > _LONGEST for row in rows):
        raise NotUnderstoodError(question="That is too much at once. Put it in shorter sentences.")


def cut(tokens: Sequence[Token], *names: str) -> Iterator[list[Token]]:
    """Each piece keeps the token that ends it."""
    ends = [at + 1 for at, token in enumerate(tokens) if token.is_a(*names)]
    yield from (list(tokens[a:b]) for a, b in pairwise([0, *ends, len(tokens)]) if a < b)


def _segments(sentence: list[Token]) -> Iterator[list[Token]]:
    """Cut at commas, before an aside, and where a statement runs on into a question."""
    for piece in cut(sentence, "@comma"):
        start = 0
        for at, token in enumerate(piece):
            before = piece[start:at]
            remark = has(before, "@person", *_REMARKS) or _tells(before)
            runs_on = token.is_a("@ask", "@wh") and remark and not has(before, "@ask", "@wh")
            runs_on |= (
                token.is_a("@ask") and has(before, *STRANGE) and not has(before, "@ask", "@wh")
            )
            runs_on &= not has(before[-1:], "@only", "@not")
            joins = token.is_a("@and") and has(piece[at + 1 : at + 2], "@person")
            purpose = token.is_a("@for") and _is_purpose(before, piece[at + 1 :])
            piece[at] = token = replace(token, kind="aside") if purpose else token
            if before and (runs_on or joins or token.is_a("@aside")):
                yield before
                start = at
        yield piece[start:]


def _is_purpose(before: list[Token], rest: list[Token]) -> bool:
    """ "... for the cavity-nester worksheet". With no place before it, it might be one."""
    said = [token for token in rest if not token.is_a("@break")]
    plain = all(
        t.is_a("@paperwork", "@person", "@time")
        or (t.kind == "unknown" and not t.sort)
        or (t.kind == "beyond" and has(said[-1:], "@paperwork"))
        for t in said
    )
    placed = has(before, "@zone", "@side", "@everywhere") or has(said[-1:], "@paperwork", "@person")
    return plain and placed and has(said, "@unknown") and has(before, *FIGURE)


def _idle(tokens: Sequence[Token]) -> bool:
    return all(token.is_a(*_IDLE, "@here:idle") for token in tokens)


def _tells(tokens: Sequence[Token]) -> bool:
    """It has strange words, and either a verb or too many words for a mere label."""
    said = [token for token in tokens if not token.is_a("@break")]
    wordy = len(said) > 2 and not has(said, *_THING)
    return has(said, *STRANGE, "@beyond") and (has(said, "@verb", "@person", "@ask") or wordy)


def _force(segment: list[Token], question_mark: bool) -> int:
    if segment[0].is_a("@aside") or _idle(segment):
        return _TOLD
    if has(segment[-1:], "@stop:?"):
        return _ASKED
    if has(segment, "@goal") and _tells(segment):
        return _TOLD  # "they can't agree"
    topical = has(segment, *FIGURE, *_THING, "@zone", "@zones", "@those")
    if has(segment, "@wh"):
        return _ASKED if question_mark else _REQUESTED if topical else _TOLD
    expects = has(segment, "@cue") and has(segment, "@quantity", "@limit")
    if expects or has(segment, "@excluded") or not topical:
        return _TOLD
    if occurs(f"{_OPENS} (@verb|@any)", segment):
        return _ASKED if question_mark else _TOLD if _tells(segment) else _REQUESTED
    commands = occurs(f"{_OPENS} (@measure:count|@measure:show|@measure:summary)", segment)
    return _REQUESTED if commands or has(segment, "@ask") else _TOLD


def _asking(segments: list[_Segment]) -> list[_Segment]:
    """A wish that leads up to an outright question, as "the bank wants numbers", is background."""
    asked = [one for one in segments if one.force == _ASKED]
    requested = [one for one in segments if one.force == _REQUESTED]
    if first := next((one for one in asked if has(one.tokens, *FIGURE, *_THING)), None):
        later = segments[segments.index(first) :]
        if first.tokens[0].is_a("@and"):  # "could I have the density, plus their spacing?"
            later += [one for one in requested if one.sentence == first.sentence]
        return asked + [one for one in requested if _adds(one.tokens, one in later)]
    if asked or requested:
        figures = [one for one in requested if has(one.tokens, *FIGURE)]
        clear = [one for one in figures[:-1] if not has(one.tokens, *STRANGE)]
        return asked + (clear + figures[-1:] or requested)
    # Nothing is asked outright, so the last words that name a figure, or anything, are the request.
    plain = [one for one in segments if not has(one.tokens, *_REMARKS)]
    figures = [one for one in plain if has(one.tokens, *FIGURE)]
    return (figures or [one for one in plain if _is_fragment(one.tokens, beside=True)])[-1:]


def _adds(request: list[Token], afterwards: bool) -> bool:
    """Whether a request beside an outright question is part of what is asked."""
    clear = not has(request, *STRANGE)
    if clear and not has(request, "@person", "@ask", "@goal"):
        return afterwards or has(request, *_THING, "@zone", "@those")
    figures = find(request, *FIGURE)
    named = has(request, *_THING) or any(token.value != "count" for token in figures)
    plain = clear and not has(request, "@person", "@paperwork")
    return afterwards and (plain or (named and (clear or bool(figures))))


def _is_fragment(segment: list[Token], beside: bool) -> bool:
    """Words that only add to a question, such as "in feet" or "Unit 12"."""
    personal = has(segment, "@person") or segment[0].words[:1] in (("i",), ("im",), ("we",))
    if beside and has(segment[:1], "@if", "@whether"):
        idle = personal and has(segment, *STRANGE)  # "if I ran a wire down Unit 12"
        return not idle or has(segment, *_THING, "@quantity", "@limit", "@strip")
    if has(segment, *_REMARKS) or _tells(segment) or occurs("@ask ... (@class|@health)", segment):
        return False
    if has(segment, "@then", "@since", "@status") and has(segment, "@courtesy"):
        return False
    if has(segment, *STRANGE, "@beyond"):
        return beside and not has(segment, "@courtesy")
    if beside and has(segment[:1], "@of", "@in", "@for", "@with"):
        return True
    shuns = occurs("@except ... @class", segment) and not has(segment, *_CONDITIONS)
    told = occurs(f"({_SUBJECT} [@not]|@stop) @verb", segment)
    return not (shuns or told or (personal and (has(segment, "@only") or not beside)))


def _heads(tokens: Sequence[Token]) -> bool:
    """It names a figure of its own, and is not a condition such as "with crowns over 5 m"."""
    scored = occurs("@attribute:score (@of|@verb)* @quantity", tokens)
    picks = has(tokens, "@top") and has(tokens, "@quantity")
    limited = scored or has(tokens, "@limit", "@level")
    limited |= picks and not has(tokens, "@attribute", "@statistic")
    figures = [t for t in find(tokens, *FIGURE) if not (limited and t.is_a("@size", "@attribute"))]
    return bool(figures) or has(tokens, "@which", "@where")


def _coordinated(question: list[Token]) -> list[list[Token]]:
    """ "How many trees, and what is their cover" is two questions."""
    pieces: list[list[Token]] = [[]]
    for at, token in enumerate(question):
        pair = len(find(question[max(at - 1, 0) : at + 2], "@side", "@zone", "@health")) == 2
        if not pair if token.is_a("@and") else has(question[at - 1 : at], "@break"):
            pieces.append([])
        pieces[-1].append(token)
    parts = pieces[:1]
    for at, piece in enumerate(pieces[1:], 1):
        listed = any(one[0].is_a("@and") and _heads(one) for one in pieces[at + 1 :])
        if _is_another(parts[-1], piece, listed):
            parts.append([])
        parts[-1] += piece
    return parts


def _is_another(first: list[Token], piece: list[Token], listed: bool) -> bool:
    """``listed`` is for a piece between commas that a later "and" makes one of a list."""
    conjoined, asks = piece[0].is_a("@and"), has(piece, "@wh")
    whole = _heads(first) or (asks and (is_polar(first) or (conjoined and has(first, "@class"))))
    if not whole or has(first + piece, "@verdict", "@between"):
        return False
    both = has(first, "@wh") or (has(first, "@class") and has(piece, "@class") and _heads(piece))
    outright = asks and both and has(piece, *FIGURE, *_THING, "@those", "@it")
    if conjoined:
        varies = has(piece[1:2], "@again", "@top") or (asks and has(piece, "@top"))
        return _heads(piece) or outright or varies
    return _heads(piece) and (outright or listed)
