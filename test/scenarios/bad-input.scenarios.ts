import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { Objective } from '@lampson/contracts';
import { add, done, rest, send } from '../support/beats.ts';
import { COMPANY } from '../support/project.ts';
import { stage } from './stage.ts';

const refused = (status: number, error: RegExp) => ({ status, body: { error: expect.stringMatching(error) } });

describe('the API', () => {
  test('only health and the OpenAPI document answer without the token, also on localhost', async () => {
    const open = await stage.send<{ paths: Record<string, object> }>('GET', '/v1/openapi.json', undefined, {
      authorization: '',
    });
    const routes = Object.entries(open.body.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [method.toUpperCase(), path.replaceAll(/\{\w+\}/g, '1')] as const),
    );
    expect(routes).toContainEqual(['POST', '/w/1/v1/approvals/1']);

    for (const [method, path] of [...routes, ['GET', '/v1/nothing'], ['GET', '/v1/health/../inbox']] as const) {
      for (const authorization of ['', 'Bearer wrong']) {
        const { status } = await stage.send(method, path, undefined, { authorization });
        expect([method, path, status]).toEqual([method, path, path === '/v1/health' ? 200 : 401]);
      }
    }
  });

  test('each bad request gets its cause, and creates nothing', async () => {
    const project = await stage.project();
    const post = (body: unknown) => project.send('POST', 'objectives', body);

    expect(await post({ text: 'Go.', team: 'crow' })).toEqual(refused(404, /no team "crow".*lampson team new.*crew/));
    expect(await post({ text: 'Go.', agent: 'nobody' })).toEqual(refused(404, /no agent "nobody".*ceo/));
    expect(await post({ text: ' ', team: 'crew' })).toEqual(refused(400, /^text: /));
    expect(await post({ text: 'Go.', team: 'crew', budget_tokens: -1 })).toEqual(refused(400, /^budget_tokens: /));
    expect(await post({ text: 'x'.repeat(100_001), team: 'crew' })).toEqual(refused(400, /100000/));
    expect(await post('{"text": ')).toEqual(refused(400, /not JSON/));
    expect(await project.send('GET', 'objectives/7')).toEqual(refused(404, /no objective O-7/));
    expect(await project.send('GET', 'objectives/seven')).toEqual(refused(400, /like 2, O-2 or o2/));
    expect(await project.send('POST', 'teams/crew/messages', { recipient: 'cfo', message: 'Hi.' })).toEqual(
      refused(404, /ceo, cto/),
    );
    expect(await stage.send('GET', '/w/nowhere/v1/teams')).toEqual(refused(404, /no project "nowhere"/));
    expect(await stage.send('POST', '/v1/projects', { path: join(project.root, 'gone') })).toMatchObject({
      body: { error: expect.stringContaining('gone') },
    });
    expect(await project.api('GET', 'objectives')).toEqual({ objectives: [] });
  });

  test('a project is found by its name, and two of one name are both listed', async () => {
    const project = await stage.project();
    const folder = join(project.root, 'Mi Tienda');
    mkdirSync(folder);
    const { slug } = await stage.api<{ slug: string }>('POST', '/v1/projects', { path: folder });
    await stage.project();

    expect(slug).toMatch(/^mi-tienda-[0-9a-f]{8}$/);
    expect(await stage.api('GET', '/w/Mi%20Tienda/v1/teams')).toMatchObject({ teams: [] });
    expect(await stage.api('GET', '/w/mi-tienda/v1/teams')).toMatchObject({ teams: [] });
    expect(await stage.send('GET', '/w/shop/v1/teams')).toEqual(refused(409, new RegExp(project.slug)));

    mkdirSync(join(project.root, 'Ñandú (2)'.normalize('NFD')));
    await stage.api('POST', '/v1/projects', { path: join(project.root, 'Ñandú (2)'.normalize('NFD')) });
    for (const name of ['Ñandú (2)', 'ñANDÚ (2)', 'Ñandú (2)'.normalize('NFD')]) {
      expect(await stage.api('GET', `/w/${encodeURIComponent(name)}/v1/teams`)).toMatchObject({ teams: [] });
    }
    for (const name of ['Ñandú', '.*', '\0', 'ñ'.repeat(800)]) {
      expect((await stage.send('GET', `/w/${encodeURIComponent(name)}/v1/teams`)).status).toBe(404);
    }
  });

  test('requests with one Idempotency-Key make one objective', async () => {
    stage.play({ ceo: [[rest]] });
    const project = await stage.project();
    const post = (text: string) =>
      project.send<Objective>('POST', 'objectives', { text, team: 'crew' }, { 'idempotency-key': 'k' });
    const answers = await Promise.all([1, 2, 3].map(() => post('Go \0 \ud83d.')));

    expect(answers).toMatchObject(Array(3).fill({ status: 201, body: { id: 1 } }));
    expect((await post('Something else.')).status).toBe(409);
  });
});

