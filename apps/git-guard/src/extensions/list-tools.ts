import { GuardError } from '@lampson/contracts';
import type { Project } from '../objectives/project.ts';
import { failureOf, Lifeline } from '../sandbox/lifeline.ts';
import { saveChoice } from './choices.ts';
import { roomOutside } from './confine.ts';
import { idOf, labelOf, type McpServer } from './definition.ts';
import { redacted } from './secrets.ts';

const PROBLEM_CHARS = 1_000;

/** Connects once, and notes the server's tools or why it gave none. */
export async function listTools(
  project: Project,
  server: McpServer,
  seconds: number,
  signal?: AbortSignal,
): Promise<void> {
  const { connectMcp } = await import('./mcp-session.ts');
  const lifeline = new Lifeline(signal);
  try {
    const room = await roomOutside(project, server);
    const { tools } = await lifeline.within(seconds, () => connectMcp(project, server, room, lifeline));
    saveChoice(project, idOf(server), { listed: tools, listingProblem: null });
  } catch (error) {
    if (error instanceof GuardError) throw error;
    const cause = redacted(project, server, failureOf(error)).slice(0, PROBLEM_CHARS).toWellFormed();
    saveChoice(project, idOf(server), { listingProblem: `The ${labelOf(server)} ${cause}` });
  } finally {
    lifeline.cut();
  }
}
