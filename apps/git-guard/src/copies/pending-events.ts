import type { Commit, GuardEvent } from '@lampson/contracts';
import { type Stored, storedOrInitial } from '../state/stored.ts';

/** Commits already told are kept only for a repeat of the call that told them. */
const MOST_KEPT = 200;

interface Pending {
  /** Where the branch stood before a publishing that has not been noted yet. */
  from?: string;
  commits: { commit: Commit; toldBy?: string }[];
  notices?: { text: string; toldBy?: string }[];
}

/**
 * A branch's new commits and notices that the ledger does not have yet. Any call may publish a branch, and a guard may die after any step,
 * so they wait on disk for a call whose answer is recorded.
 */
export class PendingEvents {
  private readonly stored: Stored<Pending>;

  constructor(
    path: string,
    private readonly branch: string,
  ) {
    this.stored = storedOrInitial<Pending>(path, { commits: [] }, { synced: false });
  }

  /** Before the branch moves from `tip`. Gives an older tip if a crash cut the last publishing short. */
  begin(tip: string): string {
    const { from = tip } = this.stored.value;
    this.stored.update({ from });
    return from;
  }

  add(commits: Commit[]): void {
    const { commits: known, notices } = this.stored.value;
    this.stored.set({ commits: [...known, ...commits.map((commit) => ({ commit }))].slice(-MOST_KEPT), notices });
  }

  addNotice(text: string): void {
    this.stored.update({ notices: [...(this.stored.value.notices ?? []), { text }].slice(-MOST_KEPT) });
  }

  /** What no other call has told. A repeat of `call` gets it again. */
  takeFor(call: string): GuardEvent[] {
    const known = this.stored.value;
    const commits = known.commits.map((entry) => ({ toldBy: call, ...entry }));
    const notices = (known.notices ?? []).map((entry) => ({ toldBy: call, ...entry }));
    if ([...known.commits, ...(known.notices ?? [])].some(({ toldBy }) => toldBy === undefined))
      this.stored.update({ commits, notices });
    const isOwn = ({ toldBy }: { toldBy: string }): boolean => toldBy === call;
    return [
      ...notices.filter(isOwn).map(({ text }): GuardEvent => ({ kind: 'notice', text })),
      ...commits.filter(isOwn).map(({ commit }): GuardEvent => ({ kind: 'commit', branch: this.branch, commit })),
    ];
  }
}
