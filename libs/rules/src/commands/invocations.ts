import { posix } from 'node:path';
import { hasOption, names, optionValues, readArguments } from './arguments.ts';
import {
  MAX_SCRIPT_NESTING,
  type ParseScript,
  type Script,
  ScriptTooComplex,
  type SimpleCommand,
  type Step,
  type Word,
} from './script.ts';

/** One program that a script starts, also through `env`, `xargs`, `bash -c` and the like. */
export interface Invocation {
  /** Without its folder. "" for a group that only redirects. */
  program: string;
  /** For git, from the subcommand on. */
  args: Word[];
  /** Where it works, after `cd` and options such as `git -C`. Null when only the shell can tell. */
  cwd: string | null;
  /** The files that its output is redirected to. */
  outputs: string[];
  input: string | null;
  /** The programs whose output it takes, through a pipe or a substitution. */
  fedBy: Invocation[];
  /** The step of the outermost script that is this and nothing more: no wrapper, variable or `git -c`. */
  bare: Step | null;
}

/** Programs that run their operands, with the options that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    builtin: '',
    command: '',
    doas: '-u',
    env: '-u -C --unset --chdir',
    exec: '-a',
    nice: '-n',
    nohup: '',
    npx: '-p --package',
    setsid: '',
    stdbuf: '-i -o -e',
    sudo: '-u -g',
    time: '-f -o',
    timeout: '-k -s --kill-after --signal',
    xargs: '-a -d -E -I -L -n -P -s',
  }).map(([program, valued]) => [program, names(valued)]),
);
const FOLDER_OPTIONS = new Map(
  Object.entries({ env: '-C --chdir', make: '-C --directory', npm: '--prefix', pnpm: '-C --dir', yarn: '--cwd' }).map(
    ([program, options]) => [program, names(options)],
  ),
);
const GIT_FOLDER_OPTIONS = names('-C --git-dir --work-tree');
const SHELLS = names('bash dash ksh sh zsh');
/** How many programs back a pipe is followed. */
const MAX_FEEDERS = 16;
/** Each level of `eval` or `bash -c` parses its text again. */
const MAX_REPARSED_CHARS = 250_000;

export function isWrapper(program: string): boolean {
  return WRAPPERS.has(program) || program === 'eval';
}

/** What a shell is given to run: text after `-c`, a file, or else its input. Null for any other program. */
export function shellSource({ program, args }: Invocation): { from: 'text' | 'file'; word: Word } | 'input' | null {
  if (!SHELLS.includes(program)) return null;
  const parsed = readArguments(args, ['-o', '-O'], 'leading');
  const [word] = parsed.operands;
  if (!word || word.text === '-' || hasOption(parsed, '-s')) return 'input';
  return { from: hasOption(parsed, '-c') ? 'text' : 'file', word };
}

export function resolveWord(cwd: string | null, word: Word): string | null {
  if (!word.known || (cwd === null && !word.text.startsWith('/'))) return null;
  const path = posix.resolve(cwd ?? '/', word.text);
  return path.length > 4096 ? null : path;
}

/** Everything that `script` may start, as if each branch were taken and each `cd` succeeded. */
export function invocationsOf(script: Script, cwd: string, parse: ParseScript): Invocation[] {
  const trace = new Trace(parse);
  trace.script(script, { cwd, previous: null }, 0);
  return trace.found;
}

interface Shell {
  cwd: string | null;
  previous: string | null;
}

class Trace {
  readonly found: Invocation[] = [];
  private reparsedChars = 0;

  constructor(private readonly parse: ParseScript) {}

  script(script: Script, shell: Shell, depth: number): void {
    let pipeStart = this.found.length;
    for (const step of script) {
      const outputs = step.outputs.flatMap((word) => resolveWord(shell.cwd, word) ?? []);
      this.script(step.inner, step.kind === 'block' ? shell : { ...shell }, depth + 1);
      const fedBy = this.found.slice(Math.max(pipeStart, this.found.length - MAX_FEEDERS));
      const base = { cwd: shell.cwd, outputs, fedBy, input: null, bare: null };
      if (step.kind === 'command') {
        const bare = depth === 0 && !step.setsVariables ? step : null;
        this.command(step.words, { ...base, input: step.input, bare }, depth);
        changeFolder(step, shell);
      } else if (outputs.length > 0) {
        this.found.push({ ...base, program: '', args: [] });
      }
      if (step.next !== '|') pipeStart = this.found.length;
    }
  }

