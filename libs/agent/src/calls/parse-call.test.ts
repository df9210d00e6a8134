import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { textOf, toolArguments } from '@lampson/contracts';
import * as fc from 'fast-check';
import { parseCall } from './parse-call.ts';

const offered = ['read', 'bash'].map((name) => ({ name, description: '', parameters: {} }));
function parse(name: string, args: object) {
  const parsed = parseCall({ id: 'a', name, arguments: JSON.stringify(args) }, offered);
  return 'parts' in parsed ? textOf(parsed) : parsed;
}

describe("another harness's call", () => {
  test.each<[string, object, string, object]>([
    ['ls', { file_path: 'src' }, 'ls', { path: 'src' }],
    ['objective', { action: 'done', message: 'ok', abandon: 'false' }, 'objective', { action: 'done', message: 'ok' }],
    ['objective', { action: 'done', message: 'ok', abandon: [] }, 'objective', { action: 'done', message: 'ok' }],
    ['Read', { file_path: 'a.js', offset: '3' }, 'read', { path: 'a.js', offset: 3 }],
    ['functions.read_file', { path: 'a', start_line: 3, end_line: 7 }, 'read', { path: 'a', offset: 3, limit: 5 }],
    ['str_replace_editor', { command: 'view', path: 'a', view_range: [4, -1] }, 'read', { path: 'a', offset: 4 }],
    ['str_replace_editor', { command: 'create', path: 'a', file_text: 'x' }, 'write', { path: 'a', content: 'x' }],
    ['write', { path: 'a', content: 'x', append: 'True' }, 'write', { path: 'a', content: 'x', append: true }],
    ['write_file', { filePath: 'a', contents: 7, mode: 'a' }, 'write', { path: 'a', content: '7', append: true }],
    ['write', { path: 'a.json', content: { n: 1 } }, 'write', { path: 'a.json', content: '{\n  "n": 1\n}\n' }],
    [
      'Edit',
      { filePath: 'a', oldString: 'x', newString: 'y', replaceAll: 'false' },
      'edit',
      { path: 'a', old_string: 'x', new_string: 'y', replace_all: false },
    ],
    [
      'edit',
      { path: 'a', edits: [{ oldText: 'x', newText: '' }] },
      'edit',
      { path: 'a', old_string: 'x', new_string: '' },
    ],
    ['Glob', { pattern: '*.ts', directory: 'src' }, 'find', { pattern: '*.ts', path: 'src' }],
    ['Grep', { pattern: 'a.b', '-i': true, literal: true }, 'grep', { pattern: String.raw`(?i)a\.b` }],
    ['bash', { command: 'rm list.txt', workdir: 'build' }, 'bash', { command: 'cd build && rm list.txt' }],
    ['shell', { command: ['bash', '-lc', 'ls | wc'], timeout_ms: 5000 }, 'bash', { command: 'ls | wc', timeout: 5 }],
    ['shell', { cmd: ['git', 'commit', '-m', "it's $5"] }, 'bash', { command: String.raw`git commit -m 'it'\''s $5'` }],
    ['bash', { name: 'bash', arguments: '{"command": "ls"}' }, 'bash', { command: 'ls' }],
    [
      'send_message',
      { to: 'cto', text: 'Hi', quiet: 'true' },
      'send',
      { recipient: 'cto', message: 'Hi', quiet: true },
    ],
    [
      'board',
      { action: 'Create', title: 'T', assignee: 'dev', depends_on: '#1, #2' },
      'board',
      { action: 'add', title: 'T', owner: 'dev', depends: [1, 2] },
    ],
    [
      'board',
      { action: 'update', task_id: '3', status: 'in_progress', depends: '[1]' },
      'board',
      { action: 'update', id: 3, status: 'doing', depends: [1] },
    ],
    ['board', { action: 'add', title: 'T', depends: 4 }, 'board', { action: 'add', title: 'T', depends: [4] }],
  ])('%s %j is honoured', (name, given, tool, args) => {
    expect(parse(name, given)).toEqual({ tool, args });
  });

  test.each<[string, object, RegExp]>([
    ['bash', { command: 'rm a', dry_run: true }, /takes no `dry_run`.*"command": …/],
    ['bash', { command: 'npm start', run_in_background: true }, /takes no `run_in_background`/],
    ['bash', { command: 'env', env: { A: '1' } }, /takes no `env`/],
    ['bash', { command: ['npm ci', 'npm test'] }, /command: .*string/],
    ['bash', { command: 'rm a', workdir: ['a', 'b'] }, /takes no `workdir`/],
    ['bash', { command: 'rm a', cwd: 'a', workdir: 'b' }, /`cwd`, `workdir` are the same argument/],
    ['write', { path: 'a', content: 'x', overwrite: false }, /takes no `overwrite`/],
    ['write', { path: 'a', content: 'eA==', encoding: 'base64' }, /takes no `encoding`/],
    ['write', { path: 'a', content: 'x', append: 'maybe' }, /append: .*boolean/],
    ['edit', { path: 'a', old_string: 'x', new_string: 'y', line: 3 }, /takes no `line`/],
    ['edit', { path: 'a', edits: [{ oldText: 'x' }, { oldText: 'y' }] }, /takes no `edits`/],
    ['fetch', { url: 'https://example.com', method: 'POST' }, /takes no `method`/],
    ['ship', { action: 'push', force: true }, /takes no `force`/],
    ['board', { action: 'add', title: 'T', depends: 'the first' }, /depends\.0/],
    ['git', { command: 'status' }, /no tool "git".*read, bash.*call bash/],
    ['read', { path: 'a', old_string: 'x', new_string: 'y' }, /changes nothing.*Call edit/],
    ['str_replace_editor', { command: 'insert', path: 'a' }, /no tool/],
  ])('%s %j does not run', (name, given, reason) => {
    expect(parse(name, given)).toMatch(new RegExp(`^ERROR.*${reason.source}`));
  });

  test.each<[string, object, string]>([
    ['bash', { command: 'ls', description: 'List', run_in_background: false }, '`description`, `run_in_background`'],
    ['ls', { recursive: true }, '`recursive`'],
    ['write', { path: 'a', content: '', encoding: 'UTF-8' }, '`encoding`'],
  ])('%s %j runs, and its result names what was dropped', (name, given, names) => {
    expect(parse(name, given)).toMatchObject({ tool: name, remark: expect.stringContaining(names) });
  });
});

