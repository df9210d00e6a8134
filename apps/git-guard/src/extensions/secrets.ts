import { redact } from '@lampson/rules';
import type { Project } from '../objectives/project.ts';
import { Failure } from '../sandbox/watchdog.ts';
import type { Definition } from './definition.ts';

const REFERENCE = /\$\{(LAMPSON_\w+)\}/g;
/** A model's key goes only to its provider, and Lampson's own credentials go nowhere. */
const LAMPSONS_OWN =
  /^LAMPSON_(?:API_KEY.*|WEB_TOKEN|GUARD_TOKEN|METRICS_TOKEN|DATABASE_URL|REDIS_URL|WEBHOOK_.*|SECRET)$/;
const LOOKS_SECRET = /KEY|TOKEN|SECRET|PASS|AUTH|CREDENTIAL|COOKIE/i;
const SCHEME = /^(?:Bearer|Basic|Token) +/i;

/** The person's variables that it asks for. A language server runs the project's code, so it gets none. */
export function variablesOf(definition: Definition): string[] {
  if (definition.kind === 'plugin') return definition.config.map((name) => `LAMPSON_${name}`);
  return [...new Set(Object.values(templatesOf(definition)).flatMap(referencesIn))];
}

export function variablesProblem(definition: Definition): string | null {
  const own = variablesOf(definition).find((name) => LAMPSONS_OWN.test(name));
  return own ? `It asks for ${own}, which is Lampson's own. Give it a variable with another name.` : null;
}

/** A plugin's `PLUGIN_X`, or an MCP server's headers or environment, with the person's values in them. */
export function secretsOf({ settings }: Project, definition: Definition): Record<string, string> {
  const variables = settings.variables();
  if (definition.kind === 'plugin') {
    const given = definition.config.map((name) => [`PLUGIN_${name}`, variables[`LAMPSON_${name}`]]);
    return Object.fromEntries(given.filter(([, value]) => value !== undefined));
  }
  const valueOf = (_reference: string, name: string): string => {
    if (variables[name] === undefined) throw new Failure(`needs ${name}, which is not set in ${settings.home}/.env`);
    return variables[name];
  };
  const templates = Object.entries(templatesOf(definition));
  return Object.fromEntries(templates.map(([name, value]) => [name, value.replace(REFERENCE, valueOf)]));
}

/**
 * Extensions echo their credentials, above all in errors. A variable counts as a credential by its own name, or by the
 * name of the header or setting that uses it.
 */
export function redacted({ settings }: Project, definition: Definition, text: string): string {
  const variables = settings.variables();
  const entries = Object.entries(templatesOf(definition)).filter(([name]) => LOOKS_SECRET.test(name));
  const templates = entries.map(([, template]) => template.replace(SCHEME, ''));
  const names = [
    ...variablesOf(definition).filter((name) => LOOKS_SECRET.test(name)),
    ...templates.flatMap(referencesIn),
  ];
  return redact(text, [...templates, ...names.map((name) => variables[name] ?? '')]);
}

function referencesIn(template: string): string[] {
  return [...template.matchAll(REFERENCE)].map(([, name = '']) => name);
}

function templatesOf(definition: Definition): Record<string, string> {
  return definition.kind === 'mcp' ? (definition.remote?.headers ?? definition.program.env) : {};
}
