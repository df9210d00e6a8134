import type { Reply } from '@lampson/contracts';
import { Fault } from '../failures/problem.ts';
import { CallAssembly } from './call-assembly.ts';
import type { Chunk, Delta } from './chunk.ts';
import { ReasoningAssembly, splitInlineThought } from './reasoning-assembly.ts';
import { readUsage, type ReportedUsage } from './usage.ts';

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
  usage: ReportedUsage | null = null;
  /** The model has written something. */
  started = false;

  #text = '';
  #finishReason: string | undefined;
  #cut = false;
  #kept: Record<string, unknown> | undefined;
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

  /** Sets the reply's reasoning, for an API whose own does not fit in chunks. */
  keep(fields: Record<string, unknown>): void {
    this.#kept = fields;
  }

  finish(): Reply {
    const reason = this.#finishReason;
    if (reason && !COMPLETE.has(reason) && !CUT.has(reason)) throw new Fault({ cause: 'stopped', reason });

    const { thought, text } = splitInlineThought(this.#text);
    const calls = this.#calls.finish(this.#cut);
    const fields = this.#kept ?? { ...this.#reasoning.finish(), ...(thought && { content: thought }) };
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

function minimaxError({ base_resp: status }: Chunk): object | undefined {
  return status?.status_code ? { code: status.status_code, message: status.status_msg } : undefined;
}
