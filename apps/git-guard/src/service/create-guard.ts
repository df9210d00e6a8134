import {
  type Guard,
  type GuardCall,
  GuardError,
  type GuardRequest,
  guardRequests,
  type GuardResponses,
  type Metrics,
  say,
} from '@lampson/contracts';
import { z } from 'zod';
import { fileDiff, fileImage } from '../changes/file-content.ts';
import { folderChanges } from '../changes/folder-changes.ts';
import { changeExtension, listExtensions } from '../extensions/person-choices.ts';
import { unavailableExtensions } from '../extensions/offer.ts';
import { readMemoryFiles } from '../knowledge/memory-files.ts';
import { listSkills, readSkill } from '../knowledge/skills.ts';
import { MemberTurn } from '../objectives/member-turn.ts';
import { landedAmong, unlandedWork } from '../objectives/unlanded.ts';
import { openObjective, projectProblem } from '../opening/open-objective.ts';
import { agentWorked, startAgent, stopAgent, tellAgent } from '../outside-agents/agent-calls.ts';
import { answer } from '../results/failure.ts';
import { changesSince } from '../review/changes-since.ts';
import { returnEdits, takeEdits } from '../review/edits.ts';
import { quoteLines } from '../review/quote-lines.ts';
import { openReview, readReview, removeReviews } from '../review/review-folder.ts';
import { forgetRoutine, runCondition } from '../routines/conditions.ts';
import { checkMain } from '../shipping/check.ts';
import { propose, ship } from '../shipping/ship.ts';
import { fullDiskAmong, withFullDisk } from '../state/disk-space.ts';
import { beginTurn, endTurn } from '../turns/begin-and-end.ts';
import { changedFiles } from '../turns/changed-files.ts';
import { learnedFrom } from '../turns/progress.ts';
import { work } from '../turns/work.ts';
import { previewUndo, undo } from '../undo/undo.ts';
import { fetchPage, publicWeb } from '../web/fetch-page.ts';
import { type Handlers, projectHandlers } from './project-handlers.ts';
import type { Projects } from './projects.ts';

/** Every call is validated and fails with `GuardError` alone, whether it comes from this process or over HTTP. */
export function createGuard(projects: Projects, metrics?: Metrics): Guard {
  const handlers = handlersOf(projects);
  const { log, home, sandbox } = projects.settings;

  async function handle<Call extends GuardCall>(call: Call, request: unknown): Promise<GuardResponses[Call]> {
    const parsed = guardRequests[call].safeParse(request);
    if (!parsed.success) throw new GuardError('invalid', z.prettifyError(parsed.error));
    const started = performance.now();
    let outcome = 'ok';
    try {
      return await handlers[call](parsed.data as GuardRequest<Call>);
    } catch (error) {
      outcome = error instanceof GuardError ? error.code : 'failed';
      if (error instanceof GuardError && error.code !== 'failed') throw error;
      const place = placeOf(parsed.data);
      if (!(error instanceof GuardError)) log.error({ err: error, call, ...place }, 'a call to the guard failed');
      const { message } = error as Error;
      const said = error instanceof GuardError ? error.words : say('guard.failedIn', { call, message });
      throw new GuardError(
        'failed',
        withFullDisk(said, [...(typeof place.project === 'string' ? [place.project] : []), home, sandbox.folder]),
      );
    } finally {
      metrics?.guardCall(call, outcome, (performance.now() - started) / 1000);
    }
  }

  const calls = Object.keys(guardRequests) as GuardCall[];
  return Object.fromEntries(calls.map((call) => [call, (request: unknown) => handle(call, request)])) as Guard;
}

function placeOf(request: object): Record<string, unknown> {
  const { project, objective, turn, agent } = ('caller' in request ? request.caller : request) as Record<
    string,
    unknown
  >;
  return { project, objective, turn, agent };
}

