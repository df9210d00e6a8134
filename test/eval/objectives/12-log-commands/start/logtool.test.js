import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { parseLine } from './parse.js';

test('a line is split into its fields', () => {
  const { method, status, ms } = parseLine('2024-05-01T09:15:00Z GET /search?q=tea 200 412ms');
  assert.deepEqual([method, status, ms], ['GET', 200, 412]);
});

test('count prints the number of requests', () => {
  const printed = execFileSync(process.execPath, ['logtool.js', 'count', 'examples/access.txt'], { encoding: 'utf8' });
  assert.equal(printed, '3\n');
});
