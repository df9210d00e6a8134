import { z } from 'zod';

export const taskStatusSchema = z.enum(['todo', 'doing', 'review', 'done', 'blocked']);
export type TaskStatus = z.infer<typeof taskStatusSchema>;

export const taskSchema = z.object({
  id: z.int(),
  title: z.string(),
  status: taskStatusSchema,
  owner: z.string().describe('An agent id, or "" for none'),
  notes: z.string(),
  depends: z.array(z.int()),
  creator: z.string(),
});
export type Task = z.infer<typeof taskSchema>;
