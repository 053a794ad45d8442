// It only has to compile. Each @ts-expect-error shows that the types have not decayed to `any`.

import { ApiError, Bot, Client, type Fighter, type Turn } from 'tiltyard';

const client = new Client('http://127.0.0.1:8080');

// A game may have any skills.
const ida: Fighter = await client.post('/fighters', {
  name: 'Ida',
  age: 30,
  wealth: 9,
  skills: { laser: 9 },
});
// @ts-expect-error: skills never come back
console.log(ida.skills);
// @ts-expect-error: a guest's fighter has no owner
console.log(ida.owner.name);
// @ts-expect-error: there is no such kind
await client.post('/fighters', { name: 'Bors', age: 30, wealth: 9, kind: 'archer' });

const { fight } = await client.post(`/fighters/${ida.id}/challenges`, { opponent: ida.id, skill: 'laser' });
// @ts-expect-error: a prize is a number
fight?.prize.toUpperCase();
// @ts-expect-error: there is no such filter
await client.get('/fighters', { colour: 'red' });
// @ts-expect-error: a player has no wealth
console.log((await client.get('/players/me')).wealth);

const imported = await client.post('/players/import', 'Ada\nBo\n', { query: { header: false } });
console.log(imported.items[0]?.token);
const nothing: null = await client.delete(`/fighters/${ida.id}`);
console.log(nothing, (await client.get('/a/route/of/a/later/release')).anything);

for await (const row of client.items('/leaderboards/rating', { limit: 10 })) {
  // @ts-expect-error: a row has a score
  console.log(row.rank, row.rating);
}

for await (const event of client.events({ type: ['fight.finished', 'creature.evolved'] })) {
  if (event.type === 'fight.finished') console.log(event.data.fight?.winner.name);
  // @ts-expect-error: an evolution has no fight
  if (event.type === 'creature.evolved') console.log(event.data.fight);
}

await new Bot(client, (turn: Turn) => turn.options[0]).spar().catch((error) => {
  // @ts-expect-error: there is no such code
  if (error instanceof ApiError && error.code === 'cool_down') console.log(error.problem.retry_at);
});
// @ts-expect-error: a choice is not a number
new Bot(client, () => 0);
