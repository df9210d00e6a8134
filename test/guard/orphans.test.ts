import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { teamSchema } from '@lampson/contracts';
import { guardClient } from '@lampson/guard-client';
import { Account } from '../support/account.ts';
import { eventually } from '../support/eventually.ts';

const account = new Account({ unprivileged: true });
afterAll(() => account.stop());

function read(pid: string, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function descendantsOf(pid: string): string[] {
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

test('after kill -9 of the guard, no command, service, waiting sandbox or shell of its own is left', async () => {
  const token = 'sesame';
  const env = { LAMPSON_GUARD_URL: 'http://127.0.0.1:0', LAMPSON_GUARD_TOKEN: token };
  const program = account.launch(['serve', 'guard', '--port', '0'], { env });
  const [, url = ''] = await program.printed(/"url":"([^"]+)","msg":"ready"/);
  const guard = guardClient({ url, token });
  const project = join(account.folder, 'shop');
  mkdirSync(project);
  account.own(project);
  const team = teamSchema.parse({ id: 'crew', members: [{ agent: 'dev' }], services: ['setsid sleep 501 &'] });
  await guard.openObjective({ project, objective: 1, team });
  const caller = { project, objective: 1, team, agent: 'dev', permission: 'ask', turn: 1, fence: 1 } as const;
  const call = { tool: 'bash', args: { command: 'setsid sleep 502 & wait' } } as const;
  const running = guard.work({ caller, callId: '1', maxChars: 100, call, approval: 'none' }).catch(() => {});

  // Three sandboxes of two processes each: the service's, the command's and the next one.
  const started = await eventually(() => {
    const all = descendantsOf(`${program.child.pid}`).map((pid) => ({ pid, line: read(pid, 'cmdline') }));
    const count = (pattern: RegExp) => all.filter(({ line }) => pattern.test(line)).length;
    return count(/^sleep.50[12]/) === 2 && count(/^[\w/.-]*bwrap.--unshare.*--block-fd/s) === 6 ? all : null;
  });
  const spawnerFolder = /\/[\w/]*lampson-spawner-\w+/.exec(started[0]!.line)![0];
  expect(existsSync(spawnerFolder)).toBe(true);

  await program.stop('SIGKILL');
  await running;
  const left = () => started.filter(({ pid, line }) => line !== '' && read(pid, 'cmdline') === line);
  await eventually(
    () => left().length === 0 && !existsSync(spawnerFolder),
    () => `the end of ${JSON.stringify(left())} and of ${spawnerFolder}`,
  );
});
