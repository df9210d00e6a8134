import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import { bash, commit, done, gate, merge } from '../support/beats.ts';
import type { Project } from '../support/project.ts';
import { useStage } from '../support/stage.ts';
import { PHONE, useBrowser } from './browser.ts';

const stage = useStage();
const visit = useBrowser(stage);

const SOLE = { members: { ceo: '' } };
const objectivePage = (project: Project, number = 1) => `/w/${project.slug}/equipos/crew/objetivos/${number}`;

test('a lock file of 60,000 lines hides no other file, and what deserves a look is pointed out', async () => {
  const [blocked, till] = [gate(), Array.from({ length: 20 }, (_, line) => `export const n${line} = 1;\n`).join('')];
  const work = bash(`seq -f '"package-%g": "https://registry.example.test/package.tgz",' 60000 > package-lock.json
mkdir -p src .github/workflows && git mv till.js src/till.js && echo 'export const key = "ghp_'$(printf %036d 7)'";' >> src/till.js
echo 'on: push' > .github/workflows/ci.yml && git rm -q till.test.js && git mv next.png logo.png -f
head -c 12400 /dev/zero > font.woff && git add -A && git commit -qm 'Move the till'`);
  const files = { 'till.js': till, 'till.test.js': 'check();\n' };
  const { project, run } = await stage.start(
    { ceo: [[blocked.hold(bash('git merge -q main')), work, merge('ceo')]] },
    { ...SOLE, files },
  );
  const { page, press, sees, audit, requests } = await visit(objectivePage(project));
  await sees('Turns');
  for (const [name, width] of [
    ['logo.png', 240],
    ['next.png', 320],
  ] as const) {
    const path = join(project.path, name);
    writeFileSync(path, await page.screenshot({ clip: { x: 0, y: 0, width, height: 160 } }));
    stage.lampson.own(path);
  }
  project.commit('Add the logos');
  blocked.open();
  await run.asked();
  await press('Review');

  const section = (name: string) => page.locator('.diff-file', { hasText: name });
  await sees('Added text looks like a secret');
  await sees(/CI:.*ci\.yml/);
  await sees(/Tests:.*till\.test\.js/);
  await press('src/till.js:21');
  await section('till.js → src/till.js').locator('ins', { hasText: 'ghp_' }).waitFor();
  expect(await section('till.js → src/till.js').locator('ins').count()).toBe(1);
  await section('logo.png').scrollIntoViewIfNeeded();
  await sees(/^Before · .* · 240 × 160$/);
  await sees(/^After · .* · 320 × 160$/);
  await sees('A binary file: 12.4 kB');
  await audit();

  const fetched = () => requests.filter((url) => url.includes('/diff?'));
  expect(fetched()).toEqual([]);
  await press('Show the 60,000 changed lines');
  await page.locator('ins', { hasText: '"package-1":' }).waitFor();
  await page.locator('.diff-block').nth(301).scrollIntoViewIfNeeded();
  await page.locator('ins', { hasText: '"package-60000":' }).waitFor();
  expect(fetched()).toHaveLength(1);

  await page.getByLabel('Seen: package-lock.json').check();
  await expect(section('package-lock.json').evaluate((it) => it.getBoundingClientRect().top)).resolves.toBeGreaterThan(
    0,
  );
  await page.reload();
  await press('Review');
  await sees(/^1 of \d seen$/);
  expect(await section('package-lock.json').getByRole('button', { expanded: false }).count()).toBe(1);

  const phone = await visit(objectivePage(project), { ...PHONE, locale: 'es' });
  await phone.press('Revisar');
  await phone.page.locator('.item > form').getByText('Puede que añada un secreto.').waitFor();
  await phone.sees('Hay texto añadido que parece un secreto');
  await phone.page.locator('.diff-images').first().scrollIntoViewIfNeeded();
  await phone.audit();

  const { stdout } = await stage.lampson.cli(['inbox'], { cwd: project.path });
  expect(stdout).toMatch(/font\.woff +new binary file, 12,400 bytes.*till\.js → src\/till\.js/s);
  expect(stdout).toMatch(
    /looks like a secret: src\/till\.js:21.*Changes tests: till\.test\.js.*Changes CI.*Changes dependencies/s,
  );
});

test('Changes follows each approval to what came of it, and Undo is there only when something merged', async () => {
  const check = { check: 'test ! -e broken' };
  const { project, run } = await stage.start(
    {
      ceo: [
        [
          commit('a.txt'),
          merge('ceo'),
          bash('git reset -q --hard main'),
          commit('b.txt'),
          merge('ceo'),
          done('Done.', 'No more.'),
        ],
      ],
    },
    { ...SOLE, team: check },
  );
  await run.asked();
  const { page, press, sees } = await visit(`${objectivePage(project)}?tab=changes`);
  await sees(/^Pending$/);
  project.write('a.txt', 'mine\n');
  project.commit('Take the name');
  await run.answer('once');
  await sees('Not carried out');
  await run.answer('once');
  await sees(/^Merged$/);
  await run.until('done');
  await press('Undo…');
  const [button, diff] = [page.getByRole('button', { name: 'Revert 1 merge' }), page.locator('dialog .diff-file')];
  expect((await button.boundingBox())?.y).toBeLessThan((await diff.boundingBox())?.y ?? 0);
  await button.click();
  await sees('These merges have been reverted since.');

  stage.play({ ceo: [[done('Nothing to do.')]] });
  await (await project.give()).until('done');
  await page.goto(objectivePage(project, 2));
  await sees('Nothing to do.');
  expect(await page.getByRole('button', { name: 'Undo…' }).count()).toBe(0);
});

