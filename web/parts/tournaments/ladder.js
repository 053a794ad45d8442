// Playing on a ladder: draw a rival, then name the skill or play the battle, and see the result.

/** @import { Match, Ref, Skill } from '../../api/types.js' */
/** @import { TournamentData, OwnEntry } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { skillIcon } from '../../art/icon.js';
import { skillIds, skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { battlesHref } from '../../game/tournament-labels.js';
import { whyNot } from '../../state/actions.js';
import { Live, about } from '../../state/live.js';
import { readSkillRecord } from '../../state/tournament.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { formatNumber } from '../../ui/format.js';
import { arena, arenaSide } from '../combat/arena.js';
import { linkButton } from '../common/layout.js';
import { openBattle } from '../onboarding/first-battle.js';
import { entrantEmblem, hasPage, isWildOpponent } from './entrants.js';
import { matchDetail } from './matches.js';

/** @typedef {Awaited<ReturnType<typeof readSkillRecord>>} Bouts */

/**
 * @param {TournamentData} data
 * @param {Match} match
 */
function matchArena(data, match) {
  const { kind } = data.tournament;
  const { challenger, opponent, winner, bouts } = match;
  /** @param {Ref} ref */
  const side = (ref) => {
    const stray = isWildOpponent(data, ref);
    return arenaSide(
      {
        path: hasPage(data, ref) ? `/${kind}/${ref.id}` : null,
        ref,
        picture: entrantEmblem(data, ref),
        standing: winner ? (winner.id === ref.id ? 'victor' : 'vanquished') : false,
      },
      stray && h('p.hint', withNouns('A wild {creature}')),
    );
  };
  const verdict = winner?.id === challenger.id ? 'You win a point' : 'No point this time';
  return h(
    'div.meeting',
    { key: `${match.id} ${match.status}`, class: winner && 'joust' },
    arena(
      h('p', winner ? verdict : 'Your rival is drawn'),
      [side(challenger), side(opponent)],
      bouts.length > 0 ? skillIcon(bouts[0].skill) : 'v',
    ),
  );
}

/** @param {Match} match */
function ending(match) {
  const how = matchDetail(match).toLowerCase();
  if (match.bouts.length === 0) return how;
  return how === 'unarmed combat' ? 'unarmed' : `with the ${how}`;
}

/**
 * @param {Skill} skill
 * @param {Bouts | undefined} record The rival's, once it has loaded.
 * @param {string} own The player's own record, in words.
 * @returns {[Skill, Child]}
 */
function skillTile(skill, record, own) {
  const bouts = record?.filter((bout) => bout.skill === skill) ?? [];
  const wins = bouts.filter(({ won }) => won).length;
  const known = bouts.length > 0 ? `Rival won ${wins} of ${bouts.length}` : 'Rival has no record';
  const bar = h('span.odds', {
    class: bouts.length > 0 && 'known',
    style: { '--share': wins / (bouts.length || 1) },
  });
  return [
    skill,
    [
      skillIcon(skill),
      h('span.study', skillName(skill), h('small', record ? known : '\u00a0'), bar, h('small', own)),
    ],
  ];
}

/**
 * @param {AbortSignal} signal
 * @param {(fighter: string, skill: Skill) => string} ownRecord
 */
export function ladderPlay(signal, ownRecord) {
  /** @type {string | null} The id of the last match played in this view. */
  let played = null;
  /** @type {{match: string, skill: Skill | '', record: Live<Bouts>, over: AbortController} | null} */
  let study = null;

  /** @param {Match} match */
  function studyOf({ id, opponent }) {
    if (study?.match === id) return study;
    study?.over.abort();
    const over = new AbortController();
    const watch = AbortSignal.any([signal, over.signal]);
    const record = new Live(watch, () => readSkillRecord(opponent.id), about(opponent.id));
    return (study = { match: id, skill: '', record, over });
  }

  /** @type {(match: Match, withdraw: Child) => Child} */
  function chooseSkill(match, withdraw) {
    const present = studyOf(match);
    const { skill, record } = present;
    const run = async () => {
      await write('POST', `/matches/${match.id}/play`, { skill });
      played = match.id;
    };
    return [
      // The skills do not wait for the rival's record, so that the focus can move to them at once.
      choice(
        'Choose a skill to fight with',
        skillIds().map((one) => skillTile(one, record.value, ownRecord(match.challenger.id, one))),
        skill,
        (chosen) => (present.skill = chosen),
      ),
      h(
        'div.actions.apart',
        actionButton({
          name: 'fight',
          label: 'Fight',
          tone: 'primary',
          whyNot: whyNot(match.id, 'play') ?? (skill ? null : 'First choose a skill.'),
          hint: 'The higher level in that skill wins the point.',
          stateKey: match.id,
          run,
        }),
        withdraw,
      ),
    ];
  }

  /** @type {(data: TournamentData, own: OwnEntry) => Child} */
  function drawButton({ tournament }, { entry }) {
    const entrant = entry.entrant.id;
    const refused = whyNot(entrant, 'draw_match', tournament.id);
    /** @param {{auto?: true}} terms */
    const draw = async (terms) => {
      /** @type {Match} */
      const match = await write('POST', `/tournaments/${tournament.id}/matches`, { entrant, ...terms });
      if (match.winner) played = match.id;
      else if (match.battles.length > 0) openBattle(match.battles[0]);
    };
    return [
      actionButton({
        name: 'ladder',
        label: tournament.kind === 'creatures' ? 'Play a match' : 'Draw a rival',
        tone: 'primary',
        whyNot: refused,
        hint: 'It uses one of today’s matches. A win is a point.',
        stateKey: entrant,
        run: () => draw({}),
      }),
      tournament.kind === 'teams' &&
        !refused &&
        actionButton({
          name: 'ladder-auto',
          label: 'Let the server play one',
          stateKey: entrant,
          run: () => draw({ auto: true }),
        }),
    ];
  }

  /** @type {(match: Match, withdraw: Child) => Child} */
  function finishMatch(match, withdraw) {
    const href = battlesHref(match);
    if (!href) return chooseSkill(match, withdraw);
    return h('div.actions.apart', linkButton(href, 'Return to the battle', 'primary'), withdraw);
  }

  /** @type {(data: TournamentData, own: OwnEntry, withdraw: Child) => Child} */
  return (data, own, withdraw) => {
    const { entry, next, matches } = own;
    const shown = next ?? matches.find(({ id }) => id === played);
    const tally = {
      Rank: entry.rank,
      Points: entry.points,
      Played: entry.played,
      'Left today': entry.matches_left,
    };
    return [
      h(
        'dl.figures.tally',
        Object.entries(tally).map(([name, value]) =>
          h('div', h('dt', name), h('dd', formatNumber(value ?? 0))),
        ),
      ),
      shown && matchArena(data, shown),
      h(
        'p.verdict',
        { role: 'status', class: !shown?.winner && 'unseen' },
        shown?.winner && [h('bdi', shown.winner.name), ` wins ${ending(shown)}.`],
      ),
      shown && !shown.winner
        ? finishMatch(shown, withdraw)
        : h('div.actions.apart', drawButton(data, own), withdraw),
    ];
  };
}
