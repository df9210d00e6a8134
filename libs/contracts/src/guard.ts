import { z } from 'zod';
import type { ApprovalScope, Commit, Preview } from './approvals.ts';
import { type FileDiff, fileDiffQuerySchema, type FolderChanges, objectIdSchema } from './changes.ts';
import { type Extension, extensionChangeSchema, type ExtensionList, type ExtensionOffer } from './extensions.ts';
import { idSchema, permissionSchema, teamSchema } from './files.ts';
import type { ImagePart } from './images.ts';
import type { CheckResult, PullRequest, UndoPreview } from './landing.ts';
import { LIMITS } from './limits.ts';
import type { Project } from './objectives.ts';
import { agentInputSchema, type AgentResponses, agentStartSchema } from './outside-agents.ts';
import { projectFileRequests, type ProjectFileResponses, projectPathSchema as project } from './project-files.ts';
import type { ToolResult } from './results.ts';
import {
  type LastLook,
  lineCommentSchema,
  type QuotedComment,
  quotedCommentSchema,
  type ReviewFolder,
} from './review.ts';
import type { Words } from './sentences/sentence.ts';
import { by, type MergeShipment, mergeShipmentSchema, sha, type Shipment, shipmentSchema } from './shipments.ts';
import { type ToolArguments, toolArguments, workCallSchema } from './tools.ts';
import type { FollowUpStart, Layout, Memory, Skill, UnlandedWork, Workplace } from './workplace.ts';

/** An objective as the guard knows it. `team` is the file as the turn read it; a solo agent is a team of one. */
const assignmentSchema = z.object({ project, objective: z.int().positive(), team: teamSchema });
export type Assignment = z.output<typeof assignmentSchema>;

/** A member in mid-turn. The guard refuses a `(turn, fence)` older than one it has seen for that member. */
const callerSchema = assignmentSchema.extend({
  agent: idSchema,
  permission: permissionSchema,
  turn: z.int().positive(),
  fence: z.int().positive(),
});
export type GuardCaller = z.output<typeof callerSchema>;

/** Unique within the turn: step and position. A repeat gets the first run's result. */
const callId = z.string().regex(/^[\w.-]{1,80}$/);
/** The most text that the model's window has room for in one result. */
const maxChars = z.int().positive();

/** A merge that `agent` asks for. */
const proposalSchema = assignmentSchema.extend({ agent: idSchema, shipment: mergeShipmentSchema });
const reviewSchema = proposalSchema.extend({ approval: z.int().positive() });
/** `commitAll`: what is uncommitted in the review folder is committed first. */
const editsSchema = reviewSchema.extend({ by, commitAll: z.boolean() });

const attachmentReader = z.object({ project, objective: z.int().positive(), agent: idSchema });

