"""The typed plan for a question."""

from pydantic import BaseModel


class Plan(BaseModel, frozen=True):
    pass
