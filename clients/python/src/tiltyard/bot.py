"""Plays team battles with a function from a Turn to a choice."""

import asyncio
import logging
import random
import reprlib
from collections.abc import Callable
from contextlib import aclosing
from typing import NoReturn, cast

from .client import AsyncClient
from .errors import ApiError
from .types import Battle, BattleFinishedEvent, Player, Team, Turn, TurnOption

log = logging.getLogger("tiltyard")

Choose = Callable[[Turn], str | TurnOption]

# The turn was played without us: by its clock, or by another program with the same token.
TOO_LATE = ("stale_turn", "already_chosen", "battle_not_active", "not_found")


class Bot:
    """Plays for the client's player. `choose` returns one of a Turn's options, or that option's `choice`.

    It is given one Turn at a time. If it raises or returns anything else, the bot logs that and
    chooses at random.
    """

    def __init__(self, client: AsyncClient, choose: Choose) -> None:
        self._client = client
        self._choose = choose
        # For each battle in which a choice was refused, the choice to send again.
        self._refused: dict[tuple[str, str, int], str] = {}

    async def spar(self, style: str | None = None) -> Battle:
        """Plays one battle against the house, and returns it."""
        player = await self._client.get("/players/me")
        team = (await self._teams(player) or [await self._make_team(player)])[0]
        # An interrupted run leaves a battle behind, and a player may have only so many.
        while await self._answer_turns(team, wait=0):
            pass
        battle = await self._client.post(f"/teams/{team['id']}/spar", {"style": style})
        while await self._answer_turns(team, wait=0):
            pass
        return cast(Battle, await self._client.get(f"/battles/{battle['id']}"))

    async def play(self) -> NoReturn:
        """Plays every turn of every team that the player has or is given, until it is cancelled."""
        response = await self._client.request("GET", "/players/me")
        player, after = response.json(), int(response.headers["World-Seq"])
        if not await self._teams(player):
            try:
                await self._make_team(player)
            except ApiError as error:
                log.warning("%s Waiting to be given a team.", error)
        try:
            async with asyncio.TaskGroup() as tasks:
                await self._follow_teams(player, after, tasks)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        raise AssertionError("the stream of events never ends")

    async def _follow_teams(self, player: Player, after: int, tasks: asyncio.TaskGroup) -> None:
        playing: dict[str, asyncio.Task[None]] = {}

        async def play_new_teams() -> None:
            for team in await self._teams(player):
                if team["id"] not in playing or playing[team["id"]].done():
                    log.info("Playing for %s. Waiting for battles.", team["name"])
                    playing[team["id"]] = tasks.create_task(self._play_team(team))

        await play_new_teams()
        news = self._client.events(after=after, subject=[player["id"]], type=["team.created", "battle.finished"])
        async with aclosing(news):
            async for event in news:
                if event["type"] == "battle.finished":
                    log.info("%s", cast(BattleFinishedEvent, event)["summary"])
                else:
                    await play_new_teams()

    async def _play_team(self, team: Team) -> None:
        while True:
            try:
                if not await self._answer_turns(team, wait=30):
                    # A refused turn, as in a frozen world, would end each long poll at once.
                    await asyncio.sleep(0.2)
            except ApiError as error:
                if error.code == "not_found":
                    return
                if error.status < 500:
                    raise
                log.warning("%s", error)
                await asyncio.sleep(1)

    async def _answer_turns(self, team: Team, wait: int) -> bool:
        """Chooses once in each battle that waits for the team. Returns whether any of them moved on."""
        page = await self._client.get(f"/teams/{team['id']}/turns", wait=wait)
        return any([await self._answer(turn) for turn in page["items"]])

    async def _answer(self, turn: Turn) -> bool:
        battle, team, number = place = turn["battle"]["id"], turn["team"]["id"], turn["turn"]
        earlier = self._refused.pop(place, None)
        choice = earlier or self._decide(turn)
        try:
            await self._client.post(f"/battles/{battle}/choices", {"team": team, "turn": number, "choice": choice})
        except ApiError as error:
            if error.code in TOO_LATE:
                log.warning("Too late for turn %d of battle %s: %s", number, battle, error)
                return True
            if not earlier:
                log.warning("Battle %s has to wait: %s", battle, error)
            self._refused[place] = choice
            return False
        return True

    def _decide(self, turn: Turn) -> str:
        legal = [option["choice"] for option in turn["options"]]
        try:
            answer = self._choose(turn)
        except Exception:
            log.exception("Your function raised an error, so this choice is random.")
        else:
            choice = answer.get("choice") if isinstance(answer, dict) else answer
            if isinstance(choice, str) and choice in legal:
                return choice
            log.error("Your function returned %s, so this choice is random. Legal: %s", reprlib.repr(answer), legal)
        # Chance must not spend the player's items.
        return random.choice([choice for choice in legal if not choice.startswith("item:")])

    async def _teams(self, player: Player) -> list[Team]:
        return [team async for team in self._client.items("/teams", owner=player["id"])]

    async def _make_team(self, player: Player) -> Team:
        return cast(Team, await self._client.post("/teams", {"name": player["name"]}))
