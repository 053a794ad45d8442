"""A Discord server's world, and the people who play in it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from ..client import AsyncClient
from ..errors import ApiError
from ..types import CatalogAnswer, Fighter, Person, Player, Team, Tournament

ADMIN = "00000000-0000-0000-0000-000000000000"
WORLD_PREFIX = "discord-"
BANNED = "You are banned from the game in this server."

RULES = {
    "extends": "wilds",
    # Only the bot can sign up or read, so each member has one account, and the limit on creations guards nothing.
    "entry": {"access": "invite", "private": True, "creations_per_day": 0},
    "house": {"ladder": "none", "cup": "none"},
    # People in a chat answer slowly, and friends want another go.
    "battles": {"turn_seconds": 120, "proposal_seconds": 600},
    "fights": {"rematch_seconds": 120},
}

CUP = {"format": "knockout", "repeat": "weekly", "enter_everyone": True, "house_fill": 8, "round_seconds": 60}
# A new fighter can win a cup, but a team must be grown before it can beat the house's. So each has its own.
# In a field of eight, every place has a prize.
CUPS: dict[str, dict[str, object]] = {
    "fighters": {"name": "The Fighters' Cup", "prizes": [200, 100, 50, 50, 20, 20, 20, 20]},
    "teams": {"name": "The Teams' Cup", "prizes": [600, 300, 150, 150, 60, 60, 60, 60]},
}
BETWEEN_CUPS = timedelta(minutes=15)

# The herald is a person in each world, whose `app_metadata` holds the news channel and the last event reported.
HERALD = {"name": "Herald", "age": 0}


class Refusal(Exception):
    """Why a member cannot have what they asked for, in Markdown."""


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    """Like `contextlib.suppress`, for the server's errors with these codes."""
    try:
        yield
    except ApiError as error:
        if error.code not in codes:
            raise


class Community:
    def __init__(self, server: AsyncClient, guild_id: int) -> None:
        self.server = server
        self.name = f"{WORLD_PREFIX}{guild_id}"
        self.api = server.world(self.name)

    async def open(self, channel_id: int) -> Person:
        """Makes whatever the community still lacks, and returns its herald. Several members may call it at once."""
        if herald := await self.herald():
            return herald
        with ignoring("duplicate_world", "limit_reached"):
            await self.server.post("/worlds", {"name": self.name, "rules": RULES})
        if not (await self.server.get("/worlds", name=self.name))["items"]:
            raise Refusal("I have no room for this server's game. Please tell whoever runs this bot.")
        await self.plan_cups(timedelta(days=1), key="first")
        with ignoring("duplicate_person"):
            await self.api.post("/people", HERALD | {"app_metadata": {"channel": str(channel_id), "seq": 0}})
        herald = await self.herald()
        assert herald
        return herald

    async def first(self, path: str, **filters: Any) -> Any:
        """The first item of a list, or None if it is empty or the world is not made yet."""
        with ignoring("not_found"):
            async with aclosing(self.api.items(path, limit=1, **filters)) as items:
                return await anext(items, None)
        return None

    async def herald(self) -> Person | None:
        herald: Person | None = await self.first("/people", **HERALD)
        return herald

    async def remember(self, herald: Person, **notes: str | int) -> None:
        await self.api.patch(f"/people/{herald['id']}", {"app_metadata": notes})

    async def catalog(self) -> CatalogAnswer:
        catalog: CatalogAnswer = await self.api.get("/catalog")
        return catalog

    async def cups(self, kind: str) -> list[Tournament]:
        """The latest two, newest first."""
        cups: list[Tournament] = (await self.api.get("/tournaments", host=ADMIN, kind=kind, limit=2))["items"]
        return cups

    async def unfinished_cups(self) -> list[Tournament]:
        return [it for kind in CUPS for it in await self.cups(kind) if it["status"] in ("open", "running")]

    async def plan_cups(self, wait: timedelta, key: str) -> datetime:
        """Opens each cup that is not planned, and returns when the first starts."""
        start = (datetime.now(UTC) + wait).replace(second=0, microsecond=0)
        planned = {it["kind"] for it in await self.unfinished_cups()}
        for number, (kind, cup) in enumerate(CUPS.items()):
            if kind not in planned:
                body = CUP | cup | {"kind": kind, "starts_at": (start + number * BETWEEN_CUPS).isoformat()}
                with ignoring("idempotency_key_reused"):
                    await self.api.post("/tournaments", body, key=f"{key}-{kind}")
        return start

    async def player(self, user_id: int) -> Player | None:
        """Anyone can take a name, but only the admin sets an external id."""
        player: Player | None = await self.first("/players", external_id=f"discord:{user_id}")
        return player

    async def sign_up(self, user_id: int, names: Sequence[str]) -> Player:
        """Finds the user's player, or makes one under the first name that is free and fit."""
        if found := await self.player(user_id):
            return found
        for name in [*names, *(f"Player {secrets.randbelow(10**6)}" for _ in range(3))]:
            with ignoring("duplicate_player", "invalid_field"):
                made = await self.api.post("/players", {"name": name, "external_id": f"discord:{user_id}"})
                player: Player = made["player"]
                return player
        raise Refusal("I found no free name for you. Please try again.")

    async def member(self, user_id: int) -> "Member | None":
        """None until the user has a team, which is the last thing that starting makes."""
        player = await self.player(user_id)
        team = player and await self.first("/teams", owner=player["id"])
        return Member(self, self.api.act_as(player["id"]), player, team) if player and team else None


@dataclass(frozen=True)
class Member:
    """Someone who plays. `api` has only their own rights and limits."""

    community: Community
    api: AsyncClient
    player: Player
    team: Team

    async def fighter(self) -> Fighter:
        fighter: Fighter | None = await self.community.first("/fighters", owner=self.player["id"])
        if not fighter:
            raise Refusal("There is no fighter to send. `/start` makes a new one.")
        return fighter

    async def bag(self) -> dict[str, int]:
        return {it["item"]: it["quantity"] async for it in self.api.items(f"/players/{self.player['id']}/items")}


@dataclass(frozen=True)
class Visit:
    """One command or press. `key` is the idempotency key for a write that must not happen twice."""

    community: Community
    user_id: int
    names: Sequence[str]
    channel_id: int
    key: str

    async def member(self) -> Member:
        member = await self.community.member(self.user_id)
        if not member:
            raise Refusal("Use `/start` first, to choose your first creature.")
        if member.player["suspended"]:
            raise Refusal(BANNED)
        return member

    async def friend(self, user_id: int) -> Member:
        if user_id == self.user_id:
            raise Refusal("Choose someone other than yourself.")
        friend = await self.community.member(user_id)
        if not friend or friend.player["suspended"]:
            raise Refusal(f"<@{user_id}> is not in the game. Anyone can join with `/start`.")
        return friend
