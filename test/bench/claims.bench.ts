import { Agent, request } from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import type { Task } from '@lampson/contracts';
import postgres from 'postgres';
import { add, rest } from '../support/beats.ts';
import type { Project } from '../support/project.ts';
import { startPostgres } from '../support/servers.ts';
import { useStage } from '../support/stage.ts';
import { CpuMeter } from './cpu-meter.ts';
import { median, report, timed } from './figures.ts';
import { PAIR } from './measures.ts';

const TASKS = 20;
const PROJECTS = 8;

const stage = useStage({ mode: 'one-process' });
const agent = new Agent({ keepAlive: true });

/** A paused objective with a board, so that a claim starts no turn. */
async function withBoard() {
  const tasks = Array.from({ length: TASKS }, (_, nth) => add(`Task ${nth}`));
  const { project, run } = await stage.start({ ceo: [[[...tasks, rest]]] }, { ...PAIR, git: false });
  await run.until('waiting');
  await run.idle();
  await run.act('pause');
  return project;
}

/** Each pass over the board hands its tasks to the other member. It is not `fetch`, which costs as much as a claim. */
async function claim(project: Project, nth: number) {
  const change = { status: 'doing', owner: Math.floor(nth / TASKS) % 2 === 0 ? 'dev' : 'ceo' };
  const headers = { authorization: `Bearer ${stage.lampson.token}`, 'content-type': 'application/json' };
  const url = stage.lampson.url + project.url(`tasks/${1 + (nth % TASKS)}`);
  const [response] = await once(
    request(url, { method: 'PATCH', headers, agent }).end(JSON.stringify(change)),
    'response',
  );
  const task = JSON.parse(await text(response)) as Task;
  if (task.owner !== change.owner) throw new Error(JSON.stringify(task));
}

test('a claim over HTTP, against one durable UPDATE', async () => {
  const project = await withBoard();
  const bare = await startPostgres();
  const [lampson, floor]: [number[], number[]] = [[], []];
  {
    await using sql = postgres(bare.url);
    await sql`create table tasks as select 1 as id, '' as owner`;
    for (let nth = 0; nth < 1_000; nth++) {
      lampson.push(await timed(() => claim(project, nth)));
      floor.push(await timed(() => sql`update tasks set owner = ${String(nth)} where id = 1`));
    }
  }
  await bare.close();

  report('A claim, ms', { Lampson: median(lampson), floor: median(floor) });
});

test('claims across projects', async () => {
  const projects: Project[] = [];
  while (projects.length < PROJECTS) projects.push(await withBoard());
  const each = 400;
  const claimAll = async (project: Project) => {
    for (let nth = 0; nth < each; nth++) await claim(project, nth);
  };
  const cpu = new CpuMeter(stage.lampson);
  const ms = await cpu.during(() => timed(() => Promise.all(projects.map(claimAll))));

  const { entries } = await projects[0]!.api<{ entries: unknown[] }>('GET', 'ledger?kind=task_updated&limit=1000');
  expect(entries).toHaveLength(each);
  report(`Claims in ${PROJECTS} projects`, { 'a second': (PROJECTS * each) / (ms / 1000) });
  report('  CPU of each, ms', cpu.per(PROJECTS * each));
});
