export interface ScriptedCall {
  name: string;
  /** Sent exactly as it stands, so it need not be JSON. */
  arguments: string;
  id?: string;
}

export interface ScriptedUsage {
  /** All input tokens, the cached ones included. */
  input: number;
  cached: number;
  output: number;
}

export interface ScriptedReply {
  text?: string;
  calls?: ScriptedCall[];
  /** `tool_calls` or `stop` when absent. */
  finish?: string;
  /** Replaces figures that would be counted from the request. With `null` the reply reports no usage. */
  usage?: Partial<ScriptedUsage> | null;
  /** The connection breaks after the text and the calls, before the finish reason. */
  drop?: boolean;
}

export interface ScriptedError {
  status: number;
  headers?: Record<string, string>;
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown;
}

/** A string is short for `{text}`, and one or more calls for `{calls}`. */
export type Answer = string | ScriptedCall | ScriptedCall[] | ScriptedReply | ScriptedError;

export function call(name: string, args: Record<string, unknown> | string = {}): ScriptedCall {
  return { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) };
}

export function spellOut(answer: Answer): ScriptedReply | ScriptedError {
  if (typeof answer === 'string') return { text: answer };
  if (Array.isArray(answer)) return { calls: answer };
  return 'name' in answer ? { calls: [answer] } : answer;
}

/** Whether a client would go on from this answer, and not ask for the same step again. */
export function isWhole(answer: ScriptedReply | ScriptedError): boolean {
  return !('status' in answer) && !answer.drop && answer.finish !== 'length';
}
