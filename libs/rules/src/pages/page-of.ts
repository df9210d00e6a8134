import { failed, ok, type ToolResult } from '@lampson/contracts';

/** Up to `chars` of `text` from `offset`, and how to get the rest. `what` names the text in an error. */
export function pageOf(what: string, text: string, offset: number, chars: number): ToolResult {
  if (offset > 0 && offset >= text.length)
    return failed(`${what} has ${text.length} characters. Give a smaller offset.`);
  const page = text.slice(offset, offset + chars).replace(/(?<=.)[\uD800-\uDBFF]$/s, '');
  const end = offset + page.length;
  const rest = end < text.length ? `\n[${text.length - end} more characters: read it with offset ${end}.]` : '';
  return ok(page.toWellFormed() + rest);
}
