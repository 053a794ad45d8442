// The player's part in a tournament: entering, the sealed skill, and withdrawing.

/** @import { Combatant, Skill } from '../../api/types.js' */
/** @import { Contest, Own } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { icon } from '../../art/icon.js';
import { entrantNoun, hasEnded, rivalOf, takesEntries } from '../../game/tournament-words.js';
import { SKILLS, keysOf, nameOf } from '../../game/words.js';
import { mayCreate } from '../../state/session.js';
import { ownEntrants } from '../../state/tournament.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { linkButton, panel } from '../layout.js';
import { ladderPlay } from './ladder.js';
import { entrantName } from './matches.js';

const SEALING = 'A match is the best of three bouts: one in each side’s sealed skill, then one by lot.';

/** @param {Contest} contest */
const hasSealedSkills = ({ tournament }) => tournament.kind === 'fighters' && tournament.format !== 'ladder';

/** @type {(contest: Contest, own: Own) => boolean} */
function isKnockedOut({ tournament }, { entry }) {
  return tournament.format === 'knockout' && entry.played > entry.points;
}

/** @type {(contest: Contest, own: Own) => Child} */
function situation(contest, own) {
  const { entry, next } = own;
  const name = h('b', h('bdi', entry.entrant.name));
  if (entry.withdrawn) return [name, ' has withdrawn.'];
  if (contest.tournament.status === 'open') return [name, ' is entered.'];
  if (isKnockedOut(contest, own)) return [name, ' has been knocked out.'];
  if (next) return [name, ' meets ', entrantName(contest, rivalOf(next, entry.entrant)), ' next.'];
  return [name, ' has no match in this round.'];
}

/** @type {(contest: Contest, own: Own) => Child} */
function withdrawButton({ tournament: { id, status, format } }, { entry: { entrant }, next }) {
  const cost =
    format === 'ladder'
      ? `${next ? 'The match that is drawn is lost. ' : ''}They keep their points, and may come back.`
      : 'They lose every match left by walkover, and cannot come back.';
  return actionButton({
    name: 'withdraw',
    label: 'Withdraw',
    tone: 'danger',
    confirm: status === 'open' ? undefined : `Withdraw ${entrant.name}? ${cost}`,
    occasion: entrant.id,
    deed: () => write('DELETE', `/tournaments/${id}/entries/${entrant.id}`),
  });
}

/** @param {Contest} contest */
function noEntrant({ tournament }) {
  const noun = entrantNoun(tournament);
  const [href, label] = mayCreate()
    ? [`#/${tournament.kind}/new`, `Create a ${noun}`]
    : ['#/account', 'Sign in'];
  return [h('p', `You need a ${noun} of your own to enter.`), h('p', linkButton(href, label, 'primary'))];
}

/** @type {(contest: Contest, chosen: string, pick: (id: string) => void) => Child} */
function entrantPicker({ tournament, entered }, chosen, pick) {
  const mine = ownEntrants(tournament).filter(({ id }) => takesEntries(tournament) || entered.includes(id));
  if (mine.length < 2) return null;
  const options = mine.map((one) =>
    h('option', { key: one.id, value: one.id }, nameOf(one), entered.includes(one.id) && ' (entered)'),
  );
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => pick(target.value);
  return h(
    'div.field',
    h('label', { for: 'entrant' }, `Your ${entrantNoun(tournament)}`),
    h('select', { id: 'entrant', value: chosen, onchange }, options),
  );
}

/**
 * @param {AbortSignal} until
 * @param {{picked: () => string, pick: (id: string) => void}} hand
 */
export function entryPanel(until, { picked, pick }) {
  const ladder = ladderPlay(until);
  /** @type {Map<string, Skill | ''>} By fighter. */
  const chosen = new Map();
  /** @type {Map<string, Skill | ''>} What was sealed in this visit. The server never tells. */
  const sealed = new Map();

  /** @type {(id: string, byLot: boolean) => Child} */
  function skillTiles(id, byLot) {
    /** @type {[Skill | '', Child][]} */
    const tiles = keysOf(SKILLS).map((skill) => [skill, [icon(skill), SKILLS[skill]]]);
    if (byLot) tiles.push(['', 'Drawn by lot']);
    return h(
      'div.sealing',
      choice('Sealed skill', tiles, chosen.get(id) ?? '', (skill) => chosen.set(id, skill)),
    );
  }

  /** @type {(contest: Contest, one: Combatant) => Child} */
  function enter(contest, one) {
    const skill = chosen.get(one.id) ?? '';
    const deed = async () => {
      const body = { entrant: one.id, skill: skill || undefined };
      await write('POST', `/tournaments/${contest.tournament.id}/entries`, body);
      sealed.set(one.id, skill);
    };
    const label = contest.own ? 'Come back' : 'Enter';
    return [
      !contest.own && h('p', h('b', h('bdi', nameOf(one))), ' is not entered. Entering is free.'),
      hasSealedSkills(contest) && [
        skillTiles(one.id, true),
        h('p.hint', `${SEALING} Yours is secret until it is fought with, and you may change it.`),
      ],
      actionButton({ name: 'enter', label, tone: 'primary', occasion: one.id, deed }),
    ];
  }

  /** @type {(contest: Contest, own: Own) => Child} */
  function reseal(contest, own) {
    const { id } = own.entry.entrant;
    const [skill, known] = [chosen.get(id), sealed.get(id)];
    const deed = async () => {
      await write('PATCH', `/tournaments/${contest.tournament.id}/entries/${id}`, { skill });
      sealed.set(id, skill ?? '');
    };
    const state = known
      ? `${SKILLS[known]} is sealed.`
      : 'A skill will be drawn by lot, unless you seal one.';
    const secret =
      'Any skill that you sealed earlier still holds, though it is too secret to show. With none, one is drawn by lot.';
    return [
      skillTiles(id, false),
      h('p.hint', known === undefined ? secret : state),
      h(
        'div.actions',
        actionButton({
          name: 'seal',
          label: 'Seal this skill',
          waiting: !skill,
          occasion: `${id} ${skill}`,
          deed,
        }),
        withdrawButton(contest, own),
      ),
    ];
  }

  /** @type {(contest: Contest, one: Combatant) => Child} */
  function part(contest, one) {
    const { tournament, own } = contest;
    if (!own) return enter(contest, one);
    const told = h('p', situation(contest, own));
    if (own.entry.withdrawn) return [told, takesEntries(tournament) && enter(contest, one)];
    if (isKnockedOut(contest, own)) return told;
    if (hasSealedSkills(contest)) return [told, reseal(contest, own)];
    if (tournament.format !== 'ladder' || tournament.status === 'open')
      return [told, withdrawButton(contest, own)];
    return ladder(contest, own, withdrawButton(contest, own));
  }

  /** @param {Contest} contest */
  return (contest) => {
    const { tournament, inHand, own } = contest;
    if (hasEnded(tournament) || !(own || takesEntries(tournament))) return null;
    if (!inHand) return panel('Your entry', noEntrant(contest));
    const waiting =
      picked() && picked() !== inHand.id && ownEntrants(tournament).some(({ id }) => id === picked());
    return panel(
      'Your entry',
      entrantPicker(contest, waiting ? picked() : inHand.id, pick),
      waiting ? h('p.loading', 'Loading…') : part(contest, inHand),
    );
  };
}
