// An entrant's name and emblem. Some opponents exist only in one tournament, and have no page.

/** @import { Ref, Standing, Tournament } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { creaturePortrait } from '../../art/creature.js';
import { emblemFrame, emblemOfRef } from '../../art/emblem.js';
import { shield } from '../../art/shield.js';
import { ADMIN_ID } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { nameLink } from '../common/layout.js';

/**
 * A ladder opponent that is not an entrant is a wild creature made for that match.
 * @param {TournamentData} data
 * @param {Ref} side
 */
export function isWildOpponent({ tournament, standings }, side) {
  const known = standings.next || standings.items.some(({ entrant }) => entrant.id === side.id);
  return tournament.kind === 'creatures' && tournament.format === 'ladder' && !known;
}

/**
 * Whether the house entered it to fill the field. The API shows only that the admin owns it.
 * @param {Tournament} tournament
 * @param {Standing} entry
 */
export const isFiller = ({ house_fill }, { owner }) => house_fill > 0 && owner?.id === ADMIN_ID;

/**
 * A filler may be made up, and one whose entry is not loaded may be a filler.
 * @param {TournamentData} data
 * @param {Ref} side
 */
export function hasPage(data, side) {
  const { tournament, standings, own } = data;
  if (tournament.house_fill === 0) return !isWildOpponent(data, side);
  const entry = [...standings.items, ...(own?.neighbours ?? [])].find(
    ({ entrant }) => entrant.id === side.id,
  );
  return entry !== undefined && !isFiller(tournament, entry);
}

/**
 * @param {TournamentData} data
 * @param {Ref} side
 */
export function entrantName(data, side) {
  if (isWildOpponent(data, side)) return ['a wild ', h('bdi', side.name)];
  if (!hasPage(data, side)) return h('b.name', h('bdi', side.name));
  return nameLink(`/${data.tournament.kind}/${side.id}`, side.name);
}

/**
 * @param {TournamentData} data
 * @param {Ref} side
 */
export function entrantEmblem(data, side) {
  const { kind } = data.tournament;
  if (kind === 'teams' || hasPage(data, side)) return emblemOfRef(kind, side);
  return emblemFrame(kind === 'creatures' ? creaturePortrait(side.id, null) : shield(side.name, 'fighter'));
}
