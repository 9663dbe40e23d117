"""Caveats and answers, as a client reads them."""

import pytest

from skytally.domain.classes import HOW_TO_TEACH
from skytally.imagery.image import UNKNOWN_SCALE
from skytally.report.plain_words import PlainWords


@pytest.mark.parametrize(
    ("said", "read"),
    [
        (UNKNOWN_SCALE, "The scale is unknown, so lengths are in pixels."),
        (HOW_TO_TEACH, ""),
        ("It is an estimate; --gsd overrides it.", "It is an estimate."),
        (
            "If that is far off, so are the boxes (give --gsd).",
            "If that is far off, so are the detections.",
        ),
        ("This model has no int8 copy, so it ran in f32.", ""),
        (
            "Only 4 were described. SKYTALLY_MAX_DESCRIBED_TILES sets how many.",
            "Only 4 were described.",
        ),
        ("2 are uncertain. Confirm them in the web app's Changes tab.", "2 are uncertain."),
        (
            "Skytally's bundled tree detector stood in for DeepForest's, because the hub cannot "
            "be reached; `skytally models pull` tries again.",
            "Skytally's built-in tree detector stood in for DeepForest's.",
        ),
        (
            "weecology/deepforest-bird is not on this machine, and huggingface.co is offline. Try "
            "again in a few minutes, or give a checkpoint folder with --weights.",
            "The DeepForest bird model was not available.",
        ),
        ("By zone:\n- A: 1.5\n- B: 2", "By zone:\n- A: 1.5\n- B: 2"),
    ],
)
def test_the_cause_stays_and_the_remedy_goes(said, read):
    assert PlainWords()(said) == read


def test_lengths_and_areas_become_us_units_but_names_stay():
    plain = PlainWords(("Strip 20 m", "int8 boxes.csv", "2"), us_units=True)
    said = "In Strip 20 m of int8 boxes.csv, 2 m, 1 to 3 m, 1,000 m², 2 ha and 10 cm/px."
    assert plain(said) == (
        "In Strip 20 m of int8 boxes.csv, 6.56 ft, 3.28 to 9.84 ft, 10,764 ft², 4.94 acres and "
        "3.94 in per pixel."
    )
