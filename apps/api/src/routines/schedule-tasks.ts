import { newRoutineSchema, numberParamSchema, type Routine, routineSchema } from '@lampson/contracts';
import { z } from 'zod';

// The original Lampson calls a routine a scheduled task, and has these shapes for it.

const objectiveActionSchema = newRoutineSchema.pick({
  text: true,
  team: true,
  agent: true,
  budget_tokens: true,
  round_seconds: true,
  pass_ask: true,
});

/** `text` is checked later, so that another type of action is refused for its type. */
export const newTaskSchema = newRoutineSchema.pick({ when: true, name: true, tz: true }).extend({
  action: objectiveActionSchema.partial({ text: true }).extend({ type: z.string().trim().toLowerCase().max(100) }),
});
export type NewScheduleTask = z.output<typeof newTaskSchema>;

/** Alone, the number's schema would take `true` for routine 1. */
export const taskIdSchema = z.object({
  id: z.union([z.number(), z.string()]).pipe(numberParamSchema as z.ZodType<number, string | number>),
});
export type ScheduleTaskId = z.output<typeof taskIdSchema>;

export const taskToggleSchema = taskIdSchema.extend({ enabled: z.boolean() });
export type ScheduleTaskToggle = z.output<typeof taskToggleSchema>;

const taskSchema = routineSchema.extend({
  action: objectiveActionSchema.extend({ type: z.literal('objective') }),
  next_run: z.number().nullable(),
  last_run: z.number().nullable(),
});
export const tasksSchema = z.object({ tasks: z.array(taskSchema) });
export const taskAnswerSchema = z.object({ ok: z.literal(true), task: taskSchema });
export type ScheduleTasks = z.infer<typeof tasksSchema>;
export type ScheduleTaskAnswer = z.infer<typeof taskAnswerSchema>;

const NAME_CHARS = 40;

export function taskOf(routine: Routine): z.infer<typeof taskSchema> {
  const { name, text, team, agent, budget_tokens, round_seconds, pass_ask, next, runs } = routine;
  return {
    ...routine,
    name: name || text.replace(/\s+/g, ' ').slice(0, NAME_CHARS).toWellFormed(),
    action: { type: 'objective', team, ...(agent && { agent }), text, budget_tokens, round_seconds, pass_ask },
    next_run: next[0] ?? null,
    last_run: runs.at(-1)?.due_at ?? null,
  };
}
