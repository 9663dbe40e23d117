"""Taking a question's words of time out of it, as its timing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from skytally.domain.plan import Bounds
from skytally.questions.grammar.clauses.clause import Clause
from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.sentences import in_the_past, is_polar
from skytally.questions.grammar.statements import BEARING
from skytally.questions.grammar.time_senses import (
    RANKS,
    THINGS,
    figures_in,
    percents_of_the_change,
    settle,
)
from skytally.questions.grammar.timing import Timing
from skytally.questions.grammar.tokens import NotUnderstoodError, OutOfReachError, Token, has

STATUSES = ("@status", "@suspected", "@fall")
TIMES = ("@then", "@since", "@year", "@trend")
_HEALTH_THEN = (
    "(@then @health|@health [@class] [@in|@from] @then|(still|remain|remains|remained) dead)"
)
_DATE = "[@in|@from|@of|@for|@to|@with] (@then|@since|@year|@present)"
_GLUE = "(@verb|@in|@it|@there|@person|@those|@that|@for|@with)*"
_EARLIER = f"{_GLUE} (@then|@year)"
_TURNED = {"up": "down", "down": "up"}
_WHICH_DATE = 'Which of the two images is "{}" about?'
_IDLE = ("@and", "@break", "@by", "@if", "@again", "@it", "@that", "@be", "@in", "@what", "@ask")


@dataclass(frozen=True)
class Timed:
    words: list[Token]
    timing: Timing


def timed(questions: Sequence[list[Token]], last: Timing | None, told: list[Token]) -> list[Timed]:
    """``last`` is that of a turn that may be followed. ``told`` are the statements' dates."""
    parts: list[Timed] = []
    for words in questions:
        before = parts[-1].timing if parts else last
        if parts and before and before.operation and _asks_how_much(words):
            continue  # the answer says so anyway
        looks_back = not told and _looks_back(words, before)
        parts.append(
            Timed(words, Timing("before", said=True)) if looks_back else _timed(words, before)
        )
    for at in reversed(range(len(parts) - 1)):  # "what were the count and the cover last year"
        first, later = parts[at : at + 2]
        shares = not (first.timing.said or has(later.words, "@wh") or is_polar(later.words))
        if shares and not has(first.words[-1:], "@stop"):
            parts[at] = replace(first, timing=later.timing)
    if told and parts and not parts[0].timing.said and in_the_past(parts[0].words):
        raise NotUnderstoodError(told[0], instead=(), question=BEARING)
    return parts


def asks_what_there_was(words: list[Token]) -> bool:
    """ "How many trees were there?" has its tense, and no other word of time."""
    otherwise = has(words, *STATUSES, *TIMES, "@present", "@if", "@again", "@those")
    return has(words, "@be:past", "@have:past") and not otherwise


def _looks_back(words: list[Token], last: Timing | None) -> bool:
    """After a question about the trees that are gone, "were there any dead?" is about those."""
    follows = last and last.said and not last.date and not has(words, "@class")
    narrows = has(words, "@health", "@limit", "@zone", "@side")
    return asks_what_there_was(words) and not (follows and narrows)


def _timed(words: list[Token], last: Timing | None) -> Timed:
    if not has(words, *STATUSES, *TIMES, "@present"):
        return _restated(words, last)
    clause = Clause(words, is_polar(words) or occurs("@stop [@and] @verb @that", words))
    settle(clause, last)
    if clause.has("@status", "@suspected") and not clause.has("@trend"):
        timing = _of_a_status(clause)
    elif way := _take_way(clause):
        timing = _compared(clause, way, last)
    else:
        timing = _of_one_date(clause, last)
    clause.drop(_DATE)
    said = [token for token in clause.tokens if not token.is_a("@break")]
    return Timed(clause.tokens if said else [replace(words[0], kind="again")], timing)


def _only_word(words: list[Token]) -> Token:
    said = [token for token in words if not token.is_a(*_IDLE)]
    return said[0] if len(said) == 1 else Token("several")


