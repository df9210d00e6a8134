import { expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import type { Locator, Page, Route } from 'playwright-core';
import { commit, gate, merge, rest, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';
import { useBrowser, type Visit } from './browser.ts';

const stage = useStage();
const visit = useBrowser(stage);
const ALONE = { members: { ceo: '' } };
const ONE_MERGE = { ceo: [[commit('till.txt'), merge('ceo'), rest]] };

/** What the page has sent that changes something. */
function writesOf({ page }: Visit) {
  const writes: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url().split('/v1/')[1] ?? ''));
  return writes;
}

/** A double click whose second half comes once the page has reacted to the first. */
async function doubleClick(page: Page, target: Locator, reacted: () => Promise<unknown>) {
  await target.click();
  await reacted();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

const underPointer = (page: Page) => page.locator('button:hover');

test('a double click on Cancel in the deny form approves nothing, and the note is kept', async () => {
  const { run } = await stage.start(ONE_MERGE, ALONE);
  const opened = await visit(`/inbox/${(await run.asked()).id}`);
  const { page, press, field } = opened;
  const writes = writesOf(opened);
  await press('Deny with a note');
  await field('Note for ceo').fill('Not yet');
  await doubleClick(page, page.getByRole('button', { name: 'Cancel' }), () =>
    underPointer(page).getByText('Approve for this objective').waitFor(),
  );

  await page.reload();
  await press('Deny with a note');
  expect(await field('Note for ceo').inputValue()).toBe('Not yet');
  expect([writes, (await run.asked()).status]).toEqual([[], 'pending']);
});

test('a double click on Start gives one objective, and one on Pause leaves it paused', async () => {
  const working = gate();
  stage.play({ ceo: [[working.hold(rest)]] });
  const project = await stage.project(ALONE);
  const opened = await visit(`/w/${project.slug}/equipos/crew`);
  const { page, field, press, heading } = opened;
  const writes = writesOf(opened);
  await field('New objective').fill('Open the shop.');
  await doubleClick(page, page.getByRole('button', { name: 'Start' }), () => heading('Open the shop.'));
  await doubleClick(page, page.getByRole('button', { name: 'Pause' }), () =>
    underPointer(page).getByText('Resume').waitFor(),
  );
  await heading('Open the shop.');
  expect(writes).toEqual(['objectives', 'objectives/1/pause']);

  await press('Resume');
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  working.open();
});

test('Start, pressed again after its answer was lost, gives one objective', async () => {
  stage.play({ ceo: [[rest]] });
  const project = await stage.project(ALONE);
  const { page, field, press, sees, heading, expectError } = await visit(`/w/${project.slug}/equipos/crew`);
  expectError(/ERR_FAILED/);
  await field('New objective').fill('Open the shop.');
  await page.route('**/v1/objectives', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press('Start');
  await sees('Lampson did not answer');
  await page.getByRole('button', { name: 'Start' }).press('Enter');
  await heading('Open the shop.');
  expect(page.url()).toMatch(/objetivos\/1$/);
});

test('a sign-out that fails says so', async () => {
  const { page, choose, sees, expectError } = await visit('/');
  expectError(/ERR_FAILED/);
  await page.route('**/v1/session', (route) => route.abort());
  await choose('Preferences', 'Sign out');
  await sees('Signing out failed');
});

test('a double click on Revoke takes one key', async () => {
  const keys = () => stage.api<{ keys: unknown[] }>('GET', '/v1/keys');
  for (const name of ['first', 'second']) await stage.api('POST', '/v1/keys', { name });
  const opened = await visit('/');
  const { page, choose, tab } = opened;
  await choose('Preferences', 'Settings');
  await tab('API keys');
  const writes = writesOf(opened);
  const asking = page.getByRole('dialog', { name: /first/ });
  await doubleClick(page, page.getByRole('button', { name: /^Revoke/ }).first(), () => asking.waitFor());
  await doubleClick(page, asking.getByRole('button', { name: /^Revoke/ }), () => asking.waitFor({ state: 'detached' }));
  expect([await page.getByRole('dialog').count(), writes.length, (await keys()).keys.length]).toEqual([1, 1, 1]);
});

test('Ctrl+Enter on a request for permission sends nothing, and says why', async () => {
  const ask = call('objective', { action: 'request_approval', message: 'May I send the newsletter?' });
  const { run } = await stage.start({ ceo: [[ask]] }, ALONE);
  const item = await run.wait(async () => (await stage.inbox())[0]);
  const { field, sees, press } = await visit(`/inbox/${item.id}`);
  const note = field('A note to go with it (optional)');
  await note.fill('Only to staff');
  await note.press('Control+Enter');
  await sees('Nothing was sent. Choose one of the buttons.');
  expect(await stage.inbox()).toHaveLength(1);

  await press('Approve');
  expect((await stage.request('ceo', 2)).briefing).toContain('APPROVED. Only to staff');
});

test('an answer that loses to another tab says so, and keeps what was written', async () => {
  const { run } = await stage.start(ONE_MERGE, ALONE);
  const { page, press, field, sees, expectError } = await visit(`/inbox/${(await run.asked()).id}`);
  await press('Comment on line 1 of till.txt');
  await field('Your comment on line 1').fill('Say goodbye');
  await field('Your comment on line 1').press('Escape');
  await press('Send back with 1 comment');
  await field('Note for ceo').fill('Not yet');
  await page.route('**/approvals/*', async (route) => {
    await run.answer('once');
    await route.continue();
  });
  expectError(/409/);
  await press('Deny and send 1 comment');

  await sees('Your answer was not taken.');
  await sees('is already approved');
  await sees(/Not yet\s+till\.txt:1: Say goodbye/);
});

test('"Approve for this objective" names the other merges that it approves, and a slow answer closes no other item', async () => {
  const shipper = (name: string) => [[commit(`${name}.txt`), merge(name)]];
  const { run } = await stage.start(
    { ceo: [[[send('a', 'Go'), send('b', 'Go')], rest]], a: shipper('a'), b: shipper('b') },
    { members: { ceo: '', a: 'ceo', b: 'ceo', a1: 'a', b1: 'b' } },
  );
  await run.wait(async () => (await run.approvals()).length === 2);
  const ofA = (await run.approvals()).find(({ requester }) => requester === 'a');
  const { page, press, heading, audit } = await visit(`/inbox/${ofA?.id}`);
  await page
    .locator('.notice', { hasText: 'also approves, at once' })
    .getByText('Merge team/crew/b into main')
    .waitFor();
  await audit();

  const held = new Promise<Route>((resolve) => void page.route('**/approvals/*', resolve));
  await press('Just this once');
  await press('All items');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Merge team\/crew\/b/ })
    .press('Enter');
  const answered = page.waitForResponse('**/approvals/*');
  await (await held).continue();
  await (await answered).finished();
  await page.locator('.inbox > nav').getByText('Merge team/crew/a into main').waitFor({ state: 'detached' });
  await heading('Merge team/crew/b into main');
});
