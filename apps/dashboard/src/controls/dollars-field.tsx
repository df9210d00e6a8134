import type { ReactNode } from 'react';
import { dictionary } from '../language/dictionary.ts';
import { TextField } from './fields.tsx';

/** A point or a comma before the cents. "1,000" and "1.000" are refused, as each is a thousand in one language and 1 in the other. */
const DOLLARS_PATTERN = String.raw`\s*(\d+([.,]\d{1,2})?|0?[.,]\d+)\s*`;

const useWords = dictionary({
  rule: ['Dollars with no sign and no thousands, such as 5 or 0.50', 'Dólares sin signo ni miles, como 5 o 0,50'],
});

export function DollarsField(field: { name: string; label: string; hint?: string; required?: boolean }): ReactNode {
  return <TextField inputMode="decimal" pattern={DOLLARS_PATTERN} title={useWords()('rule')} {...field} />;
}

/** Null for an empty field. */
export function dollarsIn(typed: string): number | null {
  return typed ? Number(typed.replace(',', '.')) : null;
}
