import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { LIMITS, ok, type Step, teamSchema } from '@lampson/contracts';
import { eq } from 'drizzle-orm';
import { startPostgres, type TestServer } from '../../../test/support/servers.ts';
import { addKey, listKeys } from './access/keys.ts';
import { addPerson, listPeople, removePerson } from './access/people.ts';
import { loadObjective } from './changes/objective-change.ts';
import { only } from './database.ts';
import { listObjectives, readObjective } from './objectives/read-objectives.ts';
import { addObjective } from './objectives/start-objective.ts';
import { allProjects, findProject, listProjects } from './projects/projects.ts';
import { apiKeys, checks, objectives, people, projects, steps, turns } from './schema/index.ts';
import { openStore, type Store } from './store.ts';
import { readTurnSteps } from './turns/read-steps.ts';
import { readWhy } from './why/read-why.ts';

const TODAY = '2026-01-01';
const team = teamSchema.parse({ id: 'crew', members: [{ agent: 'ceo' }, { agent: 'dev' }], check: 'make' });
const order = { team, text: 'Go.', budgetTokens: 0 };
const names = (length: number) => Array.from({ length }, (_, at) => `n${at}`);

let postgres: TestServer;
let store: Store;

beforeAll(async () => {
  postgres = await startPostgres();
  store = await openStore(postgres.url);
  await store.db.insert(projects).values(names(1_001).map((name) => ({ slug: name, name, path: `/${name}` })));
});

afterAll(async () => {
  await store?.close();
  await postgres?.close();
});

async function start(slug: string) {
  return loadObjective(store.db, await addObjective(store, (await findProject(store, slug)).id, order));
}

test('projects go on past a page', async () => {
  const limit = LIMITS.pageSize;
  expect((await listProjects(store.db, { limit })).at(-1)?.slug).toBe('n999');
  expect(await listProjects(store.db, { after: 'n999', limit })).toMatchObject([{ slug: 'n1000' }]);
  await expect(listProjects(store.db, { after: 'none', limit })).rejects.toThrow(/no project has the slug/);
  expect(await allProjects(store)).toHaveLength(1_001);
});

test('one key or person past the limit is refused, also among several at once', async () => {
  const key = (name: string) => ({ name, prefix: name, hash: name, agents: [], rate: 1 });
  await store.db.insert(apiKeys).values(names(LIMITS.credentials - 1).map(key));
  await Promise.allSettled(['a', 'b', 'c'].map((name) => addKey(store, key(name))));
  expect(await listKeys(store)).toHaveLength(LIMITS.credentials);

  const all = ['Álvaro', 'álvaro', ...names(LIMITS.credentials - 2)];
  await store.db.insert(people).values(all.map((name) => ({ name, gitName: name, gitEmail: '', tokenHash: name })));
  await expect(addPerson(store, { name: 'Bo', git: { name: 'Bo', email: '' } }, 'bo')).rejects.toThrow(/limit of 1000/);
  expect(await removePerson(store, 'álvaro')).toMatchObject({ name: 'álvaro' });
  expect(await listPeople(store)).toHaveLength(LIMITS.credentials - 1);
});

test("an app's Idempotency-Key that was stored as it was sent still matches, for that app alone", async () => {
  const { id, projectId } = await start('n0');
  await store.db.update(objectives).set({ idempotencyKey: '1', keyName: 'till' }).where(eq(objectives.id, id));
  const retry = (name: string) =>
    addObjective(store, projectId, { ...order, idempotencyKey: '1', key: { id: 1, name } });
  expect([await retry('till'), await retry('actions')]).toMatchObject([{ number: 1 }, { number: 2 }]);
});

test('a failed check behind many newer ones is still a reason, and a list shows each objective as it is alone', async () => {
  const first = await start('n1');
  const second = await start('n1');
  const results = ['dev', ...names(25)].map((agent, at) => ({
    objectiveId: first.id,
    branch: `team/crew/${agent}`,
    tree: agent,
    command: 'make',
    passed: at > 0,
    output: '',
    at: new Date(at),
  }));
  await store.db.insert(checks).values(results);
  expect((await readWhy(store, first)).reasons).toContainEqual(
    expect.objectContaining({ blocker: 'failed_check', member: 'dev' }),
  );

  const listed = await listObjectives(store, first.projectId, { limit: 50 }, TODAY);
  expect(listed).toEqual([await readObjective(store, second, TODAY), await readObjective(store, first, TODAY)]);
  expect(listed.map((it) => [it.checks.length, it.checks[0]?.tree, it.ledger[0]?.ref])).toEqual([
    [0, undefined, 'O-2'],
    [20, 'n24', 'O-1'],
  ]);
});

test("a result that lies behind sub-agents' steps is beside its call", async () => {
  const objective = await start('n2');
  const turn = only(await store.db.select().from(turns).where(eq(turns.objectiveId, objective.id)));
  const reply = (calls: string[], thread?: string) =>
    ({ kind: 'reply', reply: { text: '', calls: calls.map((name) => ({ name })) }, usage: null, thread }) as Step;
  const conversation = (thread: string) =>
    names(60).flatMap((text): Step[] => [reply([text], thread), { kind: 'result', result: ok(text), thread }]);
  const journal = [
    reply(names(9)),
    ...names(9).flatMap((text): Step[] => [...conversation(text), { kind: 'result', result: ok(text) }]),
  ];
  await store.db.insert(steps).values(journal.map((step, position) => ({ turnId: turn.id, position, step })));

  const calls = [];
  for (let from: number | null = 0; from !== null;) {
    const page = await readTurnSteps(store, objective, turn.id, from);
    calls.push(...page.steps.flatMap((step) => step.calls));
    from = page.next;
  }
  expect(calls).toHaveLength(9 + 9 * 60);
  expect(calls.filter(({ tool, result }) => tool !== result)).toEqual([]);
});
