import { isWhole } from './answer.ts';
import type { Conversation, ScriptedRequest } from './request.ts';

/** Tells which of an agent's conversations a request belongs to. The wire carries no such id. */
export class TurnCounter {
  private readonly begun = new Map<string, number>();
  private readonly latest = new Map<string, ScriptedRequest>();

  turnOf(conversation: Conversation): number {
    const begun = this.begun.get(conversation.agent) ?? 0;
    const previous = this.latest.get(keyOf(conversation));
    if (conversation.step > 0) return previous?.turn ?? begun;
    return previous?.step === 0 && wentWrong(previous) ? previous.turn : begun + 1;
  }

  record(request: ScriptedRequest): void {
    this.begun.set(request.agent, Math.max(request.turn, this.begun.get(request.agent) ?? 0));
    this.latest.set(keyOf(request), request);
  }
}

function keyOf({ agent, briefing }: Conversation): string {
  return `${agent}\n${briefing}`;
}

function wentWrong({ answer, signal }: ScriptedRequest): boolean {
  return signal.aborted || !answer || !isWhole(answer);
}
