import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Approval, Message, Objective, Turn, TurnSteps } from '@lampson/contracts';
import postgres from 'postgres';
import { Account, CHECKOUT } from '../support/account.ts';
import { eventually } from '../support/eventually.ts';
import type { Program } from '../support/program.ts';
import { startPostgres, type TestServer } from '../support/servers.ts';

const [PERSON, SCRAPER, GUARD] = ['person-token-1', 'scraper-token-2', 'guard-token-3'];
const MIGRATION_LOCK = 0x1a_4d_50_01;
const account = new Account({
  env: { LAMPSON_WEB_TOKEN: PERSON, LAMPSON_METRICS_TOKEN: SCRAPER, LAMPSON_GUARD_TOKEN: GUARD },
});
let database: TestServer;
let sql: postgres.Sql;
let services: Record<'guard' | 'api' | 'worker', { program: Program; url: string }>;

async function serve(name: string, env = {}) {
  const program = account.launch(['serve', name, '--port', '0'], { env: { LAMPSON_KEEP_OUTPUT_DAYS: '0', ...env } });
  const [, url = ''] = await program.printed(/"url":"([^"]+)","msg":"ready"/);
  return { program, url };
}

const get = (url: string, token = '') => fetch(url, { headers: { authorization: `Bearer ${token}` } });
const read = async <Body>(route: string) =>
  (await get(`${services.api.url}/w/shop/v1/${route}`, PERSON)).json() as Body;
const linesOf = ({ stderr }: Program) =>
  stderr
    .trim()
    .split('\n')
    .map((line): unknown => JSON.parse(line));

/** The services start on the first release's data. Both wait for the lock, and are let go at the same moment. */
beforeAll(async () => {
  database = await startPostgres();
  sql = postgres(database.url, { max: 1, onnotice: () => {} });
  await sql.unsafe(readFileSync(join(CHECKOUT, 'test/operations/finished-objective.sql'), 'utf8'));
  await sql`reset search_path`;
  const guard = await serve('guard', { LAMPSON_GUARD_URL: 'http://127.0.0.1:0' });
  Object.assign(account.env, { LAMPSON_GUARD_URL: guard.url, LAMPSON_DATABASE_URL: database.url });

  await sql`select pg_advisory_lock(${MIGRATION_LOCK})`;
  const starting = Promise.all([serve('api'), serve('worker')]);
  const waiting = async () => (await sql`select from pg_locks where locktype = 'advisory' and not granted`).count === 2;
  await eventually(waiting, () => 'two services at the lock');
  await sql`select pg_advisory_unlock(${MIGRATION_LOCK})`;
  const [api, worker] = await starting;
  services = { guard, api, worker };
});
afterAll(async () => {
  await sql.end();
  await account.stop();
  await database.close();
});

test('replicas that start together apply each migration once', async () => {
  const journal = readFileSync(join(CHECKOUT, 'libs/store/migrations/meta/_journal.json'), 'utf8');
  const applied = await sql`select created_at from drizzle.__drizzle_migrations order by id`;
  expect(applied.map((row) => row.created_at)).toEqual(journal.match(/(?<="when": )\d+/g));
});

test('a service that loses Postgres late in its start begins again', async () => {
  await sql`begin`;
  await sql`lock table webhook_settings`;
  const starting = serve('api');
  const atLastWrite = sql`from pg_locks where relation = 'webhook_settings'::regclass and mode = 'RowExclusiveLock' and not granted`;
  await eventually(async () => (await sql`select pg_terminate_backend(pid) ${atLastWrite}`).count > 0);
  await sql`commit`;
  const { program, url } = await starting;

  expect(program.stderr).toContain('The start failed, and begins again');
  expect((await get(`${url}/w/shop/v1/objectives/1`, PERSON)).status).toBe(200);
  expect((await program.stop()).code).toBe(0);
});

