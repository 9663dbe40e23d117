"""What models add to an answer: a description, an interpretation or a translation."""

from __future__ import annotations

import re
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace

import shapely

from skytally.commentary.ecologist.facts import brief
from skytally.commentary.ecologist.writer import interpret
from skytally.commentary.visual.agent import Visual
from skytally.domain.answer import Answer
from skytally.domain.classes import STANDARD_LABELS
from skytally.domain.events import Event, FindingReady, Progress, Text
from skytally.domain.plan import Plan
from skytally.domain.trace import Trace
from skytally.geometry.ruler import UnanswerableError
from skytally.llm.client import ModelClient
from skytally.llm.protocols import Message, ModelError, Request, Role
from skytally.measures.base.inventory import Inventory
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.languages import ENGLISH, Language, named, plain_digits
from skytally.questions.mentions import HEALTHS, SIDES, mentions_of, tokens_of

_INTERPRETED = (
    "The interpretation is a language model's. Its figures match the findings; its reasoning is "
    "unchecked, and has no other site to compare with."
)
_NOTHING_STOOD = "These figures alone cannot settle that."
_DESCRIBED = "Impressions are a vision model's. They can be wrong, and enter no count."
_HEADLINE = re.compile(r"(?<=\w{2}\.) |(?<=[%)]\.) |\n")
_LONGEST_TO_TRANSLATE = 400
_FIGURE = re.compile(r"\d+(?:(?:[.,]|\s(?=\d{3}(?!\d)))\d+)*")
_MUST_MATCH = {*SIDES, *HEALTHS, *STANDARD_LABELS} - {"centre", "top", "bottom", "left", "right"}


class Remarks:
    """A model's failure costs only its own part."""

    def __init__(self, visual: Visual, lexicon: Lexicon, client: ModelClient) -> None:
        self._visual, self._lexicon, self._client = visual, lexicon, client

    def added_to(
        self, answer: Answer, wanted: str | None, inventory: Inventory, trace: Trace
    ) -> Generator[Event, None, Answer]:
        """``wanted`` is the language to reply in."""
        plan = answer.plan or Plan()
        language = named(wanted) if wanted and self._client.has("ecologist") else ENGLISH
        text, added = answer.text, answer
        role: Role = "vision" if plan.then == "describe" else "ecologist"
        try:
            if not self._client.has(role):
                if plan.then or (wanted and named(wanted) != ENGLISH):
                    raise ModelError(f"No {role} model is set. Give --llm.")
                return answer
            if plan.then == "describe":
                sayings = self._description(plan, inventory, trace)
            elif plan.then and answer.findings:
                added, sayings = yield from self._briefed(answer, plan, inventory, trace)
            else:
                sayings = _only(_HEADLINE.split(answer.text)[0] if language != ENGLISH else "")
            with closing(sayings):
                for saying in sayings:
                    if isinstance(saying, Progress):
                        yield saying
                    elif said := (yield from self._put(saying, language, answer, trace)):
                        piece = (("\n\n" if text == answer.text else " ") if text else "") + said
                        text += piece
                        yield Text(piece)
        except (ModelError, UnanswerableError) as error:
            trace.notes.append(f"The {role} model's part is left out. {error}")
        if plan.then == "describe" and text != answer.text:
            added = replace(added, status="answered")  # even where detection was skipped
        return replace(added, text=text)

    def _description(
        self, plan: Plan, inventory: Inventory, trace: Trace
    ) -> Generator[Progress | str, None, None]:
        yield (yield from self._visual.describe(_ground(plan, inventory), trace))
        trace.notes.append(_DESCRIBED)

    def _briefed(
        self, answer: Answer, plan: Plan, inventory: Inventory, trace: Trace
    ) -> Generator[Event, None, tuple[Answer, Generator[Progress | str, None, None]]]:
        """Every figure that the ecologist is given becomes a finding of the answer."""
        given = brief(inventory, plan.queries)
        names = {finding.name for finding in answer.findings}
        more = [fact.finding for fact in given.facts if fact.finding.name not in names]
        yield from map(FindingReady, more)
        notes = self._visual.notes(_ground(plan, inventory))

        def sentences() -> Generator[Progress | str, None, None]:
            with trace.step("ecologist", plan.restated) as step:
                yield from interpret(
                    plan.restated, given, notes, self._lexicon, self._client, trace
                )
            if step.output["kept"]:
                trace.notes.append(_INTERPRETED)
            else:
                yield _NOTHING_STOOD

        return replace(answer, findings=(*answer.findings, *more)), sentences()

    def _put(
        self, saying: str, language: Language, answer: Answer, trace: Trace
    ) -> Generator[Progress, None, str]:
        """In the reply's language if that can be trusted; else in English, if not yet said."""
        fallback = "" if answer.text.startswith(saying) else saying
        if language == ENGLISH or not saying:
            return fallback
        lines = []
        with trace.step("translator", saying) as step:
            for line in saying.splitlines():
                translated = None
                if len(line) <= _LONGEST_TO_TRANSLATE:
                    try:
                        translated = yield from translate(
                            line, language, self._lexicon, self._client, trace
                        )
                    except ModelError as error:
                        step.error = str(error)
                if translated is None:
                    cause = step.error or "The model's translation did not pass the check."
                    trace.notes.append(f"Not all of this is in {language.name}. {cause}")
                    return fallback
                lines.append(translated)
            step.output = "\n".join(lines)
        return "\n".join(lines)


def _only(saying: str) -> Generator[Progress | str, None, None]:
    yield saying


def _ground(plan: Plan, inventory: Inventory) -> shapely.Geometry:
    grounds = [inventory.regions.ground(query.subject.regions) for query in plan.queries]
    return shapely.union_all(grounds) if len(grounds) > 1 else grounds[0]


def translate(
    text: str, language: Language, lexicon: Lexicon, client: ModelClient, trace: Trace
) -> Generator[Progress, None, str | None]:
    """None if the translation cannot be trusted."""
    task = (
        f"Translate into {language.name}. Keep figures as digits. Reply with the translation only."
    )
    request = Request([Message("system", task), Message("user", text)], 24 + len(text))
    doing = Progress("ecologist", f"Translating into {language.name}")
    reply = yield from client.reply("ecologist", request, doing, trace)
    translated = " ".join(reply.split())
    if translated != text and is_faithful(text, translated, language, lexicon):
        return translated
    return None


def is_faithful(text: str, translated: str, language: Language, lexicon: Lexicon) -> bool:
    if not translated or len(translated) > 3 * len(text) or _figures(text) != _figures(translated):
        return False
    if not language.code:
        return True
    tokens = tokens_of(text, lexicon)
    if any(token.is_a("@zone") for token in tokens):
        return True  # a zone's name may hold a direction, and may or may not be translated
    said = language.mentions(translated, lexicon)
    return mentions_of(tokens) & _MUST_MATCH == said & _MUST_MATCH


def _figures(text: str) -> list[str]:
    """In order, and whichever marks part the thousands and the decimals."""
    figures = _FIGURE.findall(plain_digits(text))
    return [re.sub(r"[.,\s](?=\d{3}(?!\d))", "", figure).replace(",", ".") for figure in figures]
