import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OUTAGE, setUp } from './support/setup.js';

/** Damage is not random here: each strike takes 10 of 20 hit points, so whoever moves first wins. */
const RULES = `
[entry]
access = "players"
[creatures]
miss_chance = 0.0
critical_chance = 0.0
[battles]
turn_seconds = 600
`;

async function raise(player, species, evolved) {
  await player.goTo('Roster');
  await player.follow('Create a creature');
  await player.fill({ Species: species, 'Hit points': 20, Attack: 12, Defense: 2, 'Evolves into': evolved });
  await player.press('Create the creature');
  await player.seesHeading(species);
  return Object.assign(player, { species, evolved, creature: player.id });
}

function seesHitPoints(watcher, { species }, left) {
  return watcher.sees(`${left} / 20`, watcher.page.getByRole('meter', { name: `Hit points of ${species}` }));
}

test('two players go through a request, a fight, a battle, a restart and an evolution', async (t) => {
  const { server, visit } = await setUp(t, { rules: RULES, durable: true });
  const [ada, bo] = [await visit({ reducedMotion: 'no-preference' }), await visit()];
  const both = (deed) => Promise.all([ada, bo].map(deed));

  await ada.signUp('Ada');
  await ada.fill({ Name: 'Maud' });
  await ada.page.getByRole('slider', { name: 'Mace' }).fill('9');
  await ada.press('Create the fighter');
  await bo.signUp('Bo');
  await bo.fill({ Name: 'Ragnar' });
  await bo.page.getByRole('radio', { name: /^Warrior/ }).check();
  await bo.page.getByRole('slider', { name: 'Mace' }).fill('1');
  await bo.press('Create the fighter');
  await bo.seesHeading('Ragnar');

  // A warrior leaves the challenge pending, and its owner sees it without reloading.
  await ada.follow('Find a rival');
  await ada.fill({ 'Search by name': 'rag' });
  await ada.page.getByRole('radio', { name: 'Mace' }).check();
  await ada.press('Challenge', ada.item('Ragnar'));
  await ada.sees('Maud challenges Ragnar', ada.panel('Challenges from you'));
  await bo.goTo(/Inbox 1/);
  await bo.press('Accept');
  await bo.seesHeading('Maud wins');
  await bo.sees('+25');
  await ada.sees('None is waiting for an answer.');

  await raise(ada, 'Wicklet', 'Dawnwing');
  await raise(bo, 'Burrlet', 'Oakheart');
  await ada.follow('Find a rival');
  await ada.press('Propose a battle', ada.item('Burrlet'));
  await ada.sees('Waiting for Burrlet to answer');
  assert.equal(await ada.button('Accept').count(), 0);
  await bo.goTo(/Inbox 1/);
  await bo.follow('Answer');
  await bo.seesBeside(bo.button('Accept'), /Win \d+ experience.* Each turn has 10 minutes/);
  await bo.press('Accept');
  await both((player) => player.sees(' to move'));

  const { to_move } = await server.get(`/battles/${ada.id}`);
  const [first, second] = to_move.id === ada.creature ? [ada, bo] : [bo, ada];
  await first.sees(`Your turn: ${first.species} to move`);
  await first.sees(/^\d+:\d\d$/, first.page.getByRole('timer'));
  await first.cannot(first.button('Special attack'), 'has not evolved');
  assert.equal(await second.button('Attack').isDisabled(), true);
  await first.press('Attack');
  await both((player) => seesHitPoints(player, second, 10));
  await both((player) => player.sees('−10'));

  await both((player) => player.excuse(OUTAGE));
  await server.kill();
  await both((player) => player.isOffline());
  await server.run();
  await both((player) => player.isLive());

  await second.press('Attack');
  await both((player) => seesHitPoints(player, first, 10));
  await first.press('Attack');
  await both(async (player) => {
    const evolution = player.page.getByRole('dialog', { name: 'Evolution' });
    await evolution.getByRole('heading', { name: first.evolved }).waitFor();
    await player.sees(first === ada ? 'Light resists Tech' : 'Nature resists Dark', evolution);
    await player.press('Onward');
    await player.sees(/^\w+ wins$/);
    await seesHitPoints(player, second, 0);
  });
  assert.equal((await server.get(`/creatures/${first.creature}`)).species, first.evolved);
});
