"""Follows every world over one connection."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from ..client import AsyncClient
from ..errors import TiltyardError
from .community import WORLD_PREFIX

log = logging.getLogger(__name__)


class Changes:
    def __init__(self, server: AsyncClient) -> None:
        self._server = server
        self._next: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()

    def next_in(self, guild_id: int) -> asyncio.Event:
        """Set at that community's next change. Take it before reading, so that no change falls in between."""
        return self._next.setdefault(guild_id, asyncio.Event())

    async def follow(self, notify: Callable[[int], None]) -> None:
        """The first answer lists every world, so whatever happened while the bot was down is noticed."""
        cursor = None
        while True:
            try:
                page = await self._server.get("/world-changes", cursor=cursor, wait=30)
            except TiltyardError as error:
                log.warning("Cannot follow the worlds: %s", error)
                await asyncio.sleep(5)
                continue
            cursor = page["next"]
            for world in page["items"]:
                digits = world["name"].removeprefix(WORLD_PREFIX)
                if world["name"].startswith(WORLD_PREFIX) and digits.isdecimal():
                    notify(int(digits))
                    if changed := self._next.pop(int(digits), None):
                        changed.set()
