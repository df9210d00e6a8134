import { setTimeout as sleep } from 'node:timers/promises';
import { call, type Script, type ScriptedCall, type ScriptedRequest } from '@lampson/scripted-model';
import { add, bash, claim, done, merge, send, update } from '../support/beats.ts';
import type { Dice } from './dice.ts';
import { FULL_DISK, type SmallDisk } from './disk.ts';

export const MAKERS = ['ana', 'ben'];
export const MEMBERS = { ceo: '', ana: 'ceo', ben: 'ceo' };

const THINKING_MS = 150;
const list = call('board', { action: 'list' });

/** Each objective is about one lot, whose name is in all that is written for it. */
export function lotOf({ briefing }: ScriptedRequest) {
  return /Deliver (lot\d+)\./.exec(briefing)![1]!;
}

/**
 * A scripted team: the lead hands out two tasks, each maker commits a file, and the lead merges both and closes. It goes by
 * the conversation alone, so any request may come again. No two answers share a mark, so a call that runs twice shows.
 */
export class Crew {
  private marks = 0;
  private readonly cuts: (() => void)[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly disk: SmallDisk | null,
  ) {}

  readonly script: Script = async (request) => {
    await sleep(this.dice.below(THINKING_MS));
    // Trying again at once would use up the turn's steps.
    if (request.results.some((result) => FULL_DISK.test(result))) await this.disk?.room;
    const mark = `${lotOf(request)}-${request.agent}-${++this.marks}x`;
    const calls = request.agent === 'ceo' ? lead(request, mark) : make(request, mark);
    const cut = request.signal.aborted ? undefined : this.cuts.shift();
    cut?.();
    return { calls, text: `Note ${this.marks}.`, drop: cut !== undefined };
  };

  /** Resolves once a stream has been broken off, after its calls and before its end. */
  cutStream() {
    return new Promise<void>((resolve) => this.cuts.push(resolve));
  }
}

function tasksIn(text: string) {
  return [...text.matchAll(/^#(\d+) \[(\w+), (\w+)\]/gm)].map(([, id, status, owner]) => ({
    id: Number(id),
    status,
    owner: owner!,
  }));
}

function lead(request: ScriptedRequest, mark: string): ScriptedCall[] {
  const { step, briefing, results, news } = request;
  const tasks = tasksIn(step === 0 ? briefing : results.at(-1)!);
  if (step === 0 && tasks.length === 0) {
    const handOut = (owner: string) => [add(`${lotOf(request)} ${owner}`, { owner }), send(owner, `${mark}-${owner}`)];
    return [...MAKERS.flatMap(handOut), list];
  }
  const ready = tasks.find(({ status }) => status === 'review');
  if (ready) return [merge(ready.owner), list];
  if (tasks.length > 0 && tasks.every(({ status }) => status === 'done')) return [done()];
  return tasks.length === 0 || news.length > 0 ? [list] : [];
}

function make(request: ScriptedRequest, mark: string): ScriptedCall[] {
  const { agent, step, briefing, results } = request;
  const task = tasksIn(briefing).find(({ owner, status }) => owner === agent && status === 'todo');
  if (!task) return [];
  const file = `${lotOf(request)}-${agent}.txt`;
  const work = bash(`echo ${mark} >> ${file} && git add ${file} && git commit -qm ${mark} && echo committed ${mark}`);
  if (step === 0) return [claim(task.id), work];
  if (results.at(-1)!.startsWith('ERROR')) return [work];
  return results.at(-1)!.startsWith('committed') ? [update(task.id, { status: 'review' }), send('ceo', mark)] : [];
}
