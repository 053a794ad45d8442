// The main screen: the player's captain, the house's captains to fight, and the menagerie.

/** @import { Captain, Catalog } from './api.js' */
import { call } from './api.js';
import { avatarEditor, avatarOf, portrait } from './avatar.js';
import { attempt, el, form, panel } from './dom.js';
import { menageriePanel } from './menagerie.js';

/** @typedef {{opponent: Captain, blocked_by: string | null, prize: number, loss: number}} Prospect */

const RIVALS = 6;

/** @param {Captain} captain */
function card(captain) {
  const figures = { Crédits: captain.wealth, Victoires: captain.wins, Défaites: captain.losses };
  const items = Object.entries(figures).map(([label, value]) =>
    el('div', {}, el('dt', {}, label), el('dd', {}, value.toLocaleString('fr'))),
  );
  return [portrait(avatarOf(captain)), el('div', {}, el('h3', {}, captain.name), el('dl', {}, ...items))];
}

/** @param {Catalog} catalog */
function skillPicker({ skills }) {
  const choices = Object.entries(skills).map(([value, { name }], index) =>
    el('label', {}, el('input', { type: 'radio', name: 'skill', value, checked: index === 0 }), name),
  );
  return el(
    'form',
    {},
    el('fieldset', { className: 'choices' }, el('legend', {}, 'Votre attaque'), ...choices),
  );
}

/**
 * @param {Catalog} catalog
 * @param {Captain} captain
 */
export async function bridgeScreen(catalog, captain) {
  const path = `fighters/${captain.id}`;
  const profile = el('div', { className: 'row captain' });
  const picker = skillPicker(catalog);
  const result = el('p', { role: 'status' });
  const rivals = el('ul', { className: 'rivals' });

  /** @param {Captain} opponent */
  async function attack(opponent) {
    const skill = new FormData(picker).get('skill');
    const { fight, summary } = await call('POST', `${path}/challenges`, { opponent: opponent.id, skill });
    result.className = fight?.winner.id === captain.id ? 'result won' : 'result lost';
    result.textContent = fight?.summary ?? summary;
    result.scrollIntoView({ block: 'nearest' });
    await refresh();
  }

  /** @param {Prospect} prospect */
  function rival({ opponent, prize, loss }) {
    const onclick = () => attempt(() => attack(opponent));
    return el(
      'li',
      {},
      portrait(avatarOf(opponent)),
      el('b', {}, opponent.name),
      el('span', { className: 'hint' }, `+${prize} ou −${loss}`),
      el('button', { onclick, ariaLabel: `Attaquer ${opponent.name}` }, 'Attaquer'),
    );
  }

  // The server says who can be fought and for what stake, so the app needs no copy of the rules.
  async function refresh() {
    /** @type {[Captain, {items: Prospect[]}]} */
    const [now, { items }] = await Promise.all([
      call('GET', path),
      call('GET', `${path}/opponents?limit=50`),
    ]);
    const ready = items.filter(({ opponent, blocked_by }) => opponent.house && !blocked_by);
    const none = el('li', { className: 'none' }, 'Toute la flotte répare ses voiles. Revenez plus tard.');
    profile.replaceChildren(...card(now));
    rivals.replaceChildren(...(ready.length > 0 ? ready.slice(0, RIVALS).map(rival) : [none]));
  }

  const avatar = avatarOf(captain);
  const save = () => call('PATCH', path, { metadata: { avatar } }).then(refresh);
  const wardrobe = el(
    'details',
    {},
    el('summary', {}, 'Changer d’allure'),
    form('Garder cette allure', save, avatarEditor(avatar)),
  );
  const [menagerie] = await Promise.all([menageriePanel(catalog, captain, refresh), refresh()]);
  return [panel('La passerelle', profile, wardrobe), panel('La flotte', picker, result, rivals), menagerie];
}
