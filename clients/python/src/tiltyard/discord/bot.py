"""The connection to Discord: answers each command or press with a screen."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, cast
from weakref import WeakValueDictionary

import discord
from discord import Interaction, app_commands

from ..client import AsyncClient
from ..errors import ApiError, Unreachable
from .changes import Changes
from .commands import Handler, add_moderator_commands, add_player_commands, find_action, refuse
from .community import BANNED, Community, Refusal, Visit
from .news import News
from .screen import Screen, read_press
from .text import moment, plain

log = logging.getLogger(__name__)

# Discord lets an answer be edited for 15 minutes.
REDRAW_SECONDS = 14 * 60
OUTDATED = "That button is out of date. Please run the command again."

Answer = discord.InteractionMessage | discord.WebhookMessage


class Bot(discord.AutoShardedClient):
    """`server` holds the server's admin token. `options` go to discord.py."""

    def __init__(self, server: AsyncClient, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self._server = server
        self._changes = Changes(server)
        self._news = News(self, server)
        self._following: asyncio.Task[None] | None = None
        self._redrawing: dict[int, asyncio.Task[None]] = {}
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_player_commands(self.tree, self.respond)
        add_moderator_commands(self.tree, self.respond)

    async def setup_hook(self) -> None:
        await self.tree.sync()
        self._following = asyncio.create_task(self._changes.follow(self._news.notice))
        permissions = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
        link = discord.utils.oauth_url(self.application_id or 0, permissions=permissions)
        log.info("To add the bot to a Discord server, open %s", link)

    async def close(self) -> None:
        for task in [self._following, *self._redrawing.values()]:
            if task:
                task.cancel()
        await self._news.stop()
        await super().close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, Any], interaction.data)
        press = read_press(data["custom_id"], data.get("values", []))
        if press and (handler := find_action(press)):
            await self._respond(interaction, press.nonce, handler, press.arguments)
        else:
            await self.respond(interaction, refuse, OUTDATED)

    async def respond(self, interaction: Interaction, handler: Handler, *arguments: Any) -> None:
        await self._respond(interaction, str(interaction.id), handler, arguments)

    async def _respond(self, interaction: Interaction, key: str, handler: Handler, arguments: Sequence[Any]) -> None:
        """A command gets a new private message. A press edits its message, or is refused in a private one."""
        guild_id, user = interaction.guild_id, interaction.user
        if not guild_id or not interaction.channel_id:
            await interaction.response.send_message("The game is played in a server's channels.", ephemeral=True)
            return
        # Discord waits only 3 s for this, so it comes before anything else.
        await interaction.response.defer(ephemeral=True)
        community = Community(self._server, guild_id)
        visit = Visit(community, user.id, [user.display_name, user.name], interaction.channel_id, key)

        # One member's presses are handled in order, so an older screen never replaces a newer one.
        async with self._locks.setdefault((guild_id, user.id), asyncio.Lock()):
            try:
                screen = await handler(visit, *arguments)
            except Exception as error:
                if not (reason := _explain(error)):
                    log.exception("A command failed")
                screen = Screen([reason or "Something went wrong on my side. Please try again."])
                if interaction.message:
                    await self._send(interaction, guild_id, screen)
                    return
            if interaction.message and (redrawing := self._redrawing.pop(interaction.message.id, None)):
                redrawing.cancel()
            message = await interaction.edit_original_response(content=screen.content(), view=screen.view())
            self._keep_fresh(guild_id, message, screen)
            if screen.also:
                await self._send(interaction, guild_id, screen.also)

    async def _send(self, interaction: Interaction, guild_id: int, screen: Screen) -> None:
        message = await interaction.followup.send(
            screen.content(),
            view=screen.view(),
            ephemeral=not screen.public,
            allowed_mentions=screen.mentions(),
            wait=True,
        )
        self._keep_fresh(guild_id, message, screen)

    def _keep_fresh(self, guild_id: int, message: Answer, screen: Screen) -> None:
        if screen.redraw:
            self._redrawing[message.id] = asyncio.create_task(self._redraw(guild_id, message, screen))

    async def _redraw(self, guild_id: int, message: Answer, screen: Screen) -> None:
        try:
            async with asyncio.timeout(REDRAW_SECONDS):
                while screen.redraw:
                    changed = self._changes.next_in(guild_id)
                    shown, screen = screen, await screen.redraw()
                    if screen.lines != shown.lines:
                        await message.edit(content=screen.content(), view=screen.view())
                    if screen.redraw:
                        await changed.wait()
        except (TimeoutError, ApiError, Unreachable, Refusal, discord.HTTPException) as error:
            # The message's buttons still work.
            log.debug("Stopped redrawing message %d: %r", message.id, error)
        finally:
            if self._redrawing.get(message.id) is asyncio.current_task():
                del self._redrawing[message.id]


def _explain(error: Exception) -> str | None:
    """What to tell the member, or None if the fault is in the bot."""
    match error:
        case Refusal():
            return str(error)
        case ApiError(code="suspended"):
            return BANNED
        case ApiError(code="idempotency_key_reused" | "not_found" | "unknown_reference"):
            return OUTDATED
        case ApiError(problem={"retry_at": str(time)}):
            return f"Not so fast! Try again {moment(time)}."
        case ApiError(status=403 | 409 | 422):
            return plain(error.detail)
        case Unreachable() | ApiError(status=429 | 502 | 503 | 504):
            log.warning("The server is not answering: %s", error)
            return "The game is not answering. Please try again in a minute."
    return None
