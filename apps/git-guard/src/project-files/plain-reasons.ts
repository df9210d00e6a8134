import type { z } from 'zod';
import { fieldName } from './jsonc.ts';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number without quotes',
  int: 'a whole number',
  boolean: 'true or false, without quotes',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};
const UNITS: Record<string, string> = { string: ' characters long', array: ' entries long' };

/** In place of zod's own messages, which speak of types and not of what to write. */
export function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  const mustBe = (expected: string): string =>
    issue.input === undefined
      ? `is missing; add it, as ${expected}`
      : `must be ${expected}, but is ${JSON.stringify(issue.input).slice(0, 60)}`;
  switch (issue.code) {
    case 'invalid_type':
      return mustBe(typeName(issue));
    case 'invalid_value':
      return mustBe(`one of ${issue.values.filter(Boolean).join(', ')}`);
    case 'invalid_union':
      return mustBe([...new Set(issue.errors.flat().filter(isWrongShape).map(typeName))].join(', or '));
    case 'too_small':
      return mustBe(`${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum}${UNITS[issue.origin] ?? ''}`);
    case 'too_big':
      return mustBe(`at most ${issue.maximum}${UNITS[issue.origin] ?? ''}`);
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

/** `field: reason` for each issue. Where a field has several forms, the faults are those of the form that was written. */
export function reasonsOf(issues: z.core.$ZodIssue[], within: PropertyKey[] = []): string[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    const written = issue.code === 'invalid_union' && issue.errors.find((form) => !form.some(isWrongShape));
    return written ? reasonsOf(written, path) : `${fieldName(path) || 'the file'}: ${issue.message}`;
  });
}

function isWrongShape(issue: z.core.$ZodIssue): issue is z.core.$ZodIssueInvalidType {
  return issue.code === 'invalid_type' && issue.path.length === 0;
}

function typeName({ expected }: { expected: string }): string {
  return TYPE_NAMES[expected] ?? expected;
}
