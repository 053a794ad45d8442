// Checks a view with axe. The test must first add `axe.source` to the page.

import assert from 'node:assert/strict';

export async function audit({ page }, where) {
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ['violations'] }),
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, [], where);
}
