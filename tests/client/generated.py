"""Uses a client that openapi-python-client generated: a fight, a filter, and words that it does not know."""

import sys
from uuid import UUID

import httpx
from tiltyard_client import Client, models
from tiltyard_client.api.challenges import challenge
from tiltyard_client.api.events import list_events
from tiltyard_client.api.fighters import create_fighter

client = Client(base_url=sys.argv[1], raise_on_unexpected_status=True)


def fighter(name: str, spear: int) -> UUID:
    body = models.NewFighter.from_dict({"name": name, "age": 30, "wealth": 100, "skills": {"spear": spear}})
    made = create_fighter.sync(client=client, body=body)
    assert isinstance(made, models.Fighter), made
    return made.id


ida, bors = fighter("Ida", 9), fighter("Bors", 1)
body = models.NewChallenge.from_dict({"opponent": str(bors), "skill": "spear"})
outcome = challenge.sync(ida, client=client, body=body)
assert isinstance(outcome, models.Outcome) and outcome.fight and outcome.fight.winner.name == "Ida", outcome
httpx.post(f"{sys.argv[1]}/people", json={"name": "Left out by the filter"}).raise_for_status()

Type = models.ListEventsTypeItem
page = list_events.sync(client=client, type_=[Type.FIGHTER_CREATED, Type.FIGHT_FINISHED])
assert isinstance(page, models.EventPage), page
created, finished = models.FighterCreatedEvent, models.FightFinishedEvent
assert [type(event) for event in page.items] == [created, created, finished], page

later = page.to_dict()
later["items"][0] |= {"type": "dragon.hatched", "data": {"wings": 2}}
unknown = models.EventPage.from_dict(later).items[0]
assert isinstance(unknown, models.UnknownEvent) and unknown.data["wings"] == 2, unknown

problem = httpx.get(f"{sys.argv[1]}/nowhere").json() | {"code": "dragon_asleep"}
assert models.Problem.from_dict(problem).code == "dragon_asleep"
print(outcome.summary)
