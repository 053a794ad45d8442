import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bot, Client } from 'tiltyard';
import { all, eventually, serve } from './support.js';

const WILDS = { rules: 'extends = "wilds"' };
const hardest = ({ options }) => options.toSorted((a, b) => (b.damage ?? 0) - (a.damage ?? 0))[0];

function logInto(lines) {
  return { log: { info() {}, warn: (...words) => lines.push(words.join(' ')) } };
}

/** Plays until the test ends, and returns the bot's warnings. */
function play(t, client, choose) {
  const [warnings, stop] = [[], new AbortController()];
  const playing = new Bot(client, choose, logInto(warnings)).play(stop);
  t.after(() => {
    stop.abort();
    return playing;
  });
  return warnings;
}

test('a bot spars to the end with one team, even if its function is broken', async (t) => {
  const ada = await (await serve(t, WILDS)).signUp('Ada');
  const warnings = [];
  const broken = [() => 'move:nonsense', () => undefined, () => assert.fail('a slip')];
  const bot = new Bot(ada, async (turn) => (broken.shift() ?? hardest)(turn), logInto(warnings));
  for (const style of [undefined, 'random']) assert.equal((await bot.spar(style)).status, 'finished');
  assert.match(warnings.join('\n'), /^.*move:nonsense\n.*must return one of move:.*\n.*a slip$/);
  assert.equal((await ada.get('/teams', { owner: (await ada.get('/players/me')).id })).items.length, 1);
});

test('a bot goes on when another program has played its turn', async (t) => {
  const ada = await (await serve(t, WILDS)).signUp('Ada');
  const warnings = [];
  const late = async (turn) => {
    const body = { team: turn.team.id, turn: turn.turn, choice: hardest(turn).choice };
    if (turn.turn === 1) await ada.post(`/battles/${turn.battle.id}/choices`, body);
    return body.choice;
  };
  assert.equal((await new Bot(ada, late, logInto(warnings)).spar()).status, 'finished');
  assert.match(warnings.join('\n'), /^The choice for turn 1 of .* was refused[^\n]*$/);
});

test('a bot stops with the reason when its token is revoked', async (t) => {
  const { server, admin } = await serve(t, WILDS);
  const { player, token } = await admin.post('/players', { name: 'Ada' });
  const playing = new Bot(new Client(server.url, token), hardest, logInto([])).play();
  const stopped = assert.rejects(playing, { code: 'unauthorized' });
  await eventually(
    'it has a team',
    async () => (await admin.get('/teams', { owner: player.id })).items.length,
  );
  await admin.delete(`/players/${player.id}/tokens`);
  await server.kill();
  await server.run();
  await stopped;
});

test('bots with no team play a live contest in a frozen world, through a restart', async (t) => {
  const { server, admin } = await serve(t, WILDS);
  const tokens = [await server.token('Ada'), await server.token('Bo')];
  await admin.patch('/rules', { entry: { access: 'closed' } });
  let [choices, restart] = [0, null];
  const choose = (turn) => {
    if (++choices === 20) restart = server.kill().then(() => server.run());
    return hardest(turn);
  };
  // With no retries of their own, the clients leave the outage to the bots.
  const warnings = tokens.map((token) => play(t, new Client(server.url, token, { retryFor: 0 }), choose));
  await eventually('both wait for a team', () =>
    warnings.every(([first]) => first?.includes('given a team')),
  );

  const settings = { kind: 'teams', live: true, deals: 2, turn_seconds: 60, enter_everyone: true };
  const { id } = await admin.post('/tournaments', { name: 'Final', format: 'round_robin', ...settings });
  await admin.post(`/tournaments/${id}/start`);
  await eventually('the server has restarted', () => restart?.then(() => true));
  await eventually('it ends', async () => (await admin.get(`/tournaments/${id}`)).status === 'finished');
  const battles = await all(admin.items('/battles', { tournament: id, status: 'finished' }));
  assert.equal(battles.filter(({ ending }) => ending !== 'timeout').length, 4);
});
