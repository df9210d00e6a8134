import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Project } from '../support/project.ts';
import { useStage } from '../support/stage.ts';
import { useBrowser } from './browser.ts';

const stage = useStage({ env: { LAMPSON_PROVIDER: undefined, LAMPSON_MODEL: undefined, LAMPSON_BASE_URL: undefined } });
const visit = useBrowser(stage);

test("the model form warns of the Coding Plan, and saves a model's further settings", async () => {
  const { page, press, field, sees, audit } = await visit('/');
  await field('Provider').selectOption('glm-coding');
  await sees('ban your account');

  await field('Provider').selectOption('custom');
  await field('Model').fill('scripted');
  await field('Address').fill(stage.model.url);
  await page.getByText('More settings').click();
  await field('Reasoning effort').selectOption('high');
  await field('Context window, in tokens').fill('64,000');
  await field('Extra headers').fill('X-Gate: one: two\n\nX-Title: Shop');
  await field('Extra request fields').fill('temperature: 0.3');
  await press('Save');
  await sees('must be a JSON object');
  await audit();

  await field('Extra request fields').fill('{"temperature": 0.3}');
  await page.getByText('More settings').click();
  await press('Save');
  await sees('tokens spent today');
  expect(await stage.api('GET', '/v1/settings')).toMatchObject({
    effort: 'high',
    context_window: 64_000,
    body: { temperature: 0.3 },
    header_names: ['X-Gate', 'X-Title'],
  });
});

test("the member editor saves an effort in the agent's file, in Spanish too", async () => {
  const shop = new Project(stage, {});
  const { slug } = await stage.api<{ slug: string }>('POST', '/v1/projects', { path: shop.path });
  await stage.api('PUT', `/w/${slug}/v1/agents/ana`, {});
  await stage.api('PUT', `/w/${slug}/v1/teams/pair`, { members: [{ agent: 'ana' }] });
  const { page, press, field, sees } = await visit(`/w/${slug}/equipos/pair/editar`, { locale: 'es-ES' });
  await press(/^ana/i);
  await field('Esfuerzo de razonamiento').selectOption('low');
  await sees('Cambios sin guardar');
  await press('Guardar');
  await page.getByText('Cambios sin guardar').waitFor({ state: 'hidden' });

  const file = readFileSync(join(shop.path, '.lampson/agents/ana.agent.json'), 'utf8');
  expect(JSON.parse(file).model).toEqual({ effort: 'low' });
});
