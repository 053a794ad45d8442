"""Starting a team battle. A challenge to a friend is a public message, whose buttons anyone can press."""

from dataclasses import replace

from discord import ButtonStyle

from ...errors import ApiError
from ...types import Battle
from ..community import Member, Refusal, Visit, ignoring
from ..screen import Button, Screen
from ..text import bold, moment, plain
from .battles import active_battles, draw, own_battle


async def battle(visit: Visit, friend_id: int | None = None) -> Screen:
    """Returns to an unfinished battle if there is one, first to one with a clock."""
    member = await visit.member()
    active = sorted((it for it in await active_battles(member) if not it["region"]), key=lambda it: not it["rated"])
    if not friend_id:
        active = active or [
            await member.api.post(f"/teams/{member.team['id']}/spar", {"style": "random"}, key=visit.key)
        ]
        return await draw(member, active[0]["id"])

    theirs = (await visit.friend(friend_id)).team["id"]
    for it in active:
        if theirs in (it["challenger"]["id"], it["opponent"]["id"]):
            return await draw(member, it["id"])
    for offer in (await member.api.get(f"/teams/{member.team['id']}/opponents", id=theirs))["items"]:
        if offer["retry_at"]:
            raise Refusal(f"You two have just met. Try again {moment(offer['retry_at'])}.")
    try:
        proposal: Battle = await member.api.post("/battles", {"challenger": member.team["id"], "opponent": theirs})
    except ApiError as error:
        if error.code != "duplicate_battle":
            raise
        return await draw(member, str(error.problem["existing"]))

    line = f"⚔️ <@{friend_id}>, {bold(member.team['name'])} challenges you to a team battle!"
    buttons = [
        Button("Accept", f"accept/{proposal['id']}", style=ButtonStyle.success),
        Button("Decline", f"decline/{proposal['id']}"),
    ]
    return replace(await draw(member, proposal["id"]), also=Screen([line], [buttons], ping=friend_id, public=True))


async def accept(visit: Visit, battle_id: str) -> Screen:
    member = await visit.member()
    battle = await own_battle(member, battle_id)
    if battle["status"] != "pending":
        return _card(battle)
    if battle["opponent"]["id"] != member.team["id"]:
        raise Refusal(f"Only {bold(battle['opponent']['name'])} can accept your challenge.")
    return replace(_card(await _answer(member, battle, "accept")), also=await draw(member, battle_id))


async def decline(visit: Visit, battle_id: str) -> Screen:
    member = await visit.member()
    battle = await own_battle(member, battle_id)
    return _card(
        await _answer(member, battle, "decline" if battle["opponent"]["id"] == member.team["id"] else "cancel")
    )


async def withdraw(visit: Visit, battle_id: str) -> Screen:
    member = await visit.member()
    await _answer(member, await own_battle(member, battle_id), "cancel")
    return await draw(member, battle_id)


async def play(visit: Visit, battle_id: str) -> Screen:
    member = await visit.member()
    battle = await own_battle(member, battle_id)
    return replace(_card(battle), also=await draw(member, battle_id) if battle["status"] == "active" else None)


async def _answer(member: Member, battle: Battle, answer: str) -> Battle:
    """Returns the battle afterwards, also if someone else answered first."""
    with ignoring("battle_not_pending"):
        await member.api.post(f"/battles/{battle['id']}/{answer}")
    return await own_battle(member, battle["id"])


def _card(battle: Battle) -> Screen:
    """What becomes of the public challenge."""
    if battle["status"] != "active":
        return Screen([f"⚔️ {plain(battle['summary'])}"])
    line = f"⚔️ {bold(battle['challenger']['name'])} vs {bold(battle['opponent']['name'])}"
    return Screen([line], [[Button("Show my moves", f"play/{battle['id']}", style=ButtonStyle.primary)]])
