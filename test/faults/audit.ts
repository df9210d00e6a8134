import { globSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry, LedgerVerdict, Objective } from '@lampson/contracts';
import type { ScriptedRequest } from '@lampson/scripted-model';
import type { Project } from '../support/project.ts';
import { lotOf, MAKERS, MEMBERS } from './crew.ts';
import { FULL_DISK } from './disk.ts';
import { BUDGET, type Order } from './person.ts';

const MARK = /lot\d+-\w+-\d+x(?:-\w+)?/g;
const UNKNOWN_OUTCOME = /^ERROR: Lampson restarted while this call ran/;

/** Holds what Lampson recorded against what the scripted model saw and what git has. */
export class Audit {
  readonly findings: string[] = [];
  private readonly requestsOf: Map<string, ScriptedRequest[]>;

  constructor(requests: ScriptedRequest[]) {
    this.requestsOf = Map.groupBy(requests, lotOf);
  }

  async objective(order: Order) {
    const { lot, run } = order;
    const objective = await run.idle();
    // The job of a merge that was cancelled may still be recording it.
    const ledger = await run.wait(async () => {
      const entries = await run.ledger();
      const outcomes = ofKind(entries, 'merged').length + ofKind(entries, 'not_shipped').length;
      return outcomes >= ofKind(entries, 'approval_granted').length ? entries : undefined;
    }, `${lot}: each approved merge has an outcome`);
    const requests = this.requestsOf.get(lot) ?? [];
    const errors = requests.flatMap(({ results }) => results).filter((result) => result.startsWith('ERROR'));
    const unexplained = errors.filter((error) => !UNKNOWN_OUTCOME.test(error) && !FULL_DISK.test(error));
    const isCancelled = order.cancelled === true && objective.status === 'cancelled';
    this.same(`${lot}: errors that members met`, [...new Set(unexplained)], []);
    if (!isCancelled) {
      this.same(`${lot}: its status`, objective.status, 'done');
      this.tasks(lot, objective, ledger);
    }
    await this.messages(order, requests, ledger, isCancelled);
    this.history(order, requests, ledger, isCancelled);
    this.spending(lot, objective, requests, ledger);
  }

  async project(project: Project, orders: Order[]) {
    const { slug, path } = project;
    const ledgers = await Promise.all(orders.map(({ run }) => run.ledger()));
    const entries = ledgers.flat().toSorted((a, b) => a.id - b.id);
    const verdict = await project.api<LedgerVerdict>('GET', 'ledger/verify');
    this.same(`${slug}: the ledger's problem`, verdict.problem, '');
    this.same(`${slug}: verified entries, against those of the objectives given`, verdict.entries, entries.length);
    const merges = Number(project.git('rev-list', '--count', '--merges', 'main'));
    this.same(`${slug}: merges on main, against the ledger`, merges, ofKind(entries, 'merged').length);
    this.same(`${slug}: git fsck`, project.git('fsck', '--strict', '--no-dangling'), '');
    this.same(`${slug}: loose files`, project.git('status', '--porcelain'), '');
    this.same(`${slug}: locks left`, globSync('**/*.lock', { cwd: join(path, '.git') }), []);
    for (const agent of Object.keys(MEMBERS)) {
      const own = entries.filter(({ kind, actor, text }) =>
        kind === 'spend' ? actor === agent : text.endsWith(`today for ${agent}`),
      );
      this.same(`${slug}: spending past ${agent}'s daily cap`, overruns(own, BUDGET.day), []);
    }
  }

  private tasks(lot: string, { tasks }: Objective, ledger: Entry[]) {
    const board = tasks.map(({ title, owner, status }) => [title, owner, status]);
    this.same(
      `${lot}: the board`,
      board,
      MAKERS.map((owner) => [`${lot} ${owner}`, owner, 'done']),
    );
    for (const { id } of tasks) {
      const moves = ledger.filter(({ ref }) => ref === `#${id}`).map(({ kind }) => kind);
      this.same(`${lot}: the moves of #${id}`, moves, ['task_added', 'task_claimed', 'task_updated', 'task_updated']);
    }
  }

