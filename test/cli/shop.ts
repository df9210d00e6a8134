import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Beat, call, type ScriptedModel } from '@lampson/scripted-model';
import type { Account } from '../support/account.ts';

export function modelVariables({ url }: ScriptedModel) {
  return { LAMPSON_PROVIDER: 'scripted', LAMPSON_MODEL: 'scripted', LAMPSON_BASE_URL: url };
}

export const done = (message: string) => call('objective', { action: 'done', message });

/** A turn that commits a file, asks to merge it, and closes with what came of that. */
export function shipping(file = 'hello.txt', subject = 'Say hello'): Beat[] {
  return [
    call('write', { path: file, content: 'hello\n' }),
    call('bash', { command: `git add -A && git commit -m '${subject}'` }),
    call('ship', { action: 'merge' }),
    ({ results: [result = ''] }) =>
      result.startsWith('DENIED') ? call('objective', { action: 'fail', message: result }) : done('Shipped.'),
  ];
}

/** A git project whose team `web` is the one agent `ana`. Its path holds a space. */
export function createShop(account: Account) {
  const path = mkdtempSync(join(account.folder, 'my shop-'));
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: path, env: account.env, encoding: 'utf8' }).trim();
  const write = (file: string, content: string) => writeFileSync(join(path, file), content);
  git('init', '--quiet', '--initial-branch=main');
  git('config', 'user.name', 'Person');
  git('config', 'user.email', 'person@example.com');
  git('commit', '--quiet', '--allow-empty', '--message', 'Start');
  for (const folder of ['teams', 'agents']) mkdirSync(join(path, '.lampson', folder), { recursive: true });
  write('.lampson/teams/web.team.json', '{"id": "web", "members": [{"agent": "ana"}]}');
  write('.lampson/agents/ana.agent.json', '{"id": "ana"}');
  return {
    path,
    git,
    write,
    cli: (...args: string[]) => account.cli(args, { cwd: path }),
    launch: (...args: string[]) => account.launch(args, { cwd: path }),
  };
}
