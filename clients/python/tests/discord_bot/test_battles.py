"""Team battles between members."""

import asyncio

import pytest

from .chat import buttons, moves, snapshot

pytestmark = pytest.mark.anyio


async def challenge(ada, bo):
    before = len(ada.guild.public("challenges you"))
    waiting = await ada.run("battle", member=bo)
    await ada.discord.until(lambda: len(ada.guild.public("challenges you")) > before)
    return waiting, ada.guild.public("challenges you")[-1]


async def begin(ada, bo):
    hers, card = await challenge(ada, bo)
    await bo.press(card, "Accept")
    his = await bo.sees("You vs")
    await ada.discord.until(lambda: moves(hers))
    return hers, his, card


async def test_a_whole_battle_in_private_with_a_public_result(discord, guild, ada, bo):
    hers, his, card = await begin(ada, bo)
    assert (card.pings, hers.viewer, his.viewer) == ({bo.id}, ada.id, bo.id)
    while moves(hers):
        before = hers.content, his.content
        await ada.press(hers, "Pounce")
        assert "Waiting for **Bo**" in hers.content
        assert his.content == before[1]
        await bo.press(his, "Brine")
        await discord.until(lambda: "Waiting" not in hers.content)
    await discord.until(lambda: not moves(his))

    assert "You lost" in hers.content and "Rating −16" in hers.content
    assert "You won" in his.content and "Rating +16" in his.content
    await guild.hears("Bo defeated Ada")
    assert not guild.public("Pounce") and not guild.public("Brine")
    assert "Bo defeated Ada" in (await ada.press(card, "Show my moves")).content
    assert not card.rows
    assert "Try again <t:" in (await ada.run("battle", member=bo)).content


async def test_only_the_right_person_can_press(guild, ada, bo):
    cy, stranger = await guild.player("Cy"), guild.user("Di")
    _, card = await challenge(ada, bo)
    for user, label, reason in [
        (cy, "Accept", "someone else's"),
        (cy, "Decline", "someone else's"),
        (stranger, "Accept", "/start"),
        (ada, "Accept", "Only **Bo**"),
    ]:
        refusal = await user.press(card, label)
        assert reason in refusal.content and refusal.viewer == user.id
    assert [it["status"] for it in await ada.own("battles")] == ["pending"]

    seen = snapshot(card)
    await asyncio.gather(bo.press(seen, "Accept"), bo.press(seen, "Accept"), bo.press(seen, "Decline"))
    assert [it["status"] for it in await ada.own("battles")] == ["active"]
    assert len(bo.private("You vs")) == 1
    assert "someone else's" in (await cy.press(card, "Show my moves")).content

    # Discord shows a private message to nobody else, but the bot does not depend on that.
    his = await bo.sees("You vs")
    press = {"custom_id": buttons(his)[moves(his)[0]]["custom_id"], "component_type": 2}
    assert "someone else's" in (await cy.answer_to(await cy.send(press, card))).content
    assert not (await bo.own("battles"))[0]["teams"]["opponent"]["has_chosen"]


async def test_a_challenge_can_be_declined_or_withdrawn_and_is_not_repeated(discord, guild, ada, bo):
    waiting, card = await challenge(ada, bo)
    assert "Waiting for" in (await ada.run("battle", member=bo)).content
    assert "Bo declined" in (await bo.press(card, "Decline")).content
    await discord.until(lambda: "Bo declined" in waiting.content)
    assert not guild.public("challenges you")

    waiting, card = await challenge(ada, bo)
    assert "cancelled" in (await ada.press(waiting, "Withdraw")).content
    assert "cancelled" in (await bo.press(card, "Accept")).content


async def test_a_battle_goes_on_after_the_bot_restarts(discord, game, ada, bo):
    hers, his, _ = await begin(ada, bo)
    seen = snapshot(hers)
    await ada.press(seen, "Pounce")
    await game.restart_bot()
    discord.now += 20 * 60

    assert "Waiting" in (await ada.press(seen, "Ember")).content
    await bo.press(his, "Pounce")
    await discord.until(lambda: moves(hers))
    assert "Ada used Pounce" in hers.content and "used Ember" not in hers.content
    assert (await ada.run("battle")).content == hers.content

    await ada.press(await ada.press(hers, "Give up"), "Give up")
    await bo.sees("Ada forfeited")


async def test_a_battle_that_both_walk_away_from_ends_on_their_screens(guild, ada, bo):
    await guild.api.patch("/rules", {"battles": {"turn_seconds": 1}})
    _, card = await challenge(ada, bo)
    await bo.press(card, "Accept")
    await guild.discord.until(lambda: "Team" in buttons(ada.private()[-1]))
    [battle] = await ada.own("battles")
    assert battle["status"] == "finished"
    await guild.hears(battle["summary"])


async def test_practice_against_the_house(guild, ada):
    screen = await ada.run("battle")
    for _ in range(60):
        if not moves(screen):
            break
        await ada.press(screen, moves(screen)[0])
    assert [it["status"] for it in await ada.own("battles")] == ["finished"]
    assert "Team" in buttons(screen)
