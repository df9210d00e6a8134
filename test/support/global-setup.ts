import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivatePostgres } from '../../apps/cli/src/postgres/index.ts';

/** Runs `initdb` once for the whole suite, which needs some fifty databases. The tests of a first start run their own. */
export default async function makeBlankPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'lampson-blank-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await (await startPrivatePostgres(folder)).close();
  process.env.BLANK_POSTGRES = folder;
}
