import { failed, type GuardEvent, type GuardResult, textOf, type ToolResult } from '@lampson/contracts';

export function answer(result: ToolResult, events: GuardEvent[] = []): GuardResult {
  return { kind: 'result', result, events };
}

/** Ends a call with a result for the model. It is no failure of the guard's, and never leaves the guard as an error. */
export class ToolFailure extends Error {
  constructor(readonly result: ToolResult) {
    super(textOf(result));
  }
}

export function failWith(result: ToolResult): never {
  throw new ToolFailure(result);
}

export function fail(text: string): never {
  return failWith(failed(text));
}

export function answerFailure(error: unknown): GuardResult {
  if (error instanceof ToolFailure) return answer(error.result);
  throw error;
}
