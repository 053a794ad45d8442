// Checks a view with axe. The test must first add `axe.source` to the page.

import assert from 'node:assert/strict';

/** The only rules whose results depend on a color. */
export const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

export async function audit({ page }, where, runOnly) {
  const options = { preload: false, resultTypes: ['violations'], ...(runOnly && { runOnly }) };
  const { violations } = await page.evaluate((given) => window.axe.run(given), options);
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, [], where);
}
