import {
  type Approver,
  joined,
  type Key,
  LAMPSON,
  objectiveRef,
  type OutsideData,
  PERSON,
  say,
  type Team,
  type Words,
} from '@lampson/contracts';
import { OrgChart } from '@lampson/rules';
import { and, eq, or } from 'drizzle-orm';
import { attach, type Upload, wasGivenWith } from '../attachments/attach.ts';
import type { ObjectiveChange, ObjectiveKey } from '../changes/objective-change.ts';
import { changeProject, type ProjectChange } from '../changes/project-change.ts';
import { only, RequestError } from '../database.ts';
import { withinObjective } from '../scheduling/change-objective.ts';
import { storable } from '../schema/columns.ts';
import { type ObjectiveRow, objectives } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { adoptParallel, crewOf, startQueued } from './queue.ts';

export interface ObjectiveOrder {
  team: Team;
  text: string;
  files?: Upload[];
  /** The model reads it under the text, marked as outside data. */
  outside?: OutsideData;
  /** Each of its handoffs waits for the person's yes. */
  askHandoffs?: boolean;
  /** The objective whose lead hands this off. */
  source?: ObjectiveRow;
  budgetTokens: number;
  budgetDollars?: number;
  roundSeconds?: number | null;
  /** The number of an earlier objective of the project. */
  follows?: number | null;
  idempotencyKey?: string;
  /** The app's key that it is given with. */
  key?: Pick<Key, 'id' | 'name'> & Partial<Pick<Key, 'own_only'>>;
  /** Who gives it, when they have a name. */
  person?: Approver | null;
  preapproved?: boolean;
  /** Who approves in advance, when they have a name. */
  approver?: Approver | null;
}

export function addObjective(store: Store, projectId: number, order: ObjectiveOrder): Promise<ObjectiveKey> {
  return changeProject(store, projectId, async (project) => {
    const earlier = await sameOrder(project, order);
    return earlier ?? queueObjective(project, order);
  });
}

/** Each app has Idempotency-Keys of its own. No header holds a line break, so none can pass for another's. */
function idempotencyKeyOf({ idempotencyKey, key }: ObjectiveOrder): string | undefined {
  return idempotencyKey && key ? `${key.id}\n${idempotencyKey}` : idempotencyKey;
}

async function sameOrder({ tx, project }: ProjectChange, order: ObjectiveOrder): Promise<ObjectiveRow | undefined> {
  const [sent, stored] = [order.idempotencyKey, idempotencyKeyOf(order)];
  if (!sent || !stored) return undefined;
  // An older installation stored an app's as it was sent.
  const asSent =
    order.key && !order.key.own_only
      ? and(eq(objectives.idempotencyKey, sent), eq(objectives.keyName, order.key.name))
      : undefined;
  const [earlier] = await tx
    .select()
    .from(objectives)
    .where(and(eq(objectives.projectId, project.id), or(eq(objectives.idempotencyKey, stored), asSent)));
  const differs = (row: ObjectiveRow): boolean =>
    row.text !== storable(order.text) || row.crew !== crewOf(order.team) || row.follows !== (order.follows ?? null);
  if (earlier && (differs(earlier) || !(await wasGivenWith(tx, earlier.id, order.files ?? [])))) {
    throw new RequestError('conflict', say('objectives.idempotencyKeyUsed'));
  }
  return earlier;
}

export async function queueObjective(
  project: ProjectChange,
  order: ObjectiveOrder,
  beforeStart?: (objective: ObjectiveChange) => Promise<void>,
): Promise<ObjectiveKey> {
  const { source } = order;
  await adoptParallel(project, order.team);
  const values = {
    ...order,
    idempotencyKey: idempotencyKeyOf(order),
    // A handoff's result goes back to the app, so it reads no more of the history than the app may.
    keyName: order.key?.name ?? source?.keyName,
    handedFrom: source?.number,
    payer: source?.payer,
    keyId: order.key?.id,
    projectId: project.project.id,
    number: project.next('lastObjective'),
    crew: crewOf(order.team),
    lead: new OrgChart(order.team).lead,
  };
  const row = only(await project.tx.insert(objectives).values(values).returning());
  await withinObjective(project, row, async (objective) => {
    objective.record(source?.lead ?? PERSON, 'objective_created', order.text);
    if (source)
      objective.record(
        LAMPSON,
        'handoff',
        say('handoffs.received', { ref: objectiveRef(source.number) }),
        objectiveRef(source.number),
      );
    if (row.follows) objective.record(LAMPSON, 'notice', say('objectives.follows', { ref: objectiveRef(row.follows) }));
    if (order.key)
      objective.record(LAMPSON, 'notice', say('objectives.givenByApp', { app: JSON.stringify(row.keyName) }));
    if (order.person) objective.record(LAMPSON, 'notice', say('ledger.givenBy', { name: order.person.name }));
    if (row.preapproved) objective.record(PERSON, 'approval_granted', advanceText(row));
    await attach(objective, order.files ?? []);
    await beforeStart?.(objective);
  });
  await startQueued(project, row.crew);
  return row;
}

function advanceText({ team, approver }: ObjectiveRow): Words {
  const proviso = team.check ? say('approvals.provided', { check: team.check }) : say('approvals.withoutCheck');
  return joined([say('approvals.inAdvance'), proviso, approver ? say('ledger.by', { name: approver.name }) : ''], ', ');
}
