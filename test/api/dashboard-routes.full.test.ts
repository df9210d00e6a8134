import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import {
  type Entry,
  type FolderTeam,
  type Installation,
  type Objective,
  overviewSchema,
  spendSchema,
  type StartedDemo,
  type Templates,
  turnStepsSchema,
} from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { add, bash, done, rest } from '../support/beats.ts';
import { eventually } from '../support/eventually.ts';
import type { Project } from '../support/project.ts';
import { useStage } from '../support/stage.ts';
import { bearer } from './listener.ts';

const stage = useStage({ env: { LAMPSON_API_KEY: 'sk-environment' } });

describe('settings', () => {
  afterEach(() => stage.api('PUT', '/v1/settings', { model: null, daily_tokens: null }));
  const probe = (model?: object) => stage.api('POST', '/v1/settings/test', { model });
  const keysSent = () => stage.model.requests.map(({ headers }) => headers.authorization);

  test('show the environment, then what was saved, and never a key', async () => {
    const before = await stage.api<Installation>('GET', '/v1/settings');
    expect(before).toMatchObject({ ready: true, provider: 'scripted', has_key: true, source: 'environment' });
    expect(before.providers).toContainEqual(expect.objectContaining({ id: 'ollama', needs_key: false }));
    await stage.api('PUT', '/v1/settings', {
      model: { provider: 'Mine', base_url: stage.model.url, api_key: 'sk-saved' },
    });
    const after = await stage.api('PUT', '/v1/settings', { daily_tokens: 10 });
    expect(after).toMatchObject({ provider: 'mine', has_key: true, source: 'saved', daily_tokens: 10 });
    expect(JSON.stringify([before, after])).not.toContain('sk-');

    const { run } = await stage.start({ ceo: [[done()]] });
    expect((await run.until(({ question }) => question)).question).toContain('installation');
  });

  test('refuse a model that could not be called', async () => {
    const { status, body } = await stage.send('PUT', '/v1/settings', { model: { provider: 'mine' } });
    expect([status, body.error]).toEqual([400, expect.stringContaining('has no address')]);
  });

  test('are tested with one tool call, which saves nothing', async () => {
    stage.play(({ headers }) =>
      headers.authorization === 'Bearer sk-good' ? call('ping', { word: 'ready' }) : { status: 401 },
    );
    const model = { provider: 'mine', base_url: stage.model.url };
    expect(await probe({ ...model, api_key: 'sk-good' })).toEqual({ ok: true, problem: null });
    expect(await probe({ ...model, api_key: 'sk-bad' })).toEqual({
      ok: false,
      problem: expect.stringContaining('dashboard'),
    });
    expect(await stage.api('GET', '/v1/settings')).toMatchObject({ source: 'environment' });
  });

  test("save a model's options, and keep its headers secret and for their address", async () => {
    const here = { provider: 'scripted', model: 'scripted', base_url: stage.model.url };
    const options = { effort: 'high', max_output: 3000, body: { top_k: 5 }, fallback: 'scripted/spare' };
    const save = (model: object) => stage.api<Installation>('PUT', '/v1/settings', { model: { ...here, ...model } });
    await save({ ...options, headers: { 'X-Gate': 'Bearer gate-12345' } });
    const shown = await save({ fallback: null });
    expect(shown).toMatchObject({ effort: 'high', max_output: 3000, body: { top_k: 5 }, header_names: ['X-Gate'] });
    expect(JSON.stringify(shown)).not.toMatch(/gate-12345|spare/);

    const { run } = await stage.start({ ceo: [[bash('echo gate-$((12344 + 1))'), done()]] });
    await run.until(({ status }) => status === 'done');
    const { headers, body } = stage.model.requests[1]!;
    expect(headers['x-gate']).toBe('Bearer gate-12345');
    expect(body).toMatchObject({ reasoning_effort: 'high', max_tokens: 3000, top_k: 5 });
    expect(JSON.stringify(body)).toContain('[redacted]');

    const moved = await save({ base_url: stage.model.url.replace('127.0.0.1', 'localhost') });
    expect([moved.header_names, moved.effort]).toEqual([[], undefined]);
  });

  test.each([
    [{ body: { n: 2 } }, `Remove "n" from body in the dashboard's settings`],
    [{ fallback: 'mine/default' }, 'circle'],
    [{ effort: 'hard' }, 'effort'],
  ])('refuse %j', async (options, words) => {
    const model = { provider: 'mine', base_url: stage.model.url, ...options };
    const { status, body } = await stage.send('PUT', '/v1/settings', { model });
    expect([status, body.error]).toEqual([400, expect.stringContaining(words)]);
  });

  test('keep a key only for the address that it was given for', async () => {
    stage.play(() => call('ping', { word: 'ready' }));
    const here = { provider: 'scripted', model: 'other', base_url: stage.model.url };
    const elsewhere = { ...here, base_url: stage.model.url.replace('127.0.0.1', 'localhost') };
    await probe(here);
    await probe(elsewhere);
    await stage.api('PUT', '/v1/settings', { model: { ...here, api_key: 'sk-saved' } });
    await probe(here);
    await probe(elsewhere);
    expect(keysSent()).toEqual(
      ['Bearer sk-environment', undefined, 'Bearer sk-saved', undefined].flatMap((key) => [key, key]),
    );
  });
});