describe('a project', () => {
  test('a broken team file is reported by name, field and reason, and the other teams go on', async () => {
    const { project, run } = await stage.start({ ceo: [[done()]] });
    project.write(
      '.lampson/teams/loop.team.json',
      '{"id": "loop", "members": [{"agent": "dev", "reports_to": "cfo"}]}',
    );
    const problem = /loop\.team\.json.*members\[0\]\.reports_to.*"cfo" is not a member/;

    expect(await project.api('GET', 'teams')).toMatchObject({
      teams: [{ id: 'crew', lead: 'ceo' }],
      errors: [expect.stringMatching(problem)],
    });
    expect(await project.send('POST', 'objectives', { text: 'Go.', team: 'loop' })).toEqual(refused(422, problem));
    await run.until('done');
  });

  test('a team file that breaks in mid-objective pauses it, and a reply after the fix goes on with nothing lost', async () => {
    const { project, run } = await stage.start({ ceo: [[rest], [done()]] });
    await run.idle();
    project.write('.lampson/teams/crew.team.json', '{"id": "crew", "members": [');
    await run.reply({ text: 'Finish now.' });
    expect((await run.until('paused')).question).toContain('crew.team.json');

    project.writeTeam(COMPANY);
    await run.reply({});
    await run.until('done');
    expect(stage.briefingsOf('ceo')[1]).toContain('Finish now.');
  });

  test('a repository with no commit is refused with the fix', async () => {
    const project = await stage.project({ git: false });
    project.git('init', '--quiet');

    expect(await project.send('POST', 'objectives', { text: 'Go.', team: 'crew' })).toEqual(
      refused(422, /no commit[^]*git commit/),
    );
  });

  test("a member whose copy cannot be made does not work, least of all in the person's checkout", async () => {
    stage.play({ ceo: [[[add('Till', { owner: 'dev' }), rest]]] });
    const project = await stage.project();
    project.write('.lampson/worktrees/dev', 'A file is in the way.');
    const run = await project.give();
    await run.idle();

    expect(await stage.inbox()).toContainEqual(
      expect.objectContaining({ question_kind: 'copy', text: expect.stringContaining('worktrees/dev') }),
    );
    expect(stage.requestsOf('dev')).toEqual([]);

    rmSync(join(project.path, '.lampson/worktrees/dev'));
    await run.reply({});
    await stage.request('dev');
  });
});

describe('the model', () => {
  test('a wrong key pauses once and says where to set it, and the right one is used with no restart', async () => {
    const { project, run } = await stage.start(({ headers }) =>
      headers.authorization === 'Bearer right'
        ? done()
        : { status: 401, body: { error: { message: 'Incorrect API key' } } },
    );
    expect(await run.until('paused')).toMatchObject({
      spent: 0,
      question_kind: 'provider',
      question: expect.stringContaining('LAMPSON_API_KEY'),
    });
    expect(stage.model.requests).toHaveLength(1);

    project.configure({ keys: { scripted: 'right' } });
    await run.reply({});
    expect((await run.until('done')).turns).toBe(1);
    project.configure({});
  });

  test('a missing key is named before any request', async () => {
    const { run } = await stage.start({}, { agents: { ceo: { model: { provider: 'deepseek' } } } });

    expect((await run.until('paused')).question).toContain('LAMPSON_API_KEY_DEEPSEEK');
  });

  test('an empty balance met by several members is one pause and one inbox item', async () => {
    const broke = { status: 402, body: { error: { message: 'Insufficient Balance' } } };
    const { run } = await stage.start({
      ceo: [[[send('cto', 'Go.'), send('cmo', 'Go.')], broke]],
      cto: [[broke]],
      cmo: [[broke]],
    });
    await run.until('paused');
    await run.idle();

    expect(await stage.inbox()).toMatchObject([{ kind: 'pause', text: expect.stringMatching(/credit/i) }]);
    expect(await run.ledger('objective_paused')).toHaveLength(1);
    expect(stage.model.requests.length).toBeLessThanOrEqual(4);
  });

  test("another project's turn shares the wait for a rate limit, and sends nothing meanwhile", async () => {
    const limited = { status: 429, headers: { 'retry-after': '600' }, body: { error: { message: 'Slow down' } } };
    stage.play(() => limited);
    const project = await stage.project();
    project.configure({ keys: { scripted: 'crowded' } });
    const first = await project.give();
    await first.idle();
    const other = await (await stage.project({ agents: { ceo: { model: { model: 'another' } } } })).give();
    await other.idle();
    // A change of key ends their waits, and they would then meet the limit on the key of the next test.
    for (const run of [other, first]) await run.act('cancel');
    project.configure({});

    expect(await other.ledger('turn_parked')).toMatchObject([{ text: "Waits for the provider's rate limit" }]);
    expect(stage.model.requests).toHaveLength(1);
  });

  test('a rate limit is waited out as told, off the worker, and costs nothing', async () => {
    const times: number[] = [];
    const { run } = await stage.start(() =>
      times.push(Date.now()) === 1
        ? { status: 429, headers: { 'retry-after': '2' }, body: { error: { message: 'Slow down' } } }
        : done(),
    );
    await run.until('done');

    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(2_000);
    expect(await run.ledger('turn_parked')).toMatchObject([{ text: expect.stringContaining('Waits 2 s') }]);
    expect(await run.ledger('spend')).toHaveLength(1);
  });
});
