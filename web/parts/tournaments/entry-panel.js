// The "Your entry" panel: entering a tournament, sealing a skill, and withdrawing.

/** @import { Skill } from '../../api/types.js' */
/** @import { Entrant, OwnEntry, TournamentData } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { skillIcon } from '../../art/icon.js';
import { skillIds, skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import {
  battlesHref,
  entrantPlaceholder,
  hasEnded,
  rivalOf,
  takesEntries,
} from '../../game/tournament-labels.js';
import { entryStakes } from '../../game/tournament-reasons.js';
import { whyNot } from '../../state/actions.js';
import { roster } from '../../state/roster.js';
import { mayCreate, session } from '../../state/session.js';
import { ownEntrants } from '../../state/tournament.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { duration } from '../../ui/format.js';
import { ownSkillRecord } from '../combat/skill-record.js';
import { linkButton, panel } from '../common/layout.js';
import { term } from '../common/term.js';
import { entrantName } from './entrants.js';
import { ladderPlay } from './ladder.js';

const sealingRule = () => [
  'A match is the best of three ',
  term('bout', 'bouts'),
  ': one in each side’s ',
  term('sealed skill'),
  ', then one by lot. Yours is secret until it is fought with, and you may change it.',
];

/** @param {TournamentData} data */
const hasSealedSkills = ({ tournament }) => tournament.kind === 'fighters' && tournament.format !== 'ladder';

/** @type {(data: TournamentData, own: OwnEntry) => boolean} */
function isKnockedOut({ tournament }, { entry }) {
  return tournament.format === 'knockout' && entry.played > entry.points;
}

/** @type {(data: TournamentData, own: OwnEntry) => Child} */
function situation(data, own) {
  const { entry, next } = own;
  const name = h('b', h('bdi', entry.entrant.name));
  if (entry.withdrawn) return [name, ' has withdrawn.'];
  if (data.tournament.status === 'open') return [name, ' is entered.'];
  if (isKnockedOut(data, own)) return [name, ' has been knocked out.'];
  if (next?.battles.length)
    return [name, ' is battling ', entrantName(data, rivalOf(next, entry.entrant)), '.'];
  if (next) return [name, ' meets ', entrantName(data, rivalOf(next, entry.entrant)), ' next.'];
  return [name, ' has no match in this round.'];
}

/** @type {(data: TournamentData, own: OwnEntry) => Child} */
function withdrawButton({ tournament: { id, status, format } }, { entry: { entrant }, next }) {
  const cost =
    format === 'ladder'
      ? `${next ? 'The match that is drawn is lost. ' : ''}They keep their points, but hold no place and win no prize unless they come back.`
      : 'They lose every match left by walkover, win no prize, and cannot come back.';
  return actionButton({
    name: 'withdraw',
    label: 'Withdraw',
    tone: 'danger',
    whyNot: whyNot(entrant.id, 'withdraw', id),
    confirm: status === 'open' ? undefined : `Withdraw ${entrant.name}? ${cost}`,
    stateKey: entrant.id,
    run: () => write('DELETE', `/tournaments/${id}/entries/${entrant.id}`),
  });
}

/** @type {(data: TournamentData, one: Entrant) => Child} */
function smallTeamWarning({ tournament }, { id }) {
  const { size } = world.rules.teams;
  const team = roster().teams.find((one) => one.id === id);
  if (!team || team.dealt || tournament.deals || team.members.length >= size) return null;
  return h('p.notice', `It has ${team.members.length} of ${size} members, and will meet full teams.`);
}

/** @param {boolean} house The house's tournaments take no dealt teams. */
function noTeam(house) {
  const [href, label] = house
    ? ['#/wilds', 'Find members']
    : session.player
      ? ['#/teams', 'Make a team']
      : ['#/account', 'Sign in'];
  return [
    h(
      'p',
      withNouns(house ? 'You need a team of your own {creatures} to enter.' : 'You need a team to enter.'),
    ),
    h('p', linkButton(href, label, 'primary')),
  ];
}

/** @type {(data: TournamentData, own: OwnEntry) => Child} */
function livePlay(data, own) {
  const href = own.next && battlesHref(own.next);
  const clock = `You play each battle, with ${duration(data.tournament.turn_seconds ?? 0)} for a turn.`;
  return [
    h('p.hint', `${clock} Keep this page open: it says when a battle begins.`),
    h('div.actions.apart', href && linkButton(href, 'Play now', 'primary'), withdrawButton(data, own)),
  ];
}

/** @param {TournamentData} data */
function noEntrant({ tournament }) {
  if (tournament.kind === 'teams') return noTeam(tournament.house);
  const noun = entrantPlaceholder(tournament);
  const [href, label] = mayCreate()
    ? [`#/${tournament.kind}/new`, withNouns(`Create a ${noun}`)]
    : ['#/account', 'Sign in'];
  return [
    h('p', withNouns(`You need a ${noun} of your own to enter.`)),
    h('p', linkButton(href, label, 'primary')),
  ];
}

