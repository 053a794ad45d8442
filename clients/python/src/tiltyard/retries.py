"""Which failures are worth another attempt, and how long to wait for it."""

import asyncio
import logging
import random
import re
import time

import httpx

from .errors import ApiError, TiltyardError, Unreachable

log = logging.getLogger("tiltyard")

NETWORK_ERRORS = (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError, httpx.ProxyError)
FIRST_PAUSE = 0.1
# Well under the clock of a live battle's turn.
LONGEST_PAUSE = 2.0
# The server never stores a token, so these routes cannot replay their response.
ISSUES_TOKEN = re.compile(r"/(players|players/import|tokens|devices|recovery-link|worlds|admin-token)/?$")


def is_repeatable(request: httpx.Request) -> bool:
    """Whether the request acts once, however often it is sent."""
    return request.method != "POST" or not ISSUES_TOKEN.search(request.url.path)


def unreachable(url: str, cause: Exception) -> Unreachable:
    error = Unreachable(f"No answer from {url} ({str(cause) or type(cause).__name__}).")
    error.__cause__ = cause
    return error


class Retries:
    """The attempts at one request. They stop `seconds` after its first failure."""

    def __init__(self, seconds: float, *, repeatable: bool = True) -> None:
        self._seconds = seconds
        self._repeatable = repeatable
        self._first_failure: float | None = None
        self._pause = FIRST_PAUSE

    async def wait_or_raise(self, error: TiltyardError) -> None:
        now = time.monotonic()
        is_first = self._first_failure is None
        if self._first_failure is None:
            self._first_failure = now
        asked = error.retry_after if isinstance(error, ApiError) else None
        pause = (asked or 0) + self._pause * random.uniform(0.5, 1)
        if not self._may_retry(error) or now + pause > self._first_failure + self._seconds:
            raise error
        if is_first:
            log.warning("%s Trying again.", error)
        self._pause = min(self._pause * 2, LONGEST_PAUSE)
        await asyncio.sleep(pause)

    def _may_retry(self, error: TiltyardError) -> bool:
        if isinstance(error, ApiError):
            return error.code == "rate_limited" or (error.code == "unavailable" and self._repeatable)
        never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
        return never_sent or self._repeatable
