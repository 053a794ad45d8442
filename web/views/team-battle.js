// One team battle, to play, watch or replay.

/** @import { Battle, Lineups, Side } from '../api/types.js' */
/** @import { TeamRecord } from '../state/team-playback.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { secondsUntil } from '../api/clock.js';
import { speciesArt } from '../art/species.js';
import { CLOCK_SECONDS, SIDES, activeOf, hasToChoose, otherSide } from '../game/team-battle.js';
import { proposalButtons } from '../parts/combat/battle-buttons.js';
import { battleStatus } from '../parts/combat/battle-row.js';
import { showEvolution } from '../parts/combatants/evolution-dialog.js';
import { heading, linkButton, loadedOrNotFound, nameLink, plainButton } from '../parts/common/layout.js';
import { details, detailsButton } from '../parts/team-battle/details.js';
import { field } from '../parts/team-battle/field.js';
import { CHOOSE, Options, whyNotChoose } from '../parts/team-battle/options.js';
import { result } from '../parts/team-battle/result.js';
import { ratedStakes, stakesOf } from '../parts/team-battle/stakes.js';
import { catalog, entryOf } from '../state/catalog.js';
import { awaitsMe, roster } from '../state/roster.js';
import { TeamPlayback } from '../state/team-playback.js';
import { h } from '../ui/dom.js';
import { formatNumber, pluralize, timeLeft } from '../ui/format.js';
import { explain, refusalOf } from '../ui/refusal.js';

const URGENT_SECONDS = 10;
const FEW_TURNS = 10;
const MISSED = 'Your time ran out, so the server chose for you. Twice in a row loses the battle.';
const CHOSEN = 'You have chosen. Your choice stays secret until your rival has chosen too.';

/** @type {ViewFactory} */
export function teamBattlePage({ id, signal }) {
  const options = new Options();
  /** @type {number | undefined} The last event that the screen has reached. */
  let reached;
  const playback = new TeamPlayback(signal, id, ({ events, side }) => {
    if (side) events.filter(({ seq }) => seq > (reached ?? seq)).forEach(showEvolution);
    reached = events.at(-1)?.seq;
    if (options.used) setTimeout(keepFocus);
  });

  /** @param {KeyboardEvent} event */
  const onKey = ({ key, repeat, ctrlKey, altKey, metaKey }) => {
    if (!/^[1-9]$/.test(key) || repeat || ctrlKey || altKey || metaKey) return;
    if (document.querySelector('dialog[open], :popover-open')) return;
    if (playback.playing) playback.skip();
    else if (playback.turn) options.cards[Number(key) - 1]?.press?.();
  };
  addEventListener('keydown', onKey, { signal });

  const title = () => {
    const battle = playback.record.value?.battle;
    return battle ? `${battle.challenger.name} against ${battle.opponent.name}` : 'Battle';
  };
  return {
    title,
    draw: () =>
      loadedOrNotFound(playback.record, (record) =>
        record.battle.teams
          ? [h('h1.unseen', title()), screen(playback, record, record.battle.teams, options)]
          : proposal(title(), record),
      ),
  };
}

/**
 * If the button that had the focus is gone, gives it to the first of the new ones. The number keys leave the
 * focus on `main`, and from there only the result takes it.
 */