test("the first release's finished objective opens whole", async () => {
  const objective = await read<Objective>('objectives/1');
  const { turns } = await read<{ turns: Turn[] }>('objectives/1/turns');
  const { approvals } = await read<{ approvals: Approval[] }>('approvals');

  expect(objective).toMatchObject({
    ref: 'O-1',
    team: 'empresa',
    status: 'done',
    turns: 8,
    spent: 15_360,
    budget_tokens: 700_000,
  });
  expect(objective.result).toBe(
    'Release 0.2 is on main: task priority with tests, requirements, changelog and announcement. npm test passes.',
  );
  expect(objective.tasks).toMatchObject([
    { id: 1, title: 'Write the requirements for priority', status: 'done', owner: 'cpo', depends: [] },
    { id: 2, title: 'Implement priority with tests', status: 'done', owner: 'dev', depends: [1] },
    { id: 3, title: 'Write the changelog and the announcement', status: 'done', owner: 'cmo', depends: [1] },
  ]);
  expect((await read<{ messages: Message[] }>('objectives/1/messages')).messages).toMatchObject([
    {
      id: 1,
      sender: 'ceo',
      recipient: 'cto',
      message: "Review the Dev's work when it is ready. The merge is approved, so go straight ahead.",
    },
  ]);
  expect(
    turns.map(({ id, agent, woken_by, ended_as, spent }) => [id, agent, ...woken_by, ended_as, spent].join(' ')),
  ).toEqual([
    '1 ceo objective answered 2576',
    '2 cpo task_ready answered 2483',
    '3 cmo task_ready answered 1852',
    '4 ceo advanced answered 692',
    '5 dev task_ready answered 3172',
    '6 ceo review answered 781',
    '7 cto review answered 2351',
    '8 ceo advanced closed 1453',
  ]);
  expect(
    approvals
      .map(
        ({ id, requester, status, preview }) =>
          `${id} ${requester} ${status} ${preview.branch} ${preview.commits[0]?.sha.slice(0, 7)}`,
      )
      .sort(),
  ).toEqual([
    '1 cto approved team/empresa/dev 514fb13',
    '2 ceo approved team/empresa/cpo a298e62',
    '3 ceo approved team/empresa/cmo bb23db6',
  ]);
  expect(await read('ledger/verify')).toEqual({
    ok: true,
    entries: 70,
    head: '083d5ddaecda9eba01dbd976e377a040638422e196ce27b9498ffa6d708c14f8',
    problem: '',
  });
});

test('old tool output is removed, and the calls, their usage, the ledger and an open turn stay', async () => {
  const record = () => Promise.all([read('objectives/1/spend'), read('ledger/verify')]);
  const [before, recorded] = [await read<TurnSteps>('objectives/1/turns/5'), await record()];
  expect([before.output_removed_at, before.steps[1]?.calls[0]?.result]).toEqual([
    null,
    '#2 [doing, dev, after #1] Implement priority with tests',
  ]);

  // Copies of the objective: one too young, one still open, and one closed whose turn is not over. They sort first.
  await sql`update objectives set updated_at = now() - interval '31 days'`;
  await sql`insert into objectives (id, project_id, number, crew, team, text, budget_tokens, status, updated_at)
    overriding system value select -n, 1, n, n, team, text, 0, kept.status, now() - make_interval(days => age) from objectives,
    (values (2, 'done', 29), (3, 'paused', 31), (4, 'cancelled', 31)) kept (n, status, age)`;
  await sql`insert into turns (objective_id, agent, status, due_at, woken_by) values (-4, 'ceo', 'parked', now(), '{}')`;
  const { program } = await serve('worker', { LAMPSON_KEEP_OUTPUT_DAYS: '30' });
  await program.printed(/Removed the tool output/);
  await program.stop();

  const steps = before.steps.map((step) => ({ ...step, calls: step.calls.map((call) => ({ ...call, result: '' })) }));
  expect(await read('objectives/1/turns/5')).toEqual({ ...before, steps, output_removed_at: expect.any(Number) });
  expect(await record()).toEqual(recorded);
  expect([...(await sql`select number from objectives where output_removed_at is not null`)]).toEqual([{ number: 1 }]);
  expect(linesOf(program)).toContainEqual(
    expect.objectContaining({ level: 'info', project: 'shop-e7c7ea0b', objective: 1 }),
  );
});

