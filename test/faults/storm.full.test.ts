import type { ChildProcess } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import postgres from 'postgres';
import { NOON } from '../support/noon.ts';
import { useStage } from '../support/stage.ts';
import { Audit } from './audit.ts';
import { Crew, MEMBERS } from './crew.ts';
import { Dice } from './dice.ts';
import { SmallDisk } from './disk.ts';
import { faultsOf, WORKERS } from './faults.ts';
import { BUDGET, Person } from './person.ts';
import { Storm } from './storm.ts';
import { tally } from './tally.ts';

/** Enough for each kind of fault once, and two that are aimed at a merge. */
const FEWEST_FAULTS = 13;
const FAULTS = Number(process.env.FAULTS ?? FEWEST_FAULTS);
const SEED = process.env.SEED ?? '1';
const PROJECTS = 3;

const disk = SmallDisk.mount();
const stage = useStage({
  mode: 'services',
  replicas: ['api-2', ...WORKERS],
  env: { LAMPSON_TZ: NOON },
  within: disk?.path,
});
afterAll(() => disk?.unmount());

/** The storm's SIGTERM is handled, so only its SIGKILL ends a service by a signal. */
function hasCrashed({ exitCode, signalCode }: ChildProcess) {
  return Boolean(exitCode) || (signalCode !== null && signalCode !== 'SIGKILL');
}

test(
  `through ${FAULTS} faults from seed ${SEED}${disk ? '' : ' (no full disk: this user may not mount one)'}, every objective ends and nothing is lost, doubled or overspent`,
  async () => {
    const { lampson, model } = stage;
    const sql = postgres(lampson.postgres!.url, { max: 1, onnotice: () => {} });
    const crew = new Crew(new Dice(`${SEED} crew`), disk);
    const person = new Person(lampson, new Dice(`${SEED} person`));
    const faults = faultsOf({ lampson, crew, person, disk }, new Dice(`${SEED} faults`));
    const storm = new Storm(lampson, sql, faults, () => model.requests.length);
    const plan = { members: MEMBERS, team: { budget_daily_tokens: BUDGET.day, check: 'test -f README.md' } };
    const projects = await Promise.all(Array.from({ length: PROJECTS }, () => stage.project(plan)));
    stage.play(crew.script);

    const calm = new AbortController();
    const outcomes = await Promise.allSettled([
      storm.blow(FAULTS, SEED).finally(() => calm.abort()),
      ...projects.map((project) => person.keepBusy(project, calm.signal)),
    ]);
    await tally(lampson, sql, storm.blows);
    if (process.env.LOGS) writeFileSync(process.env.LOGS, lampson.logs());
    const reserved = await sql`select agent, reserved from member_days where reserved > 0`.finally(() => sql.end());
    expect(outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? String(outcome.reason) : []))).toEqual([]);
    expect(storm.blows).toHaveLength(FAULTS);

    const audit = new Audit(model.requests);
    for (const order of person.orders) await audit.objective(order);
    for (const [project, orders] of Map.groupBy(person.orders, (order) => order.project)) {
      await audit.project(project, orders);
    }
    const crashes = lampson.runs.filter(({ program }) => hasCrashed(program.child));
    expect({
      findings: audit.findings,
      nuisances: [...person.nuisances],
      reserved: [...reserved],
      crashes: crashes.map(({ name, program }) => `${name}: ${program.stderr.slice(-2_000)}`),
    }).toEqual({ findings: [], nuisances: [], reserved: [], crashes: [] });
  },
  400_000 + FAULTS * 20_000,
);
