// The least that a step takes: it sends the conversation, and for a command runs bubblewrap with its arguments.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

const messages = [{ role: 'user', content: 'Go.' }];

for (;;) {
  const sent = request(`${process.env.MODEL_URL}/chat/completions`, { method: 'POST' });
  const [response] = await once(sent.end(JSON.stringify({ model: 'scripted', messages })), 'response');
  const reply = await text(response);
  if (!reply.includes('tool_calls')) break;
  if (reply.includes('"bash"')) await promisify(execFile)('bwrap', process.argv.slice(2));
  messages.push({ role: 'assistant', content: '' }, { role: 'tool', content: 'Done.' });
}
