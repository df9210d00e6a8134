import { isDeepStrictEqual } from 'node:util';
import { agentSchema, teamSchema } from '@lampson/contracts';
import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { isRecord, parseJsonc, withoutNulls } from './jsonc.ts';
import { jsonText } from './write-file.ts';

type Fields = Record<string, unknown>;
type Change = [path: JSONPath, value: unknown];

/** Each edit parses the text again. Past this many, the file is written afresh and loses its comments. */
const MAX_EDITS = 200;

/** A team file's text with `wanted` for its content. Unknown keys stay, and so do comments outside what changed. */
export function reviseTeam(text: string, wanted: Fields): string {
  const old = parseJsonc(text) as Fields;
  const content = keepingUnknown(old, wanted, teamSchema.shape);
  if (Array.isArray(content.members) && Array.isArray(old.members)) {
    const before = new Map(old.members.filter(isRecord).map((member) => [agentOf(member), member]));
    content.members = content.members.map((member: unknown) =>
      isRecord(member)
        ? keepingUnknown(before.get(agentOf(member)) ?? {}, member, teamSchema.shape.members.element.shape)
        : member,
    );
  }
  return rewrite(text, old, content);
}

/** The same for an agent's file. */
export function reviseAgent(text: string, wanted: Fields): string {
  const old = parseJsonc(text) as Fields;
  return rewrite(text, old, keepingUnknown(old, wanted, agentSchema.shape));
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

function agentOf({ agent }: Fields): unknown {
  return typeof agent === 'string' ? agent.trim().toLowerCase() : agent;
}

/** An unknown key goes only when `wanted` sets it to null. */
function keepingUnknown(old: Fields, wanted: Fields, known: object): Fields {
  const unknown = Object.entries(old).filter(([key]) => !Object.hasOwn(known, key) && !Object.hasOwn(wanted, key));
  return { ...(withoutNulls(wanted) as Fields), ...Object.fromEntries(unknown) };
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
