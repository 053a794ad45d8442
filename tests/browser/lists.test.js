import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/setup.js';

/** Asserts that a list shows `first` rows, and all `total` after "Show more". */
async function growsTo(visitor, within, first, total) {
  const rows = within.getByRole('listitem');
  await visitor.button('Show more', within).waitFor();
  assert.equal(await rows.count(), first);
  await visitor.press('Show more', within);
  await visitor.button('Show more', within).waitFor({ state: 'detached' });
  await rows.nth(total - 1).waitFor();
  assert.equal(await rows.count(), total);
}

test('rivals, a search, requests and a history each say that there is more, and give it', async (t) => {
  const { server, visit } = await setUp(t);
  for (let made = 0; made < 14; made++) await server.creature('Wicklet');
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' });
  const guest = await visit();
  await guest.open();
  await growsTo(guest, guest.panel('Live from the yard'), 12, 15);
  for (const path of ['/creatures', '/creatures?name=wicklet']) {
    await guest.open(path);
    await growsTo(guest, guest.main, 12, 14);
  }
  for (let made = 0; made < 24; made++)
    await server.challenge(await server.fighter(`Squire ${made}`), ragnar);
  await guest.open(`/fighters/${ragnar.id}`);
  await growsTo(guest, guest.panel('Requests'), 20, 24);
});

test('a guest’s first fighter and its requests are still there after twenty more creations', async (t) => {
  const { server, visit } = await setUp(t);
  const guest = await visit();
  await guest.open('/fighters/new');
  await guest.fill({ Name: 'Ragnar' });
  await guest.page.getByRole('radio', { name: /^Warrior/ }).check();
  await guest.press('Create the fighter');
  await guest.seesHeading('Ragnar');
  const ragnar = { id: guest.id };
  for (let made = 0; made < 20; made++) {
    await guest.open('/people/new');
    await guest.fill({ Name: `Villager ${made}` });
    await guest.press('Create the person');
    await guest.seesHeading(`Villager ${made}`);
  }
  await guest.goTo('Roster');
  await guest.item('Ragnar').waitFor();
  await server.challenge(await server.fighter('Tam'), ragnar);
  await guest.goTo(/Inbox 1/);
  await guest.press('Decline');
  await guest.button('Accept').waitFor({ state: 'detached' });
  assert.equal(await guest.button('Show more').count(), 0);
});

test('battles are listed by when they ended', async (t) => {
  const { server, visit } = await setUp(t);
  const begin = async (species, auto) => {
    const [one, other] = [await server.creature(species), await server.creature('Duskit')];
    const { id } = await server.post('/battles', { challenger: one.id, opponent: other.id, auto });
    await server.post(`/battles/${id}/accept`, { auto });
    return { id, side: one.id };
  };
  const { id, side } = await begin('Slowcoach', false);
  for (let fought = 0; fought < 10; fought++) await begin('Cogling', true);
  await server.post(`/battles/${id}/forfeit`, { side });
  const guest = await visit();
  await guest.open('/battles');
  await guest.sees('Slowcoach', guest.panel('Lately finished').getByRole('listitem').first());
  await growsTo(guest, guest.panel('Lately finished'), 10, 11);
});

test('a phone reaches the leaderboard, finds each of its own, and pages back', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  for (let rank = 1; rank <= 60; rank++) {
    await server.fighter(`Squire ${rank}`, { wealth: 100 - rank }, [30, 58].includes(rank) ? token : null);
  }
  const ada = await visit({ viewport: { width: 360, height: 640 } });
  await ada.signIn(token);
  const menu = ada.page.getByRole('navigation', { name: 'Main' });
  assert.deepEqual(await menu.getByRole('link').allTextContents(), ['Yard', 'Roster', 'Rivals', 'Inbox']);
  await ada.press('More');
  await ada.goTo('Leaderboards');
  await ada.follow('Wealth');
  const names = ada.main.getByRole('table').getByRole('link');
  for (const name of ['Squire 58', 'Squire 30']) {
    await ada.follow(`Find ${name}`);
    const row = ada.main.locator('tr[aria-current]').filter({ hasText: name });
    await row.waitFor();
    const { y } = await row.boundingBox();
    assert.ok(y > 0 && y < 560, `${name} is at ${y}`);
  }

  for (const [link, first, last] of [
    ['Next page', 43, 60],
    ['Previous page', 18, 42],
    ['Previous page', 1, 25],
  ]) {
    await ada.follow(link);
    await names.first().getByText(`Squire ${first}`, { exact: true }).waitFor();
    assert.equal(await names.last().textContent(), `Squire ${last}`);
  }
  assert.equal(await ada.main.getByText('Previous page').count(), 0);

  ada.excuse(/status of 422/);
  await ada.open(`/leaderboards/wealth?around=${crypto.randomUUID()}`);
  await ada.sees('not on this leaderboard');
});
