import type { Commit, GuardEvent } from '@lampson/contracts';
import { type Stored, storedOrInitial } from '../state/stored.ts';

/** Commits already told are kept only for a repeat of the call that told them. */
const MOST_KEPT = 200;

interface News {
  /** Where the branch stood before a publishing that has not been noted yet. */
  from?: string;
  commits: { commit: Commit; toldBy?: string }[];
}

/**
 * A branch's new commits on their way to the ledger. Any call may publish a branch, and a guard may die after any step,
 * so they wait on disk for a call whose answer is recorded.
 */
export class CommitNews {
  private readonly stored: Stored<News>;

  constructor(
    path: string,
    private readonly branch: string,
  ) {
    this.stored = storedOrInitial<News>(path, { commits: [] }, { synced: false });
  }

  /** Before the branch moves from `tip`. Gives an older tip if a crash cut the last publishing short. */
  begin(tip: string): string {
    const { from = tip } = this.stored.value;
    this.stored.update({ from });
    return from;
  }

  add(commits: Commit[]): void {
    const all = [...this.stored.value.commits, ...commits.map((commit) => ({ commit }))];
    this.stored.set({ commits: all.slice(-MOST_KEPT) });
  }

  /** The commits that no other call has told. A repeat of `call` gets them again. */
  tell(call: string): GuardEvent[] {
    const known = this.stored.value.commits;
    const commits = known.map((entry) => ({ toldBy: call, ...entry }));
    if (known.some(({ toldBy }) => toldBy === undefined)) this.stored.update({ commits });
    return commits
      .filter(({ toldBy }) => toldBy === call)
      .map(({ commit }) => ({ kind: 'commit', branch: this.branch, commit }));
  }
}
