import { setTimeout as sleep } from 'node:timers/promises';
import { type InboxItem, isClosed, type Objective } from '@lampson/contracts';
import { eventually } from '../support/eventually.ts';
import type { Installation } from '../support/installation.ts';
import type { Project } from '../support/project.ts';
import { Run } from '../support/run.ts';
import type { Dice } from './dice.ts';
import { FULL_DISK } from './disk.ts';

/** Too little for a lot, so objectives and members keep running into their caps. */
export const BUDGET = { objective: 2_000, day: 15_000, grant: 15_000 };

const LOOK_MS = 500;
/** An objective that makes no model call for this long will never finish. */
const STUCK_MS = 300_000;
/** Nor will one that has spent this much: it goes round in circles, and each pause is answered. */
const MOST_SPENT = 1_000_000;

export interface Order {
  lot: string;
  project: Project;
  run: Run;
  /** The person's own message. Without an answer from the API, nobody can tell whether it arrived. */
  remark: { text: string; acknowledged: boolean };
  /** The person tried to cancel it. */
  cancelled?: boolean;
}

/** Gives objectives and answers the inbox, through whichever API is up. */
export class Person {
  readonly orders: Order[] = [];
  /** Questions other than for tokens or disk space: a fault was handed to the person, where Lampson should have waited it out. */
  readonly nuisances = new Set<string>();
  private lots = 0;

  constructor(
    private readonly lampson: Installation,
    private readonly dice: Dice,
  ) {}

  /** One objective after the other, until `enough`. It returns when the last has closed. */
  async keepBusy(project: Project, enough: AbortSignal) {
    while (!enough.aborted) await this.attend(await this.order(project));
  }

  /** Cancels the objective of the project at `path`, or of any. If that has just closed, it cancels the next. */
  async cancel(path?: string) {
    await eventually(async () => {
      const latest = [...new Map(this.orders.map((order) => [order.project.path, order])).values()];
      const order = latest.find(({ project }) => project.path === path) ?? this.dice.pick(latest);
      if (!order) return false;
      order.cancelled = true;
      return this.attempt('POST', order.project.url(`objectives/${order.run.id}/cancel`));
    });
  }

  private async order(project: Project) {
    const lot = `lot${++this.lots}`;
    const body = { text: `Deliver ${lot}.`, team: 'crew', budget_tokens: BUDGET.objective };
    const { id } = await eventually(() =>
      this.attempt<Objective>('POST', project.url('objectives'), body, { 'idempotency-key': lot }),
    );
    const text = `${lot}-person-0x`;
    const acknowledged = (await this.attempt('POST', project.url(`objectives/${id}/reply`), { text })) !== null;
    const order = { lot, project, run: new Run(project, id), remark: { text, acknowledged } };
    this.orders.push(order);
    return order;
  }

  private async attend({ lot, project, run }: Order) {
    for (let last = { spent: 0, at: Date.now() }; Date.now() < last.at + STUCK_MS; await sleep(LOOK_MS)) {
      const objective = await this.attempt<Objective>('GET', project.url(`objectives/${run.id}`));
      if (objective && isClosed(objective.status)) return;
      if (objective && objective.spent > MOST_SPENT) break;
      if (objective && objective.spent > last.spent) last = { spent: objective.spent, at: Date.now() };
      const inbox = await this.attempt<{ items: InboxItem[] }>('GET', '/v1/inbox');
      const item = inbox?.items.find((each) => each.project === project.slug);
      if (item) await this.answer(project, item);
    }
    const entries = (await run.ledger()).map(({ actor, kind, ref, text }) => `${actor} ${kind} ${ref}: ${text}`);
    throw new Error(`${lot} never finished:\n${entries.slice(-40).join('\n')}`);
  }

  private answer(project: Project, { id, kind, question_kind, objective, text }: InboxItem) {
    if (kind === 'approval') {
      return this.attempt('POST', project.url(`approvals/${id}`), { decision: this.dice.pick(['once', 'approve']) });
    }
    const forTokens = question_kind === 'budget' || question_kind === 'daily_budget';
    if (!forTokens && !FULL_DISK.test(text)) this.nuisances.add(`${id} ${question_kind}: ${text}`);
    const reply = forTokens ? { add_tokens: BUDGET.grant } : { approved: true };
    return this.attempt('POST', project.url(`objectives/${objective}/reply`), reply);
  }

  /** Null unless it succeeds: the API may be dead, or its database. */
  private async attempt<Body>(method: string, path: string, body?: object, headers = {}): Promise<Body | null> {
    const port = this.lampson.ports.get(this.dice.pick(['api', 'api-2'] as const));
    try {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { authorization: `Bearer ${this.lampson.token}`, 'content-type': 'application/json', ...headers },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(30_000),
      });
      const answer = (await response.json()) as Body;
      return response.ok ? answer : null;
    } catch {
      return null;
    }
  }
}
