"""A team battle as one member sees it, in private: in the wilds, against the house, or against a friend."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from ...types import Battle, Lineup, Step, Turn, TurnOption
from ..community import Member, Refusal, Visit, ignoring
from ..screen import EXPLORE, FIGHT, SHOP, TEAM, Button, Row, Screen, button_rows
from ..text import badge, bar, bold, effect_words, moment, plain
from .team import recruit

# A step of another kind continues the line of the step before it.
OPENING_STEPS = ("moved", "switched", "used_item", "passed", "fled", "poison_damage")


async def active_battles(member: Member) -> list[Battle]:
    return [it async for it in member.api.items("/battles", subject=member.team["id"], status="active")]


async def own_battle(member: Member, battle_id: str) -> Battle:
    battle: Battle = await member.api.get(f"/battles/{battle_id}")
    if member.team["id"] not in (battle["challenger"]["id"], battle["opponent"]["id"]):
        raise Refusal("That is someone else's battle. Start your own with `/battle`!")
    return battle


async def show(visit: Visit, battle_id: str) -> Screen:
    return await draw(await visit.member(), battle_id)


async def choose(visit: Visit, battle_id: str, turn: str, choice: str) -> Screen:
    """The turn's number is in the button, so a second press can never play the next turn."""
    member = await visit.member()
    await own_battle(member, battle_id)
    body = {"team": member.team["id"], "turn": int(turn), "choice": choice}
    with ignoring("stale_turn", "already_chosen", "battle_not_active", "invalid_choice"):
        after: Turn = await member.api.post(f"/battles/{battle_id}/choices", body)
        if caught := after["battle"]["caught"]:
            await recruit(member, caught["id"])
    return await show(visit, battle_id)


async def ask_to_forfeit(visit: Visit, battle_id: str) -> Screen:
    buttons = [
        Button("Give up", f"forfeit/{battle_id}", style=ButtonStyle.danger),
        Button("Play on", f"show/{battle_id}"),
    ]
    return Screen(["Give up this battle?"], [buttons])


async def forfeit(visit: Visit, battle_id: str) -> Screen:
    member = await visit.member()
    if (await own_battle(member, battle_id))["status"] == "active":
        await member.api.post(f"/battles/{battle_id}/forfeit", {"side": member.team["id"]})
    return await draw(member, battle_id)


async def draw(member: Member, battle_id: str) -> Screen:
    battle = await own_battle(member, battle_id)
    redraw = partial(draw, member, battle_id)
    if battle["status"] == "pending":
        waiting = f"Waiting for {bold(battle['opponent']['name'])} to accept…"
        return Screen([waiting], [[Button("Withdraw", f"withdraw/{battle_id}")]], redraw=redraw)
    if battle["status"] != "active":
        return await _ending(member, battle)
    with ignoring("battle_not_active"):
        turn: Turn = await member.api.get(f"/battles/{battle_id}/turn", team=member.team["id"])
        return replace(_turn(turn), redraw=redraw if battle["rated"] else None)
    return await _ending(member, await own_battle(member, battle_id))


def _turn(turn: Turn) -> Screen:
    battle = turn["battle"]
    assert battle["teams"]
    ours, theirs, rival = battle["teams"]["challenger"], battle["teams"]["opponent"], battle["opponent"]
    if turn["side"] == "opponent":
        ours, theirs, rival = theirs, ours, battle["challenger"]

    title = f"🧭 A wild {bold(rival['name'])}!" if battle["region"] else f"⚔️ You vs {bold(rival['name'])}"
    lines = [title, *_log(battle["last_turn"]), "", _status(theirs, "Theirs"), _status(ours, "Yours")]
    clock = f" The turn ends {moment(battle['expires_at'])}." if battle["rated"] and battle["expires_at"] else ""
    if not turn["options"]:
        lines.append(f"⏳ Waiting for {bold(rival['name'])}…{clock}")
    elif clock:
        lines.append(f"Only you can see your choice.{clock}")
    elif not ours["members"][ours["active"]]["hit_points"]:
        lines.append("Who goes in next?")
    elif battle["region"] and all(it.get("chance") is None for it in turn["options"]):
        lines.append("-# To catch it you need a lure from `/shop`, and room for another creature.")
    elif battle["region"] and turn["turn"] == 1:
        lines.append("-# Each move shows its damage. A tired creature is easier to lure.")
    return Screen(lines, _controls(turn, ours))


