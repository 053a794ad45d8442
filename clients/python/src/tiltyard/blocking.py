"""The client for plain scripts. It runs an AsyncClient on a background thread, and waits for it."""

import asyncio
import copy
import functools
import os
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from .client import AsyncClient
from .credentials import DEFAULT_URL

P = ParamSpec("P")
T = TypeVar("T")


@functools.cache
def _event_loop(_process_id: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="tiltyard", daemon=True).start()
    return loop


def _blocking(
    method: Callable[Concatenate[AsyncClient, P], Awaitable[T]],
) -> Callable[Concatenate["Client", P], T]:
    @functools.wraps(method)
    def call(client: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return client._wait(method(client._inner, *args, **kwargs))

    return call


def _iterating(
    method: Callable[Concatenate[AsyncClient, P], AsyncGenerator[T]],
) -> Callable[Concatenate["Client", P], Iterator[T]]:
    @functools.wraps(method)
    def iterate(client: "Client", /, *args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        # If the caller stops early, the event loop closes this generator.
        generator = method(client._inner, *args, **kwargs)

        async def step() -> T:
            return await anext(generator)

        while True:
            try:
                yield client._wait(step())
            except StopAsyncIteration:
                return

    return iterate


class Client:
    """An AsyncClient whose methods block. Threads may share one."""

    def __init__(self, url: str = DEFAULT_URL, token: str | None = None, *, retry_for: float = 60) -> None:
        self._inner = AsyncClient(url, token, retry_for=retry_for)
        self._loop = _event_loop(os.getpid())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    close = _blocking(AsyncClient.close)
    get = _blocking(AsyncClient.get)
    post = _blocking(AsyncClient.post)
    patch = _blocking(AsyncClient.patch)
    delete = _blocking(AsyncClient.delete)
    request = _blocking(AsyncClient.request)
    items = _iterating(AsyncClient.items)
    events = _iterating(AsyncClient.events)

    @property
    def url(self) -> str:
        return self._inner.url

    @property
    def token(self) -> str | None:
        return self._inner.token

    def world(self, name: str) -> Self:
        return self._around(self._inner.world(name))

    def act_as(self, player_id: str) -> Self:
        return self._around(self._inner.act_as(player_id))

    def with_token(self, token: str) -> Self:
        return self._around(self._inner.with_token(token))

    def sign_up(self, name: str, folder: str | Path = ".") -> Self:
        return self._around(self._wait(self._inner.sign_up(name, folder)))

    def _around(self, inner: AsyncClient) -> Self:
        client = copy.copy(self)
        client._inner = inner
        return client

    def _wait(self, work: Awaitable[T]) -> T:
        async def finish() -> T:
            return await work

        future = asyncio.run_coroutine_threadsafe(finish(), self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C, the request must not go on retrying.
