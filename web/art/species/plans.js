// Chooses the body plan of each evolution line.

/** @import { SpeciesEntry } from '../../api/types.js' */
/** @import { Plan } from './kit.js' */
import { seededPicker } from '../seeded-random.js';
import { cat, crow, deer, hare, hedgehog, heron, lion, otter, owl, rooster, sheep } from './beasts.js';
import { beetle, crab, dragon, fish, lizard, moth, serpent, snail, toad, wasp } from './crawlers.js';
import { dummy, ghost, mushroom, robot } from './oddities.js';

/** @type {[RegExp, Plan][]} The English words that suggest each plan. The first match wins. */
const SUGGESTED = [
  [/lion|bear|tiger|cub\b/, lion],
  [/otter|beaver|seal\b|weasel/, otter],
  [/hare\b|rabbit|bunny/, hare],
  [/lynx|cat\b|kit\b|fox|wolf/, cat],
  [/hog\b|boar\b|urchin/, hedgehog],
  [/lamb\b|ram\b|sheep|goat/, sheep],
  [/hart\b|stag\b|deer|fawn/, deer],
  [/owl\b/, owl],
  [/heron|crane|stork|swan/, heron],
  [/rooster|cock\b|hen\b|spur\b/, rooster],
  [/rook|crow\b|raven|bird|hawk/, crow],
  [/drake|dragon|wyvern/, dragon],
  [/newt|lizard|gecko|mander/, lizard],
  [/snail|whelk|slug/, snail],
  [/eel\b|snake|serpent|worm|wyrm/, serpent],
  [/toad|frog/, toad],
  [/crab|lobster|tick\b/, crab],
  [/wasp|bee\b|hornet/, wasp],
  [/moth\b|grub|fly\b/, moth],
  [/beetle|mite\b|bug\b/, beetle],
  [/fish|shark|carp\b|whale/, fish],
  [/shroom|spor[ea]|fung/, mushroom],
  [/wisp|wraith|ghost|shade/, ghost],
  [/\bcog|bot\b|golem|gear/, robot],
  [/quintain|dummy|puppet|knight/, dummy],
];

/** The plans that suit a line, by its best figure. */
const SUITED = {
  hit_points: [toad, sheep, hedgehog, otter, owl, fish, mushroom],
  attack: [lion, dragon, serpent, rooster, deer, crow],
  defense: [beetle, snail, crab, robot, dummy],
  speed: [cat, hare, lizard, wasp, moth, heron, ghost],
};

/** @param {SpeciesEntry[]} line */
function suggestedFor(line) {
  const names = line.map(({ name }) => name.toLowerCase()).join(' ');
  return SUGGESTED.find(([words]) => words.test(names))?.[1];
}

/** @param {SpeciesEntry} species */
function suitedTo(species) {
  const figures = /** @type {(keyof typeof SUITED)[]} */ (Object.keys(SUITED));
  return SUITED[figures.reduce((best, figure) => (species[figure] > species[best] ? figure : best))];
}

/**
 * A line with "owl" in a name is an owl. Any other gets the least used plan, and among those one that suits
 * the figures of its last stage.
 * @param {SpeciesEntry[][]} lines
 * @returns {Plan[]} One for each line.
 */
export function plansOf(lines) {
  const suggested = lines.map(suggestedFor);
  const uses = new Map(SUGGESTED.map(([, plan]) => [plan, suggested.filter((one) => one === plan).length]));
  return lines.map((line, index) => {
    if (suggested[index]) return suggested[index];
    const fewest = Math.min(...uses.values());
    const free = [...uses.keys()].filter((plan) => uses.get(plan) === fewest);
    const suited = suitedTo(line[line.length - 1]).filter((plan) => free.includes(plan));
    const plan = seededPicker(line[0].name)(suited.length > 0 ? suited : free);
    uses.set(plan, fewest + 1);
    return plan;
  });
}
