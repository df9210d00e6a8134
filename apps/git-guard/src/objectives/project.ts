import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type GuardError, type GuardEvent, say, worded, type Words } from '@lampson/contracts';
import pLimit, { type LimitFunction } from 'p-limit';
import { Copies } from '../copies/copies.ts';
import { FolderHistory } from '../folder-history/folder-history.ts';
import { missingFolderError } from '../project-files/index.ts';
import { type CheckoutPaths, findCheckout } from '../repository/checkout.ts';
import { Repository } from '../repository/repository.ts';
import { fullDiskAmong } from '../state/disk-space.ts';
import { digest, entryAt } from '../state/disk.ts';
import { FileQueues } from '../state/file-queues.ts';
import { Memo } from '../state/memo.ts';
import { Stored, storedOrInitial } from '../state/stored.ts';
import { Objective } from './objective.ts';
import { projectsFolder } from './project-network.ts';
import { Sessions } from './sessions.ts';
import type { GuardSettings } from './settings.ts';

export interface ProjectRecord {
  path: string;
  /** The number of each lane's latest objective, by `teamKey`. */
  latest: Record<string, number>;
}

/** Who made the `.git` in the project's folder. `unknown`: it appeared between two of the members' calls. */
type GitOrigin = 'person' | 'member' | 'unknown';

export { projectsFolder };

/** A project's state in the guard. It lives under Lampson's home, where `git clean` in the project cannot reach it. */
export class Project {
  readonly folder: string;
  readonly record: Stored<ProjectRecord>;
  /** Objectives open, teams are deleted and copies are reclaimed one at a time. */
  readonly exclusive = pLimit(1);
  /** File tools write a shared folder one at a time. */
  readonly writing = pLimit(1);
  /** Checks' warm starts are copied, taken and kept one at a time. */
  readonly warming = pLimit(1);
  /** Removes the folders of finished checks, in the background. */
  readonly clearing = pLimit(1);
  /** In a shared folder: who last wrote each file with a file tool, and in which lane. */
  readonly writers = new Map<string, string>();
  /** Used only while it has no git. */
  readonly history: FolderHistory;
  readonly fileQueues = new FileQueues();
  readonly sessions = new Sessions();
  private readonly objectives = new Map<number, Objective>();
  private readonly routines = new Map<number, LimitFunction>();
  private readonly stopping = new AbortController();
  private readonly repositories = new Memo<Copies>();

  constructor(
    readonly path: string,
    readonly settings: GuardSettings,
  ) {
    this.folder = join(projectsFolder(settings.home), digest(path));
    this.record = storedOrInitial<ProjectRecord>(join(this.folder, 'project.json'), { path, latest: {} });
    this.history = new FolderHistory(path, this.folder, settings);
  }

  objective(number: number): Objective {
    const objective =
      this.objectives.get(number) ?? new Objective(number, join(this.folder, 'objectives', `${number}`), this.settings);
    this.objectives.set(number, objective);
    return objective;
  }

  /** A routine's `if` runs one at a time, since each run has the same home. */
  forRoutine<Result>(id: number, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const queue = this.routines.get(id) ?? pLimit(1);
    this.routines.set(id, queue);
    const { signal } = this.stopping;
    return queue(() => (signal.aborted ? Promise.reject(signal.reason as GuardError) : work(signal)));
  }

  latestOf(key: string): Objective | null {
    const { latest } = this.record.value;
    return Object.hasOwn(latest, key) ? this.objective(latest[key] ?? 0) : null;
  }

  get openObjectives(): Objective[] {
    return Object.values(this.record.value.latest)
      .map((number) => this.objective(number))
      .filter(({ isClosed }) => !isClosed);
  }

  /** The open objectives whose members work in the person's copy. */
  get sharingCopy(): Objective[] {
    return this.openObjectives.filter(({ record }) => record.value.opening?.layout === 'shared');
  }

  requireFolder(): void {
    if (!entryAt(this.path)?.isDirectory()) throw missingFolderError(this.path);
  }

  /** Names the disk of the project or of the guard's files, if it is full or `complaint` says that one is. */
  fullDisk(complaint?: string): Words | null {
    return fullDiskAmong([this.path, this.settings.home], complaint);
  }

  findCheckout(): Promise<CheckoutPaths | null> {
    this.requireFolder();
    return findCheckout(this.path, this.settings.home, this.gitOrigin.value === 'person');
  }

  copiesIn(paths: CheckoutPaths): Promise<Copies> {
    return this.repositories.of(JSON.stringify(paths), async () => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      return new Copies(this.folder, await Repository.open(paths, this.folder), this.settings.sandbox);
    });
  }

  /** Null without git. */
  copiesOf({ opening }: Objective): Promise<Copies | null> {
    return opening.checkout ? this.copiesIn(opening.checkout) : Promise.resolve(null);
  }

  /** The folder in which a member's `home` and `tmp` last from one objective to the next. */
  scratchOf(team: string, agent: string): string {
    return join(this.folder, 'scratch', team, agent);
  }

  get hasGit(): boolean {
    return entryAt(join(this.path, '.git')) !== null;
  }

  /** Read anew each time, since the person lifts the distrust by deleting the file. */
  get gitOrigin(): Stored<GitOrigin> {
    return new Stored<GitOrigin>(this.distrustFile, 'person', { ifDamaged: () => 'unknown' });
  }

  /** A `.git` that appeared while members could write the folder may be theirs: its config must never run on the host. */
  distrustGit(origin: Exclude<GitOrigin, 'person'>): GuardEvent[] {
    if (!this.hasGit) return [];
    const { gitOrigin } = this;
    const before = gitOrigin.value;
    if (before !== 'member' && before !== origin) gitOrigin.set(origin);
    if (before !== 'person') return [];
    const text = say('guard.repositoryAppeared', { path: this.path, file: this.distrustFile });
    return [{ kind: 'notice', ...worded({ text }) }];
  }

  async stop(reason: GuardError): Promise<void> {
    this.stopping.abort(reason);
    await Promise.all([...this.objectives.values()].map((objective) => objective.stop(reason)));
    for (const queue of [this.exclusive, this.warming, this.clearing, ...this.routines.values()]) await queue(() => {});
  }

  private get distrustFile(): string {
    return join(this.folder, 'distrusted-git.json');
  }
}
