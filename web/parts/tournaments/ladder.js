// Playing on a ladder: draw a rival, then name the skill or play the battle, and see the result.

/** @import { Match, Ref, Skill } from '../../api/types.js' */
/** @import { TournamentData, OwnEntry } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { secondsUntil } from '../../api/clock.js';
import { skillIcon } from '../../art/icon.js';
import { skillIds, skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { battlesHref } from '../../game/tournament-labels.js';
import { Live, about } from '../../state/live.js';
import { readSkillRecord } from '../../state/tournament.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { formatNumber, timeLeft } from '../../ui/format.js';
import { navigate } from '../../ui/router.js';
import { arena, arenaSide } from '../combat/arena.js';
import { linkButton, loaded } from '../common/layout.js';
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
  const verdict = winner?.id === challenger.id ? 'You win a point' : 'You lose this one';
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
 * @param {Bouts} record
 * @returns {[Skill, Child]}
 */
function skillTile(skill, record) {
  const bouts = record.filter((bout) => bout.skill === skill);
  const wins = bouts.filter(({ won }) => won).length;
  const known = bouts.length > 0 ? `Rival won ${wins} of ${bouts.length}` : 'No record yet';
  const bar = h('span.odds', {
    class: bouts.length > 0 && 'known',
    style: { '--share': wins / (bouts.length || 1) },
  });
  return [skill, [skillIcon(skill), h('span.study', skillName(skill), h('small', known), bar)]];
}

/** @param {AbortSignal} signal */
export function ladderPlay(signal) {
  /** @type {Match | null} The last match played in this view. */
  let result = null;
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
      result = (await write('POST', `/matches/${match.id}/play`, { skill })).match;
    };
    return [
      loaded(record, (bouts) =>
        choice(
          'Choose a skill to fight with',
          skillIds().map((one) => skillTile(one, bouts)),
          skill,
          (chosen) => (present.skill = chosen),
        ),
      ),
      h(
        'div.actions.apart',
        actionButton({
          name: 'ladder',
          label: 'Fight',
          tone: 'primary',
          whyNot: skill ? null : 'First choose a skill.',
          stateKey: match.id,
          run,
        }),
        withdraw,
      ),
    ];
  }

  /** @type {(data: TournamentData, own: OwnEntry) => Child} */
  function drawButton({ tournament }, { entry, tomorrow }) {
    const entrant = entry.entrant.id;
    const spent = entry.matches_left === 0 && secondsUntil(tomorrow) > 0;
    /** @param {{auto?: true}} terms */
    const draw = async (terms) => {
      /** @type {Match} */
      const match = await write('POST', `/tournaments/${tournament.id}/matches`, { entrant, ...terms });
      if (match.winner) result = match;
      else if (match.battles.length > 0) navigate(`/battles/${match.battles[0].id}`);
    };
    return [
      actionButton({
        name: 'ladder',
        label: tournament.kind === 'creatures' ? 'Play a match' : 'Draw a rival',
        tone: 'primary',
        whyNot: spent ? `Today’s matches are spent. There are more in ${timeLeft(tomorrow)}.` : null,
        stateKey: entrant,
        run: () => draw({}),
      }),
      tournament.kind === 'teams' &&
        !spent &&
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
    const { entry, next } = own;
    // The result arrives before the reload, so `next` may still be the match that was just played.
    if (next && next.id !== result?.id) result = null;
    const shown = result?.challenger.id === entry.entrant.id ? result : next;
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
