import { isDeepStrictEqual } from 'node:util';
import { agentSchema, teamSchema } from '@lampson/contracts';
import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { isRecord, parseJsonc, withoutNulls } from './jsonc.ts';
import { jsonText } from './write-file.ts';

type Fields = Record<string, unknown>;
type Change = [path: JSONPath, value: unknown];

/** Each edit parses the text again. Past this many, the file is written afresh and loses its comments. */
const MAX_EDITS = 200;
const MEMBER_FIELDS = teamSchema.shape.members.element.shape;
const MODEL_FIELDS = agentSchema.shape.model.unwrap().shape;
const TOOL_FIELDS = agentSchema.shape.tools.unwrap().element.options[1].shape;

/** A team file's text with `wanted` for its content. Unknown keys stay, and so do comments outside what changed. */
export function reviseTeam(text: string, wanted: Fields): string {
  const old = parseJsonc(text) as Fields;
  const content = keepingUnknown(old, wanted, teamSchema.shape);
  if (Array.isArray(old.members) && Array.isArray(wanted.members)) {
    content.members = keepingUnknownInEach(old.members, wanted.members, 'agent', MEMBER_FIELDS);
  }
  return rewrite(text, old, content);
}

/** The same for an agent's file. */
export function reviseAgent(text: string, wanted: Fields): string {
  const old = parseJsonc(text) as Fields;
  const content = keepingUnknown(old, wanted, agentSchema.shape);
  if (isRecord(old.model) && isRecord(wanted.model))
    content.model = keepingUnknown(old.model, wanted.model, MODEL_FIELDS);
  if (Array.isArray(old.tools) && Array.isArray(wanted.tools)) {
    content.tools = keepingUnknownInEach(old.tools, wanted.tools, 'name', TOOL_FIELDS);
  }
  return rewrite(text, old, content);
}

function rewrite(text: string, old: Fields, content: Fields): string {
  const edits = changes(old, content, []);
  if (edits.length > MAX_EDITS) return jsonText(content);
  const formattingOptions = { insertSpaces: !/^\t/m.test(text), tabSize: /^ +(?=")/m.exec(text)?.[0].length ?? 2 };
  return edits.reduce(
    (draft, [path, value]) => applyEdits(draft, modify(draft, path, value, { formattingOptions })),
    text,
  );
}

/** An unknown key goes only when `wanted` sets it to null. */
function keepingUnknown(old: Fields, wanted: Fields, known: object): Fields {
  const unknown = Object.entries(old).filter(([key]) => !Object.hasOwn(known, key) && !Object.hasOwn(wanted, key));
  return { ...(withoutNulls(wanted) as Fields), ...Object.fromEntries(unknown) };
}

/** The same for the entries of a list, each of which is known by its field `key`. */
function keepingUnknownInEach(old: unknown[], wanted: unknown[], key: string, known: object): unknown[] {
  const nameOf = ({ [key]: name }: Fields): unknown => (typeof name === 'string' ? name.trim().toLowerCase() : name);
  const before = new Map(old.filter(isRecord).map((entry) => [nameOf(entry), entry]));
  return wanted
    .filter((entry) => entry !== null)
    .map((entry) => (isRecord(entry) ? keepingUnknown(before.get(nameOf(entry)) ?? {}, entry, known) : entry));
}

function own(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function changes(old: unknown, wanted: unknown, path: JSONPath): Change[] {
  if (isDeepStrictEqual(withoutNulls(old) ?? undefined, withoutNulls(wanted) ?? undefined)) return [];
  if (isRecord(old) && isRecord(wanted)) {
    const keys = new Set([...Object.keys(wanted), ...Object.keys(old)]);
    return [...keys].flatMap((key) => changes(own(old, key), own(wanted, key), [...path, key]));
  }
  if (Array.isArray(old) && Array.isArray(wanted) && wanted.length >= old.length) {
    return wanted.flatMap((item, index) => changes(old[index], item, [...path, index]));
  }
  return [[path, wanted]];
}
