"""What schemathesis cannot learn from openapi.yaml: which ids exist, and which refusals of a
schema-valid request are right."""

import json
import uuid
from functools import cache
from typing import Any
from urllib.request import Request, urlopen

import schemathesis
from schemathesis import Case, HookContext, Response
from schemathesis.core.failures import AcceptedNegativeData, Failure
from schemathesis.openapi.checks import JsonSchemaError, RejectedPositiveData

# Refusals that depend on what the world holds, which no schema can say.
ABOUT_THE_WORLD = {
    "history_unavailable",
    "not_a_fighter",
    "self_attack",
    "self_challenge",
    "unknown_reference",
}
# Rules of form that the description states in words, since JSON Schema has none for them.
BEYOND_THE_SCHEMA = [
    "as the species' first letter says",
    "characters long, and has 0",  # Spaces at its ends do not count.
    "combining marks in a row at most",
    "is already in use",
    "cannot be used with `cycles`",
    "is not for a ladder",
    "is only for a ladder",
    "is only for a round robin",
    "is only for teams",
    "needs `live` to be true",
    "needs `suspended` to be true",
    "to fit the format and the limit of",
    "is required with `repeat`",
    "must be battle, since creatures do not fight",
    "must be in the future",
    "must be left out",
    "must have at least one visible character",
    "is refused: unknown key",
    "must be a table, with any of",
    "must be the id of a player",
    "must be the id of this battle's challenger or opponent",
    "must be the `next` of an earlier page",
    "must have no control or direction-override characters",
    "must start with a Latin letter",
    "must be battle, since teams do not fight",
    "must be the id of a team that is in this battle",
    # What a catalog holds differs between worlds, and changes while they run.
    "in GET /catalog",
    "must be one of: light, dark, nature, tech",
]


@schemathesis.hook
def filter_failure(ctx: HookContext, failure: Failure, case: Case[Any], response: Response) -> bool:
    """Whether a failure counts. Every check stays on, and only these cases are excused."""
    if isinstance(failure, RejectedPositiveData):
        problem = response.json()
        if case.path == "/players/import":
            # A schema can say only that the body is text, and not that it has the rows and columns asked for.
            return problem["code"] not in ("invalid_field", "invalid_query")
        faults = [error["detail"] for error in problem.get("errors", [problem])]
        return not (problem["code"] in ABOUT_THE_WORLD or all(map(is_beyond_the_schema, faults)))
    if isinstance(failure, AcceptedNegativeData) and case.path == "/players/import":
        # Schemathesis sends a body that is not a string, such as `[]`, as text, which is a list of one name.
        return "in body" not in failure.message
    if isinstance(failure, JsonSchemaError) and case.path == "/events/stream":
        # OpenAPI 3.1 describes the whole stream, a string. Schemathesis holds each event to that.
        return not (response.status_code == 200 and failure.schema == {"type": "string"})
    return True


def is_beyond_the_schema(fault: str) -> bool:
    return any(rule in fault for rule in BEYOND_THE_SCHEMA)


@schemathesis.hook
def before_call(ctx: HookContext, case: Case[Any], kwargs: dict[str, Any]) -> None:
    """Steers well-formed requests past the door, so that their answers get checked too."""
    if is_uuid(case.headers.get("Act-As")):  # It would name no player.
        del case.headers["Act-As"]
    if 0 < len(case.headers.get("Idempotency-Key", "")) <= 255:
        # Generated keys collide, and a key may serve only one request.
        case.headers["Idempotency-Key"] = str(uuid.uuid4())
    is_long_poll = case.path in ("/events", "/teams/{id}/turns", "/world-changes")
    if is_long_poll and str(case.query.get("wait")) in map(str, range(61)):
        case.query["wait"] = 0  # A long poll would hold its answer for up to a minute.
    if case.path == "/events/stream" and str(case.headers.get("Last-Event-ID", 0)).isdecimal():
        # From a place past the end, a stream speaks at once whatever its filters are.
        case.headers["Last-Event-ID"] = "999999999"

    # The stateful phase brings ids of its own, and deleting is left to it.
    if case.meta is None or case.meta.phase.name == "stateful" or case.method == "DELETE":
        return
    url = case.operation.schema.get_base_url().rstrip("/")
    collection = case.path.split("/")[1]
    for part in (case.path_parameters, case.query, case.body):
        for name in ("id", "challenger", "opponent", "target"):
            if isinstance(part, dict) and is_uuid(part.get(name)):
                sort = "fighters" if collection == "battles" and name != "id" else collection
                if sort not in ("players", "erasures") and (ids := existing(url, sort)):
                    part[name] = ids[uuid.UUID(str(part[name])).int % len(ids)]


def is_uuid(value: object) -> bool:
    try:
        return str(uuid.UUID(str(value))) == value
    except ValueError:
        return False


@cache
def existing(url: str, collection: str) -> list[str]:
    populate(url)
    return [item["id"] for item in call(f"{url}/{collection}")["items"]]


@cache
def populate(url: str) -> None:
    """Fighters of every kind with requests and proposals between them, and evolved creatures."""
    fighters = []
    for age, kind in enumerate(["fighter", "wizard", "warrior", "knight_errant"] * 3, start=20):
        fighter = {"name": "Regular", "age": age, "wealth": 1000, "kind": kind}
        fighters.append(call(f"{url}/fighters", fighter)["id"])
        creature = {"species": "Newt", "evolution": {"level": 2, "species": kind}}
        figures = {"max_hit_points": 500, "attack": 5, "defense": 5, "experience_value": 5}
        newt = call(f"{url}/creatures", creature | figures)["id"]
        call(f"{url}/creatures/{newt}/experience", {"amount": 200})
    for challenger in fighters[:4]:
        for opponent in fighters[4:]:
            sides = {"challenger": challenger, "opponent": opponent}
            call(f"{url}/battles", sides)
            call(f"{url}/fighters/{challenger}/challenges", {"opponent": opponent, "skill": "mace"})


def call(url: str, body: dict[str, Any] | None = None) -> Any:
    with urlopen(Request(url, None if body is None else json.dumps(body).encode())) as answer:
        return json.load(answer)
