// The entry point: reads the catalog, and shows the screen that the player needs next.

/** @import { Catalog } from './api.js' */
import { call, isSignedUp } from './api.js';
import { bridgeScreen } from './bridge.js';
import { attempt, byId } from './dom.js';
import { startFeed } from './feed.js';
import { newCaptainScreen, signUpScreen } from './join.js';

/** @param {Catalog} catalog */
async function nextScreen(catalog) {
  const next = async () => {
    byId('screen').replaceChildren(...(await nextScreen(catalog)));
    byId('screen').focus();
  };
  if (!isSignedUp()) return [signUpScreen(next)];
  const player = await call('GET', 'players/me');
  const { items } = await call('GET', `fighters?owner=${player.id}`);
  return items.length > 0 ? bridgeScreen(catalog, items[0]) : [await newCaptainScreen(catalog, next)];
}

attempt(async () => {
  /** @type {Catalog} */
  const catalog = await call('GET', 'catalog');
  document.title = byId('title').textContent = catalog.theme.title;
  byId('tagline').textContent = catalog.theme.tagline;
  await startFeed();
  byId('screen').replaceChildren(...(await nextScreen(catalog)));
});