  private async messages(
    { lot, run, remark }: Order,
    requests: ScriptedRequest[],
    ledger: Entry[],
    isCancelled: boolean,
  ) {
    const turns = [...Map.groupBy(requests, ({ agent, briefing }) => agent + briefing).values()];
    const whole = turns.map((steps) => steps.reduce((a, b) => (b.text.length > a.text.length ? b : a)).text);
    const marksAfter = (pattern: RegExp) => whole.flatMap((text) => text.match(pattern) ?? []).flatMap(marksIn);
    const stored = (await run.messages()).map(({ message }) => message).toSorted();
    const sent = marksAfter(/^send \{.*/gm);
    if (remark.acknowledged || stored.includes(remark.text)) sent.push(remark.text);
    const read = marksAfter(/^Message #\d+ from .*/gm).toSorted();
    // After a cancel, a sender may never have seen that its message went, and a reader may never have got it.
    // So it is too when the lead closes while a maker's turn waits, as for a worker that was killed.
    const cutOff = MAKERS.filter((maker) =>
      ofKind(ledger, 'turn_ended').some(({ actor, text }) => actor === maker && text.startsWith('closed')),
    );
    const mayBeUnseen = (text: string) => isCancelled || cutOff.some((maker) => text.startsWith(`${lot}-${maker}-`));
    const storedOf = (seen: string[]) => stored.filter((it) => seen.includes(it) || !mayBeUnseen(it));
    this.same(`${lot}: messages stored, against those sent`, storedOf(sent), sent.toSorted());
    this.same(`${lot}: messages read, against those stored`, read, storedOf(read));
    this.same(`${lot}: messages in the ledger`, ofKind(ledger, 'message').length, stored.length);
  }

  /** A command that a crash cut short may have left its line or its commit, and never two. */
  private history({ lot, project }: Order, requests: ScriptedRequest[], ledger: Entry[], isCancelled: boolean) {
    const log = project
      .git('log', '--format=%h %s', '--abbrev=12', `--grep=^${lot}-`, 'main')
      .split('\n')
      .filter(Boolean);
    const lines = MAKERS.flatMap((maker) => marksIn(project.read(`${lot}-${maker}.txt`) ?? ''));
    const results = requests.flatMap((request) => request.results);
    const confirmed = new Set(results.filter((result) => result.startsWith('committed')).flatMap(marksIn));
    const commits = log.flatMap(marksIn);
    this.same(`${lot}: commands that ran twice`, lines, [...new Set(lines)]);
    // The entry of a commit that a cancel cut off comes with the next objective, and that commit does not land.
    const recorded = ofKind(ledger, 'commit')
      .map(({ text }) => text)
      .filter((text) => (isCancelled ? log.includes(text) : text.includes(` ${lot}-`)));
    this.same(`${lot}: commits in the ledger, against main`, recorded.toSorted(), log.toSorted());

    const merges = MAKERS.map((maker) =>
      project.git('log', '--first-parent', '--format=%H', 'main', '--', `${lot}-${maker}.txt`).slice(0, 7),
    ).filter(Boolean);
    const merged = ofKind(ledger, 'merged').map(({ text }) => text.slice(-7));
    this.same(`${lot}: merges in the ledger, against main`, merged.toSorted(), merges.toSorted());
    const outcomes = merged.length + ofKind(ledger, 'not_shipped').length;
    this.same(`${lot}: approvals granted, against outcomes`, ofKind(ledger, 'approval_granted').length, outcomes);
    this.same(`${lot}: commits confirmed and on main`, commits.filter((it) => confirmed.has(it)).length, merges.length);
    if (!isCancelled)
      this.same(`${lot}: merges and outcomes`, [merges.length, outcomes], [MAKERS.length, MAKERS.length]);
  }

  private spending(lot: string, { spent }: Objective, requests: ScriptedRequest[], ledger: Entry[]) {
    const own = ledger.filter(({ kind, text }) => kind === 'spend' || text.includes('; the budget is'));
    this.same(`${lot}: spending past its budget`, overruns(own, BUDGET.objective), []);
    this.same(`${lot}: spent, against the ledger`, spent, sum(ofKind(ledger, 'spend').map(tokensOf)));
    const used = sum(requests.map(({ usage }) => (usage ? usage.input - usage.cached * 0.9 + usage.output : 0)));
    this.same(`${lot}: tokens that the model counted and Lampson did not`, Math.max(0, Math.floor(used) - spent), 0);
  }

  private same(what: string, found: unknown, expected: unknown) {
    const [is, should] = [JSON.stringify(found), JSON.stringify(expected)];
    if (is !== should) this.findings.push(`${what}: ${is}, and not ${should}`);
  }
}

/** The `spend` entries that took the total past the cap as it then stood. Any other entry is a grant. */
function overruns(entries: Entry[], cap: number) {
  let room = cap;
  return entries.filter((entry) => (room += entry.kind === 'spend' ? -tokensOf(entry) : tokensOf(entry)) < 0);
}

const marksIn = (text: string): string[] => text.match(MARK) ?? [];
const ofKind = (ledger: Entry[], kind: Entry['kind']) => ledger.filter((entry) => entry.kind === kind);
const tokensOf = ({ text }: Entry) => Number.parseInt(text.replaceAll(',', ''));
const sum = (figures: number[]) => figures.reduce((a, b) => a + b, 0);
