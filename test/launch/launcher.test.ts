import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { Account, CHECKOUT } from '../support/account.ts';
import { UP_READY } from '../support/installation.ts';
import { Program } from '../support/program.ts';

const account = new Account();
afterAll(() => account.stop());

test("through a chain of links, the launcher becomes Lampson in the caller's folder", async () => {
  const cwd = join(account.folder, 'my bin');
  mkdirSync(cwd);
  symlinkSync(join(CHECKOUT, 'infra/lampson'), join(account.folder, 'link'));
  symlinkSync('../link', join(cwd, 'lampson'));

  const up = new Program(join(cwd, 'lampson'), ['up', '--port', '0'], {
    cwd,
    env: { ...account.env, LAMPSON_HOME: 'here' },
  });
  await up.printed(UP_READY).finally(() => up.stop());

  const { code, stdout } = await up.ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Lampson is running/);
  expect(stdout).toContain(join(cwd, 'here'));
});
