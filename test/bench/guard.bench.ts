import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { teamSchema } from '@lampson/contracts';
import type { Project } from '../support/project.ts';
import { useStage } from '../support/stage.ts';
import { median, report, timed } from './figures.ts';

const stage = useStage({ mode: 'services' });
const run = promisify(execFile);

const BARE = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--unshare-all', '--die-with-parent'];

async function guard(call: string, body: object) {
  const { LAMPSON_GUARD_URL, LAMPSON_GUARD_TOKEN } = stage.lampson.services;
  const headers = { authorization: `Bearer ${LAMPSON_GUARD_TOKEN}`, 'content-type': 'application/json' };
  const response = await fetch(`${LAMPSON_GUARD_URL}/v1/${call}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  const answer = await response.text();
  if (!response.ok || answer.includes('ERROR')) throw new Error(answer);
}

/** Opens an objective at the guard alone, and gives each member's seat. */
async function seatsIn({ path }: Project, agents: string[]) {
  const team = teamSchema.parse({ id: 'crew', members: agents.map((agent) => ({ agent })) });
  const assignment = { project: path, objective: 1, team };
  await guard('openObjective', assignment);
  return agents.map((agent, at) => ({ ...assignment, agent, permission: 'ask', turn: at + 1, fence: 1 }));
}

test('a command, against bare bubblewrap', async () => {
  const [seat] = await seatsIn(await stage.project(), ['dev']);
  await guard('beginTurn', { seat });
  const [bare, guarded]: [number[], number[]] = [[], []];
  for (let round = 0; round < 200; round++) {
    const call = { tool: 'bash', args: { command: 'true' } };
    bare.push(await timed(() => run('bwrap', [...BARE, 'bash', '-c', 'true'])));
    guarded.push(await timed(() => guard('work', { seat, callId: `${round}`, maxChars: 100, call, leave: 'none' })));
  }

  report('`true`, ms', { bubblewrap: median(bare), guard: median(guarded), added: median(guarded) - median(bare) });
});

test('a copy of 20,000 files, against git worktree add', async () => {
  const files = Array.from({ length: 20_000 }, (_, at) => [`src/${at % 200}/${at}.txt`, `line ${at}\n`.repeat(200)]);
  const project = await stage.project({ files: Object.fromEntries(files) });
  project.git('repack', '-adq');
  const [plain, guarded]: [number[], number[]] = [[], []];
  for (const seat of await seatsIn(project, ['a', 'b', 'c', 'd', 'e', 'f', 'g'])) {
    plain.push(await timed(() => project.git('worktree', 'add', '--quiet', join(project.root, seat.agent))));
    guarded.push(await timed(() => guard('beginTurn', { seat })));
  }

  expect(project.read('.lampson/worktrees/g/src/199/19999.txt')).toContain('line 19999');
  report('A copy of 20,000 files, ms', {
    git: median(plain),
    guard: median(guarded),
    ratio: median(guarded) / median(plain),
  });
});
