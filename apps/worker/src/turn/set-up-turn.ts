import { brief, type Cast, DEFAULT_STEPS, type Turn, unlandedWork } from '@lampson/agent';
import {
  type Agent,
  type Guard,
  GuardError,
  type ProjectFiles,
  SOLO_TEAM,
  type Team,
  type TurnSettings,
} from '@lampson/contracts';
import { headerSecrets, openModel } from '@lampson/models';
import {
  agentOrProblem,
  isStandIn,
  OrgChart,
  permissionOf,
  redactOutput,
  soloTeam,
  teamOrProblem,
} from '@lampson/rules';
import {
  type HeldTurn,
  openJournal,
  recordOpening,
  refreshTeam,
  reportMissingCopy,
  settleMainCheck,
} from '@lampson/store';

/** Something that only the person can mend: a file or a setting. */
export class SetupProblem extends Error {}

export interface TurnSources extends Pick<Turn, 'signal' | 'draining' | 'show'> {
  guard: Guard;
  settings: () => Promise<TurnSettings>;
}

/** Reads the files and settings as they are now, and briefs the member unless its journal has begun. */
export async function setUpTurn(held: HeldTurn, { guard, settings, ...ties }: TurnSources): Promise<Turn> {
  const { files, team, agent } = await currentFiles(held, guard);
  const current = await readSettings(settings);
  if (held.objective.layout === null) await openObjective(held, guard);
  const cast = (who: Agent): Cast => ({
    agent: who,
    maxSteps: who.steps || current.maxSteps || DEFAULT_STEPS,
    model: openModel(current.models, who.model),
  });
  const { id, fence } = held.turn;
  const turn: Turn = {
    ...ties,
    ...cast(agent),
    cast(wanted) {
      const lookup = agentOrProblem(files, wanted);
      return 'found' in lookup ? cast(lookup.found) : lookup;
    },
    guard,
    chart: new OrgChart(team),
    seat: { ...held.assignment, agent: agent.id, permission: permissionOf(agent), turn: id, fence },
    layout: held.objective.layout ?? 'plain',
    secrets: secretsOf(current),
    journal: await openJournal(held, current),
  };
  if (held.objective.mainCheckDue) await checkMain(held, guard, turn.secrets);
  if (held.steps.length === 0) await beginTurn(held, turn, guard);
  return turn;
}

async function currentFiles(held: HeldTurn, guard: Guard): Promise<{ files: ProjectFiles; team: Team; agent: Agent }> {
  const { project, team: known } = held.assignment;
  const files = await guard.readProject({ project });
  const member = (): Agent => sound(agentOrProblem(files, held.turn.agent));
  const team = known.id === SOLO_TEAM ? soloTeam(member()) : sound(teamOrProblem(files, known.id));
  await refreshTeam(held, team);
  return { files, team, agent: member() };
}

async function openObjective(held: HeldTurn, guard: Guard): Promise<void> {
  const opened = await guard.openObjective(held.assignment);
  const { memories } = await guard.memoryFiles({ project: held.assignment.project });
  await recordOpening(held, opened, memories);
}

async function checkMain(held: HeldTurn, guard: Guard, secrets: readonly string[]): Promise<void> {
  const { check } = await guard.checkMain(held.assignment);
  await settleMainCheck(held, check && redactOutput(check, secrets));
}

function sound<Found>(lookup: { found: Found } | { problem: string }): Found {
  if ('problem' in lookup) throw new SetupProblem(lookup.problem);
  return lookup.found;
}

async function readSettings(settings: TurnSources['settings']): Promise<TurnSettings> {
  try {
    return await settings();
  } catch (error) {
    throw new SetupProblem((error as Error).message);
  }
}

async function beginTurn(held: HeldTurn, turn: Turn, guard: Guard): Promise<void> {
  const workplace = await guard.beginTurn({ seat: turn.seat }).catch(async (error: unknown) => {
    if (error instanceof GuardError && error.code === 'failed') await reportMissingCopy(held, error.message);
    throw error;
  });
  const mayHaveToMerge =
    turn.chart.mayShip(turn.agent.id) &&
    held.turn.wokenBy.some((reason) => ['review', 'advanced', 'stalled'].includes(reason));
  await brief(turn, workplace, mayHaveToMerge ? await unlandedWork(turn) : []);
}

function secretsOf({ secrets = [], models }: TurnSettings): string[] {
  const { apiKey = '', keys } = models;
  return [...secrets, apiKey, ...Object.values(keys), ...headerSecrets(models)].filter((secret) => !isStandIn(secret));
}