def _asks_how_much(words: list[Token]) -> bool:
    return (word := _only_word(words)).is_a("@contrast:margin") or word.text == "how much"


def _restated(words: list[Token], last: Timing | None) -> Timed:
    """ "By how much?" and "as a percentage?" ask for the last change in another form."""
    again = [replace(words[0], kind="again")]
    if last and last.date and _only_word(words).is_a("@contrast:gap"):
        return Timed(again, Timing(operation="excess", said=True))
    if not (last and last.operation):
        return Timed(words, Timing())
    amount = replace(last, test=None, said=True)
    if _asks_how_much(words):
        return Timed(again, amount)
    if _only_word(words).is_a("@measure:share", "@unit:%"):
        return Timed(again, amount.relative)
    if has(words, "@those"):
        raise NotUnderstoodError(question='A net change has no boxes. Ask "which trees are gone?"')
    return Timed(words, Timing())


def _of_a_status(clause: Clause) -> Timing:
    """It is since the earlier image, whatever that is called."""
    if clause.says(f"@more ... @than {_EARLIER}"):
        raise OutOfReachError(Token("beyond", "interval"))
    if clause.says("including ... @status"):
        raise NotUnderstoodError(*clause.find("@status"), question='Ask for the "{}" ones apart.')
    healths, then = clause.find("@health"), clause.says(_HEALTH_THEN)
    if then and (clause.has("@status:new") or len({one.value for one in healths}) > 1):
        raise NotUnderstoodError(*healths, instead=(), question=_WHICH_DATE)
    clause.drop(f"{{(@versus|@than|@contrast:table)}} ({_EARLIER}|@since)")
    if clause.says("@which (@zones|@strip)") and not clause.has(*RANKS):
        _add(clause, Token("have"))
    return Timing(said=True, health_then=then)


def _take_way(clause: Clause) -> str | None:
    """Which way the question has the figure go: a value of ``@trend``, or "contrast"."""
    trends, more = clause.take("@trend"), clause.find("@more")
    forward = clause.says(f"(@than|@versus) {_EARLIER}")
    backward = clause.says(f"(@than|@versus) {_GLUE} @present") and clause.has("@then", "@year")
    alone = not clause.has("@than", "@versus", "@or", "@which", "@where")
    clause.drop(f"{{(@than|@versus) {_GLUE}}} (@then|@year|@present|@since)")
    if ways := {token.value for token in trends}:
        clause.drop("@or" if len(ways) > 1 else "{@or} @break")
        return str(ways.pop()) if len(ways) == 1 else "either"
    if len(more) == 1 and (forward or backward or alone):
        way = "up" if clause.remove(more)[0].value == "more" else "down"
        looks_back = alone and clause.has("@then", "@year") and not clause.has("@present")
        return _TURNED[way] if backward or looks_back else way
    compares = clause.has("@contrast") and clause.says("(@with|@to|@from|@and) [@in] (@then|@year)")
    return "contrast" if compares or forward or backward or clause.has("@since") else None


