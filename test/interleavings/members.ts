import type { ScriptedReply, ScriptedRequest } from '@lampson/scripted-model';

/** The second model counts a token for each byte, which is four times what the first counts and the most that any does. */
export const MODELS = { usual: 'scripted', dense: 'scripted-dense' };

/** One sequence's members. Each model call stays in flight until a step says what the member does. */
export class Members {
  readonly requests: ScriptedRequest[] = [];
  private readonly held = new Map<string, { request: ScriptedRequest; answer: (reply: ScriptedReply) => void }>();

  hold(request: ScriptedRequest) {
    this.requests.push(request);
    return new Promise<ScriptedReply>((answer) => {
      this.held.set(request.agent, { request, answer });
      request.signal.addEventListener('abort', () => answer({}));
    });
  }

  /** Those whose model call is in flight. */
  waiting() {
    return [...this.held].flatMap(([agent, { request }]) => (request.signal.aborted ? [] : agent));
  }

  answer(agent: string, reply: ScriptedReply) {
    const { request, answer } = this.held.get(agent)!;
    this.held.delete(agent);
    const bytes = Buffer.byteLength(request.text + JSON.stringify(request.body.tools));
    const input = request.body.model === MODELS.dense ? bytes : Math.ceil(bytes / 4);
    answer({ ...reply, usage: { input, cached: 0 } });
  }
}
