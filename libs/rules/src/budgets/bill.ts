import type { Bill, Charges, WakeReason } from '@lampson/contracts';

/** The charges of one member's turns that were woken in the same way. */
interface Part extends Charges {
  agent: string;
  wokenBy: WakeReason[];
  turns: number;
}

export function itemize(parts: Part[]): Charges & Pick<Bill, 'members' | 'wakes'> {
  const linesBy = <Label>(labelOf: (part: Part) => Label): (Label & Charges & { turns: number })[] =>
    [...Map.groupBy(parts, (part) => JSON.stringify(labelOf(part))).values()]
      .flatMap((group) => (group[0] ? { ...labelOf(group[0]), turns: sum(group, 'turns'), ...addUp(group) } : []))
      .sort((a, b) => b.spent - a.spent);
  return {
    ...addUp(parts),
    members: linesBy(({ agent }) => ({ agent })),
    wakes: linesBy(({ wokenBy }) => ({ woken_by: wakeSet(wokenBy) })),
  };
}

/** Each reason once, and always in the same order. */
export function wakeSet(reasons: WakeReason[]): WakeReason[] {
  return [...new Set(reasons)].sort();
}

function addUp(parts: Part[]): Charges {
  return {
    spent: sum(parts, 'spent'),
    calls: sum(parts, 'calls'),
    input: sum(parts, 'input'),
    cached: sum(parts, 'cached'),
    output: sum(parts, 'output'),
    estimated: sum(parts, 'estimated'),
    // Rounding far below a cent takes away the noise of binary fractions.
    cost: parts.some(({ cost }) => cost !== null) ? Number(sum(parts, 'cost').toFixed(12)) : null,
    unpriced: sum(parts, 'unpriced'),
  };
}

function sum(parts: Part[], figure: keyof Charges | 'turns'): number {
  return parts.reduce((total, part) => total + (part[figure] ?? 0), 0);
}
