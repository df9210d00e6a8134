import {
  type GuardCall,
  GuardError,
  type GuardRequest,
  type GuardResponses,
  type ProjectFileResponses,
  say,
  SOLO_TEAM,
} from '@lampson/contracts';
import { parallelProblems } from '@lampson/rules';
import { retireTeam } from '../objectives/retire.ts';
import { suggestedFor } from '../objectives/suggest-commands.ts';
import {
  confirmTeam,
  createTeam,
  keepOutOfGit,
  readProject,
  registerProject,
  removeTeamFile,
  requireProject,
  saveAgent,
  saveTeam,
} from '../project-files/index.ts';
import { readPersonas } from '../personas/personas.ts';
import { claimFolder, isInPlace } from '../restore/folder-origin.ts';
import { FileKeeper } from '../restore/kept-files.ts';
import { checkMove, moveState } from '../restore/move-project.ts';
import type { Projects } from './projects.ts';

export type Handlers = {
  [Call in GuardCall]: (request: GuardRequest<Call>) => GuardResponses[Call] | Promise<GuardResponses[Call]>;
};

/** The calls about a project's folder and the files under its `.lampson/`. */
export function projectHandlers(projects: Projects): Pick<Handlers, 'registerProject' | keyof ProjectFileResponses> {
  const { home, log } = projects.settings;

  function keeperOf(project: string): FileKeeper {
    requireProject(project);
    return new FileKeeper(home, project);
  }

  /** Gives the lost files. A copy that cannot be made, as on a full disk, stops no work. */
  function keep(project: string): string[] {
    requireProject(project);
    try {
      return new FileKeeper(home, project).update().lost;
    } catch (error) {
      log.warn({ err: error, project }, 'the files under .lampson/ could not be copied');
      return [];
    }
  }

  /** A repository that cannot be used is reported when work is to start. */
  async function hasGit(project: string): Promise<boolean> {
    try {
      return (await projects.at(project).findCheckout()) !== null;
    } catch (error) {
      if (error instanceof GuardError) return false;
      throw error;
    }
  }

  const keeping =
    <Request extends { project: string }, Result>(write: (home: string, request: Request) => Promise<Result>) =>
    async (request: Request): Promise<Result> => {
      keep(request.project);
      const result = await write(home, request);
      keep(request.project);
      return result;
    };

  return {
    registerProject: (request) => registerProject(home, request),
    claimFolder: ({ project }) => claimFolder(home, project),
    missingFolders: ({ paths }) => ({ paths: paths.filter((path) => !isInPlace(path)) }),
    moveProject: ({ project, to }) => moveProject(projects, project, to),
    async readProject({ project }) {
      const lost = keep(project);
      let files = readProject(home, project);
      // Every turn reads the files, so git is asked only where its answer matters.
      if (files.teams.flatMap(parallelProblems).length > 0 && (await hasGit(project)))
        files = readProject(home, project, true);
      return { ...files, ...(lost.length > 0 && { lost }) };
    },
    personas({ project }) {
      requireProject(project);
      return readPersonas(project);
    },
    keptFiles: ({ project }) => keeperOf(project).update(),
    async restoreFiles({ project, files }) {
      const keeper = keeperOf(project);
      const restored = keeper.restore(files);
      await keepOutOfGit(project);
      return { files: restored };
    },
    discardFiles: ({ project, files }) => ({ files: keeperOf(project).discard(files) }),
    createTeam: keeping(createTeam),
    suggestCommands: ({ project }) => suggestedFor(projects.at(project)),
    saveTeam: keeping(async (_home, request: GuardRequest<'saveTeam'>) =>
      saveTeam(home, request, request.file.worktrees === false && (await hasGit(request.project))),
    ),
    saveAgent: keeping(saveAgent),
    confirmTeam: (request) => confirmTeam(home, request),
    async deleteTeam(request) {
      // A file with the reserved id was never a team. The copies under that id are those of agents that work alone.
      const keptBranches = request.id === SOLO_TEAM ? [] : await retireTeam(projects.at(request.project), request.id);
      const before = keep(request.project);
      removeTeamFile(home, request);
      // The last file of a project looks lost when it goes.
      const lost = keep(request.project).filter((name) => !before.includes(name));
      if (lost.length > 0) keeperOf(request.project).discard(lost);
      return { keptBranches };
    },
  };
}

async function moveProject(projects: Projects, from: string, to: string): Promise<Record<string, never>> {
  const checkout = await checkMove(projects.at(from), to);
  const reason = new GuardError('unavailable', say('guard.moving', { to }));
  await projects.unload([from, to], reason);
  moveState(projects.settings.home, from, to, checkout);
  return {};
}
