import { z } from 'zod';

/** What Lampson itself saw of an objective. No part of it comes from a model. */
export const evidenceSchema = z.object({
  tool_calls: z.int().describe('By all members. The `objective` tool is not counted'),
  commits: z.int().describe('That members made'),
  landed: z.array(z.object({ branch: z.string(), into: z.string(), commit: z.string() })).describe('Oldest first'),
  files: z
    .array(z.string())
    .nullable()
    .describe('Changed by what landed or, without git, in the folder. Null when the folder was not compared'),
  more_files: z.boolean().describe('Some were left out of `files`'),
  commands: z.int().describe("Approved calls that could change the person's copy or something outside it"),
  unlanded: z
    .array(z.string())
    .nullable()
    .describe('Branches and uncommitted files that were left. Null unless the lead closed it'),
  check: z.object({ command: z.string(), passed: z.boolean() }).nullable().describe('On the last landing'),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const NO_EVIDENCE: Evidence = {
  tool_calls: 0,
  commits: 0,
  landed: [],
  files: null,
  more_files: false,
  commands: 0,
  unlanded: null,
  check: null,
};
