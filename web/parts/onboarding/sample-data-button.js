// The "Add a sample cast" button, shown while the world needs sample data.

import { addSampleData, needsSampleData, mayAddSampleData } from '../../game/sample-data.js';
import { Live } from '../../state/live.js';
import { actionButton } from '../../ui/action.js';
import { showStatus } from '../shell/footer.js';

const PAUSE_MS = 1500;

/** @param {AbortSignal} signal */
export function sampleDataButton(signal) {
  const wanted = new Live(
    signal,
    needsSampleData,
    ({ type }, still) => still && type === 'fighter.created',
    PAUSE_MS,
  );
  const run = async () => {
    await addSampleData();
    showStatus('Added a sample cast.');
  };
  return () =>
    wanted.value && mayAddSampleData() && actionButton({ name: 'cast', label: 'Add a sample cast', run });
}
