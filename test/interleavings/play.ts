import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isClosed, type LedgerVerdict } from '@lampson/contracts';
import { startScriptedModel } from '@lampson/scripted-model';
import { sum } from '../bench/figures.ts';
import { startInstallation } from '../support/installation.ts';
import { NOON } from '../support/noon.ts';
import { Stage } from '../support/stage.ts';
import { apiStep, removePerson } from './api-steps.ts';
import { findings } from './checks/findings.ts';
import { gitStep } from './git-steps.ts';
import { memberStep } from './member-steps.ts';
import { MODELS } from './members.ts';
import { observe } from './observe.ts';
import { makeTemplate } from './repository.ts';
import { BOSSES, type Sequence, type Step, TEAMS } from './steps.ts';
import { World } from './world.ts';

/** How many steps of a sequence are played. One for which Lampson runs no git costs little, and counts as a third. */
const LENGTH = 15;
const RUN_GIT = new Set([
  'commit',
  'merge',
  'catch up',
  'write outside',
  'tag',
  'push',
  'decide',
  'undo',
  'cancel',
  'close',
]);

/** Whether a finding ends the sequence. Others are passed over. */
export type Wanted = (finding: string) => boolean;

export interface Played extends Sequence {
  /** The first that was found, after the last of `steps`. */
  finding?: string;
  ledger: World['ledger'];
}

/** One installation that plays sequences, each in a project of its own, and any number of them at once. */
export class Player {
  private readonly stage = new Stage();
  private readonly worlds = new Map<string, World>();
  private begun = 0;

  async start(checkout?: string) {
    const { stage, worlds } = this;
    stage.model = await startScriptedModel((request) =>
      worlds.get(/Work for (\w+)\./.exec(request.briefing)![1]!)!.members.hold(request),
    );
    const model = { LAMPSON_PROVIDER: 'scripted', LAMPSON_MODEL: MODELS.usual, LAMPSON_BASE_URL: stage.model.url };
    stage.lampson = await startInstallation({ checkout, env: { ...model, LAMPSON_TZ: NOON } });
    makeTemplate(this.template, stage.lampson.env);
  }

  async stop() {
    await this.stage.lampson?.stop();
    await this.stage.model?.close();
  }

  async play({ setup, steps }: Sequence, wanted: Wanted): Promise<Played> {
    const name = `sequence${++this.begun}`;
    const project = await this.stage.project({
      make: (path) => cpSync(this.template, dirname(path), { recursive: true }),
    });
    project.writeTeam(BOSSES, { worktrees: !setup.shared, budget_daily_tokens: setup.daily, parallel: setup.parallel });
    const crew = JSON.parse(project.read('.lampson/teams/crew.team.json')!) as object;
    for (const id of setup.parallel ? TEAMS.slice(1) : [])
      project.write(`.lampson/teams/${id}.team.json`, JSON.stringify({ ...crew, id, parallel: 1 }));
    const world = new World(name, setup, project);
    this.worlds.set(name, world);
    const played: Step[] = [];
    const first = await firstFinding(world, steps, played, wanted).catch((error: unknown) => `error: ${String(error)}`);
    if (world.token) await removePerson(world);
    if (first) await cancelAll(world);
    this.worlds.delete(name);
    return { setup, steps: played, finding: first && wanted(first) ? first : undefined, ledger: world.ledger };
  }

  private get template() {
    return join(this.stage.lampson.folder, 'template');
  }
}

async function firstFinding(world: World, steps: Step[], played: Step[], wanted: Wanted) {
  const length = world.setup.parallel ? LENGTH * 1.5 : LENGTH;
  let isChecked = true;
  async function check() {
    if (isChecked) return undefined;
    await observe(world);
    isChecked = true;
    return findings(world).find(wanted);
  }

  for (const step of steps) {
    if (sum(played.map((each) => (each.by !== 'git' && RUN_GIT.has(each.do) ? 1 : 1 / 3))) >= length) break;
    const hurried = step.hurried && !isChecked && mayHurry(world, step) && actionOf(world, step);
    const finding = hurried ? undefined : await check();
    if (finding) return finding;
    const action = hurried || actionOf(world, step);
    if (!action) continue;
    played.push({ ...step, hurried: hurried ? true : undefined });
    await action();
    isChecked = false;
  }
  const finding = await check();
  if (finding) return finding;
  await cancelAll(world);
  // The last check reads everything again, so that a change with no entry cannot go unseen.
  world.entriesAtRest = 0;
  world.finished.clear();
  isChecked = false;
  return (await check()) ?? (await brokenChain(world));
}

async function cancelAll({ objectives, project }: World) {
  for (const { id, status } of objectives.toReversed())
    if (!isClosed(status)) await project.send('POST', `objectives/${id}/cancel`);
}

function actionOf(world: World, step: Step): (() => unknown) | null {
  if (step.by === 'git') return gitStep(world, step);
  return step.by === 'person' ? apiStep(world, step) : memberStep(world, step);
}

/**
 * The checks have to know what the person's git met, and which objective a step belongs to. So git waits, and so does
 * whatever could start an objective.
 */
function mayHurry({ members, objective }: World, step: Step) {
  if (step.by === 'git' || !objective || isClosed(objective.status)) return false;
  return step.by === 'person'
    ? !['write', 'give another', 'turn to'].includes(step.do)
    : members.waiting().includes(step.by);
}

async function brokenChain({ project }: World) {
  const { ok, problem } = await project.api<LedgerVerdict>('GET', 'ledger/verify');
  return ok ? undefined : `chain: ${problem}`;
}
