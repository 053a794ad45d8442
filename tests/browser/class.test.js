import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

/** As Excel saves it: a byte order mark, semicolons, a title, and no last line end. */
const LIST = [
  '\uFEFFYear 9;;;',
  'E-mail;Last;First;Roll',
  'g@school.example;Green;Gawain;007',
  'e@school.example;Lac;Énide;+4477',
  'b@school.example;Gaunes;Bors;s03',
].join('\r\n');

test('a teacher takes a class from its list to its grades', async (t) => {
  const { server, visit } = await setUp(t);
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.open('/admin/worlds');
  await boss.fill({ Name: 'year-9' });
  await boss.field('Rules').selectOption('wilds');
  await boss.field('Private').check();
  await boss.press('Make the world');
  const adminLink = await boss.main.getByRole('link', { name: 'Open the world' }).getAttribute('href');
  await assert.rejects(server.get('/worlds/year-9/players'), /unauthorized/);

  const teacher = await visit();
  await teacher.page.goto(adminLink);
  await teacher.press('Sign in');
  await teacher.goTo('Admin');
  await teacher.follow('Invite');
  const file = { name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(LIST, 'utf16le') };
  await teacher.field('Or upload a CSV file').setInputFiles(file);
  await teacher.sees('class.csv is not text in UTF-8');
  await teacher.field('Or upload a CSV file').setInputFiles({ ...file, buffer: Buffer.from(LIST) });
  await teacher.field('A header').check();
  await teacher.cannot(teacher.button('Invite'), 'Choose the column that has the names.');
  await teacher.field('Name').selectOption('1: E-mail');
  await teacher.sees('Every player would see it.');
  await teacher.field('Name').selectOption('3: First');
  await teacher.field('Rest of the name').selectOption('2: Last');
  await teacher.field('Id').selectOption('4: Roll');
  await teacher.seesRow('4 Énide Lac +4477 New');
  await teacher.press('Invite 3 players');

  const links = await teacher.download('Download 3 links', 'year-9-links.csv');
  assert.deepEqual(
    links.map(({ name, external_id }) => `${name} ${external_id}`),
    ['Gawain Green 007', 'Énide Lac +4477', 'Bors Gaunes s03'],
  );
  assert.doesNotMatch(JSON.stringify(await server.get('/worlds/year-9/players', ADMIN)), /school/);
  await teacher.follow('See the class');
  await teacher.seesRow('Gawain Green 007 Not yet None None');
  await teacher.page.getByRole('radio', { name: 'Fighters' }).check();
  await teacher.cannot(teacher.button('Run the contest'), 'It needs two pupils');

  const gawain = await visit();
  await gawain.page.goto(links[0].link);
  await gawain.press('Sign in');
  await teacher.seesRow('Gawain Green 007 Yes None None');
  for (const [place, name] of ['Reds', 'Blues'].entries())
    await server.post('/worlds/year-9/fighters', { name, age: 30, wealth: 100 }, links[place].token);
  await teacher.seesRow('Énide Lac +4477 Yes Blues None');

  await teacher.press('Freeze');
  await gawain.isWarned('This world is frozen');
  await teacher.sees('1 pupil cannot be entered: Bors Gaunes.');
  await teacher.press('Run the contest');
  await teacher.sees('Won by');

  const grades = await teacher.download('Download grades', 'year-9-grades.csv');
  assert.deepEqual(grades.map(({ external_id, owner, played }) => [external_id, owner, played]).sort(), [
    ['+4477', 'Énide Lac', '5'],
    ['007', 'Gawain Green', '5'],
    ['s03', 'Bors Gaunes', ''],
  ]);
});

test('a list of 1,000 pupils and a header is taken, and a contest that cannot start is not offered', async (t) => {
  const { visit } = await setUp(t, { rules: 'extends = "wilds"' });
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.open('/admin/players/00000000-0000-0000-0000-000000000000');
  await boss.sees('The admin is built in');
  assert.equal(await boss.main.getByRole('button').count(), 0);

  await boss.open('/admin/invite');
  const pupils = Array.from({ length: 1000 }, (_, n) => `Pupil ${n + 1},"two\nlines"`);
  const buffer = Buffer.from(['Name,Notes', ...pupils].join('\n'));
  await boss.field('Or upload a CSV file').setInputFiles({ name: 'all.csv', mimeType: 'text/csv', buffer });
  await boss.field('A header').check();
  await boss.field('Name').selectOption('1: Name');
  await boss.press('Invite 1,000 players');
  await boss.isTold('Invited 1,000 players');
  await boss.follow('Class');
  await boss.sees('The players’ links are not downloaded yet.');
  await boss.sees('Pupil 1000');
  await boss.cannot(boss.button('Run the contest'), 'A round robin takes 128 pupils at most.');
});
