"""Plans that give no figure: small talk, refusals, and asking back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from skytally.domain.classes import HOW_TO_TEACH, TREE, Classes, plural
from skytally.domain.plan import Plan, Query, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions import memory
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.tokens import NotUnderstoodError, Span, Token, find, has
from skytally.questions.grammar.vocabulary_files import reason
from skytally.questions.message import Message
from skytally.questions.two_dates import of_class

NOTED = "Noted. What would you like to know?"
_HELP = (
    "Ask for counts, density, cover, shares, sizes, heights, distances, neighbours, groups, "
    "pattern, gaps, rows, plots or a stand table, by class, health, score, region or zone. "
    'For example: "How many dead trees are in the north?", '
    '"Which quadrant has the most birds?" or "Summarise this image."'
)
_TALK = (
    "@courtesy",
    "@break",
    "@and",
    "@ask",
    "@verb",
    "@person",
    "@fresh",
    "@it",
    "@for",
    "@here:idle",
)
_MOST_LISTED = 20


def to_small_talk(tokens: list[Token], message: Message, zones: Sequence[str]) -> Plan | None:
    """Also for a reply to what was asked back."""
    previous, said = message.previous, [token for token in tokens if not token.is_a(*_TALK)]
    pending = previous.queries if previous and previous.action != "decline" else ()
    around = ("@given", "@rerun", "@again", "@whole", "@unit:px", "@with", "@in", "@to", "@of")
    if has(said, "@given", "@rerun") and all(token.is_a(*around) for token in said):
        return Plan(queries=pending) if pending else Plan(action="reply", message="Noted.")
    if previous and (chosen := _chosen(said, previous)):
        return Plan(queries=chosen)
    if len(said) == 1 and said[0].is_a("@talk"):
        topic = said[0].value
        texts = {"help": _HELP, "zones": zone_list(zones)}
        return Plan(
            action="reply", message=texts.get(topic) or memory.recall(message.history, topic)
        )
    if not said and has(tokens, "@fresh"):
        return Plan(action="clarify", message="What would you like to know?")
    if not said and has(tokens, "@courtesy"):
        return Plan(
            action="reply", message="You are welcome." if has(tokens, "@courtesy:thanks") else _HELP
        )
    return None


def _chosen(said: list[Token], previous: Plan) -> tuple[Query, ...]:
    choices = [previous.queries] if previous.awaiting == "consent" else previous.choices
    picked = [token for token in said if not token.is_a("@yes", "@measure:count", "@thing")]
    if has(said, "@yes") and not picked and len(choices) == 1:
        return choices[0]
    if len(picked) == 1 and picked[0].is_a("@quantity:plain", "@ordinal"):
        number = float(getattr(picked[0].value, "value", picked[0].value))
        if number in range(1, len(choices) + 1):
            return choices[int(number) - 1]
    return ()


def with_class_asked(plan: Plan, classes: Classes) -> Plan:
    def lacks_class(query: Query) -> bool:
        measure = MEASURES[query.measure]
        named = query.subject.labels or any(s.labels for s in (*query.among, query.part) if s)
        return measure.needs_class and not named

    def of_all_trees(query: Query) -> Query:
        """Every species together makes the rows, the canopy and what a plot's crew counted."""
        implied = MEASURES[query.measure].of_crowns or set(classes.distinct) <= set(trees)
        return of_class(query, trees) if implied and lacks_class(query) else query

    if trees := classes.members(TREE) and classes.meant_by(TREE):
        plan = plan.but(queries=list(map(of_all_trees, plan.queries)))
    if len(classes.distinct) < 2 or not any(map(lacks_class, plan.queries)):
        return plan
    choices = [
        [of_class(q, (label,)) if lacks_class(q) else q for q in plan.queries]
        for label in classes.distinct
    ]
    names = ", ".join(label.lower() for label in classes.distinct)
    message = f"Which class do you mean: {names}?"
    return plan.but(action="clarify", awaiting="class", message=message, choices=choices)


