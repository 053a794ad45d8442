"""A member's creatures, and which of them make the team."""

from discord import ButtonStyle

from ...types import CatalogMove, Creature
from ..community import Member, Refusal, Visit, ignoring
from ..screen import EXPLORE, FIGHT, MENU_LENGTH, SHOP, TEAM, Button, Menu, Row, Screen, button_rows, menus, option
from ..text import badge, bold, effect_words, plain

MOST_MOVES = 4

Lineup = dict[str, list[str] | None]
"""The team's creatures in order, each with its chosen moves, or None for the default ones."""


async def team(visit: Visit, note: str = "") -> Screen:
    member = await visit.member()
    catalog, moves = await visit.community.catalog(), await _moves(member)
    lines = [
        f"🐾 **Your team** · rating {member.team['rating']} · {member.team['wins']} won, {member.team['losses']} lost"
    ]
    for it in member.team["members"]:
        names = ", ".join(plain(catalog["moves"][key]["name"]) for key in moves[it["creature"]["id"]])
        lines.append(f"{badge(it['type'])} {bold(it['creature']['name'])} Lv {it['level']} · {names}")
    found = [it async for it in member.api.items(f"/players/{member.player['id']}/collection", limit=500)]
    lines.append(f"-# You have found {len(found)} of {len(catalog['species'])} species.")

    owned: list[Creature] = [it async for it in member.api.items("/creatures", owner=member.player["id"], limit=500)]
    owned.sort(key=lambda it: (it["id"] not in moves, -it["level"]))
    options = [
        option(f"{it['species']} Lv {it['level']}", it["id"], "In your team" * (it["id"] in moves), badge(it["type"]))
        for it in owned
    ]
    return Screen(lines, [*menus("Look at a creature…", "creature", options), [EXPLORE, FIGHT, SHOP]], note)


async def creature(visit: Visit, _menu: str, creature_id: str) -> Screen:
    member = await visit.member()
    it, catalog, moves = await _own(member, creature_id), await visit.community.catalog(), await _moves(member)
    species = catalog["species"][it["species_id"] or ""]
    lines = [
        f"{badge(it['type'])} {bold(it['species'])} Lv {it['level']}",
        f"> {plain(species['description'] or species['name'])}",
        f"Hit points {it['max_hit_points']} · attack {it['attack']} · defense {it['defense']} · speed {it['speed']}",
    ]
    if it["next_level_experience"]:
        evolves = f" It evolves at level {species['evolves']['level']}." if species["evolves"] else ""
        lines.append(f"⭐ {it['next_level_experience'] - it['experience']} more experience to level up.{evolves}")

    rows: list[Row] = []
    buttons = []
    if creature_id in moves:
        learned = [(key, catalog["moves"][key]) for key in (it["moves"] or [])[-MENU_LENGTH:]]
        options = [
            option(m["name"], key, _describe(m), badge(m["type"]), key in moves[creature_id]) for key, m in learned
        ]
        rows.append(Menu("Choose its moves…", f"moves/{creature_id}", options, MOST_MOVES))
        if creature_id != next(iter(moves)):
            buttons.append(Button("Put it first", f"lead/{creature_id}"))
        if len(moves) > 1:
            buttons.append(Button("Take it out", f"bench/{creature_id}"))
    else:
        # A team has one of each species.
        twins = [other for other in member.team["members"] if other["species_id"] == it["species_id"]]
        if not twins and await _has_room(member):
            buttons.append(Button("Add to the team", f"add/{creature_id}", style=ButtonStyle.primary))
        for other in twins or member.team["members"]:
            label = f"Replace {other['creature']['name']} Lv {other['level']}"
            buttons.append(Button(label, f"swap/{creature_id}/{other['creature']['id']}"))
        buttons.append(Button("Set free", f"part/{creature_id}"))
    return Screen(lines, [*rows, *button_rows([*buttons, TEAM])])


def _describe(move: CatalogMove) -> str:
    parts = [f"power {move['power']}"] if move["power"] else []
    parts += effect_words(move["effect"])
    if move["priority"]:
        parts.append("goes first" if move["priority"] > 0 else "goes last")
    if move["accuracy"] < 1:
        parts.append(f"hits {move['accuracy']:.0%} of the time")
    if move["uses"]:
        parts.append(f"{move['uses']} per battle")
    return ", ".join(parts).capitalize()


async def add(visit: Visit, creature_id: str) -> Screen:
    member = await visit.member()
    lineup = await _lineup(member)
    return await _save(visit, member, lineup | {creature_id: lineup.get(creature_id)})


async def swap(visit: Visit, creature_id: str, other_id: str) -> Screen:
    member = await visit.member()
    places = [
        (creature_id, None) if key == other_id else (key, moves) for key, moves in (await _lineup(member)).items()
    ]
    return await _save(visit, member, dict(places))


async def lead(visit: Visit, creature_id: str) -> Screen:
    member = await visit.member()
    return await _save(visit, member, {creature_id: None} | await _lineup(member))


async def bench(visit: Visit, creature_id: str) -> Screen:
    member = await visit.member()
    rest = {key: moves for key, moves in (await _lineup(member)).items() if key != creature_id}
    if not rest:
        raise Refusal("Your team needs at least one creature.")
    return await _save(visit, member, rest)


async def set_moves(visit: Visit, creature_id: str, *moves: str) -> Screen:
    member = await visit.member()
    return await _save(visit, member, await _lineup(member) | {creature_id: list(moves)})


async def ask_to_release(visit: Visit, creature_id: str) -> Screen:
    it = await _own(await visit.member(), creature_id)
    release = Button("Set it free", f"release/{creature_id}", style=ButtonStyle.danger)
    return Screen([f"Set {bold(it['species'])} free? It will not come back."], [[release, Button("Keep it", "team")]])


async def release(visit: Visit, creature_id: str) -> Screen:
    member = await visit.member()
    if creature_id in await _lineup(member):
        raise Refusal("Take it out of your team first.")
    await member.api.delete(f"/creatures/{creature_id}", key=visit.key)
    return await team(visit, "👋 Off it goes.")


async def recruit(member: Member, creature_id: str) -> None:
    """Puts a new creature in the team, unless that is full or has its species."""
    with ignoring("invalid_field"):
        await _write(member, await _lineup(member) | {creature_id: None})


async def _own(member: Member, creature_id: str) -> Creature:
    it: Creature = await member.api.get(f"/creatures/{creature_id}")
    if not it["owner"] or it["owner"]["id"] != member.player["id"]:
        raise Refusal("That creature is not yours.")
    return it


async def _has_room(member: Member) -> bool:
    size: int = (await member.api.get("/rules"))["teams"]["size"]
    return len(member.team["members"]) < size


async def _moves(member: Member) -> dict[str, list[str]]:
    return {it["creature"]["id"]: it["moves"] async for it in member.api.items(f"/teams/{member.team['id']}/moves")}


async def _lineup(member: Member) -> Lineup:
    places = member.api.items(f"/teams/{member.team['id']}/moves")
    return {it["creature"]["id"]: None if it["default"] else it["moves"] async for it in places}


async def _write(member: Member, lineup: Lineup) -> None:
    members = [{"creature": key, "moves": moves} for key, moves in lineup.items()]
    await member.api.patch(f"/teams/{member.team['id']}", {"members": members})


async def _save(visit: Visit, member: Member, lineup: Lineup) -> Screen:
    await _write(member, lineup)
    return await team(visit)
