import { LIMITS, type MemoryShelf, type ToolArguments } from '@lampson/contracts';
import { pageOf } from '@lampson/rules';
import { clip } from '../text.ts';

export async function useMemory(args: ToolArguments<'memory'>, shelf: MemoryShelf, chars: number): Promise<string> {
  const { action, content } = args;
  const names = async (): Promise<string> => clip((await shelf.names()).join(', '), chars) || 'There are no notes.';
  if (action === 'list') return names();
  const name = args.name?.replace(/\.md$/, '');
  if (!name) return `ERROR: memory ${action} needs \`name\`. Send it again with one.`;
  const old = await shelf.read(name);
  if (action === 'read' || action === 'delete') {
    if (old === null) return `ERROR: there is no note "${name}". Notes: ${await names()}`;
    if (action === 'read') return pageOf('the note', old, args.offset ?? 0, chars);
    await shelf.save(name, null);
    return `Deleted ${name}.`;
  }
  if (!content) return `ERROR: memory ${action} needs \`content\`. Send it again with it.`;
  const whole = action === 'append' && old ? `${old.trimEnd()}\n${content}` : content;
  if (whole.length > LIMITS.memoryChars) {
    return `ERROR: a note holds ${LIMITS.memoryChars} characters, and this would have ${whole.length}. Shorten it, or split it.`;
  }
  if (old === null && (await shelf.names()).length >= LIMITS.memories) {
    return `ERROR: a project holds ${LIMITS.memories} notes. Delete one, or append to one.`;
  }
  await shelf.save(name, whole);
  return `Saved ${name}.`;
}
