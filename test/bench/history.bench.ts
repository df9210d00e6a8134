import { join } from 'node:path';
import { test } from '@jest/globals';
import postgres from 'postgres';
import { send } from '../support/beats.ts';
import type { Project } from '../support/project.ts';
import { runningPostgresUrl } from '../support/servers.ts';
import { useStage } from '../support/stage.ts';
import { median, report, timed } from './figures.ts';
import { boardCall, leadOf, PAIR, stepTimes, wakeTimes } from './measures.ts';

const ROUNDS = 3;
const ENTRIES_PER_OBJECTIVE = 1_000;

// Each has a database of its own, so that the empty one really is.
const histories = [0, 100_000, 1_000_000].map((entries) => ({ entries, stage: useStage({ mode: 'one-process' }) }));

test('a step, a wake and a page, with a long history behind them', async () => {
  const subjects: { entries: number; project: Project; step: number[]; wake: number[]; page: number[] }[] = [];
  for (const { entries, stage } of histories) {
    const project = await stage.project(PAIR);
    await stepTimes(stage, boardCall, leadOf(project));
    await invent(project, entries);
    subjects.push({ entries, project, step: [], wake: [], page: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { project, step, wake, page } of subjects) {
      step.push(...(await stepTimes(project.stage, boardCall, leadOf(project))));
      wake.push(...(await wakeTimes(project, (nth) => send('dev', `Note ${nth}`))));
      for (let loads = 0; loads < 40; loads++) page.push(await timed(() => loadPages(project)));
    }
  }

  for (const subject of subjects) {
    const figures = (['step', 'wake', 'page'] as const).flatMap((what) => [
      [`${what} ms`, median(subject[what])],
      [`${what} ratio`, median(subject[what]) / median(subjects[0]![what])],
    ]);
    report(`With ${subject.entries} entries`, Object.fromEntries(figures));
  }
});

/** What the home page and the first objective's page ask for. */
async function loadPages(project: Project) {
  const own = ['objectives/1', 'objectives/1/turns', 'objectives/1/messages', 'approvals?status=pending'];
  const ledgers = ['ledger?limit=100&before=2000000000', 'ledger?limit=100&before=2000000000&objective=1'];
  for (const route of ['/v1/overview', '/v1/inbox', ...[...own, ...ledgers].map((each) => project.url(each))]) {
    await project.stage.api('GET', route);
  }
}

/** Closed copies of the first objective, each with a thousand entries like its own. They are written straight into Postgres. */
async function invent({ stage }: Project, entries: number) {
  await using sql = postgres(runningPostgresUrl(join(stage.lampson.home, '.lampson/postgres'))!);
  const objectives = entries / ENTRIES_PER_OBJECTIVE;
  await sql`
    insert into objectives (project_id, number, crew, team, lead, text, status, budget_tokens)
    select project_id, 1 + nth, crew, team, lead, text, 'done', budget_tokens
    from objectives, generate_series(1, ${objectives}::int) nth`;
  await sql`
    insert into ledger (project_id, id, objective, at, actor, kind, ref, text, hash)
    select project_id, last_entry + nth, 2 + (nth - 1) / ${ENTRIES_PER_OBJECTIVE}::int, at, actor, kind, ref, text, hash
    from projects cross join generate_series(1, ${entries}::int) nth
    join ledger on ledger.id = 1 + nth % last_entry order by nth`;
  await sql`update projects set last_entry = last_entry + ${entries}, last_objective = last_objective + ${objectives}`;
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}
