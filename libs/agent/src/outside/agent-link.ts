import {
  type AgentEvent,
  type AgentGone,
  type AgentInput,
  mapWords,
  type OutsideRunner,
  say,
  WordedError,
  type Words,
} from '@lampson/contracts';
import { AGENT_PROFILES, redact } from '@lampson/rules';
import { repliesOf } from '../loop/conversation.ts';
import { toolsOf } from '../tools/tool-specs.ts';
import { briefingOf, type TurnContext } from '../turn.ts';

const GO_ON = 'Go on with your turn.';
/** An agent is told this share of the window, so that it asks for a summary while the output cap has room for one. */
const TOLD_WINDOW = 0.8;

/** An outside agent cannot play the turn. `mayRetry`: another start may well go better. */
export class RunnerFailed extends WordedError {
  constructor(
    agent: string,
    runner: OutsideRunner,
    cause: Words,
    readonly mayRetry = false,
  ) {
    super(say('runners.stopped', { agent, title: AGENT_PROFILES[runner].title, cause }));
  }
}

export type Heard = Exclude<AgentEvent, AgentGone>;

/** A turn's agent, as git-guard runs it. It is started by the first prompt, so a turn that needs none starts none. */
export class AgentLink {
  private isStarted = false;

  constructor(
    private readonly turn: TurnContext,
    private readonly runner: OutsideRunner,
  ) {}

  /** A new session gets the briefing. Whatever else there is to say, the gateway adds to the request. */
  async prompt(): Promise<Heard> {
    const isNew = !this.isStarted && !(await this.start());
    return this.tell({ kind: 'prompt', text: (isNew && briefingOf(this.turn.journal.steps)?.text) || GO_ON });
  }

  async tell(input: AgentInput): Promise<Heard> {
    const { guard, caller } = this.turn;
    const event = await guard.tellAgent({ caller, input });
    if (event.kind === 'gone') throw this.failure(event.cause, event.mayRetry);
    return event;
  }

  /** If the guard cannot be told, it stops the agent when the turn goes on or ends. */
  async stop(): Promise<void> {
    const { guard, caller } = this.turn;
    if (this.isStarted) await guard.stopAgent({ caller }).catch(() => {});
  }

  /** A cause may quote what the agent printed. */
  failure(cause: Words, mayRetry: boolean): RunnerFailed {
    const { agent, secrets } = this.turn;
    const shown = mapWords(cause, (text) => redact(text, secrets));
    return new RunnerFailed(agent.id, this.runner, shown, mayRetry);
  }

  /** True when the agent has its session back. */
  private async start(): Promise<boolean> {
    const { guard, caller, journal, model } = this.turn;
    const { maxOutput, images = false } = model.limits;
    const contextWindow = Math.floor(model.limits.contextWindow * TOLD_WINDOW);
    this.isStarted = true;
    const started = await guard.startAgent({
      caller,
      runner: this.runner,
      model: { id: model.id, api: model.api, contextWindow, maxOutput, images },
      role: briefingOf(journal.steps)?.system ?? '',
      tools: toolsOf(this.turn),
      // Before its first reply, a session may not even have the briefing.
      resume: repliesOf(journal.steps).length > 0,
    });
    if (started.kind === 'gone') throw this.failure(started.cause, started.mayRetry);
    return started.resumed;
  }
}
