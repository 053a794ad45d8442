import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { audit } from './support/audit.js';
import { setUp } from './support/setup.js';

test('an arena’s first screen, first fight and rivals pass axe, and fit a phone', async (t) => {
  const { visit } = await setUp(t, { rules: 'extends = "arena"' });
  const newcomer = await visit({ viewport: { width: 360, height: 640 } });
  const inspect = async (words) => {
    await newcomer.sees(words);
    await audit(newcomer, words);
    assert.equal(await newcomer.page.evaluate(() => document.documentElement.scrollWidth), 360, words);
  };
  await newcomer.page.addInitScript(axe.source);
  await newcomer.open();
  await inspect('The next cup');
  await newcomer.press('Fight now');
  await newcomer.seesHeading(/ wins$/);
  await inspect('Wealth left to win today');
  await newcomer.follow('Find another rival');
  await inspect('or lose');
});

test('a first fight needs only the keyboard, and news does not disturb typing', async (t) => {
  const { server, visit } = await setUp(t);
  const guest = await visit();
  const { keyboard } = guest.page;
  const tabTo = async (control) => {
    await control.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      await keyboard.press('Tab');
      if (await control.evaluate((element) => element === document.activeElement)) return;
    }
    assert.fail(`Tab never reached ${control}`);
  };

  await guest.open();
  await tabTo(guest.page.getByRole('link', { name: 'Play as a guest' }));
  await keyboard.press('Enter');
  await tabTo(guest.field('Name'));
  await keyboard.type('Maud');
  await keyboard.press('Enter');
  await tabTo(guest.page.getByRole('link', { name: 'Find a rival' }));
  await keyboard.press('Enter');
  await tabTo(guest.page.getByRole('radio', { name: 'Spear' }));
  await keyboard.press('Space');
  await tabTo(guest.field('Search by name'));
  await keyboard.type('T');
  await guest.sees('Nobody goes by that name.');
  await server.fighter('Tam');
  await server.fighter('Tilda');
  await guest.sees('Tilda');
  await keyboard.type('am');
  await guest.item('Tilda').waitFor({ state: 'detached' });
  await tabTo(guest.button('Challenge'));
  await keyboard.press('Space');
  await guest.seesHeading(/^(Maud|Tam) wins$/);
});
