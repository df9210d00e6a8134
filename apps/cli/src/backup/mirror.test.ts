import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { Mirror } from './mirror.ts';

const root = mkdtempSync(join(tmpdir(), 'lampson-mirror-'));
afterAll(() => rmSync(root, { recursive: true }));

test('each pass copies only what changed, until the copy is the folder', () => {
  const [source, target, other] = [join(root, 'source'), join(root, 'target'), join(root, 'other')];
  for (const folder of [join(source, 'box'), other]) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'a'), 'a');
  }
  for (const name of ['same', 'grows', 'goes', 'cache']) writeFileSync(join(source, name), name);
  writeFileSync(Buffer.concat([Buffer.from(`${source}/latin-`), Buffer.of(0xf1)]), 'not UTF-8');
  const mirror = new Mirror(source, target, (path) => path === '/cache');
  expect(mirror.pass()).toHaveLength(6);

  writeFileSync(join(source, 'grows'), 'much longer now');
  rmSync(join(source, 'goes'));
  rmSync(join(source, 'box'), { recursive: true });
  symlinkSync(other, join(source, 'box'));

  expect(mirror.pass().sort()).toEqual(['/box', '/box/a', '/goes', '/grows']);
  expect(mirror.pass()).toEqual([]);
  expect(readdirSync(other)).toEqual(['a']);
  rmSync(join(source, 'cache'));
  expect(execFileSync('diff', ['-r', '--no-dereference', source, target], { encoding: 'utf8' })).toBe('');
});
