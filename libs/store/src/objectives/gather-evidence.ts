import type { Evidence } from '@lampson/contracts';
import type { ObjectiveChange } from './objective-change.ts';

export function countCall(objective: ObjectiveChange, tool: string): void {
  if (tool !== 'objective') revise(objective, ({ tool_calls }) => ({ tool_calls: tool_calls + 1 }));
}

function revise(objective: ObjectiveChange, change: (evidence: Evidence) => Partial<Evidence>): void {
  const { evidence } = objective.row;
  if (evidence) objective.set({ evidence: { ...evidence, ...change(evidence) } });
}
