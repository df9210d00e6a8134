import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { joined, LIMITS, say, UNWORDED, worded, wordedLists, type Words } from '@lampson/contracts';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { entryAt } from '../state/disk.ts';
import { fieldName, isRecord, JsoncError, parseJsonc, pointedThousands, withoutNulls } from './jsonc.ts';
import { reasonsOf } from './plain-reasons.ts';

const MAX_REMARKS = 10;

/** `problem` and each warning name the file, the field and the reason. */
export type CheckedJson<Value> =
  | { kind: 'valid'; value: Value; text: string; warnings: string[] }
  | { kind: 'invalid'; problem: string };
export type JsonFile<Value> = CheckedJson<Value> | { kind: 'absent' };

export function invalidFile(path: string, reasons: Words[]): { kind: 'invalid'; problem: string } {
  const more = reasons.length > MAX_REMARKS ? [say('terms.andMore', { n: reasons.length - MAX_REMARKS })] : [];
  return {
    kind: 'invalid',
    ...worded({ problem: about(path, joined([...reasons.slice(0, MAX_REMARKS), ...more], '. ')) }),
  };
}

export function about(subject: string, text: Words): Words {
  return say('terms.about', { subject, text });
}

/** Reads a file that people edit: `null` is absent, and a BOM, CRLF, comments and trailing commas change nothing. */
export function readJsonFile<Schema extends z.ZodType>(path: string, schema: Schema): JsonFile<z.output<Schema>> {
  let text: string;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats)
      return entryAt(path)?.isSymbolicLink() ? invalidFile(path, [say('files.brokenLink')]) : { kind: 'absent' };
    if (!stats.isFile()) return invalidFile(path, [say('files.notRegular')]);
    if (stats.size > LIMITS.fileBytes) return tooLarge(path);
    text = legacyHookDecode(readFileSync(path));
  } catch (error) {
    return invalidFile(path, [say('files.unreadable', { code: String((error as NodeJS.ErrnoException).code) })]);
  }
  const garbled = text.split('\n').findIndex((line) => line.includes('\uFFFD') || line.includes('\0'));
  if (garbled >= 0) return invalidFile(path, [say('files.notUtf8', { line: garbled + 1 })]);
  return checkJson(path, text, schema);
}

/** Judges `text` as the content of the file at `path`. */
export function checkJson<Schema extends z.ZodType>(
  path: string,
  text: string,
  schema: Schema,
): CheckedJson<z.output<Schema>> {
  if (Buffer.byteLength(text) > LIMITS.fileBytes) return tooLarge(path);
  if (text.trim() === '') return invalidFile(path, [say('files.empty')]);
  let content: unknown;
  try {
    content = withoutNulls(parseJsonc(text));
  } catch (error) {
    if (error instanceof JsoncError) return invalidFile(path, [error.words]);
    throw error;
  }
  const doubts = [...misspeltKeys(content, schema), ...pointedThousands(text)].slice(0, MAX_REMARKS);
  const first = schema.safeParse(content, { reportInput: true });
  for (const issue of first.error?.issues ?? []) unquote(content, issue);
  const parsed = first.success ? first : schema.safeParse(content, { reportInput: true, error: () => UNWORDED });
  if (parsed.success) {
    return {
      kind: 'valid',
      value: parsed.data,
      text,
      ...wordedLists({ warnings: doubts.map((doubt) => about(path, doubt)) }),
    };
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
  return invalidFile(path, [say('files.tooLarge', { bytes: LIMITS.fileBytes })]);
}

/** A warning for each unknown key that is close to one that `schema` knows, at any depth. */
function misspeltKeys(value: unknown, schema: z.core.$ZodType, path: PropertyKey[] = []): Words[] {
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
    return meant ? [say('files.misspelt', { field: fieldName([...path, key]), meant })] : [];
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
