import type { StepView, Turn, TurnSteps } from '@lampson/contracts';
import { turnsOf, type Watched } from './attend.ts';
import type { RunResult } from './run-result.ts';

const DIFF_CHARS = 100_000;

/** Not every build gives the system prompt. */
type MaybeSystem = { system?: string | null };

/** The fence is longer than any in the text, since models write fences of their own. */
function section(title: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `### ${title}\n\n${text.trim() ? `${fence}\n${text.trimEnd()}\n${fence}` : '(empty)'}`;
}

function stepSections({ kind, text, calls, usage, system }: StepView & MaybeSystem): string[] {
  const tokens = usage ? ` (${usage.input} in, ${usage.cached} of them cached, ${usage.output} out)` : '';
  return [
    ...(system ? [section('system prompt', system)] : []),
    section(`${kind}${tokens}`, text),
    ...calls.flatMap((call) => [
      section(`call: ${call.tool}`, call.arguments),
      section(`result: ${call.tool}`, call.result ?? '(The run ended before this call had a result.)'),
    ]),
  ];
}

async function sectionsOfTurn({ api, path }: Watched, turn: Turn): Promise<string[]> {
  const ended = turn.ended_as ?? turn.status;
  const sections = [`## Turn ${turn.id}: ${turn.agent} (woken by: ${turn.woken_by.join(', ')}; ended: ${ended})`];
  for (let from: number | null = 0; from !== null;) {
    const page: TurnSteps & MaybeSystem = await api('GET', `${path}/turns/${turn.id}?from=${from}`);
    if (from === 0 && page.system) sections.push(section('system prompt', page.system));
    sections.push(...page.steps.flatMap(stepSections));
    from = page.next;
  }
  return sections;
}

/** Every turn as Markdown, oldest first. */
export async function turnSections(watched: Watched): Promise<string[]> {
  const sections: string[] = [];
  for (const turn of await turnsOf(watched)) sections.push(...(await sectionsOfTurn(watched, turn)));
  return sections;
}

export function closingSections(run: RunResult, diff: string): string[] {
  const cut = diff.length > DIFF_CHARS ? `, its first ${DIFF_CHARS} characters` : '';
  return [
    `## End: ${run.ending.kind}`,
    ...(run.ending.text ? [section('why it ended', run.ending.text)] : []),
    section("result, in the model's words", run.result),
    section("Lampson's account", run.account ?? '(This build gives none.)'),
    section(`change on main${cut}`, diff.slice(0, DIFF_CHARS)),
    section(`check: ${run.solved ? 'passed' : 'failed'}`, run.check_output),
  ];
}
