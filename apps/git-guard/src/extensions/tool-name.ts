import { digest } from '../state/disk.ts';
import type { Definition } from './definition.ts';

/** Providers take no longer name, and no other characters. */
const NAME_CHARS = 64;
const FOREIGN = /[^\w-]/g;
const DIGEST_CHARS = 6;

/** What the model calls a tool. With `apart`, or when it is too long, it ends in a digest that tells it from others. */
export function toolName({ kind, name }: Pick<Definition, 'kind' | 'name'>, tool: string, apart = false): string {
  const plain = `${kind}_${name}_${tool}`.replace(FOREIGN, '_');
  if (plain.length <= NAME_CHARS && !apart) return plain;
  return `${plain.slice(0, NAME_CHARS - DIGEST_CHARS - 1)}_${digest(`${name}\0${tool}`).slice(0, DIGEST_CHARS)}`;
}
