import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** Whether the person's `PATH` has the program. */
export function isInstalled(program: string): boolean {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => isAbsolute(folder) && existsSync(join(folder, program)));
}
