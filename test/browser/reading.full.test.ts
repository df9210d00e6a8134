import { expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import type { Page } from 'playwright-core';
import { bash, commit, done, merge, rest, send } from '../support/beats.ts';
import type { Project } from '../support/project.ts';
import { PNG } from '../support/sample-files.ts';
import { useStage } from '../support/stage.ts';
import { PHONE, useBrowser } from './browser.ts';

const stage = useStage();
const visit = useBrowser(stage);

const SOLE = { members: { ceo: '' } };
const AWAY = /WebSocket|ERR_CONNECTION|ERR_SOCKET|ERR_EMPTY|ERR_FAILED/;
const teamPage = (project: Project) => `/w/${project.slug}/equipos/crew`;
const objectivePage = (project: Project, tab = 'turns') => `${teamPage(project)}/objetivos/1?tab=${tab}`;

/** A paste or a drop of one file on the form's text area. */
function bring(page: Page, how: 'paste' | 'drop', name: string, content: Buffer) {
  return page.locator('textarea').evaluate(
    (area, given) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(given.bytes)], given.name));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      area.dispatchEvent(given.how === 'paste' ? new ClipboardEvent('paste', options) : new DragEvent('drop', options));
    },
    { how, name, bytes: [...content] },
  );
}

/** The elements that have to be scrolled sideways, or that cut their text. */
function overflowing(page: Page, selector: string) {
  return page
    .locator(selector)
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent));
}

test('home opens with what landed, failed and was spent since the last look', async () => {
  const { project, run } = await stage.start(
    {
      ceo: [
        [commit('a.txt'), merge('ceo'), done('The shop is open.')],
        [call('objective', { action: 'fail', message: 'No stock.' })],
        [rest],
      ],
    },
    SOLE,
  );
  await run.asked();
  const { page, sees, press, heading, audit } = await visit('/');
  const figures = () => page.locator('.figures dd').allTextContents();
  await heading('In the last 24 hours');
  await run.wait(async () => (await figures()).slice(0, 4).join() === '0,0,0,1');

  await page.goto(teamPage(project));
  await run.answer('approve');
  await run.until('done');
  await (await project.give({ text: 'Fill the shelves.' })).until('failed');
  await (await project.give({ text: 'Paint the door.' })).until('waiting');
  await page.goto('/');
  await heading('Since you last looked');
  await sees(/O-2 · No stock/);
  await run.wait(async () => (await figures()).slice(0, 4).join() === '1,1,1,1');
  expect((await figures())[4]).toMatch(/^[1-9]/);
  await audit();
  await page.setViewportSize(PHONE.viewport);
  await audit();

  await page.getByRole('link', { name: /^Landed/ }).click();
  await page.getByRole('tab', { name: 'Changes', selected: true }).waitFor();
  await page.goBack();
  await sees(/O-2 · No stock/);
  await press('Mark as seen');
  await run.wait(async () => (await figures()).slice(0, 4).join() === '0,0,0,1');
  await page.reload();
  await run.wait(async () => (await figures()).join() === '0,0,0,1,0');
});

test('files are pasted, dropped and picked, one over the limit is named, and the member reads them', async () => {
  stage.play({ ceo: [[bash('cat /attachments/*.txt'), rest]] });
  const project = await stage.project(SOLE);
  const { page, field, press, sees, audit } = await visit(teamPage(project));
  await field('New objective').fill('Match the screenshot.');
  await bring(page, 'paste', 'image.png', PNG);
  await bring(page, 'drop', 'a.txt', Buffer.from('Dropped. '));
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Attach files' }).press('Enter');
  const picked = {
    'b.txt': Buffer.from('Picked.'),
    'c.txt': Buffer.from('Removed.'),
    'film.mp4': Buffer.alloc(10_000_001),
  };
  await (
    await choosing
  ).setFiles(Object.entries(picked).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' })));
  await sees('film.mp4 was not attached: it is over 10 MB.');
  await audit();
  await press('Remove c.txt');
  await page.getByRole('link', { name: 'Projects' }).first().click();
  await page.goBack();
  await press('Start');

  expect((await stage.request('ceo', 1, 1)).results).toEqual(['Dropped. Picked.']);
  const picture = page.getByRole('link', { name: /^image.png/ }).locator('img');
  await page.waitForFunction((image) => (image as HTMLImageElement).naturalWidth === 1, await picture.elementHandle());
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^b.txt/ }).click();
  expect((await download).suggestedFilename()).toBe('b.txt');
  await page.goBack();
  expect(await field('New objective').inputValue()).toBe('');
  expect(await page.locator('.attachment').count()).toBe(0);
});

test('a draft outlasts another tab and a reload, and "To" stays after a message', async () => {
  const { project, run } = await stage.start({ ceo: [[rest]] });
  await run.until('waiting');
  const { page, field, tab, press, sees, audit } = await visit(objectivePage(project, 'messages'), PHONE);
  const to = page.getByRole('combobox', { name: 'To' });
  await to.selectOption('dev');
  await field('Message').fill('Half a thought');
  await tab('Ledger');
  await page.reload();
  await tab('Messages');
  expect([await to.inputValue(), await field('Message').inputValue()]).toEqual(['dev', 'Half a thought']);

  await bring(page, 'paste', 'image.png', PNG);
  await press('Send');
  await sees('only for dev');
  await run.wait(async () => (await field('Message').inputValue()) === '');
  expect(await to.inputValue()).toBe('dev');
  await audit();
});

