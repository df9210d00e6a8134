import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Makes its folders too. Gives the topmost folder that it made, or else the file. */
export function writeFile(path: string, content: string) {
  const created = mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return created ?? path;
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) writeFile(join(folder, name), content);
}
