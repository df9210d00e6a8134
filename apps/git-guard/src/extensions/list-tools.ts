import { GuardError } from '@lampson/contracts';
import type { Project } from '../objectives/project.ts';
import { failureOf, Watchdog } from '../sandbox/watchdog.ts';
import { saveChoice } from './choices.ts';
import { policyOutside } from './confine.ts';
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
  const watchdog = new Watchdog(signal);
  try {
    const policy = await policyOutside(project, server);
    const { tools } = await watchdog.within(seconds, () => connectMcp(project, server, policy, watchdog));
    saveChoice(project, idOf(server), { listed: tools, listingProblem: null });
  } catch (error) {
    if (error instanceof GuardError) throw error;
    const cause = redacted(project, server, failureOf(error)).slice(0, PROBLEM_CHARS).toWellFormed();
    saveChoice(project, idOf(server), { listingProblem: `The ${labelOf(server)} ${cause}` });
  } finally {
    watchdog.stop();
  }
}
