"""The tools that begin and play team battles."""

import time
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field

from ..errors import ApiError
from ..types import Battle, BattleMember, Side, Turn
from .refusals import TAKE_MEMBERS
from .session import ActionId, Answer, Refusal, Session, pick

WAIT_SECONDS = 20
OTHER_SIDE: dict[Side, Side] = {"challenger": "opponent", "opponent": "challenger"}
STEP_WORDS = {"moved": "used", "damaged": "took damage", "switched": "came in", "down": "is down"}

OwnTeam = Annotated[UUID | None, Field(description="The id of one of your teams.")]


class BattleTools:
    def __init__(self, session: Session) -> None:
        self._session = session

    async def start_battle(
        self,
        action_id: ActionId,
        opponent: Annotated[
            UUID | None, Field(description="Another player's team. Without it, you play the house.")
        ] = None,
        style: Annotated[Literal["random", "greedy", "careful"], Field(description="How the house plays.")] = "careful",
        team: OwnTeam = None,
    ) -> Answer:
        """Begins a team battle, and returns its first turn. Without `team`, you are dealt random creatures.

        With an opponent, it accepts that team's proposal if there is one, and otherwise proposes a battle.
        """
        session, client = self._session, self._session.client
        if opponent and (proposal := await self._proposed_by(str(opponent))):
            if proposal["status"] == "pending":
                await client.post(f"/battles/{proposal['id']}/accept")
            return await self._view(proposal["id"])
        ours = str(team or await self._dealt_team())
        if opponent:
            battle, note = await session.post_once(
                "/battles", {"challenger": ours, "opponent": str(opponent)}, action_id
            )
        else:
            battle, note = await session.post_once(f"/teams/{ours}/spar", {"style": style}, action_id)
        return await self._view(battle["id"]) | note

    async def explore(self, region: str, action_id: ActionId, team: OwnTeam = None) -> Answer:
        """Begins a battle against a wild creature in one of read_rules("regions"), and returns its first turn.

        It needs a team from set_team, and the default is your newest. A win gives experience.
        An item that catches works best when the creature is weak.
        """
        if not team:
            if not (teams := [own for own in await self._session.own("/teams") if own["members"]]):
                raise Refusal("no_team", TAKE_MEMBERS)
            team = UUID(teams[-1]["id"])
        battle, note = await self._session.post_once(f"/teams/{team}/explore", {"region": region}, action_id)
        return await self._view(battle["id"]) | note

    async def get_turn(self, battle: UUID) -> Answer:
        """Shows your battle: both teams and your options, or the result. Waits up to 20 s for the other side."""
        return await self._view(str(battle), wait=WAIT_SECONDS)

    async def choose(
        self,
        battle: UUID,
        turn: Annotated[int, Field(description="The number of the turn that you were shown.")],
        choice: Annotated[str, Field(description='The `choice` of one option, such as "move:ember" or "switch:1".')],
    ) -> Answer:
        """Makes your choice for one turn, and returns what happened and the next turn.

        Both sides choose in secret. An option's `damage` is what it would deal to the active opponent.
        """
        current = await self._session.client.get(f"/battles/{battle}")
        body = {"team": current[await self._side(current)]["id"], "turn": turn, "choice": choice}
        _, note = await self._session.post_once(f"/battles/{battle}/choices", body, "")
        return await self._view(str(battle), wait=WAIT_SECONDS, since=turn) | note

    async def _dealt_team(self) -> str:
        session = self._session
        dealt = [team for team in await session.own("/teams") if team["dealt"]]
        team = dealt[0] if dealt else await session.client.post("/teams", pick(await session.me(), "name"))
        return str(team["id"])

    async def _proposed_by(self, team: str) -> Battle | None:
        return next((it for it in await self._session.unfinished_battles() if it["challenger"]["id"] == team), None)

    async def _side(self, battle: Battle) -> Side:
        own = [team["id"] for team in await self._session.own("/teams")]
        for side in OTHER_SIDE:
            if battle[side]["id"] in own:
                return side
        raise Refusal("not_your_battle", "Call status, and use a battle that it lists.")

    async def _view(self, battle_id: str, wait: int = 0, since: int | None = None) -> Answer:
        """The battle, once there is something to do in it or `wait` seconds have passed."""
        client, deadline = self._session.client, time.monotonic() + wait
        while True:
            response = await client.request("GET", f"/battles/{battle_id}")
            battle: Battle = response.json()
            side, turn = await self._side(battle), None
            if battle["status"] == "active":
                try:
                    turn = await client.get(f"/battles/{battle_id}/turn", team=battle[side]["id"])
                except ApiError as error:
                    if error.code == "battle_not_active":
                        continue
                    raise
            ours_to_answer = battle["status"] == "pending" and side == "opponent"
            is_waiting = not turn["options"] if turn else battle["status"] == "pending" and not ours_to_answer
            left = round(deadline - time.monotonic())
            if not is_waiting or left <= 0:
                break
            await client.get("/events", subject=battle_id, after=response.headers["World-Seq"], wait=left)

        view = {"battle": battle_id, "against": battle[OTHER_SIDE[side]]}
        if happened := await self._steps(battle_id, side, since):
            view["happened"] = happened
        if is_waiting:
            return view | {"next": "The other side has not answered yet. Call get_turn to wait for it."}
        if ours_to_answer:
            return view | {"next": "To accept this proposal, call start_battle with that opponent."}
        return view | (_turn(turn) if turn else _result(battle, side))

    async def _steps(self, battle_id: str, side: Side, since: int | None) -> list[str]:
        """The latest turns. A replacement is a turn of its own, so `last_turn` may not have the last blow."""
        page = await self._session.client.get("/events", subject=battle_id, type="battle.turn", order="newest", limit=2)
        return [
            _step(step, "your" if step["side"] == side else "their")
            for event in reversed(page["items"])
            if event["data"]["turn"] >= (since or 0)
            for step in event["data"]["steps"]
        ]


