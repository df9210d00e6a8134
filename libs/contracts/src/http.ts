import { z } from 'zod';
import { approvalSchema, approvalStatusSchema, decisionSchema } from './approvals.ts';
import { uploadsSchema } from './attachments.ts';
import { taskStatusSchema } from './board.ts';
import { agentSchema, idSchema, teamFileSchema, teamModelsSchema } from './files.ts';
import { teamRunnersSchema } from './outside-agents.ts';
import { entryKindSchema, entrySchema } from './ledger.ts';
import { dollarsSchema, LIMITS, numberParamSchema, tokensSchema } from './limits.ts';
import { inboxItemSchema, messageSchema, objectiveSchema, projectSchema } from './objectives.ts';
import { personaSchema, projectFileSchema } from './project-files.ts';
import { lineCommentSchema, REVIEW_LIMITS, uncommittedSchema } from './review.ts';
import { turnSchema } from './turns.ts';
import { schemaMessage } from './sentences/input-problems.ts';
import { say } from './sentences/sentence.ts';

export const DEFAULT_BUDGET_TOKENS = 700_000;

const name = z.string().trim().toLowerCase().max(200);
const limit = (standard: number): z.ZodType<number> =>
  z.coerce
    .number()
    .int()
    .min(1)
    .default(standard)
    .overwrite((asked) => Math.min(asked, LIMITS.pageSize));

/** An objective's id as people type it: `2`, `O-2` or `o2`. */
export const objectiveIdSchema = z
  .string()
  .regex(/^(o-?)?\d{1,9}$/i, schemaMessage(say('input.objectiveId')))
  .transform((id) => Number(id.replace(/\D/g, '')));

export const newProjectSchema = z
  .object({ path: z.string().min(1).max(4096).nullish(), name: z.string().trim().min(1).max(200).nullish() })
  .refine((body) => body.path || body.name, schemaMessage(say('input.project')));
export type NewProject = z.output<typeof newProjectSchema>;

const folderPath = z.string().min(1).max(4096);

export const projectMoveSchema = z.object({ from: folderPath, to: folderPath });
export type ProjectMove = z.output<typeof projectMoveSchema>;

export const projectToForgetSchema = z.object({ path: folderPath });
export type ProjectToForget = z.output<typeof projectToForgetSchema>;

export const newObjectiveSchema = z.object({
  text: z.string().trim().min(1).max(LIMITS.objectiveChars),
  team: name.nullish(),
  agent: name.nullish(),
  budget_tokens: tokensSchema.nullish().describe(`${DEFAULT_BUDGET_TOKENS} when absent; 0 is no cap`),
  budget_dollars: dollarsSchema.nullish().describe('A second cap, in dollars. Absent or 0: none'),
  round_seconds: z.number().min(0).max(LIMITS.roundSeconds).nullish().describe("Replaces the team's round_minutes"),
  preapprove: z.boolean().nullish().describe('Approves its merges in advance, unless their check fails'),
  follows: z
    .union([z.int().min(1).max(LIMITS.id), objectiveIdSchema], schemaMessage(say('input.objective')))
    .nullish()
    .describe('The earlier objective that this goes on from. Its team or agent is the default'),
  attachments: uploadsSchema,
});
export type NewObjective = z.output<typeof newObjectiveSchema>;

export const objectiveReplySchema = z.object({
  text: z.string().trim().max(LIMITS.messageChars).nullish(),
  approved: z.boolean().nullish(),
  add_tokens: tokensSchema.nullish(),
  add_dollars: dollarsSchema.nullish().describe('Raises `budget_dollars`. 409 when it has no such cap'),
  item: z
    .int()
    .max(LIMITS.id)
    .nullish()
    .describe('The inbox item that this answers, and nothing else. 409 once it is closed'),
  attachments: uploadsSchema,
});
export type ObjectiveReply = z.output<typeof objectiveReplySchema>;

export const budgetRaiseSchema = z
  .object({ add_tokens: tokensSchema.nullish(), add_dollars: dollarsSchema.nullish() })
  .refine((raise) => raise.add_tokens || raise.add_dollars, schemaMessage(say('input.raise')));
export type BudgetRaise = z.output<typeof budgetRaiseSchema>;

const command = z.string().trim().max(LIMITS.messageChars).nullish();

export const newTeamSchema = z.object({
  id: idSchema,
  template: name.nullish(),
  setup: command,
  check: command,
  models: teamModelsSchema.nullish(),
  runners: teamRunnersSchema.nullish(),
});
export type NewTeam = z.output<typeof newTeamSchema>;

export const agentFromPersonaSchema = z.object({ id: idSchema.nullish().describe("The persona's when absent") });
export type AgentFromPersona = z.output<typeof agentFromPersonaSchema>;

export const newMessageSchema = z.object({
  recipient: name,
  message: z.string().trim().min(1).max(LIMITS.messageChars),
  attachments: uploadsSchema,
});
export type NewMessage = z.output<typeof newMessageSchema>;

export const taskChangeSchema = z.object({
  title: z.string().trim().min(1).max(LIMITS.taskTitleChars).optional(),
  notes: z
    .string()
    .max(LIMITS.taskNotesChars)
    .optional()
    .describe("A report. On a task with no report, the brief if that is empty or the person's own"),
  brief: z.string().max(LIMITS.taskNotesChars).optional().describe('Replaces the brief. The reports stay'),
  report: z.string().trim().min(1).max(LIMITS.taskNotesChars).optional().describe('Is added to the reports'),
  owner: name.optional(),
  status: taskStatusSchema.optional(),
  depends: z.array(z.int().min(1).max(LIMITS.id)).max(LIMITS.dependenciesPerTask).optional(),
});
export type TaskChange = z.output<typeof taskChangeSchema>;

