import type { Evidence, Layout } from '@lampson/contracts';

const MOST_NAMED = 20;

/** The system's account of a closed objective, one fact to a line. `layout` is null for one that never started. */
export function evidenceText(evidence: Evidence, layout: Layout | null): string {
  const { tool_calls: calls, commits, landed, files, commands, unlanded } = evidence;
  const changed = commits + landed.length + commands + (files?.length ?? 0) + (unlanded?.length ?? 0) > 0;
  if (calls === 0 && !changed) return 'No tool was called and nothing changed.';
  const looked = (layout === 'plain' ? files : unlanded) !== null;
  if (looked && !changed) return `${counted(calls, 'tool call')}, and no file changed.`;
  return [
    `${counted(calls, 'tool call')}${commits > 0 ? ` and ${counted(commits, 'commit')}` : ''}.`,
    layout !== 'plain' && landedLine(evidence),
    filesLine(evidence, layout),
    commands > 0 && `${counted(commands, 'approved call')} ran outside the members' own copies.`,
    unlanded !== null && unlanded.length > 0 && `Not landed: ${named(unlanded)}.`,
    layout !== 'plain' && checkLine(evidence),
  ]
    .filter(Boolean)
    .join('\n');
}

function landedLine({ landed }: Evidence): string {
  if (landed.length === 0) return 'Lampson merged nothing.';
  return `Landed: ${named(landed.map(({ branch, into, commit }) => `${branch} on ${into} as ${commit.slice(0, 12)}`))}.`;
}

function filesLine({ files, more_files }: Evidence, layout: Layout | null): string {
  if (files === null) return layout === 'plain' ? 'The folder was not compared, so its files may have changed.' : '';
  if (files.length === 0) return '';
  return `Files changed${layout === 'plain' ? ' in the folder' : ''}: ${named(files, more_files)}.`;
}

function checkLine({ check, landed }: Evidence): string {
  if (landed.length === 0) return '';
  if (!check) return 'No check ran on what landed.';
  return `The check, \`${check.command}\`, ${check.passed ? 'passed' : 'failed'} on what landed.`;
}

function named(names: string[], more = false): string {
  const left = names.length - MOST_NAMED;
  const rest = left > 0 ? ` and ${more ? 'over ' : ''}${left} more` : more ? ' and more' : '';
  return names.slice(0, MOST_NAMED).join(', ') + rest;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
