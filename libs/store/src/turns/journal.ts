import {
  isClosed,
  type Journal,
  LAMPSON,
  type ModelFailure,
  type ModelLimits,
  type Prices,
  type Setback,
  type TurnSettings,
  type Usage,
  type Verdict,
} from '@lampson/contracts';
import { budgetDay, NO_OVERRUN, type SizedCall } from '@lampson/rules';
import { and, eq } from 'drizzle-orm';
import { recordShipped } from '../approvals/record-shipped.ts';
import { requestApproval, verdictOf } from '../approvals/request-approval.ts';
import { awaitedCommits } from '../board/landing.ts';
import { noteOverrun } from '../budgets/overruns.ts';
import { parkForRateLimit, settingsDigest, shareWait } from '../budgets/provider-wait.ts';
import { type DaySettings, reserveCall } from '../budgets/reserve-call.ts';
import { settleCall } from '../budgets/settle-call.ts';
import { recordCheck } from '../checks/checks.ts';
import { pendingNews } from '../messages/take-news.ts';
import { ask } from '../questions/questions.ts';
import { approvals, type AwaitedModel } from '../schema/index.ts';
import { lookBeforeCall } from './before-call.ts';
import { takeBriefingFacts } from './briefing-facts.ts';
import { deskOf } from './desk.ts';
import { endTurn } from './end-turn.ts';
import type { HeldTurn } from './held-turn.ts';
import type { TurnChange } from './turn-change.ts';

/** Role markers and the like, which a chat template adds to a message. */
const MESSAGE_OVERHEAD_TOKENS = 16;

