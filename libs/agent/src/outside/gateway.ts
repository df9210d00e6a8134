import type { AgentInput, RelayedReply, Reply, ToolCall } from '@lampson/contracts';
import type { AgentProfile } from '@lampson/rules';
import { invalidCallNotice } from '../loop/call-model.ts';
import { currentModel } from '../loop/fallback.ts';
import { warnOfLimits } from '../loop/limits.ts';
import { meteredCall } from '../loop/metered-call.ts';
import type { InputSize } from '../loop/window.ts';
import { toolsOf } from '../tools/tool-specs.ts';
import { stopIfAsked, type TurnContext } from '../turn.ts';
import { type Admitted, WIRES } from './admit-request.ts';
import { completed, withoutImages } from './conversation.ts';
import { RequestSizes } from './request-size.ts';
import type { Entry } from './wire/wire.ts';

/** The words on which the agents compact their conversation. */
const TOO_LONG = 'prompt is too long: the input exceeds the context window of this model.';

/** Passes an agent's requests on to the model, each under a reservation, as Lampson's own are. */
export class Gateway {
  private readonly sizes = new RequestSizes();

  constructor(
    private readonly own: TurnContext,
    private readonly profile: AgentProfile,
  ) {}

  /** A reply is given only once it is stored and paid for. Null when the turn's own token limit leaves no room. */
  async answer(request: Admitted): Promise<AgentInput | null> {
    for (;;) {
      const turn = { ...this.own, model: currentModel(this.own.model, this.own.journal.steps) };
      const attempt = (): Promise<AgentInput | null | 'again'> => this.attempt(turn, request);
      const answer = await turn.model.inSlot(turn.signal, attempt, turn.caller.project);
      if (answer !== 'again') return answer;
    }
  }

  private async attempt(turn: TurnContext, request: Admitted): Promise<AgentInput | null | 'again'> {
    const { journal, model, secrets, signal } = turn;
    const wire = WIRES[model.api];
    const { fields, betas } = request;
    // It is asked for several times, and changes only when a warning or news joins the journal.
    let built: { steps: number; entries: Entry[]; size: InputSize } | undefined;
    const sent = (): { entries: Entry[]; size: InputSize } => {
      const { steps } = journal;
      if (built?.steps !== steps.length) {
        const whole = completed(request.entries, steps, wire, secrets);
        const entries = model.limits.images ? whole : whole.map(withoutImages);
        built = { steps: steps.length, entries, size: this.sizes.of({ fields, entries }, model.limits) };
      }
      return built;
    };
    stopIfAsked(turn);
    await warnOfLimits(turn, sent().size.bound);
    const outcome = await meteredCall<RelayedReply>(turn, this.own.model, {
      size: () => sent().size,
      complete: async (maxOutput, onText) => {
        const { entries } = sent();
        const conversation = entries.map((entry) => entry.wire);
        const body = wire.bodyOf(fields, conversation, maxOutput);
        const relayed = await model.relay({ body, betas, maxOutput }, signal, onText);
        if ('failure' in relayed) return relayed;
        if (relayed.usage) this.sizes.noteCount({ fields, entries }, model.limits, relayed.usage.input);
        return { ...relayed, reply: this.asStored(relayed.reply, request) };
      },
    });
    if (outcome === null || outcome === 'again') return outcome;
    if ('failure' in outcome) {
      const { failure } = outcome;
      if (failure.kind === 'overflow') return { kind: 'refusal', status: 400, message: TOO_LONG };
      await journal.append(() => [invalidCallNotice(failure)]);
      return 'again';
    }
    const calls = outcome.reply.calls.filter(({ byAgent }) => byAgent).map((call) => call.arguments);
    return { kind: 'reply', ...outcome.raw, calls };
  }

  /**
   * Team calls get Lampson's names, and so are run. They are stored last, since the agent runs its own before them. A
   * command left in the background could have sent a request aside, so its reply has no team call. The reasoning stays
   * with the agent, which sends it back itself.
   */
  private asStored({ text, calls, cut }: Reply, { isAside }: Admitted): Reply {
    const names = new Map(toolsOf(this.own).map(({ name }) => [this.profile.toolPrefix + name, name]));
    const named = ({ extra: _signature, ...call }: ToolCall): ToolCall => {
      const name = names.get(call.name);
      return name && !isAside ? { ...call, name } : { ...call, byAgent: true };
    };
    const { own = [], team = [] } = Object.groupBy(calls.map(named), ({ byAgent }) => (byAgent ? 'own' : 'team'));
    return { text, calls: [...own, ...team], cut };
  }
}
