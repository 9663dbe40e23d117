"""Why a download from the hub failed, and whether to try it again."""

from __future__ import annotations

import logging
import time
from typing import Literal

from skytally.downloads.child import first_line
from skytally.downloads.retrying import asked_wait, is_busy
from skytally.errors import SkytallyError

log = logging.getLogger(__name__)

TOO_SLOW = "the hub did not answer in time"
UNREACHABLE = "the hub cannot be reached"

_ATTEMPTS = 5
_LONGEST_WAIT_S = 310.0
"""The hub counts requests in windows of five minutes, so this outlasts one."""

Kind = Literal["missing", "refused", "unreachable", "busy", "broken"]


class HubError(SkytallyError):
    """The message is a clause that gives the cause. The caller knows the remedy."""

    def __init__(self, cause: str, kind: Kind = "broken") -> None:
        super().__init__(cause)
        self.kind = kind

    @property
    def lasting(self) -> bool:
        """Whether the model is not to be had here, however long one waits."""
        return self.kind in ("missing", "refused", "unreachable")


class Patience:
    """Spaces the tries of one request: as the hub asks, or else 1, 2, 4 and 8 s apart."""

    def __init__(self) -> None:
        self._failures = 0
        self._deadline: float | None = None

    def pause_after(self, error: Exception, *, reached: bool) -> float:
        """Raises ``HubError`` to give up. Once the hub is ``reached``, no network is a lapse."""
        if isinstance(error, HubError):
            raise error
        error = _root(error)
        failure, asked = _explained(error, reached or self._failures > 0)
        self._failures += 1
        self._deadline = self._deadline or time.monotonic() + _LONGEST_WAIT_S
        pause = 2.0 ** (self._failures - 1) if asked is None else asked
        spent = self._failures >= _ATTEMPTS or time.monotonic() + pause > self._deadline
        if failure.kind != "busy" or spent:
            raise failure from error
        log.warning("Trying the download again in %.0f s, because %s.", pause, failure)
        return pause


def _root(error: Exception) -> Exception:
    """The library hides a failed look-up behind a complaint about its cache."""
    from huggingface_hub import errors

    hiding = isinstance(error, errors.LocalEntryNotFoundError) or type(error) is ValueError
    return error.__cause__ if hiding and isinstance(error.__cause__, Exception) else error


def _explained(error: Exception, reached: bool) -> tuple[HubError, float | None]:
    """With the wait that the hub asks for, if any."""
    import httpx
    from huggingface_hub import errors

    if isinstance(error, errors.OfflineModeIsEnabled):
        return HubError("HF_HUB_OFFLINE is set", "unreachable"), None
    if isinstance(error, errors.HfHubHTTPError):
        status = error.response.status_code
        if not is_busy(status):
            kind: Kind = "missing" if status in (401, 404) else "refused"
            return HubError(f"the hub refused it (HTTP {status})", kind), None
        hint = "; HF_TOKEN raises its limit" if status == 429 else ""
        failure = HubError(f"the hub is busy (HTTP {status}{hint})", "busy")
        return failure, asked_wait(status, error.response.headers)
    if isinstance(error, httpx.ConnectError | httpx.ProxyError | errors.FileMetadataError):
        return HubError(UNREACHABLE, "busy" if reached else "unreachable"), None
    if isinstance(error, httpx.TimeoutException):
        return HubError(TOO_SLOW, "busy"), None
    cut = isinstance(error, httpx.NetworkError | httpx.RemoteProtocolError)
    return HubError(f"its download failed ({first_line(error)})", "busy" if cut else "broken"), None
