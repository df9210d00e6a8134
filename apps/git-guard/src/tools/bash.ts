import { basename } from 'node:path';
import { failed, ok, textOf, type ToolArguments, type ToolResult, withNotes } from '@lampson/contracts';
import { bothEnds, explainFailure } from '@lampson/rules';
import { policyOf } from '../objectives/member-policy.ts';
import { plainText } from '../results/wording.ts';
import { runCommand } from '../sandbox/run-command.ts';
import { HIDDEN_INSTEAD, HIDDEN_RULE, runScript, type ToolCall } from './tool-call.ts';

const DEFAULT_SECONDS = 120;
const MOST_SECONDS = 600;
/** After `| tail` a failed program exits with 0. Its complaints are told by their form from a file that it printed. */
const COMPLAINTS = /^(?:(?:bash|cat|cp|curl|error|fatal|mkdir|mv|rm|sed|tee|touch):|npm (?:error|ERR!)) .*/gm;
/** Older files of whole output are removed, so that they do not pile up over an objective. */
const KEEP_OUTPUT = `cd "$TMPDIR" && cat > "$1" && printf %s "$TMPDIR/$1"
ls -t output-*.log | tail -n +21 | while IFS= read -r old; do rm -f -- "$old"; done`;

export async function bash(call: ToolCall, { command, timeout }: ToolArguments<'bash'>): Promise<ToolResult> {
  const { turn, policy, maxChars } = call;
  const { sandbox, signal, team } = turn;
  // Services outlive this call, so they never get write access to the person's copy.
  const runtime = await turn.member.runtimeFor(team, team.services.length > 0 ? await policyOf(turn, 'read') : policy);
  const seconds = Math.min(timeout || DEFAULT_SECONDS, MOST_SECONDS);
  const { limits } = turn.project.settings;
  // No sandbox is set up ahead with write access to the person's copy, since they may revoke that.
  const standby = call.access === 'read' ? runtime.standby : undefined;
  const ran = await runCommand(sandbox, runtime.onNetwork(policy), { text: command, seconds, limits, signal, standby });
  const output = plainText(ran.output);
  const failure = ran.failure === null ? null : failed(ran.failure);
  const notes =
    ran.failure === null
      ? rulesBehind(call, output.match(COMPLAINTS)?.join('\n') ?? '')
      : [...rulesBehind(call, output), ...runtime.failures];
  const charsLeft = maxChars - [...(failure ? [textOf(failure)] : []), ...notes, ''].join('\n').length;
  const shown =
    output.length <= charsLeft ? output : bothEnds(output, Math.max(charsLeft, 0), await keep(call, output));
  if (failure) return withNotes(failure, shown, ...notes);
  return ok([shown, ...notes].filter(Boolean).join('\n') || '(no output)');
}

function rulesBehind({ policy, context }: ToolCall, output: string): string[] {
  const denied = output
    .split('\n')
    .filter((line) => /Permission denied|EACCES/.test(line))
    .join();
  const metHidden = policy.mounts.some(({ kind, path }) => kind === 'blank' && denied.includes(basename(path)));
  const rule = metHidden
    ? `A team rule stopped this. ${HIDDEN_RULE} ${HIDDEN_INSTEAD}`
    : explainFailure(output, context);
  return rule === null ? [] : [rule];
}

async function keep(call: ToolCall, output: string): Promise<string> {
  const name = `output-${call.turn.caller.turn}-${call.callId}.log`;
  const { stdout } = await runScript(call, KEEP_OUTPUT, [name], { input: `${output}\n` });
  return stdout.length > 0
    ? `read or grep ${stdout.toString()} for them`
    : 'redirect the output to a file to read them';
}
