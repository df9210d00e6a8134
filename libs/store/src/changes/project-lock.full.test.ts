import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { PERSON, teamSchema } from '@lampson/contracts';
import { sql } from 'drizzle-orm';
import { startPostgres, type TestServer } from '../../../../test/support/servers.ts';
import { moveTaskAsPerson } from '../board/person-moves.ts';
import { isDiskFull, only } from '../database.ts';
import { verifyLedger } from '../ledger/verify-ledger.ts';
import { addObjective } from '../objectives/start-objective.ts';
import { writeToMember } from '../objectives/write-to-member.ts';
import { findProject, saveProject } from '../projects/projects.ts';
import { workers } from '../schema/index.ts';
import { insertRow } from '../statement.ts';
import { openStore, type Store } from '../store.ts';
import type { Claim } from '../testing/claimant.ts';
import { leaseTurn } from '../turns/lease.ts';
import { changeProject } from './project-change.ts';

const RACES = Number(process.env.RACES ?? 100);
const BOARD = 25;
const RACERS = ['ana', 'ben', 'eva'];
const team = teamSchema.parse({ id: 'crew', members: RACERS.map((agent) => ({ agent })) });

let postgres: TestServer;
let store: Store;
const claimants: ChildProcess[] = [];

beforeAll(async () => {
  postgres = await startPostgres();
  store = await openStore(postgres.url);
});

afterAll(async () => {
  for (const claimant of claimants) claimant.kill();
  await store?.close();
  await postgres?.close();
});

async function newProject(name: string) {
  await saveProject(store, { slug: name, name, path: `/${name}` });
  return (await findProject(store, name)).id;
}

/** A project with free tasks and a queued turn for each racer. */
async function newBoard(name: string, tasks: number) {
  const projectId = await newProject(name);
  const key = await addObjective(store, projectId, { team, text: 'Race.', budgetTokens: 0 });
  for (const recipient of RACERS) await writeToMember(store, projectId, team, { recipient, message: 'Go.' }, null);
  for (let left = tasks; left > 0; left--) {
    await moveTaskAsPerson(store, key, { title: 'Prize' }, [], null);
  }
  const turns = await store.db.execute<{ id: number }>(
    sql`select t.id from turns t join objectives o on o.id = objective_id where project_id = ${projectId} order by agent`,
  );
  return { projectId, turns: turns.map(({ id }) => id) };
}

async function ask(claimant: ChildProcess, claim: Claim) {
  claimant.send(claim);
  return (await once(claimant, 'message'))[0] as string;
}

test(
  `of three processes that claim a task at once, one wins and the others are told who, ${RACES} times`,
  async () => {
    const program = fileURLToPath(new URL('../testing/claimant.ts', import.meta.url));
    const execArgv = ['--experimental-transform-types', '--no-warnings'];
    claimants.push(...RACERS.map(() => fork(program, [postgres.url], { execArgv })));
    await Promise.all(claimants.map((claimant) => once(claimant, 'message')));
    const wins = new Map<string, number>();

    for (let raced = 0; raced < RACES; raced += BOARD) {
      const tasks = Math.min(BOARD, RACES - raced);
      const { projectId, turns } = await newBoard(`board-${raced}`, tasks);
      const winners: string[] = [];
      for (let task = 1; task <= tasks; task++) {
        const answers = await Promise.all(claimants.map((claimant, at) => ask(claimant, { turn: turns[at]!, task })));
        const winner = RACERS[answers.indexOf('won')]!;
        const refusal = `A task has one owner, and #${task} belongs to ${winner}.`;
        expect(answers).toEqual(RACERS.map((racer) => (racer === winner ? 'won' : refusal)));
        winners.push(winner);
        wins.set(winner, (wins.get(winner) ?? 0) + 1);
      }
      const recorded = await store.db.execute(sql`
        select owner, actor from tasks t join ledger l on l.project_id = t.project_id and ref = '#' || t.id
        where t.project_id = ${projectId} and kind = 'task_claimed' order by t.id`);
      expect([...recorded]).toEqual(winners.map((winner) => ({ owner: winner, actor: winner })));
      expect(await verifyLedger(store, projectId)).toMatchObject({ ok: true });
    }
    expect([...wins.values()].reduce((a, b) => a + b, 0)).toBe(RACES);
    process.stdout.write(`claim races won: ${[...wins].map((pair) => pair.join(' ')).join(', ')}\n`);
  },
  120_000 + RACES * 200,
);

test('a change that loses its connection, and with it the lock, writes nothing and leaves the pool whole', async () => {
  const projectId = await newProject('cut-off');
  const note = { objective: null, actor: PERSON, kind: 'notice', ref: '', text: '' } as const;
  for (let times = 0; times < 12; times++) {
    const cutOff = changeProject(store, projectId, async (change) => {
      const { pid } = only(await change.tx.execute<{ pid: number }>(sql`select pg_backend_pid() as pid`));
      await store.db.execute(sql`select pg_terminate_backend(${pid}, 60000)`);
      change.record(note);
    });
    await expect(cutOff).rejects.toThrow();
  }
  await changeProject(store, projectId, (change) => change.record(note));

  expect(await verifyLedger(store, projectId)).toMatchObject({ ok: true, entries: 1 });
});

test('a change that is kept past its commit cannot write into a later transaction', async () => {
  const kept = await changeProject(store, await newProject('earlier'), (change) => change);
  const write = () => insertRow(kept.tx, workers, { id: 'worker', until: new Date() });

  await expect(changeProject(store, await newProject('later'), write)).rejects.toThrow(
    'after its transaction had ended',
  );
  expect(await store.db.$count(workers)).toBe(0);
});

test('a statement that fails takes the whole change with it, also when its error is caught', async () => {
  const projectId = await newProject('caught');
  const caught = changeProject(store, projectId, async (change) => {
    change.record({ objective: null, actor: PERSON, kind: 'notice', ref: '', text: '' });
    await change.tx.execute(sql`select 1 / 0`).catch(() => {});
  });

  await expect(caught).rejects.toThrow();
  expect(await verifyLedger(store, projectId)).toMatchObject({ ok: true, entries: 0 });
});

test('a full disk is told from other failures, through the error that Drizzle wraps it in', async () => {
  const raise = (code: string) =>
    store.db.execute(sql.raw(`do $$ begin raise using errcode = '${code}'; end $$`)).catch(isDiskFull);

  expect([await raise('disk_full'), await raise('division_by_zero')]).toEqual([true, false]);
});

test('a job that names the wrong project leaves its turn for one that names the right one', async () => {
  const { projectId, turns } = await newBoard('misnamed', 0);

  await expect(leaseTurn(store, turns[0]!, await newProject('bystander'))).rejects.toThrow('is not of project');
  expect((await leaseTurn(store, turns[0]!, projectId))?.turn).toMatchObject({ status: 'running', fence: 1 });
  expect(await leaseTurn(store, turns[0]!, projectId)).toBeNull();
});

test("hundreds of changes that wait for one project do not hold up another's", async () => {
  const [crowded, other] = [await newProject('crowded'), await newProject('other')];
  const held = Promise.withResolvers<void>();
  const waiting = Array.from({ length: 300 }, () => changeProject(store, crowded, () => held.promise));

  expect(await changeProject(store, other, () => 'served')).toBe('served');
  held.resolve();
  await Promise.all(waiting);
});