  private command(words: Word[], base: Omit<Invocation, 'program' | 'args'>, depth: number): void {
    if (depth > MAX_SCRIPT_NESTING) throw new ScriptTooComplex(`it nests more than ${MAX_SCRIPT_NESTING} levels deep`);
    const invocation = located({ ...base, program: posix.basename(words[0]?.text ?? ''), args: words.slice(1) });
    this.found.push(invocation);
    const { cwd } = invocation;
    for (const inner of wrappedCommands(invocation)) {
      this.command(inner, { ...base, cwd, outputs: [], bare: null }, depth + 1);
    }
    const text = wrappedScript(invocation);
    if (text === null) return;
    this.reparsedChars += text.length;
    if (this.reparsedChars > MAX_REPARSED_CHARS) {
      throw new ScriptTooComplex(`it hands more than ${MAX_REPARSED_CHARS} characters to other shells`);
    }
    this.script(this.parse(text), { cwd, previous: null }, depth + 1);
  }
}

function changeFolder({ words: [name, ...args] }: SimpleCommand, shell: Shell): void {
  if (!name || !['cd', 'pushd', 'popd'].includes(name.text)) return;
  const [target] = readArguments(args).operands;
  const back = name.text === 'popd' || target?.text === '-';
  const cwd = back ? shell.previous : target ? resolveWord(shell.cwd, target) : null;
  shell.previous = shell.cwd;
  shell.cwd = cwd;
}

/** Applies the options that make a program work in another folder. */
function located(invocation: Invocation): Invocation {
  const { program, args, cwd, bare } = invocation;
  if (program === 'git') {
    const parsed = readArguments(args, [...GIT_FOLDER_OPTIONS, '-c'], 'leading');
    const start = optionValues(parsed, '-C').reduce(resolveWord, cwd);
    const [repository] = [...optionValues(parsed, '--git-dir'), ...optionValues(parsed, '--work-tree')];
    return {
      ...invocation,
      args: parsed.operands,
      cwd: repository ? resolveWord(start, repository) : start,
      bare: hasOption(parsed, '-c') ? null : bare,
    };
  }
  const options = FOLDER_OPTIONS.get(program);
  if (!options) return invocation;
  const parsed = readArguments(args, options, isWrapper(program) ? 'leading' : undefined);
  return { ...invocation, cwd: optionValues(parsed, ...options).reduce(resolveWord, cwd) };
}

function wrappedCommands({ program, args }: Invocation): Word[][] {
  if (program === 'find') return findActions(args);
  const valued = WRAPPERS.get(program);
  if (!valued) return [];
  const parsed = readArguments(args, valued, 'leading');
  if (program === 'command' && hasOption(parsed, '-v', '-V')) return [];
  const start = program === 'timeout' ? 1 : parsed.operands.findIndex(({ text }) => !/^\w+=/.test(text));
  return start < 0 ? [] : [parsed.operands.slice(start)];
}

function findActions(args: Word[]): Word[][] {
  const actions: Word[][] = [];
  let open: Word[] | null = null;
  for (const word of args) {
    if (word.text === ';' || word.text === '+') open = null;
    else if (open) open.push({ ...word, known: word.known && !word.text.includes('{}') });
    else if (/^-(?:exec|ok)(?:dir)?$/.test(word.text)) actions.push((open = []));
  }
  return actions;
}

function wrappedScript(invocation: Invocation): string | null {
  if (invocation.program === 'eval') return invocation.args.map(({ text }) => text).join(' ');
  const source = shellSource(invocation);
  if (source === 'input') return invocation.input;
  return source?.from === 'text' ? source.word.text : null;
}
