/** A word with its quotes removed. Unless it is `known`, the shell will still expand something in it. */
export interface Word {
  text: string;
  known: boolean;
}

interface StepBase {
  /** Its offset in the text that was parsed. */
  start: number;
  /** The operator after it. A line's end is `;`. */
  next: ';' | '&&' | '||' | '|' | '&';
  /** The files that its output is redirected to. */
  outputs: Word[];
  /** What runs inside it: a group's body, or the substitutions in a command's words. */
  inner: Script;
}

export interface SimpleCommand extends StepBase {
  kind: 'command';
  /** It starts with `NAME=value`. */
  setsVariables: boolean;
  words: Word[];
  /** Its here-document or here-string. */
  input: string | null;
}

/** A `subshell` keeps its `cd` to itself. A `block` is any other compound: `if`, `for`, braces, a function. */
export interface Group extends StepBase {
  kind: 'subshell' | 'block';
}

export type Step = SimpleCommand | Group;
/** A shell command as plain data, in the order of its text. */
export type Script = Step[];

/** Throws `ScriptTooComplex` past a limit. */
export type ParseScript = (text: string) => Script;

export const MAX_SCRIPT_NESTING = 64;

/** Its message says which limit was passed. */
export class ScriptTooComplex extends Error {}
