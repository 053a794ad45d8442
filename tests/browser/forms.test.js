import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stage } from './support/stage.js';

test('sliders stop at the ruleset’s budget', async (t) => {
  const { visit } = await stage(t, { rules: '[entry]\nskill_budget = 13' });
  const guest = await visit();
  await guest.open('/fighters/new');
  await guest.sees('They can never be read again');
  const slider = (name) => guest.page.getByRole('slider', { name });
  const budget = guest.page.getByRole('meter', { name: 'Skill points spent' });
  for (const skill of ['Spear', 'Unarmed', 'Mace', 'Broadsword']) await slider(skill).fill('0');
  await guest.sees(/^0 \/ 13$/, budget);
  await slider('Spear').fill('10');
  await slider('Mace').press('End');
  assert.equal(await slider('Mace').inputValue(), '3');
  await guest.sees('13 / 13', budget);
});

test('a refusal’s detail appears beside the field or button that it is about', async (t) => {
  const { server, visit } = await stage(t);
  await server.fighter('Maud');
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' });
  const guest = await visit();
  guest.excuse(/status of (409|422)/);
  const refusalOf = async (button) => {
    const answer = guest.page.waitForResponse((response) => !response.ok());
    await guest.press(button);
    return (await answer).json();
  };

  await guest.open('/fighters/new');
  await guest.fill({ Name: 'Maud', Age: 12 });
  await guest.seesBeside(guest.field('Age'), (await refusalOf('Create the fighter')).errors[0].detail);
  await guest.field('Age').and(guest.page.locator(':focus')).waitFor();
  await guest.fill({ Age: 30 });
  await guest.seesBeside(guest.field('Name'), (await refusalOf('Create the fighter')).detail);
  assert.equal(await guest.field('Age').getAttribute('aria-invalid'), null);
  await guest.fill({ Age: 31 });
  await guest.press('Create the fighter');
  await guest.seesHeading('Maud');

  await guest.open(`/fighters/${ragnar.id}`);
  await guest.press('Challenge');
  await guest.seesHeading('Inbox');
  await guest.page.goBack();
  await guest.seesBeside(guest.button('Challenge'), (await refusalOf('Challenge')).detail);
});

test('the type that the form foretells is the one that the server gives', async (t) => {
  const { server, visit } = await stage(t);
  const guest = await visit();
  await guest.open('/creatures/new');
  for (const species of ['Ant', 'fox', 'Gnu', 'Lynx', 'Moth', 'Rat', 'Stag', 'zebu', 'Élan', ' ñandú']) {
    const { id } = await server.creature('Egg', { evolution: { level: 2, species } });
    const { creature } = await server.post(`/creatures/${id}/experience`, { amount: 200 });
    await guest.fill({ 'Evolves into': species });
    await guest.sees(`It will be ${creature.type},`);
  }
});

test('a person enlists, strikes, and retires', async (t) => {
  const { server, visit } = await stage(t);
  const tam = await server.fighter('Tam');
  const guest = await visit();
  await guest.open('/roster');
  await guest.follow('Create a person');
  await guest.fill({ Name: 'Edith' });
  await guest.press('Create the person');
  await guest.page.getByRole('radio', { name: /^Warrior/ }).check();
  await guest.press('Enlist');
  await guest.panel('Orders').waitFor();
  const edith = guest.id;

  await guest.open(`/fighters/${tam.id}`);
  await guest.press('Strike');
  await guest.sees('50 / 60');
  await guest.press('Rest');
  await guest.sees('60 / 60');

  // The event can come before the answer, and the page then looks once more for the one who is gone.
  guest.excuse(new RegExp(`status of 404.*${edith}`));
  await guest.open(`/fighters/${edith}`);
  await guest.seesHeading('Edith');
  guest.page.once('dialog', (dialog) => dialog.accept());
  await guest.press('Retire');
  await guest.sees('None yet.', guest.panel('Fighters'));
  assert.equal((await server.get('/')).counts.fighters, 1);
});
