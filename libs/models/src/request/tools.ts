import type { ToolSpec } from '@lampson/contracts';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import type { Profile } from '../setup/presets.ts';

type Schema = Record<string, unknown>;
type WireSchema = Schema & { type: 'object' };

/** References can multiply or loop. Past either limit, the rest of a schema is sent as "any value". */
const MAX_DEPTH = 32;
const MAX_REFERENCES = 500;

/** Every step of every turn sends the same tools. */
const rewritten = new WeakMap<Schema, Partial<Record<Profile['schemas'], WireSchema>>>();

export function wireTool({ name, description, parameters }: ToolSpec, profile: Profile): ChatCompletionFunctionTool {
  return { type: 'function', function: { name, description, parameters: wireSchema(parameters, profile) } };
}

export function wireSchema(parameters: Schema, { schemas }: Profile): WireSchema {
  const known = rewritten.get(parameters) ?? {};
  rewritten.set(parameters, known);
  return (known[schemas] ??= rewriteRoot(parameters, schemas));
}

function rewriteRoot(parameters: Schema, schemas: Profile['schemas']): WireSchema {
  // OpenAI and Anthropic take these anywhere but at the root.
  const basic = schemas === 'basic' || ['anyOf', 'oneOf', 'allOf'].some((keyword) => keyword in parameters);
  const { $schema: _dialect, ...schema } = basic ? basicSchema(parameters) : parameters;
  return { ...schema, type: 'object', properties: schema.properties ?? {} };
}

/**
 * Rewrites a schema with `type`, `description`, `enum`, `items`, `properties` and `required` alone. It only guides the
 * model: arguments are checked against the full schema when the tool runs.
 */
function basicSchema(root: Schema): Schema {
  let references = 0;

  /** Folds a reference, an `allOf` and the first alternative of a union into the schema that holds them. */
  function flatten(schema: Schema, path: unknown[]): { flat: Schema; path: unknown[] } {
    const { $ref, allOf, anyOf, oneOf, ...own } = schema;
    const target = typeof $ref === 'string' && references++ < MAX_REFERENCES ? follow(root, $ref) : undefined;
    const alternative = schemasIn(anyOf ?? oneOf).find((it) => it.type !== 'null');
    const parts = schemasIn([target, alternative, ...schemasIn(allOf)])
      .filter((part) => path.length < MAX_DEPTH && !path.includes(part))
      .map((part) => flatten(part, [...path, part]));
    return { flat: [...parts.map((part) => part.flat), own].reduce(merge), path: parts[0]?.path ?? path };
  }

  function rewrite(node: unknown, above: unknown[]): Schema {
    if (!isSchema(node) || above.length >= MAX_DEPTH) return {};
    const { flat, path } = flatten(node, [...above, node]);
    const type = [flat.type].flat().find((it) => it !== 'null');
    const properties = isSchema(flat.properties) ? Object.entries(flat.properties) : undefined;
    return {
      type,
      description: flat.description,
      enum: 'const' in flat ? [flat.const] : flat.enum,
      items: type === 'array' ? rewrite([flat.items || flat.prefixItems].flat()[0], path) : undefined,
      properties: properties && Object.fromEntries(properties.map(([key, value]) => [key, rewrite(value, path)])),
      required: flat.required,
    };
  }

  return rewrite(root, []);
}

function merge(first: Schema, second: Schema): Schema {
  const merged = { ...first, ...second };
  if (isSchema(first.properties) && isSchema(second.properties)) {
    merged.properties = { ...first.properties, ...second.properties };
  }
  if (Array.isArray(first.required) && Array.isArray(second.required)) {
    merged.required = [...new Set([...first.required, ...second.required])];
  }
  return merged;
}

/** Resolves a reference within the same schema, such as `#/$defs/Task`. */
function follow(root: Schema, reference: string): unknown {
  const [origin, ...steps] = reference.split('/');
  return origin === '#'
    ? steps.reduce<unknown>((node, step) => (isSchema(node) ? node[step] : undefined), root)
    : undefined;
}

function schemasIn(list: unknown): Schema[] {
  return Array.isArray(list) ? list.filter(isSchema) : [];
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null;
}
