"""Rows of the `isolation` part in which one client gives a world a lot of work."""

import time
from datetime import UTC, datetime

from client import NEIGHBOUR_ADDRESS, Client, Refused, create_all, create_fighters, wait_until
from scenario import Scenario

ERASE_SECONDS = 15
SMALL_WORLD = "/worlds/small"
# The kinds in `tiltyard_entities` that add up to what the limit counts. `people` includes `fighters`.
COUNTED_KINDS = [
    "players",
    "people",
    "creatures",
    "challenges",
    "battles",
    "tournaments",
    "entries",
    "matches",
    "other",
]


def round_robins(it: Scenario) -> None:
    """The admin schedules them, because the rate limit would make a guest wait 5 s after each."""
    it.start()
    count, entrants = it.scaled(64), create_fighters(it.server, [""] * it.scaled(128, least=16))
    due = time.time() + 3
    body = {"name": "League", "format": "round_robin", "entrants": entrants, "entries_per_player": 0}
    body["starts_at"] = datetime.fromtimestamp(due, UTC).isoformat()
    create_all(it.server, [("/tournaments", body, "")] * count)
    time.sleep(max(0, due - 0.5 - time.time()))

    def any_is(status: str) -> bool:
        return bool(it.admin.get(f"/tournaments?status={status}&limit=1")["items"])

    with it.measure(f"{count} round robins of {len(entrants)} at one moment") as result:
        if time.time() > due:
            result.note("they began before the probes did", False)
        wait_until("all have ended", lambda: not any_is("open") and not any_is("running"))
        seconds = time.time() - due
    finished = len(it.admin.get("/tournaments?status=finished&limit=100")["items"])
    result.note(f"{finished} finished in {seconds:.1f} s", finished == count)


def reopening(it: Scenario) -> None:
    """The probe in that world is the reader."""
    it.start()
    it.admin.send("PATCH", "/rules", {"fights": {"challenge_expiry_seconds": 86_400}})
    warriors = create_fighters(it.server, [""] * it.scaled(850), kind="warrior")
    pairs = [
        (challenger, warriors[(number + step) % len(warriors)])
        for number, challenger in enumerate(warriors)
        for step in range(1, min(101, len(warriors)))
    ]
    create_all(it.server, [(f"/fighters/{a}/challenges", {"opponent": b, "skill": "spear"}, "") for a, b in pairs])

    with it.measure(f"closing and reopening, with {len(pairs):,} expiring requests", "", "world_closed") as result:
        times = 0
        for _ in it.repeat(0.3):
            it.admin.send("PATCH", "/rules", {"entry": {"access": "closed"}})
            time.sleep(0.1)
            it.admin.send("PATCH", "/rules", {"entry": {"access": "open"}})
            times += 1
    pending = it.admin.get("/")["counts"]["challenges"]
    result.note(f"{times} times, and {pending:,} still pending", pending == len(pairs))


def busy_fighter(it: Scenario) -> None:
    it.start()
    count, (fighter,) = it.scaled(45_000), create_fighters(it.server, [""])
    create_all(it.server, [("/tournaments", {"name": "Ladder", "format": "ladder", "entrants": [fighter]}, "")] * count)

    with it.measure(f"listing the {count:,} tournaments of one fighter") as result:
        with Client(it.server.address, source=NEIGHBOUR_ADDRESS) as guest:
            pages = [len(guest.get(f"/tournaments?entrant={fighter}")["items"]) for _ in it.repeat(0.1)]
        result.note(f"{len(pages)} pages", all(pages))

    with it.measure(f"deleting a fighter who is in {count:,} tournaments") as result:
        it.admin.send("DELETE", f"/fighters/{fighter}")
        last_event = f"/events?subject={fighter}&order=newest&limit=1"
        seconds = wait_until(
            "it is deleted", lambda: [e["type"] for e in it.admin.get(last_event)["items"]] == ["fighter.deleted"]
        )
        result.note(f"done in {seconds:.1f} s")


def erase_loop(it: Scenario) -> None:
    it.start()
    count = len(create_fighters(it.server, [""] * it.scaled(200_000)))
    erasures: list[str] = []

    with it.measure(f"signing up and erasing in a loop, among {count:,} fighters") as result:
        with Client(it.server.address, source=NEIGHBOUR_ADDRESS) as guest:
            player = ""
            for number in it.repeat(0.005, it.scaled(ERASE_SECONDS)):
                try:
                    if not player:
                        guest.headers.clear()
                        account = guest.post("/players", {"name": f"Leaver {number}"})
                        player, guest.headers["Authorization"] = account["player"]["id"], f"Bearer {account['token']}"
                    erasures.append(guest.post("/erasures", {"subject": player})["id"])
                    player = ""
                except Refused as refusal:
                    if refusal.code not in ["rate_limited", "limit_reached"]:
                        raise
        wait_until("the last is done", lambda: it.admin.get(f"/erasures/{erasures[-1]}")["status"] == "done")
    held = it.admin.metric('entities{kind="other"}')
    result.note(f"{len(erasures)} erasures, and {held:.0f} left in memory", held == 0)


def finished_tournaments(it: Scenario) -> None:
    """A player signs up after every tenth cup, so the players and fighters alone stay under the limit."""
    it.start()
    it.create_world(SMALL_WORLD, max_entities=100)
    count, entrants = it.scaled(500, least=20), create_fighters(it.server, [""] * 8, world=SMALL_WORLD)
    cups, sign_ups = 0, list[int]()

    label = f"{count} finished tournaments, under `max_entities` 100"
    with it.measure(label, SMALL_WORLD) as result, Client(it.server.address, source=NEIGHBOUR_ADDRESS) as guest:
        for number in range(1, count + 1):
            cup = {"name": "Cup", "format": "knockout", "entrants": entrants}
            path = f"{SMALL_WORLD}/tournaments/{it.admin.post(f'{SMALL_WORLD}/tournaments', cup)['id']}"
            cups += it.admin.post(f"{path}/start")["tournament"]["status"] == "finished"
            if number % 10 == 0:
                sign_ups.append(guest.status("POST", f"{SMALL_WORLD}/players", {"name": f"Player {number}"}))
    accepted = sign_ups.count(200)
    result.note(f"{accepted} of {len(sign_ups)} sign-ups accepted", accepted == len(sign_ups) and cups == count)
    counted = sum(it.admin.metric(f'entities{{kind="{kind}"}}', SMALL_WORLD) for kind in COUNTED_KINDS)
    # The probe is a player with two fighters.
    live = len(entrants) + accepted + 3
    result.note(f"the metric counts {counted:.0f} of {live} live entities", counted == live)
