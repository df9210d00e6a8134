import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Objective, Overview } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { rest } from '../support/beats.ts';
import { useReceiver } from '../support/receiver.ts';
import { useStage } from '../support/stage.ts';

const stage = useStage();
const receiver = useReceiver();

test('a first webhook is told only what still waits', async () => {
  const ask = (message: string) => [call('objective', { action: 'ask', message })];
  const { run } = await stage.start({ ceo: [ask('Old?'), ask('Still open?')] });
  await run.until('waiting');
  await run.idle();
  await run.reply({ text: 'Yes.' });
  await run.until(({ question }) => question === 'Still open?');
  await stage.api('PUT', '/v1/webhook', { url: receiver.url });
  expect((await receiver.got('question')).body.message).toBe('Still open?');
  await stage.api('DELETE', '/v1/webhook');
});

test("the budget route raises the objective's budget, and leaves a daily cap and the person's pause", async () => {
  const { project, run } = await stage.start({ ceo: [[rest]] }, { team: { budget_daily_tokens: 10 } });
  await run.until(({ question_kind }) => question_kind === 'daily_budget');
  await run.act('pause');
  expect((await project.send('POST', 'objectives/1/budget', { add_tokens: 0 })).status).toBe(400);
  const raised = await project.api<Objective>('POST', 'objectives/1/budget', { add_tokens: 300_000 });
  expect(raised).toMatchObject({ status: 'paused', budget_tokens: 1_000_000 });
  expect(raised.seats[0]).toMatchObject({ cap: 10 });
  expect((await stage.inbox()).map((item) => item.question_kind)).toEqual(['daily_budget', 'pause']);
});

test('the budget route ends a pause for that budget', async () => {
  const { project, run } = await stage.start({ ceo: [[rest]] }, {}, { budget_tokens: 100 });
  await run.until('paused');
  expect(await project.api('POST', 'objectives/1/budget', { add_tokens: 500_000 })).toMatchObject({ status: 'active' });
  await stage.request('ceo');
});

test("a team's files are saved together or not at all", async () => {
  const shop = await stage.project({ members: { ceo: '' } });
  const before = shop.read('.lampson/agents/ceo.agent.json');
  const agents = [
    { id: 'ceo', file: { permission: 'yolo' } },
    { id: 'new', file: {}, etag: null },
  ];
  const members = [{ agent: 'ceo' }, { agent: 'new', reports_to: 'ceo' }];
  const save = async (team: object) => (await shop.send('PUT', 'teams/crew/files', { team, agents })).status;
  expect(await save({ file: { members: [...members, { agent: 'ghost' }] } })).toBe(400);
  expect(await save({ file: { members }, etag: '"old"' })).toBe(412);
  expect([shop.read('.lampson/agents/ceo.agent.json'), shop.read('.lampson/agents/new.agent.json')]).toEqual([
    before,
    null,
  ]);
  expect(await save({ file: { members } })).toBe(200);
  expect(await shop.api('GET', 'agents/ceo')).toMatchObject({ permission: 'yolo' });
});

test("a person's mistakes are worded for a person, in their language", async () => {
  const { project } = await stage.start({ ceo: [[rest]] });
  const error = async (body: object, language = 'en') =>
    (await project.send('POST', 'tasks', { objective: 1, ...body }, { 'accept-language': language })).body.error;
  expect(await error({})).toBe('title: is missing');
  expect(await error({ title: ' ', depends: 3 }, 'es')).toBe(
    'title: no puede quedar vacío; depends: debe ser una lista',
  );
  expect(await error({ title: 'Paint', status: 'doing' })).toMatch(/needs an owner. Choose a member/);
  expect((await project.send('GET', 'objectives/x', undefined, { 'accept-language': 'es' })).body.error).toBe(
    'id: debe ser como 2, O-2 u o2',
  );
});

test("the overview's errors and the sign-in page come in the language asked for", async () => {
  const project = await stage.project();
  const spanish = { 'accept-language': 'fr, es;q=0.8' };
  writeFileSync(join(project.path, '.lampson/teams/bad.team.json'), '{"id": "bad"}');
  const { errors } = (await project.send<{ errors: string[] }>('GET', 'teams', undefined, spanish)).body;
  expect(errors).toEqual([expect.stringContaining('falta')]);
  const { projects } = (await stage.send<Overview>('GET', '/v1/overview', undefined, spanish)).body;
  expect(projects.find(({ slug }) => slug === project.slug)?.errors).toEqual(errors);
  expect(await (await fetch(stage.lampson.url, { headers: spanish })).text()).toContain('<html lang="es">');
});

test("a schedule's id is a number or its digits, and `true` is neither", async () => {
  const project = await stage.project();
  await project.api('POST', 'routines', { text: 'Sweep', team: 'crew', when: 'in 48h' });
  const remove = (id: unknown) => stage.send('POST', `/w/${project.slug}/api/schedules/remove`, { id });
  expect([(await remove(true)).status, (await remove('1')).status]).toEqual([400, 200]);
});

test('a path may start with ~', async () => {
  const shop = join(stage.lampson.env.HOME!, 'code/shop');
  mkdirSync(shop, { recursive: true });
  stage.lampson.own(shop);
  expect(await stage.api('POST', '/v1/projects', { path: '~/code/shop' })).toMatchObject({ path: shop });
});
