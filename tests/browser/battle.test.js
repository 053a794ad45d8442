import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/setup.js';

test('a wizard prepares, strikes and forfeits against a warrior that the server plays', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  await server.fighter('Morwen', { kind: 'wizard' }, token);
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' });
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(`/fighters/${ragnar.id}`);
  await ada.press('Propose a battle');
  await ada.press('Accept, and let the server play Ragnar');

  await ada.sees('Vulnerable');
  await ada.press('Prepare a spell');
  await ada.seesBeside(ada.button('Prepare a spell'), 'A spell is ready');
  await ada.press('Strike');
  await ada.sees('48 / 60', ada.page.getByRole('meter', { name: 'Hit points of Ragnar' }));

  ada.page.once('dialog', (dialog) => dialog.accept());
  await ada.press('Forfeit');
  await ada.sees('Ragnar wins by forfeit');
});

test('an old battle shows its sides as they stood, with the match-up, and can be replayed', async (t) => {
  const { server, visit } = await setUp(t);
  const evolved = async (species) => {
    const creature = await server.creature('Egg', { evolution: { level: 2, species } });
    await server.post(`/creatures/${creature.id}/experience`, { amount: 200 });
    return creature.id;
  };
  const [moss, moth] = [await evolved('Mossback'), await evolved('Hexmoth')];
  const battle = await server.post('/battles', { challenger: moss, opponent: moth, auto: true });
  const { winner } = (await server.post(`/battles/${battle.id}/accept`, { auto: true })).battle;
  const [loser, loserName] = winner.id === moss ? [moth, 'Hexmoth'] : [moss, 'Mossback'];
  await server.post(`/creatures/${loser}/rest`);

  const watcher = await visit({ reducedMotion: 'no-preference' });
  await watcher.page.clock.install();
  await watcher.open('/battles');
  await watcher.follow('Replay');
  const bar = watcher.page.getByRole('meter', { name: `Hit points of ${loserName}` });
  await watcher.sees(/^0 \/ 37$/, bar);
  assert.equal(await watcher.page.getByText('Special attack is resisted').count(), 2);

  // With the page's timers paused, the replay stays on its first step.
  await watcher.page.clock.pauseAt(Date.now() + 60_000);
  await watcher.press('Replay');
  await watcher.sees('37 / 37', bar);
  await watcher.press('Skip to the end');
  await watcher.sees(/^0 \/ 37$/, bar);
  await watcher.sees(`${winner.name} wins`);
});

test('a creature trained from its own page evolves there', async (t) => {
  const { server, visit } = await setUp(t);
  const { id } = await server.creature('Cogling', { evolution: { level: 2, species: 'Voltaur' } });
  const guest = await visit();
  await guest.open(`/creatures/${id}`);
  await guest.sees('Evolves into Voltaur at level 2');
  await guest.press('Train to the next level');
  await guest.sees('Tech resists Light', guest.page.getByRole('dialog'));
  assert.equal(await guest.page.evaluate(() => document.getAnimations().length), 0, 'motion is reduced');
  await guest.press('Onward');
  await guest.seesHeading('Voltaur');
  await guest.page.getByRole('img', { name: 'Experience: 0, 200' }).waitFor();
});

/** A battle under way between Ada's and Bo's creatures of one species. */
async function namesakes(t) {
  const { server, visit } = await setUp(t, { rules: '[creatures]\nmiss_chance = 0.0' });
  const sides = [];
  for (const owner of ['Ada', 'Bo']) {
    const token = await server.token(owner);
    sides.push({ ...(await server.creature('Wicklet', { max_hit_points: 90 }, token)), token });
  }
  const { id } = await server.post(
    '/battles',
    { challenger: sides[0].id, opponent: sides[1].id },
    sides[0].token,
  );
  const { battle } = await server.post(`/battles/${id}/accept`, {}, sides[1].token);
  const [first, second] = battle.to_move.id === sides[0].id ? sides : sides.toReversed();
  const attack = () => server.post(`/creatures/${first.id}/attack`, { target: second.id }, first.token);
  const forfeit = () => server.post(`/battles/${id}/forfeit`, { side: second.id }, second.token);
  return { server, id, first, second, attack, forfeit, watcher: await visit() };
}

test('two creatures of one species are told apart by their owners', async (t) => {
  const { id, first, second, attack, watcher } = await namesakes(t);
  await attack();
  await watcher.open(`/battles/${id}`);
  await watcher.sees(`${second.owner.name}’s Wicklet to move`);
  await watcher.sees(`${first.owner.name}’s against ${second.owner.name}’s`, watcher.panel('Blow by blow'));
  await watcher.open('/battles');
  await watcher.sees('Ada’s Wicklet against Bo’s Wicklet');
  await watcher.open('/creatures');
  await watcher.item('Played by Bo').waitFor();
});

