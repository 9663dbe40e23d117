import math

import pytest

from skytally.domain.detections import Detections
from tests.questions.talk import Source, Talk, scene

NAME = "quadratic mean crown diameter"
# Crowns of 3 m and 4 m in the north, one of 12 m in the south, and a bird.
BOXES = Detections.of(
    [[0, 0, 30, 30], [100, 0, 150, 30], [0, 800, 120, 920], [500, 0, 505, 5]],
    ["Tree", "Tree", "Tree", "Bird"],
    health=["dead", "dead", "alive", ""],
)


@pytest.mark.parametrize(
    ("conversation", "value"),
    [
        (f"What is the {NAME}?", math.sqrt(169 / 3)),
        (f"{NAME} in the north, in feet", math.sqrt(12.5) / 0.3048),
        (f"How many dead trees? >> What is the {NAME} of those?", math.sqrt(12.5)),
        (f"Is the {NAME} over 7 m?", True),
        (f"Is the {NAME} larger in the north than in the south?", False),
        (f"Which quadrant has the largest {NAME}?", "southwest"),
        (f"{NAME} of trees wider than 20 m", None),
        ("What is the QMD?", None),  # a forester's is of stems
    ],
)
def test_it_is_asked_for_like_any_other(conversation, value):
    answer = Talk(scene(), Source(BOXES))(*conversation.split(" >> "))
    assert answer.value == pytest.approx(value)