test('a call that waits for a yes does not look as if it ran, and on a laptop the diff is in view with the buttons', async () => {
  const reason = 'It prices each item, and rounds the total to cents. '.repeat(8);
  const remember = call('memory', { action: 'write', name: 'prices', content: 'In cents.' });
  const ship = call('ship', { action: 'merge', branch: 'ceo', message: reason });
  const { project, run } = await stage.start(
    { ceo: [[remember, commit('a.txt'), commit('b.txt'), commit('c.txt'), ship]] },
    { ...SOLE, team: { check: 'true' } },
  );
  await run.asked();
  const { page, press, sees, audit } = await visit(`${objectivePage(project)}?tab=turns`, {
    viewport: { width: 1200, height: 800 },
  });
  await page.getByLabel('No result while the turn waits').waitFor();
  expect(await page.getByLabel('No result yet').count()).toBe(0);
  await page.locator('summary', { hasText: 'memory' }).click();
  await sees('name: prices');

  await press('Review');
  const [line, buttons] = [page.locator('dialog ins').first(), page.locator('.item > form')];
  await line.waitFor();
  expect((await line.boundingBox())?.y).toBeLessThan((await buttons.boundingBox())?.y ?? 0);
  await audit();
});

test("a write over the person's file shows the lines that it removes", async () => {
  const write = call('write', { path: '../../../README.md', content: '# Store\n' });
  const { project, run } = await stage.start({ ceo: [[write]] }, SOLE);
  await run.asked();
  const { page, press, sees } = await visit(objectivePage(project));
  await press('Review');
  await sees('This replaces a file of yours, of 7 B.');
  await page.locator('del', { hasText: '# Shop' }).waitFor();
});

test('without git, Changes shows the stock file, and Undo puts it back', async () => {
  const plan = { ...SOLE, git: false, files: { 'stock.csv': 'tea,10\ncake,5\n' } };
  const { project } = await stage.start({ ceo: [[bash('sed -i s/tea,10/tea,9/ stock.csv'), done()]] }, plan);
  const { page, press, sees, audit } = await visit(`${objectivePage(project)}?tab=changes`, PHONE);
  await page.locator('.diff-file').scrollIntoViewIfNeeded();
  await page.locator('ins', { hasText: 'tea,9' }).waitFor();
  await press('Undo…');
  await page.locator('dialog ins', { hasText: 'tea,10' }).waitFor();
  await audit();
  await press('Undo in 1 file');
  await sees('They have been undone since.');
  expect(readFileSync(join(project.path, 'stock.csv'), 'utf8')).toBe('tea,10\ncake,5\n');
});

test("a model's Markdown is rendered, with no HTML, no image and no link that hides its address", async () => {
  const markdown = `## Result
**Done**, see [the docs](https://bank.example@docs.example/a) and https://example.com.
![chart](https://tracker.example/p.png) [run](javascript:alert(1)) [home](/v1/inbox)
<img src=x onerror=alert(1)>

- [x] one \`code\`
1. two

| item | left |
| --- | ---: |
| tea | 9 |`;
  const question = call('objective', { action: 'ask', message: '**Which** colour?' });
  const { project, run } = await stage.start({ ceo: [[question], [done(markdown)]] }, SOLE);
  const { page, press, sees, audit } = await visit(objectivePage(project), PHONE);
  await sees(/^Which colour\?$/);
  await press('Why is nothing happening?');
  await page.locator('.why .markdown strong', { hasText: 'Which' }).waitFor();
  await press('Close');
  await press('Review');
  await page.locator('dialog .markdown strong', { hasText: 'Which' }).waitFor();
  await page.keyboard.press('Escape');
  await run.reply({ text: 'Green.' });

  const result = page.getByRole('status').locator('.markdown');
  await result.getByRole('cell', { name: 'tea' }).waitFor();
  const links = await result.locator('a').evaluateAll((all) => all.map((a) => [a.getAttribute('href'), a.textContent]));
  expect(links).toEqual([
    ['https://docs.example/a', 'https://docs.example/a'],
    ['https://example.com/', 'https://example.com'],
    ['https://tracker.example/p.png', 'https://tracker.example/p.png'],
  ]);
  expect(await result.locator('img, h2').count()).toBe(0);
  expect(await result.innerText()).toContain(
    'run (javascript:alert(1)) home (/v1/inbox)\n<img src=x onerror=alert(1)>',
  );
  await audit();
});
