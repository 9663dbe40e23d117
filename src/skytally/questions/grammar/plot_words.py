"""What a sentence asks of the sample plots. The words for that lie all over it, and become one."""

from __future__ import annotations

from dataclasses import replace

from skytally.domain.plan import Query
from skytally.questions.grammar.patterns import occurs, rewrite
from skytally.questions.grammar.sentences import cut
from skytally.questions.grammar.tokens import Token, find, has

_MEAN, _CHECK, _TOTAL = "plot_mean", "plot_check", "calibrated_total"
_SOURCE = "(@zones:plot|plots|@field)"
_THE = "[@all] [@of] [@person] [@quantity:plain]"
_PRECISION = "(@doubt|@beyond:error)"
_SAID_BY_THE_MEASURE = (
    f"(@and|@with|@comma|@it|its|@those|@person|@what @be|@statistic:mean)* {_PRECISION}",
    f"[@in|@from|@of|@with|@for|@by|@to|@versus] [@each|@per] {_THE} {_SOURCE} [@together]",
    "[@and|@with] @statistic:mean",
    "@basis:checked",
    "@scaled",
    "{@zones:one} (@total|@measure)",
)
_COMPARES = (
    "@contrast", "@versus", "@goal", "@than", "@how", "@whether", "@verb", "@between", "@and",
    "@measure:count", "@measure:show", "@thing", "@total", "@by", "@qualify", "@gap",
    "@which", "@what", "@size", "@top", "@pick", "@worst", "@from", "@person",
)  # fmt: skip


def with_plot_measures(tokens: list[Token], plots: bool, earlier: Query | None) -> list[Token]:
    """``plots`` is whether a table of them was given."""
    last, said = "", list[Token]()
    if earlier:
        last = "each" if (earlier.by, earlier.measure) == ("plot", "density") else earlier.measure
    for sentence in cut(tokens, "@stop"):
        measure = _measure(sentence, plots, last)
        said += _named(sentence, measure) if measure else sentence
        last = measure or last
    # With no plots, a "field count" is that of a field, or a number that the user states.
    return [replace(token, kind="unknown") if token.kind == "field" else token for token in said]


def _measure(sentence: list[Token], plots: bool, last: str) -> str:
    figures = {token.value for token in find(sentence, "@measure")} - {"show"}
    sized = has(sentence, "@size") and not occurs("@size @top @contrast:gap", sentence)
    if not figures <= {"count", "density"} or sized or has(sentence, "@attribute", "@cells"):
        return ""
    dense = "density" in figures or has(sentence, "@rate")
    sourced = occurs(f"(@from|@with|@by) {_THE} {_SOURCE} !@measure", sentence)
    named, words = occurs(_SOURCE, sentence), {word for one in sentence for word in one.words}
    if has(sentence, "@basis:checked") and plots:
        return _TOTAL if named or last == _TOTAL or words & {"calibrated", "adjusted"} else ""
    totals = "estimate" in words or has(sentence, "@total", "@scaled")
    sourced |= named and has(sentence, "@scaled")
    if sourced and totals and not dense and not occurs("@by @zones", sentence):
        return _TOTAL
    if has(sentence, "@field"):
        return _CHECK if plots or has(sentence, "@contrast", "@versus", "@goal") else ""
    mean, precision = has(sentence, "@statistic:mean"), occurs(_PRECISION, sentence)
    if precision and last in (_MEAN, _TOTAL, "each") and not (dense or figures):
        return _TOTAL if last == _TOTAL else _MEAN
    if figures and not dense:
        return ""
    sampled = has(sentence, "@beyond:error") or (plots and ("sampling" in words or mean))
    if precision and (named or sampled):
        return _MEAN
    one_by_one = occurs("(@each|@by|@which|@what) @zones", sentence) and not occurs(
        "(@and|@with) @statistic:mean", sentence
    )
    of_plots = has(sentence, "@zones:plot") and dense and not one_by_one
    ranks = has(sentence, "@which", "@more", "@end", "@top", "@pick")
    of_the_last = last == "each" and not has(sentence, "@zone", "@zones", "@side", "@everywhere")
    return _MEAN if (mean or sourced) and (of_plots or of_the_last) and not ranks else ""


def _named(sentence: list[Token], measure: str) -> list[Token]:
    rest = rewrite(sentence, [(pattern, lambda _: []) for pattern in _SAID_BY_THE_MEASURE])
    at = next(at for at, token in enumerate(sentence) if token not in rest)
    word = replace(sentence[at], kind="measure", value=measure, sort="")
    if measure == _CHECK:  # a table, whatever yes or no was asked for, and of no earlier subject
        return [word, replace(word, kind="fresh"), *(t for t in rest if not t.is_a(*_COMPARES))]
    return [*rest[:at], word, *rest[at:]]
