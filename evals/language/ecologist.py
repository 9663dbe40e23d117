"""Asks open questions about the practice scene, and audits every number that reaches the user.

The audit is apart from the product's own check: it looks only at the answer's text and findings.
It cannot tell whether a number is said of the right thing, so read the sentences too.
"""

import re
from collections import Counter
from contextlib import closing
from pathlib import Path

from evals.language import common
from skytally.llm.pool import ModelPool
from skytally.project.chat import Chat
from skytally.project.project import Project
from skytally.settings import Settings


def unsupported(text: str, answer, zones) -> list[str]:
    for zone in zones:
        text = text.replace(zone.name, "")
    values = [f.value for f in answer.findings if isinstance(f.value, int | float)]
    return [
        figure
        for figure in re.findall(r"\d+(?:[.,]\d+)?", text)
        if figure.replace(",", ".")
        not in {f"{value:.{decimals}f}" for value in values for decimals in range(4)}
    ]


def main() -> None:
    options = common.parser(__doc__).parse_args()
    settings = Settings.load(llm=options.llm, vision_llm="none")
    pool = ModelPool(settings)

    def ask(question: str) -> dict:
        with closing(Project(common.SCENE, settings, pool=pool)) as project:
            chat = Chat(project)
            answer = chat.ask(question)
            steps = [step for step in chat.trace(answer) if step["agent"] == "ecologist"]
            said = answer.text.partition("\n\n")[2]
            return {
                "question": question,
                "said": said,
                "unsupported": unsupported(said, answer, chat.project.zones),
                **(steps[0]["output"] if steps else {"kept": [], "dropped": [], "missed": True}),
            }

    questions = Path(__file__).with_name("open_questions.txt").read_text("utf-8").splitlines()
    first, *rest = common.sampled(questions, options)
    # The first alone fills the prefix cache, which requests that start together cannot share.
    asked = [*common.results(ask, [first], 1), *common.results(ask, rest, options.jobs)]
    kept, dropped, wrong = (
        sum(len(r[k]) for r in asked) for k in ("kept", "dropped", "unsupported")
    )
    print(f"{len(asked)} questions, {sum('missed' in r for r in asked)} not taken as open")
    print(f"{kept} sentences shown, {dropped} dropped, {wrong} unsupported figures shown")
    print(f"{sum(not r['kept'] for r in asked)} answers with no sentence left")
    print(Counter(one["why"].partition(":")[0] for r in asked for one in r["dropped"]))
    print(common.peak_memory())


if __name__ == "__main__":
    main()
