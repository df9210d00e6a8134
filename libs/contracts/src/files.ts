import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** The team id of an objective that goes to a single agent. */
export const SOLO_TEAM = 'solo';
/** Actors of the ledger that are not members. No agent may take these ids. */
export const PERSON = 'person';
export const LAMPSON = 'lampson';

const lowerCase = z.string().trim().toLowerCase();
export const idSchema = lowerCase.regex(
  /^[a-z0-9][a-z0-9-]{0,39}$/,
  'must be 1 to 40 letters, digits or hyphens, and not start with a hyphen',
);
const tokens = z.number().int().min(0).max(LIMITS.tokens);

const memberSchema = z
  .looseObject({
    agent: idSchema,
    role: z.string().trim().max(200).default(''),
    reports_to: lowerCase.default(''),
    daily_tokens: tokens.default(0),
  })
  .overwrite((member) => ({ ...member, role: member.role || member.agent }));

/** `<project>/.lampson/teams/<id>.team.json`, after `null` values have been dropped. */
export const teamSchema = z
  .looseObject({
    id: idSchema,
    name: z.string().default(''),
    description: z.string().default(''),
    members: z.array(memberSchema).min(1, 'must list at least one member').max(LIMITS.members),
    talks: z.array(z.tuple([lowerCase, lowerCase])).default([]),
    round_minutes: z
      .number()
      .min(0)
      .max(LIMITS.roundSeconds / 60)
      .default(0),
    budget_daily_tokens: tokens.default(0),
    worktrees: z.boolean().default(true),
    setup: z.string().optional(),
    check: z.string().optional(),
    copy_files: z.array(z.string()).default([]),
    network: z.array(z.string()).default([]),
    services: z.array(z.string()).default([]),
    forward: z.array(z.string()).default([]),
    env: z.record(z.string(), z.string()).default({}),
    deliver: z.enum(['main', 'branch']).default('main'),
  })
  .overwrite((team) => ({ ...team, name: team.name || team.id }));
export type Team = z.output<typeof teamSchema>;
export type Member = Team['members'][number];

export const permissionSchema = z.enum(['strict', 'ask', 'yolo']);
export type Permission = z.infer<typeof permissionSchema>;

export const modelChoiceSchema = z.looseObject({ provider: z.string().optional(), model: z.string().optional() });
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

const toolGrantSchema = z.union([
  z.string(),
  z.looseObject({
    name: z.string(),
    paths: z.array(z.string()).optional(),
    approve: z.enum(['auto', 'ask']).optional(),
  }),
]);

/** `<id>.agent.json`, after `null` values have been dropped. */
export const agentSchema = z.looseObject({
  id: idSchema,
  description: z.string().default(''),
  system: z.string().default(''),
  base: lowerCase.pipe(z.enum(['', 'none', 'lampson'])).default('none'),
  permission: lowerCase.pipe(z.enum(['', ...permissionSchema.options])).default(''),
  model: modelChoiceSchema.optional(),
  steps: z.number().int().min(0).max(10_000).default(0),
  budget_tokens: tokens.default(0),
  tools: z.array(toolGrantSchema).optional(),
  daily_tokens: tokens.default(0),
  buffer: z.unknown().optional(),
});
export type Agent = z.output<typeof agentSchema>;
