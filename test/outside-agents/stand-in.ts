// A small agent that is started as `opencode`: it speaks the Agent Client Protocol, asks the gateway for chat
// completions, and has one tool of its own, `bash`. STAND_IN, from the team's `env`, makes it misbehave.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

interface Call {
  id: string;
  type: string;
  function: { name: string; arguments: string };
}

const mode = process.env.STAND_IN;
const config = JSON.parse(process.env.OPENCODE_CONFIG_CONTENT ?? '');
const { options, models } = config.provider.lampson;
const headers = { authorization: `Bearer ${options.apiKey}`, 'content-type': 'application/json' };
const sessionFile = join(dirname(config.instructions[0]), 'session.json');
let messages: object[] = [{ role: 'system', content: readFileSync(config.instructions[0], 'utf8') }];
let teamUrl = '';

const print = (message: object) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const update = (fields: object) => print({ method: 'session/update', params: { sessionId: 'one', update: fields } });

function remember(message: object) {
  messages.push(message);
  if (mode !== 'forgets') writeFileSync(sessionFile, JSON.stringify(messages));
}

async function eventsOf(response: Response) {
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status} ${text}`);
  return [...text.matchAll(/^(?:data: )?(\{.*)$/gm)].map(([, json = '']) => JSON.parse(json));
}

async function askTeam(method: string, params: object) {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  const accept = 'application/json, text/event-stream';
  const [answer] = await eventsOf(await fetch(teamUrl, { method: 'POST', headers: { ...headers, accept }, body }));
  return answer.result;
}

async function askModel(tools: object[]) {
  const body = JSON.stringify({ model: Object.keys(models)[0], stream: true, messages, tools });
  const events = await eventsOf(await fetch(`${options.baseURL}/chat/completions`, { method: 'POST', headers, body }));
  const deltas = events.map(({ choices }) => choices[0]?.delta ?? {});
  const calls: Call[] = [];
  for (const { index, id, function: part } of deltas.flatMap(({ tool_calls = [] }) => tool_calls)) {
    const call = (calls[index] ??= { id, type: 'function', function: { name: part.name, arguments: '' } });
    call.function.arguments += part.arguments;
  }
  return { role: 'assistant', content: deltas.map(({ content = '' }) => content).join(''), tool_calls: calls };
}

async function run({ id: toolCallId, function: { name, arguments: written } }: Call): Promise<string> {
  const args = JSON.parse(written);
  if (name !== 'bash') return (await askTeam('tools/call', { name: name.slice(5), arguments: args })).content[0].text;
  update({ sessionUpdate: 'tool_call', toolCallId, title: name, status: 'in_progress' });
  return new Promise((resolve) =>
    execFile('bash', ['-c', args.command], (error, stdout, stderr) => {
      update({ sessionUpdate: 'tool_call_update', toolCallId, status: error ? 'failed' : 'completed' });
      resolve(stdout + stderr);
    }),
  );
}

async function prompt(content: string) {
  if (mode === 'hangs') await new Promise(() => {});
  if (mode === 'exits') {
    console.error('Out of cheese', process.env.PRINTED ?? '');
    process.exit(3);
  }
  if (mode === 'floods') for (;;) await new Promise((resolve) => process.stderr.write('x'.repeat(1e6), resolve));
  const listed: { name: string; description: string; inputSchema: object }[] = (await askTeam('tools/list', {})).tools;
  const tools = [
    { name: 'bash', parameters: { type: 'object' } },
    ...(mode === 'lacks-tools' ? [] : listed).map(({ name, description, inputSchema }) => ({
      name: `team_${name}`,
      description,
      parameters: inputSchema,
    })),
  ].map((spec) => ({ type: 'function', function: spec }));
  remember({ role: 'user', content });
  for (;;) {
    const reply = await askModel(tools);
    const results = [];
    for (const call of reply.tool_calls)
      results.push({ role: 'tool', tool_call_id: call.id, content: await run(call) });
    for (const message of [reply, ...results]) remember(message);
    if (results.length === 0) return { stopReason: 'end_turn' };
  }
}

async function handle(method: string, params: { mcpServers: { url: string }[]; prompt: { text: string }[] }) {
  if (method === 'initialize')
    return { protocolVersion: 1, agentInfo: { name: 'stand-in', version: mode === 'is-new' ? '9.0.0' : '1.19.0' } };
  if (method === 'session/prompt') return prompt(params.prompt[0]?.text ?? '');
  teamUrl = params.mcpServers[0]?.url ?? '';
  if (method === 'session/new') return { sessionId: 'one' };
  if (!existsSync(sessionFile)) throw new Error('No such session');
  messages = JSON.parse(readFileSync(sessionFile, 'utf8'));
  return {};
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  void handle(method, params).then(
    (result) => print({ id, result }),
    ({ message }: Error) => print({ id, error: { code: -32603, message } }),
  );
}
