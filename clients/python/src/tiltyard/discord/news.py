"""Posts each community's cups, and the results of battles between its members."""

import asyncio
import hashlib
import logging
from collections.abc import Coroutine
from datetime import UTC, datetime
from typing import Any

import discord

from ..client import AsyncClient
from ..errors import ApiError
from .community import Community, ignoring
from .text import bold, fit, moment, plain

log = logging.getLogger(__name__)

EVENT_TYPES = [
    "tournament.created",
    "tournament.started",
    "tournament.finished",
    "tournament.cancelled",
    "match.finished",
    "battle.finished",
]
ROUND_NAMES = ["Final", "Semi-final", "Quarter-final"]
RETRY_SECONDS = 30.0


class News:
    def __init__(self, chat: discord.Client, server: AsyncClient) -> None:
        self._chat = chat
        self._server = server
        self._changed: set[int] = set()
        self._reporters: dict[int, asyncio.Task[None]] = {}
        self._publishing: set[asyncio.Task[None]] = set()
        # Each report keeps a world awake, and a start reports on all of them.
        self._slots = asyncio.Semaphore(8)

    def notice(self, guild_id: int) -> None:
        self._changed.add(guild_id)
        if guild_id not in self._reporters:
            self._reporters[guild_id] = asyncio.create_task(self._catch_up(guild_id))

    async def stop(self) -> None:
        """Gives a post that has begun time to be saved, so that it is not repeated at the next start."""
        for reporter in self._reporters.values():
            reporter.cancel()
        if self._publishing:
            await asyncio.wait(self._publishing, timeout=10)

    async def _catch_up(self, guild_id: int) -> None:
        await self._chat.wait_until_ready()
        while guild_id in self._changed:
            self._changed.remove(guild_id)
            try:
                # The bot may have been removed from the community.
                if self._chat.get_guild(guild_id):
                    async with self._slots:
                        await self._report(Community(self._server, guild_id))
            except Exception:
                log.exception("Cannot report the news of %d, and will try again", guild_id)
                self._changed.add(guild_id)
                await asyncio.sleep(RETRY_SECONDS)
        del self._reporters[guild_id]

    async def _report(self, community: Community) -> None:
        herald = await community.herald()
        if not herald:
            return
        notes: dict[str, Any] = dict(herald["app_metadata"])
        channel, seq = int(notes["channel"]), notes["seq"]

        async def publish(lines: list[str], seq: int) -> None:
            """Saves its place after posting, so a crash loses nothing."""
            if lines:
                await self._post(channel, lines, seq)
            await community.remember(herald, seq=seq)

        try:
            events = [it async for it in community.api.items("/events", after=seq, type=EVENT_TYPES, limit=500)]
        except ApiError as error:
            if error.code != "history_unavailable":
                raise
            # The saved place was pruned, so go on from the oldest event that is left.
            events = [it async for it in community.api.items("/events", type=EVENT_TYPES, limit=500)]

        lines: list[str] = []
        for event in events:
            if line := await _tell(community, event):
                if not fit([*lines, line]).endswith(line):
                    await self._finish(publish(lines, seq))
                    lines = []
                lines.append(line)
            seq = event["seq"]
        if events:
            await self._finish(publish(lines, seq))

    async def _finish(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._publishing.add(task)
        task.add_done_callback(self._publishing.discard)
        await asyncio.shield(task)

    async def _post(self, channel_id: int, lines: list[str], seq: int) -> None:
        # For a few minutes, Discord drops a message whose nonce it has seen, as after a crash just before saving.
        nonce = hashlib.sha256(f"{channel_id} {seq}".encode()).hexdigest()[:25]
        try:
            await self._chat.get_partial_messageable(channel_id).send(fit(lines), nonce=nonce)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.warning("Dropped news for channel %d, which needs `/mod news`: %s", channel_id, error)


async def _tell(community: Community, event: dict[str, Any]) -> str | None:
    data = event["data"]
    match event["type"]:
        case "tournament.created":
            cup, start = data["tournament"], data["tournament"]["starts_at"]
            if start and datetime.fromisoformat(start) > datetime.now(UTC):
                return f"📅 {bold(cup['name'])} starts {moment(start)}. Everyone who has used `/start` is in!"
        case "tournament.started":
            return (
                f"🎺 {bold(data['tournament']['name'])} has begun, with {data['tournament']['entries']} in the field."
            )
        case "tournament.finished":
            return f"🏆 {bold(event['summary'])} See how you did with `/cup`."
        case "tournament.cancelled":
            return f"🚫 {plain(event['summary'])}"
        case "match.finished":
            return await _tell_match(community, data["match"])
        case "battle.finished" if data["battle"]["rated"]:
            return f"⚔️ {plain(event['summary'])}"
    return None


async def _tell_match(community: Community, match: dict[str, Any]) -> str | None:
    """Only the last rounds of a knockout, so a large community's channel is not flooded."""
    cup = None
    with ignoring("not_found"):
        cup = await community.api.get(f"/tournaments/{match['tournament']['id']}")
    if (
        not cup
        or cup["format"] != "knockout"
        or not match["winner"]
        or cup["rounds"] - match["round"] >= len(ROUND_NAMES)
    ):
        return None
    loser = match["opponent"] if match["winner"]["id"] == match["challenger"]["id"] else match["challenger"]
    return f"{ROUND_NAMES[cup['rounds'] - match['round']]}: {bold(match['winner']['name'])} beat {plain(loser['name'])}"
