"""Choosing where to explore."""

from ..community import Visit
from ..screen import SHOP, Button, Screen, button_rows
from ..text import bold, plain
from .battles import active_battles, draw


async def regions(visit: Visit) -> Screen:
    """Asks only if there is a choice."""
    member = await visit.member()
    bag, catalog = await member.bag(), await visit.community.catalog()
    reachable = {
        key: it
        for key, it in catalog["regions"].items()
        if not it["retired"] and (not it["needs"] or bag.get(it["needs"]))
    }
    if wild := [it for it in await active_battles(member) if it["region"]]:
        return await draw(member, wild[0]["id"])
    if len(reachable) == 1:
        return await explore(visit, *reachable)
    lines = [
        f"{bold(it['name'])} · Lv {it['levels'][0]}–{it['levels'][1]} · {plain(it['description'] or '')}"
        for it in reachable.values()
    ]
    buttons = [Button(it["name"], f"explore/{key}") for key, it in reachable.items()]
    return Screen(["🧭 Where to?", *lines], button_rows([*buttons, SHOP]))


async def explore(visit: Visit, region: str) -> Screen:
    member = await visit.member()
    wild = [it for it in await active_battles(member) if it["region"]] or [
        await member.api.post(f"/teams/{member.team['id']}/explore", {"region": region}, key=visit.key)
    ]
    return await draw(member, wild[0]["id"])
