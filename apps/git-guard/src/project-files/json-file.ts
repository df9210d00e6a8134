import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '@lampson/contracts';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { fieldName, isRecord, JsoncError, parseJsonc, pointedThousands, withoutNulls } from './jsonc.ts';
import { plainWording, reasonsOf } from './plain-reasons.ts';

const MAX_REMARKS = 10;

/** `problem` and each warning name the file, the field and the reason. */
export type CheckedJson<Value> =
  | { kind: 'valid'; value: Value; text: string; warnings: string[] }
  | { kind: 'invalid'; problem: string };
export type JsonFile<Value> = CheckedJson<Value> | { kind: 'absent' };

export function invalidFile(path: string, reasons: string[]): { kind: 'invalid'; problem: string } {
  const more = reasons.length > MAX_REMARKS ? [`and ${reasons.length - MAX_REMARKS} more`] : [];
  return { kind: 'invalid', problem: `${path}: ${[...reasons.slice(0, MAX_REMARKS), ...more].join('. ')}` };
}

/** Reads a file that people edit: `null` is absent, and a BOM, CRLF, comments and trailing commas change nothing. */
export function readJsonFile<Schema extends z.ZodType>(path: string, schema: Schema): JsonFile<z.output<Schema>> {
  let text: string;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { kind: 'absent' };
    if (!stats.isFile()) return invalidFile(path, ['is not a regular file; put a JSON file in its place']);
    if (stats.size > LIMITS.fileBytes) return tooLarge(path);
    text = legacyHookDecode(readFileSync(path));
  } catch (error) {
    return invalidFile(path, [`cannot be read (${(error as NodeJS.ErrnoException).code}); check its permissions`]);
  }
  const garbled = text.split('\n').findIndex((line) => line.includes('\uFFFD') || line.includes('\0'));
  if (garbled >= 0) return invalidFile(path, [`line ${garbled + 1}: is not UTF-8 text; save the file as UTF-8`]);
  return checkJson(path, text, schema);
}

/** Judges `text` as the content of the file at `path`. */
export function checkJson<Schema extends z.ZodType>(
  path: string,
  text: string,
  schema: Schema,
): CheckedJson<z.output<Schema>> {
  if (Buffer.byteLength(text) > LIMITS.fileBytes) return tooLarge(path);
  if (text.trim() === '') return invalidFile(path, ['is empty; write a JSON object in it, or delete it']);
  let content: unknown;
  try {
    content = withoutNulls(parseJsonc(text));
  } catch (error) {
    if (error instanceof JsoncError) return invalidFile(path, [error.message]);
    throw error;
  }
  const doubts = [...misspeltKeys(content, schema), ...pointedThousands(text)].slice(0, MAX_REMARKS);
  const first = schema.safeParse(content, { reportInput: true });
  for (const issue of first.error?.issues ?? []) unquote(content, issue);
  const parsed = first.success ? first : schema.safeParse(content, { error: plainWording });
  if (parsed.success) {
    return { kind: 'valid', value: parsed.data, text, warnings: doubts.map((warning) => `${path}: ${warning}`) };
  }
  return invalidFile(path, [...reasonsOf(parsed.error.issues), ...doubts]);
}

/** Takes `"30"` for 30 and `"true"` for true. `"200.000"` stays an error, since people mean two things by it. */
function unquote(content: unknown, issue: z.core.$ZodIssue): void {
  if (issue.code !== 'invalid_type' || !['number', 'boolean'].includes(issue.expected)) return;
  const { input, path } = issue;
  if (typeof input !== 'string' || !/^(?:true|false|(?:0|[1-9]\d*)(?:\.\d{1,2})?)$/.test(input)) return;
  const parent = path.slice(0, -1).reduce((value, key) => Reflect.get(value, key) as object, Object(content) as object);
  Reflect.set(parent, path.at(-1) ?? '', JSON.parse(input));
}

function tooLarge(path: string): CheckedJson<never> {
  return invalidFile(path, [`is larger than the limit of ${LIMITS.fileBytes} bytes; shorten it`]);
}

/** A warning for each unknown key that is close to one that `schema` knows, at any depth. */
function misspeltKeys(value: unknown, schema: z.core.$ZodType, path: PropertyKey[] = []): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return misspeltKeys(value, schema.unwrap(), path);
  }
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => misspeltKeys(value, option, path));
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((item, index) => misspeltKeys(item, schema.element, [...path, index]));
  }
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    if (schema instanceof z.ZodRecord) return misspeltKeys(item, schema.valueType, [...path, key]);
    if (!(schema instanceof z.ZodObject)) return [];
    if (Object.hasOwn(schema.shape, key)) return misspeltKeys(item, schema.shape[key], [...path, key]);
    const meant = Object.keys(schema.shape).find((known) => isClose(key, known));
    return meant
      ? [`${fieldName([...path, key])}: is not a known key and has no effect; did you mean "${meant}"?`]
      : [];
  });
}

function isClose(key: string, known: string): boolean {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const allowed = known.length < 4 ? 0 : known.length < 7 ? 1 : 2;
  const [typed, meant] = [letters(key), letters(known)];
  if (Math.abs(typed.length - meant.length) > allowed) return false;
  const sorted = (name: string): string => name.split('').sort().join('');
  return distance(typed, meant) <= allowed || sorted(typed) === sorted(meant);
}
