// The example game, as `setUp` takes a world.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const EXAMPLE = fileURLToPath(new URL('../../../examples/corsaires/', import.meta.url));

/** The example, with its messages inside it. */
export function corsaires() {
  const rules = execFileSync(process.env.TILTYARD_BIN, ['rules', `${EXAMPLE}game.toml`], {
    encoding: 'utf8',
  });
  return { rules, app: `${EXAMPLE}app` };
}
