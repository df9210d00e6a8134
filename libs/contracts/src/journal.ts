import type { ApprovalKind, ApprovalScope, ApprovalStatus, Commit, Preview } from './approvals.ts';
import type { AttachedFile } from './attachments.ts';
import type { BoardTask, TaskRecord } from './board.ts';
import type { Evidence } from './evidence.ts';
import type { Team } from './files.ts';
import type { GuardEvent } from './guard.ts';
import type { Amendment, Background, ObjectiveRecord, ObjectiveLine } from './history.ts';
import type { TaskChange } from './http.ts';
import type { CheckResult } from './landing.ts';
import type { Entry } from './ledger.ts';
import type { ModelFailure, ModelLimits, Reply, Usage } from './model.ts';
import { type OutsideData } from './ongoing.ts';
import type { ToolResult } from './results.ts';
import { type LastLook, type QuotedComment, type Reasons } from './review.ts';
import type { Words } from './sentences/sentence.ts';
import type { Worded } from './sentences/worded.ts';
import type { Prices } from './settings.ts';
import { type MergeShipment, type Shipment } from './shipments.ts';
import type { News, Step } from './turns.ts';
import type { UnlandedWork } from './workplace.ts';

/** Why a request was not carried out. A `rule` is the team's; a `mistake` is in the request. */
export interface Refusal {
  refused: 'rule' | 'mistake';
  reason: string;
  instead: string;
  /** In place of both, which are written for a model. */
  toPerson?: Words;
}

export type TaskEdit = Omit<TaskChange, 'notes' | 'report'>;

/** `report` is added to the task in the actor's name. */
export type TaskMove = { report?: string } & (
  | { action: 'add'; change: TaskEdit }
  | { action: 'claim'; id: number }
  | { action: 'update'; id: number; change: TaskEdit }
);

export interface Memories {
  names(): Promise<string[]>;
  read(name: string): Promise<string | null>;
  /** Null deletes it. */
  save(name: string, content: string | null): Promise<void>;
}

export interface Moved {
  task: BoardTask;
  /** Its owner changed. */
  assigned: boolean;
  woken: string[];
  /** The tasks that can start because of it. */
  freed: BoardTask[];
}

export interface HandoffOutcome {
  /** The new objective's. Null while the handoff waits for the person's yes. */
  ref: string | null;
}

/** What a member can do to its objective inside one transaction. */
export interface MemberActions {
  memory: Memories;
  tasks(): Promise<BoardTask[]>;
  /** Of this objective, with their latest reports. */
  records(ids: number[]): Promise<TaskRecord[]>;
  /** A task of any of the project's objectives, with all its reports. */
  task(id: number): Promise<{ task: TaskRecord; objective: number } | null>;
  /** The project's latest objectives, newest first. */
  objectives(): Promise<ObjectiveLine[]>;
  objectiveRecord(number: number): Promise<ObjectiveRecord | null>;
  /** The member has begun to work. Unless it has a `doing` task, its first one that can start becomes that. */
  startTask(): Promise<void>;
  checks(): Promise<CheckResult[]>;
  /** The latest entries that members may see, with the text of other people's messages left out. */
  log(): Promise<Entry[]>;
  /** `unlanded` gives a task that enters `review` its commits. */
  moveTask(move: TaskMove, unlanded: UnlandedWork[]): Promise<Refusal | Moved>;
  send(recipient: string, text: string, quiet: boolean): Promise<Refusal | { id: number; recipient: string }>;
  /** A question to the person, a wait or a handoff is open, or mail waits for this member. */
  expectsNews(): Promise<boolean>;
  /** Mail, a wake or a notice has come that this member should read before its turn ends. */
  hasNews(): Promise<boolean>;
  report(progress: string): void;
  ask(kind: 'question' | 'approval', text: string): Promise<Refusal | null>;
  /** Gives the time at which the wait ends, in words, or "" when only news ends it. */
  wait(text: string, until: string | undefined): Refusal | string;
  handOff(id: string, team: { found: Team } | { problem: string }, text: string): Promise<Refusal | HandoffOutcome>;
  finish(closing: Closing): Promise<Refusal | null>;
  noteEvents(events: GuardEvent[]): void;
  /** Counts a call for the objective's evidence. `approved`: it ran outside the member's copy, with the person's approval. */
  noteCall(tool: string, approved: boolean): void;
  evidence(): Evidence | null;
  /** Whether the person has denied a merge of this very change. */
  wasDenied(preview: Preview): Promise<boolean>;
  mergeBackground(shipment: MergeShipment, commits: Commit[]): Promise<MergeBackground>;
  noteRefusal(tool: string, text: string): void;
}

export interface Closing {
  status: 'done' | 'failed';
  result: string;
  abandon?: string;
  /** Without git: the files that differ from those at the objective's start. */
  changedFiles?: string[] | null;
  unlanded: UnlandedWork[];
}

