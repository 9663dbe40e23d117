"""Fixed plans for some questions, to test what follows the planner whatever it makes of words."""

from skytally.questions.planner import Planner


def planning(monkeypatch, plans):
    """Any other question is planned as usual."""
    usual = Planner.plan

    def plan(self, question, *context):
        if question in plans:
            return plans[question]
        return (yield from usual(self, question, *context))

    monkeypatch.setattr(Planner, "plan", plan)
