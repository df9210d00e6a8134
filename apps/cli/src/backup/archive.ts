import { spawnSync } from 'node:child_process';
import { closeSync, fsyncSync, linkSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/** A backup is a tar.gz of these three. gzip's checksum covers all of it. */
export const PARTS = { manifest: 'lampson-backup.json', database: 'database', home: 'home' } as const;
export const FORMAT = 1;

const sqlName = z.string().regex(/^\w+$/);
const manifestSchema = z.object({
  format: z.literal(FORMAT),
  made_at: z.iso.datetime(),
  home: z.string().startsWith('/'),
  /** What the saved model key is sealed with. Under services it is in no file of the home. */
  sealing_secret: z.string(),
  database: z.object({ schema: z.int().min(1), tables: z.array(sqlName), sequences: z.record(sqlName, z.int()) }),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** `file` appears whole, on disk and private, or not at all. */
export function pack(folder: string, file: string): void {
  const draft = join(folder, 'draft.tar.gz');
  const output = openSync(draft, 'wx', 0o600);
  try {
    const { ok, stderr } = tar(['-czf', '-', ...Object.values(PARTS)], { cwd: folder, output });
    if (!ok) throw new Error(`The backup could not be written: ${stderr}`);
    fsyncSync(output);
  } finally {
    closeSync(output);
  }
  linkSync(draft, file);
}

/** Reads the whole file, and so finds damage anywhere in it. */
export function readManifest(file: string): Manifest {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`There is no file at ${file}. Give one that \`lampson backup\` made.`);
  }
  const { ok, stdout, stderr } = tar(['-xzOf', file, PARTS.manifest], { cwd: '/' });
  if (stdout === '') {
    throw new Error(
      `${file} is not a Lampson backup, or is damaged (${stderr}). Give one that \`lampson backup\` made.`,
    );
  }
  const damaged = (reason: string): Error => new Error(`${file} is damaged (${reason}). Use another copy or backup.`);
  if (!ok) throw damaged(stderr);
  const content = jsonIn(stdout);
  const newer = z.object({ format: z.int().gt(FORMAT) }).safeParse(content).data;
  if (newer) {
    throw new Error(`${file} has format ${newer.format}, and this Lampson reads up to ${FORMAT}. Upgrade Lampson.`);
  }
  const manifest = manifestSchema.safeParse(content).data;
  if (!manifest) throw damaged(`its ${PARTS.manifest} cannot be read`);
  return manifest;
}

export function unpack(file: string, folder: string): void {
  const { ok, stderr } = tar(['-xzpf', file, '--no-same-owner', ...Object.values(PARTS)], { cwd: folder });
  if (!ok) throw new Error(`${file} could not be unpacked: ${stderr}`);
}

/** The system's tar keeps symbolic links as they are, and writes nothing through one. `stderr` is its first line. */
function tar(
  args: string[],
  { cwd, output }: { cwd: string; output?: number },
): { ok: boolean; stdout: string; stderr: string } {
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  const run = spawnSync('tar', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', output ?? 'pipe', 'pipe'] });
  if (run.pid === 0) throw new Error('Backups need tar and gzip on the PATH. Install them.', { cause: run.error });
  return { ok: run.status === 0, stdout: run.stdout, stderr: run.stderr.trim().split('\n')[0] ?? '' };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
