// The Rules view: freezing, the rules editor, and changing to another game.

/** @import { ViewFactory } from '../../ui/router.js' */
import { write } from '../../api/client.js';
import { GameFile } from '../../parts/common/game-file.js';
import { panel } from '../../parts/common/layout.js';
import { readCatalog } from '../../state/catalog.js';
import { readRules } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { adminPage } from './common.js';
import { freezePanel } from './freeze.js';
import { rulesEditor } from './rules-editor.js';

/** @param {GameFile} file */
function uploadPanel(file) {
  const run = async () => {
    await write('PATCH', '/rules', file.body);
    file.clear();
    await Promise.all([readRules(), readCatalog()]);
  };
  return panel(
    'Another game',
    h('p.hint', 'A game file replaces all the rules and the catalog. It must have this world’s skills.'),
    file.draw(),
    actionButton({ name: 'upload', label: 'Use this file', tone: 'primary', whyNot: file.whyNot, run }),
  );
}

/** @type {ViewFactory} */
export function rules({ signal }) {
  const file = new GameFile(signal, { newWorld: false });
  const [freezing, editor] = [freezePanel(), rulesEditor(signal)];
  const lead =
    'This browser keeps your edits until you save or discard them. A saved change holds at once, for everyone. In a limit or a wait, 0 means none. A chance runs from 0 to 1.';
  return {
    title: () => 'Rules',
    draw: () =>
      adminPage('Rules', freezing(), panel('The ruleset', h('p.hint', lead), editor()), uploadPanel(file)),
  };
}
