"""What a moderator can do. These act as the admin, so the caller checks the moderator's permission first."""

from datetime import timedelta

from ..community import Refusal, Visit, ignoring
from ..screen import Screen
from ..text import moment


async def ban(visit: Visit, user_id: int) -> Screen:
    """Someone who has not started gets a player with a made-up name, to hold the ban."""
    await visit.community.open(visit.channel_id)
    with ignoring("suspended"):
        player = await visit.community.sign_up(user_id, [])
        await visit.community.api.patch(f"/players/{player['id']}", {"suspended": True})
    return Screen([f"<@{user_id}> is banned from the game, and off its leaderboards."])


async def unban(visit: Visit, user_id: int) -> Screen:
    player = await visit.community.player(user_id)
    if not player:
        raise Refusal(f"<@{user_id}> has no game here. If they erased it while banned, that ban is permanent.")
    await visit.community.api.patch(f"/players/{player['id']}", {"suspended": False})
    return Screen([f"<@{user_id}> can play again."])


async def move_news(visit: Visit) -> Screen:
    await visit.community.remember(await visit.community.open(visit.channel_id), channel=str(visit.channel_id))
    return Screen(["📣 News of cups and battles now goes to this channel."])


async def plan_cups(visit: Visit, hours: int) -> Screen:
    await visit.community.open(visit.channel_id)
    if any(it["status"] == "running" for it in await visit.community.unfinished_cups()):
        raise Refusal("A cup is being played. Try again in a few minutes, when it is over.")
    await cancel_cups(visit)
    # The start is rounded down to a minute, and must be in the future.
    start = await visit.community.plan_cups(max(timedelta(hours=hours), timedelta(minutes=2)), visit.key)
    return Screen([f"🏆 The cups start {moment(start.isoformat())}, and then at that time every week."])


async def cancel_cups(visit: Visit) -> Screen:
    await visit.community.open(visit.channel_id)
    for cup in await visit.community.unfinished_cups():
        await visit.community.api.post(f"/tournaments/{cup['id']}/cancel")
    return Screen(["There will be no more cups until you plan them with `/mod cup`."])
