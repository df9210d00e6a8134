import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { writeFiles } from '../../test/support/write-files.ts';
import { importCycles } from './import-cycles.ts';

function cyclesOf(imports: Record<string, string>) {
  using root = mkdtempDisposableSync(join(tmpdir(), 'lampson-cycles-'));
  const files = Object.entries(imports).map(([file, path]) => [file, `import type { A } from '${path}';`]);
  writeFiles(root.path, Object.fromEntries(files));
  return importCycles(root.path).map((sentence) => sentence.slice(root.path.length));
}

test('folders that import each other are named, though no file is in a cycle', () => {
  expect(cyclesOf({ 'a/one.ts': '../b/two.ts', 'b/three.ts': '../a/four.ts' })).toEqual([
    ' has a cycle of folders: a/one.ts imports b/two.ts; b/three.ts imports a/four.ts',
  ]);
});

test('so are files of one folder', () => {
  expect(cyclesOf({ 'a/one.ts': './two.ts', 'a/two.ts': './one.ts' })).toEqual([expect.stringContaining('of files')]);
});

test('two ways to one folder are no cycle, and tests may import anything', () => {
  const imports = { 'a/1.ts': '../b/1.ts', 'a/2.ts': '../c/1.ts', 'b/1.ts': '../c/1.ts', 'c/1.test.ts': '../a/1.ts' };
  expect(cyclesOf(imports)).toEqual([]);
});