test('a search finds a command and its output, from the ledger, and the bill leads to a turn', async () => {
  const { project, run } = await stage.start({
    ceo: [[[send('cto', 'Count.'), rest]]],
    cto: [[bash('seq 1 60; echo "need""le (1.0)"; seq 1 20'), 'I saw the **Needle (1.0)**.']],
  });
  await run.idle();
  const { page, field, tab, sees, audit } = await visit(objectivePage(project, 'ledger'));
  await field('Search').fill('needle (1.0)');
  await page.getByRole('link', { name: /^Search turns, commands and output for/ }).click();
  await sees('Result of bash');
  expect(await page.locator('.hit mark').allTextContents()).toEqual(['needle (1.0)', 'Needle (1.0)']);
  await audit();

  await page.getByRole('link', { name: /^Result of bash/ }).click();
  await page.locator('.output mark').waitFor();
  await page.getByRole('link', { name: 'Back to the results' }).click();
  await field('Search turns, commands and output').fill('"need""le');
  await sees('Call of bash');
  await field('Member').selectOption('ceo');
  await sees('No turn holds that text');

  const [turn] = await run.turns('cto');
  for (const name of ['Bill', 'Ledger']) {
    await tab(name);
    await page
      .getByRole('link', { name: `Turn ${turn?.id}`, exact: true })
      .first()
      .click();
    await sees(`Turn ${turn?.id} · Woken by a message`);
  }
});

test('a page that opens late shows what a command has printed, follows it, and says when it was stopped', async () => {
  const script = 'echo one$((0+1)); until [ -e go ]; do sleep 0.1; done; echo two$((1+1)); sleep 600';
  const { project, run } = await stage.start({ ceo: [[call('bash', { command: script, timeout: 600 })]] }, SOLE);
  await stage.request('ceo');
  const [turn] = await run.turns();
  await run.wait(
    async () => (await project.api<{ printing?: unknown }>('GET', `objectives/1/turns/${turn?.id}`)).printing,
  );
  const { page, sees } = await visit(objectivePage(project));
  await sees('one1');
  project.write('.lampson/worktrees/ceo/go', '');
  await sees(/one1\s+two2/);

  await run.act('cancel');
  await sees('The turn ended before this had a result');
  expect(await page.getByLabel('No result yet').count()).toBe(0);
});

test('rows of an earlier day have their date, and on a phone no name, tab or figure is cut', async () => {
  const members = { 'developer-frontend-1': '', 'developer-frontend-2': 'developer-frontend-1' };
  const { project, run } = await stage.start(
    { 'developer-frontend-1': [[[send('developer-frontend-2', 'Go.'), rest]]] },
    { members },
  );
  const { created_at } = await run.idle();
  const { page, tab, sees, audit } = await visit(objectivePage(project), { ...PHONE, locale: 'es', timezoneId: 'UTC' });
  await sees('Resumen inicial');
  expect(await page.locator('.turns time').first().textContent()).toMatch(/^\d\d:\d\d:\d\d$/);
  await page.clock.setFixedTime((created_at + 400 * 86_400) * 1000);
  await page.reload();
  await sees('Resumen inicial');
  expect(await page.locator('.turns time').first().textContent()).toMatch(/^\d+ \S+ \d{4}, \d\d:\d\d:\d\d$/);
  expect(await overflowing(page, '.turns .label, .tabs')).toEqual([]);
  await audit();
  await tab('Factura');
  await page.locator('.sheet').first().waitFor();
  expect(await overflowing(page, '.sheet, .sheet td')).toEqual([]);
  await audit();
  await tab('Registro');
  await sees('Despertó por un mensaje');
  await audit();
  expect(await overflowing(page, '.entry .label')).toEqual([]);
});

test('during a restart Why opens and the bill waits, and a part that fails to load leaves the page standing', async () => {
  const { project, run } = await stage.start({ ceo: [[rest]] }, SOLE);
  await run.idle();
  const { page, sees, tab, heading, expectError, choose, press } = await visit(objectivePage(project));
  await sees('Briefing');
  expectError(AWAY);
  await stage.lampson.process('up').stop();
  await sees('Reconnecting');
  await tab('Bill');
  await page.getByRole('button', { name: /^Why/ }).click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await stage.lampson.restart('up');
  await heading('By member');

  await page.route(/settings-panel.*\.js/, (route) => route.abort());
  await choose('Preferences', 'Settings');
  await sees('A part of this page did not load');
  await heading('Open the shop.');
  await page.unrouteAll();
  await press('Reload');
  await choose('Preferences', 'Settings');
  await page.getByRole('dialog').waitFor();
});

test('a tab that is revoked while it is cut off says that it is signed out, and shows no data', async () => {
  const { project } = await stage.start({ ceo: [[rest]] }, SOLE);
  const { page, sees, heading, expectError } = await visit(objectivePage(project));
  await heading('Open the shop.');
  expectError(AWAY);
  expectError(/401|ERR_INTERNET_DISCONNECTED/);
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  // The socket closes first, since an open one that is taken offline does not always learn of the restart.
  await stage.lampson.process('up').stop();
  await sees('Reconnecting');
  await page.context().setOffline(true);
  await stage.lampson.restart('up');
  const origin = stage.lampson.url;
  expect((await fetch(`${origin}/v1/session`, { method: 'DELETE', headers: { cookie, origin } })).ok).toBe(true);
  await page.context().setOffline(false);

  await sees('This browser is signed out');
  expect([await page.getByText(/Open the shop|Reconnecting/).count(), await page.title()]).toEqual([0, 'Lampson']);
});
