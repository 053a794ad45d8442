"""What the tools share: who is playing, and writes that are safe to repeat."""

import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from ..client import AsyncClient
from ..errors import TiltyardError
from ..types import Battle

Answer = dict[str, Any]

# An MCP client resends a broken call under a new id, so only the arguments can show that it is a repeat.
ActionId = Annotated[
    str,
    Field(description='Any text that you have not used before, such as "k3f9". The same call again acts only once.'),
]


class Refusal(TiltyardError):
    """A refusal by the tools themselves. Its text says what to do instead."""

    def __init__(self, code: str, instead: str) -> None:
        super().__init__(instead)
        self.code = code


def pick(source: Mapping[str, Any], *keys: str) -> Answer:
    """Those fields that have a value, which keeps answers short."""
    return {key: source[key] for key in keys if source.get(key) is not None}


class Session:
    def __init__(self, client: AsyncClient) -> None:
        self.client = client

    async def me(self) -> Answer:
        if not self.client.token:
            raise Refusal("not_signed_up", "Call sign_up first.")
        return pick(await self.client.get("/players/me"), "id", "name")

    async def own(self, path: str) -> list[Any]:
        """The player's fighters, creatures or teams, oldest first."""
        return [item async for item in self.client.items(path, owner=(await self.me())["id"])]

    async def unfinished_battles(self) -> list[Battle]:
        player = (await self.me())["id"]
        return [
            battle
            for status in ("pending", "active")
            async for battle in self.client.items("/battles", owner=player, status=status)
            if battle["kind"] == "teams"
        ]

    async def post_once(self, path: str, body: Answer, action_id: str) -> tuple[Any, Answer]:
        """Returns the response, and a note for the answer if the call was a repeat."""
        key = hashlib.sha256(json.dumps([path, body, action_id]).encode()).hexdigest()
        response = await self.client.request("POST", path, body=body, key=key)
        note = {
            "repeated": "This same call was made before, and did nothing new. To act again, use a new action_id or turn."
        }
        return response.json(), note if "Idempotent-Replayed" in response.headers else {}
