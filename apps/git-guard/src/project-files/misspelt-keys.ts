import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { fieldName, isRecord } from './jsonc.ts';

/** A warning for each unknown key that is close to one that `schema` knows, at any depth. */
export function misspeltKeys(value: unknown, schema: z.core.$ZodType, path: PropertyKey[] = []): string[] {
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