def _step(step: Answer, whose: str) -> str:
    """Made of ids and numbers, since the step's own summary has nicknames in it."""
    words = [whose, step["species_id"], STEP_WORDS.get(step["kind"]) or step["kind"]]
    words += map(str, pick(step, "move_id", "item_id", "amount", "figure", "stages").values())
    return " ".join(words) + (" (critical)" if step.get("critical") else "")


def _turn(turn: Turn) -> Answer:
    battle = turn["battle"]
    assert battle["teams"], "a Turn is of a team battle"
    ours, theirs = battle["teams"][turn["side"]], battle["teams"][OTHER_SIDE[turn["side"]]]
    moves = {f"move:{move['id']}": move for move in turn["moves"][ours["active"]]}
    return {
        "turn": turn["turn"],
        **pick(battle, "expires_at"),
        "yours": [_member(member, index == ours["active"]) for index, member in enumerate(ours["members"])],
        "theirs": [_member(member, index == theirs["active"]) for index, member in enumerate(theirs["members"])],
        "options": [
            pick(option, "choice", "damage")
            | {key: round(value, 2) for key, value in pick(option, "accuracy", "chance").items()}
            | _truthy(pick(moves.get(option["choice"], {}), "priority", "effect", "uses_left"))
            for option in turn["options"]
        ],
    }


def _member(member: BattleMember, is_active: bool) -> Answer:
    view = pick(member, "species_id", "type") | {"hit_points": f"{member['hit_points']}/{member['max_hit_points']}"}
    if is_active:
        view |= _truthy({"active": True, **pick(member, "level", "speed", "stages", "poisoned", "moves_seen")})
    return view


def _truthy(fields: dict[str, Any]) -> Answer:
    inner = {key: _truthy(value) if isinstance(value, dict) else value for key, value in fields.items()}
    return {key: value for key, value in inner.items() if value}


def _result(battle: Battle, side: Side) -> Answer:
    result = battle["status"]
    if result == "finished":
        winner = battle["winner"]
        result = "no winner" if not winner else "won" if winner["id"] == battle[side]["id"] else "lost"
    return {"result": result, **pick(battle, "ending", "experience", "caught")}
