import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { failed, type Skill, type ToolArguments, type ToolResult } from '@lampson/contracts';
import { pageOf } from '@lampson/rules';
import { parseDocument } from 'yaml';
import { namesWithin } from '../results/wording.ts';
import { entryAt } from '../state/disk.ts';
import { namesIn, readDocument, realPathWithin } from './documents.ts';

const MOST_PER_FOLDER = 500;
const NOTE_CHARS = 100;
const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
const IN_PROJECT = ['.claude/skills', '.agents/skills', 'skills', '.lampson/skills'];

interface FoundSkill extends Skill {
  /** No link may lead out of it, since a skill can be a stranger's or in a member's reach. */
  folder: string;
  body: string;
}

/** Highest priority first, since the index in a prompt may be cut. */
export function listSkills(home: string, project: string): Skill[] {
  return [...findSkills(home, project).values()].map(({ name, description }) => ({ name, description }));
}

/** A skill's instructions, or with `<skill>/<path>` one of the files beside them. */
export function readSkill(home: string, project: string, args: ToolArguments<'skill'>, maxChars: number): ToolResult {
  const skills = findSkills(home, project);
  const [name = '', ...path] = args.name.trim().split('/');
  const skill = skills.get(name.toLowerCase());
  const chars = Math.max(maxChars - NOTE_CHARS, 1);
  if (!skill) {
    return failed(
      `there is no skill "${name}". There are: ${namesWithin([...skills.keys()], chars - name.length) || 'none'}.`,
    );
  }
  const text = textOf(skill, path);
  if (text === null) return failed(`the skill ${name} has no text file ${path.join('/')}.`);
  return pageOf(args.name, text, args.offset ?? 0, chars);
}

function textOf({ name, folder, body }: FoundSkill, path: string[]): string | null {
  const target = join(folder, ...path);
  const names = namesIn(target).filter((file) => file !== 'SKILL.md');
  const files =
    names.length > 0 ? `Files, which skill gives as "${join(name, ...path)}/<file>": ${names.join(', ')}` : '';
  if (target.replace(/\/$/, '') === folder) return [body, files].filter(Boolean).join('\n\n');
  const reached = realPathWithin(folder, target);
  const shown = reached !== null && !reached.slice(folder.length).includes('/.');
  return shown ? files || readDocument(folder, target) : null;
}

/** By lower-cased name. A later folder's skill comes first, and hides an earlier one of its name. */
function findSkills(home: string, project: string): Map<string, FoundSkill> {
  const own = [join(homedir(), '.agents/skills'), join(homedir(), '.claude/skills'), join(home, 'skills')];
  // A repository can be a stranger's, so its skills may not lie outside it. The person's own may lie anywhere.
  const sources = [
    ...own.map((path) => ({ path, root: null })),
    ...IN_PROJECT.map((path) => ({ path: join(project, path), root: project })),
  ];
  const skills = new Map<string, FoundSkill>();
  for (const { path, root } of sources.toReversed()) {
    for (const entry of namesIn(path).slice(0, MOST_PER_FOLDER)) {
      const folder = root ? realPathWithin(root, join(path, entry)) : ownFolder(join(path, entry));
      const skill = folder && skillIn(folder, entry);
      if (skill && !skills.has(skill.name.toLowerCase())) skills.set(skill.name.toLowerCase(), skill);
    }
  }
  return skills;
}

/** Dotfile tools link either a skill's folder, or each of its files. */
function ownFolder(path: string): string | null {
  const file = entryAt(path)?.isDirectory() ? realPathWithin(null, join(path, 'SKILL.md')) : null;
  return file && basename(file) === 'SKILL.md' ? dirname(file) : realPathWithin(null, path);
}

function skillIn(folder: string, folderName: string): FoundSkill | null {
  const text = readDocument(folder, join(folder, 'SKILL.md'));
  if (text === null) return null;
  const [whole = '', front = ''] = FRONT_MATTER.exec(text) ?? [];
  const fields = parseDocument(front);
  const field = (key: string): string => {
    // People write "description: Use when: …", which is no YAML. The line is then taken as it stands.
    const value = fields.errors.length > 0 ? new RegExp(`^${key}:(.*)$`, 'm').exec(front)?.[1] : fields.get(key);
    return typeof value === 'string' ? value.trim() : '';
  };
  const name = (field('name') || folderName).replaceAll('/', '-');
  return { name, description: field('description'), folder, body: text.slice(whole.length).trim() };
}
