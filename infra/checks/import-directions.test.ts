import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { wrongImports } from './import-directions.ts';

function judge(file: string, code: string) {
  const root = mkdtempSync(join(tmpdir(), 'lampson-imports-'));
  try {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
    return wrongImports(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

test.each([
  ['libs/rules/src/a.ts', "import { a } from '@lampson/store';", 'may import only contracts'],
  ['libs/contracts/src/a.ts', "import type {\n  A,\n  B,\n} from '@lampson/rules';", 'no other package'],
  ['libs/scripted-model/src/a.ts', "export * from '@lampson/contracts';", 'no other package'],
  ['apps/api/src/a.ts', "const guard = await import('@lampson/git-guard');", 'may import only'],
  ['apps/worker/src/a.ts', "import '@lampson/scripted-model';", 'may import only'],
  ['libs/queue/src/a.ts', "import { a } from '../../rules/src/index.ts';", 'never by a path'],
  ['libs/agent/src/a.ts', "import { Injectable } from '@nestjs/common';", 'no infrastructure'],
  ['test/scenarios/a.test.ts', "import { openStore } from '@lampson/store';", 'may import only'],
  ['test/scenarios/a.test.ts', "import { a } from '../../apps/cli/src/settings/index.ts';", 'never by a path'],
  ['apps/dashboard/src/a.tsx', "import { type A, LIMITS } from '@lampson/contracts';", 'only types'],
  ['libs/new/src/a.ts', "import { z } from 'zod';", 'has no entry'],
])('%s may not say %j', (file, code, reason) => {
  expect(judge(file, code)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['libs/store/src/board/a.ts', "import { a } from '@lampson/rules';\nimport { b } from '../b.ts';"],
  ['libs/store/src/a.test.ts', "import { startPostgres } from '../../../test/support/servers.ts';"],
  ['apps/dashboard/src/a.tsx', "import type { A } from '@lampson/contracts';"],
  ['libs/models/src/a.test.ts', "import { a } from '@lampson/scripted-model';"],
])('%s may say %j', (file, code) => {
  expect(judge(file, code)).toEqual([]);
});
