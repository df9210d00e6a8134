import { readdir, readFile } from 'node:fs/promises';

export interface Usage {
  processes: number;
  memoryBytes: number;
}

/** What a process and its descendants hold, as Linux's `/proc` tells. It stops counting past `mostProcesses`. */
export async function usageOf(root: number, mostProcesses: number): Promise<Usage> {
  const found = new Set([`${root}`]);
  let memoryBytes = 0;
  for (const pid of found) {
    if (found.size > mostProcesses) break;
    const status = await read(`/proc/${pid}/status`);
    memoryBytes += 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
    const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
    const children = await Promise.all(threads.map((thread) => read(`/proc/${pid}/task/${thread}/children`)));
    for (const child of children.join(' ').match(/\d+/g) ?? []) found.add(child);
  }
  return { processes: found.size, memoryBytes };
}

/** A process may end while it is being counted. */
function read(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}
