import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Agent,
  agentSchema,
  GuardError,
  LAMPSON,
  PERSON,
  say,
  settingNameSchema,
  SOLO_TEAM,
  type Team,
  type TeamFile,
  teamSchema,
  type Words,
  wordsIn,
} from '@lampson/contracts';
import { BUILT_IN_AGENTS, chartProblems, deliveryProblems, networkProblems } from '@lampson/rules';
import type { z } from 'zod';
import { about, type CheckedJson, invalidFile, readJsonFile } from './json-file.ts';
import { parseJsonc, withoutNulls } from './jsonc.ts';

const MAX_FILES = 10_000;
const MAX_MISNAMED = 10;
/** File times are coarse, so a file this fresh could change again and keep its stamp. */
const SETTLED_MS = 2_000;
/** Notepad adds `.txt`. An editor's backup has some other ending. */
const MEANT_AS_DEFINITION = /^[^.].*\.(?:json[c5]?|json\.txt|ya?ml)$/i;

/** A team or agent file. */
export interface Definition<Value> {
  path: string;
  file: CheckedJson<Value>;
}

/** By the id in each file's name. */
export type Definitions<Value> = Map<string, Definition<Value>>;

/** One kind of file. Folders are read at every turn, so a file is parsed again only when it has changed. */
class DefinitionKind<Parsed extends { id: string }, Value> {
  private readonly folders = new Map<string, Map<string, Definition<Value> & { stamp: string | null }>>();

  constructor(
    private readonly suffix: string,
    private readonly schema: z.ZodType<Parsed>,
    private readonly problemsOf: (value: Parsed) => Words[],
    private readonly complete: (value: Parsed, text: string) => Value,
  ) {}

  pathIn(folder: string, id: string): string {
    return join(folder, id + this.suffix);
  }

  read(folder: string): Definitions<Value> {
    const before = this.folders.get(folder);
    const now: NonNullable<typeof before> = new Map();
    for (const name of fileNames(folder)) {
      if (name.startsWith('.') || !name.toLowerCase().endsWith(this.suffix)) continue;
      const id = name.slice(0, -this.suffix.length).toLowerCase();
      const path = join(folder, name);
      const [twin, known, stamp] = [now.get(id), before?.get(id), stampOf(path)];
      if (twin) {
        now.set(id, { path, stamp: null, file: invalidFile(path, [say('files.sameId', { path: twin.path })]) });
      } else if (stamp !== null && known?.stamp === stamp) {
        now.set(id, known);
      } else {
        const file = readJsonFile(path, this.schema);
        if (file.kind !== 'absent') now.set(id, { path, stamp, file: this.judge(path, id, file) });
      }
    }
    this.folders.set(folder, now);
    return now;
  }

  /** A warning for each file that looks meant to be one of these, and that `read` passes over for its name. */
  misnamedIn(folder: string): Words[] {
    const { suffix } = this;
    return fileNames(folder)
      .filter((name) => MEANT_AS_DEFINITION.test(name) && !name.toLowerCase().endsWith(suffix))
      .slice(0, MAX_MISNAMED)
      .map((name) => say('files.misnamed', { path: join(folder, name), suffix }));
  }

  /** What the schema cannot tell: whether the file has its id for a name, and whether its fields agree. */
  judge(path: string, id: string, file: CheckedJson<Parsed>): CheckedJson<Value> {
    if (file.kind === 'invalid') return file;
    const given = file.value.id;
    const problems = this.problemsOf(file.value);
    if (given !== id) {
      problems.unshift(say('files.otherId', { given, id }));
    }
    return problems.length > 0 ? invalidFile(path, problems) : { ...file, value: this.complete(file.value, file.text) };
  }
}

function reservedId(id: string, reserved: string[]): Words[] {
  return reserved.includes(id) ? [say('files.reservedId', { id })] : [];
}

function withInherits(team: Team, text: string): TeamFile {
  const given = withoutNulls(parseJsonc(text)) as object;
  return { ...team, inherits: settingNameSchema.options.filter((name) => !Object.hasOwn(given, name)) };
}

export const teamFiles = new DefinitionKind<Team, TeamFile>(
  '.team.json',
  teamSchema,
  (team) => [
    ...reservedId(team.id, [SOLO_TEAM]),
    ...chartProblems(team),
    ...networkProblems(team),
    ...deliveryProblems(team),
  ],
  withInherits,
);
export const agentFiles = new DefinitionKind<Agent, Agent>(
  '.agent.json',
  agentSchema,
  ({ id }) => reservedId(id, [PERSON, LAMPSON]),
  (agent) => agent,
);

export const teamsFolder = (project: string): string => join(project, '.lampson', 'teams');
export const agentsFolder = (project: string): string => join(project, '.lampson', 'agents');

/** The project's file hides the home's, even when it is broken. */
export function readAgents(home: string, project: string): Definitions<Agent> {
  return new Map([...agentFiles.read(join(home, 'agents')), ...agentFiles.read(agentsFolder(project))]);
}

export function misnamedFiles(home: string, project: string): Words[] {
  return [
    ...teamFiles.misnamedIn(teamsFolder(project)),
    ...[join(home, 'agents'), agentsFolder(project)].flatMap((folder) => agentFiles.misnamedIn(folder)),
  ];
}

/** The team, or why it cannot work with these agents. */
export function staffed({ path, file }: Definition<TeamFile>, agents: Definitions<Agent>): CheckedJson<TeamFile> {
  if (file.kind === 'invalid') return file;
  const problems = file.value.members.flatMap(({ agent }, index) => {
    const found = agents.get(agent);
    if (found?.file.kind === 'valid') return [];
    const builtIn = BUILT_IN_AGENTS.has(agent) ? say('files.builtInAlone') : '';
    const reason = found
      ? say('files.agentBroken', { agent, problem: wordsIn(found.file, 'problem') })
      : say('files.agentWithoutFile', { agent, builtIn });
    return [about(`members[${index}].agent`, reason)];
  });
  return problems.length > 0 ? invalidFile(path, problems) : file;
}

function fileNames(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    throw new GuardError('failed', say('files.folderUnreadable', { folder, code: String(code) }));
  }
  if (names.length <= MAX_FILES) return names.sort();
  throw new GuardError('failed', say('files.tooManyFiles', { folder, most: MAX_FILES }));
}

function stampOf(path: string): string | null {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return Date.now() - ctimeMs < SETTLED_MS ? null : `${ino}:${size}:${ctimeMs}`;
  } catch {
    // Reading the file reports the reason.
    return null;
  }
}
