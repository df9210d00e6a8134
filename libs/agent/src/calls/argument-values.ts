import { toolArguments, type ToolName } from '@lampson/contracts';
import { z } from 'zod';
import { parseJson } from '../text.ts';
import { spelling } from './tool-names.ts';

type Field = z.core.JSONSchema.JSONSchema;

const FIELDS = new Map(
  Object.entries(toolArguments).map(([tool, schema]) => [
    tool,
    z.toJSONSchema(schema, { unrepresentable: 'any' }).properties as Record<string, Field>,
  ]),
);

const BOOLEANS = new Map([
  ...['true', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'no', '0'].map((word) => [word, false] as const),
]);

/** Other words for an action or a status. One counts only where its meaning is among the choices. */
const SYNONYMS = new Map(
  Object.entries({
    add: 'create new',
    show: 'get view',
    update: 'edit set',
    todo: 'pending open',
    doing: 'inprogress started',
    review: 'inreview',
    done: 'complete completed finish finished',
    fail: 'failed',
  }).flatMap(([choice, others]) => others.split(' ').map((other) => [other, choice] as const)),
);

/** The value in the type that the tool takes, where that is plain. Anything else is left for the schema to refuse. */
export function typedValue(tool: ToolName, name: string, value: unknown): unknown {
  const field = FIELDS.get(tool)?.[name];
  if (field?.enum && typeof value === 'string') return choiceOf(field.enum, value);
  if (field?.type === 'boolean') return booleanOf(value) ?? value;
  if (field?.type === 'array') return listOf(value);
  return field?.type === 'string' && typeof value === 'number' ? String(value) : value;
}

export function booleanOf(value: unknown): boolean | undefined {
  return typeof value === 'object' ? undefined : BOOLEANS.get(`${value as string}`.trim().toLowerCase());
}

function choiceOf(choices: unknown[], word: string): unknown {
  const meant = [spelling(word), SYNONYMS.get(spelling(word))];
  return choices.find((choice) => meant.includes(spelling(String(choice)))) ?? word;
}

/** `3`, `"3"`, `"#3, #4"` and `"[3, 4]"`. */
export function listOf(value: unknown): unknown[] {
  const parsed = typeof value === 'string' ? (parseJson(value) ?? value.split(/[\s,[\]']+/).filter(Boolean)) : value;
  return Array.isArray(parsed) ? parsed : [parsed];
}