export const guardRequests = {
  health: z.object({}),
  registerProject: z.object({ path: z.string().optional(), name: z.string().optional() }),
  ...projectFileRequests,
  checkProject: z.object({ project }),
  /** `due` names the due time, and is null for a run that the person asked for. */
  runCondition: z.object({
    project,
    team: teamSchema,
    routine: z.int().positive(),
    command: z.string(),
    due: z.int().nullable(),
  }),
  forgetRoutine: z.object({ project, routine: z.int().positive() }),
  listExtensions: z.object({ project }),
  changeExtension: z.object({ project, name: z.string(), change: extensionChangeSchema }),
  printed: z.object({ project, objective: z.int().positive(), agents: z.array(idSchema) }),
  openObjective: assignmentSchema.extend({
    /** 1 when absent. */
    lane: z.int().min(1).max(LIMITS.parallel).optional(),
    /** The turn that asks. Turns are numbered in the order in which a lane's objectives start, and objectives are not. */
    turn: z.int().positive().optional(),
    /** The earlier objective that this one goes on from, with its team as that last read it. */
    follows: assignmentSchema.omit({ project: true }).extend({ closed: z.boolean() }).optional(),
  }),
  missingAttachments: attachmentReader.extend({ paths: z.array(z.string()) }),
  keepAttachment: attachmentReader.extend({ path: z.string(), base64: z.string() }),
  checkMain: assignmentSchema,
  closeObjective: assignmentSchema,
  previewUndo: assignmentSchema,
  undo: assignmentSchema.extend({ by }),
  folderChanges: z.object({ project, objective: z.int().positive() }),
  fileDiff: fileDiffQuerySchema.extend({ project, objective: z.int().positive() }),
  fileImage: z.object({ project, objective: z.int().positive(), object: objectIdSchema }),
  unlanded: assignmentSchema,
  landed: assignmentSchema.extend({ commits: z.array(sha) }),
  beginTurn: z.object({ caller: callerSchema }),
  endTurn: z.object({ caller: callerSchema }),
  changedFiles: z.object({ caller: callerSchema }),
  work: z.object({
    caller: callerSchema,
    callId,
    maxChars,
    call: workCallSchema,
    /** `standing`: the person approved work in their copy for this objective. `granted`: they said yes to this very call. */
    approval: z.enum(['none', 'standing', 'granted']),
  }),
  output: z.object({
    project,
    objective: z.int().positive(),
    agent: idSchema,
    turn: z.int().positive(),
    callId,
    offset: z.int().min(0),
  }),
  startAgent: agentStartSchema.extend({ caller: callerSchema }),
  tellAgent: z.object({ caller: callerSchema, input: agentInputSchema }),
  agentWorked: z.object({ caller: callerSchema, callId }),
  stopAgent: z.object({ caller: callerSchema }),
  fetch: z.object({ caller: callerSchema, maxChars, args: toolArguments.fetch }),
  skill: z.object({ project, maxChars, args: toolArguments.skill }),
  skills: z.object({ project }),
  memoryFiles: z.object({ project }),
  propose: z.object({ caller: callerSchema, maxChars, request: toolArguments.ship }),
  quoteLines: proposalSchema.extend({ comments: z.array(lineCommentSchema) }),
  changesSince: proposalSchema.extend({ earlier: mergeShipmentSchema, comments: z.array(quotedCommentSchema) }),
  openReview: reviewSchema.extend({ by }),
  readReview: reviewSchema,
  takeEdits: editsSchema,
  returnEdits: editsSchema,
  ship: assignmentSchema.extend({
    /** The member that asked. */
    agent: idSchema,
    /** Unique within the objective. */
    name: z.string().regex(/^[\w.-]{1,100}$/),
    shipment: shipmentSchema,
    /** Nobody wants it any more: what was begun is finished or taken back, and nothing is begun. */
    abandoned: z.boolean(),
  }),
};
export type GuardCall = keyof typeof guardRequests;
export type GuardRequest<Call extends GuardCall> = z.output<(typeof guardRequests)[Call]>;

/** Changes that the guard saw or made, for the ledger. */
export type GuardEvent =
  | { kind: 'commit'; branch: string; commit: Commit }
  | { kind: 'notice'; text: string }
  /** The unlanded commits of the member and of `agent` would conflict in `paths`. */
  | { kind: 'conflict'; agent: string; paths: string[] }
  /** A result from outside, a file's change or a tree that the objective has not had before. It counts as progress. */
  | { kind: 'learned' };

export interface GuardResult {
  kind: 'result';
  result: ToolResult;
  events: GuardEvent[];
}

export type WorkOutcome =
  | GuardResult
  /** Nothing ran: the command is a `ship` request. `remainder` is a command to run once that succeeds. */
  | { kind: 'ship'; request: ToolArguments<'ship'>; remainder: string | null }
  /** Nothing ran: repeat the call with `approval: 'granted'` when the person has said yes. */
  | { kind: 'ask'; scope: ApprovalScope; summary: Words; preview: Preview };

export interface Checked {
  /** Set when the call came as far as the team's check. */
  check?: CheckResult;
}

export interface Shipped extends Checked {
  kind: 'shipped';
  commit: string;
  /** For the ledger. */
  summary: string;
  /** For the model. */
  text: string;
  events: GuardEvent[];
  pullRequest?: PullRequest;
  /** Of a merge: the paths that it changed on main, or null if they could not be read. */
  files?: string[] | null;
}

export type ShipOutcome = Checked &
  (
    | Shipped
    /** `reason` is for the person, and `result` for the member. `stale`: main was rewritten, so it is asked for anew. */
    | { kind: 'not-shipped'; reason: string; result: ToolResult; stale?: boolean }
    /** Nothing has changed, and only the person can clear the way. `reason` tells them how. It may be asked for again. */
    | { kind: 'blocked'; reason: string }
  );

