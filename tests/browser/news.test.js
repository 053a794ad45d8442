import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';
import { host, levels, started } from './support/tournaments.js';

const inboxLink = ({ page }, name) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });

test('the inbox tells of what happened while one was away, and marks it until it is read', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[creatures]\nmiss_chance = 0.0' });
  const token = await server.token('Ada');
  const ada = `/players/${(await server.get('/players/me', token)).id}`;
  const maud = await server.fighter('Maud', levels(1), token);
  const tam = await server.fighter('Tam', levels(9));
  await started(server, 'The Cup', 'knockout', [maud, tam], { prizes: [60, 30] });
  await server.post(`${await host(server, 'The Fair', 'knockout', [maud, tam])}/cancel`, undefined, ADMIN);
  await server.delete(
    `${await host(server, 'The Vigil', 'knockout', [maud, tam])}/entries/${maud.id}`,
    ADMIN,
  );
  await started(server, 'Not Hers', 'knockout', [tam, await server.fighter('Nell')]);
  const evolution = { level: 2, species: 'Dawnwing' };
  const pet = await server.creature('Wicklet', { attack: 99, evolution, auto_accept: true }, token);
  const prey = await server.creature('Duskit', { attack: 0 });
  await server.post('/battles', { challenger: prey.id, opponent: pet.id, auto: true });
  await server.delete(`/fighters/${(await server.fighter('Edith', {}, token)).id}`, ADMIN);
  for (const change of [{ suspended: true }, { suspended: false }, { name: 'Adah' }])
    await server.patch(ada, change);

  const reader = await visit();
  await reader.signIn(token);
  await inboxLink(reader, /news/).click();
  const news = reader.panel('News');
  const lines = [
    'Your suspension was lifted.',
    'suspended',
    'Edith left the world.',
    'Wicklet evolved into Dawnwing',
    'Maud was taken out of The Vigil.',
    'The Fair was cancelled.',
    'Tam won The Cup. Maud ranked 2 of 2, and won 30 wealth.',
    'Maud was granted 30',
  ];
  for (const [index, line] of lines.entries()) await reader.sees(line, news.getByRole('listitem').nth(index));
  assert.equal(await news.getByText('New', { exact: true }).count(), lines.length);
  assert.equal(await news.getByRole('listitem').count(), lines.length);
  await reader.sees('defeated Duskit', reader.panel('Lately ended'));

  // What was read stays so after a reload, and a fight that the player watched is no news.
  await reader.open(`/fighters/${tam.id}`);
  await reader.page.reload();
  await reader.arm('Mace');
  await reader.press('Challenge');
  await reader.seesHeading('Tam wins');
  await reader.goTo('Roster');
  await server.post(`/fighters/${maud.id}/grants`, { amount: 7 }, ADMIN);
  await inboxLink(reader, /news/).click();
  await reader.sees('Tam defeated Maud', reader.panel('Lately ended'));
  await reader.sees('New', reader.item('granted 7'));
  assert.equal(await reader.main.getByText('New', { exact: true }).count(), 1);
  await inboxLink(reader, /news/).waitFor({ state: 'detached' });
});

test('an erased name leaves the open battles, inbox, fight and battle, and their titles', async (t) => {
  const { server, visit, newTab } = await setUp(t);
  const [token, other] = [await server.token('Ada'), await server.token('Secret Player')];
  const maud = await server.fighter('Maud', {}, token);
  const rival = await server.fighter('Secret Name', { ...levels(9), auto_accept: true }, other);
  const { fight } = await server.challenge(maud, rival, token);
  const battle = await server.post(
    '/battles',
    { challenger: maud.id, opponent: rival.id, auto: true },
    token,
  );
  const ada = await visit();
  await ada.signIn(token);
  const tabs = [];
  for (const path of ['/battles', '/inbox', `/fights/${fight.id}`, `/battles/${battle.id}`]) {
    const tab = tabs.length > 0 ? await newTab(ada) : ada;
    tab.excuse(/status of 404/);
    await tab.open(path);
    await tab.sees('Secret Name');
    tabs.push(tab);
  }
  await server.post('/erasures', { subject: rival.owner.id }, ADMIN);
  for (const { page } of tabs)
    await page.waitForFunction(() => !document.documentElement.textContent.includes('Secret'));
});
