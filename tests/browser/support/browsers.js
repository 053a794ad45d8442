// Finds an installed browser.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A timeout, so that a broken test ends. No test asserts on speed. */
export const PATIENCE_MS = 30_000;

/** The path in an environment variable, or else the first of `names` on PATH. */
export function findBrowser(variable, names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `Install ${names.join(' or ')}, or set ${variable} to its path.`);
  return path;
}
