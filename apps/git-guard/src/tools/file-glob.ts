import { posix } from 'node:path';
import picomatch from 'picomatch';

/** These are parts of real names, such as `app/(shop)/+page.ts`, and picomatch would hand them to the expression. */
const PLAIN_SIGNS = /\\.|[()+|^$"]/g;
const BRACKETS = /\\.|[[\]]/g;
const LONE_CHOICE = /\{([^{},]*)\}/g;

/**
 * The regular expression for the files that `glob` names, by their paths from `folder`. Without a slash it is a file's
 * name at any depth. With one it starts at `folder`, which it may repeat, and a folder stands for all that it holds.
 */
export function filesNamedBy(glob: string, folder: string): string {
  if (!glob.includes('/')) return sourceOf(`**/${glob}`);
  const whole = posix.normalize(glob).replace(/\/$/, '');
  const repeated = `${whole}/`.startsWith(folder) ? [whole.slice(folder.length)] : [];
  return [whole.replace(/^\/|^\.$/, ''), ...repeated]
    .flatMap((each) => (each.endsWith('*') ? [each] : [each, posix.join(each, '**')]))
    .filter(Boolean)
    .map(sourceOf)
    .join('|');
}

/** For what follows a `!`, where a name without a slash also stands for a folder at any depth, as in `!vendor`. */
export function leftOutBy(glob: string, folder: string): string {
  if (glob === '') return '';
  const name = glob.replace(/\/$/, '');
  return [filesNamedBy(glob, folder), ...(name.includes('/') ? [] : [sourceOf(`**/${name}/**`)])].join('|');
}

/** `[id]` and `{js}` may each be a choice or a part of the name, so both readings count. */
function sourceOf(glob: string): string {
  const plain = escaped(glob, PLAIN_SIGNS);
  return [...new Set([plain.replace(LONE_CHOICE, '$1'), escaped(plain, BRACKETS)])]
    .map((reading) => picomatch.makeRe(reading, { dot: true, nonegate: true, noextglob: true, posix: true }).source)
    .join('|');
}

function escaped(glob: string, signs: RegExp): string {
  return glob.replace(signs, (sign) => (sign.length > 1 ? sign : `\\${sign}`));
}
