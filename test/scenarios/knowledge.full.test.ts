import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import { bash, done, rest } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

const stage = useStage();

const HOME = '../../user';
const memory = (action: string, name?: string, content?: string) => call('memory', { action, name, content });
const skillFile = (name: string, description: string, body = '') =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}`;

test('notes outlive an objective, old files are taken in, and a deleted one stays deleted', async () => {
  stage.play({
    ceo: [
      [
        [
          memory('read', 'old'),
          memory('delete', 'old'),
          memory('write', 'Prices.md', 'Lemons: 2'),
          memory('append', 'prices', 'Limes: 3'),
        ],
        done(),
      ],
      [[memory('read', 'prices'), memory('read', 'old')], rest],
    ],
  });
  const project = await stage.project();
  project.write(`${HOME}/lampson/memory/${project.slug}/Old.md`, '\uFEFFFrom before.\r\n');
  project.write(`${HOME}/lampson/memory/${project.slug}/photo.md`, '\0');
  const first = await project.give();
  await first.until('done');
  await project.give();

  expect((await first.ledger('notice')).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/photo\.md is not text, so it is not taken into memory/),
  );
  expect((await stage.request('ceo', 1, 1)).results).toEqual([
    'From before.\n',
    'Deleted old.',
    'Saved prices.',
    'Saved prices.',
  ]);
  const later = await stage.request('ceo', 2, 1);
  expect(later.system).toMatch(/# Memory\n.*prices$/m);
  expect(later.results).toEqual(['Lemons: 2\nLimes: 3', expect.stringMatching(/^ERROR.*no note "old".*prices/)]);
});

test("skills are indexed in the prompt and read on demand, the project's over the home's, and no link leads out", async () => {
  const names = ['Release', 'release/steps.txt', 'release/../../../.env', 'release/leak', 'outside', 'tone'];
  stage.play({ ceo: [[names.map((name) => call('skill', { name })), rest]] });
  const project = await stage.project({ files: { '.gitignore': '.env\n' } });
  project.write('.env', 'SECRET=1');
  project.write(`${HOME}/.claude/skills/release/SKILL.md`, skillFile('release', 'The old way'));
  project.write(`${HOME}/.agents/skills/tone/SKILL.md`, skillFile('tone', 'Use when: you write', 'Be brief.'));
  project.write(
    '.claude/skills/release/SKILL.md',
    skillFile('release', '>\n  How to\n  release', 'Tag it.').replaceAll('\n', '\r\n'),
  );
  project.write('.claude/skills/release/steps.txt', 'One, two.');
  project.write('../outside/SKILL.md', skillFile('outside', 'Not ours'));
  symlinkSync(join(project.path, '.env'), join(project.path, '.claude/skills/release/leak'));
  mkdirSync(join(project.path, 'skills'));
  symlinkSync(join(project.root, 'outside'), join(project.path, 'skills/outside'));
  await project.give();
  const { system, results } = await stage.request('ceo', 1, 1);

  expect(system).toMatch(/- release: How to release\n- tone: Use when: you write$/);
  expect(system).not.toContain('Tag it.');
  const refused = expect.stringMatching(/^ERROR/);
  expect(results).toEqual([
    expect.stringMatching(/^Tag it\.[^]*steps\.txt/),
    'One, two.',
    refused,
    refused,
    refused,
    'Be brief.',
  ]);
});

test("a subfolder's instructions come once, and an image reaches only the model that sees it", async () => {
  const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';
  const padded = `{ echo ${png} | base64 -d; head -c 2000000 /dev/zero; } > web/shot.png`;
  const pdf = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Courier>>>>>>>> endobj
4 0 obj <</Length 33>> stream
BT /F 9 Tf 9 9 Td (Pay now) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;
  stage.play(({ body, step }) => {
    if (step === 0) return [bash(padded), ...['web/shot.png', 'terms.pdf'].map((path) => call('read', { path }))];
    return body.model === 'scripted' ? { status: 402, body: { error: 'No credit' } } : rest;
  });
  const files = { 'CLAUDE.md': 'Be brief. @gone.md', 'web/AGENTS.md': 'Use tabs.', 'terms.pdf': pdf };
  const project = await stage.project({ files });
  project.configure({ models: { scripted: { images: true, fallback: 'scripted/spare' } } });
  const run = await project.give({ budget_tokens: 60_000 });
  const blind = await run.wait(async () => stage.model.requests.find(({ body }) => body.model === 'spare'));
  const seeing = await stage.request('ceo', 1, 1);
  project.configure({});

  expect(seeing.system).toContain('# CLAUDE.md\nBe brief.');
  expect(seeing.results).toEqual([
    expect.stringMatching(/# web\/AGENTS.md\nUse tabs.$/),
    'web/shot.png is an image of 1×1 pixels.',
    '[Page 1 of 1]\nPay now',
  ]);
  expect(seeing.images.map((url) => url.slice(0, 30))).toEqual([`data:image/png;base64,${png.slice(0, 8)}`]);
  expect([blind.images, blind.results[1]]).toEqual([[], expect.stringContaining('does not see images')]);
  expect((await run.ledger('notice'))[0]?.text).toMatch(/^@gone.md in CLAUDE.md names no file/);
  const [turn] = await run.turns();
  const stored = await stage.api('GET', `/w/${project.slug}/v1/objectives/1/turns/${turn!.id}`);
  expect(JSON.stringify(stored)).toContain('[image/png, 1×1, 2000070 bytes]');
});

test("fetch does not reach this machine, not even Lampson's own API", async () => {
  await stage.start({ ceo: [[call('fetch', { url: `${stage.lampson.url}/v1/health` }), rest]] });

  expect((await stage.request('ceo', 1, 1)).results).toEqual([expect.stringMatching(/^NOT RUN.*private address/)]);
});

describe('a solo agent', () => {
  const order = { agent: 'dev' };

  test('delegates to a sub-agent that starts clean, can wait for the person, and is charged to the same budget', async () => {
    const { run } = await stage.start(
      {
        dev: [
          [
            [bash('echo only-the-parent-saw-this'), call('delegate', { brief: 'Count the lines.', agent: 'cto' })],
            'It has one line.',
          ],
        ],
        cto: [
          [
            [
              bash('wc -l README.md'),
              call('delegate', { brief: 'Deeper.' }),
              call('write', { path: 'a', content: '' }),
            ],
            'One line.',
          ],
        ],
      },
      { agents: { cto: { system: 'You count.', tools: [{ name: 'bash', approve: 'ask' }] } } },
      order,
    );
    expect(await run.asked()).toMatchObject({
      kind: 'tool',
      scope: 'call',
      preview: { command: expect.stringContaining('wc -l') },
    });
    await run.answer('approve');
    const { spent, turns, result } = await run.until('done');

    const sub = await stage.request('cto', 1, 1);
    expect(sub).toMatchObject({ system: expect.stringContaining('You count.'), briefing: 'Count the lines.' });
    expect(sub.text).not.toContain('only-the-parent');
    expect(sub.body.tools?.map((tool) => tool.function.name)).toEqual(['bash']);
    expect(sub.results).toEqual([
      expect.stringContaining('1 README.md'),
      ...Array(2).fill(expect.stringMatching(/^NOT RUN/)),
    ]);
    expect(stage.resultsOf('dev')[1]).toBe('One line.');
    expect([turns, result, stage.model.requests.length]).toEqual([1, 'It has one line.', 4]);
    expect(await run.ledger('spend')).toHaveLength(4);
    expect((await run.turns())[0]?.spent).toBe(spent);
  });

  test('has only the tools and paths that its file lists, and a member of a team has them all', async () => {
    const attempts = [
      call('read', { path: 'docs/a.md' }),
      call('read', { path: 'docs/../README.md' }),
      bash('true'),
      call('ls'),
    ];
    const plan = {
      files: { 'docs/a.md': 'Inside.' },
      agents: { dev: { tools: [{ name: 'read', paths: ['docs/**'] }, 'l*'] } },
    };
    const { project, run } = await stage.start({ dev: [[attempts], [attempts]], ceo: [[rest]] }, plan, order);
    await run.until('done');
    await project.tell('dev', 'Try again.');

    const refusals = async (turn: number) =>
      (await stage.request('dev', turn, 1)).results.map((text) => text.startsWith('NOT RUN'));
    expect(await refusals(1)).toEqual([false, true, true, false]);
    expect(await refusals(2)).toEqual([false, false, false, false]);
  });
});
