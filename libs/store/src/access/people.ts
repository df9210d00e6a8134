import { type Approver, LIMITS, type Person } from '@lampson/contracts';
import { eq, type SQL, sql } from 'drizzle-orm';
import { Rejection, unixSeconds } from '../database.ts';
import { people, type PersonRow } from '../schema/index.ts';
import type { Store } from '../store.ts';

export type NamedPerson = Approver & { id: number };

/** Run with the change that takes a credential away, so that every replica closes its sockets. */
export const ANNOUNCE_REVOKED = sql`select pg_notify('revoked', '')`;

export async function addPerson({ db }: Store, { name, git }: Approver, tokenHash: string): Promise<Person> {
  const values = { name, gitName: git.name, gitEmail: git.email, tokenHash };
  const [row] = await db.insert(people).values(values).onConflictDoNothing().returning();
  if (row) return personOf(row);
  throw new Rejection('conflict', `There is already a person named "${name}". Remove them, or choose another name.`);
}

export async function listPeople({ db }: Store): Promise<Person[]> {
  return (await db.select().from(people).orderBy(people.id).limit(LIMITS.pageSize)).map(personOf);
}

export async function findPerson({ db }: Store, name: string): Promise<NamedPerson> {
  const [row] = await db.select().from(people).where(named(name));
  if (!row) throw unknownPerson(name);
  return namedPersonOf(row);
}

export async function personWithToken({ db }: Store, tokenHash: string): Promise<NamedPerson | undefined> {
  const [row] = await db.select().from(people).where(eq(people.tokenHash, tokenHash));
  return row && namedPersonOf(row);
}

/** Their token, browsers and pairing links go with them. */
export function removePerson({ db }: Store, name: string): Promise<Person> {
  return db.transaction(async (tx) => {
    const [row] = await tx.delete(people).where(named(name)).returning();
    if (!row) throw unknownPerson(name);
    await tx.execute(ANNOUNCE_REVOKED);
    return personOf(row);
  });
}

export function namedPersonOf({ id, name, gitName, gitEmail }: PersonRow): NamedPerson {
  return { id, name, git: { name: gitName, email: gitEmail } };
}

function personOf(row: PersonRow): Person {
  const { name, git } = namedPersonOf(row);
  return { name, git, created_at: unixSeconds(row.createdAt) };
}

function named(name: string): SQL {
  return sql`lower(${people.name}) = lower(${name})`;
}

function unknownPerson(name: string): Rejection {
  return new Rejection('not-found', `There is no person named "${name}". \`lampson person list\` shows who there is.`);
}