def _spans(text: str, tokens: Sequence[Token]) -> list[Span]:
    """Neighbouring words are one phrase."""
    spans: list[Span] = []
    for start, end in sorted({token.span for token in tokens if token.span != (0, 0)}):
        if spans and not text[spans[-1][1] : start].strip():
            start, last = spans.pop()
            end = max(end, last)
        spans.append((start, end))
    return spans


def not_understood(what: str) -> str:
    return f"I did not understand {what}, and will not guess."


def asked_back(text: str, error: NotUnderstoodError) -> Plan:
    words = list(dict.fromkeys(text[a:b].strip(" ,.") for a, b in _spans(text, error.tokens)))
    if error.question:
        return Plan(action="hand_on", message=error.question.replace("{}", " ".join(words)))
    quoted = ", ".join(f'"{one}"' for one in words if one)
    return Plan(action="hand_on", message=not_understood(quoted or "that"))


def rewordings(text: str, error: NotUnderstoodError, lexicon: Lexicon) -> Iterator[str]:
    if not (spans := _spans(text, error.tokens)):
        return
    (start, end), said = spans[0], text[slice(*spans[0])]
    alike = lexicon.alike(said) if len(spans) == 1 and has(error.tokens, "@unknown") else []
    for wording in [*alike, *error.instead]:
        rest = text
        for later in reversed(spans[1:]):
            rest = f"{rest[: later[0]]} {rest[later[1] :]}"
        yield f"{rest[:start]} {wording.replace('{}', said)} {rest[end:]}"


def untaught(tokens: Sequence[Token], classes: Classes) -> Plan | None:
    """For an animal that no class takes in. The user's own animals are offered instead."""
    strange = find(tokens, "@unknown", "@beyond")
    led = [
        word for before, word in pairwise(tokens) if before.is_a("@measure", "@any", "@of", "@each")
    ]
    counted = [t for t in strange if t.words[0].isalpha() and (t.text.endswith("s") or t in led)]
    names = [token.text for token in counted if classes.could_be_taught(token.text)]
    if names and len(strange) <= 2:
        lack = f"No model or file here has {plural(names[-1])}, so that is unknown, not zero."
    elif has(tokens, "@beyond:animal"):
        lack = "No animal has been taught here, and birds or livestock must be asked for by name."
    else:
        return None
    plan = Plan(action="decline", message=f"{lack} {HOW_TO_TEACH}")
    if not (classes.own and classes.animals):
        return plan
    return plan.but(queries=(Query(subject=Selection(labels=classes.animals)),), awaiting="consent")


def declined(cause: Token, tokens: Sequence[Token], classes: Classes, zones: Sequence[str]) -> Plan:
    if plan := untaught(tokens, classes):
        return plan
    if cause.value == "zone":
        return Plan(
            action="decline", message=f'There is no zone called "{cause.text}". {zone_list(zones)}'
        )
    if cause.value == "species" and cause.text and classes.tells_species:
        known = list(classes.species or classes.distinct)
        more = " and more" * (len(known) > _MOST_LISTED)
        return Plan(
            action="decline",
            message=f'"{cause.text}" is not one of the file\'s names: '
            f"{', '.join(known[:_MOST_LISTED])}{more}. Ask for one of them, or for each "
            "species.",
        )
    message = reason(cause.value)
    labels = next((token.value for token in find(tokens, "@class")), ())
    if not (labels and set(labels) <= set(classes.distinct)):
        names = ", ".join(name.lower() for name in classes.distinct)
        return Plan(action="decline", message=f"{message} I can count each class: {names}.")
    offer = Query(subject=Selection(labels=labels))
    return Plan(action="decline", queries=(offer,), awaiting="consent", message=message)


def zone_list(zones: Sequence[str]) -> str:
    if not zones:
        return "No zones were given; add them with --zones."
    rest = len(zones) - _MOST_LISTED
    more = f" and {rest:,} more" if rest > 0 else ""
    return f"The zones are: {', '.join(zones[:_MOST_LISTED])}{more}."
