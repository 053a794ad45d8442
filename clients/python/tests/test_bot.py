import asyncio
import itertools
import re
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest
from tiltyard import ApiError, AsyncClient, Bot, Client

pytestmark = pytest.mark.anyio


@pytest.fixture
def server(serve):
    return serve("--rules", "wilds", "--rate-limit", "0")


@pytest.fixture
async def admin(server):
    async with AsyncClient(server.url, server.admin_token) as client:
        yield client


@pytest.fixture
async def ada(admin):
    return await invite(admin, "Ada")


async def invite(admin, name):
    return admin.with_token((await admin.post("/players", {"name": name}))["token"])


def hardest(turn):
    return max(turn["options"], key=lambda option: option.get("damage") or 0)


@asynccontextmanager
async def playing(client, choose):
    task = asyncio.create_task(Bot(client, choose).play())
    try:
        yield
    finally:
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task


async def ended(client, battle):
    async with asyncio.timeout(60):
        return (await anext(client.events(after=0, subject=[battle["id"]], type=["battle.finished"])))["data"]["battle"]


async def spar(client, team):
    return await client.post(f"/teams/{team['id']}/spar")


async def test_it_makes_the_choices_of_its_function(ada):
    chosen = {}

    def choose(turn):
        chosen[turn["turn"]] = hardest(turn)["choice"]
        return chosen[turn["turn"]]

    battle = await Bot(ada, choose).spar("random")
    assert battle["status"] == "finished"
    made = {
        event["data"]["turn"]: f"move:{step['move_id']}"
        async for event in ada.items("/events", subject=battle["id"], type="battle.turn")
        for step in event["data"]["steps"]
        if (step["kind"], step["side"]) == ("moved", "challenger")
    }
    assert made and made.items() <= chosen.items()


async def test_a_function_that_raises_or_returns_nonsense_still_ends_its_battle(ada, caplog):
    answers = itertools.cycle([lambda: 1 / 0, lambda: "move:nothing", lambda: None, list, lambda: {"choice": []}])
    battle = await Bot(ada, lambda turn: turn.clear() or next(answers)()).spar()
    assert battle["status"] == "finished"
    assert "ZeroDivisionError" in caplog.text and "returned 'move:nothing'" in caplog.text


async def test_a_turn_that_was_played_meanwhile_is_passed_over(ada, server, caplog):
    with Client(server.url, ada.token) as other:

        def choose(turn):
            body = {"team": turn["team"]["id"], "turn": turn["turn"], "choice": hardest(turn)["choice"]}
            other.post(f"/battles/{turn['battle']['id']}/choices", body)
            return body["choice"]

        assert (await Bot(ada, choose).spar())["status"] == "finished"
    assert "Too late for turn 1" in caplog.text


async def test_it_plays_several_battles_and_teams_through_a_crash(ada, server):
    reds = await ada.post("/teams", {"name": "Reds"})
    battles = [await spar(ada, reds) for _ in range(3)]
    calls = itertools.count()

    def choose(turn):
        if next(calls) == 4:
            server.restart()
        return hardest(turn)

    async with playing(ada, choose):
        await ended(ada, battles[0])
        battles.append(await spar(ada, await ada.post("/teams", {"name": "Blues"})))
        endings = [(await ended(ada, battle))["ending"] for battle in battles]
    assert not {"timeout", "forfeit"} & set(endings)


async def test_bots_with_no_team_play_a_live_contest_in_a_frozen_world(ada, admin, server, caplog):
    bo, calls = await invite(admin, "Bo"), itertools.count()
    await admin.patch("/rules", {"entry": {"access": "closed"}})

    def choose(turn):
        if next(calls) == 9:
            server.restart()
        return hardest(turn)

    async with playing(ada, choose), playing(bo, lambda turn: "nonsense"), asyncio.timeout(60):
        while caplog.text.count("Waiting to be given a team") < 2:
            await asyncio.sleep(0.02)
        settings = {"kind": "teams", "format": "round_robin", "live": True, "deals": 2, "turn_seconds": 600}
        contest = await admin.post("/tournaments", {"name": "The final", "enter_everyone": True, **settings})
        await admin.post(f"/tournaments/{contest['id']}/start")
        await anext(admin.events(after=0, subject=[contest["id"]], type=["tournament.finished"]))
    endings = [battle["ending"] async for battle in admin.items("/battles", tournament=contest["id"])]
    assert len(endings) == 4 and set(endings) <= {"defeat", "decision"}


async def test_it_waits_out_a_frozen_world(ada, admin, caplog):
    battle = await spar(ada, await ada.post("/teams", {"name": "Reds"}))
    await admin.patch("/rules", {"entry": {"access": "closed"}})
    async with playing(ada, hardest), asyncio.timeout(60):
        while "has to wait" not in caplog.text:
            await asyncio.sleep(0.02)
        await admin.patch("/rules", {"entry": {"access": "players"}})
        await ended(ada, battle)
    assert caplog.text.count("has to wait") == 1


async def test_it_stops_at_an_unknown_token(ada):
    with pytest.raises(ApiError) as refusal:
        await Bot(ada.with_token("unknown"), hardest).play()
    assert refusal.value.code == "unauthorized"


def test_the_command_line(server, tmp_path):
    bot = [sys.executable, "-c", "import tiltyard; tiltyard.run(lambda turn: turn['options'][0])"]

    def run(*arguments):
        return subprocess.run([*bot, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False)

    assert "--name" in run(server.url).stderr
    sparred = run(server.url, "--name", "Ada", "--spar", "2", "--style", "random")
    *summaries, total = sparred.stdout.splitlines()
    assert len(summaries) == 2 and sum(map(int, re.findall(r"\d+", total))) == 2, sparred

    [file] = tmp_path.glob("*.token")
    link = f"{server.url}/#/recover?token={file.read_text()}"
    with subprocess.Popen([*bot, link], stderr=subprocess.PIPE, text=True) as waiting:
        first_line = waiting.stderr.readline()
        waiting.terminate()
    assert first_line.startswith("Playing for Ada.")
