import { type AgentIdle, type AgentInput, type AgentRequest, type OutsideRunner, say } from '@lampson/contracts';
import { AGENT_PROFILES, redact } from '@lampson/rules';
import { answerOf, hasProposed } from '../answers/take-answer.ts';
import { pendingCalls } from '../loop/conversation.ts';
import { type Ending, outOfTokens } from '../loop/limits.ts';
import { beginsWork } from '../loop/run-calls.ts';
import { dueEnding } from '../loop/run-turn.ts';
import { showCall } from '../loop/show-calls.ts';
import { contextBudget } from '../loop/window.ts';
import { isSolo, stopIfAsked, type TurnContext } from '../turn.ts';
import { admitRequest } from './admit-request.ts';
import { finishCalls, runTeamCallsAhead } from './agent-calls.ts';
import { AgentLink, type Heard } from './agent-link.ts';
import { forgottenSteps } from './conversation.ts';
import { misfitOf, withOneApi } from './fit.ts';
import { Gateway } from './gateway.ts';

const MOST_REFUSED = 100;

/**
 * Takes a briefed turn to its end with an outside agent. The agent asks and this answers, one request at a time, so the
 * journal is written just as by Lampson's own loop, and any worker can resume it.
 */
export async function runOutsideTurn(briefed: TurnContext, runner: OutsideRunner): Promise<Ending> {
  const turn = { ...briefed, model: withOneApi(briefed.model) };
  const agent = new AgentLink(turn, runner);
  const misfit = misfitOf(turn, runner);
  if (misfit) throw agent.failure(misfit, false);
  try {
    return await new OutsideTurn(turn, runner, agent).play();
  } finally {
    await agent.stop();
  }
}

class OutsideTurn {
  private readonly gateway: Gateway;
  /** What the agent was last given, the refusals of requests that were not admitted aside. */
  private given: AgentInput['kind'] | 'nothing' = 'nothing';
  private isFirstRequest = true;
  private readonly refused: string[] = [];
  /** Why its latest request since the last prompt was refused. */
  private refusal: string | null = null;

  constructor(
    private readonly turn: TurnContext,
    private readonly runner: OutsideRunner,
    private readonly agent: AgentLink,
  ) {
    this.gateway = new Gateway(turn, AGENT_PROFILES[runner]);
  }

  async play(): Promise<Ending> {
    let next: Heard | Ending = { kind: 'idle', error: null, said: '' };
    while ('kind' in next) next = await (next.kind === 'idle' ? this.whenIdle(next) : this.whenAsked(next));
    return next;
  }

  private async whenIdle({ error, said }: AgentIdle): Promise<Heard | Ending> {
    const { turn, agent, given } = this;
    const { journal } = turn;
    if (given === 'prompt') {
      throw agent.failure(say('runners.gaveUp', { said: this.refusal ?? error ?? said }), this.refusal === null);
    }
    await runTeamCallsAhead(turn);
    if (pendingCalls(journal.steps).length === 0) {
      // A summary that the agent asked for is a reply with no call too, but the agent does not stop after it.
      const hasAnswered = (given === 'reply' && error === null) || hasProposed(journal);
      const ending = await dueEnding(turn, hasAnswered ? answerOf(journal.steps) : null);
      if (ending) return ending;
    }
    stopIfAsked(turn);
    this.given = 'prompt';
    this.refusal = null;
    return agent.prompt();
  }

  private async whenAsked(asked: AgentRequest): Promise<Heard | Ending> {
    const { turn } = this;
    const { journal } = turn;
    const awaited = this.given === 'reply' ? pendingCalls(journal.steps).map(({ call }) => call) : [];
    const { leavesCommandsRunning } = AGENT_PROFILES[this.runner];
    const calls = asked.calls.filter(({ state }) => state !== 'running' || !leavesCommandsRunning);
    const request = admitRequest({ ...asked, calls }, turn.model, awaited);
    if ('problem' in request) return this.refuse(redact(request.problem, turn.secrets));

    if (this.isFirstRequest) this.requireTeamTools(request.toolNames);
    await finishCalls(turn, request.results);
    const ending = await dueEnding(turn, null);
    if (ending) return ending;
    const forgotten = this.isFirstRequest
      ? forgottenSteps(request.entries, journal.steps, contextBudget(turn).chars)
      : [];
    if (forgotten.length > 0) await journal.append(() => forgotten);
    this.isFirstRequest = false;

    const answer = await this.gateway.answer(request);
    if (!answer) return outOfTokens(journal.steps);
    if (answer.kind === 'reply' && answer.calls.length > 0) {
      if (!isSolo(turn) && beginsWork(journal.steps)) await journal.act((actions) => actions.startTask());
      showCall(turn);
    }
    this.given = answer.kind;
    return this.agent.tell(answer);
  }

  /** opencode goes on without an MCP server that it failed to reach. A request for a summary offers no tool at all. */
  private requireTeamTools(offered: string[]): void {
    const { toolPrefix } = AGENT_PROFILES[this.runner];
    if (offered.length > 0 && !offered.some((name) => name.startsWith(toolPrefix)))
      throw this.agent.failure(say('runners.noTeamTools'), true);
  }

  private async refuse(reason: string): Promise<Heard> {
    const { turn, agent, refused } = this;
    this.refusal = reason;
    if (!refused.includes(reason))
      await turn.journal.act((actions) =>
        actions.noteRefusal('model', `A request for the model was refused: ${reason}`),
      );
    if (refused.push(reason) >= MOST_REFUSED)
      throw agent.failure(say('runners.tooManyRefused', { count: MOST_REFUSED, reason }), false);
    return agent.tell({ kind: 'refusal', status: 403, message: `Lampson refused this request: ${reason}` });
  }
}
