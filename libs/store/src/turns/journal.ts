import {
  isClosed,
  type Journal,
  type ModelFailure,
  type ModelLimits,
  type Prices,
  startsTurn,
  type TurnSettings,
  type Usage,
  type Verdict,
  worded,
  wordsIn,
} from '@lampson/contracts';
import { budgetDay, counterOf, NO_OVERRUN, type SizedCall } from '@lampson/rules';
import { eq } from 'drizzle-orm';
import { requestApproval, verdictOf } from '../approvals/request-approval.ts';
import { lookBeforeCall } from '../budgets/before-call.ts';
import { noteOverrun } from '../budgets/overruns.ts';
import { parkForRateLimit, settingsDigest } from '../budgets/provider-wait.ts';
import { type DaySettings, reserveCall } from '../budgets/reserve-call.ts';
import { settleCall } from '../budgets/settle-call.ts';
import type { TurnChange } from '../changes/turn-change.ts';
import { recordCheck } from '../checks/checks.ts';
import { pendingNews } from '../messages/take-news.ts';
import { approvals, type AwaitedModel } from '../schema/index.ts';
import { takeBriefingFacts } from './briefing-facts.ts';
import { endTurn } from './end-turn.ts';
import type { HeldTurn } from './held-turn.ts';
import { actionsOf } from './member-actions.ts';
import { parkIfPaused, recover } from './recover.ts';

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
  // Only a turn from format 1, which carried out its own shipments, can be running while one has no outcome.
  const shipping = asked.find(({ carryingOut }) => carryingOut);
  if (shipping) await held.proceed((turn) => turn.park({ parkedFor: 'approval', waitsFor: shipping.id }));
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
        if (news.mail.length === 0 && !news.wakes.some(startsTurn) && !news.isFull)
          return endTurn(turn, { as: 'closed', note: '' });
        turn.append(write(await takeBriefingFacts(turn, news, settings.timeZone)));
        turn.set({ fingerprint, interruptions: 0 });
      }),

    append: (work) =>
      held.change(async (turn) =>
        turn.append(...(await work(actionsOf(turn, settings.timeZone))).map((step) => ({ ...step, thread }))),
      ),

    act: (work) => held.change((turn) => work(actionsOf(turn, settings.timeZone))),

    beginCall: (plan) =>
      held.proceed(async (turn) => {
        if (parkIfPaused(turn)) return null;
        const { objective, row } = turn;
        const before = await lookBeforeCall(turn, plan.model, budgetDay(objective.project.now, settings.timeZone));
        if (before.limitedUntil && plan.hasFallback) return 'rate-limited';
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
          await news?.take();
          turn.append({ kind: 'news', text });
        }
        return maxOutput;
      }),

    finishCall: (reply, usage, estimate, model, toolsDigest) =>
      held.change(async (turn) => {
        if (usage) await settleReported(turn, usage, model.prices);
        else await settleCall(turn, { basis: 'estimated', usage: estimate, prices: model.prices });
        turn.append({ kind: 'reply', reply, usage, countedBy: counterOf(model), toolsDigest, thread });
        turn.set({ failures: 0, interruptions: 0, lastFailure: null });
      }),

    async failCall(failure, usage, recovery, prices) {
      await held.change((turn) => {
        turn.set(worded({ lastFailure: wordsIn(failure, 'message') }));
        return usage ? settleReported(turn, usage, prices) : settleCall(turn, { basis: unreported(failure) });
      });
      await held.proceed((turn) =>
        recover(turn, wordsIn(failure, 'message'), recovery, 'provider', sent && awaited(sent.model)),
      );
    },

    verdictOn: (callId) => verdicts.get(callId) ?? undefined,

    async requestApproval(request) {
      const verdict = await held.proceed((turn) => requestApproval(turn, request));
      if (!verdict) throw new Error('A turn that waits for an approval was not parked');
      return verdict;
    },

    recordCheck: (result) => held.change(({ objective }) => recordCheck(objective, result)),
  });
  return journalOf();
}

function unreported({ interrupted }: ModelFailure): 'interrupted' | 'refused' {
  return interrupted ? 'interrupted' : 'refused';
}