export interface BriefingFacts {
  objective: {
    number: number;
    ref: string;
    text: string;
    /** The name of the app that gave it, or "". */
    app: string;
    outside: OutsideData | null;
    handedFrom: number | null;
    /** Its handoffs that are not closed, each with its team. */
    handoffs: { number: number; crew: string }[];
    spent: number;
    budget: number;
    question: string;
    archived: string[];
  };
  amendments: Amendment[];
  attachments: AttachedFile[];
  background: Background;
  /** The person has written to this member alone, in an earlier turn. */
  hasPersonalMail: boolean;
  now: Date;
  timeZone: string;
  news: News;
  firstTurn: boolean;
  changes: Entry[];
  tasks: BoardTask[];
  /** The tasks that concern the member, most pressing first. */
  concerning: TaskRecord[];
  /** For the lead: other tasks, each with its last report. */
  reported: TaskRecord[];
  nextTask: number;
  checks: CheckResult[];
  memories: string[];
  busy: string[];
  note: string;
  lastCalls: string;
}

export interface CallPlan {
  model: ModelLimits;
  /** An upper bound on the input tokens, without the news that the journal adds. */
  inputBound: number;
  maxOutput: number;
  turnBudget: number;
  newsChars: number;
  /** Another model can be called while this one's key is rate limited. */
  hasFallback: boolean;
  renderNews(news: News): string;
}

export interface ApprovalRequest {
  callId: string;
  kind: ApprovalKind;
  scope: ApprovalScope;
  summary: Words;
  preview: Preview;
  shipment: Shipment | null;
  reasons?: Reasons;
  lastLook?: LastLook;
}

export interface MergeBackground {
  reports: Reasons['reports'];
  /** The last request for the branch that the person denied, unless the branch has landed since. */
  denied: { approval: number; note: string; comments: QuotedComment[]; shipment: MergeShipment } | null;
}

/** What came of a shipment. */
export interface StoredOutcome extends Worded {
  landed: boolean;
  /** For the person. */
  reason: string;
  /** For the member that asked. */
  result: ToolResult;
  /** The person rewrote main meanwhile, so the request is to be made anew. */
  stale?: boolean;
  /** The tasks that the merge finished, and those that can start because of it. */
  done?: number[];
  freed?: BoardTask[];
}

export interface Verdict {
  status: Exclude<ApprovalStatus, 'pending'>;
  note: string;
  comments: QuotedComment[];
  outcome: StoredOutcome | null;
}

/** What a call that gave no reply leads to. */
export type Recovery =
  | { next: 'go-on' }
  | { next: 'retry'; afterMs: number; /** The account whose other callers wait too. */ sharedBy?: string }
  | { next: 'pause' };

/**
 * One turn's durable record, held under a lease. Each method is one transaction, and rejects with `TurnStopped` when
 * this worker must let go of the turn.
 */
export interface Journal {
  /** "" for the member's own conversation. It goes in front of call ids, to keep them unique within the turn. */
  readonly threadId: string;
  /** Those of this thread. */
  readonly steps: readonly Step[];
  /** Where a step stands among all of the turn's, its sub-agents' included. Without one, where the next will. */
  positionOf(step?: Step): number;
  /** The same turn, as the conversation of the sub-agent that this call started. It is delivered no news. */
  thread(callId: string): Journal;
  /** As of the last transaction. */
  readonly state: { closed: boolean; standingApproval: boolean; spent: number; failures: number };
  brief(newsChars: number, write: (facts: BriefingFacts) => Step, fingerprint: string): Promise<void>;
  /** Appends the steps that `work` returns, together with all that it did. */
  append(work: (actions: MemberActions) => Step[] | Promise<Step[]>): Promise<void>;
  /** Does `work`, and adds no step. */
  act<Result>(work: (actions: MemberActions) => Result | Promise<Result>): Promise<Result>;
  /** Delivers the news and reserves the call's worst case. Gives its output cap, or null when the turn's budget is out. A rate limit parks the turn, unless it has a fallback. */
  beginCall(plan: CallPlan): Promise<number | null | 'rate-limited'>;
  /** `estimate` is charged when the provider reported no usage. */
  finishCall(
    reply: Reply,
    usage: Usage | null,
    estimate: Usage,
    model: ModelLimits,
    toolsDigest?: string,
  ): Promise<void>;
  failCall(failure: ModelFailure, usage: Usage | null, recovery: Recovery, prices?: Prices): Promise<void>;
  /** The answer to this call's earlier request, if it made one. */
  verdictOn(callId: string): Verdict | undefined;
  /** Parks the turn until the person has answered and any shipment has its outcome. A covered command is approved at once. */
  requestApproval(request: ApprovalRequest): Promise<Verdict>;
  recordCheck(result: CheckResult): Promise<void>;
}

/** Ends this worker's hold on a turn. It is never shown to a model. */
export class TurnStopped extends Error {
  constructor(readonly reason: 'parked' | 'closed' | 'lease-lost' | 'handed-over') {
    super(`The turn stopped: ${reason}`);
  }
}
