import { homedir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { failed, say, type Skill, type ToolArguments, type ToolResult, type Words } from '@lampson/contracts';
import { pageOf } from '@lampson/rules';
import { namesWithin } from '../results/wording.ts';
import { entryAt, isWithin } from '../state/disk.ts';
import { documentWithin, namesIn, readDocument, realPathWithin } from './documents.ts';
import { splitFrontMatter } from './front-matter.ts';

const MOST_PER_FOLDER = 500;
const NOTE_CHARS = 100;
const IN_PROJECT = ['.claude/skills', '.agents/skills', 'skills', '.lampson/skills'];
/** Any value but a clear no counts, since the skill may deploy or send something. */
const MANUAL =
  /(?:^|[{,])[ \t]*["']?disable[-_ ]?model[-_ ]?invocation["']?[ \t]*[:=](?!\s*["']?(?:false|no|off|0)\b)/im;
/** Codex's form of it, in `agents/openai.yaml`. */
const MANUAL_IN_CODEX = /^[^#\n]*allow_implicit_invocation:\s*["']?false/im;

interface FoundSkill extends Skill {
  /** No link may lead out of it, since a skill can be a stranger's or in a member's reach. */
  folder: string;
  body: string;
  /** Only the person may start it. It still hides a skill of its name in an earlier folder. */
  manual: boolean;
}

/** `problem` follows the path. */
type Report = (path: string, problem: Words, isFolder?: boolean) => void;

/** Highest priority first, since the index in a prompt may be cut. */
export function listSkills(home: string, project: string): Skill[] {
  return offered(findSkills(home, project)).map(({ name, description }) => ({ name, description }));
}

/** For the person: the skills that cannot be used, or not as they were written. */
export function skillProblems(home: string, project: string): Words[] {
  const problems: Words[] = [];
  findSkills(home, project, (path, problem, isFolder) =>
    problems.push(
      isFolder
        ? say('knowledge.skillFolder', { path, problem })
        : say('knowledge.skill', { path: isWithin(project, path) ? relative(project, path) : path, problem }),
    ),
  );
  return problems;
}

function offered(skills: Map<string, FoundSkill>): FoundSkill[] {
  return [...skills.values()].filter(({ manual }) => !manual);
}

/** A skill's instructions, or with `<skill>/<path>` one of the files beside them. */
export function readSkill(home: string, project: string, args: ToolArguments<'skill'>, maxChars: number): ToolResult {
  const skills = findSkills(home, project);
  const [name = '', ...path] = args.name.trim().split('/');
  const skill = skills.get(name.toLowerCase());
  const chars = Math.max(maxChars - NOTE_CHARS, 1);
  if (!skill) {
    const names = offered(skills).map((each) => each.name.toLowerCase());
    return failed(`there is no skill "${name}". There are: ${namesWithin(names, chars - name.length) || 'none'}.`);
  }
  if (skill.manual) return failed(`the skill "${name}" is only for the person to start. Go on without it.`);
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
function findSkills(home: string, project: string, report: Report = () => {}): Map<string, FoundSkill> {
  const own = [join(homedir(), '.agents/skills'), join(homedir(), '.claude/skills'), join(home, 'skills')];
  // A repository can be a stranger's, so its skills may not lie outside it. The person's own may lie anywhere.
  const sources = [
    ...own.map((path) => ({ path, root: null })),
    ...IN_PROJECT.map((path) => ({ path: join(project, path), root: project })),
  ];
  const skills = new Map<string, FoundSkill>();
  for (const { path, root } of sources.toReversed()) {
    const entries = namesIn(path);
    if (entries.length > MOST_PER_FOLDER) report(path, say('knowledge.tooManySkills', { most: MOST_PER_FOLDER }), true);
    const here = new Set<string>();
    for (const place of entries.slice(0, MOST_PER_FOLDER).map((entry) => join(path, entry))) {
      const skill = skillAt(place, root, report);
      if (!skill) continue;
      const key = skill.name.toLowerCase();
      if (here.has(key)) report(place, say('knowledge.twinSkill', { name: skill.name }));
      here.add(key);
      if (!skills.has(key)) skills.set(key, skill);
    }
  }
  return skills;
}

/** Dotfile tools link either a skill's folder, or each of its files. */
function ownFolder(path: string): string | null {
  const file = entryAt(path)?.isDirectory() ? realPathWithin(null, join(path, 'SKILL.md')) : null;
  return file && basename(file) === 'SKILL.md' ? dirname(file) : realPathWithin(null, path);
}

function skillAt(place: string, root: string | null, report: Report): FoundSkill | null {
  const unusable = (reason: Words | null): null => {
    if (reason) report(place, say('knowledge.notOffered', { reason }));
    return null;
  };
  const folder = root ? realPathWithin(root, place) : ownFolder(place);
  if (!folder) return unusable(say(root ? 'knowledge.linkOutOfProject' : 'knowledge.linkToNowhere'));
  const path = join(folder, 'SKILL.md');
  if (!entryAt(path)) return unusable(misplacedIn(folder));
  const document = documentWithin(folder, path);
  if ('problem' in document) return unusable(say('knowledge.skillFile', { problem: document.problem }));
  const parts = splitFrontMatter(document.text);
  if (!parts) return unusable(say('knowledge.openFrontMatter'));

  const { front, fields, loose, body } = parts;
  const manual =
    MANUAL.test(front || body) || MANUAL_IN_CODEX.test(readDocument(folder, join(folder, 'agents/openai.yaml')) ?? '');
  const name = (fields.get('name') || basename(place)).replaceAll('/', '-');
  const description = fields.get('description') ?? '';
  if (!manual && !description) report(place, say('knowledge.noDescription'));
  if (!manual && loose[0]) report(place, say('knowledge.looseLine', { line: loose[0] }));
  return { name, description, folder, body, manual };
}

/** Null for what was not meant as a skill: a project's `skills` folder may hold code. */
function misplacedIn(folder: string): Words | null {
  const names = namesIn(folder);
  const misspelt = names.find((name) => /^skills?\.md(?:\.txt)?$/i.test(name));
  if (misspelt) return say('knowledge.misspelt', { name: misspelt });
  const deeper = names.slice(0, MOST_PER_FOLDER).find((name) => entryAt(join(folder, name, 'SKILL.md')));
  if (deeper) return say('knowledge.skillTooDeep', { folder: deeper });
  const isLoose =
    folder.endsWith('.md') && splitFrontMatter(readDocument(dirname(folder), folder) ?? '')?.fields.has('description');
  return isLoose ? say('knowledge.looseSkill') : null;
}
