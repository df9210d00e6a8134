import { join } from 'node:path';
import { type GuardResponses, LIMITS, type Memory, say, worded, type Words } from '@lampson/contracts';
import { projectSlug } from '@lampson/rules';
import { documentWithin, namesIn } from './documents.ts';

/** The notes in `<home>/memory/<slug>`, for the store to take in, and a notice of each that is left out. The files stay. */
export function readMemoryFiles(home: string, project: string): GuardResponses['memoryFiles'] {
  const folder = join(home, 'memory', projectSlug(project));
  const files = namesIn(folder).filter((file) => /\.md$/i.test(file));
  const memories: Memory[] = [];
  const problems: Words[] = [];
  for (const file of files.slice(0, LIMITS.memories)) {
    const path = join(folder, file);
    const document = documentWithin(folder, path);
    if ('text' in document) memories.push({ name: file.slice(0, -3).toLowerCase(), content: document.text });
    else problems.push(say('knowledge.noteLeftOut', { path, problem: document.problem }));
  }
  if (files.length > LIMITS.memories) problems.push(say('knowledge.tooManyFiles', { folder, n: LIMITS.memories }));
  return { memories, events: problems.map((text) => ({ kind: 'notice', ...worded({ text }) })) };
}