def _compared(clause: Clause, way: str, last: Timing | None) -> Timing:
    if clause.says("@verb @health @in @since:both"):
        raise NotUnderstoodError(*clause.find("@health"), instead=(), question=_WHICH_DATE)
    differs = way == "contrast" and clause.has("@contrast:gap")
    asks_which_way = way in ("either", "contrast") and not differs
    way = "change" if way == "contrast" else way
    relative = clause.remove(percents_of_the_change(clause))
    limits = [
        limit for by, limit in pairwise(clause.tokens) if by.is_a("@by") and limit.is_a("@limit")
    ]
    clause.drop("(@by @limit|@by (@what|@how|how much|how many))")
    if len(clause.find("@side", "@zone")) < 2 and len(clause.find("@class")) < 2:
        clause.take("@contrast:table", "@contrast:gap", "@contrast:margin", "@between")
    if way == "change" and not (relative or limits or _names_a_figure(clause, last)):
        clause.take("@measure:summary", "@measure:show", "@measure:count", "@any")
        _add(clause, Token("measure", "change"))
        return Timing(said=True, settles=True)
    ranked = clause.has(*RANKS) and clause.has("@which", "@where", "@than", "@or", "@zones")
    timing = Timing(operation="shortfall" if way == "down" else "excess", said=True)
    if limits:
        timing = _limited(timing, limits[0], way)
    elif ranked:
        timing = replace(timing, operation="gap") if way == "change" else timing
    elif clause.has("@which") or (clause.polar and not asks_which_way):
        timing = _yes_or_no(timing, way)
    if clause.has("@which") and not ranked:
        _add(clause, Token("have"))
    _name_the_figure(clause, last)
    return replace(timing.relative if relative else timing, settles=not ranked)


def _add(clause: Clause, token: Token) -> None:
    clause.tokens.insert(len(clause.tokens) - has(clause.tokens[-1:], "@stop"), token)


def _yes_or_no(timing: Timing, way: str) -> Timing:
    if way == "kept":
        return replace(timing, test=Bounds(at_least=0))
    if way == "same":
        return replace(timing, operation="gap", test=Bounds(at_most=0))
    return replace(
        timing, operation=timing.operation if way in _TURNED else "gap", test=Bounds(above=0)
    )


def _limited(timing: Timing, limit: Token, way: str) -> Timing:
    """ "Did it drop by more than 10%?" """
    if limit.sort not in ("plain", "percent") or (limit.sort == "percent" and way not in _TURNED):
        raise NotUnderstoodError(limit, instead=(), question="Ask by how much it changed.")
    timing = replace(_yes_or_no(timing, way), test=Bounds.model_validate(limit.value.ends))
    return timing.relative if limit.sort == "percent" else timing


def _follows(clause: Clause, last: Timing | None) -> bool:
    bare = not clause.has(*THINGS, "@what", "@side", "@zone", "@everywhere")
    leads = clause.has("@again", "@which") or has(clause.tokens[:1], "@and")
    return last is not None and (clause.has("@it", "@that", "@those") or (leads and bare))


def _names_a_figure(clause: Clause, last: Timing | None) -> bool:
    """Otherwise it asks what changed, and that is the overview."""
    implied = clause.has("@health", "@unit", "@crown", "@hint:animal", *RANKS)
    return bool(figures_in(clause)) or implied or clause.says("how many") or _follows(clause, last)


def _name_the_figure(clause: Clause, last: Timing | None) -> None:
    """Things that rise or fall do so in number, crowns in size, and the canopy in cover."""
    things = clause.find(*THINGS)
    if figures_in(clause) or things or _follows(clause, last):
        clause.drop("how much")
    if figures_in(clause) or not things:
        return
    named = Token("measure", "cover" if clause.says("canopy") else "count")
    if clause.says("(crown|crowns)") and not clause.says("how many"):
        named = Token("size")
    clause.tokens.insert(clause.tokens.index(things[0]), named)


def _of_one_date(clause: Clause, last: Timing | None) -> Timing:
    if years := clause.find("@year"):
        readings = ("the earlier image", "the later image")
        raise NotUnderstoodError(*years, instead=readings, question=_WHICH_DATE)
    if not clause.has("@then"):  # beside a figure from before, it is on the same ground
        beside = last and (last.date or last.operation or (last.said and not clause.has("@class")))
        return Timing("now" if beside else None, said=True)
    if clause.has("@present") or clause.says("@then ... @class ... (is|are|have) ... @health"):
        asked = clause.find("@health") or clause.find("@class", "@then")[:1]
        died = ("newly dead",) * has(asked, "@health:dead")
        raise NotUnderstoodError(*asked, instead=died, question=_WHICH_DATE)
    return Timing("before", said=True)
