import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { EXTENSION_LIMITS, LIMITS } from '@lampson/contracts';
import type { z } from 'zod';
import type { Project } from '../objectives/project.ts';
import { readJsonFile } from '../project-files/index.ts';
import { type Found, latestOf, type Plugin } from './definition.ts';
import { pluginSchema } from './manifests.ts';
import { isFile, mayShow, programIn } from './program.ts';

type Manifest = z.output<typeof pluginSchema>;

export function findPlugins(project: Project): Found<Plugin> {
  const found: Found<Plugin> = { definitions: [], errors: [], warnings: [] };
  const places = [project.settings.home, project.path]
    .flatMap((root) => [join(root, 'plugins'), join(root, '.lampson', 'plugins')])
    .filter((place) => existsSync(place) && statSync(place).isDirectory());
  for (const place of new Set(places)) {
    const files = readdirSync(place)
      .map((name) => join(place, name, 'plugin.json'))
      .filter((file) => existsSync(file));
    if (files.length > EXTENSION_LIMITS.extensions) {
      found.errors.push(`${place}: has more than the limit of ${EXTENSION_LIMITS.extensions} plugins; remove some`);
      continue;
    }
    for (const file of files.toSorted()) {
      const read = readJsonFile(file, pluginSchema);
      if (read.kind === 'invalid') found.errors.push(read.problem);
      if (read.kind !== 'valid') continue;
      found.definitions.push(pluginOf(project, file, read.value));
      found.warnings.push(...read.warnings);
    }
  }
  return { ...found, definitions: latestOf(found.definitions) };
}

function pluginOf(project: Project, file: string, manifest: Manifest): Plugin {
  const { description, timeout, config, tools, command } = manifest;
  const folder = realpathSync(dirname(file));
  const notes = join(folder, 'INSTRUCTIONS.md');
  const hasNotes = isFile(notes) && dirname(realpathSync(notes)) === folder;
  const tooLong = hasNotes && statSync(notes).size > LIMITS.fileBytes;
  const instructions = [manifest.instructions, hasNotes && !tooLong ? legacyHookDecode(readFileSync(notes)) : ''];
  const problem = [
    manifestProblem(manifest),
    tooLong && `Its INSTRUCTIONS.md is larger than the limit of ${LIMITS.fileBytes} bytes. Shorten it.`,
    !mayShow(project, folder) && `Its folder leads to ${folder}, which holds more than the plugin. Give it its own.`,
  ].find(Boolean);
  return {
    kind: 'plugin',
    name: basename(dirname(file)),
    description,
    file,
    folder,
    seconds: timeout,
    program: { ...programIn(folder, command, () => true), env: {}, cwd: '.' },
    config: config.map((name) => name.toUpperCase()),
    instructions: instructions.join('\n').replaceAll('\r\n', '\n').trim(),
    tools,
    problem: problem || null,
  };
}

function manifestProblem({ kind, command, tools }: Manifest): string | null {
  if (kind !== 'exec') {
    const why = kind === 'syn' ? ", since it needs the original Lampson's own language" : '';
    return `The kind "${kind}" is unsupported${why}. Rewrite it as a program, with "kind": "exec".`;
  }
  if (command.length === 0) return 'It has no `command`. Add one, such as "python3 main.py".';
  const twins = [...Map.groupBy(tools, ({ name }) => name)].find(([, named]) => named.length > 1);
  return twins ? `Two of its tools are named "${twins[0]}". Rename one.` : null;
}
