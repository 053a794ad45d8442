"""The leaderboards and the cup."""

from discord import ButtonStyle

from ...types import Match, Placing, Tournament
from ..community import Member, Visit
from ..screen import Button, Screen
from ..text import bold, coins, moment, plain

BOARDS = {"teams": ("Teams", "rating"), "creatures": ("Creatures", "experience"), "wins": ("Fighters", "fights won")}
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def leaderboard(visit: Visit, board: str = "teams") -> Screen:
    member = await visit.member()
    path = f"/leaderboards/{board}"
    placings: list[Placing] = (await member.api.get(path, limit=10))["items"]
    if board != "creatures":
        own = member.team["id"] if board == "teams" else (await member.fighter())["id"]
        if all(it["id"] != own for it in placings):
            placings += (await member.api.get(path, around=own, limit=1))["items"]

    title, measure = BOARDS[board]
    lines = [f"🏅 **{title}**, by {measure}"]
    for it in placings:
        owner = it["owner"]
        name = (bold if owner and owner["id"] == member.player["id"] else plain)(it["name"])
        if owner and board == "creatures":
            name += f" of {plain(owner['name'])}"
        lines.append(f"{MEDALS.get(it['rank']) or '`' + str(it['rank']) + '`'} {name} · {it['score']:,}")
    tabs = [
        Button(name, f"board/{key}", style=ButtonStyle.primary if key == board else ButtonStyle.secondary)
        for key, (name, _) in BOARDS.items()
    ]
    return Screen(lines, [tabs])


async def cup(visit: Visit) -> Screen:
    member = await visit.member()
    lines = []
    for kind, entrant in ("fighters", (await member.fighter())["id"]), ("teams", member.team["id"]):
        cups = await visit.community.cups(kind)
        if cups and cups[0]["status"] == "open" and (start := cups[0]["starts_at"]):
            lines.append(f"🏆 {bold(cups[0]['name'])} starts {moment(start)}, on {moment(start, 'F')}.")
        if played := next((it for it in cups if it["status"] in ("running", "finished")), None):
            lines.append(f"{'🏆' if played['status'] == 'running' else 'Last time:'} {plain(played['summary'])}")
            lines += [f"> {line}" for line in await _results(member, played, entrant)]
    if await visit.community.unfinished_cups():
        lines.append("-# You are entered, and need not be here. Fighters win coins, and teams win experience.")
    else:
        lines.append("No cup is planned. A moderator can change that with `/mod cup`.")
    return Screen(lines)


async def _results(member: Member, cup: Tournament, entrant: str) -> list[str]:
    matches: list[Match] = [it async for it in member.api.items("/matches", tournament=cup["id"], entrant=entrant)]
    lines = []
    for match in reversed(matches):
        rival = bold((match["opponent"] if match["challenger"]["id"] == entrant else match["challenger"])["name"])
        if match["winner"]:
            lines.append(f"✅ You beat {rival}." if match["winner"]["id"] == entrant else f"❌ You lost to {rival}.")
        elif match["status"] == "pending":
            lines.append(f"⏳ You meet {rival} next.")
    if matches and (prize := (await member.api.get(f"/tournaments/{cup['id']}/entries/{entrant}"))["prize"]):
        lines.append(f"You won ⭐ {prize} experience." if cup["kind"] == "teams" else f"You won {coins(prize)}.")
    return lines
