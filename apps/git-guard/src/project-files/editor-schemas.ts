import { join } from 'node:path';
import { FILE_KINDS, type FileKind, jsonSchemaOf } from '@lampson/contracts';
import { jsonText, writeWhole } from './write-file.ts';

/** The text of a new file. The path is relative, so it holds on any machine and needs no network. */
export function pointingAtSchema(kind: FileKind, content: object): string {
  return jsonText({ $schema: `../schemas/${kind}.schema.json`, ...content });
}

/** Written at every save, so that they follow the version of Lampson. */
export function writeSchemas(project: string): void {
  for (const kind of FILE_KINDS) {
    writeWhole(join(project, '.lampson', 'schemas', `${kind}.schema.json`), jsonText(jsonSchemaOf(kind)));
  }
}