export const newTaskSchema = taskChangeSchema
  .required({ title: true })
  .extend({ objective: z.int().min(1).max(LIMITS.id) });
export type NewTask = z.output<typeof newTaskSchema>;

export const approvalAnswerSchema = z.object({
  decision: decisionSchema,
  attachments: uploadsSchema,
  note: z.string().trim().max(LIMITS.messageChars).nullish(),
  comments: z
    .array(lineCommentSchema)
    .max(REVIEW_LIMITS.comments)
    .nullish()
    .describe('On lines of a merge, with `deny`'),
  tip: z.string().max(64).nullish().describe('The `tip` that you saw. 409 if the merge now has another'),
  uncommitted: uncommittedSchema.nullish(),
});
export type ApprovalAnswer = z.output<typeof approvalAnswerSchema>;

/** A page of a list that runs oldest first. */
export const pageQuerySchema = z.object({ after: numberParamSchema.default(0), limit: limit(200) });
export type PageQuery = z.output<typeof pageQuerySchema>;

export const objectivesQuerySchema = z.object({ before: numberParamSchema.optional(), limit: limit(50) });
export type ObjectivesQuery = z.output<typeof objectivesQuerySchema>;

export const projectsQuerySchema = z.object({
  after: z.string().max(300).optional().describe('The slug of the last project of the page before'),
  limit: limit(LIMITS.pageSize),
});
export type ProjectsQuery = z.output<typeof projectsQuerySchema>;

/** A page of a list whose items hold diffs. */
export const sizedPageQuerySchema = pageQuerySchema.extend({
  bytes: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe('Ends the page with the item that brings it to this size, and adds `next` to the answer'),
});
export type SizedPageQuery = z.output<typeof sizedPageQuerySchema>;

export const approvalsQuerySchema = sizedPageQuerySchema.extend({
  status: approvalStatusSchema.optional(),
  objective: objectiveIdSchema.optional(),
});
export type ApprovalsQuery = z.output<typeof approvalsQuerySchema>;

export const ledgerQuerySchema = z.object({
  after: numberParamSchema.default(0),
  limit: limit(LIMITS.pageSize),
  before: numberParamSchema.optional().describe('Gives the latest entries below this id, still oldest first'),
  objective: objectiveIdSchema.optional(),
  actor: name.optional(),
  kind: z
    .string()
    .transform((kinds) => kinds.split(','))
    .pipe(z.array(entryKindSchema))
    .optional()
    .describe('Kinds, with commas between them'),
  q: z.string().max(200).optional().describe('Text that the entry or its ref holds, in any case'),
  wait: z.coerce.number().min(0).max(30).default(0).describe('Seconds to wait for an entry when there is none yet'),
});
export type LedgerQuery = z.output<typeof ledgerQuerySchema>;

export const ledTeamSchema = teamFileSchema.safeExtend({ lead: z.string() });
export type LedTeam = z.output<typeof ledTeamSchema>;

export const createdTeamSchema = ledTeamSchema.safeExtend({
  warnings: z.array(z.string()).optional().describe('What stands in the way of its `models`, such as a missing key'),
});
export type CreatedTeam = z.output<typeof createdTeamSchema>;

const next = z.int().nullish().describe('Only with `bytes`: `after` for the next page, or null at the end');

export const responses = {
  health: z.object({ ok: z.boolean(), sandbox: z.boolean() }),
  projects: z.object({ projects: z.array(projectSchema) }),
  registered: projectSchema.extend({
    notice: z
      .string()
      .optional()
      .describe('Only when the folder was renamed, is a copy or had been forgotten, or `name` was not used'),
  }),
  moved: projectSchema.extend({
    from: z.string(),
    paused: z.array(z.int()).describe('Objectives that wait for a reply'),
  }),
  forgotten: projectSchema.extend({ cancelled: z.array(z.int()).describe('The objectives that were open') }),
  missingFolders: z.object({ paths: z.array(z.string()) }),
  files: z.object({ files: z.array(z.string()) }),
  teams: z.object({
    teams: z.array(ledTeamSchema),
    project: projectFileSchema.nullable().describe('.lampson/project.json. Null while it is broken'),
    errors: z.array(z.string()),
    warnings: z.array(z.string()),
    lost: z.array(z.string()).optional().describe('Files that POST P/kept-files/restore puts back, if there are any'),
  }),
  teamNames: z.object({
    teams: z.array(z.object({ id: z.string(), name: z.string(), description: z.string(), lead: z.string() })),
  }),
  agents: z.object({ agents: z.array(z.object({ id: z.string(), description: z.string() })) }),
  agentFromPersona: z.object({ agent: agentSchema, persona: personaSchema }),
  objectives: z.object({ objectives: z.array(objectiveSchema).describe('Newest first') }),
  retried: objectiveSchema.extend({ retried: z.array(z.string()).describe('Its members whose wait this ended') }),
  approvals: z.object({ approvals: z.array(approvalSchema), next }),
  inbox: z.object({ items: z.array(inboxItemSchema), next }),
  ledger: z.object({ entries: z.array(entrySchema) }),
  messages: z.object({ messages: z.array(messageSchema) }),
  turns: z.object({ turns: z.array(turnSchema) }),
  deletedTeam: z.object({ kept_branches: z.array(z.string()) }),
  delivery: z.object({
    objective: z.int(),
    id: z.int().nullable().describe('Null when the message itself became the objective of the lead that it was for'),
  }),
  error: z.object({ error: z.string() }),
};
export type ResponseOf<Name extends keyof typeof responses> = z.output<(typeof responses)[Name]>;
