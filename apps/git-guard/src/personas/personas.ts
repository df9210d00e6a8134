import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { idSchema, type Persona, type Personas, say, wordedLists, type Words } from '@lampson/contracts';
import { documentAt, realPathWithin } from '../knowledge/documents.ts';
import { splitFrontMatter } from '../knowledge/front-matter.ts';

const MAX_FILES = 500;
const MAX_DEPTH = 4;
/** The fields that are used, or that only change how Claude Code shows the agent. */
const ACCOUNTED_FOR = new Set(['name', 'description', 'color']);

/** Claude Code's subagents, the project's over the person's own. A link may not lead out of the project. */
export function readPersonas(project: string, personHome = homedir()): Personas {
  const found = new Map<string, Persona>();
  const problems: Words[] = [];
  for (const root of [personHome, project]) {
    const folder = join(root, '.claude', 'agents');
    const files = markdownIn(folder).toSorted();
    if (files.length > MAX_FILES) problems.push(say('knowledge.tooManyFiles', { folder, n: MAX_FILES }));
    for (const file of files.slice(0, MAX_FILES)) {
      const persona = personaAt(file, root === project ? project : null);
      const twin = 'problem' in persona ? undefined : found.get(persona.id);
      if ('problem' in persona) problems.push(say('terms.about', { subject: file, text: persona.problem }));
      else if (twin && files.includes(twin.file))
        problems.push(say('knowledge.twinPersona', { file, other: twin.file }));
      else found.set(persona.id, persona);
    }
  }
  return { personas: [...found.values()].toSorted((a, b) => a.id.localeCompare(b.id)), ...wordedLists({ problems }) };
}

function markdownIn(folder: string, depth = 1): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.')) return [];
      if (entry.isDirectory()) return depth < MAX_DEPTH ? markdownIn(path, depth + 1) : [];
      return /\.md$/i.test(entry.name) && !/^readme\.md$/i.test(entry.name) ? [path] : [];
    });
  } catch {
    return [];
  }
}

/** The persona, or why the file gives none. */
function personaAt(file: string, within: string | null): Persona | { problem: Words } {
  const real = realPathWithin(within, file);
  if (real === null) return { problem: say('knowledge.brokenLink') };
  const document = documentAt(real);
  if ('problem' in document) return document;
  const parts = splitFrontMatter(document.text);
  if (!parts) return { problem: say('knowledge.unclosedFrontMatter') };
  if (parts.body === '') return { problem: say('knowledge.noBody') };
  const id = [parts.fields.get('name') ?? '', basename(file).slice(0, -3)].map(idFrom).find(Boolean);
  if (!id) return { problem: say('knowledge.noId') };
  const unused = [...parts.fields.keys()].filter((field) => !ACCOUNTED_FOR.has(field));
  return { id, description: parts.fields.get('description') ?? '', system: parts.body, file, unused };
}

function idFrom(name: string): string | undefined {
  const words =
    name
      .normalize('NFD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return idSchema.safeParse(words.join('-').slice(0, 40)).data;
}