function keepFocus() {
  const first = document.querySelector('.tb-option, .tb-result .primary');
  const idle = first?.closest('.tb-result') ? 'body, main' : 'body';
  if (document.activeElement?.matches(idle) && first instanceof HTMLElement)
    first.focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {TeamRecord} record
 */
function proposal(title, { battle, proposed }) {
  const cards = proposed.map(({ id, name, owner, rating, dealt, members }) =>
    h(
      'div.panel',
      h('h2', nameLink(`/teams/${id}`, name)),
      h('p.hint', h('bdi', owner.name), ` · rating ${formatNumber(rating)}`),
      dealt
        ? h('p', 'Its members are dealt when the battle begins.')
        : h(
            'ul.tb-proposed',
            members.map(({ species_id }) =>
              h('li', h('div', speciesArt(species_id)), entryOf(catalog.species, species_id)?.name),
            ),
          ),
    ),
  );
  return [
    heading(title, [
      awaitsMe(battle) ? 'Waiting for your answer' : battleStatus(battle),
      battle.expires_at && ` · ${timeLeft(battle.expires_at)} left`,
    ]),
    cards.length > 0
      ? [h('p', ratedStakes()), proposalButtons(battle, proposed), h('div.columns.even', cards)]
      : h('p', linkButton('#/teams', 'Your teams', 'primary')),
  ];
}

/**
 * Who has chosen, and who is being waited for.
 * @param {Battle} battle
 * @param {Lineups} teams
 * @param {Side | undefined} own
 */
function prompt(battle, teams, own) {
  if (battle.status !== 'active') return 'Finished';
  const awaited = SIDES.filter((side) => hasToChoose(battle, side));
  if (own && awaited.includes(own)) {
    const other = otherSide(own);
    if (activeOf(teams[own]).hit_points === 0) return 'Who goes in next?';
    return teams[other].has_chosen && !battle[`${other}_auto`] ? 'Your rival has chosen' : 'Your choice';
  }
  return awaited.length === 1 ? `Waiting for ${battle[awaited[0]].name}` : 'Both are choosing';
}

/** @param {Battle} battle */
function clock({ status, expires_at }) {
  if (status !== 'active' || !expires_at || secondsUntil(expires_at) > CLOCK_SECONDS) return null;
  const urgent = secondsUntil(expires_at) <= URGENT_SECONDS;
  return h(
    'span.clock',
    { class: urgent && 'urgent', role: 'timer', 'aria-label': 'Time left' },
    timeLeft(expires_at),
  );
}

/** @param {TeamRecord} record */
function wildAdvice({ battle: { opponent, teams }, turn }) {
  const species = teams?.opponent.members[0].species_id;
  const isOwned = roster().creatures.some(({ species_id }) => species_id === species);
  const advice = isOwned
    ? 'You have one already. Beat it for experience.'
    : turn?.options.some(({ chance }) => chance)
      ? 'You have none yet. The weaker it is, the likelier an item is to catch it.'
      : 'You cannot catch it this time. Beat it for experience.';
  return `A wild ${opponent.name} appears! ${advice} Fleeing always works, and a defeat costs nothing.`;
}

/**
 * What has been shown of the latest turn. A turn that only replaced a member follows on from the one before.
 * @param {TeamPlayback} playback
 * @param {TeamRecord} record
 * @param {Side} near
 */
function narration({ shown, playing, missedTurn, turn: offered }, record, near) {
  const { battle, side } = record;
  const problem = refusalOf(CHOOSE, offered?.turn);
  const refused = !playing && offered && battle.status === 'active' && whyNotChoose(offered);
  const last = shown.at(-1)?.turn ?? 0;
  const replaced = shown.findLast(({ turn }) => turn < last)?.teams;
  const from = replaced && SIDES.some((one) => activeOf(replaced[one]).hit_points === 0) ? last - 1 : last;
  const lines = shown.flatMap(({ turn, steps }, index) =>
    turn >= from && steps.length > 0
      ? h(
          'p',
          { key: index, class: steps[0].side === near ? 'near' : 'far' },
          steps.map(({ summary }) => summary).join(' '),
        )
      : [],
  );
  const advice = battle.region
    ? wildAdvice(record)
    : offered?.options.length === 0
      ? CHOSEN
      : `${stakesOf(battle)} Choose a move, whose number is its damage, or a teammate to switch to. Both sides choose in secret. Switches come first, then the faster move.`;
  return h(
    'div.tb-narration',
    { role: 'log', 'aria-label': 'The latest turn', tabindex: 0 },
    h(
      'div',
      lines.length > 0 ? lines : battle.status === 'active' && h('p', side ? advice : battle.summary),
      missedTurn !== null && missedTurn >= from && h('p.refusal', MISSED),
      !playing && battle.status !== 'active' && h('p.ending', battle.summary),
      (refused || problem) && h('p.refusal', { role: 'alert' }, refused || (problem && explain(problem))),
    ),
  );
}

/**
 * @param {TeamPlayback} playback
 * @param {TeamRecord} record
 * @param {Lineups} present
 * @param {Options} options
 */
function screen(playback, record, present, options) {
  const { battle, side } = record;
  const { playing, replaying, shown, turn } = playback;
  const beat = playing ? shown.at(-1) : undefined;
  const [teams, near] = [beat?.teams ?? present, side ?? 'challenger'];
  const isOver = battle.status !== 'active' && !playing;
  const number = Math.max(1, beat?.turn ?? battle.turns_played + (isOver ? 0 : 1));
  const turnsLeft = battle.turns_left ?? Infinity;
  const status = playing ? replaying && 'Replay' : prompt(battle, present, side);
  return h(
    'div.tb',
    h(
      'div.tb-main',
      h(
        'div.tb-bar',
        h(
          'b',
          `Turn ${number}`,
          !isOver &&
            !playing &&
            turnsLeft <= FEW_TURNS &&
            h('small', ` ${pluralize(turnsLeft, 'turn')} left`),
        ),
        h('p', { role: 'status', class: !playing && turn && turn.options.length > 0 && 'yours' }, status),
        clock(battle),
        playing && plainButton('Skip', () => playback.skip()),
        isOver && record.beats.length > 1 && plainButton('Replay', () => playback.replay()),
        detailsButton('Details'),
      ),
      field({ battle, teams, near, playing, steps: beat?.steps ?? [], beat: playing ? shown.length : 0 }),
      narration(playback, record, near),
      isOver ? result(record) : turn && options.draw(turn, record.bag, playing),
    ),
    details(record, teams, near, shown),
  );
}
