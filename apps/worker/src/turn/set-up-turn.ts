import { brief, type ReadyAgent, DEFAULT_STEPS, type TurnContext, unlandedWork } from '@lampson/agent';
import {
  type Agent,
  type Guard,
  GuardError,
  type GuardEvent,
  listIn,
  type ProjectFiles,
  say,
  type Team,
  type TurnSettings,
  worded,
} from '@lampson/contracts';
import { openModel, termsWarning } from '@lampson/models';
import { agentOrProblem, OrgChart, permissionOf, redactOutput } from '@lampson/rules';
import {
  followedObjective,
  type HeldTurn,
  openJournal,
  recordOpening,
  refreshTeam,
  reportMissingCopy,
  settleMainCheck,
} from '@lampson/store';
import { currentTeam, readSettings, secretsOf, sound } from '../configuration.ts';
import { withAttachments } from './deliver-attachments.ts';

export interface TurnSources extends Pick<TurnContext, 'signal' | 'draining' | 'show'> {
  guard: Guard;
  settings: () => Promise<TurnSettings>;
}

/** Reads the files and settings as they are now, and briefs the member unless its journal has begun. */
export async function setUpTurn(held: HeldTurn, { guard, settings, ...ties }: TurnSources): Promise<TurnContext> {
  const { files, team, agent } = await currentFiles(held, guard);
  const current = await readSettings(settings);
  if (held.objective.layout === null) await openObjective(held, guard, files);
  const ready = (who: Agent): ReadyAgent => ({
    agent: who,
    maxSteps: who.steps || current.maxSteps || DEFAULT_STEPS,
    model: openModel(current.models, who.model),
  });
  const { id, fence } = held.turn;
  const turn: TurnContext = {
    ...ties,
    ...ready(agent),
    agentNamed(wanted) {
      const lookup = agentOrProblem(files, wanted);
      return 'found' in lookup ? ready(lookup.found) : lookup;
    },
    guard: await withAttachments(held, guard),
    runner: agent.runner ?? 'lampson',
    chart: new OrgChart(team),
    caller: { ...held.assignment, agent: agent.id, permission: permissionOf(agent), turn: id, fence },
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
  const team = currentTeam(files, known.id, held.turn.agent);
  await refreshTeam(held, team);
  return { files, team, agent: sound(agentOrProblem(files, held.turn.agent)) };
}

async function openObjective(held: HeldTurn, guard: Guard, files: ProjectFiles): Promise<void> {
  const opened = await guard.openObjective({
    ...held.assignment,
    lane: held.objective.lane,
    turn: held.turn.id,
    follows: await followedObjective(held),
  });
  const { memories, events } = await guard.memoryFiles({ project: held.assignment.project });
  const { members } = held.assignment.team;
  const warnings = files.agents.flatMap(({ id, model }): GuardEvent[] => {
    const warning = members.some(({ agent }) => agent === id) && termsWarning(model?.provider);
    return warning ? [{ kind: 'notice', ...worded({ text: say('models.ofAgent', { id, warning }) }) }] : [];
  });
  const notices = listIn(files, 'projectWarnings').map((text): GuardEvent => ({ kind: 'notice', ...worded({ text }) }));
  await recordOpening(held, { ...opened, events: [...opened.events, ...events, ...warnings, ...notices] }, memories);
}

async function checkMain(held: HeldTurn, guard: Guard, secrets: readonly string[]): Promise<void> {
  const { check } = await guard.checkMain(held.assignment);
  await settleMainCheck(held, check && redactOutput(check, secrets));
}

async function beginTurn(held: HeldTurn, turn: TurnContext, guard: Guard): Promise<void> {
  const workplace = await guard.beginTurn({ caller: turn.caller }).catch(async (error: unknown) => {
    if (error instanceof GuardError && error.code === 'failed') await reportMissingCopy(held, error.message);
    throw error;
  });
  const mayHaveToMerge =
    turn.chart.mayShip(turn.agent.id) &&
    held.turn.wokenBy.some((reason) => ['review', 'advanced', 'stalled'].includes(reason));
  await brief(turn, workplace, mayHaveToMerge ? await unlandedWork(turn) : []);
}
