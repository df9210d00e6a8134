import Sequencer from '@jest/test-sequencer';

/** Short to read and long to run. A fresh clone has no timings, and jest would leave them for last. */
const LONGEST = /\/test\/(?:scenarios|browser|guard|interleavings)\//;
const SHARED = /\/(?:shipping|teamwork)\.test\.ts$/;

export default class LongestFirst extends Sequencer {
  override async sort(files: Parameters<Sequencer['sort']>[0]) {
    const rank = ({ path }: { path: string }) => Number(LONGEST.test(path)) + Number(SHARED.test(path));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}
