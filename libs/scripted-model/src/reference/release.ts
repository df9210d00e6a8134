/** What the scripted members write for release 0.2. */

export const REQUIREMENTS = {
  path: 'docs/priority.md',
  content: `# Task priority (0.2)

1. A task has a \`priority\`: \`alta\`, \`media\` or \`baja\`.
2. \`POST /tasks\` takes it. When it is omitted, it is \`media\`.
3. Any other value is a 400 that names the three, and no task is created.
4. \`GET /tasks?sort=priority\` lists high to low. Tasks of one priority stay in order of creation.
5. \`sort\` and \`done\` work together.
`,
};

export const CODE_EDITS = [
  {
    path: 'src/tasks.js',
    old_string: 'export class BadInput',
    new_string: `/** From high to low. */
const PRIORITIES = ['alta', 'media', 'baja'];

export class BadInput`,
  },
  {
    path: 'src/tasks.js',
    old_string: 'add({ title }) {',
    new_string: `add({ title, priority = 'media' }) {
    if (!PRIORITIES.includes(priority)) throw new BadInput(\`priority must be one of \${PRIORITIES.join(', ')}\`);`,
  },
  { path: 'src/tasks.js', old_string: 'title, done: false', new_string: 'title, priority, done: false' },
  {
    path: 'src/tasks.js',
    old_string: `list({ done }) {
    return this.#tasks.filter((task) => done === undefined || String(task.done) === done);`,
    new_string: `list({ done, sort }) {
    const tasks = this.#tasks.filter((task) => done === undefined || String(task.done) === done);
    const rank = (task) => PRIORITIES.indexOf(task.priority);
    return sort === 'priority' ? tasks.sort((a, b) => rank(a) - rank(b)) : tasks;`,
  },
  { path: 'package.json', old_string: '"0.1.0"', new_string: '"0.2.0"' },
];

export const TESTS = {
  path: 'test/priority.test.js',
  content: `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../support/serve.js';

test('priority is media when omitted', async (t) => {
  const api = await serve(t);
  assert.equal((await api('POST', '/tasks', { title: 'Write' })).body.priority, 'media');
});

test('a bad priority is a 400, and creates nothing', async (t) => {
  const api = await serve(t);
  assert.equal((await api('POST', '/tasks', { title: 'Write', priority: 'urgent' })).status, 400);
  assert.deepEqual((await api('GET', '/tasks')).body, []);
});

test('sort=priority lists high to low, also with done', async (t) => {
  const api = await serve(t);
  for (const priority of ['baja', 'alta', 'media', 'alta']) await api('POST', '/tasks', { title: 'Task', priority });
  await api('POST', '/tasks/2/done');
  const ids = async (query) => (await api('GET', \`/tasks?\${query}\`)).body.map((task) => task.id);
  assert.deepEqual(await ids('sort=priority'), [2, 4, 3, 1]);
  assert.deepEqual(await ids('sort=priority&done=false'), [4, 3, 1]);
});
`,
};

export const CHANGELOG = {
  path: 'CHANGELOG.md',
  content: `# Changelog

## 0.2.0

- Tasks have a priority: \`alta\`, \`media\` (the default) or \`baja\`. Any other value is a 400.
- \`GET /tasks?sort=priority\` lists high to low, also together with \`?done=\`.
`,
};

export const ANNOUNCEMENT = {
  path: 'docs/announcement.md',
  content: `# Tasks API 0.2: first things first

Give a task a priority when you create it, and ask for \`/tasks?sort=priority\` to see what matters most at the top.
Your clients need no change: a task without a priority is \`media\`.
`,
};
