import { failed, LIMITS, type Memories, ok, type ToolArguments, type ToolResult } from '@lampson/contracts';
import { pageOf } from '@lampson/rules';
import { clip } from '../text.ts';

export async function useMemory(args: ToolArguments<'memory'>, memories: Memories, chars: number): Promise<ToolResult> {
  const { action, content } = args;
  const names = async (): Promise<string> => clip((await memories.names()).join(', '), chars) || 'There are no notes.';
  if (action === 'list') return ok(await names());
  const name = args.name?.replace(/\.md$/, '');
  if (!name) return failed(`memory ${action} needs \`name\`. Send it again with one.`);
  const old = await memories.read(name);
  if (action === 'read' || action === 'delete') {
    if (old === null) return failed(`there is no note "${name}". Notes: ${await names()}`);
    if (action === 'read') return pageOf('the note', old, args.offset ?? 0, chars);
    await memories.save(name, null);
    return ok(`Deleted ${name}.`);
  }
  if (!content) return failed(`memory ${action} needs \`content\`. Send it again with it.`);
  const whole = action === 'append' && old ? `${old.trimEnd()}\n${content}` : content;
  if (whole.length > LIMITS.memoryChars) {
    return failed(
      `a note holds ${LIMITS.memoryChars} characters, and this would have ${whole.length}. Shorten it, or split it.`,
    );
  }
  if (old === null && (await memories.names()).length >= LIMITS.memories) {
    return failed(`a project holds ${LIMITS.memories} notes. Delete one, or append to one.`);
  }
  await memories.save(name, whole);
  return ok(`Saved ${name}.`);
}
