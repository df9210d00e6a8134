import { z } from 'zod';
import type { TaskRecord } from './board.ts';
import type { ExtensionOffer } from './extensions.ts';
import type { Reply, Usage } from './model.ts';
import type { OutsideRunner } from './outside-agents.ts';
import type { ToolResult } from './results.ts';

export const wakeReasonSchema = z.enum([
  'objective',
  'message',
  'task_ready',
  'review',
  'sent_back',
  'advanced',
  'round',
  'stalled',
  'continue',
  'time',
]);
export type WakeReason = z.infer<typeof wakeReasonSchema>;

/**
 * These start no turn. A `notice` is read before the member's next model call, and its turn does not end before that.
 * A `deferred` one can wait for its next turn.
 */
export const QUIET_WAKES = ['notice', 'deferred'] as const;

/** Why a member is given a turn, or what it is told. `text` is what the member reads about it. */
export interface Wake {
  agent: string;
  reason: WakeReason | (typeof QUIET_WAKES)[number];
  text: string;
  /** The task that it is about. */
  task?: number | null;
}

export function startsTurn({ reason }: Wake): boolean {
  return !QUIET_WAKES.some((quiet) => quiet === reason);
}

export interface Mail {
  id: number;
  sender: string;
  text: string;
  /** The reader's own message that the sender had not read when it wrote this one. */
  crossed: number | null;
  /** What it answers, or "". */
  question: string;
  /** It has the person as its sender, but a key sent it. */
  fromApp: boolean;
  /** That key's name. An older message has it in its text instead. */
  app: string;
}

/** What has arrived for a member and is not in its journal yet. */
export interface News {
  wakes: Wake[];
  mail: Mail[];
  /** The tasks that the wakes are about. */
  tasks: TaskRecord[];
}

/** One line of a turn's journal. The conversation is a fold over these, so any worker can resume it. */
export type Step = Line & {
  /** Set on the steps of a sub-agent's conversation. */
  thread?: string;
};

type Line =
  | {
      kind: 'briefing';
      system: string;
      text: string;
      extensions?: ExtensionOffer;
      /** Set when an outside agent plays the turn. */
      runner?: OutsideRunner;
      /** From here on, `system` is about the project and not the member, so a sub-agent gets that too. */
      knowledgeAt?: number;
      /** The note and the mail in `text`. If the turn is stopped, they become the next one's note. */
      told?: string;
      /** The objective's first line, for a commit that Lampson makes, and whether it asks only for an answer. */
      subject?: string;
      isQuestion?: boolean;
    }
  | { kind: 'news'; text: string }
  | {
      kind: 'notice';
      about: 'limit' | 'repeat' | 'not-done' | 'invalid-call' | 'cut' | 'more-room' | 'resumed' | Flaw;
      text: string;
    }
  /** From here on `model` is called. No model is sent the text. */
  | { kind: 'notice'; about: 'fallback'; model: string; text: string }
  /** `countedBy` names the model whose count `usage` is, and `toolsDigest` the tools that it counted. */
  | { kind: 'reply'; reply: Reply; usage: Usage | null; countedBy?: string; toolsDigest?: string }
  /** `note`: the call's `end_turn`. */
  | { kind: 'result'; result: ToolResult; note?: string }
  /** The steps before `keepFrom` are replaced by `text`. `window` is set when a provider's overflow showed it. */
  | { kind: 'compaction'; keepFrom: number; text: string; window?: number };

/** Why a reply with no call is not an answer. */
export type Flaw = 'empty' | 'text-call' | 'announced' | 'shown-as-text' | 'claimed';

/** Why a turn got nothing done. `said` is the start of its last reply, or of the error that this met. */
export interface Trouble {
  kind: Flaw | 'no-call' | 'failing-calls' | 'repeating' | 'unfinished';
  said: string;
}

const turnStatusSchema = z.enum(['queued', 'running', 'parked', 'ended']);
export type TurnStatus = z.infer<typeof turnStatusSchema>;

const parkReasonSchema = z.enum(['approval', 'question', 'pause', 'reservations', 'retry']);
export type ParkReason = z.infer<typeof parkReasonSchema>;

const turnEndSchema = z.enum(['answered', 'cut', 'repeating', 'closed']);
export type TurnEnd = z.infer<typeof turnEndSchema>;

export const turnSchema = z.object({
  id: z.int(),
  agent: z.string(),
  status: turnStatusSchema,
  parked_for: parkReasonSchema.nullable(),
  ended_as: turnEndSchema.nullable(),
  woken_by: z.array(wakeReasonSchema),
  spent: z.number(),
  created_at: z.number(),
});
export type Turn = z.infer<typeof turnSchema>;

/** A job carries only ids, and Postgres says whether there is anything to do. */
export type Job =
  | { kind: 'turn'; turn: number; project: number }
  | { kind: 'tick'; objective: number }
  | { kind: 'ship'; approval: number };
