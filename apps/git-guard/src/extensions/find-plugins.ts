import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EXTENSION_LIMITS, listIn, say, type Words, wordsIn } from '@lampson/contracts';
import type { z } from 'zod';
import { documentWithin, namesIn } from '../knowledge/documents.ts';
import type { Project } from '../objectives/project.ts';
import { readJsonFile } from '../project-files/index.ts';
import { entryAt } from '../state/disk.ts';
import { type Found, latestOf, type Plugin } from './definition.ts';
import { pluginSchema } from './manifests.ts';
import { mayShow, programIn } from './program.ts';

type Manifest = z.output<typeof pluginSchema>;

export function findPlugins(project: Project): Found<Plugin> {
  const found: Found<Plugin> = { definitions: [], errors: [], warnings: [] };
  const places = [project.settings.home, project.path].flatMap((root) => [
    join(root, 'plugins'),
    join(root, '.lampson', 'plugins'),
  ]);
  for (const place of new Set(places)) {
    const files = namesIn(place)
      .map((name) => join(place, name, 'plugin.json'))
      .filter(entryAt);
    if (files.length > EXTENSION_LIMITS.extensions) {
      found.errors.push(say('extensions.tooManyPlugins', { place, most: EXTENSION_LIMITS.extensions }));
      continue;
    }
    for (const file of files.toSorted()) {
      const read = readJsonFile(file, pluginSchema);
      if (read.kind === 'invalid') found.errors.push(wordsIn(read, 'problem'));
      if (read.kind !== 'valid') continue;
      found.definitions.push(pluginOf(project, file, read.value, found.warnings));
      found.warnings.push(...listIn(read, 'warnings'));
    }
  }
  return { ...found, definitions: latestOf(found.definitions) };
}

function pluginOf(project: Project, file: string, manifest: Manifest, warnings: Words[]): Plugin {
  const { description, timeout, config, tools, command } = manifest;
  const folder = realpathSync(dirname(file));
  const instructions = [manifest.instructions, instructionsIn(folder, warnings)];
  const shared = mayShow(project, folder) ? null : say('extensions.sharedFolder', { folder });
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
    problem: manifestProblem(manifest) ?? shared,
  };
}

function instructionsIn(folder: string, warnings: Words[]): string {
  const path = join(folder, 'INSTRUCTIONS.md');
  if (!entryAt(path)) return '';
  const document = documentWithin(folder, path);
  if ('text' in document) return document.text;
  warnings.push(say('knowledge.leftOut', { subject: path, problem: document.problem }));
  return '';
}

function manifestProblem({ kind, command, tools }: Manifest): Words | null {
  if (kind !== 'exec') {
    const why = kind === 'syn' ? say('extensions.originalLanguage') : '';
    return say('extensions.badKind', { kind, why });
  }
  if (command.length === 0) return say('extensions.noCommand');
  const twins = [...Map.groupBy(tools, ({ name }) => name)].find(([, named]) => named.length > 1);
  return twins ? say('extensions.twinTools', { name: twins[0] }) : null;
}
