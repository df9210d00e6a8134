import { denied, refused, type ToolResult, type Verdict } from '@lampson/contracts';

/** What the model reads when its request was denied or withdrawn. */
export function verdictResult({ status, note }: Verdict): ToolResult {
  return status === 'denied'
    ? denied(note, 'Do not ask again for the same thing: change the work, or tell whoever needs to know.')
    : refused(`your request was withdrawn, because ${note}. Go on from there.`);
}
