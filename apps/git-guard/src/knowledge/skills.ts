import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Skill } from '@lampson/contracts';
import { parseDocument } from 'yaml';
import { listed } from '../tools/wording.ts';
import { namesIn, readDocument, realPathWithin } from './documents.ts';

const MOST_PER_FOLDER = 500;
const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
const IN_PROJECT = ['.claude/skills', '.agents/skills', 'skills', '.lampson/skills'];

interface FoundSkill extends Skill {
  folder: string;
  body: string;
}

export function listSkills(home: string, project: string): Skill[] {
  return [...findSkills(home, project).values()].map(({ name, description }) => ({ name, description }));
}

/** A skill's instructions, or with `<skill>/<path>` one of the files beside them. */
export function readSkill(home: string, project: string, wanted: string): string {
  const skills = findSkills(home, project);
  const [name = '', ...path] = wanted.trim().split('/');
  const skill = skills.get(name.toLowerCase());
  if (!skill) return `ERROR: there is no skill "${name}". There are: ${listed([...skills.keys()]) || 'none'}.`;
  const target = join(skill.folder, ...path);
  const names = namesIn(target).filter((file) => file !== 'SKILL.md');
  const files =
    names.length > 0 ? `Files, which skill gives as "${[name, ...path].join('/')}/<file>": ${listed(names)}` : '';
  if (path.length === 0) return [skill.body, files].filter(Boolean).join('\n\n');
  const real = realPathWithin(skill.folder, target);
  const hidden = real === null || real.slice(skill.folder.length).includes('/.');
  return (
    (!hidden && (files || readDocument(skill.folder, target))) ||
    `ERROR: the skill ${name} has no text file ${path.join('/')}.`
  );
}

/** By lower-cased name. A later folder's skill replaces an earlier one's. */
function findSkills(home: string, project: string): Map<string, FoundSkill> {
  const own = [join(homedir(), '.agents/skills'), join(homedir(), '.claude/skills'), join(home, 'skills')];
  // A repository can be a stranger's, so its links may not leave it. The person's own may lead anywhere.
  const sources = [
    ...own.map((path) => ({ path, root: null })),
    ...IN_PROJECT.map((path) => ({ path: join(project, path), root: project })),
  ];
  const skills = new Map<string, FoundSkill>();
  for (const { path, root } of sources) {
    for (const entry of namesIn(path).slice(0, MOST_PER_FOLDER)) {
      const folder = realPathWithin(root, join(path, entry));
      const skill = folder && skillIn(folder, entry);
      if (skill) skills.set(skill.name.toLowerCase(), skill);
    }
  }
  return skills;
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
