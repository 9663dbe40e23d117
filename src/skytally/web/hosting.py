"""Where the server listens, and the settings that only it has.

They are apart from ``Settings``, which is stored with each conversation: a password must not be.
"""

from __future__ import annotations

import errno
import ipaddress
import socket

from pydantic import Field, SecretStr, ValidationError

from skytally.errors import InputError
from skytally.settings import FromEnvironment


class Limits(FromEnvironment):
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


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def listen(host: str, port: int, limits: Limits) -> socket.socket:
    if limits.password is None and not is_loopback(host):
        raise InputError(
            f"Other machines could reach {host!r}, so it needs a password. Set SKYTALLY_PASSWORD."
        )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use. Give another with --port; 0 picks a free one."
            ) from error
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(
            f"Cannot listen on {host} port {port}: {cause}. Check --host and --port."
        ) from error


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
