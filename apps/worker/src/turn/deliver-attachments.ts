import type { Guard } from '@lampson/contracts';
import { attachedFiles, attachmentContent, type HeldTurn } from '@lampson/store';

/**
 * Gives git-guard the attachments that the member may read, and returns a guard that does so again before any tool
 * runs. A member hears of a new file in a transaction, after which the turn's count of them is up to date too.
 */
export async function withAttachments(held: HeldTurn, guard: Guard): Promise<Guard> {
  let delivered: number | undefined;
  const deliver = async (): Promise<void> => {
    const { attached } = held.objective;
    if (attached === delivered) return;
    await sendMissing(held, guard);
    delivered = attached;
  };
  await deliver();
  return {
    ...guard,
    work: (request) => deliver().then(() => guard.work(request)),
    tellAgent: (request) => deliver().then(() => guard.tellAgent(request)),
  };
}

async function sendMissing({ store, objective, assignment, turn }: HeldTurn, guard: Guard): Promise<void> {
  const files = await attachedFiles(store.db, objective, turn.agent);
  if (files.length === 0) return;
  const reader = { project: assignment.project, objective: objective.number, agent: turn.agent };
  const missing = await guard.missingAttachments({ ...reader, paths: files.map(({ path }) => path) });
  for (const { id, path } of files.filter((file) => missing.paths.includes(file.path))) {
    const content = await attachmentContent(store.db, id);
    await guard.keepAttachment({ ...reader, path, base64: content.toString('base64') });
  }
}
