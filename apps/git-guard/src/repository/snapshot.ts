import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from './checkout.ts';
import { AS_LAMPSON } from './git.ts';

/** A commit on top of `parent` of the person's files as they are, ignored ones aside. Their index is not touched. */
export async function snapshotOf({ git, paths }: Checkout, parent: string, message: string): Promise<string> {
  const index = join(paths.gitDir, 'index');
  const draft = join(paths.gitDir, `lampson-index-${randomUUID()}`);
  const options = { env: { GIT_INDEX_FILE: draft }, config: ['core.safecrlf=false', 'core.splitIndex=false'] };
  try {
    if (existsSync(index)) {
      const { atime, mtime } = statSync(index);
      copyFileSync(index, draft);
      // git rereads a file that is as new as the index, so a newer copy would miss an edit of the same second.
      utimesSync(draft, atime, mtime);
    }
    // Not `git add`, which runs git inside nested repositories under their own config.
    const input = await git.run(['ls-files', '-z', '--modified', '--others', '--exclude-standard'], options);
    await git.run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { ...options, input });
    const tree = await git.run(['write-tree'], options);
    return await git.run(['commit-tree', tree, '-p', parent, '-m', message], { env: AS_LAMPSON });
  } finally {
    rmSync(draft, { force: true });
  }
}
