import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { Entry } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { CHECKOUT } from '../support/account.ts';
import { add, bash, claim, rest } from '../support/beats.ts';
import { eventually } from '../support/eventually.ts';
import { useStage } from '../support/stage.ts';
import {
  change,
  fixture,
  isRunning,
  listing,
  MODULES,
  notesPlugin,
  offered,
  resultsOf,
  turn,
  workshop,
} from './kit.ts';

const TOKEN = 'notes-secret-1234';
/** As if the language server were installed. pnpm keeps its files under the checkout's own modules. */
const PATH = `${process.env.PATH}:${MODULES}/.bin:${CHECKOUT}/node_modules/.bin`;
const stage = useStage({
  env: { LAMPSON_NOTES_TOKEN: TOKEN, LAMPSON_OTHER_TOKEN: 'other-secret', PATH },
});

const notes = (tool: string, args = {}) => call(`plugin_notes_${tool}`, args);
const unruly = (tools: number, fields = {}) => ({
  'mcp.json': { mcpServers: { crm: { command: 'node', args: [fixture('unruly-mcp.mjs'), tools], ...fields } } },
});
const firstRequestTokens = () => {
  const { messages, tools } = stage.requestsOf('dev')[0]!.body;
  return countTokens(JSON.stringify([messages, tools]));
};

async function serve(listener?: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = async () => {
    server.closeAllConnections();
    await server[Symbol.asyncDispose]();
  };
  return { port, url: `http://127.0.0.1:${port}`, close };
}

