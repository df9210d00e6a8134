import type { Layout, ToolArguments, ToolResult } from '@lampson/contracts';
import { refusals } from '../commands/refusals.ts';
import { notRun } from '../refusal.ts';
import type { OrgChart } from '../team/org-chart.ts';

/** Why this member may not even ask to merge, tag or push, or null. */
export function shipForbidden(
  chart: OrgChart,
  agent: string,
  action: ToolArguments<'ship'>['action'],
  layout: Layout,
): ToolResult | null {
  if (layout === 'plain') {
    return notRun(
      `This project has no git, so there is nothing to ${action}.`,
      'What you write in its folder is already there.',
    );
  }
  return (action === 'push' ? agent === chart.lead : chart.mayShip(agent)) ? null : refusals.mayNotShip(action);
}

/**
 * Those of a merge's paths that no approval lets land: the team's rules, and what lies outside a project that is the
 * subfolder `prefix` of its repository. Some file systems ignore case, and `.lfsconfig` names a server for git to call.
 */
export function offLimits(paths: string[], prefix: string): string[] {
  const isRule = (path: string): boolean => /(?:^|\/)\.lampson(?:\/|$)|^\.lfsconfig$/i.test(path);
  return paths.filter((path) => isRule(path) || (prefix !== '' && !path.startsWith(`${prefix}/`)));
}
