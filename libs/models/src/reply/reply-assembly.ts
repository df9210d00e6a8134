import type { Reply, Usage } from '@lampson/contracts';
import { Fault } from '../failures/problem.ts';
import { CallAssembly } from './call-assembly.ts';
import type { Chunk, Delta, WireUsage } from './chunk.ts';
import { ReasoningAssembly, splitInlineThought } from './reasoning-assembly.ts';

const CUT = new Set(['length', 'max_tokens', 'max_output_tokens', 'model_length']);
const COMPLETE = new Set([
  'stop',
  'tool_calls',
  'function_call',
  'end_turn',
  'tool_use',
  'stop_sequence',
  'eos',
  'eos_token',
]);

/** Builds one reply from the chunks of a stream. */
export class ReplyAssembly {
  /** The last that the provider reported. Some repeat it, so it is never summed. */
  usage: Usage | null = null;
  /** The model has written something. */
  started = false;

  #text = '';
  #finishReason: string | undefined;
  #cut = false;
  readonly #calls = new CallAssembly();
  readonly #reasoning = new ReasoningAssembly();
  readonly #model: string;
  readonly #onProgress: (text: string) => void;

  constructor(model: string, onProgress: (text: string) => void) {
    this.#model = model;
    this.#onProgress = onProgress;
  }

  get hasFinishReason(): boolean {
    return this.#finishReason !== undefined;
  }

  add(chunk: Chunk): void {
    const choice = chunk.choices?.[0];
    this.usage = readUsage(chunk.usage ?? choice?.usage ?? chunk.x_groq?.usage) ?? this.usage;

    const error = chunk.error || choice?.error || minimaxError(chunk);
    if (error) throw new Fault({ cause: 'provider', body: error });
    if (!choice) return;

    if (choice.delta) this.#addDelta(choice.delta);
    else if (choice.message && !this.started) this.#addDelta(choice.message);

    this.#finishReason = choice.finish_reason?.toLowerCase() ?? this.#finishReason;
    // OpenRouter says `tool_calls` of a call that the cap cut; only the native reason tells.
    this.#cut ||= [choice.finish_reason, choice.native_finish_reason].some((it) => it && CUT.has(it.toLowerCase()));
  }

  finish(): Reply {
    const reason = this.#finishReason;
    if (reason && !COMPLETE.has(reason) && !CUT.has(reason)) throw new Fault({ cause: 'stopped', reason });

    const { thought, text } = splitInlineThought(this.#text);
    const calls = this.#calls.finish(this.#cut);
    const fields = { ...this.#reasoning.finish(), ...(thought && { content: thought }) };
    // A call's signature belongs to its model too, and `reasoning.model` is what names that model.
    const belongsToModel = Object.keys(fields).length > 0 || calls.some((call) => call.extra);
    return { text, calls, cut: this.#cut, ...(belongsToModel && { reasoning: { model: this.#model, fields } }) };
  }

  #addDelta(delta: Delta): void {
    const text = delta.content ?? delta.refusal ?? '';
    this.#text += text;
    this.#reasoning.add(delta);
    for (const call of delta.tool_calls ?? []) this.#calls.add(call);

    if (
      text ||
      delta.reasoning_content ||
      delta.reasoning ||
      delta.reasoning_details?.length ||
      delta.tool_calls?.length
    ) {
      this.started = true;
      this.#onProgress(text);
    }
  }
}

/** Null for the zeros and blanks that some gateways send in place of figures: no request is free. */
function readUsage(wire: WireUsage | null | undefined): Usage | null {
  if (!wire?.prompt_tokens) return null;
  const input = wire.prompt_tokens;
  const cached = wire.prompt_tokens_details?.cached_tokens ?? wire.prompt_cache_hit_tokens ?? wire.cached_tokens ?? 0;
  // xAI counts reasoning in the total only.
  const output = Math.max(wire.completion_tokens ?? 0, (wire.total_tokens ?? 0) - input);
  return {
    input: Math.ceil(input),
    cached: Math.floor(Math.min(cached, input)),
    output: Math.ceil(output),
    ...(wire.cost !== undefined && { cost: wire.cost }),
  };
}

function minimaxError({ base_resp: status }: Chunk): object | undefined {
  return status?.status_code ? { code: status.status_code, message: status.status_msg } : undefined;
}