function handlersOf(projects: Projects): Handlers {
  const { home, log, sandbox } = projects.settings;
  const inTurn =
    <Request extends GuardRequest<'beginTurn'>, Result>(
      call: (turn: MemberTurn, request: Request) => Promise<Result>,
    ) =>
    (request: Request): Promise<Result> =>
      MemberTurn.take(projects.at(request.caller.project), request.caller, (turn) => call(turn, request));

  return {
    health: () => ({ sandbox: sandbox.enforced, diskFull: fullDiskAmong([home]) !== null }),
    ...projectHandlers(projects),
    checkProject: ({ project }) => projectProblem(projects.at(project)),
    runCondition: (request) => runCondition(projects.at(request.project), request),
    forgetRoutine: ({ project, routine }) => forgetRoutine(projects.at(project), routine),
    listExtensions: ({ project }) => listExtensions(projects.at(project)),
    changeExtension: ({ project, name, change }) => changeExtension(projects.at(project), name, change),
    printed: ({ project, objective, agents }) => ({
      agents: agents.filter((agent) => projects.at(project).objective(objective).member(agent).processes.haveNews),
    }),
    async openObjective(request) {
      const project = projects.at(request.project);
      const { layout, main, archived, events, followUp } = await openObjective(project, request);
      return {
        layout,
        main,
        archived,
        events: [...events, ...unavailableExtensions(project)],
        ...(followUp && { followUp }),
      };
    },
    missingAttachments({ project, objective, agent, paths }) {
      const { attachments } = projects.at(project).objective(objective);
      return { paths: paths.filter((path) => !attachments.has(agent, path)) };
    },
    async keepAttachment({ project, objective, agent, path, base64 }) {
      const open = projects.at(project).objective(objective);
      await open.during(() => open.attachments.keep(agent, path, Buffer.from(base64, 'base64')));
      return {};
    },
    checkMain: (request) => checkMain(projects.at(request.project), request),
    async closeObjective({ project, objective }) {
      await projects.at(project).objective(objective).close();
      await removeReviews(projects.at(project), objective).catch((error: unknown) =>
        log.warn({ err: error, project, objective }, 'a review folder could not be removed'),
      );
      return {};
    },
    previewUndo: (request) => previewUndo(projects.at(request.project), request),
    undo: (request) => undo(projects.at(request.project), request),
    folderChanges: ({ project, objective }) => folderChanges(projects.at(project), objective),
    fileDiff: (request) => fileDiff(projects.at(request.project), request),
    fileImage: (request) => fileImage(projects.at(request.project), request),
    unlanded: async ({ project, objective, team }) => ({
      work: await unlandedWork(projects.at(project), objective, team),
    }),
    landed: ({ project, objective, commits }) => landedAmong(projects.at(project), objective, commits),
    beginTurn: inTurn(beginTurn),
    endTurn: inTurn(endTurn),
    changedFiles: inTurn(async (turn) => ({ files: await changedFiles(turn) })),
    work: inTurn(work),
    output({ project, objective, agent, turn, callId, offset }) {
      const { output } = projects.at(project).objective(objective).member(agent);
      return output?.turn === turn && output.callId === callId ? output.after(offset) : { offset, text: '' };
    },
    startAgent: inTurn(startAgent),
    tellAgent: inTurn(tellAgent),
    agentWorked: inTurn(agentWorked),
    stopAgent: inTurn(stopAgent),
    fetch: inTurn(async (turn, request: GuardRequest<'fetch'>) => {
      const result = await fetchPage(request, publicWeb(turn.caller.team.network), turn.signal, turn.words);
      return answer(result, learnedFrom(turn, result));
    }),
    skill: ({ project, args, maxChars }) => answer(readSkill(home, project, args, maxChars)),
    skills: ({ project }) => ({ skills: listSkills(home, project) }),
    memoryFiles: ({ project }) => readMemoryFiles(home, project),
    propose: inTurn(propose),
    quoteLines: (request) => quoteLines(projects.at(request.project), request),
    changesSince: (request) => changesSince(projects.at(request.project), request),
    openReview: (request) => openReview(projects.at(request.project), request),
    readReview: (request) => readReview(projects.at(request.project), request),
    takeEdits: (request) => takeEdits(projects.at(request.project), request),
    returnEdits: (request) => returnEdits(projects.at(request.project), request),
    ship: (request) => ship(projects.at(request.project), request),
  };
}
