"""The client, for asyncio."""

import asyncio
import copy
import math
import uuid
from collections.abc import AsyncGenerator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import httpx
from httpx_sse import SSEError, aconnect_sse

from .credentials import DEFAULT_URL, read_token, read_url, token_file, token_in_link
from .errors import ApiError, TiltyardError, parse
from .retries import FIRST_PAUSE, NETWORK_ERRORS, Retries, is_repeatable, unreachable
from .types import StreamMessage

QueryValue = str | float | bool | Sequence[str] | None

TIMEOUT = 30
# The server sends a comment every 15 s, so a stream that is silent for this long is dead.
STREAM_TIMEOUT = 45


class AsyncClient:
    """One caller in one world.

    `url` is the world's address, or a sign-in link, which also holds a token. A request that fails
    for a passing reason is repeated for up to `retry_for` seconds, and acts at most once.
    """

    def __init__(self, url: str = DEFAULT_URL, token: str | None = None, *, retry_for: float = 60) -> None:
        self.url = read_url(url)
        self.retry_for = retry_for
        token = token_in_link(url) or token
        self.token = None if token is None else read_token(token)
        self._acting_as: str | None = None
        # Long polls must never keep a write waiting for a connection.
        self._http = httpx.AsyncClient(limits=httpx.Limits(max_connections=None, max_keepalive_connections=20))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Closes the connections, which are shared with every client made from this one."""
        await self._http.aclose()

    def world(self, name: str) -> Self:
        """The same caller, in one of this server's listed worlds."""
        client = copy.copy(self)
        client.url = f"{self.url}/worlds/{quote(name, safe='').replace('.', '%2E')}"
        return client

    def act_as(self, player_id: str) -> Self:
        """The admin, with that player's rights."""
        client = copy.copy(self)
        client._acting_as = player_id
        return client

    def with_token(self, token: str) -> Self:
        """Another caller, in the same world."""
        client = copy.copy(self)
        client.token, client._acting_as = read_token(token), None
        return client

    async def sign_up(self, name: str, folder: str | Path = ".") -> Self:
        """A new player, whose token is saved in `folder`. Later calls with that name return the same player."""
        if not (world_id := (await self.get("/")).get("world_id")):
            raise TiltyardError("This world is private, so nobody can sign up. Ask its admin for a sign-in link.")
        file = token_file(Path(folder), name, world_id)
        # A token is shown once, so first make sure that it can be saved.
        file.touch(mode=0o600)
        try:
            if not file.stat().st_size:
                file.write_text((await self.post("/players", {"name": name}))["token"])
            return self.with_token(file.read_text(encoding="utf-8"))
        finally:
            if not file.stat().st_size:
                file.unlink()

    async def get(self, path: str, /, **query: QueryValue) -> Any:
        return parse(await self.request("GET", path, query=query))

    async def post(self, path: str, body: object = None, *, key: str | None = None) -> Any:
        return parse(await self.request("POST", path, body=body, key=key))

    async def patch(self, path: str, body: object, *, key: str | None = None) -> Any:
        return parse(await self.request("PATCH", path, body=body, key=key))

    async def delete(self, path: str, *, key: str | None = None) -> Any:
        return parse(await self.request("DELETE", path, key=key))

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, QueryValue] | None = None,
        body: object = None,
        content: str | bytes | None = None,
        key: str | None = None,
    ) -> httpx.Response:
        """Any request, and its whole response. `body` is sent as JSON, and `content` as it is."""
        url, headers = self._locate(path, query or {}), self._headers()
        if method.upper() != "GET":
            headers["Idempotency-Key"] = key or str(uuid.uuid4())
        wait = url.params.get("wait", "")
        timeout = httpx.Timeout(TIMEOUT + (int(wait) if wait.isdecimal() else 0), connect=5)
        request = self._http.build_request(method, url, headers=headers, json=body, content=content, timeout=timeout)
        retries = Retries(self.retry_for, repeatable=is_repeatable(request))
        while True:
            try:
                response = await self._http.send(request)
            except NETWORK_ERRORS as error:
                await retries.wait_or_raise(unreachable(self.url, error))
                continue
            if response.is_success:
                return response
            await retries.wait_or_raise(ApiError(response))

    async def items(self, path: str, /, **query: QueryValue) -> AsyncGenerator[Any]:
        """Every item of a list, reading each page when it is needed."""
        while True:
            page = await self.get(path, **query)
            for item in page["items"]:
                yield item
            # The list of events has no last page: at its end, the cursor stays where it is.
            if page["next"] in (None, query.get("cursor")):
                return
            query["cursor"] = page["next"]

    async def events(
        self, *, after: int | None = None, subject: Sequence[str] | None = None, type: Sequence[str] | None = None
    ) -> AsyncGenerator[StreamMessage]:
        """Each event once and in order, for ever, through any outage.

        It starts after the event numbered `after`, or else when it is first read. A `stream.reset`
        means that events were lost or undone, so the caller should read its state again.
        """
        history, retries = None, Retries(math.inf)
        while True:
            url = self._locate("/events/stream", {"after": after, "subject": subject, "type": type})
            timeout = httpx.Timeout(STREAM_TIMEOUT, connect=5)
            try:
                async with aconnect_sse(self._http, "GET", str(url), headers=self._headers(), timeout=timeout) as sse:
                    response = sse.response
                    if not response.is_success:
                        await response.aread()
                        raise ApiError(response)
                    retries = Retries(math.inf)
                    # The server cannot know that `after` was counted in a history that it no longer has.
                    known, history = history, [response.headers.get(name) for name in ("World-Id", "World-Epoch")]
                    if known not in (None, history):
                        after = int(response.headers["World-Seq"])
                        yield {"type": "stream.reset", "seq": after}
                        continue
                    async for message in sse.aiter_sse():
                        after = int(message.id) if message.id else after
                        if message.data:
                            yield message.json()
                await asyncio.sleep(FIRST_PAUSE)
            except SSEError:
                raise TiltyardError(f"{url} did not answer with a stream of events.") from None
            except NETWORK_ERRORS as error:
                await retries.wait_or_raise(unreachable(self.url, error))
            except ApiError as error:
                await retries.wait_or_raise(error)

    def _locate(self, path: str, query: Mapping[str, QueryValue]) -> httpx.URL:
        given = {name: value for name, value in query.items() if value is not None}
        if empty := [name for name, value in given.items() if isinstance(value, list | tuple) and not value]:
            raise TiltyardError(f"The filter {empty[0]} is an empty list. To match everything, leave it out.")
        return httpx.URL(f"{self.url}/{path.lstrip('/')}").copy_merge_params(given)

    def _headers(self) -> dict[str, str]:
        headers = {"Authorization": self.token and f"Bearer {self.token}", "Act-As": self._acting_as}
        return {name: value for name, value in headers.items() if value is not None}
