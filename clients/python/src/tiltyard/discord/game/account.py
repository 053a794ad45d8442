"""Starting, and erasing oneself."""

import random

from discord import ButtonStyle

from ..community import BANNED, Refusal, Visit, ignoring
from ..screen import EXPLORE, FIGHT, SHOP, TEAM, Button, Screen, button_rows
from ..text import badge, bold, plain

SKILL_LEVELS = (8, 6, 4, 2)
GUIDE = [
    "🧭 `/explore` to catch and train creatures",
    "⚔️ `/fight` to win coins, and `/shop` to spend them",
    "🐾 `/team` to pick your team, and `/battle` to try it on a friend",
    "🏆 `/cup` and `/leaderboard` to see how you are doing",
]


async def start(visit: Visit) -> Screen:
    await visit.community.open(visit.channel_id)
    if await visit.community.member(visit.user_id):
        return await join(visit)
    catalog = await visit.community.catalog()
    starters = [(key, it) for key, it in catalog["species"].items() if it["starter"] and not it["retired"]][:10]
    lines = [f"{badge(it['type'])} {bold(it['name'])} · {plain(it['description'] or '')}" for _, it in starters]
    buttons = [Button(it["name"], f"join/{key}", badge(it["type"])) for key, it in starters]
    return Screen(["**Welcome to the wilds!** Who will come with you?", "", *lines], button_rows(buttons))


async def join(visit: Visit, species_id: str | None = None) -> Screen:
    """Makes only what the member lacks, so it can be repeated, and can finish what a crash interrupted."""
    community = visit.community
    await community.open(visit.channel_id)
    player = await community.sign_up(visit.user_id, visit.names)
    if player["suspended"]:
        raise Refusal(BANNED)
    api, name = community.api.act_as(player["id"]), player["name"]

    if not await community.first("/fighters", owner=player["id"]):
        skills = list((await community.catalog())["skills"])
        random.shuffle(skills)
        fighter = {
            "name": name,
            # Only wealth above the starting amount can be spent, so with more, a loss would be a hidden debt.
            "wealth": 1,
            "skills": dict(zip(skills, SKILL_LEVELS, strict=False)),
            # The server never shows levels. Only the bot can read this world, and it shows this to the owner alone.
            "app_metadata": {"best_skills": skills},
        }
        # One of the house's fighters may have this name and age.
        for age in (18, 19):
            with ignoring("duplicate_person"):
                await api.post("/fighters", fighter | {"age": age})
                break

    greeting = f"Welcome back, {bold(name)}!"
    if not await community.first("/teams", owner=player["id"]):
        creature = await community.first("/creatures", owner=player["id"])
        creature = creature or await api.post("/creatures", {"species_id": species_id})
        await api.post("/teams", {"name": name, "members": [{"creature": creature["id"]}]})
        greeting = f"{badge(creature['type'])} {bold(creature['species'])} is yours, {bold(name)}!"
    elif species_id:
        greeting = f"Your team is ready, {bold(name)}!"
    return Screen([greeting, "", *GUIDE], [[EXPLORE, FIGHT, SHOP, TEAM]])


async def ask_to_erase(visit: Visit) -> Screen:
    player = await visit.community.player(visit.user_id)
    if not player:
        return Screen(["You have no game in this server."])
    lines = [
        "**Erase your game in this server?** Your creatures, coins and name go for good.",
        "-# Messages that are already in the chat stay there.",
    ]
    return Screen(
        lines, [[Button("Erase it", f"erase/{player['id']}", style=ButtonStyle.danger), Button("No", "keep")]]
    )


async def erase(visit: Visit, player_id: str) -> Screen:
    player = await visit.community.player(visit.user_id)
    if player and player["id"] != player_id:
        return Screen(["That game is already erased. To erase your new one, use `/erase` again."])
    if player:
        await visit.community.api.act_as(player_id).post("/erasures", {"subject": player_id})
    return Screen(["Your game is erased. Thanks for playing!"])


async def keep(visit: Visit) -> Screen:
    return Screen(["Nothing was erased."])
