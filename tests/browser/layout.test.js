import { test } from 'node:test';
import { setUp } from './support/setup.js';

test('the winner’s glow does not cover their link', async (t) => {
  const { server, visit } = await setUp(t);
  const { fight } = await server.challenge(await server.fighter('Maud'), await server.fighter('Tam'));
  const guest = await visit({ viewport: { width: 1280, height: 800 } });
  await guest.open(`/fights/${fight.id}`);
  await guest.main.getByRole('link', { name: fight.winner.name }).click({ position: { x: 10, y: 3 } });
  await guest.seesHeading(fight.winner.name);
});