test.each(['touch a', 'true; touch a', 'false || touch a', 'true & touch a', 'true\ntouch a', 'true # no\ntouch a'])(
  'all of %j runs in its workdir, and none of it when that is missing',
  (command) => {
    using top = mkdtempDisposableSync(join(tmpdir(), 'lampson-workdir-'));
    const workdir = "-it's $HERE";
    const { args } = parse('bash', { command, workdir }) as { args: { command: string } };
    const run = () => execFileSync('bash', ['-c', args.command], { cwd: top.path, stdio: 'pipe' });

    expect(run).toThrow('No such file');
    mkdirSync(join(top.path, workdir));
    run();
    expect([existsSync(join(top.path, workdir, 'a')), existsSync(join(top.path, 'a'))]).toEqual([true, false]);
  },
);

test('no argument is dropped in silence, and no value makes the parser throw', async () => {
  const sound = { path: 'a', content: 'x', old_string: 'x', new_string: 'y', command: 'ls', pattern: 'p', url: 'u' };
  const known = fc.constantFrom('workdir', 'mode', 'edits', 'view_range', 'depends', 'append', 'command', '__proto__');
  const tools = fc.constantFrom('read', 'write', 'edit', 'bash', 'grep', 'fetch', 'ls' as const);
  await fc.assert(
    fc.property(
      tools,
      known,
      fc.jsonValue({ maxDepth: 2 }),
      fc.stringMatching(/^zz[a-z]{1,8}$/),
      (tool, key, value, odd) => {
        const own = Object.entries(sound).filter(([name]) => name in toolArguments[tool].shape);
        const parsed = parse(tool, Object.fromEntries([...own, [key, value], [odd, 1]]));
        expect(typeof parsed === 'string' ? parsed : parsed.remark).toContain(odd);
      },
    ),
    { seed: 13, numRuns: 500 },
  );
});
