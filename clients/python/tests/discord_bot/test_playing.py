"""One member's game: starting, fighting, shopping, exploring and the team."""

import asyncio

import pytest

from .chat import buttons, moves, options, snapshot

pytestmark = pytest.mark.anyio


async def give(user, species, level=1):
    owner = (await user.record())["id"]
    return await user.guild.api.post("/creatures", {"species_id": species, "level": level, "owner": owner})


async def pay(user, amount):
    await user.guild.api.post(f"/fighters/{(await user.own('fighters'))[0]['id']}/grants", {"amount": amount})


async def lineup(user):
    return [it["species_id"] for it in (await user.own("teams"))[0]["members"]]


async def test_each_community_gets_a_private_world_with_its_cups(game):
    north, south = await game.guild(), await game.guild()
    assert "/start" in (await north.user("Ada").run("team")).content
    assert (await game.admin.get("/worlds"))["items"] == []

    ada, *_ = await asyncio.gather(north.player("Ada"), north.player("Bo"), north.player("Cy"))
    abroad = await south.player("Ada", "Burrbit", user_id=ada.id)
    assert (await lineup(ada), await lineup(abroad)) == (["cindercub"], ["burrbit"])
    assert "Bo" in (await ada.run("leaderboard")).content
    assert "Bo" not in (await abroad.run("leaderboard")).content
    for guild in north, south:
        assert sorted(it["kind"] for it in (await guild.api.get("/tournaments"))["items"]) == ["fighters", "teams"]
        assert (await guild.api.get("/rules"))["entry"]["private"]


async def test_starting_twice_makes_one_of_everything(guild):
    ada = guild.user("Ada")
    welcome = snapshot(await ada.run("start"))
    await asyncio.gather(ada.press(welcome, "Dabblet"), ada.press(welcome, "Burrbit"))
    assert "Welcome back" in (await ada.run("start")).content
    assert [len(await ada.own(things)) for things in ("fighters", "creatures", "teams")] == [1, 1, 1]


async def test_a_start_that_was_cut_short_is_finished(guild):
    ada = guild.user("Ada")
    welcome = await ada.run("start")
    player = (await guild.api.post("/players", {"name": "Ada", "external_id": f"discord:{ada.id}"}))["player"]
    await guild.api.act_as(player["id"]).post("/creatures", {"species_id": "dabblet"})
    assert "**Dabblet** is yours" in (await ada.press(welcome, "Burrbit")).content
    assert len(await ada.own("fighters")) == 1


async def test_a_name_that_is_taken_or_unfit_still_gets_its_own_player(guild, ada):
    house = (await guild.api.get("/fighters", limit=1))["items"][0]["name"]
    for name in ["Ada", "admin", "\N{RIGHT-TO-LEFT OVERRIDE}x", house]:
        other = await guild.player(name)
        assert (await other.record())["id"] != (await ada.record())["id"]
        assert len(await other.own("fighters")) == 1


@pytest.mark.parametrize("flags", [["--max-worlds", "1"]])
async def test_a_full_server_says_so(game, ada):
    assert "no room" in (await (await game.guild()).user("Bo").run("start")).content


async def test_a_fight_happens_once_however_often_it_is_pressed(guild, ada):
    offer = snapshot(await ada.run("fight"))
    first, second, *_ = buttons(offer[1])
    results = await asyncio.gather(ada.press(offer, first), ada.press(offer, first))
    assert "out of date" in (await ada.press(offer, second)).content
    [fight] = await ada.own("fights")
    assert results == [offer[0]] * 2
    assert ("You beat" if fight["winner"]["name"] == "Ada" else "beat you") in offer[0].content
    assert "Choose a weapon" in (await ada.press(offer[0], "Fight again")).content


async def test_fighting_a_member(guild, ada, bo):
    assert "other than yourself" in (await ada.run("fight", member=ada)).content
    assert "not in the game" in (await ada.run("fight", member=guild.user("Cy"))).content
    await ada.press(await ada.run("fight", member=bo), "Spear")
    assert len(await bo.own("fights")) == 1
    assert "Try again <t:" in (await bo.run("fight", member=ada)).content
    assert "Their wins and losses: Spear" in (await (await guild.player("Di")).run("fight", member=bo)).content


async def test_shopping_pays_once_and_a_map_opens_a_region(ada):
    shop = await ada.run("shop")
    assert "Win a few fights" in (await ada.pick(shop, "Lure")).content
    await pay(ada, 1300)
    seen = snapshot(shop)
    await asyncio.gather(ada.pick(seen, "Lure"), ada.pick(seen, "Lure"))
    assert "4 × Lure" in shop.content

    other = await ada.run("shop")
    await ada.pick(shop, "Map of Lantern")
    await ada.pick(other, "Map of Lantern")
    assert "🪙 880" in other.content
    assert not [label for label, *_ in options(shop) if "Lantern" in label]
    await ada.press(await ada.run("explore"), "Lantern Marsh")
    assert [it["region"] for it in await ada.own("battles")] == ["marsh"]


