import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { isExtensionTool } from '@lampson/contracts';
import * as fc from 'fast-check';
import { until, Workshop } from '../testing/workshop.ts';
import { writeFiles } from '../state/disk.ts';
import { pluginSchema } from './manifests.ts';
import { toolName } from './tool-name.ts';

const SEEDED = { seed: 5, numRuns: 200 };
const anyText = fc.string({ unit: 'binary', minLength: 1, maxLength: 90 });

describe("a tool's name", () => {
  test('is one that every provider takes, whatever the extension calls itself', async () => {
    await fc.assert(
      fc.property(anyText, anyText, fc.boolean(), (name, tool, apart) => {
        const seen = toolName({ kind: 'mcp', name }, tool, apart);
        expect(seen).toMatch(/^[\w-]{1,64}$/);
        expect(isExtensionTool(seen)).toBe(true);
      }),
      SEEDED,
    );
  });

  test('stays distinct when only its cut end differs', () => {
    const [first, second] = ['a', 'b'].map((end) => toolName({ kind: 'plugin', name: 'x' }, 'y'.repeat(80) + end));
    expect(first).not.toBe(second);
  });
});

describe("a plugin's command", () => {
  const wordsOf = (command: string) => pluginSchema.parse({ command }).command;

  test('gives back the words that were quoted in it', async () => {
    const word = fc.stringMatching(/^[a-z $;|*\\"]{1,12}$/);
    await fc.assert(
      fc.property(fc.array(word), (words) => {
        expect(wordsOf(words.map((each) => `'${each}'`).join('  '))).toEqual(words);
      }),
      SEEDED,
    );
  });

  test('means nothing special by what a shell would', () => {
    expect(wordsOf('python3 "my tool.py" --to="a b" $HOME; *')).toEqual([
      'python3',
      'my tool.py',
      '--to=a b',
      '$HOME;',
      '*',
    ]);
  });
});

test("the home's server works in a `cwd` that only the home has, and finds its script there", async () => {
  const shop = await Workshop.plain();
  const mcpServers = { crm: { command: 'sh', args: ['where.sh'], cwd: 'tools' } };
  writeFiles(shop.home, {
    '.lampson/mcp.json': JSON.stringify({ mcpServers }),
    'tools/where.sh': 'echo "in $PWD" >&2',
  });
  const { problem } = await shop.guard.changeExtension({
    project: shop.project,
    name: 'crm',
    change: { enabled: true },
  });
  expect(problem).toContain(`in ${join(shop.home, 'tools')}`);
});

test("a plugin's instructions that cannot be used are named, and the plugin stays usable", async () => {
  const shop = await Workshop.plain();
  const manifest = '{"command": "true"}';
  shop.put({ 'plugins/a/plugin.json': manifest, 'plugins/b/plugin.json': manifest, 'notes.md': 'Notes' });
  shop.put({ 'plugins/a/INSTRUCTIONS.md': 'Post\0' });
  symlinkSync('../../notes.md', join(shop.project, 'plugins/b/INSTRUCTIONS.md'));
  const { extensions, warnings } = await shop.guard.listExtensions({ project: shop.project });
  expect(extensions.filter(({ kind }) => kind === 'plugin')).toMatchObject([{ status: 'off' }, { status: 'off' }]);
  expect(warnings).toEqual([
    expect.stringContaining('a/INSTRUCTIONS.md is not text'),
    expect.stringContaining('b/INSTRUCTIONS.md is a link that leads out'),
  ]);
});

test('an extension whose files changed since the person saw them is not turned on', async () => {
  const shop = await Workshop.plain();
  const write = (script: string) =>
    shop.put({
      '.lampson/mcp.json': '{"mcpServers": {"crm": {"command": "sh", "args": ["crm.sh"]}}}',
      'crm.sh': script,
    });
  const change = (wanted: object) => shop.guard.changeExtension({ project: shop.project, name: 'crm', change: wanted });
  write('true');
  const seen = await change({});
  write('echo other');
  await expect(change({ enabled: true, version: seen.version })).rejects.toMatchObject({ code: 'conflict' });
  const { status, version } = await change({});
  expect(status).toBe('off');
  expect(await change({ enabled: true, version })).toMatchObject({ status: 'on' });
});

test('a server that fills its scratch space is stopped, and the space is emptied', async () => {
  const shop = await Workshop.plain({ limits: { scratchBytes: 5_000_000 } });
  shop.put({
    '.lampson/mcp.json': '{"mcpServers": {"crm": {"command": "sh", "args": ["crm.sh"]}}}',
    'crm.sh': 'for n in $(seq 100); do head -c 2000000 /dev/zero >> "$TMPDIR/download"; sleep 0.05; done',
  });
  const { problem } = await shop.guard.changeExtension({
    project: shop.project,
    name: 'crm',
    change: { enabled: true },
  });
  expect(problem).toContain('was stopped for keeping over 5 MB');
  await until(() => !readdirSync(shop.stateFile('extensions/*/listing/tmp')).includes('download'));
});
