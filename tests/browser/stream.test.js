import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { OUTAGE, setUp } from './support/setup.js';

const STREAM = '**/events/stream?*';

// The first test mostly waits, so the others run meanwhile.
describe('the event stream', { concurrency: 2 }, () => {
  test('a world that is only quiet stays live, on the one stream', async (t) => {
    const { visit } = await setUp(t);
    const watcher = await visit();
    let streams = 0;
    watcher.page.on('request', (request) => request.url().includes('/events/stream') && streams++);
    await watcher.open();
    // Longer than the page's silence timeout. The server's clock times the keep-alives, so this waits in real
    // time.
    await sleep(23_000);
    await watcher.isLive();
    assert.equal(streams, 1);
  });

  test('one stream keeps every view current, and the feed can be paused', async (t) => {
    const { server, visit } = await setUp(t);
    const watcher = await visit();
    let streams = 0;
    watcher.page.on('request', (request) => request.url().includes('/events/stream') && streams++);
    await watcher.open('/battles');
    await watcher.goTo('Yard');
    const [feed, board] = [watcher.panel('Live from the yard'), watcher.panel('Leaderboard')];
    await server.fighter('Maud');
    await watcher.sees('Maud', feed);

    await watcher.press('Pause');
    await server.fighter('Tam');
    await watcher.sees('Tam', board);
    assert.equal(await feed.getByText('Tam').count(), 0);
    await watcher.press('Resume');
    await watcher.sees('Tam', feed);
    assert.equal(streams, 1);
  });

  test('a refused stream is tried again, and nothing from meanwhile is missed', async (t) => {
    const { server, visit } = await setUp(t);
    const watcher = await visit();
    watcher.excuse(/status of 503/);
    await watcher.page.route(STREAM, (route) => route.fulfill({ status: 503 }));
    await watcher.page.goto(server.url);
    await watcher.isOffline();
    await server.fighter('Maud');
    await watcher.page.unrouteAll();
    await watcher.isLive();
    await server.fighter('Tam');
    for (const name of ['Maud', 'Tam']) await watcher.sees(name, watcher.panel('Live from the yard'));
    assert.equal(await watcher.page.getByText('The page is offline').count(), 0);
  });

  test('a world that was reset is loaded from scratch, and is not sent the old token', async (t) => {
    const { server, visit } = await setUp(t);
    const ada = await visit();
    ada.excuse(OUTAGE);
    await server.fighter('Maud');
    await ada.signUp('Ada');
    await ada.goTo('Yard');
    await ada.sees('Maud', ada.panel('Leaderboard'));
    await ada.sees('Maud', ada.panel('Live from the yard'));
    await ada.sees('1 fighter');

    await server.kill();
    await ada.isOffline();
    await server.run();
    await ada.sees('No fighter has come yet.');
    await ada.sees('Nothing has happened yet.');
    await ada.sees('Sign in', ada.page.getByRole('banner'));
  });

  test('in a flood the page skips ahead, and keeps a short feed that ends on the last event', async (t) => {
    const { server, visit } = await setUp(t);
    const [maud, tam] = [
      await server.fighter('Maud', { wealth: 1e6 }),
      await server.fighter('Tam', { wealth: 1e6 }),
    ];
    const watcher = await visit();
    // By the page's clock, all the events arrive within one second, however slow the machine is.
    await watcher.page.clock.setFixedTime(Date.now());
    await watcher.open();
    const feed = watcher.panel('Live from the yard');
    await watcher.sees('Tam', feed);
    const fightOn = async () => {
      for (let fight = 0; fight < 40; fight++) await server.challenge(maud, tam);
    };
    await Promise.all([watcher.page.waitForRequest(STREAM), ...Array.from({ length: 8 }, fightOn)]);
    await server.fighter('Latecomer');
    await watcher.sees('Latecomer', feed.getByRole('listitem').first());
    assert.equal(await feed.getByRole('listitem').count(), 12);
  });

  test('a page of history that is empty but not the last is followed', async (t) => {
    const { server, visit } = await setUp(t);
    await server.fighter('Maud');
    await server.fighter('Tam');
    const { next } = await server.get('/events?order=newest&limit=1');
    const watcher = await visit();
    await watcher.page.route(
      (url) => url.pathname === '/events' && !url.searchParams.has('cursor'),
      (route) => route.fulfill({ json: { items: [], next } }),
    );
    await watcher.open();
    await watcher.sees('Maud', watcher.panel('Live from the yard'));
  });

  test('a server that hangs is not called live', async (t) => {
    const { server, visit } = await setUp(t);
    const watcher = await visit();
    await watcher.page.clock.install();
    await watcher.open();
    await watcher.sees('Nothing has happened yet.');
    server.signal('SIGSTOP');
    await watcher.page.clock.fastForward(21_000);
    await watcher.isOffline();
    server.signal('SIGCONT');
    await watcher.isLive();
  });

  test('an outage’s error goes when the server is back, and the second try acts', async (t) => {
    const { server, visit } = await setUp(t, { durable: true });
    const { id } = await server.creature('Cogling');
    const guest = await visit();
    guest.excuse(OUTAGE);
    await guest.open(`/creatures/${id}`);
    const train = guest.button('Train to the next level');
    await train.waitFor();
    await server.kill();
    await train.click();
    await guest.seesBeside(train, 'No answer came');
    await server.run();
    await guest.seesBeside(train, 'The server is back');
    await train.click();
    await guest.sees(/^Level 2$/);
    assert.equal(await guest.main.getByRole('alert').count(), 0);
  });

  test('a world restored from a backup shows nothing that has been undone', async (t) => {
    const { server, visit } = await setUp(t, { durable: true });
    await server.fighter('Maud');
    await server.copy('backup');
    const watcher = await visit();
    watcher.excuse(OUTAGE);
    await watcher.open();
    await server.fighter('Tam');
    await watcher.sees('Tam', watcher.panel('Live from the yard'));
    await watcher.press('Pause');

    await server.kill();
    await server.copy('restore');
    await server.run();
    await server.fighter('Nell');
    await watcher.sees('put back to an earlier state', watcher.page.getByRole('banner'));
    await watcher.sees('Nell', watcher.panel('Live from the yard'));
    assert.equal(await watcher.page.getByText('Tam').count(), 0);
  });
});
