import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GuardError, say } from '@lampson/contracts';
import type { Checkout } from '../repository/checkout.ts';
import { headRef } from '../repository/git.ts';
import { changesBetween } from '../repository/history.ts';
import type { Repository } from '../repository/repository.ts';
import { listed } from '../results/wording.ts';
import { freeBytes, FULL_BELOW_BYTES, sizeText } from '../state/disk-space.ts';
import { entryAt } from '../state/disk.ts';
import type { Stored } from '../state/stored.ts';
import { syncAll } from '../state/sync-to-disk.ts';
import { GitRefusal } from './as-person.ts';
import { CheckoutUpdate, type Move } from './checkout-update.ts';
import { overwrittenBy, underWay } from './obstacles.ts';

export interface Landing<Intent extends Move> {
  repository: Repository;
  main: string;
  /** The move is written here before anything is touched, and erased once all of it has been taken back. */
  intent: Stored<Intent | null>;
  /** The person's folder already holds the change, so only the index follows main. */
  filesInPlace?: boolean;
}

/** An editor's `git status` holds the index for a moment. */
const LOCK_WAIT_MS = 1_000;
const LOCK_POLL_MS = 50;
/** The shell's exit codes for a program that a signal ended start here. */
const SIGNALLED = 129;
/** git often gives no cause with these words, and exits with the same code as for any other failure. */
const WRITE_FAILED = /(?:couldn't|could not|unable to|failed to) write/i;

/**
 * Moves main, its index and its files, all of them or none. False when main has meanwhile gone elsewhere. After a
 * `GitRefusal` nothing has changed. After any other failure, `resumeLanding` finds out.
 */
export async function land<Intent extends Move>(
  landing: Landing<Intent>,
  move: Intent,
  mayRetry = true,
): Promise<boolean> {
  const { repository, main, intent } = landing;
  const { checkout } = repository;
  const update = await updateOf(landing, move);
  await requireWayClear(landing, update);
  // The person's own git syncs no loose object, and the new commit needs those of its parent.
  await checkout.syncRecentObjects();
  const complaint = await repository.locks.marking(async () => {
    intent.set(move);
    repository.landings += 1;
    return apply(landing, move, update)
      .catch((error: Error) => error.message)
      .finally(() => (repository.landings += 1));
  });
  if (await hasLanded(checkout, main, move)) {
    await makeDurable(landing, update);
    return true;
  }
  await takeBack(landing, move);
  if (complaint === null || (await tipOf(checkout, main)) !== move.from) return false;
  // A disk can be full for a moment only. If it still is, the second try names it.
  if (mayRetry && WRITE_FAILED.test(complaint)) return land(landing, move, false);
  throw new GitRefusal(say('shipping.notMoved', { main }), complaint);
}

/** Gives the written move if it reached main, even if the person has since dropped it. Any other is taken back whole. */
export async function resumeLanding<Intent extends Move>(landing: Landing<Intent>): Promise<Intent | null> {
  const { repository, main, filesInPlace } = landing;
  const { checkout, locks } = repository;
  const move = landing.intent.value;
  if (!move) return null;
  if (!(await hasLanded(checkout, main, move))) {
    await takeBack(landing, move);
    return null;
  }
  const update = await updateOf(landing, move);
  if (update && (await tipOf(checkout, main)) === move.to) {
    const movedAtNs = entryAt(join(checkout.paths.commonDir, headRef(main)))?.mtimeNs ?? 0n;
    const cut = filesInPlace ? [] : await update.cutFiles(movedAtNs);
    if (cut.length > 0) await locks.marking(() => update.checkOut(cut));
    if (filesInPlace) await locks.marking(() => update.moveIndex(move.from, move.to));
  }
  await makeDurable(landing, update);
  return move;
}

/** Null when no folder follows the move. Paths that main has changed in another way since are left out. */
async function updateOf({ repository, main, filesInPlace }: Landing<Move>, move: Move): Promise<CheckoutUpdate | null> {
  const { checkout } = repository;
  const holder = await checkout.holderOf(main);
  if (!holder || (filesInPlace && holder !== checkout.git) || !(await checkout.git.commitOf(move.to))) return null;
  const tip = await tipOf(checkout, main);
  const since = tip === move.from || tip === move.to ? [] : await changesBetween(checkout.git, move.from, tip);
  const theirs = new Set(since.map(({ path }) => path));
  const changes = (await changesBetween(checkout.git, move.from, move.to)).filter(({ path }) => !theirs.has(path));
  const gitDir =
    holder === checkout.git ? checkout.paths.gitDir : await holder.run(['rev-parse', '--absolute-git-dir']);
  return new CheckoutUpdate(holder, gitDir, move, changes);
}

/** The team's check may have run for long since these were first looked at. */
async function requireWayClear(
  { repository, main, filesInPlace }: Landing<Move>,
  update: CheckoutUpdate | null,
): Promise<void> {
  const { commonDir } = repository.checkout.paths;
  const locks = [
    join(commonDir, `${headRef(main)}.lock`),
    ...(update ? ['index.lock', 'HEAD.lock'].map((name) => join(update.gitDir, name)) : []),
  ];
  const held = (): string[] => locks.filter((lock) => existsSync(lock));
  for (let waited = 0; held().length > 0 && waited < LOCK_WAIT_MS; waited += LOCK_POLL_MS) await sleep(LOCK_POLL_MS);
  if (held().length > 0)
    throw new GitRefusal(say('shipping.locked'), say('shipping.unlock', { locks: listed(held()) }));
  const busy = underWay(repository, main);
  if (busy) throw new GitRefusal(say('shipping.busy', { busy, main }), say('shipping.finishIt'));

  const writes = filesInPlace ? null : update;
  const overwritten = writes ? await overwrittenBy(writes.git, writes.changes) : [];
  if (overwritten.length > 0)
    throw new GitRefusal(say('shipping.overwrites'), say('shipping.moveFiles', { files: listed(overwritten) }));
  const folder = writes?.git.cwd ?? commonDir;
  const [needed, free] = [((await writes?.bytesNeeded()) ?? 0) + FULL_BELOW_BYTES, freeBytes(folder)];
  if (free < needed)
    throw new GitRefusal(
      say('guard.diskFullAt', { folder }),
      say('shipping.needsSpace', { needed: sizeText(needed), free: sizeText(free) }),
    );
}

/** Gives git's complaint, or null. */
async function apply(
  { repository, main, filesInPlace }: Landing<Move>,
  { from, to }: Move,
  update: CheckoutUpdate | null,
): Promise<string | null> {
  const { checkout } = repository;
  if (!update || filesInPlace) {
    // The index goes first, since it can be put back and main cannot.
    await update?.stage(to);
    const { code, stderr } = await checkout.git.attempt(['update-ref', '-m', 'by Lampson', headRef(main), to, from]);
    return code === 0 ? null : stderr;
  }
  update.backUp();
  // A fast-forward from any earlier commit would succeed too, and bring back what the person has just dropped.
  if ((await tipOf(checkout, main)) !== from) return null;
  // Only a fast-forward spares ignored files; a merge commit made by `git merge` overwrites them even when told not to.
  const merge = [
    'merge',
    '--quiet',
    '--ff-only',
    '--no-overwrite-ignore',
    '--no-autostash',
    '--no-verify-signatures',
    to,
  ];
  const { code, stderr } = await update.git.attempt(merge, { config: [`branch.${main}.mergeOptions=`] });
  if (code !== null && code < SIGNALLED) return code === 0 ? null : stderr;
  rmSync(join(update.gitDir, 'index.lock'), { force: true });
  return `it was killed. ${stderr}`.trim();
}

async function takeBack(landing: Landing<Move>, move: Move): Promise<void> {
  const { repository, main, intent, filesInPlace } = landing;
  const update = await updateOf(landing, move);
  await (filesInPlace ? update?.restoreIndex() : update?.restoreFiles())?.catch((error: Error) => {
    const where = update?.git.cwd ?? repository.checkout.paths.top;
    throw new GuardError('failed', say('shipping.halfDone', { main, where, cause: error.message }));
  });
  intent.erase();
}

async function makeDurable({ repository, main }: Landing<Move>, update: CheckoutUpdate | null): Promise<void> {
  await update?.syncFiles();
  await repository.checkout.syncRef(headRef(main));
  await syncAll(update ? [update.gitDir] : []);
  update?.dropBackups();
}

async function hasLanded(checkout: Checkout, main: string, { to }: Move): Promise<boolean> {
  return checkout.hasLeft(main, to) || checkout.git.contains(await tipOf(checkout, main), to);
}

async function tipOf({ git }: Checkout, main: string): Promise<string> {
  return (await git.commitOf(headRef(main))) ?? '';
}
