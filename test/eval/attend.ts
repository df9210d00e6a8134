import { setTimeout as sleep } from 'node:timers/promises';
import type { InboxItem, Objective, QuestionKind, Turn, Why } from '@lampson/contracts';
import { type Api, ApiError } from './lampson.ts';

const POLL_MS = 500;
const SETTLE_MS = 30_000;
/** These say nothing about the model's work, so they stop the evaluation. A model that runs on until its cap does not. */
const NOT_THE_MODEL: (QuestionKind | undefined)[] = ['provider', 'setup', 'copy'];

export interface Watched {
  api: Api;
  slug: string;
  /** The objective's route. */
  path: string;
}

export interface Ending {
  /** A closed objective's status, or why the run was cancelled. */
  kind: 'done' | 'failed' | 'cancelled' | 'time' | QuestionKind;
  /** The question, or the reason for the pause or the stall. */
  text: string;
}

/** 409 means that the item was withdrawn, or the objective closed, since it was read. */
async function postUnlessClosed(api: Api, path: string, body?: unknown): Promise<void> {
  try {
    await api('POST', path, body);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  }
}

/** Gives the ending when the item takes more than a yes or a no. */
async function answer({ api, slug, path }: Watched, item: InboxItem): Promise<Ending | null> {
  if (item.approval) {
    // "approve" would also cover later tags and commands in the person's copy.
    const decision = item.approval.kind === 'merge' ? 'once' : 'deny';
    await postUnlessClosed(api, `/w/${slug}/v1/approvals/${item.approval.id}`, { decision });
    return null;
  }
  if (item.question_kind === 'approval') {
    await postUnlessClosed(api, `${path}/reply`, { approved: false, item: item.id });
    return null;
  }
  if (NOT_THE_MODEL.includes(item.question_kind) && !item.text.includes('filled its output cap'))
    throw new Error(item.text);
  return { kind: item.question_kind ?? 'pause', text: item.text };
}

async function outOfTime({ api, path }: Watched, minutes: number): Promise<Ending> {
  const { reasons, summary } = await api<Why>('GET', `${path}/why`);
  const held = reasons.find(({ blocker }) => blocker === 'retry' || blocker === 'rate_limit');
  if (held) throw new Error(`The time ran out while the provider was failing. ${held.text} ${held.detail}`.trim());
  if ((await api<Objective>('GET', path)).spent === 0) {
    throw new Error(`The model gave no reply in ${minutes} minutes. If it is only slow, raise --minutes.`);
  }
  return { kind: 'time', text: `Cancelled after ${minutes} minutes. ${summary}` };
}

/** Plays the person, who approves merges, denies the rest and says nothing. Rejects when the provider or setup fails. */
export async function attend(watched: Watched, minutes: number, signal: AbortSignal): Promise<Ending> {
  const { api, slug, path } = watched;
  for (const deadline = Date.now() + minutes * 60_000; ; await sleep(POLL_MS)) {
    signal.throwIfAborted();
    const { status } = await api<Objective>('GET', path);
    if (status === 'done' || status === 'failed' || status === 'cancelled') return { kind: status, text: '' };

    const { items } = await api<{ items: InboxItem[] }>('GET', '/v1/inbox');
    for (const item of items.filter(({ project }) => project === slug)) {
      const ending = await answer(watched, item);
      if (ending) return ending;
    }
    if (Date.now() >= deadline) return outOfTime(watched, minutes);
  }
}

export async function turnsOf({ api, path }: Watched): Promise<Turn[]> {
  const all: Turn[] = [];
  for (;;) {
    const { turns } = await api<{ turns: Turn[] }>('GET', `${path}/turns?after=${all.at(-1)?.id ?? 0}`);
    if (turns.length === 0) return all;
    all.push(...turns);
  }
}

/** Cancels the objective if it is open, and waits for its turns to end, so that main and the bill are final. */
export async function settle(watched: Watched): Promise<void> {
  await postUnlessClosed(watched.api, `${watched.path}/cancel`);
  for (const deadline = Date.now() + SETTLE_MS; Date.now() < deadline; await sleep(100)) {
    if ((await turnsOf(watched)).every(({ status }) => status !== 'running')) return;
  }
  throw new Error(`A turn was still running ${SETTLE_MS / 1000} seconds after its objective closed.`);
}
