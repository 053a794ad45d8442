import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

test('a listed world names itself, leads the server’s admin back, and says when it is deleted', async (t) => {
  const { server, visit } = await setUp(t);
  await server.post('/worlds', { name: 'year-9-science-set-2', rules: 'classic' }, ADMIN);
  const [boss, pupil] = [await visit(), await visit({ viewport: { width: 360, height: 640 } })];
  await boss.signIn(ADMIN);
  for (const visitor of [boss, pupil]) {
    visitor.home = `${server.url}/worlds/year-9-science-set-2`;
    await visitor.open('/battles');
    await visitor.isWarned('year-9-science-set-2');
    assert.equal(await visitor.page.title(), 'Battles · year-9-science-set-2 · Tiltyard');
  }
  const name = pupil.page.getByRole('banner').getByText('year-9-science-set-2');
  assert.ok(await name.evaluate((shown) => shown.scrollWidth <= shown.clientWidth), 'The name is cut off.');
  await pupil.press('More');
  assert.equal(await pupil.page.getByText('All worlds').count(), 0);
  await boss.goTo('All worlds');
  await boss.seesHeading('Worlds');

  pupil.excuse(/status of 404|net::ERR_INCOMPLETE/);
  await server.delete('/worlds/year-9-science-set-2', ADMIN);
  await pupil.seesHeading('This world has been deleted');
  assert.doesNotMatch(await pupil.page.locator('body').innerText(), /offline|Rivals|Sign in/i);
  await pupil.page.reload();
  await pupil.seesHeading('There is no world here');
  await pupil.page.goto(`${pupil.home}/%23/recover?token=${ADMIN}`);
  await pupil.seesHeading('There is no world here');
});
