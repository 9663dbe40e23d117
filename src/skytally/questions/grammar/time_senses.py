"""Words that may be said of a tree or of a figure: either is lost, falls or changes."""

from __future__ import annotations

from dataclasses import replace

from skytally.domain.change import GONE, NEWLY_DEAD
from skytally.questions.grammar.clauses.clause import Clause
from skytally.questions.grammar.timing import Timing
from skytally.questions.grammar.tokens import NotUnderstoodError, Token

THINGS = ("@class", "@thing", "@crown", "@hint", "@health")
RANKS = ("@pick", "@top", "@more", "@worst")
_FIGURES = ("@measure", "@size", "@attribute", "@rate", "@statistic")
_SHARES = ("@measure:share", "@measure:canopy_share")
_PERCENT = "(@measure:share|@unit:%)"
_EITHER_WAY = "((gain|gained) @or (lose|lost)|(lose|lost) @or (gain|gained))"
_GROWS = frozenset({"grow", "grown", "grew", "growth", "shrink", "shrank", "shrunk", "shrinkage"})
_EACH_TREE = 'Each tree is told only as gone, new or newly dead, not as "{}".'
_GROWTH = 'Is "{}" about crown size or numbers? An image from above has no heights.'


def figures_in(clause: Clause) -> list[Token]:
    """Other than the words that ask for some of the things themselves."""
    of_health = clause.says(f"(@health [@class] {_PERCENT}|{_PERCENT} [@of] @health)")
    asked = ("@measure:show", "@measure:summary", *(() if of_health else _SHARES))
    named = (
        token
        for token in clause.find(*_FIGURES, *["@unit:%"] * of_health)
        if not token.is_a(*asked)
    )
    return [token for token in named if token.text not in ("how many", "how much")]


def percents_of_the_change(clause: Clause) -> list[Token]:
    """As in "percent change", and not in "the change in the percent dead"."""
    row = [Token("stop"), Token("stop"), *clause.tokens, Token("stop")]

    def is_the_figure(at: int) -> bool:
        noun = row[at - 1].is_a("@class")
        follows = row[at + 1].is_a("@of", "@health", "@crown", "@measure", "@class", "@status")
        return follows or row[at].text == "share" or row[at - 1 - noun].is_a("@health")

    percents = (at for at, token in enumerate(row) if token.is_a("@unit:%", "@measure:share"))
    return [row[at] for at in percents if not is_the_figure(at)]


def settle(clause: Clause, last: Timing | None) -> None:
    """Leaves each such word a ``@status``, which selects trees, or a ``@trend`` of a figure."""
    clause.drop(
        "{@size} (@top|@more) (@trend|@status:gone|@status:new|@fall) "
        "!(@class|@crown|@health|@thing)"
    )
    if clause.has("@fall"):
        falls = _is_a_figure_that_falls(clause, last)
        _becomes(clause, "@fall", *(("trend", "down") if falls else ("status", GONE)))
    if net := clause.take("@net") or (clause.polar and clause.says(_EITHER_WAY)):
        _becomes(clause, "@status:gone", "trend", "down")
        _becomes(clause, "@status:new", "trend", "up")
    if _is_about_cover(clause):
        _settle_cover(clause)
    _settle_health(clause)
    if clause.has("@status:uncertain") or clause.says("@status @trend:change"):
        clause.take("@trend:change")
    if clause.says("@what @be @status:new !(@class|@health|@crown|@thing|@measure|@unit)"):
        _becomes(clause, "@status:new", "trend", "change")
    if clause.has("@trend:change") and not figures_in(clause) and _asks_for_some(clause, last):
        _becomes(clause, "@trend:change", "status", "changed")
    if not net and (trends := clause.find("@trend")):
        _refuse_each_tree(clause, trends)
        _settle_growth(clause, trends)


def _becomes(clause: Clause, old: str, kind: str, value: str) -> None:
    clause.rewrite((old, lambda tokens: [replace(tokens[0], kind=kind, value=value)]))


