"""Fights, which earn coins."""

import random
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from ...types import Fight, Fighter, FighterOpponent
from ..community import Member, Refusal, Visit
from ..screen import EXPLORE, FIGHT, SHOP, Button, Screen, button_rows
from ..text import bold, coins, moment, plain


async def rival(visit: Visit, friend_id: int | None = None) -> Screen:
    """Offers a fight with that member's fighter, or with any of the house's."""
    member = await visit.member()
    fighter = await member.fighter()
    path = f"/fighters/{fighter['id']}/opponents"
    if friend_id:
        theirs = await (await visit.friend(friend_id)).fighter()
        offer: FighterOpponent = (await member.api.get(path, id=theirs["id"]))["items"][0]
        if offer["retry_at"]:
            raise Refusal(f"You two have just met. Try again {moment(offer['retry_at'])}.")
    else:
        offers = [it for it in (await member.api.get(path, limit=500))["items"] if it["opponent"]["house"]]
        if not offers:
            raise Refusal("You have worn everyone out! Try again in two minutes.")
        offer = random.choice(offers)

    opponent, catalog = offer["opponent"], await visit.community.catalog()
    skills = {key: it["name"] for key, it in catalog["skills"].items()}
    stakes = f"Win {coins(offer['prize'])}" if offer["prize"] else "No coins to win"
    if offer["terms"] == "friendly":
        stakes = "You have won all the coins that a day allows"
    if offer["loss"]:
        stakes += f", or lose {coins(offer['loss'])}"
    lines = [
        f"⚔️ {bold(opponent['name'])} · {plain(catalog['kinds'][opponent['kind']]['name'])}",
        f"{stakes}.",
        *await _form(member, opponent, skills),
        "-# Choose a weapon: whoever is better with it wins. You started best with the first.",
    ]
    notes: dict[str, Any] = dict(fighter["app_metadata"])
    buttons = [
        Button(skills[key], f"fight/{opponent['id']}/{key}", style=ButtonStyle.primary)
        for key in notes.get("best_skills", skills)
    ]
    return Screen(lines, [*button_rows(buttons), [Button("Someone else", "rival", "🔄")]])


async def _form(member: Member, opponent: Fighter, skills: dict[str, str]) -> list[str]:
    """Levels are secret, so recent results are the only clue to them."""
    fights: list[Fight] = (await member.api.get("/fights", fighter=opponent["id"], limit=20))["items"]
    records = []
    for key, name in skills.items():
        if won := [it["winner"]["id"] == opponent["id"] for it in fights if it["skill"] == key]:
            records.append(f"{plain(name)} {won.count(True)}–{won.count(False)}")
    return [f"Their wins and losses: {' · '.join(records)}"] if records else []


async def fight(visit: Visit, opponent_id: str, skill: str) -> Screen:
    member = await visit.member()
    fighter = await member.fighter()
    outcome = await member.api.post(
        f"/fighters/{fighter['id']}/challenges", {"opponent": opponent_id, "skill": skill}, key=visit.key
    )
    result: Fight = outcome["fight"]
    name = bold(result["opponent"]["name"])
    if result["winner"]["id"] == fighter["id"]:
        line = f"🎉 You beat {name}" + (f" and won {coins(result['prize'])}!" if result["prize"] else "!")
    else:
        line = f"💥 {name} beat you" + (f", and you lost {coins(result['loss'])}." if result["loss"] else ".")
    again = replace(FIGHT, label="Fight again", style=ButtonStyle.primary)
    return Screen([line, f"You have {coins(outcome['challenger']['spendable'])}."], [[again, SHOP, EXPLORE]])
