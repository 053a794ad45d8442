import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { audit } from './support/audit.js';
import { corsaires } from './support/corsaires.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const PHONE = { viewport: { width: 360, height: 640 } };
const FOR_PROGRAMS = /\b(GET|POST|PATCH|API|Act-As)\b|[a-z]_[a-z]| ,/;

/** Runs in the browser. Returns the terms that this world links, and those for which that is wrong. */
async function checkTerms() {
  const load = (path) => import(new URL(`web/${path}.js`, location.href));
  const [{ TERMS }, { term }] = await Promise.all([load('game/terms'), load('parts/common/term')]);
  const isLinked = (name) => Boolean(term(name).props?.href.endsWith(`?section=${TERMS[name][0]}`));
  const hasSection = (name) => Boolean(document.getElementById(`rule-${TERMS[name][0]}`));
  const names = Object.keys(TERMS);
  const dead = names.filter((name) => isLinked(name) && !hasSection(name));
  return { names, linked: names.filter(isLinked), dead };
}

const FIRST = ['Yard', 'Roster', 'Rivals', 'Inbox', 'More'];
const FIGHTS = [...FIRST, 'Tournaments', 'How to play', 'Leaderboards', 'Battles'];
const TEAMS = [
  ...FIRST.with(1, 'Wilds'),
  ...['Teams', 'Tournaments', 'How to play', 'Roster', 'Shop', 'Collection', 'Leaderboards', 'Battles'],
];

test('in each game, a phone’s menu has what the game uses, and each term’s link finds its section', async (t) => {
  const { server, visit } = await setUp(t);
  const games = [
    ['classic', 'classic', FIGHTS],
    ['league', 'league', FIGHTS],
    ['arena', 'arena', FIGHTS],
    ['wilds', 'wilds', TEAMS],
    ['corsaires', { file: corsaires().rules }, TEAMS],
  ];
  const guest = await visit(PHONE);
  const menu = guest.page.getByRole('navigation', { name: 'Main' }).locator('a, button');
  const everLinked = new Set();
  let terms;
  for (const [name, rules, places] of games) {
    await server.post('/worlds', { name, rules }, ADMIN);
    guest.home = `${server.url}/worlds/${name}`;
    await guest.open('/account');
    assert.deepEqual(await menu.allTextContents(), places.slice(0, 5), name);
    const tops = await menu.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    assert.equal(new Set(tops).size, 1, `${name} has one line`);
    await guest.press('More');
    assert.deepEqual(await menu.allTextContents(), places, name);
    await guest.goTo('How to play');
    await guest.sees('Back to the contents');
    assert.equal(await menu.count(), 5, `${name}: More has closed`);

    terms = await guest.page.evaluate(checkTerms);
    assert.deepEqual(terms.dead, [], name);
    assert.equal(terms.linked.includes('purse'), name !== 'classic', name);
    for (const linked of terms.linked) everLinked.add(linked);
    assert.doesNotMatch(await guest.main.innerText(), /[`|\\]|\]\(|&[a-z]+;|no_wealth/, name);
    // Formulas may name their variables.
    const prose = await guest.main.locator('p, li, th, td').allTextContents();
    assert.deepEqual(
      prose.filter((text) => FOR_PROGRAMS.test(text)),
      [],
      name,
    );
    assert.equal(await guest.page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
  assert.deepEqual([...everLinked].sort(), terms.names.sort());
  await guest.seesRow(/^Étincelot, a starter Plasma 84 .* Fulgurhino, at level 6$/);

  await guest.page.evaluate(axe.source);
  for (const [place, words] of Object.entries({ Shop: 'Filet aimanté', Collection: 'Species found' })) {
    await guest.goTo(place);
    await guest.sees(words);
    await audit(guest, place);
  }
});

test('the book opens at a term, has this world’s figures, and keeps an admin’s text as text', async (t) => {
  const { server, visit } = await setUp(t, { rules: 'extends = "league"\n[fights]\npurse = 73' });
  const guest = await visit(PHONE);
  const heading = (name) => guest.main.getByRole('heading', { name, exact: true });
  const isAt = async (name) => {
    await heading(name).and(guest.page.locator(':focus')).waitFor();
    const { y } = await heading(name).boundingBox();
    assert.ok(y >= 0 && y < 100, `${name} is at ${y}`);
  };
  await guest.open('/how-to-play?section=the-purse');
  await isAt('The purse');
  await guest.sees(/wins gets 73\sin new wealth/);
  await guest.main.getByRole('link', { name: 'Back to the contents' }).first().click();
  await isAt('Contents');
  await guest.follow('The respite');
  await isAt('The respite');
  await guest.page.goBack();
  await isAt('Contents');

  const name = '<i>a</i> *b* [c](#fights) `d` | \\ &lt; (`e`)';
  await server.patch('/rules', { fights: { purse: 0 }, skills: { spear: { name } } });
  await guest.main.getByRole('cell', { name, exact: true }).waitFor();
  assert.equal(await guest.main.getByRole('cell', { name, exact: true }).locator('*').count(), 0);
  assert.equal(await heading('The purse').count(), 0);
});