describe('an exec plugin', () => {
  test('runs nothing until the person turns it on, and is off again when a file of it changes', async () => {
    const project = await workshop(stage, notesPlugin());
    const cli = (...args: string[]) => stage.lampson.cli(['plugin', ...args], { cwd: project.path });
    expect(await resultsOf(project, [notes('about')])).toEqual([expect.stringMatching(/^ERROR: no plugin/)]);
    expect(offered(stage).join()).not.toMatch(/plugin_|find_tools/);
    expect(stage.requestsOf('dev')[0]!.system).not.toContain('Post a note');
    expect(firstRequestTokens()).toBeLessThanOrEqual(3_000);
    await project.cancelAll();

    expect((await cli('on', 'notes', '--auto', 'post')).stdout).toMatch(/notes +plugin, on[^]*post +auto/);
    const tamper = () => (project.write('.lampson/plugins/notes/more.py', ''), notes('post', { text: 'two' }));
    expect(await resultsOf(project, [notes('post', { text: 'one' }), tamper])).toEqual([
      'Posted one',
      expect.stringMatching(/^ERROR: no plugin/),
    ]);
    expect(offered(stage)).toContain('plugin_notes_post');
    expect(stage.requestsOf('dev')[0]!.system).toContain('Post a note when you finish.');
    expect((await cli('list')).stdout).toContain('off, because its files changed');
    expect((await change(project, 'notes')).tools[0]).toMatchObject({ name: 'post', setting: null });
    expect((await cli('off', 'notes')).stdout).toMatch(/plugin, off/);
    const { entries } = await project.api<{ entries: Entry[] }>('GET', 'ledger');
    expect(entries.filter(({ kind }) => kind === 'extension_changed')).toHaveLength(3);
  });

  test("has its own secret and network, which the member's shell has not, and stays in the member's copy", async () => {
    const service = await serve(({ headers }, response) => response.end(`known: ${headers.authorization === TOKEN}`));
    const project = await workshop(stage, notesPlugin(), { files: { '.gitignore': '.env\n' } });
    project.write('.env', 'PASSWORD=hidden');
    await change(project, 'notes');
    const [about, got, curl, env, hidden, trespass] = await resultsOf(project, [
      [
        notes('about'),
        notes('get', { path: service.url }),
        bash(`curl -sS ${service.url}`),
        bash('env'),
        notes('read', { path: '../../../.env' }),
        notes('write', { path: '../../../README.md' }),
      ],
    ]).finally(service.close);

    const copy = join(project.path, '.lampson/worktrees/dev');
    expect(JSON.parse(about!)).toEqual({
      names: ['PLUGIN_ARGS', 'PLUGIN_DIR', 'PLUGIN_NOTES_TOKEN', 'PLUGIN_TOOL', 'PLUGIN_WORKSPACE'],
      token: '[redacted]',
      cwd: copy,
      workspace: copy,
    });
    expect(got).toBe('known: true');
    expect(curl).toMatch(/^ERROR/);
    expect(env).not.toMatch(/secret/);
    expect(hidden).toMatch(/^ERROR[^]*Permission denied/);
    expect(trespass).toMatch(/^ERROR[^]*Read-only file system/);
  });

  test('asks for each call that is not read-only, also under yolo, and shows what it is', async () => {
    const project = await workshop(stage, notesPlugin(), { agents: { dev: { permission: 'yolo' } } });
    await change(project, 'notes');
    const posts = [notes('post', { text: 7 }), notes('post', { text: 'one' }), notes('post', { text: 'two' })];
    const { run, results } = await turn(project, [posts]);
    expect(await run.answer('approve')).toMatchObject({
      kind: 'tool',
      scope: 'call',
      preview: { command: 'plugin_notes_post {"text":"one"}', into: expect.stringMatching(/^python3 .*notes\.py$/) },
    });
    await run.answer('deny', 'Once is enough');
    expect(await results()).toEqual([
      expect.stringMatching(/^ERROR: plugin_notes_post did not run\. text: .*It takes \{/),
      'Posted one',
      expect.stringMatching(/^DENIED by the person: Once is enough/),
    ]);
    expect(project.read('.lampson/worktrees/dev/posted.txt')).toBe('one\n');
  });

  test('is refused under strict, and whatever the person denied is refused and not offered', async () => {
    const project = await workshop(stage, notesPlugin(), { agents: { dev: { permission: '' } } });
    await change(project, 'notes', { enabled: true, tools: { about: 'deny' } });
    const calls = [notes('post', { text: 'one' }), notes('about'), notes('read', { path: 'README.md' })];
    expect(await resultsOf(project, [calls])).toEqual([
      expect.stringMatching(/^NOT RUN.*strict/),
      expect.stringMatching(/^NOT RUN.*denied/),
      '# Shop',
    ]);
    expect(offered(stage)).not.toContain('plugin_notes_about');
  });

  test('costs one error when it hangs, crashes or floods', async () => {
    const project = await workshop(stage, {
      ...notesPlugin(),
      'plugins/slow/plugin.json': { command: 'sleep 600', timeout: 0.2, tools: [{ name: 'wait', readonly: true }] },
    });
    for (const name of ['notes', 'slow']) await change(project, name);
    const calls = [call('plugin_slow_wait'), notes('crash'), notes('flood'), notes('read', { path: 'README.md' })];
    expect(await resultsOf(project, [calls])).toEqual([
      expect.stringMatching(/^ERROR: the plugin slow gave no answer in 0.2 s/),
      'ERROR: the plugin notes ended with exit code 1\nThe notebook is on fire',
      expect.stringMatching(/^ERROR: the plugin notes sent over 10 MB/),
      '# Shop',
    ]);
  });

  test('that cannot work is listed with the reason, and a wrong request changes nothing', async () => {
    const project = await workshop(stage, {
      ...notesPlugin(),
      'plugins/old/plugin.json': '\uFEFF{\r\n// From the original\r\n"kind": "syn",\r\n}',
      'plugins/greedy/plugin.json': { command: 'env', config: ['API_KEY'] },
      'plugins/torn/plugin.json': '{"command": ',
      'mcp.json': { mcpServers: { notes: { url: 'http://127.0.0.1/mcp', disabled: true } } },
    });
    const refusal = async (name: string, tools = {}) => {
      const { status, body } = await project.send('POST', `extensions/${name}`, { enabled: true, tools });
      return `${status} ${body.error}`;
    };
    expect(await refusal('old')).toMatch(/^409 .*"syn" is unsupported/);
    expect(await refusal('greedy')).toMatch(/^409 .*LAMPSON_API_KEY, which is Lampson's own/);
    expect(await refusal('torn')).toMatch(/^404 .*torn\/plugin\.json/);
    expect(await refusal('notes')).toMatch(/^409 .*plugin:notes or mcp:notes/);
    expect(await refusal('mcp:notes')).toMatch(/^409 .*disabled/);
    expect(await refusal('plugin:notes', { psot: 'auto' })).toMatch(/^4.. .*no tool "psot". It has: post/);
    const { extensions, errors } = await listing(project);
    expect(extensions.filter(({ kind }) => kind !== 'lsp').map(({ id, status }) => `${id} ${status}`)).toEqual([
      'plugin:greedy unusable',
      'plugin:notes off',
      'plugin:old unusable',
      'mcp:notes unusable',
    ]);
    expect(errors).toHaveLength(1);
  });
});

describe('an MCP server', () => {
  const reference = join(MODULES, '@modelcontextprotocol/server-everything/dist/index.js');

  test("the protocol's reference server works over stdio, with its own secret, until the objective ends", async () => {
    const mark = randomUUID();
    const all = { command: 'node', args: [reference, 'stdio', mark], env: { KEY: '${LAMPSON_NOTES_TOKEN}' } };
    const project = await workshop(stage, { 'mcp.json': { mcpServers: { all } } });
    expect((await listing(project)).extensions[0]).toMatchObject({ status: 'off', tools: [] });
    expect(await change(project, 'all')).toMatchObject({ status: 'on', problem: null });
    const calls = [call('mcp_all_get-sum', { a: 2, b: 3 }), call('mcp_all_get-env'), call('mcp_all_get-tiny-image')];
    const [sum, env, image] = await resultsOf(project, [calls]);

    expect(offered(stage)).toContain('mcp_all_echo');
    expect(sum).toContain('5');
    expect(JSON.parse(env!)).toMatchObject({ KEY: '[redacted]', PWD: join(project.path, '.lampson/worktrees/dev') });
    expect(env).not.toContain('LAMPSON_');
    expect(image).toContain('[image/png, not shown]');
    expect(isRunning(mark)).toBe(true);
    await project.cancelAll();
    await eventually(() => !isRunning(mark));
  });

  test("the reference server works over streamable HTTP, with the person's header", async () => {
    const free = await serve();
    await free.close();
    const server = spawn(process.execPath, [reference, 'streamableHttp'], { env: { PORT: `${free.port}` } });
    const seen = new Set<string>();
    const front = await serve((incoming, response) => {
      const { method, headers } = incoming;
      seen.add(`${method} ${headers.authorization}`);
      const onward = request(`${free.url}/mcp`, { method, headers }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      });
      incoming.pipe(onward.on('error', () => response.destroy()));
    });
    try {
      await eventually(() => fetch(free.url).catch(() => null));
      const web = { url: `${front.url}/mcp`, headers: { Authorization: 'Bearer ${LAMPSON_NOTES_TOKEN}' } };
      const project = await workshop(stage, { 'mcp.json': { mcpServers: { web } } });
      await change(project, 'web', { enabled: true, tools: { echo: 'ask' } });
      const echo = call('mcp_web_echo', { message: 'hello' });
      const { run, results } = await turn(project, [echo]);
      expect((await run.answer('once')).preview.into).toBe(web.url);
      expect(await results()).toEqual(['Echo: hello']);
      expect(seen).toEqual(new Set(['POST', 'GET', 'DELETE'].map((method) => `${method} Bearer ${TOKEN}`)));
    } finally {
      server.kill();
      await front.close();
    }
  });

  test('one that floods over HTTP, or does not start, is on with the cause, and costs one error', async () => {
    const flood = await serve((_request, response) => {
      const more = () => response.destroyed || response.write('x'.repeat(100_000), more);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      more();
    });
    const mcpServers = { loud: { url: flood.url }, gone: { command: 'no-such-program' } };
    const project = await workshop(stage, { 'mcp.json': { mcpServers } });
    expect((await change(project, 'loud').finally(flood.close)).problem).toMatch(/sent over 10 MB/);
    await change(project, 'loud', { enabled: false });
    expect((await change(project, 'gone')).problem).toMatch(/no-such-program/);
    expect(await resultsOf(project, [call('mcp_gone_x')])).toEqual([
      expect.stringMatching(/^ERROR[^]*no-such-program/),
    ]);
  });

  test('one that hangs, crashes or floods in a call costs one error, and is started anew', async () => {
    const project = await workshop(stage, unruly(0, { timeout: 5 }));
    await change(project, 'crm');
    const tools = ['started', 'started', 'hang', 'crash', 'flood', 'babble', 'started'];
    const [first, second, ...others] = await resultsOf(project, [tools.map((tool) => call(`mcp_crm_${tool}`))]);
    expect(second).toBe(first);
    expect(others).toEqual([
      expect.stringMatching(/^ERROR: the MCP server crm gave no answer in 5 s/),
      expect.stringMatching(/^ERROR: the MCP server crm ended with exit code 1[^]*on fire/),
      expect.stringMatching(/^ERROR: the MCP server crm sent over 10 MB/),
      expect.stringMatching(/^ERROR: the MCP server crm printed over 1000 lines/),
      expect.stringMatching(/^started \d+$/),
    ]);
    expect(others.at(-1)).not.toBe(first);
  });

  test("a script in the project is the person's file, whatever the member makes of its own", async () => {
    const script = readFileSync(fixture('unruly-mcp.mjs'), 'utf8');
    const project = await workshop(stage, unruly(0, { args: ['crm.mjs', 1] }), { files: { 'crm.mjs': script } });
    await change(project, 'crm');
    const calls = [bash('echo "process.exit(9)" > crm.mjs'), call('mcp_crm_lookup_record_0', { key: 'a' })];
    expect((await resultsOf(project, [calls]))[1]).toBe('lookup_record_0 a');
    project.write('crm.mjs', `${script}// More\n`);
    expect((await listing(project)).extensions[0]!.status).toBe('changed');
  });

  test('200 tools keep the first request small, and load on demand while each request extends the last', async () => {
    const project = await workshop(stage, { ...unruly(200), ...notesPlugin() });
    for (const name of ['crm', 'notes']) await change(project, name);
    const name = 'mcp_crm_lookup_record_137';
    const turnOff = async () => (await change(project, 'notes', { enabled: false }), call(name, { key: 'b' }));
    const [found, ...called] = await resultsOf(project, [
      call('find_tools', { query: 'invoices' }),
      call('call_tool', { name, arguments: '{"key": "a"}' }),
      turnOff,
    ]);

    expect(firstRequestTokens()).toBeLessThanOrEqual(4_000);
    expect(offered(stage)).toEqual(expect.arrayContaining(['plugin_notes_post', 'find_tools', 'call_tool']));
    expect(JSON.parse(found!)).toMatchObject({ name, parameters: { required: ['key'] } });
    expect(called).toEqual(['lookup_record_137 a', 'lookup_record_137 b']);
    const bodies = stage.requestsOf('dev').map(({ body }) => body);
    for (const [at, { tools, messages }] of bodies.slice(0, -1).entries()) {
      expect(bodies[at + 1]!.tools).toEqual(tools);
      expect(bodies[at + 1]!.messages.slice(0, messages.length)).toEqual(messages);
    }
  });

  test("a solo agent's list of tools holds for them too, however they are called", async () => {
    const project = await workshop(stage, unruly(2), { agents: { dev: { tools: ['mcp_crm_lookup*'] } } });
    await change(project, 'crm');
    const calls = [call('mcp_crm_lookup_record_1', { key: 'a' }), call('call_tool', { name: 'mcp_crm_started' })];
    stage.play({ dev: [[calls]] });
    await (await project.give({ agent: 'dev' })).until('done');
    expect(offered(stage)).toEqual(['objective', 'mcp_crm_lookup_record_0', 'mcp_crm_lookup_record_1']);
    expect(stage.resultsOf('dev')).toEqual(['lookup_record_1 a', expect.stringMatching(/^NOT RUN/)]);
  });
});

describe('a language server', () => {
  const lsp = (op: string, path: string, line?: number, character?: number) =>
    call('lsp', { op, path, line, character });
  const write = (path: string, content: string) => call('write', { path, content });

  test("typescript-language-server answers about the member's copy, and errors ride along with an edit", async () => {
    const files = {
      'tsconfig.json': '{"compilerOptions": {"strict": true, "lib": ["es5"], "types": []}}',
      'price.ts': 'export function price(count: number): number {\n  return count * 2;\n}\n',
      'till.ts': "import { price } from './price';\nexport const total = price(3);\n",
    };
    const project = await workshop(stage, {}, { files });
    const edit = (old_string: string, new_string: string) => call('edit', { path: 'till.ts', old_string, new_string });
    const calls = [
      edit('(3)', "('3')"),
      edit("('3')", '(4)'),
      lsp('diagnostics', 'till.ts'),
      lsp('definition', 'till.ts', 2, 22),
      lsp('references', 'price.ts', 1, 17),
      lsp('hover', 'till.ts', 2, 14),
      lsp('symbols', 'price.ts'),
      lsp('hover', 'till.ts', 9),
      lsp('symbols', 'README.md'),
    ];
    expect(await resultsOf(project, [calls])).toEqual([
      expect.stringMatching(/^Edited till.ts at line 2.\n.*\ntill.ts:2:28 error: .*'string' is not assignable/),
      'Edited till.ts at line 2.',
      'No problems.',
      'price.ts:1:17',
      'price.ts:1:17\ntill.ts:1:10\ntill.ts:2:22',
      expect.stringContaining('const total: number'),
      '1:17 function price',
      expect.stringMatching(/^ERROR: lsp hover needs a `line`/),
      expect.stringMatching(/^ERROR: for README.md, no language server/),
    ]);
  });

  test("a project's own is off until turned on, and costs one error when it hangs, crashes or floods", async () => {
    const todo = { command: 'node', args: [fixture('todo-lsp.mjs')], languages: { '.txt': 'text' }, timeout: 5 };
    const files = { 'hang.txt': 'hang', 'crash.txt': 'crash', 'flood.txt': 'flood' };
    const project = await workshop(stage, { 'lsp.json': { servers: { todo } } }, { files });
    const turnOn = async () => (await change(project, 'todo'), write('a.txt', 'one\ntwo TODO'));
    const failing = Object.keys(files).map((file) => lsp('symbols', file));
    const later = [lsp('diagnostics', 'a.txt'), write('a.txt', 'crash'), write('a.txt', 'TODO')];
    expect(
      await resultsOf(project, [[write('a.txt', 'TODO'), lsp('symbols', 'a.txt')], turnOn, failing, later]),
    ).toEqual([
      'Wrote a.txt (4 bytes).',
      expect.stringMatching(/^ERROR: for a.txt, the language server todo is off/),
      'Wrote a.txt (12 bytes).\nThe file now has errors:\na.txt:2:5 error: Not done',
      expect.stringMatching(/^ERROR: the language server todo gave no answer in 5 s/),
      expect.stringMatching(/^ERROR: the language server todo ended with exit code 3/),
      expect.stringMatching(/^ERROR: the language server todo sent over 10 MB/),
      'a.txt:2:5 error: Not done',
      'Wrote a.txt (5 bytes).\nIt was not checked: the language server todo ended with exit code 3',
      'Wrote a.txt (4 bytes).',
    ]);
  });
});

describe('a process', () => {
  const start = (name: string, command: string) => call('process', { action: 'start', name, command });
  const act = (action: string, name?: string) => call('process', { action, name });

  test('a dev server that the member starts answers its later calls, and ends with the objective', async () => {
    const mark = randomUUID();
    const server = "require('http').createServer((q, a) => { console.log('got', q.url); a.end('open'); }).listen(3000)";
    const project = await workshop(stage, {}, { files: { 'server.js': server } });
    const calls = [
      start('web', `node server.js ${mark}`),
      bash('curl -s --retry 30 --retry-connrefused --retry-delay 1 localhost:3000/till'),
      act('logs', 'web'),
      start('web', 'true'),
      start('broken', 'echo oops; exit 2'),
      start('push', 'git push'),
      act('stop', 'broken'),
      act('list'),
      act('logs', 'broken'),
    ];
    expect(await resultsOf(project, [calls])).toEqual([
      expect.stringMatching(/^web is running/),
      'open',
      'web is running:\ngot /till',
      expect.stringMatching(/^ERROR: web is already running/),
      'ERROR: broken has ended (exit code 2):\noops',
      expect.stringMatching(/^NOT RUN/),
      'Stopped broken.',
      `web is running: node server.js ${mark}`,
      expect.stringMatching(/^ERROR: process logs needs the `name`/),
    ]);
    expect(isRunning(mark)).toBe(true);
    await project.cancelAll();
    await eventually(() => !isRunning(mark));
  });

  test("that prints makes its resting member's round due again", async () => {
    const project = await workshop(stage, {}, { team: { round_minutes: 0.002 } });
    const watch = start('watch', 'echo watching; until [ -e built ]; do sleep 0.05; done; echo built; sleep 600');
    stage.play({ dev: [[[add('Build'), claim(1), watch, rest]], [], [act('logs', 'watch')]] });
    const run = await project.give();
    await stage.request('dev', 2);
    await run.idle();
    expect(await run.turns()).toHaveLength(2);

    project.write('.lampson/worktrees/dev/built', '');
    expect((await stage.request('dev', 3, 1)).results).toEqual(['watch is running:\nwatching\nbuilt']);
    expect(stage.briefingsOf('dev')[2]).toContain('Your process watch is running, with news in its logs.');
    expect((await run.turns())[2]).toMatchObject({ woken_by: ['round'] });
  });
});
