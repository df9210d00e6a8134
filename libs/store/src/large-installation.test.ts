import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Guard, LIMITS, ok, type Step, teamSchema, translated, type TurnSettings } from '@lampson/contracts';
import { and, eq } from 'drizzle-orm';
import { startPostgres, type TestServer } from '../../../test/support/servers.ts';
import { addKey, listKeys } from './access/keys.ts';
import { addPerson, findPerson, listPeople, removePerson } from './access/people.ts';
import { loadObjective } from './changes/objective-change.ts';
import { only } from './database.ts';
import { readLedger } from './ledger/read-ledger.ts';
import { dropBacklog } from './notifications/backlog.ts';
import { listObjectives, readObjective } from './objectives/read-objectives.ts';
import { pauseObjective, replyToObjective } from './objectives/reply.ts';
import { addObjective } from './objectives/start-objective.ts';
import { allProjects, findProject, listProjects } from './projects/projects.ts';
import { addRoutine } from './routines/edit-routine.ts';
import { changeRoutine, loadRoutine } from './routines/load-routine.ts';
import { changeObjective } from './scheduling/change-objective.ts';
import { apiKeys, checks, notifications, objectives, people, projects, steps, turns } from './schema/index.ts';
import { readSavedSettings, saveSettings } from './settings/saved-settings.ts';
import { openStore, type Store } from './store.ts';
import { openJournal } from './turns/journal.ts';
import { leaseTurn } from './turns/lease.ts';
import { readTurnSteps } from './turns/read-steps.ts';
import { countWork } from './upkeep/count-work.ts';
import { dumpDatabase } from './upkeep/dump.ts';
import { loadDump } from './upkeep/load-dump.ts';
import { readWhy } from './why/read-why.ts';

const TODAY = '2026-01-01';
const team = teamSchema.parse({ id: 'crew', members: [{ agent: 'ceo' }, { agent: 'dev' }], check: 'make' });
const order = { team, text: 'Go.', budgetTokens: 0 };
const names = (length: number) => Array.from({ length }, (_, at) => `n${at}`);

const daily = { text: 'Look.', when: 'daily' };
const editor = { person: null, timeZone: 'UTC', clock: () => new Date() };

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

test('a member that is woken behind hundreds of notices gets its briefing', async () => {
  const objective = await start('n3');
  await changeObjective(store, objective, async (change) => {
    await change.wake(names(500).map((text) => ({ agent: 'dev', reason: 'notice', text })));
    await change.wake([{ agent: 'dev', reason: 'task_ready', text: 'Go.' }]);
  });
  const ofDev = and(eq(turns.objectiveId, objective.id), eq(turns.agent, 'dev'));
  const held = (await leaseTurn(store, only(await store.db.select().from(turns).where(ofDev)).id))!;
  const journal = await openJournal(held, { timeZone: 'UTC' } as TurnSettings);
  await journal.brief(1_000, () => ({ kind: 'news', text: 'Briefed.' }), '');

  expect([held.turn.status, held.steps.length]).toEqual(['running', 1]);
});

test('a no that also adds tokens is refused', async () => {
  const objective = await start('n4');
  await pauseObjective(store, objective, null);
  const reply = replyToObjective(store, objective, { approved: false, add_tokens: 5 }, null, {} as Guard);

  await expect(reply).rejects.toThrow('A no adds nothing');
});

test("a routine that turned itself off counts as waiting, and its notification is in the sender's language", async () => {
  const key = await addRoutine(store, (await findProject(store, 'n5')).id, daily, editor);
  const { inbox } = await countWork(store);
  for (const failure of names(3)) await changeRoutine(store, key, editor.clock, (it) => it.countFailure(failure));
  await dropBacklog(store);

  expect((await countWork(store)).inbox).toBe(inbox + 1);
  const { notification } = only(await store.db.select().from(notifications));
  expect(translated(notification, 'es').title).toContain('rutina');
});

test("a person's removal ends their routine's approval in advance, on record", async () => {
  const { id: projectId } = await findProject(store, 'n6');
  await store.db.insert(people).values({ name: 'Eva', gitName: 'Eva', gitEmail: '', tokenHash: 'eva' });
  const person = await findPerson(store, 'Eva');
  const key = await addRoutine(store, projectId, { ...daily, preapprove: true }, { ...editor, person });
  await removePerson(store, 'Eva');

  expect(await loadRoutine(store.db, key)).toMatchObject({ preapprove: false, approver: null });
  expect((await readLedger(store, projectId, { after: 0, limit: 9 })).at(-1)?.text).toContain('Eva was removed');
});

test("a restore under another secret keeps the model's key and its headers", async () => {
  const model = { provider: 'mine', apiKey: 'sk-1', headers: { 'x-gateway': 'pass' } };
  await saveSettings(store, 'old', { model });
  using folder = mkdtempDisposableSync(join(tmpdir(), 'dump-'));
  const dump = await dumpDatabase(postgres.url, folder.path, () => {});
  const other = await startPostgres();
  try {
    await loadDump(other.url, folder.path, dump, { place: (project) => project, sealing: { was: 'old', is: 'new' } });
    const restored = await openStore(other.url);
    expect(await readSavedSettings(restored, 'new').finally(() => restored.close())).toMatchObject({ model });
  } finally {
    await other.close();
  }
});