test('with reduced motion a replay goes step by step, and starts with no blow on show', async (t) => {
  const { id, attack, forfeit, watcher } = await namesakes(t);
  await attack();
  await forfeit();
  await watcher.page.clock.install();
  await watcher.open(`/battles/${id}`);
  await watcher.button('Replay').waitFor();
  await watcher.page.clock.pauseAt((await watcher.page.evaluate(() => Date.now())) + 5000);
  for (let replays = 0; replays < 2; replays++) {
    await watcher.press('Replay');
    await watcher.button('Skip to the end').waitFor();
    assert.equal(await watcher.page.locator('.splash').count(), 0);
    await watcher.page.clock.runFor(3000);
    await watcher.page.locator('.splash').waitFor();
  }
});

test('a battle forfeited before any blow does not show today’s figures', async (t) => {
  const { server, id, first, forfeit, watcher } = await namesakes(t);
  await forfeit();
  await server.post(`/creatures/${first.id}/experience`, { amount: 500 }, first.token);
  await watcher.open(`/battles/${id}`);
  await watcher.sees('wins by forfeit');
  await watcher.sees('Won without a blow');
  await watcher.sees('Gave up before any blow');
  assert.equal(await watcher.main.getByText(/^Level /).count(), 0);
  assert.equal(await watcher.main.getByRole('meter').count(), 0);
});

test('a replay opens as the battle began, and its evolution does not outlive Back', async (t) => {
  const rules = '[creatures]\nmiss_chance = 0.0\n[strikes.damage]\nfighter = 0';
  const { server, visit } = await setUp(t, { rules });
  const fought = (one, other) =>
    server.post('/battles', { challenger: one.id, opponent: other.id, auto: true });
  const wizard = () => server.fighter('Morwen', { kind: 'wizard' });
  const [morwen, tam] = [await wizard(), await server.fighter('Tam', { auto_accept: true })];
  // Only a wizard who moves first is first pictured with a spell.
  let duel;
  do duel = await fought(morwen, tam);
  while ((await server.get(`/events?subject=${duel.id}`)).items[2].type !== 'fighter.prepared');
  const prey = await server.creature('Duskit', { attack: 0, auto_accept: true });
  const evolution = { level: 2, species: 'Dawnwing' };
  // One that wins with the battle's only blow is pictured only in its new form.
  let rout;
  do rout = await fought(await server.creature('Wicklet', { attack: 99, evolution }), prey);
  while (rout.turns_played > 1);

  const watcher = await visit();
  await watcher.page.clock.install();
  await watcher.open(`/battles/${duel.id}`);
  await watcher.button('Replay').waitFor();
  await watcher.page.clock.pauseAt((await watcher.page.evaluate(() => Date.now())) + 5000);
  const plates = watcher.page.locator('.plate');
  await watcher.press('Replay');
  await watcher.sees('Vulnerable', plates.first());

  await watcher.open(`/battles/${rout.id}`);
  await watcher.sees('Dawnwing', plates.first());
  await watcher.press('Replay');
  await watcher.sees('Wicklet', plates.first());
  assert.doesNotMatch((await watcher.main.textContent()) + (await watcher.page.title()), /Dawnwing/);
  await watcher.press('Skip to the end');
  await watcher.page.getByRole('dialog').waitFor();
  await watcher.page.goBack();
  await watcher.page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('a small phone shows the clock, both sides’ hit points and the moves, with nothing over them', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[battles]\nturn_seconds = 600' });
  const token = await server.token('Ada');
  const sturdy = { max_hit_points: 90, evolution: { level: 5, species: 'Dawnwing' } };
  const mine = await server.creature('Wicklet', sturdy, token);
  const rival = await server.creature('Duskit', { ...sturdy, auto_accept: true });
  const { id } = await server.post('/battles', { challenger: mine.id, opponent: rival.id }, token);
  const ada = await visit({ viewport: { width: 360, height: 640 } });
  await ada.signIn(token);
  await ada.open(`/battles/${id}`);
  await ada.cannot(ada.button('Special attack'), 'not evolved');
  const meters = await ada.main.getByRole('meter').all();
  for (const part of [ada.page.getByRole('timer'), ...meters, ada.button('Attack'), ada.button('Forfeit')]) {
    const isUncovered = await part.evaluate((element) => {
      const { x, width, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
    });
    assert.ok(isUncovered, await part.textContent());
  }
});

test('an evolution in a battle that the server played is shown when the battle opens', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[creatures]\nmiss_chance = 0.0' });
  const token = await server.token('Ada');
  await server.creature('Wicklet', { attack: 99, evolution: { level: 2, species: 'Dawnwing' } }, token);
  await server.creature('Duskit', { attack: 0, auto_accept: true });
  const ada = await visit();
  await ada.signIn(token);
  await ada.open('/creatures');
  await ada.field('In a battle, let the server play my turns').check();
  await ada.press('Propose a battle');
  await ada.sees('Dawnwing', ada.page.getByRole('dialog', { name: 'Evolution' }));
  await ada.press('Onward');
  await ada.sees('evolved into Dawnwing', ada.page.locator('.spoils'));
});
