/** The reference project at release 0.1, by path. */
export const TASKS_API: Record<string, string> = {
  'package.json': `{
  "name": "tasks-api",
  "version": "0.1.0",
  "private": true,
  "type": "module",
  "scripts": {
    "start": "node src/main.js",
    "test": "node --test"
  }
}
`,

  'README.md': `# Tasks API

A small HTTP API for tasks, with no dependencies. Run it with \`npm start\`, and test it with \`npm test\`.

- \`POST /tasks\` with \`{"title": "…"}\` creates a task.
- \`GET /tasks\` lists them. \`?done=true\` and \`?done=false\` filter the list.
- \`POST /tasks/:id/done\` finishes one.
`,

  'src/main.js': `import { createApp } from './app.js';

const port = process.env.PORT ?? 3000;
createApp().listen(port, () => console.log(\`Listening on port \${port}\`));
`,

  'src/tasks.js': `export class BadInput extends Error {}

export class Tasks {
  #tasks = [];

  add({ title }) {
    if (typeof title !== 'string' || !title.trim()) throw new BadInput('title is required');
    const task = { id: this.#tasks.length + 1, title, done: false };
    this.#tasks.push(task);
    return task;
  }

  list({ done }) {
    return this.#tasks.filter((task) => done === undefined || String(task.done) === done);
  }

  finish(id) {
    const task = this.#tasks[id - 1];
    if (task) task.done = true;
    return task;
  }
}
`,

  'src/app.js': `import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { BadInput, Tasks } from './tasks.js';

export function createApp() {
  const tasks = new Tasks();

  async function route(request) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const line = \`\${request.method} \${pathname}\`;
    if (line === 'GET /tasks') return [200, tasks.list(Object.fromEntries(searchParams))];
    if (line === 'POST /tasks') return [201, tasks.add((await json(request)) ?? {})];
    const task = tasks.finish(/^POST \\/tasks\\/(\\d+)\\/done$/.exec(line)?.[1]);
    return task ? [200, task] : [404, { error: 'not found' }];
  }

  return createServer(async (request, response) => {
    const [status, body] = await route(request).catch((error) => [
      error instanceof BadInput || error instanceof SyntaxError ? 400 : 500,
      { error: error.message },
    ]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
}
`,

  'support/serve.js': `import { once } from 'node:events';
import { createApp } from '../src/app.js';

/** Starts the API for one test, and returns a way to call it. */
export async function serve(t) {
  const server = createApp().listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return async (method, path, body) => {
    const url = \`http://127.0.0.1:\${server.address().port}\${path}\`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  };
}
`,

  'test/tasks.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../support/serve.js';

test('a task needs a title', async (t) => {
  const api = await serve(t);
  assert.equal((await api('POST', '/tasks', { title: 'Write' })).status, 201);
  assert.equal((await api('POST', '/tasks', {})).status, 400);
});

test('the list can be filtered by done', async (t) => {
  const api = await serve(t);
  await api('POST', '/tasks', { title: 'Write' });
  await api('POST', '/tasks', { title: 'Read' });
  await api('POST', '/tasks/2/done');
  const { body } = await api('GET', '/tasks?done=true');
  assert.deepEqual(body.map((task) => task.title), ['Read']);
});
`,
};
