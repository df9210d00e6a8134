import type { Reason, SlowCall } from '@lampson/contracts';
import { excerpt } from '../objectives/notification.ts';
import { DETAIL_CHARS, reason, type Standing, taskInHand, type UnfinishedTurn, waiting } from './facts.ts';

/** From here on a person wonders whether anything is happening. */
const NOTICEABLE_SECONDS = 10;

/** The calls that have been out for a noticeable time or follow a failure. Without a worker, nobody waits for any. */
export function slowCalls({ calls, turns, now, hasWorker }: Standing): SlowCall[] {
  const secondsSince = (at: Date): number => Math.max(Math.floor((Number(now) - Number(at)) / 1000), 0);
  const running = new Map(turns.filter(({ status }) => hasWorker && status === 'running').map((it) => [it.id, it]));
  return calls.flatMap(({ turn: id, model, sentAt, heardAt }) => {
    const turn = running.get(id);
    const [seconds, silent] = [secondsSince(sentAt), heardAt && secondsSince(heardAt)];
    if (!turn || (seconds < NOTICEABLE_SECONDS && !turn.lastFailure)) return [];
    return {
      member: turn.agent,
      model,
      started_at: Math.floor(Number(sentAt) / 1000),
      seconds,
      silent_seconds: silent,
      writing: silent !== null && silent < NOTICEABLE_SECONDS,
      last_failure: excerpt(turn.lastFailure ?? '', DETAIL_CHARS),
    };
  });
}

export function slowCallText({ member, model, seconds, silent_seconds: silent, writing }: SlowCall): string {
  const out = durationText(seconds);
  if (writing) return `${model} is writing its reply to ${member}, ${out} after the request.`;
  const heard =
    silent === null ? 'has sent no text yet' : `began to reply, and has sent no text for ${durationText(silent)}`;
  return `${member} has waited ${out} for ${model}, which ${heard}.`;
}

export function silentCallReason(standing: Standing, call: SlowCall): Reason {
  const { member, last_failure: detail } = call;
  const text = `${slowCallText(call)}${detail && ' The attempt before this one failed.'}`;
  const action = waiting(standing, 'Nothing yet: the model may only be slow, and the call ends at its timeout.');
  return reason('model', text, action, { member, task: taskInHand(standing, member), detail });
}

/** For a turn that is parked until it may try again. */
export function retryReason(standing: Standing, { agent, retryCause, resumeAt, lastFailure }: UnfinishedTurn): Reason {
  const { rateLimit, cause, model } = retryCause ?? {};
  const detail = cause || (lastFailure ?? '');
  const links = { member: agent, task: taskInHand(standing, agent), detail, until: resumeAt };
  const action = {
    ...waiting(standing, 'It goes on by itself, or you can try now.'),
    command: `lampson objective retry ${standing.number}`,
  };
  if (rateLimit) {
    return reason(
      'rate_limit',
      `${agent} waits out the provider's rate limit${model ? ` on ${model}` : ''}.`,
      action,
      links,
    );
  }
  const text = model
    ? `${agent}'s call to ${model} failed, and will be made again.`
    : `${agent}'s turn met a failure, and will try again.`;
  return reason('retry', text, action, links);
}

function durationText(seconds: number): string {
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
