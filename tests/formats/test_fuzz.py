"""Damaged files end in boxes that lie on the image, or in a clear refusal, and in nothing else."""

import json
import os
import random
import re

import numpy as np
import pytest

from skytally.errors import InputError
from skytally.formats.sheet import read_sheet
from skytally.formats.zones import read_zones
from skytally.settings import Settings
from tests.formats import given as g
from tests.formats.given import read_boxes
from tests.formats.test_layouts import LAYOUTS, MASKS, ROTATIONS
from tests.formats.test_points import CLEAN, PNT
from tests.formats.test_zone_names import kml
from tests.rasters import PLOT, scene_of

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "15"))
"""For each sample."""
TOKEN = re.compile(r'"[^"]*"|-?[\d.]+|\w+|\S')
STRANGE = [
    *["", "0", "-1", "1e308", "-1e308", "1e-320", "NaN", "inf", "9" * 30, "null", "true", "[]"],
    *[
        "{}",
        '""',
        '"x"',
        '"NaN"',
        '"1e999"',
        "[[]]",
        "[1]",
        "<a/>",
        ",",
        "\n",
        '"',
        "\0",
        "é",
        "=1",
    ],
    r'"\ud800"',
    r'"a\u0000/OSBS_029.tif"',
]


def damaged(content, seed):
    text = content if isinstance(content, str) else json.dumps(content)
    chance = random.Random(seed)
    for _ in range(chance.choice([1, 1, 2, 4])):
        tokens = list(TOKEN.finditer(text)) or [re.match("", text)]
        values = [token for token in tokens if len(token[0]) > 1 or token[0].isalnum()]
        start, end = chance.choice(values if values and chance.random() < 0.85 else tokens).span()
        new = chance.choice([*chance.sample(STRANGE, 4), chance.choice(tokens)[0]])
        text = text[:start] + new + text[end:] * (chance.random() > 0.03)
    return text


def outcomes(read, samples, path):
    """What was read, with None for each refusal."""
    for number, sample in enumerate(samples):
        for seed in range(number * ROUNDS, (number + 1) * ROUNDS):
            path.write_text(damaged(sample, seed), encoding="utf-8")
            try:
                yield read(path)
            except InputError as error:
                assert path.name in str(error)  # noqa: PT017
                yield None
            except Exception as error:
                error.add_note(path.read_text())
                raise


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_boxes_and_points(tmp_path):
    scene, refused = scene_of(PLOT), []
    samples = [*LAYOUTS.values(), *ROTATIONS.values(), *MASKS, CLEAN, PNT, g.voc(g.TREES[:3])]
    for read in outcomes(lambda path: read_boxes(path, scene), samples, tmp_path / "fuzz.txt"):
        refused.append(read is None)
        if read:
            found = read.boxes
            assert ((found.centres >= 0) & (found.centres < 400)).all()
            assert (found.crown_areas()[~found.is_point] > 0).all()
            assert not ((found.scores < 0) | (found.scores > 1)).any()
            assert "".join([*read.labels, *read.warnings]).isprintable()
    assert 0.1 < np.mean(refused) < 0.9


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_zones(tmp_path):
    scene = scene_of(PLOT)
    samples = [g.geojson(g.on_map([g.WEST, g.EAST]), name="a"), kml("<name>a</name>", "")] * 2
    read = list(outcomes(lambda p: read_zones(p, scene, Settings()), samples, tmp_path / "z.txt"))
    zones = [zone for own, _ in filter(None, read) for zone in own]
    assert zones
    assert all(zone.name and zone.shape.is_valid for zone in zones)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_check_sheets(tmp_path):
    sheet = "sample,cell,picture,boxes,count\ns-1,1,a.jpg,3,4\ns-1,2,b.jpg,0,0\ns-1,3,c.jpg,2,\n"
    read = list(filter(None, outcomes(read_sheet, [sheet] * 8, tmp_path / "sheet.csv")))
    assert read
    assert all(cell > 0 and count >= 0 for one in read for cell, count in one.counts.items())