export async function openJournal(
  held: HeldTurn,
  settings: DaySettings & Pick<TurnSettings, 'models'>,
): Promise<Journal> {
  const { db } = held.store;
  const asked =
    held.steps.length === 0 ? [] : await db.select().from(approvals).where(eq(approvals.turnId, held.turn.id));
  const verdicts = new Map<string, Verdict | null>(asked.map((approval) => [approval.callId, verdictOf(approval)]));
  let carryingOut = asked.some((approval) => approval.carryingOut);
  /** The latest call. A turn has one at a time, its sub-agents' included. */
  let sent: SizedCall | undefined;

  const awaited = ({ name, account }: ModelLimits): AwaitedModel => ({
    model: name,
    account,
    settings: settingsDigest(settings.models),
  });

  const settleReported = async (turn: TurnChange, usage: Usage, prices?: Prices): Promise<void> => {
    await settleCall(turn, { basis: 'reported', usage, prices });
    if (sent) await noteOverrun(turn, sent, usage);
  };

  const journalOf = (thread?: string): Journal => ({
    threadId: thread ?? '',
    thread: (callId) => journalOf(`${callId}d`),

    get steps() {
      return held.steps.filter((step) => step.thread === thread);
    },

    positionOf: (step) => (step ? held.steps.lastIndexOf(step) : held.steps.length),

    get state() {
      const { status, standingApproval } = held.objective;
      const { spent, failures } = held.turn;
      return { closed: isClosed(status), standingApproval, spent, failures };
    },

    brief: (newsChars, write, fingerprint) =>
      held.proceed(async (turn) => {
        if (parkIfPaused(turn)) return;
        const news = await pendingNews(turn.objective, turn.row.agent, newsChars);
        // What it was woken for can have been settled by others while the turn was queued.
        if (news.wakes.length + news.mail.length === 0) return endTurn(turn, { as: 'closed', note: '' });
        turn.append(write(await takeBriefingFacts(turn, news)));
        turn.set({ fingerprint, holdUps: 0 });
      }, 'stage'),

    async commit(work) {
      await held.stage(async (turn) => {
        turn.append(...(await work(deskOf(turn))).map((step) => ({ ...step, thread })));
        if (!carryingOut) return;
        await turn.objective.tx
          .update(approvals)
          .set({ carryingOut: false })
          .where(and(eq(approvals.turnId, turn.row.id), eq(approvals.carryingOut, true)));
      });
      carryingOut = false;
    },

    beginCall: (plan) =>
      held.proceed(async (turn) => {
        if (parkIfPaused(turn)) return null;
        const { objective, row } = turn;
        const before = await lookBeforeCall(turn, plan.model, budgetDay(objective.project.now, settings.timeZone));
        if (before.limitedUntil) {
          parkForRateLimit(turn, before.limitedUntil, awaited(plan.model));
          return null;
        }
        const news = before.hasNews && !thread ? await pendingNews(objective, row.agent, plan.newsChars) : null;
        const text = news ? plan.renderNews(news) : '';
        const inputBound = plan.inputBound + (text ? Buffer.byteLength(text) + MESSAGE_OVERHEAD_TOKENS : 0);
        const call = { model: plan.model, inputBound, maxOutput: plan.maxOutput, seen: before.overrun ?? NO_OVERRUN };
        const maxOutput = await reserveCall(turn, call, plan.turnBudget, before, settings);
        if (maxOutput === null) return null;
        sent = { ...call, maxOutput };
        if (text) {
          news?.take();
          turn.append({ kind: 'news', text });
        }
        return maxOutput;
      }),

    finishCall: (reply, usage, estimate, prices) =>
      held.stage(
        async (turn) => {
          if (usage) await settleReported(turn, usage, prices);
          else await settleCall(turn, { basis: 'estimated', usage: estimate, prices });
          turn.append({ kind: 'reply', reply, usage, thread });
          turn.set({ failures: 0, holdUps: 0, lastFailure: null });
        },
        { withBoard: reply.calls[0]?.name === 'board' },
      ),

    async failCall(failure, usage, setback, prices) {
      await held.change((turn) => {
        turn.set({ lastFailure: failure.message });
        return usage ? settleReported(turn, usage, prices) : settleCall(turn, { basis: unreported(failure) });
      });
      await held.proceed((turn) => suffer(turn, failure.message, setback, 'provider', sent && awaited(sent.model)));
    },

    verdictOn: (callId) => verdicts.get(callId) ?? undefined,

    async requestApproval(request) {
      const verdict = await held.proceed((turn) => requestApproval(turn, request));
      if (!verdict) throw new Error('A turn that waits for an approval was not parked');
      carryingOut = true;
      return verdict;
    },

    recordShipped: (record) => held.change((turn) => recordShipped(turn, record)),

    recordCheck: (result) => held.change(({ objective }) => recordCheck(objective, result)),

    awaitedCommits: async () => (await awaitedCommits(db, held.objective.id)).flatMap(({ commits }) => commits),
  });
  return journalOf();
}

function unreported({ interrupted }: ModelFailure): 'interrupted' | 'refused' {
  return interrupted ? 'interrupted' : 'refused';
}

function parkIfPaused(turn: TurnChange): boolean {
  const paused = turn.objective.row.status === 'paused';
  if (paused) turn.park({ parkedFor: 'pause' }, 'for the objective to resume');
  return paused;
}

/** Carries out a setback. `kind` is what the person's inbox calls it if it comes to a pause. */
export async function suffer(
  turn: TurnChange,
  cause: string,
  setback: Setback,
  kind: 'provider' | 'setup',
  awaited?: AwaitedModel,
): Promise<void> {
  const { objective, row } = turn;
  const count = kind === 'provider' ? 'failures' : 'holdUps';
  turn.set({ [count]: setback.next === 'pause' ? 0 : row[count] + 1 });
  switch (setback.next) {
    case 'go-on':
      return;
    case 'retry': {
      const resumeAt = new Date(Number(objective.project.now) + setback.afterMs);
      if (setback.sharedBy) await shareWait(turn, setback.sharedBy, resumeAt);
      turn.park(
        { parkedFor: 'retry', resumeAt, setback: { ...awaited, rateLimit: setback.sharedBy !== undefined, cause } },
        `${Math.ceil(setback.afterMs / 1000)} s to try again: ${cause}`,
      );
      return;
    }
    case 'pause':
      await ask(objective, { kind, requester: LAMPSON, text: `${cause}\nNothing is lost. Reply to resume.` });
      parkIfPaused(turn);
  }
}