test('metrics need a token, which opens nothing else, and no label comes from a caller', async () => {
  const { api, worker, guard } = services;
  for (const path of ['/w/made-up/v1/objectives/77', '/made-up']) await get(api.url + path, PERSON);
  await get(`${api.url}/v1/health`);
  const scrape = async ({ url }: { url: string }) => {
    for (const wrong of ['', 'wrong']) expect((await get(`${url}/v1/metrics`, wrong)).status).toBe(401);
    return (await get(`${url}/v1/metrics`, SCRAPER)).text();
  };

  const ofApi = await scrape(api);
  expect(ofApi).toContain(
    'lampson_request_seconds_count{route="/w/:project/v1/objectives/:id",method="GET",status="4xx"} 1\n',
  );
  expect(ofApi).toContain('lampson_tokens_total 15360\n');
  expect(ofApi).toContain('lampson_objectives{status="active"} 0\n');
  expect(ofApi).not.toMatch(/made-up|shop/);
  expect(await scrape(worker)).toMatch(/^lampson_jobs 0$[^]*^process_resident_memory_bytes \d+$/m);
  expect(await scrape(guard)).toMatch(/^lampson_guard_call_seconds_count\{call="health",outcome="ok"\} [1-9]/m);
  expect((await get(`${api.url}/v1/metrics`, PERSON)).headers.get('content-type')).toContain('version=0.0.4');
  expect((await get(`${api.url}/v1/inbox`, SCRAPER)).status).toBe(401);
});

test('a failed request is logged with its place, and with no secret and none of its values', async () => {
  await sql`alter table steps rename to steps_away`;
  const { status } = await get(`${services.api.url}/w/shop/v1/objectives/O-1/turns/5?token=${PERSON}`, PERSON);
  await sql`alter table steps_away rename to steps`;
  await services.api.program.printed(/A request failed"}\n/);

  expect(status).toBe(500);
  const err = expect.objectContaining({ cause: expect.objectContaining({ code: '42P01' }) });
  expect(linesOf(services.api.program).find((line) => Object(line).msg === 'A request failed')).toMatchObject({
    level: 'error',
    project: 'shop',
    objective: 1,
    turn: 5,
    err,
  });
  expect(services.api.program.stderr).not.toMatch(/person-token|params/);

  // A secret that reaches a line by any route, here as a project's name.
  await sql`alter table projects rename to projects_away`;
  await get(`${services.api.url}/w/${new URL(database.url).password}/v1/objectives`, PERSON);
  await sql`alter table projects_away rename to projects`;
  expect(await services.api.program.printed(/"project":"\[redacted\]"/)).not.toBeNull();
});

test('a backup of the services restores into an empty database, and not over one in use', async () => {
  const [file, LAMPSON_HOME] = [join(account.folder, 'backup.tar.gz'), join(account.folder, 'second')];
  expect(await account.cli(['backup', file])).toMatchObject({ code: 0, stderr: '' });
  expect(await account.cli(['restore', file], { env: { LAMPSON_HOME } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('LAMPSON_DATABASE_URL is not empty'),
  });

  await sql`create database second`;
  const LAMPSON_DATABASE_URL = new URL('/second', database.url).href;
  expect(await account.cli(['restore', file], { env: { LAMPSON_HOME, LAMPSON_DATABASE_URL } })).toMatchObject({
    code: 0,
  });
  const second = postgres(LAMPSON_DATABASE_URL, { max: 1 });
  const contents = async (client: postgres.Sql) => {
    // A running worker keeps rewriting its row in `workers`.
    const tables =
      await client`select tablename from pg_tables where schemaname = 'public' and tablename <> 'workers' order by 1`;
    return Promise.all([
      client`select sequencename, last_value from pg_sequences where schemaname = 'public' order by 1`,
      client`select pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace order by 1`,
      ...tables.map(({ tablename }) => client`select each::text from ${client(tablename)} each order by 1`),
    ]);
  };
  expect(await contents(second).finally(() => second.end())).toEqual(await contents(sql));
});

test('without git-guard, the API and a worker are alive and not ready', async () => {
  const health = (query: string) =>
    Promise.all(
      [services.api, services.worker].map(async ({ url }) => (await fetch(`${url}/v1/health${query}`)).status),
    );
  expect(await health('')).toEqual([200, 200]);
  await services.guard.program.stop();
  expect([await health(''), await health('?probe=live')]).toEqual([
    [503, 503],
    [200, 200],
  ]);
});

test('a database that a newer Lampson has migrated is refused', async () => {
  await sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)`;
  expect(await account.cli(['serve', 'worker'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/written by a newer Lampson.*Upgrade Lampson/),
  });
});
