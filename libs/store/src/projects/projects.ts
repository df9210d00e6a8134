import { LIMITS, PERSON, type Project } from '@lampson/contracts';
import { eq, or, sql } from 'drizzle-orm';
import { only, Rejection } from '../database.ts';
import { type ProjectRow, projects } from '../schema/index.ts';
import { type Slots, statement } from '../statement.ts';
import type { Store } from '../store.ts';
import { changeProject } from './project-change.ts';

const named = statement((db, { wanted }: Slots<{ wanted: string }>) =>
  db
    .select()
    .from(projects)
    .where(or(eq(projects.slug, wanted), sql`${wanted} in (lower(${projects.name}), left(${projects.slug}, -9))`))
    .limit(20),
);

export async function saveProject({ db }: Store, project: Project): Promise<Project> {
  await db.insert(projects).values(project).onConflictDoNothing();
  const { path } = only(await db.select().from(projects).where(eq(projects.slug, project.slug)));
  if (path !== project.path) {
    throw new Rejection(
      'conflict',
      `${path} is already a project, and differs only in case. Rename one of the folders.`,
    );
  }
  return project;
}

export function listProjects({ db }: Store): Promise<ProjectRow[]> {
  return db.select().from(projects).orderBy(projects.id).limit(LIMITS.pageSize);
}

export async function loadProject({ db }: Store, id: number): Promise<ProjectRow> {
  return only(await db.select().from(projects).where(eq(projects.id, id)));
}

/** By slug, or by the folder's name with or without the slug's spelling. */
export async function findProject({ db }: Store, slugOrName: string): Promise<ProjectRow> {
  const wanted = slugOrName.toLowerCase().replaceAll('\0', '');
  const found = await named(db, { wanted });
  const project = found.length === 1 ? found[0] : found.find(({ slug }) => slug === wanted);
  if (project) return project;
  if (found.length === 0) {
    throw new Rejection(
      'not-found',
      `There is no project "${slugOrName}". Register its folder with POST /v1/projects.`,
    );
  }
  const choices = found.map(({ slug, path }) => `${slug} (${path})`).join(', ');
  throw new Rejection('conflict', `Several projects are named "${slugOrName}". Use a slug: ${choices}.`);
}

export function recordTeamChange(store: Store, project: ProjectRow, team: string, text: string): Promise<void> {
  return changeProject(store, project.id, (change) =>
    change.record({ objective: null, actor: PERSON, kind: 'team_changed', ref: team, text }),
  );
}
