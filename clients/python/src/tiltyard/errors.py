"""What a request can raise."""

from typing import cast

import httpx

from .types import Problem


class TiltyardError(Exception):
    """The base of this package's errors. Its text is meant for people."""


class Unreachable(TiltyardError):
    """No response came. A write may still have happened."""


class ApiError(TiltyardError):
    """A response that is not a success. Use `code` to tell one error from another."""

    def __init__(self, response: httpx.Response) -> None:
        self.problem = _problem(response)
        self.status = response.status_code
        self.code: str = self.problem["code"]
        self.detail = self.problem["detail"]
        wait = response.headers.get("Retry-After", "")
        self.retry_after = int(wait) if wait.isdecimal() else None
        super().__init__(self.detail)


def _problem(response: httpx.Response) -> Problem:
    if response.headers.get("Content-Type", "").startswith("application/problem+json"):
        problem = parse(response)
        if isinstance(problem, dict) and {"code", "detail"} <= problem.keys():
            return cast(Problem, problem)
    # A proxy, or some other server, has answered.
    status, title = response.status_code, response.reason_phrase
    code = {429: "rate_limited", 502: "unavailable", 503: "unavailable", 504: "unavailable"}.get(status, "unknown")
    detail = f"{response.url} answered {status} {title}."
    return {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail}


def parse(response: httpx.Response) -> object:
    """The JSON of a response, or None if it has no body."""
    try:
        return response.json() if response.content else None
    except ValueError:
        raise TiltyardError(f"{response.url} did not answer with JSON.") from None
