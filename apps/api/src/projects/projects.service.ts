import { resolve } from 'node:path';
import {
  type Approver,
  type Guard,
  type NewProject,
  type Project,
  type ResponseOf,
  say,
  worded,
  type Words,
} from '@lampson/contracts';
import {
  allProjects,
  forgetProject,
  projectAt,
  type ProjectRow,
  recordMove,
  RequestError,
  saveProject,
  type Store,
} from '@lampson/store';
import { Inject, Injectable } from '@nestjs/common';
import { GUARD, STORE } from '../api-options.ts';

/** Registering, moving and forgetting, each of which concerns both the database and git-guard. */
@Injectable()
export class ProjectsService {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  async register({ path, name }: NewProject, person: Approver | null): Promise<ResponseOf<'registered'>> {
    const project = await this.guard.registerProject(path ? { path } : { name: name ?? '' });
    const notice = await this.saveOrMove(project, person);
    if (path && name && name !== project.name) notice.push(say('projects.nameUnused', { name: JSON.stringify(name) }));
    return { ...project, ...(notice.length > 0 && worded({ notice })) };
  }

  /**
   * A renamed folder takes its history along. Where the folder may as well be a copy, the person has to say. Gives what
   * they should be told.
   */
  private async saveOrMove(project: Project, person: Approver | null): Promise<Words[]> {
    const origin = await this.guard.claimFolder({ project: project.path });
    const present = await projectAt(this.store, project.path);
    const former = origin.kind === 'own' ? undefined : await projectAt(this.store, origin.from);
    if (origin.kind === 'renamed' && former && !present?.lastObjective) {
      const { paused } = await this.moveTo(former, project, person);
      const waiting = paused.map((number) => say('projects.pausedByMove', { number }));
      return [say('projects.movedHere', { from: former.path }), ...waiting];
    }
    if (origin.kind === 'moved-or-copied' && former && !present?.lastObjective) {
      throw new RequestError(
        'conflict',
        say('projects.movedOrCopied', {
          path: project.path,
          from: former.path,
          quotedFrom: quoted(former.path),
          quotedPath: quoted(project.path),
        }),
      );
    }
    await saveProject(this.store, project);
    if (origin.kind === 'copy') return [say('projects.isCopy', { from: origin.from, folder: origin.setAside })];
    return present?.forgotten ? [say('projects.remembered')] : [];
  }

  async move(from: string, to: string, person: Approver | null): Promise<ResponseOf<'moved'>> {
    return this.moveTo(await this.registered(from), await this.guard.registerProject({ path: to }), person);
  }

  async forget(path: string, person: Approver | null): Promise<ResponseOf<'forgotten'>> {
    const row = await this.registered(path);
    const cancelled = await forgetProject(this.store, row, person);
    return { slug: row.slug, name: row.name, path: row.path, cancelled };
  }

  async missing(): Promise<ResponseOf<'missingFolders'>> {
    const listed = (await allProjects(this.store)).filter(({ forgotten }) => !forgotten);
    return this.guard.missingFolders({ paths: listed.map(({ path }) => path) });
  }

  /** git-guard goes first, and its part can be repeated, so a move that was cut short is simply given again. */
  private async moveTo(row: ProjectRow, to: Project, person: Approver | null): Promise<ResponseOf<'moved'>> {
    if (row.path === to.path) throw new RequestError('invalid', say('projects.alreadyThere', { path: to.path }));
    const other = await projectAt(this.store, to.path, { anyCase: true });
    if (other && other.id !== row.id && other.lastObjective > 0 && !other.forgotten) {
      throw new RequestError(
        'conflict',
        say('projects.twoHistories', { path: other.path, quoted: quoted(other.path) }),
      );
    }
    await this.guard.moveProject({ project: row.path, to: to.path });
    return { ...to, from: row.path, paused: await recordMove(this.store, row.id, to, person) };
  }

  private async registered(path: string): Promise<ProjectRow> {
    const row = path.startsWith('/') ? await projectAt(this.store, resolve(path)) : undefined;
    if (row) return row;
    throw new RequestError('not-found', say('projects.noPath', { path }));
  }
}

function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}