export interface GuardResponses extends AgentResponses, ProjectFileResponses {
  /** `diskFull`: that of Lampson's home, without which no project can work. */
  health: { sandbox: boolean; diskFull: boolean };
  registerProject: Project;
  /** Why no objective can start here, with the fix, or null. */
  checkProject: { problem: string | null };
  /** Runs a routine's `if`. `code` is null when it did not end by itself. A repeat for a due time gives the same. */
  runCondition: { code: number | null; output: string };
  /** Removes the home of a routine's `if`. */
  forgetRoutine: Record<string, never>;
  listExtensions: ExtensionList;
  changeExtension: Extension;
  /** Those of `agents` with a process that has printed or ended since they last looked. */
  printed: { agents: string[] };
  /** Pins main, archives what the lane's earlier objectives left unlanded, and ends those. A repeat gives the same answer. */
  openObjective: { layout: Layout; main: string; archived: string[]; events: GuardEvent[]; followUp?: FollowUpStart };
  /** Those of `paths`, as the member sees them, that the guard has no copy of. */
  missingAttachments: { paths: string[] };
  /** Keeps a copy for members to read, until the objective closes. */
  keepAttachment: Record<string, never>;
  /** Runs the team's `setup` and `check` on main, unless they have passed on its tree. */
  checkMain: Checked;
  /** Kills the objective's processes, and refuses its later calls. */
  closeObjective: Record<string, never>;
  /** Fails with `conflict`, as `undo` would, when there is nothing to revert or something is in the way. */
  previewUndo: UndoPreview;
  /** Reverts the objective's merges. A repeat finishes the first, or gives its answer. */
  undo: { summary: string; events: GuardEvent[] };
  folderChanges: FolderChanges;
  fileDiff: FileDiff;
  fileImage: Pick<ImagePart, 'mediaType' | 'base64'>;
  /** Members whose branch would still change main, or whose copy holds uncommitted changes. */
  unlanded: { work: UnlandedWork[] };
  /**
   * Those of `commits` whose work is on main, also by the person's own merge or squash. `stale`: those that hold, or
   * were proposed on, commits which the person has since dropped from main.
   */
  landed: { commits: string[]; stale: string[] };
  beginTurn: Workplace & { fingerprint: string; extensions?: ExtensionOffer; events: GuardEvent[] };
  /** `fingerprint` differs from the one at `beginTurn` exactly when files or commits that the member can write changed. */
  endTurn: { fingerprint: string; events: GuardEvent[] };
  /** Without git: those that differ from the objective's start. Null when that is not known. */
  changedFiles: { files: string[] | null };
  work: WorkOutcome;
  /**
   * What the member's latest `bash` call has printed past `offset`, as it came. While the command runs and there is
   * nothing new, the answer waits. Only the end is kept, so the answer may start at a later offset.
   */
  output: { offset: number; text: string };
  /** Publishes what a call of an outside agent's own has committed. A repeat gets the same events. */
  agentWorked: { events: GuardEvent[] };
  fetch: GuardResult;
  skill: GuardResult;
  skills: { skills: Skill[] };
  memoryFiles: { memories: Memory[]; events: GuardEvent[] };
  /** `sharedWith`: the other objectives whose edits a merge of the shared folder may hold. */
  propose: Checked &
    (
      | GuardResult
      | { kind: 'proposal'; shipment: Shipment; preview: Preview; events?: GuardEvent[]; sharedWith?: number[] }
    );
  quoteLines: { comments: QuotedComment[] };
  changesSince: Omit<LastLook, 'approval' | 'note'>;
  openReview: ReviewFolder;
  readReview: ReviewFolder;
  /** The merge with the person's commits, checked. Null when it has them already. */
  takeEdits: { revised: { shipment: MergeShipment; preview: Preview } | null };
  /** The person's commits, which end at `tip`. `onBranch`: the branch of `owner` has moved up to them. */
  returnEdits: { tip: string; commits: Commit[]; owner: string | null; onBranch: boolean };
  /** A repeat gets the first outcome, unless that was `blocked`. It answers for a closed objective too. */
  ship: ShipOutcome;
}

/** git-guard, in this process or behind HTTP. A call rejects with `GuardError` alone. */
export type Guard = {
  [Call in GuardCall]: (request: GuardRequest<Call>) => Promise<GuardResponses[Call]>;
};
