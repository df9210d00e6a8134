import { type InboxItem, isClosed, type ObjectiveReply } from '@lampson/contracts';
import { taskChangeOf } from './board-moves.ts';
import { giveObjective, messagesRoute, messageText } from './member-steps.ts';
import { MODELS } from './members.ts';
import { readLedger } from './observe.ts';
import type { ApiAction } from './steps.ts';
import { type Cover, pickRecent, type World } from './world.ts';

const MOST_OPEN = 6;

type ApiStep = ApiAction & { n: number };

/** What the person does through the API. Null when the step does not apply now. */
export function apiStep(world: World, step: ApiStep): (() => Promise<unknown>) | null {
  const { objective } = world;
  if (!objective) return null;
  const route = `objectives/${objective.id}`;
  if (step.do === 'undo') {
    const hasMerged = world.entries('merged').some((entry) => entry.objective === objective.id);
    if (!isClosed(objective.status) || !hasMerged || objective.undone_at) return null;
    return async () => (world.undos += Number(await attempt(world, 'POST', `${route}/undo`)));
  }
  const open = world.objectives.filter(({ status }) => !isClosed(status));
  if (step.do === 'turn to') {
    const other = pickRecent(
      open.filter(({ id, status }) => id !== objective.id && status !== 'queued'),
      step.item,
    );
    return other ? async () => (world.members.objective = other.id) : null;
  }
  if (isClosed(objective.status)) return null;

  switch (step.do) {
    case 'give another':
      return open.length < MOST_OPEN && !world.repository.isRebasing() ? () => giveObjective(world) : null;
    case 'move to front': {
      const last = open.findLast(({ status }) => status === 'queued');
      return last ? () => attempt(world, 'POST', `objectives/${last.id}/front`) : null;
    }
    case 'decide':
      return decide(world, step);
    case 'reply': {
      const item = pickRecent(
        world.inbox.filter(({ kind }) => kind !== 'approval'),
        step.item,
      );
      return item
        ? () => attempt(world, 'POST', `objectives/${item.objective}/reply`, { item: item.id, ...replyTo(item, step) })
        : null;
    }
    case 'cancel':
    case 'pause':
      return () => attempt(world, 'POST', `${route}/${step.do}`);
    case 'revoke':
      if (!objective.standing_approval && !objective.preapproved) return null;
      return async () => {
        const own = world.covers.filter((cover) => cover.objective === objective.id);
        if (await attempt(world, 'POST', `${route}/revoke`)) await endCovers(world, own);
      };
    case 'remove person':
      return world.token ? () => removePerson(world) : null;
    case 'change model':
      return () => {
        const { denseModels, project } = world;
        if (!denseModels.delete(step.of)) denseModels.add(step.of);
        const model = { model: denseModels.has(step.of) ? MODELS.dense : MODELS.usual };
        return project.api('PUT', `agents/${step.of}`, { id: step.of, permission: 'ask', model });
      };
    case 'write':
      return () => {
        world.messages.push({ from: 'person', to: step.to, text: messageText(step.n) });
        return attempt(world, 'POST', messagesRoute(world), { recipient: step.to, message: messageText(step.n) });
      };
    case 'add task':
    case 'assign':
    case 'move task':
    case 'set dependency': {
      const move = taskChangeOf(world, step);
      if (!move) return null;
      const { id, ...change } = move;
      return id
        ? () => attempt(world, 'PATCH', `tasks/${id}`, change)
        : () => attempt(world, 'POST', 'tasks', { objective: objective.id, ...change });
    }
  }
}

function decide(world: World, { item, decision, named }: Extract<ApiStep, { do: 'decide' }>) {
  const approval = pickRecent(
    world.approvals.filter(({ status }) => status === 'pending'),
    item,
  );
  if (!approval) return null;
  return async () => {
    const { stage } = world.project;
    if (named) world.token ??= (await stage.api<{ token: string }>('POST', '/v1/people', { name: world.name })).token;
    const headers = named ? { authorization: `Bearer ${world.token}` } : {};
    if (!(await attempt(world, 'POST', `approvals/${approval.id}`, { decision }, headers)) || decision === 'deny')
      return;
    world.approved.add(approval.id);
    if (decision === 'once' || approval.kind === 'push') return;
    const kinds: Cover['kinds'] = ['merge', 'tag', 'command'];
    world.covers.push({ objective: approval.objective, kinds, named, from: world.ledger.length, until: Infinity });
  };
}

function replyTo({ question_kind }: InboxItem, { yes, tokens }: { yes: boolean; tokens: number }): ObjectiveReply {
  if (question_kind === 'budget' || question_kind === 'daily_budget') return { add_tokens: tokens };
  if (question_kind === 'question' || question_kind === 'stalled') return { text: 'Go on.' };
  return question_kind === 'ship' && !yes ? { approved: false } : {};
}

export async function removePerson(world: World) {
  await world.project.stage.api('DELETE', `/v1/people/${world.name}`);
  world.token = undefined;
  await endCovers(
    world,
    world.covers.filter(({ named }) => named),
  );
}

async function endCovers(world: World, covers: Cover[]) {
  await readLedger(world);
  for (const cover of covers) cover.until = Math.min(cover.until, world.ledger.length);
}

/** False when Lampson turns it down, as it may: the rules forbid it, or its moment has passed. */
async function attempt({ project }: World, method: string, route: string, body?: object, headers = {}) {
  const answer = await project.send(method, route, body, headers);
  if (answer.status >= 500) throw new Error(`${method} ${route}: ${answer.status} ${answer.body.error}`);
  return answer.status < 300;
}
