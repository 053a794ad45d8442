import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

/** Leaves every button enabled, as it is until the server has said which actions are open. */
const enableAll = ({ page }) =>
  page.route('**/actions?*', (route) => route.fulfill({ json: { items: [], subjects: [] } }));

test('sliders stop at the ruleset’s budget', async (t) => {
  const { visit } = await setUp(t, { rules: '[entry]\nskill_budget = 13' });
  const guest = await visit();
  await guest.open('/fighters/new');
  await guest.sees('They can never be read again');
  const slider = (name) => guest.page.getByRole('slider', { name });
  const budget = guest.page.getByRole('meter', { name: 'Skill points spent' });
  for (const skill of ['Spear', 'Unarmed Combat', 'Mace', 'Broadsword']) await slider(skill).fill('0');
  await guest.sees(/^0 \/ 13$/, budget);
  await slider('Spear').fill('10');
  await slider('Mace').press('End');
  assert.equal(await slider('Mace').inputValue(), '3');
  await guest.sees('13 / 13', budget);
  await guest.sees('Lower one skill to raise another.');
});

test('a refusal’s detail appears beside the field or button that it is about', async (t) => {
  const { server, visit } = await setUp(t);
  await server.fighter('Maud');
  const ragnar = await server.fighter('Ragnar', { kind: 'knight_errant' });
  await server.post(`/fighters/${ragnar.id}/travel`);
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

  await enableAll(guest);
  await guest.open(`/fighters/${ragnar.id}`);
  await guest.seesBeside(guest.button('Strike'), (await refusalOf('Strike')).detail);
});

test('a budget’s refusal is in the form’s words, by its field, until that is edited', async (t) => {
  const { visit } = await setUp(t, { rules: '[entry]\ncreature_budget = 100\nmax_experience_value = 200' });
  const guest = await visit();
  guest.excuse(/status of 422/);
  await guest.open('/creatures/new');
  await guest.fill({ 'Hit points': 500 });
  await guest.press('Create the creature');
  await guest.seesBeside(guest.field('Hit points'), /^hit points \+ /);
  await guest.fill({ 'Hit points': 5, Worth: 900 });
  assert.equal(await guest.main.getByRole('alert').count(), 0);
  await guest.press('Create the creature');
  await guest.seesBeside(guest.field('Worth'), /^worth may be 200/);
});

test('the server, and not the page, judges a species, a level and the admin’s own', async (t) => {
  const { server, visit } = await setUp(t, { rules: 'extends = "league"' });
  const [maud] = [await server.fighter('Maud', {}, ADMIN), await server.fighter('Tam', {}, ADMIN)];
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.open(`/fighters/${maud.id}`);
  await boss.arm('Spear');
  await boss.press('Challenge');
  await boss.seesHeading(/ wins$/);

  await boss.open('/creatures/new');
  await boss.fill({ 'Evolves into': 'Ørn', 'At level': 5000 });
  await boss.press('Create the creature');
  await boss.sees('Would evolve into Ørn at level 5,000, but levels end at 1,000');
});

test('a person enlists, strikes, and retires', async (t) => {
  const { server, visit } = await setUp(t);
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

  // The event can arrive before the response. The page then requests the deleted entity once more.
  guest.excuse(new RegExp(`status of 404.*${edith}`));
  await guest.open(`/fighters/${edith}`);
  await guest.seesHeading('Edith');
  guest.page.once('dialog', (dialog) => dialog.accept());
  await guest.press('Retire');
  await guest.sees('None yet.', guest.panel('Fighters'));
  assert.equal((await server.get('/')).counts.fighters, 1);
});

test('a time in a refusal is the visitor’s own', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[entry]\ncreations_per_day = 1' });
  const token = await server.token('Ada');
  const { created_at } = await server.fighter('Maud', {}, token);
  const ada = await visit({ locale: 'en-GB', timezoneId: 'Asia/Tokyo' });
  ada.excuse(/status of 409/);
  await enableAll(ada);
  await ada.signIn(token);
  await ada.follow('Create a creature');
  await ada.press('Create the creature');
  const time = new Date(created_at).toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo' });
  await ada.seesBeside(ada.button('Create the creature'), time);
  await ada.page.unrouteAll();
  await ada.page.reload();
  await ada.cannot(ada.button('Create the creature'), time);
});

test('a creature goes by its nickname, is found by it, and can lose it', async (t) => {
  const { server, visit } = await setUp(t);
  await server.creature('Duskit');
  const guest = await visit();
  await guest.open('/creatures/new');
  await guest.fill({ Species: 'Wicklet', Nickname: 'Sparky', 'Evolves into': '竜' });
  await guest.field('Type').selectOption('Dark');
  await guest.press('Create the creature');
  await guest.seesHeading('Sparky');
  assert.equal((await server.get(`/creatures/${guest.id}`)).evolution.type, 'dark');

  const friend = await visit();
  await friend.open('/creatures?name=spa');
  await friend.sees('Wicklet', friend.item('Sparky'));
  assert.equal(await friend.item('Duskit').count(), 0);
  await guest.fill({ Nickname: '' });
  await guest.press('Rename');
  await guest.seesHeading('Wicklet');
});
