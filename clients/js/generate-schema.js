// Writes types/schema.d.ts, which has a type for each schema and route in openapi.yaml.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import openapiTS, { astToString } from 'openapi-typescript';
import { parse } from 'yaml';

const text = await readFile(new URL('../../openapi.yaml', import.meta.url), 'utf8');
const { Skill, CreatureType } = parse(text).components.schemas;
const [aSkill, aType] = [Skill.enum[0], CreatureType.anyOf[0].enum[0]];

/**
 * Makes one schema easier to use from TypeScript. Those inside it have been adapted already.
 * @param {any} schema
 */
function adapt(schema) {
  // The document lists the classic game's skills and types, but the client must fit any game.
  if (schema?.enum?.includes(aSkill) || schema?.enum?.includes(aType)) return { ...schema, enum: undefined };
  if (schema?.properties?.[aSkill]) {
    return { ...schema, properties: undefined, additionalProperties: schema.properties[aSkill] };
  }
  // Other sets are open to later releases. `'a' | 'b' | string` is only `string`, and would catch no slip.
  if (schema?.anyOf?.[0]?.enum && schema.anyOf[1]?.type === 'string') {
    return { ...schema, anyOf: schema.anyOf.toSpliced(1, 1) };
  }
  return schema;
}

const api = parse(text, (_, value) => adapt(value));
const { Event, MoveEffect, ItemEffect } = api.components.schemas;

// Likewise, an event's `type` narrows its `data` only if every type is known.
for (const key of ['oneOf', 'anyOf']) {
  Event[key] &&= Event[key].filter((/** @type {any} */ { $ref }) => !$ref.endsWith('/UnknownEvent'));
}

// An effect has no tag to narrow it by, so it becomes one object whose fields are all optional.
for (const effect of [MoveEffect, ItemEffect]) {
  const properties = Object.assign({}, ...effect.oneOf.map((/** @type {any} */ one) => one.properties));
  Object.assign(effect, { oneOf: undefined, type: 'object', properties });
}

// A field with a default may be left out of a request.
const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };
const types = astToString(await openapiTS(JSON.stringify(api), options));
await mkdir(new URL('types', import.meta.url), { recursive: true });
await writeFile(new URL('types/schema.d.ts', import.meta.url), types);
