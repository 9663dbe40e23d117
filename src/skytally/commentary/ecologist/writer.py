"""Asking for an interpretation, and letting through the sentences that stand up."""

from __future__ import annotations

import re
from collections.abc import Generator, Sequence
from contextlib import closing

from skytally.commentary.ecologist.fact_check import FactCheck
from skytally.commentary.ecologist.facts import Brief
from skytally.commentary.sentences import finished, split_off
from skytally.domain.events import Progress
from skytally.domain.trace import Trace
from skytally.llm.client import ModelClient
from skytally.llm.protocols import CutOffError, Message, Request
from skytally.questions.grammar.lexicon import Lexicon

_TASK = """\
You are a careful field ecologist. Answer from the findings of one aerial image, in two short \
sentences. First give the finding that bears most on the question, with its figure copied exactly, \
and what it may mean. Then say what the image cannot show. Never calculate or guess a number. You \
have no other site to compare with, so call nothing healthy, normal or typical.

Example, from another image.
Question: Could deer shelter here?
Answer: With 61% canopy cover, much of the ground is shaded, which may give deer some shelter. \
The image cannot show the undergrowth, so a field visit would be needed."""
_MOST_TOKENS = 80
_MOST_SENTENCES = 4
_TURNING = re.compile(r"^(?:However|Additionally|Also|Moreover), (\w)")
_CUT_SHORT = "The interpretation was cut off. Only its whole sentences are shown."
_DOING = Progress("ecologist", "Interpreting the findings")


def interpret(
    question: str,
    brief: Brief,
    impressions: Sequence[str],
    lexicon: Lexicon,
    client: ModelClient,
    trace: Trace,
) -> Generator[Progress | str, None, None]:
    """Progress, and each sentence that passes. The trace has those that did not, with why."""
    seen = f"\nUnverified impressions: {' '.join(impressions)}" if impressions else ""
    asked = f"Findings:\n{brief.text}{seen}\n\nQuestion: {question}"
    request = Request([Message("system", _TASK), Message("user", asked)], _MOST_TOKENS)
    fact_check = FactCheck(brief.facts, lexicon, question)
    kept: list[str] = []
    dropped: list[dict[str, str]] = []
    trace.steps[-1].output = {"kept": kept, "dropped": dropped}

    def sifted(sentences: Sequence[str]) -> Generator[str, None, None]:
        for sentence in (sentence.removeprefix("Answer: ") for sentence in sentences):
            if not kept:  # what it would turn from was dropped
                sentence = _TURNING.sub(lambda found: found[1].upper(), sentence)
            if fault := fact_check.fault(sentence):
                dropped.append({"sentence": sentence, "why": fault})
            elif sentence not in kept and len(kept) < _MOST_SENTENCES:
                kept.append(sentence)
                yield sentence

    rest = ""
    try:
        with closing(client.pieces("ecologist", request, _DOING, trace)) as pieces:
            for piece in pieces:
                if isinstance(piece, Progress):
                    yield piece
                else:
                    ended, rest = split_off(rest + piece)
                    yield from sifted(ended)
    except CutOffError:  # the rest may look whole, as "4." does of "4.9 m"
        if not kept:
            raise
        trace.notes.append(_CUT_SHORT)
    else:
        yield from sifted(finished(rest))
