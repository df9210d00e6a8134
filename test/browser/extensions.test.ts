import { expect, test } from '@jest/globals';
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
