"""Scores the model planner on conversations about the practice scene, in score.py's format.

A reply that is stored in SKYTALLY_HOME is reused, and is left out of the times.
"""

import json
import secrets
import statistics
from collections import Counter
from contextlib import closing
from pathlib import Path

from evals.language import common
from evals.questions.score import judge
from skytally.llm.pool import ModelPool
from skytally.project.chat import Chat
from skytally.project.project import Project
from skytally.questions.restating.reader import ModelReader
from skytally.settings import Settings


class ModelOnly(ModelReader):
    """The model restates every message. The grammar still parses what the model writes."""

    def read(self, question, history, so_far, trace):
        handed_on = so_far.but(action="hand_on", queries=(), awaiting=None, message="")
        return super().read(question, history, handed_on, trace)


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--model-only", action="store_true", help="for each last turn")
    parser.add_argument("--translate", action="store_true", help="also translate the answers")
    options = parser.parse_args()
    ecologist = None if options.translate else "none"
    settings = Settings.load(llm=options.llm, ecologist_llm=ecologist, vision_llm="none")
    pool = ModelPool(settings)

    def play(case: dict) -> dict:
        *earlier, last = case["turns"]
        with closing(Project(common.SCENE, settings, pool=pool)) as project:
            chat, planner = Chat(project), project.orchestrator.planner
            for question in earlier:
                chat.ask(question)
            if options.model_only:
                planner.readers[-1] = ModelOnly(project.models, planner.readers[0])
            answer = chat.ask(last)
            calls = common.model_calls(chat.trace(answer), "planner")
        fresh = calls and all(call["cache"] == "miss" for call in calls)
        return {
            "id": case["id"],
            "verdict": judge(answer.status, answer.value, case["expect"]),
            "question": last,
            "replies": [(call.get("output"), call.get("fault")) for call in calls],
            "text": answer.text[:200],
            "seconds": round(sum(answer.timings.values()), 1) if fresh else None,
        }

    with closing(Project(common.SCENE, settings, pool=pool)) as project:
        warming = Chat(project).ask(f"Tot up the birdies, run {secrets.token_hex(2)}x")
        print(f"first question, with loading: {warming.timings['planner']:.0f} s", flush=True)
    cases = list(map(json.loads, options.questions.read_text(encoding="utf-8").splitlines()))
    played = list(common.results(play, common.sampled(cases, options), options.jobs))
    for name, some in (("all", played), ("model-planned", [r for r in played if r["replies"]])):
        print(f"{name}: {dict(Counter(result['verdict'] for result in some))} of {len(some)}")
    if seconds := [result["seconds"] for result in played if result["seconds"]]:
        print(f"median {statistics.median(seconds):.1f} s over {len(seconds)}, when warm")
    print(common.peak_memory())


if __name__ == "__main__":
    main()