/** @type {(data: TournamentData, chosen: string, pick: (id: string) => void) => Child} */
function entrantPicker({ tournament, entries }, chosen, pick) {
  const marks = new Map(
    entries.map(({ entrant, withdrawn }) => [entrant.id, withdrawn ? ' (withdrawn)' : ' (entered)']),
  );
  const mine = ownEntrants(tournament).filter(({ id }) => takesEntries(tournament) || marks.has(id));
  if (mine.length < 2) return null;
  const options = mine.map((one) => h('option', { key: one.id, value: one.id }, one.name, marks.get(one.id)));
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => pick(target.value);
  return h(
    'div.field',
    h('label', { for: 'entrant' }, withNouns(`Your ${entrantPlaceholder(tournament)}`)),
    h('select', { id: 'entrant', value: chosen, onchange }, options),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {{picked: () => string, pick: (id: string) => void}} hand
 */
export function entryPanel(signal, { picked, pick }) {
  const ownRecord = ownSkillRecord(signal);
  const ladder = ladderPlay(signal, ownRecord);
  /** @type {Map<string, Skill | ''>} By fighter. */
  const chosen = new Map();
  /** @type {Map<string, Skill | ''>} Skills sealed since this view opened. The API never returns them. */
  const sealed = new Map();

  /** @type {(id: string, byLot: boolean) => Child} */
  function skillTiles(id, byLot) {
    /** @type {[Skill | '', Child][]} */
    const tiles = skillIds().map((skill) => [
      skill,
      [skillIcon(skill), h('span', skillName(skill), h('small', ownRecord(id, skill)))],
    ]);
    if (byLot) tiles.push(['', 'Drawn by lot']);
    return h(
      'div.sealing',
      choice('Sealed skill', tiles, chosen.get(id) ?? '', (skill) => chosen.set(id, skill)),
    );
  }

  /** @type {(data: TournamentData, one: Entrant) => Child} */
  function enter(data, one) {
    const skill = chosen.get(one.id) ?? '';
    const run = async () => {
      const body = { entrant: one.id, skill: skill || undefined };
      await write('POST', `/tournaments/${data.tournament.id}/entries`, body);
      sealed.set(one.id, skill);
    };
    const label = data.own ? 'Come back' : 'Enter';
    return [
      !data.own && h('p', h('b', h('bdi', one.name)), ' is not entered. ', entryStakes(data.tournament)),
      smallTeamWarning(data, one),
      hasSealedSkills(data) && [skillTiles(one.id, true), h('p.hint', sealingRule())],
      actionButton({
        name: 'enter',
        label,
        tone: 'primary',
        whyNot: whyNot(one.id, 'enter', data.tournament.id),
        stateKey: one.id,
        run,
      }),
    ];
  }

  /** @type {(data: TournamentData, own: OwnEntry) => Child} */
  function reseal(data, own) {
    const { id } = own.entry.entrant;
    const [skill, known] = [chosen.get(id), sealed.get(id)];
    const run = async () => {
      await write('PATCH', `/tournaments/${data.tournament.id}/entries/${id}`, { skill });
      sealed.set(id, skill ?? '');
    };
    const state = known
      ? `${skillName(known)} is sealed.`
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
          whyNot: whyNot(id, 'seal_skill', data.tournament.id),
          waiting: !skill,
          stateKey: `${id} ${skill}`,
          run,
        }),
        withdrawButton(data, own),
      ),
    ];
  }

  /** @type {(data: TournamentData, one: Entrant) => Child} */
  function part(data, one) {
    const { tournament, own } = data;
    if (!own) return enter(data, one);
    const told = h('p', situation(data, own));
    if (own.entry.withdrawn) return [told, takesEntries(tournament) && enter(data, one)];
    if (isKnockedOut(data, own)) return told;
    if (hasSealedSkills(data)) return [told, reseal(data, own)];
    if (tournament.live) return [told, livePlay(data, own)];
    if (tournament.format !== 'ladder' || tournament.status === 'open')
      return [told, withdrawButton(data, own)];
    return ladder(data, own, withdrawButton(data, own));
  }

  /** @param {TournamentData} data */
  return (data) => {
    const { tournament, selected, own } = data;
    if (hasEnded(tournament) || !(own || takesEntries(tournament))) return null;
    if (!selected) return panel('Your entry', noEntrant(data));
    const waiting =
      picked() && picked() !== selected.id && ownEntrants(tournament).some(({ id }) => id === picked());
    return panel(
      'Your entry',
      entrantPicker(data, waiting ? picked() : selected.id, pick),
      waiting ? h('p.loading', 'Loading…') : part(data, selected),
    );
  };
}
