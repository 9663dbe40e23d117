"""Settings from the environment."""

import pytest

from skytally.errors import InputError
from skytally.settings import Settings


def test_a_given_value_comes_before_a_variable_and_that_before_the_default(monkeypatch):
    monkeypatch.setenv("SKYTALLY_MIN_SCORE", "0.4")
    monkeypatch.setenv("SKYTALLY_GSD", "0.2")
    monkeypatch.setenv("skytally_exact", "true")
    monkeypatch.setenv("SKYTALLY_MAX_ZONES", "")
    monkeypatch.setenv("SKYTALLY_PASSWORD", "not a setting")
    settings = Settings.load(gsd=0.1, min_score=None)
    assert (settings.gsd, settings.min_score, settings.exact) == (0.1, 0.4, True)
    assert settings.max_zones == Settings.model_fields["max_zones"].default


@pytest.mark.parametrize(
    ("name", "text"), [("min_score", "2"), ("gsd", "nan"), ("language", "x" * 31)]
)
def test_a_bad_variable_is_refused_by_name(monkeypatch, name, text):
    monkeypatch.setenv(f"SKYTALLY_{name.upper()}", text)
    with pytest.raises(InputError, match=f"The setting {name} "):
        Settings.load()
