import { type Approver, LAMPSON, type Person, say } from '@lampson/contracts';
import { and, eq, sql } from 'drizzle-orm';
import { equalsInAnyCase } from '../any-case.ts';
import { revokeApprovalsOfRemoved } from '../approvals/decide-approval.ts';
import { changeProject } from '../changes/project-change.ts';
import { RoutineChange } from '../changes/routine-change.ts';
import { type Database, only, RequestError, unixSeconds } from '../database.ts';
import { people, type PersonRow, routines } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { requireBelowLimit } from './require-below-limit.ts';

export type NamedPerson = Approver & { id: number };

/** Run with the change that takes a credential away, so that every replica closes its sockets. */
export const ANNOUNCE_REVOKED = sql`select pg_notify('revoked', '')`;

export function addPerson({ db }: Store, { name, git }: Approver, tokenHash: string): Promise<Person> {
  return db.transaction(async (tx) => {
    await requireBelowLimit(tx, 'person');
    if (await named(tx, name)) {
      throw new RequestError('conflict', say('credentials.personExists', { name }));
    }
    const values = { name, gitName: git.name, gitEmail: git.email, tokenHash };
    return personOf(only(await tx.insert(people).values(values).returning()));
  });
}

export async function listPeople({ db }: Store): Promise<Person[]> {
  return (await db.select().from(people).orderBy(people.id)).map(personOf);
}

export async function findPerson({ db }: Store, name: string): Promise<NamedPerson> {
  const row = await named(db, name);
  if (!row) throw unknownPerson(name);
  return namedPersonOf(row);
}

export async function personWithToken({ db }: Store, tokenHash: string): Promise<NamedPerson | undefined> {
  const [row] = await db.select().from(people).where(eq(people.tokenHash, tokenHash));
  return row && namedPersonOf(row);
}

/** Their token, browsers, pairing links and standing approvals go with them. */
export async function removePerson(store: Store, name: string): Promise<Person> {
  const removed = await store.db.transaction(async (tx) => {
    const row = await named(tx, name);
    if (!row) throw unknownPerson(name);
    await tx.delete(people).where(eq(people.id, row.id));
    await tx.execute(ANNOUNCE_REVOKED);
    return row;
  });
  await revokeApprovalsOfRemoved(store);
  await revokeInRoutines(store, removed);
  return personOf(removed);
}

/** A run that starts before this is done is safe too: each request checks that its approver still exists. */
async function revokeInRoutines(store: Store, { id, name }: PersonRow): Promise<void> {
  const theirs = sql`(approver ->> 'id')::int = ${id}`;
  const places = await store.db.selectDistinct({ projectId: routines.projectId }).from(routines).where(theirs);
  for (const { projectId } of places) {
    await changeProject(store, projectId, async (project) => {
      const rows = await project.tx
        .select()
        .from(routines)
        .where(and(eq(routines.projectId, projectId), theirs));
      for (const row of rows) {
        const routine = new RoutineChange(project, row);
        await routine.set({ preapprove: false, approver: null });
        routine.record(LAMPSON, say('routines.approverRemoved', { name }));
      }
    });
  }
}

export function namedPersonOf({ id, name, gitName, gitEmail }: PersonRow): NamedPerson {
  return { id, name, git: { name: gitName, email: gitEmail } };
}

function personOf(row: PersonRow): Person {
  const { name, git } = namedPersonOf(row);
  return { name, git, created_at: unixSeconds(row.createdAt) };
}

/** The exact spelling comes first, since an older installation may have both `Álvaro` and `álvaro`. */
async function named(db: Database, name: string): Promise<PersonRow | undefined> {
  const rows = await db.select().from(people).where(equalsInAnyCase(people.name, name));
  return rows.find((row) => row.name === name) ?? rows[0];
}

function unknownPerson(name: string): RequestError {
  return new RequestError('not-found', say('credentials.noPerson', { name }));
}