test("the demo team works up to its approval, with no call to the person's model", async () => {
  stage.play({});
  const { project, objective } = await stage.api<StartedDemo>('POST', '/v1/demo');
  const asked = await eventually(async () => (await stage.inbox()).find((item) => item.project === project.slug));
  expect(asked).toMatchObject({ kind: 'approval', objective, approval: { kind: 'merge' } });
  const approvals = (query: string) => stage.api('GET', `/w/${project.slug}/v1/approvals?${query}`);
  expect(await approvals(`objective=O-${objective}&bytes=1&after=${asked.id - 1}`)).toMatchObject({
    approvals: [{ id: asked.id }],
  });
  expect(await approvals(`objective=${objective + 1}`)).toEqual({ approvals: [] });
  expect(await approvals(`objective=${objective + 1}&bytes=1`)).toEqual({ approvals: [], next: null });
  await stage.api<Objective>('POST', `/w/${project.slug}/v1/objectives/${objective}/cancel`);
  expect(stage.model.requests).toEqual([]);
});

describe.each([
  ['teams/crew', '.lampson/teams/crew.team.json', '"members": [{"agent": "ceo"}],', 'crew'],
  ['agents/ceo', '.lampson/agents/ceo.agent.json', '', 'ceo'],
])('the file behind %s', (route, path, fields, id) => {
  const handWritten = (description: string) =>
    `{\n  // Mine\n  "id": "${id}", ${fields} "x": 1, "description": "${description}"\n}`;
  const request = (project: Project, headers = {}, file?: object) =>
    fetch(stage.lampson.url + project.url(route), {
      headers: { ...bearer(stage.lampson.token), ...headers },
      ...(file && { method: 'PUT', body: JSON.stringify(file) }),
    });

  test('is saved over the version that was read, and over no other', async () => {
    const project = await stage.project();
    project.write(path, handWritten('first'));
    const read = await request(project);
    const { x: _unknown, ...file } = (await read.json()) as Record<string, unknown>;
    const saved = await request(project, { 'if-match': read.headers.get('etag') }, { ...file, description: 'second' });
    expect(saved.status).toBe(200);
    expect(project.read(path)).toMatch(/\/\/ Mine[^]*"x": 1[^]*second/);
    expect((await request(project)).headers.get('etag')).toBe(saved.headers.get('etag'));

    project.write(path, handWritten('by hand'));
    for (const headers of [{ 'if-match': saved.headers.get('etag') }, { 'if-none-match': '*' }]) {
      expect((await request(project, headers, file)).status).toBe(412);
    }
    expect((await request(project, {}, { ...file, description: 7 })).status).toBe(400);
    expect(project.read(path)).toBe(handWritten('by hand'));
  });
});

test('a team is made from a template in a new folder', async () => {
  const { templates } = await stage.api<Templates>('GET', '/v1/templates');
  const { project, team } = await stage.api<FolderTeam>('POST', '/v1/teams', { id: 'actions', template: 'support' });
  expect(project.path).toBe(join(stage.lampson.home, 'equipos/actions'));
  expect(team.members).toMatchObject(templates.find(({ id }) => id === 'support')!.members);
});

test('a team that is refused leaves no folder and no project', async () => {
  const { project } = await stage.api<FolderTeam>('POST', '/v1/teams', { id: 'twice' });
  await stage.api('POST', '/v1/projects/forget', { path: project.path });
  const before = await stage.api('GET', '/v1/projects');
  for (const team of [{ id: 'lost', template: 'suport' }, { id: 'solo' }]) {
    expect((await stage.send('POST', '/v1/teams', team)).status).toBe(400);
    expect(existsSync(join(stage.lampson.home, 'equipos', team.id))).toBe(false);
  }
  expect((await stage.send('POST', '/v1/teams', { id: 'twice' })).status).toBe(409);
  expect(await stage.api('GET', '/v1/projects')).toEqual(before);
});