def _is_a_figure_that_falls(clause: Clause, last: Timing | None) -> bool:
    boxes = clause.has("@class", "@thing", "@those")
    if last and not boxes and clause.has("@it", "@that"):
        return True
    if clause.says("(@that @verb* @fall|@fall @class)") or (boxes and not clause.has("@verb")):
        return False  # "the number of trees that fell"
    return bool(figures_in(clause) or clause.has("@contrast:margin") or clause.says("@fall @by"))


def _is_about_cover(clause: Clause) -> bool:
    """The cover itself, and not that of some trees which are named."""
    named = clause.has("@measure:cover") or (clause.says("canopy") and not figures_in(clause))
    if not named or clause.has("@measure:canopy_share", "@measure:show", "@where", "@those"):
        return False
    return not clause.has("@class", "@thing") or clause.says("@class [@crown] @measure:cover")


def _settle_cover(clause: Clause) -> None:
    """The cover that was lost is that of the trees that are gone. Crowns gain it by growing too."""
    _becomes(clause, "(gain|gains|gained)", "trend", "up")
    if clause.polar or clause.has("@trend"):
        _becomes(clause, "@status:gone", "trend", "down")
    elif clause.says(f"{_PERCENT} @of [@total] [@class] (@crown|@measure:cover) ... @status"):
        clause.take("@measure:cover")
        _becomes(clause, _PERCENT, "measure", "canopy_share")
    elif clause.has("@status") and not clause.has("@measure:cover"):
        clause.tokens.insert(
            clause.tokens.index(clause.find("@status")[0]), Token("measure", "cover")
        )


def _settle_health(clause: Clause) -> None:
    """A new snag is an old tree, and mortality since a date is of the trees that died since."""
    _becomes(clause, "@status:new @health:dead", "status", NEWLY_DEAD)
    _becomes(clause, "@health:dead [@class] ... @verb {@status:new}", "status", NEWLY_DEAD)
    compares = clause.has("@trend", "@contrast", "@status") or (
        clause.has("@more") and not clause.has("@which", "@or")
    )
    if clause.has("@since:span") and not compares:
        _becomes(clause, "@health:dead", "status", NEWLY_DEAD)
        _becomes(clause, "@health:alive", "status", "surviving")


def _asks_for_some(clause: Clause, last: Timing | None) -> bool:
    """ "Which trees changed?", unlike "what changed?" and "how has that changed?"."""
    if last and (clause.has("@it") or (last.operation and not clause.has(*THINGS))):
        return False
    if percents_of_the_change(clause) or clause.says("(@verb @that @trend|@what @verb* @trend)"):
        return False
    counts = clause.says("how many") and not clause.has("@contrast:margin")
    some = clause.has("@which", "@where", "@measure:show", "@measure:share", "@unit:%", *RANKS)
    return counts or some or (clause.polar and not clause.has("@or", "@by"))


def _refuse_each_tree(clause: Clause, trends: list[Token]) -> None:
    """No tree's own growth is measured: it is within the error of two boxes."""
    places = clause.has("@zones", "@strip") or len(clause.find("@side", "@zone")) > 1
    trees = "(@class|@crown|@those) !(@measure|@rate)"
    each = clause.says(f"(how many|@which|@any|@size @top) [@of] [@person] [@health] {trees}")
    each |= clause.says(
        f"(@measure:share|@unit:%|@measure:show) [@of] {trees} [@that] @verb* @trend"
    )
    ranks_places = places and clause.says("(@which|@what) (@zones|@strip)")
    if each and not (ranks_places or clause.has("@contrast:margin")):
        raise NotUnderstoodError(*trends, instead=(), question=_EACH_TREE)


def _settle_growth(clause: Clause, trends: list[Token]) -> None:
    grows = any(word in _GROWS for token in trends for word in token.words)
    if grows and clause.has("@class:tree") and not (figures_in(clause) or clause.has("@crown")):
        readings = ("changed in crown diameter", "changed in number")
        raise NotUnderstoodError(*trends, instead=readings, question=_GROWTH)
