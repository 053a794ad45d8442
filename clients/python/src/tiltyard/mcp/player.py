"""The tools for a player, their fighter and their teams."""

from typing import Annotated, Any
from urllib.parse import quote
from uuid import UUID

from platformdirs import user_state_path
from pydantic import Field

from .session import ActionId, Answer, Refusal, Session, pick

OPPONENTS_SHOWN = 5


class PlayerTools:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._guest = None if session.client.token else session.client

    async def sign_up(self, name: str) -> Answer:
        """Makes a player with this public name, and plays as them from now on.

        A name that was used before on this computer signs that player in again.
        If your user gave you a token, you stay that token's player.
        """
        if self._guest:
            # Each address has its own folder, so that one server is never sent another's token.
            folder = user_state_path("tiltyard") / quote(self._guest.url, safe="")
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._session.client = await self._guest.sign_up(name, folder)
            except OSError as error:
                raise Refusal("cannot_save_token", f"Tell your user: {error}") from error
        return {"player": await self._session.me(), "next": "Call status."}

    async def status(self) -> Answer:
        """Shows your fighter, creatures, teams, items and unfinished battles, and opponents for you."""
        session, client = self._session, self._session.client
        me = await session.me()
        fighters, teams = await session.own("/fighters"), await session.own("/teams")
        battles = await session.unfinished_battles()
        return {
            "player": me,
            "fighter": _fighter(fighters[-1]) if fighters else None,
            "creatures": [
                pick(creature, "id", "species_id", "level")
                for creature in await session.own("/creatures")
                if creature["species_id"]
            ],
            "teams": [_team(team) for team in teams],
            "items": {held["item"]: held["quantity"] async for held in client.items("/players/me/items")},
            "battles": [pick(battle, "id", "status", "challenger", "opponent") for battle in battles],
            "fighters_to_fight": await self._opponents("fighters", fighters),
            "teams_to_battle": await self._opponents("teams", teams),
        }

    async def create_fighter(
        self,
        name: str,
        skills: Annotated[
            dict[str, int], Field(description='A level from 0 to 10 for each id in read_rules("skills").')
        ],
    ) -> Answer:
        """Makes a fighter, who earns wealth in fights. If you have one of this name, returns it unchanged.

        The world may limit the sum of the levels. Nobody can read them afterwards, so remember yours.
        """
        client = self._session.client
        query = {"owner": (await self._session.me())["id"], "name": name}
        if existing := [fighter async for fighter in client.items("/fighters", **query)]:
            return {
                "fighter": _fighter(existing[0]),
                "repeated": "You have this fighter already. Its skills are unchanged.",
            }
        wealth = min(100, (await client.get("/rules"))["entry"]["max_wealth"] or 100)
        fighter = await client.post("/fighters", {"name": name, "age": 30, "wealth": wealth, "skills": skills})
        return {"fighter": _fighter(fighter), "next": "Call status to find opponents."}

    async def fight(self, opponent: UUID, skill: str, action_id: ActionId) -> Answer:
        """Your newest fighter fights one of status's `fighters_to_fight`, in one skill.

        The higher secret level in that skill wins, and the loser may lose wealth.
        """
        fighter = await self._fighter_id()
        body = {"opponent": str(opponent), "skill": skill}
        outcome, note = await self._session.post_once(f"/fighters/{fighter}/challenges", body, action_id)
        if not (fight := outcome["fight"]):
            return {"result": "pending", "next": "That opponent has to accept first. Take another from status.", **note}
        won = fight["winner"]["id"] == fighter
        result = {"result": "won", "prize": fight["prize"]} if won else {"result": "lost", "loss": fight["loss"]}
        return {**result, "fighter": _fighter(outcome["challenger"]), **note}

    async def buy(self, item: str, action_id: ActionId, quantity: int = 1) -> Answer:
        """Buys an item of read_rules("items") with your newest fighter's `spendable` wealth."""
        path = f"/fighters/{await self._fighter_id()}/purchases"
        purchase, note = await self._session.post_once(path, {"item": item, "quantity": quantity}, action_id)
        return {**pick(purchase, "item", "quantity", "cost"), "fighter": _fighter(purchase["fighter"]), **note}

    async def set_team(
        self,
        name: str,
        members: Annotated[
            list[str],
            Field(
                min_length=1,
                description="Each is the id or the species_id of one of your creatures. "
                'If you have none yet, name one species of read_rules("starters"), and you are given it.',
            ),
        ],
    ) -> Answer:
        """Makes a team of your own creatures, which explore needs, or replaces the members of your team of this name."""
        session, client = self._session, self._session.client
        creatures = await session.own("/creatures")
        if not creatures and len(members) == 1:
            creatures = [await client.post("/creatures", {"species_id": members[0]})]
            members = [creatures[0]["id"]]
        # Of several of one species, the strongest comes last and is the one that is kept.
        creatures.sort(key=lambda creature: creature["level"])
        ids = {key: creature["id"] for creature in creatures for key in (creature["id"], creature["species_id"])}
        if not all(member in ids for member in members):
            raise Refusal("not_your_creature", "Name creatures that status lists, or one starter if it lists none.")
        body = {"name": name, "members": [{"creature": ids[member]} for member in members]}
        for team in await session.own("/teams"):
            if team["name"].casefold().split() == name.casefold().split():
                return {"team": _team((await client.patch(f"/teams/{team['id']}", body))["team"])}
        return {"team": _team(await client.post("/teams", body))}

    async def _fighter_id(self) -> str:
        if fighters := await self._session.own("/fighters"):
            return str(fighters[-1]["id"])
        raise Refusal("no_fighter", "Call create_fighter first.")

    async def _opponents(self, kind: str, own: list[Any]) -> list[Answer]:
        if not own:
            return []
        page = await self._session.client.get(f"/{kind}/{own[-1]['id']}/opponents", limit=OPPONENTS_SHOWN)
        return [
            pick(item["opponent"], "id", "name", "rating") | pick(item, "at_once", "prize", "loss")
            for item in page["items"]
        ]


def _fighter(fighter: Answer) -> Answer:
    return pick(fighter, "name", "wealth", "spendable", "rating", "wins", "losses")


def _team(team: Answer) -> Answer:
    members = "dealt" if team["dealt"] else [pick(member, "species_id", "level") for member in team["members"]]
    return {**pick(team, "id", "name", "rating"), "members": members}
