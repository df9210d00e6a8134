import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TASKS_API } from './tasks-api.ts';

export const REFERENCE_TEAM = 'empresa';

export const REFERENCE_OBJECTIVE = [
  'Release 0.2. A task has a priority: alta, media or baja, media when omitted. It can be given at creation, and',
  '`GET /tasks?sort=priority` lists high to low, also together with `?done=`. A bad priority is a 400. The CPO writes',
  'clear requirements, the Dev implements with tests, the CTO reviews and merges to main with my approval, and the CMO',
  'writes CHANGELOG.md and a short announcement. Finish when it is all on main and `npm test` passes there.',
].join(' ');

const MEMBERS = [
  { agent: 'ceo', role: 'CEO', reports_to: '', duty: 'You split the work, and see it through to the end.' },
  { agent: 'cto', role: 'CTO', reports_to: 'ceo', duty: 'You review the code, and merge what is sound.' },
  { agent: 'cpo', role: 'CPO', reports_to: 'ceo', duty: 'You write short requirements that can be tested.' },
  { agent: 'cmo', role: 'CMO', reports_to: 'ceo', duty: 'You tell users what is new, in plain words.' },
  { agent: 'dev', role: 'Dev', reports_to: 'cto', duty: 'You write the code and its tests.' },
];

const TEAM_FILE = {
  id: REFERENCE_TEAM,
  name: 'Empresa',
  members: MEMBERS.map(({ agent, role, reports_to }) => ({ agent, role, reports_to })),
  talks: [
    ['cpo', 'cto'],
    ['cmo', 'cpo'],
    ['cmo', 'cto'],
  ],
  round_minutes: 2,
  budget_daily_tokens: 600_000,
};

const STAND_IN_IDENTITY = { 'user.name': 'You', 'user.email': 'you@example.com' };

/**
 * Makes `path` a git repository that holds the tasks API on `main`, with the files of the team beside it. Its identity
 * is the one that git has under `env`, or else a stand-in. `model` goes in each agent's file.
 * Returns the person's name.
 */
export function createReferenceProject(path: string, env: NodeJS.ProcessEnv = process.env, model?: object): string {
  const write = (file: string, content: string): void => {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), content);
  };
  const writeJson = (file: string, value: object): void => write(file, `${JSON.stringify(value, null, 2)}\n`);
  const git = (...args: string[]): void => void execFileSync('git', args, { cwd: path, env, stdio: 'pipe' });
  const configured = (key: string): string =>
    spawnSync('git', ['config', key], { cwd: path, env, encoding: 'utf8' }).stdout.trim();

  for (const [file, content] of Object.entries(TASKS_API)) write(file, content);
  git('init', '--initial-branch=main');
  for (const [key, standIn] of Object.entries(STAND_IN_IDENTITY)) git('config', key, configured(key) || standIn);
  // A signing key may ask for a passphrase, which nobody is there to type.
  git('config', 'commit.gpgsign', 'false');
  git('add', '.');
  git('commit', '--no-verify', '--message', 'Release 0.1');

  writeJson(`.lampson/teams/${REFERENCE_TEAM}.team.json`, TEAM_FILE);
  for (const { agent, role, duty } of MEMBERS) {
    const base = agent === 'dev' || agent === 'cto' ? 'lampson' : 'none';
    writeJson(`.lampson/agents/${agent}.agent.json`, {
      id: agent,
      description: role,
      system: duty,
      base,
      permission: 'ask',
      model,
    });
  }
  return configured('user.name');
}
