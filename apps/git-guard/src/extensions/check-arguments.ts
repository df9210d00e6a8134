import { EXTENSION_LIMITS, type ToolSpec } from '@lampson/contracts';
import { z } from 'zod';
import { fail } from '../results/failure.ts';

type Arguments = Record<string, unknown>;

const MOST_PROBLEMS = 5;
const UNICODE_ESCAPE = /\\[pPu]\{/;

/** Checked before the person is asked. A mistake brings the schema, which the model may never have loaded. */
export function checkedArguments({ name, parameters }: ToolSpec, given: Arguments): Arguments {
  const { argumentBytes } = EXTENSION_LIMITS;
  if (Buffer.byteLength(JSON.stringify(given)) > argumentBytes) {
    fail(`the arguments of ${name} are over ${argumentBytes} bytes. Send less, or a file's path.`);
  }
  const schema = schemaOf(parameters);
  const issuesOf = (args: Arguments): z.core.$ZodIssue[] => schema?.safeParse(args).error?.issues ?? [];
  const doubted = schema ? namesIn(issuesOf(given), given) : Object.keys(given);
  const required = new Set([parameters.required].flat());
  const args = withoutNulls(given, new Set(doubted.filter((name) => !required.has(name))));
  const problems = issuesOf(args)
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => `${path.join('.')}: ${message}`);
  if (problems.length === 0) return args;
  return fail(`${name} did not run. ${problems.join('; ')}. It takes ${JSON.stringify(parameters)}`);
}

/** Models write null for an argument that they mean to leave out. Where the schema takes one, it may mean "clear this". */
function withoutNulls(args: Arguments, names: Set<string>): Arguments {
  return Object.fromEntries(Object.entries(args).filter(([name, value]) => value !== null || !names.has(name)));
}

function namesIn(issues: z.core.$ZodIssue[], args: Arguments): string[] {
  return issues.flatMap((issue) => {
    if (issue.path.length > 0) return String(issue.path[0]);
    return issue.code === 'unrecognized_keys' ? issue.keys : Object.keys(args);
  });
}

/** zod reads most of JSON Schema. With the rest, the extension is left to check its own arguments. */
function schemaOf(parameters: ToolSpec['parameters']): z.ZodType | null {
  try {
    return z.fromJSONSchema(JSON.parse(JSON.stringify(parameters, withoutMisread)) as ToolSpec['parameters']);
  } catch {
    return null;
  }
}

/**
 * zod's formats are stricter than JSON Schema's, and it compiles a pattern without the Unicode flag. Without those,
 * more than one choice of a `oneOf` may fit.
 */
function withoutMisread(keyword: string, value: unknown): unknown {
  if (typeof value === 'object' && value && 'oneOf' in value && Array.isArray(value.oneOf)) {
    return { anyOf: value.oneOf, ...value, oneOf: undefined };
  }
  if (typeof value !== 'string') return value;
  return keyword === 'format' || (keyword === 'pattern' && UNICODE_ESCAPE.test(value)) ? undefined : value;
}
