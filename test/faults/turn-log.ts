import type { Installation, ProcessName } from '../support/installation.ts';
import type { Program } from '../support/program.ts';

export interface Lease {
  worker: ProcessName;
  program: Program;
  turn: number;
  fence: number;
  takenAt: number;
  left: boolean;
}

/** Which worker took which turn, and when, as the workers' logs tell it. */
export function leasesOf({ runs }: Installation): Lease[] {
  return runs.flatMap(({ name, program }) => {
    const linesSaying = (message: string) =>
      (program.stderr.match(new RegExp(`^\\{.*"msg":"${message}"\\}$`, 'gm')) ?? []).map(
        (line) => JSON.parse(line) as { turn: number; fence: number; time: number | string },
      );
    const left = new Set(linesSaying('Left a turn').map(({ turn, fence }) => `${turn} ${fence}`));
    return linesSaying('Took a turn').map(({ turn, fence, time }) => {
      const takenAt = Number(new Date(time));
      return { worker: name, program, turn, fence, takenAt, left: left.has(`${turn} ${fence}`) };
    });
  });
}
