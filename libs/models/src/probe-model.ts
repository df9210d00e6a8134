import type { Model, ToolSpec } from '@lampson/contracts';

const PROBE_TOOL: ToolSpec = {
  name: 'ping',
  description: 'Checks that tool calls work.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
};

const PROBE_MINUTES = 5;

/** Asks the model for one tool call. Null when it made one; otherwise the problem and its fix. */
export async function probeModel(model: Model): Promise<string | null> {
  const { name, maxOutput } = model.limits;
  const deadline = AbortSignal.timeout(PROBE_MINUTES * 60_000);
  const outcome = await model.complete(
    { messages: [{ role: 'user', text: 'Call the ping tool with the word "ready".' }], tools: [PROBE_TOOL], maxOutput },
    deadline,
  );
  if (deadline.aborted) {
    return `${name} did not finish one tool call in ${PROBE_MINUTES} minutes. Set LAMPSON_MODEL to a faster model.`;
  }
  if ('failure' in outcome) return outcome.failure.message;

  const { calls, cut } = outcome.reply;
  if (calls.some((call) => call.name === PROBE_TOOL.name && !call.broken)) return null;
  if (cut) {
    return `${name} used all ${maxOutput} output tokens without finishing a tool call. Raise LAMPSON_MAX_TOKENS or the model's max_output in config.json.`;
  }
  if (calls.length > 0) return `${name} wrote a tool call that cannot be run. Set LAMPSON_MODEL to a stronger model.`;
  return (
    `${name} answered without calling the tool it was given. Set LAMPSON_MODEL to a model that supports tools; ` +
    'llama-server also needs --jinja, and vLLM --enable-auto-tool-choice with a --tool-call-parser.'
  );
}
