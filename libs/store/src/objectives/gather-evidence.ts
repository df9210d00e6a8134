import type { Closing, Evidence, ShippedRecord } from '@lampson/contracts';
import type { ObjectiveChange } from './objective-change.ts';

/** The record is written with each tool call, so it stays small. */
const MOST_KEPT = 200;

export function countCall(objective: ObjectiveChange, tool: string, approved: boolean): void {
  if (tool === 'objective') return;
  revise(objective, ({ tool_calls, commands }) => ({
    tool_calls: tool_calls + 1,
    commands: commands + Number(approved),
  }));
}

export function countCommit(objective: ObjectiveChange): void {
  revise(objective, ({ commits }) => ({ commits: commits + 1 }));
}

export function noteLanding(objective: ObjectiveChange, branch: string, { commit, files, check }: ShippedRecord): void {
  revise(objective, (evidence) => ({
    landed: [...evidence.landed, { branch, into: objective.row.main, commit }],
    check: check ? { command: check.command, passed: check.passed } : null,
    ...withFiles(evidence, files ?? null),
  }));
}

export function noteClosing(objective: ObjectiveChange, { unlanded, changedFiles }: Closing): void {
  const left = unlanded.flatMap(({ branch, tip, uncommitted }) => [...(tip ? [branch] : []), ...uncommitted]);
  revise(objective, (evidence) => ({
    unlanded: left.slice(0, MOST_KEPT),
    ...(changedFiles && withFiles(evidence, changedFiles)),
  }));
}

function withFiles({ files, more_files }: Evidence, added: string[] | null): Partial<Evidence> {
  const all = [...new Set([...(files ?? []), ...(added ?? [])])];
  return { files: all.slice(0, MOST_KEPT), more_files: more_files || added === null || all.length > MOST_KEPT };
}

function revise(objective: ObjectiveChange, change: (evidence: Evidence) => Partial<Evidence>): void {
  const { evidence } = objective.row;
  if (evidence) objective.set({ evidence: { ...evidence, ...change(evidence) } });
}
