import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { digest, stampOf } from './disk.ts';

/** Past this, looking at every entry from here takes about as long as asking a program in a sandbox. */
export const MOST_SURVEYED = 3_000;
/** What Node puts in a name that it cannot decode, and by which the file is then not found. */
const NOT_UTF8 = '\uFFFD';

/**
 * A text that changes whenever a file in the folder does, found without a process and without opening any file.
 * `skipped` are folders within it, each with a final slash. Null when it is too large, or not all of it can be seen.
 */
export function surveyOf(folder: string, skipped: ReadonlySet<string>): string | null {
  const files: string[] = [];
  const folders = [''];
  try {
    for (const parent of folders) {
      for (const entry of readdirSync(join(folder, parent), { withFileTypes: true })) {
        if (!entry.isDirectory()) files.push(parent + entry.name);
        else if (!skipped.has(`${parent}${entry.name}/`)) folders.push(`${parent}${entry.name}/`);
        if (files.length + folders.length > MOST_SURVEYED || entry.name.includes(NOT_UTF8)) return null;
      }
    }
  } catch {
    return null;
  }
  return digest([...skipped, ...files, stampOf(folder, files)].join('\0'));
}

/** Keeps the answer to a question about files for as long as their survey stays the same. Callers at once share one run. */
export class WhileUnchanged<Answer> {
  private last: { survey: string; answer: Promise<Answer> } | null = null;

  /** The surveys are from before `find` runs, so a change that is made meanwhile shows the next time. */
  of(surveys: (string | null)[], find: () => Promise<Answer>): Promise<Answer> {
    const survey = surveys.includes(null) ? null : surveys.join();
    if (this.last?.survey === survey) return this.last.answer;
    const answer = find();
    this.last = survey === null ? null : { survey, answer };
    answer.catch(() => this.last?.answer === answer && (this.last = null));
    return answer;
  }
}
