// The API's types. Each schema in openapi.yaml has one, under its own name. The rest are derived from those.

import type * as Api from '../../clients/js/types/schema.js';

export type * from '../../clients/js/types/schema.js';

export type Page<Item> = { items: Item[]; next: string | null };
export type Combatant = Api.Fighter | Api.Creature;
export type Prospect = Api.FighterOpponent | Api.CreatureOpponent;
export type Board = Api.operations['getLeaderboard']['parameters']['path']['board'];
export type Term = keyof Api.Words;

/** The index as one who may read the world gets it. */
export type Index = Api.Index & Required<Pick<Api.Index, 'world_id' | 'epoch' | 'seq' | 'counts'>>;

/** An event of any type. The page mostly goes by which fields its data has. */
export type WorldEvent = Omit<Api.Event, 'data'> & {
  data: Merged<EventData> & { player?: Partial<Api.Player> };
};
/** A turn's sides are left out, so that `challenger` and `opponent` are always fighters. */
type EventData = Exclude<Api.Event['data'], Api.TurnPlayed> | Omit<Api.TurnPlayed, Api.Side>;

/** One object type in place of a union of them, with every field optional. */
type Merged<Union> = { [Key in KeyOf<Union>]?: ValueOf<Union, Key> };
type KeyOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Key> = Union extends unknown ? (Key extends keyof Union ? Union[Key] : never) : never;
