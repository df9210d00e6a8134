import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { writeFile } from '../support/write-files.ts';
import { mountHolding } from './exposure.ts';
import { makeScratchHome } from './scratch-home.ts';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lampson-eval-test-')));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the model's settings are carried over, and the person's servers are not", () => {
  writeFile(join(folder, 'lampson/.env'), 'LAMPSON_API_KEY=sk-1\nexport LAMPSON_DATABASE_URL=postgres://db/own\n');
  writeFile(
    join(folder, 'lampson/.lampson/config.json'),
    '\uFEFF{ "model": "a//b,}", // The usual one.\n "webhook_url": "https://example.com", /* A cap. */ "daily_tokens": 5, }',
  );
  const own = { HOME: folder, PATH: '/x/node_modules/.bin:/usr/bin', LAMPSON_PROVIDER: 'glm', LAMPSON_REDIS_URL: 'r' };
  const env = makeScratchHome(join(folder, 'scratch'), own);

  const home = join(folder, 'scratch/user/lampson');
  expect(env).toEqual({
    HOME: join(folder, 'scratch/user'),
    LAMPSON_HOME: home,
    LAMPSON_PROVIDER: 'glm',
    PATH: '/usr/bin',
    XDG_DATA_HOME: join(folder, '.local/share'),
  });
  expect(readFileSync(join(home, '.env'), 'utf8').trim()).toBe('LAMPSON_API_KEY=sk-1');
  expect(readFileSync(join(home, '.lampson/config.json'), 'utf8')).toBe('{"model":"a//b,}"}');
});

test('a broken config.json is named, and not quoted', () => {
  const path = join(folder, 'broken/.lampson/config.json');
  writeFile(path, '{"keys": {"glm": sk-secret}}');
  expect(() => makeScratchHome(join(folder, 'other'), { LAMPSON_HOME: join(folder, 'broken') })).toThrow(
    new Error(`${path} is not a valid JSON object. \`lampson doctor\` says where.`),
  );
});

test('a checkout that sandboxes would show is noticed', () => {
  writeFile(join(folder, 'venv/pyvenv.cfg'), '');
  writeFile(join(folder, 'venv/bin/python'), '');
  expect(mountHolding('/usr/src/lampson/test/eval', '')).toBe('/usr');
  expect(mountHolding(join(folder, 'code/test/eval'), `/bin:${folder}`)).toBe(folder);
  expect(mountHolding(join(folder, 'venv/src/test/eval'), join(folder, 'venv/bin'))).toBe(join(folder, 'venv'));
  expect(mountHolding(join(folder, 'venv-2/test/eval'), join(folder, 'venv/bin'))).toBeUndefined();
});
