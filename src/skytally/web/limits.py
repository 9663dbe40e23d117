"""Settings that only the server has.

They are apart from ``Settings``, which is stored with each conversation: a password must not be.
"""

from __future__ import annotations

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from skytally.errors import InputError


class Limits(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SKYTALLY_", env_ignore_empty=True, frozen=True)

    password: SecretStr | None = None
    max_upload_mb: int = Field(default=2_000, gt=0)

    @classmethod
    def load(cls) -> Limits:
        try:
            return cls()
        except ValidationError as error:
            problem = error.errors()[0]
            name, advice = str(problem["loc"][0]).upper(), problem["msg"].removeprefix("Input ")
            raise InputError(f"SKYTALLY_{name} {advice}.") from None
