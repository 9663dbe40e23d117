from contextlib import ExitStack, closing
from types import SimpleNamespace

import numpy as np
import pytest

from skytally.checking.editor import Editor
from skytally.geometry.boxes import centred_in
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.settings import Settings
from tests import rasters


@pytest.fixture
def opened():
    """Each call is a new start of the program, on the same store."""
    with ExitStack() as stack:

        def opened(image=rasters.PLOT, detections=None, **settings):
            project = Project(Files(image, detections), Settings.load(**settings))
            return Chat(stack.enter_context(closing(project)))

        yield opened


@pytest.fixture
def stand(tmp_path):
    """600 trees on 1.44 ha, and a file that lacks a third of them and has two birds."""
    centres = np.random.default_rng(1).integers(12, 1188, (600, 2))
    true = np.hstack([centres - 10, centres + 10]).astype(float)
    rows = [f"{','.join(map(str, box))},Tree" for box in true[:400]]
    boxes = tmp_path / "boxes.csv"
    boxes.write_text(
        "\n".join(["xmin,ymin,xmax,ymax,label", *rows, "1,1,6,6,Bird", "9,1,14,6,Bird"])
    )

    def check(chat, cells):
        """As a person who sees every tree would, on the map."""
        for _ in range(cells):
            state = Editor(chat, "tree").check()
            cell = np.array([state.sample.window(len(state))])
            for box in true[400:][centred_in(cell, true[400:])].tolist():
                Editor(chat, "tree").add(tuple(box))
            Editor(chat, "tree").confirm_cell(len(state))

    image = rasters.write(tmp_path / "stand.tif", rasters.mosaic_pixels(3, 3))
    return SimpleNamespace(image=image, boxes=boxes, true=true, check=check)
