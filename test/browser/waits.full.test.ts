import { expect, test } from '@jest/globals';
import { done, gate } from '../support/beats.ts';
import { Run } from '../support/run.ts';
import { useStage } from '../support/stage.ts';
import { useBrowser } from './browser.ts';

const stage = useStage();
const visit = useBrowser(stage);

test("the person caps an objective in dollars, raises it, ends a wait, and reads Lampson's account", async () => {
  const hanging = gate();
  const unavailable = { status: 503, headers: { 'retry-after': '3600' }, body: { error: { message: 'Overloaded' } } };
  stage.play({ ceo: [[unavailable, hanging.hold(done('I have verified that the tests pass.'))]] });
  const project = await stage.project();
  project.configure({ models: { scripted: { prices: { input: 3, output: 15 } } } });
  const run = new Run(project, 1);
  const { page, press, field, sees, heading, tab, audit } = await visit(`/w/${project.slug}/equipos/crew`);
  await page.locator('textarea[name=text]').fill('Open the shop.');
  await field('Cap in dollars (optional)').fill('0,01');
  await field('Cap in dollars (optional)').press('Enter');

  await press('Review');
  await field('Dollars to add').fill('0');
  await sees('Write a number above 0.');
  await field('Dollars to add').fill('1.99');
  await press('Add and resume');
  await run.until(({ budget_dollars }) => budget_dollars === 2);
  await page.goto(`/w/${project.slug}/equipos/crew/objetivos/1`);
  await sees('of $2.00');

  await sees(/The last attempt met: .*Overloaded/);
  await audit();
  await page.getByRole('button', { name: 'Try now' }).dblclick();
  await sees(/ceo has waited [1-9]\d* s for scripted\/scripted/);
  await press('Details');
  await page.getByRole('dialog').getByText('The call ends at its timeout.').waitFor();
  await audit();
  await page.keyboard.press('Escape');
  expect(stage.model.requests).toHaveLength(2);

  hanging.open();
  await heading('Lampson’s own account');
  await sees('No tool was called and nothing changed.');
  await tab('Bill');
  await sees('Cap in dollars');
  await audit();
  await page.goto(`/w/${project.slug}/equipos/crew`);
  await sees(/O-1 · No tool was called/);
});
