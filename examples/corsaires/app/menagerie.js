// The wilds: a starter, the regions, the shop and the collection. All of it comes from the catalog.

/** @import { Captain, Catalog } from './api.js' */
import { call } from './api.js';
import { playBattle } from './battle.js';
import { attempt, el, panel } from './dom.js';

/** @typedef {{id: string, species_id: string, species: string, level: number}} Creature */

/**
 * @param {string} path
 * @returns {Promise<any[]>}
 */
const list = async (path) => (await call('GET', path)).items;

/**
 * @template {{retired: boolean}} Entry
 * @param {Record<string, Entry>} table
 */
const offered = (table) => Object.entries(table).filter(([, { retired }]) => !retired);

/**
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
const button = (label, action, disabled = false) =>
  el('button', { disabled, onclick: () => attempt(action) }, label);

/**
 * @param {string} title
 * @param {Node[]} children
 */
const shelf = (title, children) =>
  el('fieldset', { className: 'choices' }, el('legend', {}, title), ...children);

/**
 * The strongest creatures, of different species.
 * @param {Creature[]} creatures
 * @param {number} size
 */
function crew(creatures, size) {
  const strongest = creatures.toSorted((one, other) => other.level - one.level);
  const distinct = strongest.filter(
    (one) => one === strongest.find((it) => it.species_id === one.species_id),
  );
  return distinct.slice(0, size).map(({ id }) => ({ creature: id }));
}

/**
 * @param {Catalog} catalog
 * @param {Captain} captain
 * @param {() => Promise<void>} onPurchase
 */
export async function menageriePanel(catalog, captain, onPurchase) {
  const owner = captain.owner.id;
  const [rules, teams] = await Promise.all([call('GET', 'rules'), list(`teams?owner=${owner}`)]);
  /** @type {{id: string} | undefined} */
  let team = teams[0];
  const stage = el('div', { className: 'deck', tabIndex: -1 });
  const news = el('p', { ariaLive: 'polite' });

  /**
   * @param {string} region
   * @param {Creature[]} creatures
   */
  async function explore(region, creatures) {
    const members = crew(creatures, rules.teams.size);
    team = await (team
      ? call('PATCH', `teams/${team.id}`, { members })
      : call('POST', 'teams', { name: captain.name, members }));
    await call('POST', `teams/${team?.id}/explore`, { region });
    await show();
  }

  /** @param {string} item */
  async function buy(item) {
    await call('POST', `fighters/${captain.id}/purchases`, { item });
    await Promise.all([show(), onPurchase()]);
  }

  /** @param {Creature[]} creatures */
  async function overview(creatures) {
    const [items, found] = await Promise.all([list('players/me/items'), list('players/me/collection')]);
    const held = new Map(items.map(({ item, quantity }) => [item, quantity]));
    const known = new Set(found.map(({ species_id }) => species_id));
    const regions = offered(catalog.regions).map(([id, { name, needs }]) =>
      button(name, () => explore(id, creatures), needs !== null && !held.has(needs)),
    );
    const forSale = offered(catalog.items).filter(([, { price }]) => price !== null);
    const shop = forSale.map(([id, { name, price }]) =>
      button(`${name} : ${price} crédits${held.has(id) ? ` (×${held.get(id)})` : ''}`, () => buy(id)),
    );
    const species = offered(catalog.species).map(([id, { name }]) =>
      el('span', { className: 'tag' }, known.has(id) ? name : '?'),
    );
    return [
      el('p', {}, creatures.map((it) => `${it.species} (niveau ${it.level})`).join(', ')),
      shelf('Explorer', regions),
      shelf('Le comptoir : seul le butin gagné s’y dépense', shop),
      shelf(`Collection : ${known.size} sur ${species.length}`, species),
    ];
  }

  function starters() {
    const all = offered(catalog.species).filter(([, { starter }]) => starter);
    const buttons = all.map(([species_id, { name }]) =>
      button(name, () => call('POST', 'creatures', { species_id }).then(() => show())),
    );
    return [shelf('Choisissez votre première mascotte', buttons)];
  }

  // A battle that was left unfinished, even before a reload, comes first.
  async function show(story = '') {
    const [turn] = team ? await list(`teams/${team.id}/turns`) : [];
    if (turn) {
      await playBattle(stage, turn, show);
    } else {
      const creatures = await list(`creatures?owner=${owner}`);
      stage.replaceChildren(...(creatures.length > 0 ? await overview(creatures) : starters()));
    }
    news.textContent = story;
  }

  await show();
  return panel('La ménagerie', news, stage);
}
