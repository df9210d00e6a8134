import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { z } from 'zod';
import type { Project } from '../objectives/project.ts';
import { readJsonFile } from '../project-files/index.ts';
import { type Definition, type Found, type LanguageServer, latestOf, type McpServer } from './definition.ts';
import {
  type LanguageServerEntry,
  languageServerSchema,
  lspFileSchema,
  type McpEntry,
  mcpFileSchema,
} from './manifests.ts';
import { programIn } from './program.ts';

const DISABLED = 'Its file says "disabled": true. Remove that first.';

const TYPESCRIPT = {
  ...Object.fromEntries(['.ts', '.mts', '.cts'].map((ending) => [ending, 'typescript'])),
  ...Object.fromEntries(['.js', '.mjs', '.cjs'].map((ending) => [ending, 'javascript'])),
  '.tsx': 'typescriptreact',
  '.jsx': 'javascriptreact',
};

/** Of two with one name that are both installed, the later is used. */
const PRESETS = [
  { name: 'typescript', command: 'typescript-language-server', args: ['--stdio'], languages: TYPESCRIPT },
  { name: 'python', command: 'pylsp', languages: { '.py': 'python' } },
  { name: 'python', command: 'pyright-langserver', args: ['--stdio'], languages: { '.py': 'python' } },
  { name: 'rust', command: 'rust-analyzer', languages: { '.rs': 'rust' } },
  { name: 'go', command: 'gopls', languages: { '.go': 'go' } },
];

export function findMcpServers(project: Project): Found<McpServer> {
  return readBoth(project, 'mcp.json', mcpFileSchema, ({ mcpServers }, file, root) =>
    Object.entries(mcpServers).map(([name, entry]) => mcpServerOf(name, entry, file, root, project.path)),
  );
}

/** The presets that are installed, and then the files' servers, which replace those of the same name. */
export function findLanguageServers(project: Project): Found<LanguageServer> {
  const presets = PRESETS.filter(({ command }) => project.settings.sandbox.has(command)).map((preset) =>
    languageServerOf(preset.name, languageServerSchema.parse(preset), '', project.path),
  );
  const found = readBoth(project, 'lsp.json', lspFileSchema, ({ servers }, file, root) =>
    Object.entries(servers).map(([name, entry]) => languageServerOf(name, entry, file, root)),
  );
  return { ...found, definitions: latestOf([...presets, ...found.definitions]) };
}

/** The home's file and then the project's. */
function readBoth<Schema extends z.ZodType, Kind extends Definition>(
  { path, settings }: Project,
  name: string,
  schema: Schema,
  define: (content: z.output<Schema>, file: string, root: string) => Kind[],
): Found<Kind> {
  const found: Found<Kind> = { definitions: [], errors: [], warnings: [] };
  for (const root of new Set([settings.home, path])) {
    const file = join(root, '.lampson', name);
    const read = readJsonFile(file, schema);
    if (read.kind === 'invalid') found.errors.push(read.problem);
    if (read.kind !== 'valid') continue;
    found.definitions.push(...define(read.value, file, root));
    found.warnings.push(...read.warnings);
  }
  return { ...found, definitions: latestOf(found.definitions) };
}

function mcpServerOf(name: string, entry: McpEntry, file: string, root: string, project: string): McpServer {
  const { command, args, env, cwd, url, headers, timeout, disabled } = entry;
  const unclear = Boolean(command) === Boolean(url) ? 'It needs either `command` or `url`. Give it one of them.' : null;
  const folder = resolve(root, cwd);
  // The home's server works in the project too, unless only the home has its folder.
  const asWritten = root === project || existsSync(resolve(project, cwd)) || !existsSync(folder);
  return {
    kind: 'mcp',
    name,
    description: '',
    file,
    seconds: timeout,
    program: { ...programIn(folder, command ? [command, ...args] : []), env, cwd: asWritten ? cwd : folder },
    remote: url ? { url, headers } : null,
    problem: disabled ? DISABLED : unclear,
  };
}

function languageServerOf(name: string, entry: LanguageServerEntry, file: string, root: string): LanguageServer {
  const { command, args, env, languages, timeout, disabled } = entry;
  const endings = Object.keys(languages);
  const incomplete = command && endings.length > 0 ? null : 'It needs `command` and `languages`. Add what is missing.';
  return {
    kind: 'lsp',
    name,
    description: endings.join(' '),
    file,
    seconds: timeout,
    program: { ...programIn(root, command ? [command, ...args] : []), env, cwd: '.' },
    languages,
    problem: disabled ? DISABLED : incomplete,
  };
}
