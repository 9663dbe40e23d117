"""What the agents ask of a model, wherever it runs."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol, runtime_checkable

from skytally.errors import SkytallyError

if TYPE_CHECKING:
    from PIL.Image import Image

Role = Literal["planner", "ecologist", "vision"]
ROLES: tuple[Role, ...] = ("planner", "ecologist", "vision")

# Chat templates give meaning to <|im_end|>, <image>, [INST] and /think.
_CONTROL_MARK = re.compile(r"<(?=[^\s\d=.])|\[(?=/?[A-Z_]{3,}\])|/(?=(no_)?think|system_override)")
_NO_MEMORY = re.compile(r"out of memory|(can.?t|cannot|failed to) allocate|bad_alloc", re.I)


class ModelError(SkytallyError):
    """A language, vision or speech model failed. A turn goes on without it."""


class OutOfMemoryError(ModelError):
    """A smaller request may still work."""


class CutOffError(ModelError):
    """A reply broke off before its end. ``said`` is what there is of it."""

    def __init__(self, said: str) -> None:
        super().__init__("The model's reply was cut off before its end.")
        self.said = said


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str

    def as_dict(self) -> dict[str, Any]:
        """With nothing left in the text that a tokenizer would take for a control token."""
        text = self.text.encode(errors="replace").decode()
        return {"role": self.role, "content": _CONTROL_MARK.sub(r"\g<0> ", text)}


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    max_tokens: int
    schema: Mapping[str, Any] | None = None
    """A JSON schema for the reply. Not every runtime enforces it, so validate what comes back."""
    picture: Image | None = None
    """Shown with the last message."""


@runtime_checkable
class Judge(Protocol):
    """A model whose own confidence can be read."""

    def judge(self, picture: Image, questions: Sequence[str]) -> list[float]:
        """For each closed question about a picture, how likely a yes is, from 0 to 1."""


class Model(Protocol):
    def stream(self, request: Request) -> Generator[str, None, None]:
        """The reply in pieces, without sampling. Closing the generator stops the model.

        A piece may be empty, to give the caller that chance while the prompt is being read.
        If the model did not end the reply itself, ``CutOffError`` follows the last piece.
        """


@contextmanager
def failing_as_model(name: str) -> Iterator[None]:
    """The runtimes raise whatever their C++ or a model's own files give them."""
    try:
        yield
    except ModelError:
        raise
    except Exception as error:
        lines = str(error).strip().splitlines() or [type(error).__name__]
        if isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)):
            raise OutOfMemoryError(f"{name} ran out of memory.") from error
        cause = lines[-1 if lines[0].startswith(("Exception from", "Check '")) else 0]
        raise ModelError(f"{name} failed ({cause[:200].rstrip('.')}).") from error