async def test_a_catch_joins_the_team(guild, ada):
    strong = await give(ada, "pyrelion", 60)
    await guild.api.patch(f"/teams/{(await ada.own('teams'))[0]['id']}", {"members": [{"creature": strong["id"]}]})
    await guild.api.post(f"/players/{(await ada.record())['id']}/items", {"item": "golden_lure", "quantity": 50})
    screen = await ada.run("explore")
    while "Explore again" not in buttons(screen):
        await ada.press(screen, "Use Golden Lure")
    assert "It joins your team" in screen.content
    assert len(await lineup(ada)) == 2
    assert all(it.viewer == ada.id for it in guild.discord.messages if "wild" in it.content)


async def test_a_win_in_the_wilds_tells_what_it_taught(guild, ada):
    sure_win = {"moves": {"ember": {"priority": 10}}, "species": {"cindercub": {"attack": 10000}}}
    # A wild creature that knew Ember would strike first.
    meadow = {"levels": [60, 60], "species": {"mossling": 1}}
    await guild.api.patch("/rules", sure_win | {"regions": {"meadow": meadow}})
    screen = await ada.press(await ada.run("explore"), "Ember")
    assert "You won" in screen.content
    assert "experience" in screen.content
    assert "evolved into Ashmane" in screen.content


async def test_a_move_is_played_once_and_works_after_a_restart_of_everything(game, guild, ada):
    await guild.api.patch("/rules", {"species": {"cindercub": {"hit_points": 10000, "attack": 1}}})
    screen = await ada.run("explore")
    seen = snapshot(screen)
    await asyncio.gather(ada.press(seen, "Ember"), ada.press(seen, "Ember"), ada.press(seen, "Pounce"))
    assert [it["turn"] for it in await ada.own("battles")] == [2]

    game.server.restart()
    await game.restart_bot()
    game.discord.now += 3600
    await ada.press(screen, moves(screen)[0])
    assert [it["turn"] for it in await ada.own("battles")] == [3]
    again = await ada.run("explore")
    assert again.content == screen.content
    assert "got away" in (await ada.press(again, "Flee")).content
    assert "got away" in (await ada.press(screen, "Ember")).content

    seen = snapshot(screen)
    await asyncio.gather(ada.press(seen, "Explore again"), ada.press(seen, "Explore again"))
    assert len(await ada.own("battles")) == 2


async def test_building_a_team(guild, ada):
    for species, level in [("dabblet", 20), ("mossling", 3), ("rooklet", 2), ("cindercub", 5)]:
        await give(ada, species, level)
    screen = await ada.run("team")
    for name, label, expected in [
        ("Dabblet", "Add to the team", ["cindercub", "dabblet"]),
        ("Mossling", "Add to the team", ["cindercub", "dabblet", "mossling"]),
        ("Rooklet", "Replace Mossling", ["cindercub", "dabblet", "rooklet"]),
        ("Dabblet", "Put it first", ["dabblet", "cindercub", "rooklet"]),
        ("Rooklet", "Take it out", ["dabblet", "cindercub"]),
    ]:
        seen = snapshot(await ada.pick(screen, name))
        await asyncio.gather(ada.press(seen, label), ada.press(seen, label))
        assert await lineup(ada) == expected

    await ada.pick(screen, "Dabblet")
    await ada.pick(screen, options(screen)[0][0])
    chosen = next(line for line in screen.content.splitlines() if "Dabblet" in line)
    assert "," not in chosen
    await ada.pick(screen, "Cindercub Lv 5")
    assert list(buttons(screen)) == ["Replace Cindercub Lv 1", "Set free", "Team"]
    await ada.press(screen, "Replace")
    assert chosen in screen.content

    await ada.press(await ada.pick(screen, "Mossling"), "Set free")
    seen = snapshot(screen)
    await asyncio.gather(ada.press(seen, "Set it free"), ada.press(seen, "Set it free"))
    assert "mossling" not in [it["species_id"] for it in await ada.own("creatures")]
    assert not ada.private("out of date")


async def test_the_largest_collection_and_bag_fit_in_a_message(guild, ada):
    catalog, player = await guild.api.get("/catalog"), await ada.record()
    for species in (list(catalog["species"]) * 2)[:59]:
        await give(ada, species, 100)
    for item in catalog["items"]:
        await guild.api.post(f"/players/{player['id']}/items", {"item": item, "quantity": 99})
    screen = await ada.run("team")
    assert len(options(screen)) == 60
    await ada.press(await ada.pick(screen, options(screen)[30][0]), "Add")
    await ada.press(await ada.pick(screen, options(screen)[58][0]), "Add")
    assert "99 × Golden Lure" in (await ada.run("shop")).content
    screen = await ada.press(await ada.run("explore"), "The Dawn Peaks")
    assert "Flee" in buttons(screen)
    assert "room for another" in screen.content


async def test_a_leaderboard_shows_the_top_ten_and_your_own_place(guild, ada):
    for number in range(10):
        await guild.player(f"Rival {number}")
    last = await guild.player("Zed")
    board = await last.run("leaderboard")
    assert len(board.content.splitlines()) == 12
    assert "**Zed**" in board.content.splitlines()[-1]
    assert "**Zed**" in (await last.press(board, "Fighters")).content
    assert "Cindercub of Ada" in (await last.press(board, "Creatures")).content
