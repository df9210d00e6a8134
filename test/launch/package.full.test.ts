import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Account, CHECKOUT, type Variables } from '../support/account.ts';
import { Program } from '../support/program.ts';

const account = new Account();
const prefix = join(account.folder, 'my programs');
afterAll(() => account.stop());

beforeAll(() => {
  const npm = (cwd: string, ...args: string[]) =>
    execFileSync('npm', [...args, '--offline', '--silent'], { cwd, env: account.env, encoding: 'utf8' }).trim();
  const tarball = npm(CHECKOUT, 'pack', '--pack-destination', account.folder);
  npm(account.folder, 'install', '--global', '--prefix', prefix, `./${tarball}`);
});

function installed(args: string[], env: Variables) {
  return new Program(join(prefix, 'bin/lampson'), args, { cwd: account.folder, env: { ...account.env, ...env } }).ended;
}

test('the package holds the dashboard and the schemas, and no source', () => {
  const files = readdirSync(join(prefix, 'lib/node_modules/lampson'), { recursive: true, encoding: 'utf8' });
  const built = ['dashboard/index.html', 'schemas/team.schema.json', 'schemas/agent.schema.json'];
  expect(files).toEqual(expect.arrayContaining(built.map((file) => `dist/package/${file}`)));
  expect(files.filter((file) => /\.tsx?$|\.env/.test(file))).toEqual([]);
});

test('with an old Node and nothing to install another with, it says what to get', async () => {
  const PATH = join(account.folder, 'bare');
  mkdirSync(PATH);
  for (const program of ['bash', 'dirname', 'readlink', 'mkdir', 'ln', 'rm']) {
    symlinkSync(execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(), join(PATH, program));
  }
  writeFileSync(join(PATH, 'node'), '#!/bin/sh\necho v20.19.0', { mode: 0o755 });
  expect(await installed(['demo'], { PATH })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/install these .* bubblewrap ripgrep socat[^]*Node 24 or later is needed/),
  });
});

test('with no key and no terminal, its demo ships the release and says what it stood in for', async () => {
  const { code, stdout, stderr } = await installed(['demo'], { TMPDIR: account.folder });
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