test('a name that comes with a path is said to be unused', async () => {
  const { path, slug } = await stage.project();
  const register = (name: string) => stage.api('POST', '/v1/projects', { path, name });
  expect(await register('shop')).toEqual({ path, slug, name: 'shop' });
  expect(await register('Store')).toMatchObject({
    name: 'shop',
    notice: expect.stringContaining('"Store" was not used'),
  });
});

test("an objective's work shows in the overview, its steps, its spend and the filtered ledger", async () => {
  const beats = [
    { text: 'First this.', calls: [bash('echo one'), add('Paint 100% of Área [b]', { owner: '' })] },
    rest,
  ];
  const { project, run } = await stage.start({ ceo: [beats] });
  await run.until('waiting');
  const { spent } = await run.idle();

  const moved = await stage.project();
  renameSync(moved.path, `${moved.path}-moved`);
  const { projects } = overviewSchema.parse(await stage.api('GET', '/v1/overview'));
  expect(projects.find(({ slug }) => slug === moved.slug)?.errors).toHaveLength(1);
  expect(projects.find(({ slug }) => slug === project.slug)).toMatchObject({
    teams: [{ id: 'crew', lead: 'ceo' }],
    objectives: [{ id: 1, status: 'waiting', question_kind: 'question', spent, tasks_done: 0, tasks_total: 1 }],
    waiting: 1,
    last_entry: (await run.ledger()).length,
  });

  const [turn] = await run.turns();
  const { steps } = turnStepsSchema.parse(await project.api('GET', `objectives/1/turns/${turn!.id}`));
  expect(steps.map(({ kind }) => kind)).toEqual(['briefing', 'reply', 'reply', 'reply']);
  expect(steps[1]).toMatchObject({
    text: 'First this.',
    calls: [
      { tool: 'bash', result: expect.stringContaining('one') },
      { tool: 'board', result: expect.stringContaining('#1') },
    ],
  });
  const { points } = spendSchema.parse(await project.api('GET', 'objectives/1/spend'));
  expect([points.length, points.at(-1)?.spent]).toEqual([3, spent]);

  const ledger = async (query: string) => (await project.api<{ entries: Entry[] }>('GET', `ledger?${query}`)).entries;
  expect((await ledger('before=6&limit=2')).map(({ id }) => id)).toEqual([4, 5]);
  expect(await ledger('kind=question,task_added&actor=CEO')).toMatchObject([
    { kind: 'task_added' },
    { kind: 'question' },
  ]);
  for (const text of ['PAINT 100%', 'área [B', 'ÁREA'.normalize('NFD')]) {
    expect(await ledger(`q=${encodeURIComponent(text)}`)).toMatchObject([{ kind: 'task_added' }]);
  }
  expect(await ledger('q=%00&actor=%00')).toEqual([]);

  const awaited = ledger('kind=objective_cancelled&wait=20');
  await project.api('POST', 'tasks', { objective: 1, title: 'Sweep' });
  await run.act('cancel');
  expect(await awaited).toHaveLength(1);
  await run.idle();

  const lists = ['ledger?after=&limit=&before=&kind=&objective=', 'approvals?status=', 'objectives?before='];
  for (const route of [...lists, 'objectives/1/bill?limit=&format=']) {
    expect(await project.api('GET', route)).toEqual(await project.api('GET', route.split('?')[0]!));
  }
});

test('a long turn is paged with each call beside its result', async () => {
  const listings = Array.from({ length: 599 }, () => call('board', { action: 'list' }));
  const beats = [[add('a'), ...listings], [add('b')]];
  const { project, run } = await stage.start({ ceo: [[...beats, rest]] });
  await run.until('waiting');
  await run.idle();
  const route = `objectives/1/turns/${(await run.turns())[0]!.id}`;
  const first = turnStepsSchema.parse(await project.api('GET', route));
  const second = turnStepsSchema.parse(await project.api('GET', `${route}?from=${first.next}`));
  expect(second.next).toBeNull();
  const calls = [...first.steps, ...second.steps].flatMap((step) => step.calls);
  expect(calls.map(({ result }) => typeof result)).toEqual(Array.from({ length: 602 }, () => 'string'));
});
