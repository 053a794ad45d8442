// A small game played through types generated from openapi.yaml. It must compile and then pass.
// Each @ts-expect-error shows that the types refuse a mistake, and so have not decayed to `any`.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./build/schema.js";

type Schemas = components["schemas"];

const api = createClient<paths>({ baseUrl: process.argv[2] });

async function createFighter(name: string, kind: Schemas["Kind"], spear: number) {
  const body = { name, age: 30, wealth: 100, kind, skills: { spear } };
  const { data, error } = await api.POST("/fighters", { body });
  assert(data, error?.detail);
  return data;
}

/** An event's `type` tells the compiler what its `data` holds. */
function winnerOf(event: Schemas["Event"]): string | undefined {
  switch (event.type) {
    case "fight.finished":
      return event.data.fight?.winner.name;
    case "battle.finished":
      return event.data.battle?.winner?.name;
    case "creature.evolved":
      // @ts-expect-error: an evolution has no fight
      return event.data.fight;
    default:
      return undefined;
  }
}

const ida = await createFighter("Ida", "wizard", 9);
const bors = await createFighter("Bors", "warrior", 1);
// @ts-expect-error: skills never come back
assert.equal(ida.skills, undefined);
// @ts-expect-error: a guest's fighter has no owner, so this needs a check for null
assert.throws(() => ida.owner.name);

const issued = await api.POST("/fighters/{id}/challenges", {
  params: { path: { id: ida.id } },
  body: { opponent: bors.id, skill: "spear" },
});
assert(issued.data);
const params = { path: { id: issued.data.challenge.id } };
const accepted = await api.POST("/challenges/{id}/accept", { params });
assert.equal(accepted.data?.fight?.prize, 25);

const late = await api.POST("/challenges/{id}/decline", { params });
assert.equal(late.error?.code, "challenge_not_pending");

const slip = await api.POST("/fighters/{id}/challenges", {
  params: { path: { id: ida.id } },
  // @ts-expect-error: there is no such skill
  body: { opponent: bors.id, skill: "bow" },
});
assert.equal(slip.error?.errors?.[0]?.pointer, "/skill");

const events = await api.GET("/events", { params: { query: { order: "newest", limit: 1 } } });
assert.deepEqual(events.data?.items.map(winnerOf), ["Ida"]);
console.log(accepted.data?.summary);
