"""The weekly cup, and the news of it."""

import asyncio

import pytest
from tiltyard.discord import community, news

from .chat import BAN_MEMBERS, VIEW_CHANNEL
from .stand_in import new_id

pytestmark = pytest.mark.anyio

PLANNED = "Teams' Cup** starts"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setitem(community.CUP, "round_seconds", 0)
    monkeypatch.setattr(news, "RETRY_SECONDS", 0.01)


async def open_cup(guild, kind="teams"):
    return f"/tournaments/{(await guild.api.get('/tournaments', status='open', kind=kind))['items'][0]['id']}"


def heard(guild, text):
    return sum(it.content.count(text) for it in guild.public())


async def test_a_community_of_one_has_whole_cups_every_week(discord, guild, ada):
    await guild.hears(PLANNED)
    assert "You are entered" in (await ada.run("cup")).content
    for kind in "fighters", "teams":
        await guild.api.post(await open_cup(guild, kind) + "/start")
    await discord.until(lambda: heard(guild, "starts") == 4)

    told = ["with 8 in the field", "Quarter-final", "Semi-final", "Final", "won The Teams' Cup"]
    assert [heard(guild, text) for text in told] == [2, 8, 4, 2, 1]
    assert heard(guild, "Ada") >= 2
    report = (await ada.run("cup")).content
    assert [report.count(text) for text in ("starts", "Last time", "You won 🪙", "You won ⭐")] == [2, 2, 1, 1]
    assert (await ada.own("fighters"))[0]["spendable"] >= 20
    assert (await ada.own("creatures"))[0]["experience"] >= 60


async def test_a_large_cup_tells_only_its_last_rounds(discord, guild, ada):
    cup = await guild.api.post("/tournaments", {"name": "Big", "kind": "teams", "format": "knockout", "house_fill": 32})
    await guild.api.post(f"/tournaments/{cup['id']}/start")
    await guild.hears("won Big")
    assert heard(guild, " beat ") == 7


async def test_a_moderator_cancels_and_moves_the_cup(discord, guild, ada):
    mod = guild.user("Mod", BAN_MEMBERS)
    await mod.run("mod cancel-cup")
    await guild.hears("The Teams' Cup was cancelled")
    await guild.player("Bo")
    assert "No cup is planned" in (await ada.run("cup")).content

    for hours in 168, 0:
        assert "every week" in (await mod.run("mod cup", hours=hours)).content
    assert len((await guild.api.get("/tournaments", status="open"))["items"]) == 2
    await discord.until(lambda: heard(guild, PLANNED) == 3)
    await guild.api.delete(await open_cup(guild))
    await discord.until(lambda: heard(guild, "Teams' Cup was cancelled") == 3)


async def test_news_is_told_once_to_its_own_community_through_restarts(discord, game, guild, ada):
    other = await game.guild()
    await other.player("Bo")
    await guild.hears(PLANNED)
    await game.stop_bot()
    await guild.api.post(await open_cup(guild) + "/start")
    await game.start_bot()
    await discord.until(lambda: heard(guild, PLANNED) == 2)

    game.server.restart()
    await guild.api.post(await open_cup(guild) + "/cancel")
    await guild.hears("cancelled")
    await game.restart_bot()
    await guild.user("Mod", BAN_MEMBERS).run("mod cup", hours=5)
    await discord.until(lambda: heard(guild, PLANNED) == 3)
    assert [heard(guild, text) for text in ("has begun", "Final", "Teams' Cup was cancelled")] == [1, 1, 1]
    assert not other.public("begun")


async def test_news_that_was_posted_but_not_marked_so_is_not_repeated(game, guild, ada):
    await guild.hears(PLANNED)
    await game.stop_bot()
    await guild.api.post(await open_cup(guild) + "/cancel")
    herald = f"/people/{(await guild.api.get('/people', name='Herald'))['items'][0]['id']}"
    before = (await guild.api.get("/"))["seq"] - 1
    for _ in range(2):
        await game.stop_bot()
        await guild.api.patch(herald, {"app_metadata": {"seq": before}})
        await game.start_bot()
        while (await guild.api.get(herald))["app_metadata"]["seq"] == before:
            await asyncio.sleep(0.02)
    assert heard(guild, "cancelled") == 1


async def test_a_long_backlog_is_split_into_messages(discord, game, guild, ada):
    await guild.hears(PLANNED)
    await game.stop_bot()
    for number in range(80):
        cup = await guild.api.post("/tournaments", {"name": f"{'*' * 60} {number}", "format": "knockout"})
        await guild.api.post(f"/tournaments/{cup['id']}/cancel")
    await game.start_bot()
    await guild.hears(" 79 was cancelled")
    assert heard(guild, "was cancelled") == 80


async def test_a_channel_that_refuses_news_holds_nothing_up(discord, game, guild, ada):
    await guild.hears(PLANNED)
    discord.channel_errors[guild.channel] = 403
    mod = guild.user("Mod", BAN_MEMBERS)
    await mod.run("mod cancel-cup")
    await discord.until(lambda: discord.refusals)

    mod.channel, allowed, guild.bot_permissions = new_id(), guild.bot_permissions, VIEW_CHANNEL
    assert "I need permission" in (await mod.run("mod news")).content
    guild.bot_permissions = allowed
    assert "this channel" in (await mod.run("mod news")).content
    await mod.run("mod cup", hours=1)
    await guild.hears("starts", mod.channel)


async def test_news_waits_out_a_failure_of_discord(discord, guild, ada, caplog):
    await guild.hears(PLANNED)
    discord.channel_errors[guild.channel] = 503
    await guild.api.post(await open_cup(guild) + "/cancel")
    await discord.until(lambda: discord.refusals > 1)
    discord.channel_errors.clear()
    await guild.hears("cancelled")
    assert "will try again" in caplog.text
    caplog.clear()
