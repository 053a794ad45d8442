import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toCsv } from '../../web/ui/csv.js';

test('no cell of a sheet is a formula, whichever separator the reader splits on', () => {
  for (const [name, written] of [
    ['=1+1', `"'=1+1"`],
    ['x;=1+1;', `"x;'=1+1;"`],
    ['x\t@A1; -2', `"x\t'@A1;' -2"`],
    ['x;"=1+1";', `"x;'""=1+1"";"`],
    ['x,=1+1,', '"x,=1+1,"'],
    ['+447700900123', '"+447700900123"'],
    ['+1+1', `"'+1+1"`],
    ['Anne-Marie; Bo', '"Anne-Marie; Bo"'],
  ])
    assert.equal(toCsv([['1', name]]), `\uFEFF"1",${written}\r\n`);
});
