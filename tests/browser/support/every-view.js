// Fills a world so that every view has content, and lists each view's address.

import { ADMIN } from './server.js';
import { started, tournamentViews } from './tournaments.js';

/**
 * Returns the rounds of a `tour`. `named` maps a plain name to the one to use. `large` gives everyone the
 * largest numbers.
 */
export async function populate(server, named = (name) => name, large = false) {
  const ada = await server.post('/players', { name: named('Ada') });
  await server.post('/worlds', { name: large ? 'w'.repeat(48) : 'north', rules: 'classic' }, ADMIN);
  const { views, adminViews } = await cast(server, ada, named, large);
  return [
    { token: ada.token, views },
    { token: ADMIN, views: adminViews },
  ];
}

/** Gives a player of a classic world something of each kind, and rivals. Returns the views, and those things. */
export async function cast(server, { player, token }, named, large = false) {
  const rich = large && { wealth: 1e12 };
  const strong = large && { max_hit_points: 1e6, attack: 1e6, defense: 1e6, experience_value: 1e6 };
  const knight = await server.fighter(named('Elowen'), { kind: 'knight_errant', ...rich }, token);
  const wizard = await server.fighter(named('Morwen'), { kind: 'wizard', ...rich });
  const warrior = await server.fighter(named('Ragnar'), { kind: 'warrior' });
  const person = await server.post('/people', { name: named('Edith'), age: 20, wealth: 5 }, token);
  const { fight } = await server.challenge(knight, wizard, token);
  await server.challenge(wizard, knight);
  await server.challenge(knight, warrior, token);

  const mine = await server.creature(
    named('Cogling'),
    { evolution: { level: 2, species: named('Volt') }, ...strong },
    token,
  );
  const wild = await server.creature(named('Duskit'), { max_hit_points: 90, ...strong });
  await server.post(`/creatures/${mine.id}/experience`, { amount: 200 }, token);
  const battle = await server.post('/battles', { challenger: mine.id, opponent: wild.id }, token);
  await server.post(`/battles/${battle.id}/accept`, { auto: true });
  await server.post(`/creatures/${mine.id}/special-attack`, { target: wild.id }, token);
  const proposal = await server.post('/battles', { challenger: wizard.id, opponent: knight.id });

  // Each address, with text that appears only once the view has loaded.
  const views = {
    '/': 'just now',
    '/how-to-play': 'Back to the contents',
    '/account': 'Make a token',
    '/welcome': 'I have saved it',
    '/sign-out': 'Stay signed in',
    '/inbox': 'Withdraw',
    '/roster': 'Townsfolk',
    '/fighters': 'Morwen',
    '/creatures': 'Duskit',
    '/battles': 'Your turn',
    '/leaderboards/rating': 'Elowen',
    '/leaderboards/wealth': 'Elowen',
    '/fighters/new': 'Create the fighter',
    '/creatures/new': 'Create the creature',
    [`/players/${player.id}`]: 'Townsfolk',
    [`/people/${person.id}`]: 'Enlist',
    [`/fighters/${knight.id}`]: 'Over the last 1 fight',
    [`/creatures/${mine.id}`]: 'Growth',
    [`/fights/${fight.id}`]: 'Find another rival',
    [`/battles/${proposal.id}`]: 'Decline',
    [`/battles/${battle.id}`]: 'Forfeit',
    ...(await tournamentViews(server, named, large, { token, mine: knight, others: [wizard, warrior] })),
  };
  const adminViews = {
    '/admin': 'Joined',
    [`/admin/players/${player.id}`]: /^Revoke$/,
    '/tournaments/new': 'First prize',
    '/admin/invite': 'Paste or upload a list first.',
    '/admin/class': 'Run the contest',
    '/admin/rules': 'Nothing is changed yet.',
    '/admin/worlds': 'Replace the token',
    [`/fighters/${warrior.id}`]: 'Everyone can read it.',
  };
  return { views, adminViews, own: [knight, person, mine], rivals: [wizard, warrior, wild] };
}

/** The same, for the views that only a game with species has. */
export async function castTeams(server, { token }, named) {
  const rival = await server.post('/players', { name: named('Bo') });
  const ours = await server.post('/teams', { name: named('Larks') }, token);
  const theirs = await server.post('/teams', { name: named('Rooks') }, rival.token);
  const propose = () => server.post('/battles', { challenger: theirs.id, opponent: ours.id }, rival.token);
  const battle = await propose();
  await server.post(`/battles/${battle.id}/accept`, {}, token);
  await server.post(`/battles/${battle.id}/forfeit`, { side: theirs.id }, rival.token);
  const league = await started(server, named('League'), 'round_robin', [ours, theirs], { kind: 'teams' });
  const [match] = (await server.get(`/matches?tournament=${league.split('/').at(-1)}`)).items;
  const views = {
    '/wilds': 'Map',
    '/shop': 'Buy for',
    '/collection': 'Species found',
    '/teams': 'Spar',
    [`/teams/${ours.id}`]: 'Rooks',
    [`/battles/${battle.id}`]: 'Victory!',
    '/leaderboards/teams': 'Rooks',
    [league]: 'Read along a row',
    [`/matches/${match.id}`]: 'Rooks',
  };
  return { views, own: [ours], rivals: [rival.player] };
}

/** Opens a view, and waits until all of it has loaded. */
export async function openView(visitor, path, words) {
  await visitor.open(path);
  await visitor.sees(words);
  await visitor.page.locator('.loading').first().waitFor({ state: 'detached' });
  await visitor.page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
}

/** Opens each view that `populate` returned, as each of its visitors in turn. */
export async function tour(visitor, rounds, inspect) {
  for (const { token, views } of rounds) {
    await visitor.open(`/recover?token=${token}`);
    await visitor.press('Sign in');
    await visitor.seesHeading('Your roster');
    for (const [path, words] of Object.entries(views)) {
      await openView(visitor, path, words);
      await inspect(path);
    }
  }
}
