import { isExtensionTool } from '@lampson/contracts';
import { isRecord, parseJson } from '../text.ts';
import { resolveTool, toolNamed } from './tool-names.ts';
import type { Arguments } from './translate.ts';

export interface WrittenCall {
  name: string;
  args: Arguments;
}

/** A part of a reply that holds calls. `calls` is null where it is meant as one and cannot be read. */
export interface CallSpan {
  start: number;
  end: number;
  calls: WrittenCall[] | null;
  /** It has the markup of a model's own call format, which an answer has no other use for. */
  tagged: boolean;
}

/** Past this many, a reply is no list of calls, and searching on could take long. */
const MOST_TRIES = 500;
const QUOTED_CHARS = 30;

/** The start of a call: Hermes and GLM, Qwen and Llama, Claude and MiniMax, or JSON as Mistral and any model writes it. */
const START =
  /<tool_call>|<function=([\w.-]+)>|<invoke name="([\w.-]+)">|(\[TOOL_CALLS\]|<\|python_tag\|>)?\s{0,20}(\[\s{0,20})?\{\s{0,80}"/g;
const PARAMETER = /<parameter(?:=| name=")([\w.-]+)"?[^>]{0,40}>|<arg_key>([\w.-]+)<\/arg_key>\s*<arg_value>/g;
const NAME_KEYS = ['name', 'tool', 'tool_name', 'function'];
const ARGUMENT_KEYS = ['arguments', 'parameters', 'args', 'input', 'params', 'tool_input'];

/** The calls that a server left in the text, because it has no parser for the model's format or the model strayed from it. */
export function findTextCalls(text: string): CallSpan[] {
  const spans: CallSpan[] = [];
  const starts = new RegExp(START);
  for (let tries = 0, match = starts.exec(text); match && tries < MOST_TRIES; tries++, match = starts.exec(text)) {
    const span = spanAt(text, match);
    if (span.calls || span.tagged || namesTool(text.slice(span.start, span.end))) spans.push(span);
    starts.lastIndex = span.end;
  }
  return spans;
}

/** The markers of Mistral, Kimi and DeepSeek, whose formats only their servers parse. */
const MARKER = /\[TOOL_CALLS\]|<\|tool_calls?_(?:section_)?begin\|>|[<‹]｜(?:tool▁call|DSML)/;
const ANY_NAMED = /["']name["']\s*:\s*["'][\w.-]+["']\s*,\s*["'](?:arguments|parameters)["']\s*:/;
/** `read(path=…)`, `read {"path"…`, `<read>`, `{"action": "read"` and ReAct's `Action: read`. */
const LOOSE =
  /^\W{0,3}([\w.-]+)(?:\(\s*(?:\w+\s*=|["'{])|\s*\{\s*["'])|^<([\w-]+)>|\{\s*["'](?:name|action|tool)["']\s*:\s*["']([\w.-]+)["']\s*,(?!\s*["'](?:version|description))|^Action: *([\w.-]+)/gm;

/** The end of a call's JSON up to where it stops being valid. Null when no call has such a fault. */
export function invalidJsonIn(text: string): string | null {
  for (const { start, end } of findTextCalls(text).filter(({ calls }) => calls === null)) {
    const json = /\{[^]*\}/.exec(text.slice(start, end))?.[0] ?? '{}';
    try {
      JSON.parse(json);
    } catch (error) {
      const position = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? json.length);
      return json.slice(Math.max(position - QUOTED_CHARS, 0), position + 1);
    }
  }
  return null;
}

export function hasCallMarker(text: string): boolean {
  return MARKER.test(text);
}

/** Whether the text seems to hold a call in a form that is too loose to run. Ordinary code can look like one. */
export function resemblesCall(text: string): boolean {
  const names = [...text.matchAll(LOOSE)].map((match) => match.slice(1).find(Boolean) ?? '');
  return ANY_NAMED.test(text) || names.some((name) => toolNamed(name) !== undefined);
}

function spanAt(text: string, match: RegExpExecArray): CallSpan {
  const [opening, functionName, invokeName, marker] = match;
  const start = match.index;
  const name = functionName ?? invokeName;
  if (name === undefined && opening !== '<tool_call>') {
    const from = start + (marker?.length ?? 0);
    const end = endOfJson(text, from);
    // A model may get the opening tag wrong, and still close it.
    const tagged =
      marker !== undefined ||
      text
        .slice(end, end + 40)
        .trimStart()
        .startsWith('</tool_call>');
    return { start, end, calls: jsonCalls(parseJson(text.slice(from, end)), tagged), tagged };
  }
  const closing = functionName ? '</function>' : invokeName ? '</invoke>' : '</tool_call>';
  const closes = text.indexOf(closing, start);
  const body = text.slice(start + opening.length, closes === -1 ? undefined : closes).trim();
  const end = closes === -1 ? text.length : closes + closing.length;
  return { start, end, calls: name === undefined ? taggedCalls(body) : markupCall(name, body), tagged: true };
}

function taggedCalls(body: string): WrittenCall[] | null {
  if (/^[[{]/.test(body)) return jsonCalls(parseJson(body), true);
  const [opening = '', name] = /^(?:<function=)?([\w.-]+)>?/.exec(body) ?? [];
  return name ? markupCall(name, body.slice(opening.length).replace(/<\/function>$/, '')) : null;
}

function markupCall(name: string, body: string): WrittenCall[] | null {
  const json = parseJson(body);
  if (isRecord(json)) return [{ name, args: json }];
  const entries: [string, string][] = [];
  const parameters = new RegExp(PARAMETER);
  let read = 0;
  for (let match = parameters.exec(body); match; match = parameters.exec(body)) {
    const closing = match[1] ? '</parameter>' : '</arg_value>';
    const closes = body.indexOf(closing, parameters.lastIndex);
    if (closes === -1 || body.slice(read, match.index).trim() !== '') return null;
    // Qwen's format puts each value on lines of its own.
    const value = body.slice(parameters.lastIndex, closes);
    entries.push([match[1] ?? match[2] ?? '', match[0].includes('parameter=') ? value.replace(/^\n|\n$/g, '') : value]);
    read = parameters.lastIndex = closes + closing.length;
  }
  return body.slice(read).trim() === '' ? [{ name, args: Object.fromEntries(entries) }] : null;
}

/** Without tags, JSON is a call only if it names a tool that there is. */
function jsonCalls(json: unknown, tagged: boolean): WrittenCall[] | null {
  const list = isRecord(json) && Array.isArray(json.tool_calls) ? json.tool_calls : [json].flat();
  const calls = list.map((each) => jsonCall(each, tagged)).filter((call) => call !== null);
  const known = calls.every(({ name, args }) => isExtensionTool(name) || resolveTool(name, args));
  return calls.length > 0 && calls.length === list.length && (tagged || known) ? calls : null;
}

function jsonCall(json: unknown, tagged: boolean): WrittenCall | null {
  if (!isRecord(json)) return null;
  const call = isRecord(json.function) ? json.function : json;
  const nameKey = NAME_KEYS.find((key) => typeof call[key] === 'string');
  if (!nameKey) return null;
  const { [nameKey]: name, id: _id, type: _type, ...rest } = call;
  const argumentKey = ARGUMENT_KEYS.find((key) => key in rest);
  // `{"name": "list", …}` alone is more likely a package.json than a call.
  if (!argumentKey)
    return nameKey === 'name' && !tagged ? null : { name: name as string, args: withoutKey(call, nameKey) };
  const args = typeof rest[argumentKey] === 'string' ? parseJson(rest[argumentKey]) : rest[argumentKey];
  return isRecord(args) ? { name: name as string, args: { ...withoutKey(rest, argumentKey), ...args } } : null;
}

function withoutKey(record: Arguments, key: string): Arguments {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

function namesTool(json: string): boolean {
  const name = /"(?:name|tool)"\s*:\s*"([\w.-]+)"\s*,\s*"(?:arguments|parameters)"/.exec(json.slice(0, 300))?.[1];
  return name !== undefined && resolveTool(name, {}) !== null;
}

/** Where the brackets that open at `from` close again, or the end of the text. */
function endOfJson(text: string, from: number): number {
  let [depth, inString] = [0, false];
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (inString && char === '\\') at++;
    else if (char === '"') inString = !inString;
    else if (!inString && (char === '{' || char === '[')) depth++;
    else if (!inString && (char === '}' || char === ']') && --depth === 0) return at + 1;
  }
  return text.length;
}
