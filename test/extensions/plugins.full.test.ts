import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { Entry } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { bash } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';
import { change, listing, notesPlugin, offered, resultsOf, SECRETS, serve, turn, workshop } from './kit.ts';
import { firstRequestTokens } from './request-size.ts';

const stage = useStage({ env: SECRETS });

const notes = (tool: string, args = {}) => call(`plugin_notes_${tool}`, args);

describe('an exec plugin', () => {
  test('runs nothing until the person turns it on, and is off again when a file of it changes', async () => {
    const project = await workshop(stage, notesPlugin());
    const cli = (...args: string[]) => stage.lampson.cli(['plugin', ...args], { cwd: project.path });
    expect(await resultsOf(project, [notes('about')])).toEqual([expect.stringMatching(/^ERROR: no plugin/)]);
    expect(offered(stage).join()).not.toMatch(/plugin_|find_tools/);
    expect(stage.requestsOf('dev')[0]!.system).not.toContain('Post a note');
    expect(firstRequestTokens(stage)).toBeLessThanOrEqual(3_000);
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
    await project.cancelAll();
    const next = await project.give();
    await next.wait(async () => (await next.ledger('notice')).some(({ text }) => /notes.*files changed/.test(text)));
    expect((await change(project, 'notes')).tools[0]).toMatchObject({ name: 'post', setting: null });
    expect((await cli('off', 'notes')).stdout).toMatch(/plugin, off/);
    const { entries } = await project.api<{ entries: Entry[] }>('GET', 'ledger');
    expect(entries.filter(({ kind }) => kind === 'extension_changed')).toHaveLength(3);
  });

  test("has its own secret and network, which the member's shell has not, and stays in the member's copy", async () => {
    const service = await serve(({ headers }, response) =>
      response.end(`known: ${headers.authorization === SECRETS.LAMPSON_NOTES_TOKEN}`),
    );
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
