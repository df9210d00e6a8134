import { type ToolArguments, toolArguments } from '@lampson/contracts';
import { type Arguments, hasOption, names, optionValues, readArguments } from './arguments.ts';
import { gitOnlyReads } from './effects.ts';
import type { Invocation } from './invocations.ts';
import { type CommandContext, placeOf } from './places.ts';

type ShipRequest = ToolArguments<'ship'>;

/** A push, or a merge or tag in the person's copy. */
export interface TypedShip {
  invocation: Invocation;
  /** The nearest `ship` call. */
  request: ShipRequest;
  /** What the command asks for that `ship` does not do, in words that fit "`ship` does not take …". */
  unsupported: string | null;
}

const MESSAGE = ['-m', '--message'];
/** Options that ask for nothing other than what `ship` does anyway. */
const ACCEPTED = {
  merge: [...MESSAGE, ...names('--no-ff --ff --no-edit --commit --no-verify --stat --no-stat -q --quiet -v --verbose')],
  tag: [...MESSAGE, '-a', '--annotate'],
  push: names('-u --set-upstream -q --quiet -v --verbose --progress --porcelain --no-verify --atomic'),
};
const VALUED = [...MESSAGE, ...names('-F --file -X --strategy-option --strategy -o --push-option')];

export function typedShip(invocation: Invocation, context: CommandContext): TypedShip | null {
  const [subcommand, ...args] = invocation.args;
  const action = subcommand?.text;
  if (invocation.program !== 'git' || (action !== 'merge' && action !== 'tag' && action !== 'push')) return null;
  const place = invocation.cwd === null ? null : placeOf(invocation.cwd, context).kind;
  if (gitOnlyReads(invocation.args) || (action !== 'push' && place !== 'person')) return null;

  const parsed = readArguments(args, VALUED);
  const { request, extra } = action === 'push' ? pushOf(parsed, place, context) : landingOf(action, parsed);
  const option = parsed.options.find(({ name }) => !ACCEPTED[action].includes(name));
  const unsupported = [
    option && `\`${option.name.slice(0, 40)}\``,
    args.some((word) => !word.known) && 'variables or substitutions',
    extra,
    !toolArguments.ship.safeParse(request).success && 'a name or message this long',
  ].find((reason) => typeof reason === 'string');
  return { invocation, request, unsupported: unsupported ?? null };
}

function landingOf(action: 'merge' | 'tag', parsed: Arguments): { request: ShipRequest; extra: string | null } {
  const [first, second, third] = parsed.operands.map(({ text }) => text);
  const paragraphs = optionValues(parsed, ...MESSAGE).map(({ text }) => text);
  const message = hasOption(parsed, ...MESSAGE) ? { message: paragraphs.join('\n\n') } : {};
  if (action === 'merge') {
    const request = { action, ...(first && { branch: first }), ...message };
    return { request, extra: second === undefined ? null : 'several branches at once' };
  }
  const request = { action, name: first, ...(second && second !== 'HEAD' && { branch: second }), ...message };
  return { request, extra: third === undefined ? null : 'several tags at once' };
}

function pushOf(
  parsed: Arguments,
  place: string | null,
  context: CommandContext,
): { request: ShipRequest; extra: string | null } {
  const [remote, ...refs] = parsed.operands.map(({ text }) => text);
  const request: ShipRequest = { action: 'push', ...(remote && { remote }) };
  if (place !== 'copy' && place !== 'person') return { request, extra: 'a repository other than the project' };
  if (refs.length === 2 && refs[0] === 'tag') return { request: { ...request, name: refs[1] }, extra: null };
  const [ref] = refs;
  if (ref === undefined) return { request, extra: null };
  const [source = '', target = source] = ref.split(':').map((side) => side.replace(/^refs\/heads\//, ''));
  if (source !== target || source === '' || source.startsWith('+')) {
    return { request, extra: 'a refspec that forces, renames or deletes' };
  }
  const branch = source !== 'HEAD' ? source : place === 'copy' ? context.branch : '';
  const named = branch.startsWith('refs/tags/') ? { name: branch.slice('refs/tags/'.length) } : branch && { branch };
  return { request: { ...request, ...named }, extra: refs.length > 1 ? 'several refs at once' : null };
}
