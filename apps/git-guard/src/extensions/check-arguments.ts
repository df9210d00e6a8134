import { EXTENSION_LIMITS, type ToolSpec } from '@lampson/contracts';
import { z } from 'zod';
import { reject } from '../tools/wording.ts';

type Arguments = Record<string, unknown>;

const MOST_PROBLEMS = 5;
const UNICODE_ESCAPE = /\\[pPu]\{/;

/** Checked before the person is asked. A mistake brings the schema, which the model may never have loaded. */
export function checkedArguments({ name, parameters }: ToolSpec, given: Arguments): Arguments {
  const { argumentBytes } = EXTENSION_LIMITS;
  if (Buffer.byteLength(JSON.stringify(given)) > argumentBytes) {
    reject(`ERROR: the arguments of ${name} are over ${argumentBytes} bytes. Send less, or a file's path.`);
  }
  const schema = schemaOf(parameters);
  const issuesOf = (args: Arguments): z.core.$ZodIssue[] => schema.safeParse(args).error?.issues ?? [];
  const args = withoutRefusedNulls(given, issuesOf(given), [parameters.required].flat());
  const problems = issuesOf(args)
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => `${path.join('.')}: ${message}`);
  if (problems.length === 0) return args;
  return reject(`ERROR: ${name} did not run. ${problems.join('; ')}. It takes ${JSON.stringify(parameters)}`);
}

/** Models write null for an argument that they mean to leave out. Where the schema takes one, it may mean "clear this". */
function withoutRefusedNulls(args: Arguments, issues: z.core.$ZodIssue[], required: unknown[]): Arguments {
  const refused = new Set(
    issues.flatMap((issue) => {
      if (issue.path.length > 0) return issue.path.slice(0, 1);
      return issue.code === 'unrecognized_keys' ? issue.keys : Object.keys(args);
    }),
  );
  const kept = Object.entries(args).filter(
    ([name, value]) => value !== null || !refused.has(name) || required.includes(name),
  );
  return Object.fromEntries(kept);
}

/** zod reads most of JSON Schema. With the rest, the extension is left to check its own arguments. */
function schemaOf(parameters: ToolSpec['parameters']): z.ZodType {
  try {
    return z.fromJSONSchema(JSON.parse(JSON.stringify(parameters, withoutMisread)) as ToolSpec['parameters']);
  } catch {
    return z.unknown();
  }
}

/** zod's formats are stricter than JSON Schema's, and it compiles a pattern without the Unicode flag. */
function withoutMisread(keyword: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return keyword === 'format' || (keyword === 'pattern' && UNICODE_ESCAPE.test(value)) ? undefined : value;
}
