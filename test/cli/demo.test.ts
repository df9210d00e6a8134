import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { Account } from '../support/account.ts';

const account = new Account();
afterAll(() => account.stop());

test('with no key and no terminal, the demo ships the release and says what it stood in for', async () => {
  const { code, stdout, stderr } = await account.cli(['demo'], { env: { TMPDIR: account.folder } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('The model is scripted');
  expect(stdout).toMatch(/→ cto .*The merge is approved[^]*cto asks for your approval/);
  expect(stdout.match(/There is no terminal, so the demo itself approves/g)).toHaveLength(1);
  expect(stdout).toMatch(/npm test passes on main[^]*pass 5/);
  for (const agent of ['ceo', 'cto', 'cpo', 'cmo', 'dev'])
    expect(stdout).toMatch(RegExp(`^  ${agent} +\\w+ +[1-9]`, 'm'));

  const cwd = /The repository is left in (.+)\n$/.exec(stdout)![1]!;
  const authors = (kind: string) =>
    execFileSync('git', ['log', kind, '--format=%an', 'main'], { cwd, encoding: 'utf8' }).trim().split('\n').sort();
  expect(authors('--merges')).toEqual(['You', 'You', 'You']);
  expect(authors('--no-merges')).toEqual(['CMO · cmo (Lampson)', 'CPO · cpo (Lampson)', 'Dev · dev (Lampson)', 'You']);
  expect(existsSync(account.home)).toBe(false);
});
