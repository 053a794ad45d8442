import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { COLOR_RULES, audit } from './support/audit.js';
import { EXAMPLE, corsaires } from './support/corsaires.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const PHONE = { width: 360, height: 640 };
const MARKUP = '<img src=x onerror=alert(1)>';

/** `skills` maps each id to its name. */
function arenaWith(skills) {
  const lines = Object.entries(skills).map(([id, name]) => `${id} = { name = "${name}" }`);
  return `extends = "arena"\n[skills]\n${lines.join('\n')}\n`;
}

function upload(visitor, text) {
  const file = { name: 'game.toml', mimeType: 'text/plain', buffer: Buffer.from(text) };
  return visitor.field('Game file').setInputFiles(file);
}

const widthOf = ({ page }) => page.evaluate(() => document.documentElement.scrollWidth);

test('the page takes its names from the catalog, and follows a change', async (t) => {
  // Without species, the first screen offers a fight.
  const tables = corsaires().rules.split(/^(?=\[)/m);
  const kept = tables.filter((table) => !/^\[(moves|species|items|regions)\b/.test(table));
  const rules = kept.join('').replace('teams = true', 'teams = false');
  const { server, visit } = await setUp(t, { ...corsaires(), rules });
  const ada = await visit();
  await ada.open();
  await ada.seesHeading('Le ciel est vaste, et le butin n’attend pas.');
  assert.equal(await ada.page.title(), 'The yard · Corsaires');
  await ada.sees('12 capitaines · 0 mascottes');
  await ada.press('Fight now');
  await ada.seesHeading(/ wins$/);
  await ada.sees('Crédits left to win today');
  await ada.open('/fighters/new');
  await ada.page.getByRole('radio', { name: 'Technomage' }).check();
  await ada.field('Name').fill('Zoé');

  await server.patch('/rules', {
    theme: { title: 'Flibustiers' },
    skills: { ruse: { name: 'Bluff' } },
    messages: { text: '-fighter = amiral\n-fighter-plural = amiraux' },
  });
  await ada.seesHeading('A new amiral');
  await ada.isWarned('Flibustiers');
  await ada.page.getByRole('slider', { name: 'Bluff' }).waitFor();
  await ada.press('Create the amiral');
  await ada.seesHeading('Zoé');
  await ada.sees('Technomage');
});

test('a retired type is not offered, and a creature that has it keeps it', async (t) => {
  const types = `[types]
    sun = { name = "Sun", letters = "abcx", resists = ["moon", "star"] }
    moon = { name = "Moon", vulnerable_to = ["sun"] }
    star = { name = "Star", color = "#000000" }`;
  const { server, visit } = await setUp(t, { rules: types });
  const { id } = await server.creature('Owlet', { evolution: { level: 2, species: 'Owl', type: 'moon' } });
  const guest = await visit();
  await guest.open('/creatures/new');
  await guest.sees('Resists Moon and Star, fears nothing', guest.item('A to C, X: Sun'));
  await server.patch('/rules', { types: { moon: { retired: true } } });
  await guest.sees('Resists Star, fears nothing');
  const options = await guest.field('Type').getByRole('option').allTextContents();
  assert.deepEqual(options, ['By its letter', 'Sun', 'Star']);

  await guest.open(`/creatures/${id}`);
  await guest.press('Train to the next level');
  await guest.sees('Moon resists nothing and fears Sun', guest.page.getByRole('dialog'));
  await guest.press('Onward');
  // No type has the first letter of any suggested species, so the form must suggest a type too.
  await guest.open('/creatures/new');
  await guest.press('Create the creature');
  await guest.sees('Level 1');
});

const TWELVE = ['Navigation by the stars', 'Interplanetary diplomacy', ...'CDEFGHIJKL'];
const SKILL_SETS = {
  'two skills with awkward ids': { constructor: 'Building', 7: 'Luck' },
  'twelve skills': Object.fromEntries(TWELVE.map((name, index) => [`s${index}`, name])),
};

for (const [title, skills] of Object.entries(SKILL_SETS)) {
  test(`a game of ${title} can be played on a phone`, async (t) => {
    const { visit } = await setUp(t, { rules: arenaWith(skills) });
    const names = Object.values(skills);
    const ada = await visit({ viewport: PHONE });
    const inspect = async (where) => {
      await audit(ada, where);
      assert.equal(await widthOf(ada), PHONE.width, where);
    };
    await ada.page.addInitScript(axe.source);
    await ada.open();
    await ada.press('Fight now');
    await ada.seesHeading(/ wins$/);
    await inspect('the first fight');
    await ada.follow('Find another rival');
    await ada.arm(names[1]);
    await ada.sees('or lose');
    await inspect('the rivals');
    await ada.button('Challenge').and(ada.page.locator(':not([aria-disabled])')).first().click();
    await ada.sees(new RegExp(`with the ${names[1]}`, 'i'));
    await ada.open('/fighters/new');
    await ada.seesHeading('A new fighter');
    assert.equal(await ada.page.getByRole('slider').count(), names.length);
    await inspect('the form');
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`text keeps its contrast with any color, in the ${colorScheme} theme`, async (t) => {
    const { server, visit } = await setUp(t);
    const guest = await visit({ colorScheme });
    await guest.page.addInitScript(axe.source);
    await guest.open('/creatures/new');
    for (const color of ['#000000', '#ffffff', '#ffff00', '#767676', '#0000ff', '#ff0000']) {
      await server.patch('/rules', { theme: { color }, types: { light: { color } } });
      await guest.page.locator(`meta[name=theme-color][content="${color}"]`).waitFor({ state: 'attached' });
      for (const [path, words] of [
        ['/fighters/new', 'Skills'],
        ['/creatures/new', 'Evolution'],
      ]) {
        await guest.open(path);
        await guest.sees(words);
        await guest.page.getByRole('link', { name: 'Rivals' }).hover();
        await audit(guest, `${color} at ${path}`, COLOR_RULES);
      }
    }
  });
}

test('text from the catalog stays text', async (t) => {
  const { server, visit } = await setUp(t);
  const named = { name: MARKUP };
  await server.patch('/rules', {
    theme: { title: MARKUP, tagline: MARKUP },
    skills: { spear: named },
    kinds: { wizard: named },
    types: { dark: named },
    messages: { text: `-fighter = ${MARKUP}` },
  });
  const guest = await visit();
  const views = { '/': 'Live from the yard', '/fighters/new': 'Skills', '/creatures/new': 'Evolution' };
  for (const [path, words] of Object.entries(views)) {
    await guest.open(path);
    await guest.sees(words);
    assert.ok((await guest.main.innerText()).includes(MARKUP), path);
    assert.equal(await guest.page.locator('img[src=x]').count(), 0, path);
  }
});

test('a picture comes from the world’s own path, and a missing one leaves the usual scene', async (t) => {
  const { server, visit } = await setUp(t, { app: `${EXAMPLE}app` });
  await server.post('/worlds', { name: 'sky', rules: { theme: { picture: '/app/ciel.svg' } } }, ADMIN);
  const guest = await visit();
  guest.home = `${server.url}/worlds/sky`;
  await guest.open();
  const picture = guest.main.locator('img');
  assert.equal(await picture.getAttribute('src'), `${guest.home}/app/ciel.svg`);
  await picture.evaluate((image) => image.decode());
  guest.excuse(/status of 404/);
  await server.patch('/worlds/sky/rules', { theme: { picture: '/app/missing.png' } });
  await guest.main.locator('.scene').waitFor();
});

test('a picture on another host is loaded with no referrer', async (t) => {
  const picture = 'https://pictures.example/sky.svg';
  const { visit } = await setUp(t, { rules: `[theme]\npicture = "${picture}"` });
  const guest = await visit();
  guest.origins.push(new URL(picture).origin);
  // The browser is given the answer, so no request leaves it.
  await guest.page.route(picture, (route) => route.fulfill({ path: `${EXAMPLE}app/ciel.svg` }));
  const [request] = await Promise.all([guest.page.waitForRequest(picture), guest.open()]);
  await guest.main.locator('img').evaluate((image) => image.decode());
  assert.ok(!request.headers().referer);
});

test('the admin sees a file’s faults, then its changes, and only then applies it', async (t) => {
  const { server, visit } = await setUp(t);
  const boss = await visit({ viewport: PHONE });
  await boss.page.addInitScript(axe.source);
  await boss.signIn(ADMIN);
  await boss.open('/admin/rules');
  const use = boss.button('Use this file');
  const faults = boss.panel('What is wrong');
  await boss.cannot(use, 'Choose a file first.');
  boss.excuse(/status of 422/);
  await upload(boss, '[theme]\ncolor = "blue"\n[fights]\nstakes = 5\n');
  await boss.sees(/^line 2: theme.color must be/, faults);
  await boss.sees(/^line 4: .*stakes/, faults);
  await boss.cannot(use, 'Correct the file');
  await audit(boss, 'the faults');
  assert.equal(await widthOf(boss), PHONE.width);
  for (const [text, fault] of [
    [arenaWith({ wit: 'Wit', luck: 'Luck' }), 'skills are fixed when a world is made'],
    ['', 'is empty'],
    [[0xff, 0xfe, 0x41, 0], 'UTF-8'],
    ['#'.repeat(2 * 1024 * 1024 + 1), '2 MiB at most'],
  ]) {
    await upload(boss, text);
    await boss.sees(fault, faults);
  }
  await upload(boss, 'extends = "classic"');
  await boss.cannot(use, 'It would change nothing.');

  await upload(boss, '[theme]\ntitle = "Melee"\n[fights]\nstake = 5\n');
  await boss.sees('theme.title: changed', boss.panel('What would change'));
  await boss.sees(/fights.stake: 10 .* 5/, boss.panel('What would change'));
  assert.equal((await server.get('/rules')).fights.stake, 10);
  await use.click();
  await boss.isWarned('Melee');
  await boss.cannot(use, 'Choose a file first.');
  assert.equal((await server.get('/rules')).fights.stake, 5);
});

test('the admin makes a world from a game file', async (t) => {
  const { server, visit } = await setUp(t);
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.open('/admin/worlds');
  await boss.fill({ Name: 'sky' });
  await boss.field('Rules').selectOption('file');
  await boss.cannot(boss.button('Make the world'), 'Choose a file first.');
  await upload(boss, corsaires().rules);
  await boss.sees('skills.laser: added', boss.panel('What would change'));
  assert.deepEqual((await server.get('/worlds', ADMIN)).items, []);
  await boss.press('Make the world');
  await boss.sees('The admin’s link for sky');
  assert.equal((await server.get('/worlds/sky/catalog')).theme.title, 'Corsaires');
});

test('the example’s front end signs up, makes a captain, fights the house and keeps an avatar', async (t) => {
  const { server, visit } = await setUp(t, corsaires());
  await server.token(MARKUP);
  const zoe = await visit({ viewport: PHONE });
  const menu = (name) => zoe.page.getByRole('combobox', { name });
  const feed = zoe.panel('Journal de bord');
  await zoe.page.addInitScript(axe.source);
  await zoe.page.goto(`${server.url}/app/`);
  await zoe.sees(`${MARKUP} débarque au Cap Noir.`, feed);
  zoe.excuse(/status of 409/);
  await zoe.fill({ 'Votre nom': MARKUP });
  await zoe.press('Embarquer');
  await zoe.sees('existe déjà', zoe.page.getByRole('alert'));
  await zoe.fill({ 'Votre nom': 'Zoé' });
  await zoe.press('Embarquer');

  await zoe.fill({ 'Nom du capitaine': 'La Rouge' });
  const [laser, ruse] = ['Laser', 'Ruse'].map((name) => zoe.page.getByRole('slider', { name }));
  await laser.fill('2');
  await ruse.press('End');
  assert.equal(await ruse.inputValue(), '8');
  await menu('Coiffe').selectOption('antennes');
  await audit(zoe, 'a new captain');
  await zoe.press('Hisser le pavillon');
  await zoe.arm('Ruse');
  await zoe.page.getByRole('button', { name: 'Attaquer' }).first().click();
  await zoe.sees(/a battu .* par la ruse/, zoe.page.getByRole('status'));
  await zoe.sees(/a battu .* par la ruse/, feed);
  await audit(zoe, 'after a fight');
  assert.equal(await widthOf(zoe), PHONE.width);

  await zoe.page.getByText('Changer d’allure').click();
  await menu('Couleur').selectOption('menthe');
  await Promise.all([zoe.page.waitForResponse(/opponents/), zoe.press('Garder cette allure')]);
  await zoe.page.reload();
  await zoe.panel('La passerelle').getByRole('img', { name: 'menthe, antennes' }).waitFor();
  const [captain] = (await server.get('/fighters?name=La Rouge')).items;
  assert.equal(captain.metadata.avatar.hat, 'antennes');

  await server.patch(`/fighters/${captain.id}`, { metadata: { avatar: { color: MARKUP, hat: 7 } } });
  await zoe.page.reload();
  await zoe
    .panel('La passerelle')
    .getByRole('img', { name: /^Portrait : \p{L}+, \p{L}+, \p{L}+$/u })
    .waitFor();
});

test('the example’s front end takes a starter, buys a map, and catches a creature', async (t) => {
  const { server, visit } = await setUp(t, corsaires());
  const { player, token } = await server.post('/players', { name: 'Zoé' });
  const captain = await server.fighter('La Rouge', { owner: player.id }, ADMIN);
  // A catch is then all but sure, since the wild creatures cannot hurt.
  const harmless = { moves: { rafistolage: 1 } };
  await server.patch('/rules', { species: { rat: harmless, mite: harmless, asterisson: harmless } });
  await server.post(`/players/${player.id}/items`, { item: 'filet_aimante', quantity: 40 }, ADMIN);
  const zoe = await visit({ viewport: PHONE });
  const menagerie = zoe.panel('La ménagerie');
  await zoe.page.addInitScript(axe.source);
  await zoe.page.addInitScript((key) => localStorage.setItem('corsaires /', key), token);
  await zoe.page.goto(`${server.url}/app/`);
  await zoe.press('Givrette');
  await zoe.sees('Collection : 1 sur 12', menagerie);

  zoe.excuse(/status of 409/);
  const map = menagerie.getByRole('button', { name: 'Carte des Anneaux' });
  await map.click();
  await zoe.sees('La Rouge', zoe.page.getByRole('alert'));
  assert.equal(await zoe.button('Les Anneaux').isDisabled(), true);
  await server.post(`/fighters/${captain.id}/grants`, { amount: 1000 }, ADMIN);
  await map.click();
  await zoe.button('Les Anneaux').and(zoe.page.locator(':enabled')).waitFor();
  await audit(zoe, 'the menagerie');

  await zoe.press('La Soute');
  await zoe.button('Fuir').waitFor();
  await zoe.page.reload();
  const net = menagerie.getByRole('button', { name: /^Utiliser Filet aimanté \(\d+\s%\)$/ });
  await net.waitFor();
  await audit(zoe, 'a battle');
  assert.equal(await widthOf(zoe), PHONE.width);
  for (let status = 'active'; status === 'active';) {
    const button = await net.elementHandle();
    const [response] = await Promise.all([zoe.page.waitForResponse(/choices/), button.click()]);
    await button.waitForElementState('hidden');
    status = (await response.json()).battle.status;
  }
  await zoe.sees('Capture réussie', menagerie);
  await zoe.sees('Collection : 2 sur 12', menagerie);
});