def _log(steps: list[Step] | None) -> list[str]:
    lines: list[str] = []
    for step in steps or []:
        if step["kind"] in OPENING_STEPS or not lines:
            lines.append(">")
        lines[-1] += f" {plain(step['summary'])}"
    return lines


def _status(side: Lineup, whose: str) -> str:
    it = side["members"][side["active"]]
    health = f"{bar(it['hit_points'], it['max_hit_points'])} {it['hit_points']}/{it['max_hit_points']}"
    parts = [f"{whose}: {badge(it['type'])} {bold(it['name'])} Lv {it['level']}", health]
    parts += [f"{figure} {stages:+}" for figure, stages in it["stages"].items() if stages]
    if it["poisoned"]:
        parts.append("poisoned")
    if len(side["members"]) > 1:
        parts.append("".join("●" if member["hit_points"] else "○" for member in side["members"]))
    return " · ".join(parts)


def _controls(turn: Turn, ours: Lineup) -> list[Row]:
    battle = turn["battle"]
    groups: dict[str, list[Button]] = {"move": [], "switch": [], "item": [], "other": []}
    for option in turn["options"]:
        groups.get(option["choice"].partition(":")[0], groups["other"]).append(_button(turn, ours, option))
    if not turn["options"]:
        # The screen redraws itself, but not after a restart, or once Discord's token for it has expired.
        groups["other"].append(Button("Refresh", f"show/{battle['id']}", "🔄"))
    if not battle["region"]:
        groups["other"].append(Button("Give up", f"give-up/{battle['id']}", "🏳️"))
    return [groups["move"], *button_rows(groups["item"])[:2], *button_rows(groups["switch"] + groups["other"])]


def _button(turn: Turn, ours: Lineup, option: TurnOption) -> Button:
    action = f"choose/{turn['battle']['id']}/{turn['turn']}/{option['choice']}"
    kind, _, key = option["choice"].partition(":")
    if kind == "move":
        move = next(it for it in turn["moves"][ours["active"]] if it["id"] == key)
        parts = [option["label"]]
        if option.get("damage"):
            parts.append(str(option["damage"]))
        parts += effect_words(move["effect"])
        if move["accuracy"] < 1:
            parts.append(f"{move['accuracy']:.0%}")
        if move["uses_left"] is not None:
            parts.append(f"{move['uses_left']} left")
        return Button(" · ".join(parts), action, badge(move["type"]), ButtonStyle.primary)
    if kind == "switch":
        return Button(option["label"], action, badge(ours["members"][int(key)]["type"]))
    if (chance := option.get("chance")) is not None:
        return Button(f"{option['label']} · {chance:.0%}", action, style=ButtonStyle.success)
    return Button(option["label"], action)


async def _ending(member: Member, battle: Battle) -> Screen:
    lines = _log(battle["last_turn"]) if battle["ending"] not in ("forfeit", "timeout", "fled") else []
    won = battle["winner"] is not None and battle["winner"]["id"] == member.team["id"]
    if caught := battle["caught"]:
        joined = any(it["creature"]["id"] == caught["id"] for it in member.team["members"])
        lines.append(
            f"🎉 **You caught {plain(caught['name'])}!** " + ("It joins your team." if joined else "See `/team`.")
        )
    elif battle["ending"] == "fled":
        lines.append("💨 You got away.")
    elif battle["ending"] == "defeat" and battle["winner"]:
        lines.append("🎉 **You won!**" if won else "💥 **You lost.** Your team is already back on its feet.")
    else:
        lines.append(f"{'🎉 ' if won else ''}{plain(battle['summary'])}")
    if battle["rating_change"] and battle["winner"]:
        lines.append(f"Rating {'+' if won else '−'}{battle['rating_change']}")
    if not battle["region"]:
        return Screen(lines, [[TEAM, EXPLORE, FIGHT]])

    if battle["experience"]:
        lines.append(f"⭐ +{battle['experience']} experience")
        async for event in member.api.items("/events", subject=battle["id"], type="creature.trained"):
            lines += [f"⬆️ {plain(message)}" for message in event["data"]["messages"]]
    elif won:
        lines.append("-# Your creatures have learned all that they can today.")
    again = Button("Explore again", f"explore/{battle['region']}", EXPLORE.emoji, ButtonStyle.primary)
    return Screen(lines, [[again, TEAM, SHOP, FIGHT]])
