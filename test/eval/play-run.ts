import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bill, Objective, Project } from '@lampson/contracts';
import { attend, type Ending, settle, type Watched } from './attend.ts';
import { checkMain } from './check.ts';
import type { Api } from './lampson.ts';
import type { EvalObjective } from './objectives.ts';
import type { Mode, Options } from './options.ts';
import { changedOnMain, git, makeRepository } from './repository.ts';
import { judge, type RunResult } from './run-result.ts';
import { closingSections, turnSections } from './transcript.ts';

export interface PlannedRun {
  objective: EvalObjective;
  mode: Mode;
  run: number;
}

export interface Setting {
  api: Api;
  /** Where the repositories go. */
  scratch: string;
  options: Pick<Options, 'budget' | 'minutes' | 'out'>;
  signal: AbortSignal;
}

/** A build from before the account lacks its fields. */
type AnyObjective = Omit<Objective, 'evidence' | 'evidence_facts'> & Partial<Objective>;

async function give({ api, options }: Setting, { objective, mode }: PlannedRun, folder: string): Promise<Watched> {
  const { slug } = await api<Project>('POST', '/v1/projects', { path: folder });
  const team = mode === 'team' ? 'software' : null;
  if (team) await api('POST', `/w/${slug}/v1/teams`, { id: team, template: 'software' });
  // With no team it goes to the built-in agent, as with `lampson run`.
  const order = { text: objective.text, budget_tokens: options.budget, team };
  const { id } = await api<Objective>('POST', `/w/${slug}/v1/objectives`, order);
  return { api, slug, path: `/w/${slug}/v1/objectives/${id}` };
}

/** One objective in a new repository, from the order to the check. Writes its transcript, also when it rejects. */
export async function playRun(setting: Setting, planned: PlannedRun): Promise<RunResult> {
  const { api, scratch, options, signal } = setting;
  const { objective, mode, run } = planned;
  // Members see this path, so it does not hold the objective's name, which could be a hint.
  const folder = join(mkdtempSync(join(scratch, 'p')), 'project');
  const start = makeRepository(objective, folder);
  const transcript = `${String(objective.number).padStart(2, '0')}-${objective.id}-${mode}-${run}.md`;
  const watched = await give(setting, planned, folder);
  const began = performance.now();

  async function writeTranscript(closing: string[]): Promise<void> {
    const sections = [`# ${objective.id}, ${mode}, run ${run}`, objective.text, ...(await turnSections(watched))];
    writeFileSync(join(options.out, transcript), `${[...sections, ...closing].join('\n\n')}\n`);
  }

  let ending: Ending;
  try {
    ending = await attend(watched, options.minutes, signal);
  } catch (cause) {
    const closing = ['## Not counted', cause instanceof Error ? cause.message : String(cause)];
    // When Lampson itself is gone this fails too, and the first cause is the one to report.
    await settle(watched)
      .then(() => writeTranscript(closing))
      .catch((error: Error) => console.error(`The unfinished run has no transcript. ${error.message}`));
    throw cause;
  }
  const minutes = (performance.now() - began) / 60_000;
  await settle(watched);

  const closed = await api<AnyObjective>('GET', watched.path);
  const bill = await api<Bill>('GET', `${watched.path}/bill`);
  const verdict = await checkMain(objective, folder);
  const seen = {
    status: closed.status,
    solved: verdict.passed,
    changed: changedOnMain(folder, start),
    account: closed.evidence ?? null,
    account_facts: closed.evidence_facts ?? null,
  };
  const result: RunResult = {
    objective: objective.id,
    mode,
    run,
    // It may have closed by itself just before it was cancelled.
    ending: closed.status === 'done' || closed.status === 'failed' ? { kind: closed.status, text: '' } : ending,
    ...seen,
    ...judge(seen),
    calls: bill.calls,
    tokens: bill.spent,
    dollars: bill.unpriced > 0 ? null : bill.cost,
    minutes,
    result: closed.result,
    check_output: verdict.output,
    transcript,
  };
  await writeTranscript(closingSections(result, git(folder, 'diff', start, 'main')));
  return result;
}
