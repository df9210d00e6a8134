import { dirname } from 'node:path';
import type { LimitFunction } from 'p-limit';
import { headRef } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import type { Captured, CaptureOptions } from '../sandbox/process.ts';
import { stampOf } from '../state/disk.ts';

const MIRROR_SECONDS = 120;
/** The branch that the member has checked out is its own business, even when it is called main. */
const UPDATE_REFS = 'grep -vF "update $(git symbolic-ref --quiet HEAD) " | git update-ref --stdin';
/** git cannot hold both `fix` and `fix/login`, so a branch in the way of one on standard input is renamed. */
const RENAME_CLASHING = `own=$(git for-each-ref --format='%(refname)' refs/heads)
while read -r _ ref _; do
  for other in $own; do
    name=\${other#refs/heads/}
    [[ $ref != "$other"/* && $other != "$ref"/* ]] || git branch --move "$name" "former-\${name//\\//-}-$(git rev-parse --short "$other")"
  done
done`;

interface MirroredCopy {
  branch: string;
  gitDir: string;
  repository: Repository;
  exclusive: LimitFunction;
  attempt: (script: string, args: string[], options: CaptureOptions) => Promise<Captured>;
}

type Refs = [ref: string, commit: string][];

/** The hub's main, teammates' branches and tags, as one copy has them. */
export class Mirror {
  private readonly given = new Map<string, string>();
  private looked = '';

  constructor(private readonly copy: MirroredCopy) {}

  /** Brings what has moved in the hub, and puts back the branches that the member has moved. Else it runs no process. */
  async update(main: string): Promise<void> {
    const { copy } = this;
    const { hub } = copy.repository;
    const own = headRef(copy.branch);
    const touched = (): string => stampOf(copy.gitDir, [headRef(main), dirname(own), 'packed-refs', 'HEAD']);
    const isStale = (): boolean => this.looked !== `${hub.generation} ${touched()}`;
    await hub.follow(main);
    if (!isStale()) return;
    await copy.exclusive(async () => {
      if (!isStale()) return;
      const { generation } = hub;
      const stateOf = this.states();
      const refs = [...hub.all].filter(([ref, commit]) => ref !== own && this.given.get(ref) !== stateOf(ref, commit));
      if (refs.length > 0) await this.give(refs);
      this.looked = `${generation} ${touched()}`;
    });
  }

  /** Takes note of refs that the copy has just been given. */
  note(refs: Refs): void {
    const stateOf = this.states();
    for (const [ref, commit] of refs) this.given.set(ref, stateOf(ref, commit));
  }

  /** A failure here comes from what the member did to its own repository, and only leaves it with older branches. */
  private async give(refs: Refs): Promise<void> {
    const input = refs.map(([ref, commit]) => `update ${ref} ${commit}\n`).join('');
    const succeeds = async (script: string): Promise<boolean> =>
      (await this.copy.attempt(script, [], { input, seconds: MIRROR_SECONDS })).code === 0;
    if ((await succeeds(UPDATE_REFS)) || ((await succeeds(RENAME_CLASHING)) && (await succeeds(UPDATE_REFS))))
      this.note(refs);
  }

  /** A tag is given once. A branch is given again when it moves, on either side. */
  private states(): (ref: string, commit: string) => string {
    const { gitDir } = this.copy;
    const all = stampOf(gitDir, ['packed-refs', 'HEAD']);
    return (ref, commit) => (ref.startsWith('refs/tags/') ? 'given' : `${commit} ${all} ${stampOf(gitDir, [ref])}`);
  }
}
