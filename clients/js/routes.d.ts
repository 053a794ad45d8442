// Finds a route's types from a path as a caller writes it, such as `/teams/${id}/spar`.
// A path that is only known to be a string takes and gives anything.

import type { Event, paths } from './types/schema.js';

export type Method = 'get' | 'post' | 'patch' | 'delete';
export type Query = Record<string, string | number | boolean | readonly string[] | null | undefined>;
export type EventType = Event['type'];
export type EventOf<Type extends EventType> = Extract<Event, { type: Type }>;

export type Answer<M extends Method, Path extends string> = [Operation<M, Path>] extends [never]
  ? any
  : Operation<M, Path> extends { responses: infer Responses }
    ? ContentOf<Responses[keyof Responses & (200 | 201 | 202 | 204)]>
    : never;

export type Body<M extends Method, Path extends string> = ([Operation<M, Path>] extends [never]
  ? any
  : Operation<M, Path> extends { requestBody?: { content: infer Content } }
    ? Content extends { 'application/json': infer Json }
      ? Json
      : string | Blob | Uint8Array
    : never) &
  (object | string);

export type QueryOf<Path extends string> = [Operation<'get', Path>] extends [never]
  ? Query
  : Operation<'get', Path> extends { parameters: { query?: infer Fields } }
    ? { [Name in keyof Fields]: Fields[Name] | null }
    : never;

export type ItemOf<Path extends string> = Answer<'get', Path>['items' &
  keyof Answer<'get', Path>] extends (infer Item)[]
  ? Item
  : any;

type ContentOf<Response> = Response extends { content: infer Content } ? Content[keyof Content] : null;

type Operation<M extends Method, Path extends string> = NonNullable<paths[RouteOf<Path>][M]>;

/** `/players/import` is a route of its own, though it also fits `/players/{id}`. */
type RouteOf<Path extends string> = Path extends keyof paths
  ? Path
  : { [Route in keyof paths]: Segments<Path> extends Pattern<Route> ? Route : never }[keyof paths];

type Segments<Path> = Path extends `${infer First}/${infer Rest}` ? [First, ...Segments<Rest>] : [Path];

type Pattern<Route> = Route extends `${infer First}/${infer Rest}`
  ? [Wildcard<First>, ...Pattern<Rest>]
  : [Wildcard<Route>];

type Wildcard<Segment> = Segment extends `{${string}}` ? string : Segment;
