// The two forms that a newcomer fills in: one for the player, and one for the captain.

/** @import { Catalog } from './api.js' */
import { call, signUp } from './api.js';
import { avatarEditor, avatarOf } from './avatar.js';
import { el, form, panel } from './dom.js';

const MAX_LEVEL = 10;

const nameInput = () => el('input', { required: true, maxLength: 64, autocomplete: 'off' });

/** @param {() => Promise<void>} next */
export function signUpScreen(next) {
  const name = nameInput();
  return panel(
    'Bienvenue au Cap Noir',
    el('p', {}, 'Signez le registre. Pas de mot de passe : ce navigateur garde votre clé.'),
    form('Embarquer', () => signUp(name.value).then(next), el('label', {}, 'Votre nom', name)),
  );
}

/**
 * A slider for each of the catalog's skills. It edits `levels` in place, and keeps their sum in the budget.
 * @param {Catalog} catalog
 * @param {Record<string, number>} levels
 * @param {number} budget
 */
function skillSliders({ skills }, levels, budget) {
  const pointsLeft = () => Object.values(levels).reduce((left, level) => left - level, budget);
  const left = el('b', {}, String(pointsLeft()));
  const sliders = Object.entries(skills).map(([id, { name }]) => {
    const slider = el('input', { type: 'range', max: String(MAX_LEVEL), value: String(levels[id]) });
    const shown = el('b', { ariaHidden: 'true' }, slider.value);
    slider.oninput = () => {
      levels[id] = Math.min(slider.valueAsNumber, levels[id] + pointsLeft());
      slider.value = shown.textContent = String(levels[id]);
      left.textContent = String(pointsLeft());
    };
    return el('label', { className: 'slider' }, name, slider, shown);
  });
  return el('fieldset', {}, el('legend', {}, 'Points à répartir : ', left), ...sliders);
}

/**
 * @param {Catalog} catalog
 * @param {() => Promise<void>} next
 */
export async function newCaptainScreen(catalog, next) {
  const { entry } = await call('GET', 'rules');
  const skills = Object.keys(catalog.skills);
  // In the rules, a limit of 0 means that there is none.
  const budget = entry.skill_budget || skills.length * MAX_LEVEL;
  const even = Math.min(MAX_LEVEL, Math.floor(budget / skills.length));
  const levels = Object.fromEntries(skills.map((id) => [id, even]));
  const name = nameInput();
  const avatar = avatarOf({ name: '' });
  const create = async () => {
    const wealth = entry.max_wealth || 100;
    await call('POST', 'fighters', {
      name: name.value,
      age: 30,
      wealth,
      skills: levels,
      metadata: { avatar },
    });
    await next();
  };
  return panel(
    'Votre capitaine',
    form(
      'Hisser le pavillon',
      create,
      el('label', {}, 'Nom du capitaine', name),
      avatarEditor(avatar),
      skillSliders(catalog, levels, budget),
      el('p', { className: 'hint' }, 'Retenez ces niveaux : ils sont secrets, même pour vous.'),
    ),
  );
}
