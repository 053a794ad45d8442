"""Names, moderation, erasure and failures."""

import random
import re
import signal

import pytest
from tiltyard.discord.text import fit, plain

from .chat import BAN_MEMBERS, moves, snapshot
from .test_battles import begin, challenge

pytestmark = pytest.mark.anyio

ZERO_WIDTH = "\N{ZERO WIDTH SPACE}"
NAMES = [
    "@everyone @here <@&1234567890>",
    "<@1400000000000000000> <#12>",
    "**a* __b_ ||c|| ~~d~~ ```e`\\",
    "[x](https://a.bc) discord.gg/a",
    "# big <t:1:R> <:e:12> :smile:",
    "> quote",
    "-# small",
    "1. list",
]
# What Discord would act on, once each character that follows a backslash is set aside.
MARKUP = r"[*_~`|\\\[\]]|<[^\u200b]|@[^\u200b]|://|\w\.[a-z]|:\w+:|^\s*(#|>|[-+] |-#|\d+\. )"


def unescaped(text):
    return re.sub(r"\\[^\w\s]|\\_", "\0", text)


def shown(text):
    return re.sub(r"\\([^\w\s]|_)", r"\1", text).replace(ZERO_WIDTH, "")


async def test_any_text_is_shown_as_it_was_typed():
    chance = random.Random(1)
    pieces = [*"\\*_~`|#<>[]():-+@./ 1a\n", "everyone", "://", "é"]
    for text in NAMES + ["".join(chance.choices(pieces, k=chance.randrange(1, 9))) for _ in range(5000)]:
        assert shown(plain(text)) == " ".join(text.split())
        assert not re.search(MARKUP, unescaped(plain(text))), text


async def test_a_message_is_cut_between_lines():
    assert fit(["a" * 1000, "b" * 999, "c"]) == "a" * 1000 + "\n" + "b" * 999
    assert fit(["a" * 1000, "🔥" * 500]) == "a" * 1000


async def test_no_name_mentions_or_formats_on_any_screen(discord, guild):
    users = [await guild.player(name) for name in NAMES]
    for ada, bo in zip(users[::2], users[1::2], strict=True):
        hers, his, _ = await begin(ada, bo)
        await ada.press(hers, moves(hers)[0])
        await bo.press(his, moves(his)[0])
        await bo.press(await bo.press(his, "Give up"), "Give up")
    await users[0].press(await users[0].run("fight", member=users[2]), "Spear")
    await users[1].press(await users[1].run("leaderboard"), "Creatures")
    await discord.until(lambda: sum(it.content.count("forfeited") for it in guild.public()) == 4)

    assert {ping for it in discord.messages for ping in it.pings} == {it.id for it in users[1::2]}
    for name in NAMES:
        holding = [it for it in discord.contents if name in shown(it) or name in it]
        assert len(holding) > 5
        assert all(shown(it).count(name) == it.count(plain(name)) for it in holding)


async def test_only_a_moderator_can_moderate(discord, guild, ada, bo):
    assert int(discord.commands["mod"]["default_member_permissions"]) == BAN_MEMBERS
    before = (await guild.api.get("/tournaments"))["items"]
    for line, arguments in {"ban": {"member": bo}, "unban": {"member": bo}, "cup": {"hours": 1}}.items():
        assert "Ban Members" in (await ada.run(f"mod {line}", **arguments)).content
    for line in "news", "cancel-cup":
        assert "Ban Members" in (await ada.run(f"mod {line}")).content
    assert not (await bo.record())["suspended"]
    assert (await guild.api.get("/tournaments"))["items"] == before


async def test_a_ban_stops_play_in_that_community_until_it_is_lifted(game, guild, ada, bo):
    mod, abroad = guild.user("Mod", BAN_MEMBERS), await (await game.guild()).player("Bo", user_id=bo.id)
    _, his, _ = await begin(ada, bo)
    seen = snapshot(his)
    await mod.run("mod ban", member=bo)
    await ada.sees("Bo forfeited")
    assert "banned" in (await bo.press(seen, "Brine")).content
    for line in "start", "explore", "fight":
        assert "banned" in (await bo.run(line)).content
    assert "Bo" not in (await ada.run("leaderboard")).content
    assert "not in the game" in (await ada.run("battle", member=bo)).content
    assert moves(await abroad.run("explore"))

    await mod.run("mod unban", member=bo)
    assert moves(await bo.run("explore"))


async def test_a_ban_comes_before_a_start_and_outlasts_an_erasure(guild, ada):
    mod, troll = guild.user("Mod", BAN_MEMBERS), guild.user("Troll")
    await mod.run("mod ban", member=troll)
    assert "banned" in (await troll.press(await troll.run("start"), "Dabblet")).content
    assert "erased" in (await troll.press(await troll.run("erase"), "Erase it")).content
    assert "banned" in (await troll.press(await troll.run("start"), "Dabblet")).content
    assert "is banned" in (await mod.run("mod ban", member=troll)).content
    assert "permanent" in (await mod.run("mod unban", member=troll)).content


async def test_a_member_erases_themselves(guild, bo):
    ada = await guild.player("Adelheid")
    await ada.press(await ada.run("fight", member=bo), "Spear")
    assert "Nothing was erased" in (await ada.press(await ada.run("erase"), "No")).content
    question = snapshot(await ada.run("erase"))
    for _ in range(2):
        assert "is erased" in (await ada.press(question, "Erase it")).content
    assert await ada.record() is None
    assert "Adelheid" not in str([it async for it in guild.api.items("/events", limit=500)])
    assert "no game" in (await ada.run("erase")).content

    await ada.press(await ada.run("start"), "Burrbit")
    assert "already erased" in (await ada.press(question, "Erase it")).content
    assert await ada.record()


async def test_a_challenge_from_someone_who_has_since_left(ada, bo):
    _, card = await challenge(ada, bo)
    await ada.press(await ada.run("erase"), "Erase it")
    assert "cancelled" in (await bo.press(card, "Accept")).content
    assert "Ada" not in card.content


async def test_a_button_that_no_screen_makes(ada):
    screen = await ada.run("team")
    for custom_id in "old", "nonce/dance", "nonce/show/..", "nonce/show", "nonce/show/1", "nonce/team/a/b":
        press = await ada.send({"custom_id": custom_id, "component_type": 2}, screen)
        assert "out of date" in (await ada.answer_to(press)).content


async def test_a_slow_server_does_not_miss_discords_three_seconds(discord, game, ada):
    game.server.process.send_signal(signal.SIGSTOP)
    try:
        interaction = await ada.type("team")
        await discord.until(lambda: interaction.original)
        discord.now += 60
    finally:
        game.server.process.send_signal(signal.SIGCONT)
    assert "Your team" in (await ada.answer_to(interaction)).content


async def test_a_server_that_is_down_is_explained_and_the_button_works_later(game, ada):
    screen = await ada.run("explore")
    game.admin.retry_for = 0
    game.server.kill()
    assert "not answering" in (await ada.press(screen, "Flee")).content
    game.server.start()
    assert "got away" in (await ada.press(screen, "Flee")).content
