import { expect, test } from '@jest/globals';
import { guardedServer } from '../extensions/guarded-server.ts';
import { listing, notesPlugin, workshop } from '../extensions/kit.ts';
import { eventually } from '../support/eventually.ts';
import { useStage } from '../support/stage.ts';
import { useBrowser } from './browser.ts';

const stage = useStage();
const visit = useBrowser(stage);

test('the person turns a plugin on, frees one of its tools, and sees it off once its files change', async () => {
  const project = await workshop(stage, { ...notesPlugin(), 'plugins/old/plugin.json': { kind: 'syn' } });
  const { page, heading, audit } = await visit(`/w/${project.slug}/equipos`);
  await page.getByRole('link', { name: 'Extensions' }).click();
  await heading('Extensions');
  await page.getByRole('region', { name: 'old' }).getByText('is unsupported').waitFor();

  const notes = page.getByRole('region', { name: 'notes' });
  await notes.getByRole('button', { name: 'Turn on' }).click();
  await notes.getByLabel('post', { exact: true }).selectOption('auto');
  const saved = async () => (await listing(project)).extensions[0]!;
  await eventually(async () => (await saved()).tools[0]!.setting);
  expect(await saved()).toMatchObject({
    status: 'on',
    tools: expect.arrayContaining([expect.objectContaining({ name: 'post', setting: 'auto' })]),
  });
  await audit();

  project.write('.lampson/plugins/notes/notes.py', 'print("Something else")');
  await page.reload();
  await notes.getByText('Off: its files changed').waitFor();
});

test('a plugin that changed after it was shown takes a second look, and a failed read is said', async () => {
  const project = await workshop(stage, notesPlugin());
  const { page, press, sees, expectError } = await visit(`/w/${project.slug}/extensions`);
  expectError(/409|ERR_FAILED/);
  const notes = page.getByRole('region', { name: 'notes' });
  await notes.waitFor();
  await page.route('**/v1/extensions', (route) => route.abort());
  project.write('.lampson/plugins/notes/notes.py', 'print("Something else")');
  await notes.getByRole('button', { name: 'Turn on' }).click();
  await sees('has changed since it was shown');
  await sees('This may be out of date. Lampson did not answer');

  await page.unroute('**/v1/extensions');
  await press('Try again');
  await page.getByText('This may be out of date.').waitFor({ state: 'detached' });
  await notes.getByRole('button', { name: 'Turn on' }).click();
  await notes.getByRole('button', { name: 'Turn off' }).waitFor();
});

test("the person allows a variable of the project's .mcp.json, signs in to its server, and signs out", async () => {
  await using server = await guardedServer();
  const project = await workshop(stage, {});
  const entry = { url: server.url, headers: { 'X-Team': '${TICKETS_TEAM:-support}' } };
  project.write('.mcp.json', JSON.stringify({ mcpServers: { tickets: entry } }));
  const { page, audit, expectError } = await visit(`/w/${project.slug}/extensions`);
  expectError(/A request to .*\/authorization/);
  const tickets = page.getByRole('region', { name: 'tickets' });
  await tickets.getByRole('button', { name: 'Turn on' }).click();
  await tickets.getByText('asks for TICKETS_TEAM').waitFor();
  await tickets.getByLabel('Give it my variable TICKETS_TEAM').click();
  await tickets.getByText(/401 Unauthorized\. Give it a valid token/).waitFor();

  await tickets.getByRole('button', { name: 'Sign in' }).click();
  await tickets.getByLabel('whoami').waitFor();
  expect(new URL(page.url()).search).toBe('');
  await audit();

  await tickets.getByRole('button', { name: 'Sign out' }).click();
  await tickets.getByText('Not signed in').waitFor();
});
