import { type Arguments, hasOption, names, optionValues, readArguments } from './arguments.ts';
import { type Invocation, isWrapper, resolveWord, shellSource } from './invocations.ts';
import type { Word } from './script.ts';

/** What a program does to files, as far as its words tell. */
export interface Effects {
  /** The paths that it certainly changes. */
  writes: string[];
  /** It may change anything in its working folder. */
  runs: boolean;
}

const READERS = names(`: [ ack ag awk base64 basename bat cat cd cksum cmp column comm cut date df diff dirname du echo
  egrep exit expr false fd fgrep file fold grep head hexdump hostname id jq less ls md5sum more nl od paste popd printenv
  printf ps pushd pwd read readlink realpath rev rg seq set sha1sum sha256sum sha512sum sleep stat strings tac tail test
  tr tree true type uname uniq wait wc which whoami xxd`);

/** Programs that change each operand, with the options that take a value. */
const WRITERS = new Map(
  Object.entries({
    mkdir: '-m',
    mv: '',
    rm: '',
    rmdir: '',
    shred: '-n -s',
    tee: '',
    touch: '-d -r -t',
    truncate: '-r -s',
    unlink: '',
  }).map(([program, valued]) => [program, names(valued)]),
);

const GIT_READERS = names(`annotate archive blame cat-file check-attr check-ignore cherry count-objects describe diff
  diff-files diff-index diff-tree for-each-ref fsck grep help log ls-files ls-remote ls-tree merge-base merge-tree name-rev
  range-diff rev-list rev-parse shortlog show show-branch show-ref status var verify-commit verify-tag version whatchanged`);
const REF_FILTERS = names('--contains --no-contains --merged --no-merged --points-at');
const REF_CHANGES = names('-d -D -m -M -c -C -u --delete --move --copy --set-upstream-to --unset-upstream');

export function effectsOf(invocation: Invocation): Effects {
  const { cwd, outputs } = invocation;
  const changed = changedBy(invocation);
  return {
    writes: [...outputs, ...(changed ?? []).flatMap((word) => resolveWord(cwd, word) ?? [])],
    runs: changed === null || changed.some((word) => !word.known),
  };
}

/** Null for a program that could do anything. */
function changedBy(invocation: Invocation): Word[] | null {
  const { program, args } = invocation;
  if (program === '' || READERS.includes(program) || isWrapper(program)) return [];
  if (args.length === 1 && args[0]?.text === '--version') return [];
  const valued = WRITERS.get(program);
  if (valued) return someOrUnknown(readArguments(args, valued).operands);
  switch (program) {
    case 'git':
      return gitOnlyReads(args) ? [] : gitTarget(args);
    case 'cp':
    case 'ln':
    case 'install': {
      const parsed = readArguments(args, ['-t', '--target-directory']);
      const folder = optionValues(parsed, '-t', '--target-directory');
      if (folder.length > 0) return folder;
      return parsed.operands.length > 1 ? parsed.operands.slice(-1) : null;
    }
    case 'chmod':
    case 'chown':
      return someOrUnknown(readArguments(args).operands.slice(1));
    case 'sed': {
      const scripts = ['-e', '-f', '--expression', '--file'];
      const parsed = readArguments(args, scripts);
      if (!hasOption(parsed, '-i', '--in-place')) return [];
      return someOrUnknown(parsed.operands.slice(hasOption(parsed, ...scripts) ? 0 : 1));
    }
    case 'sort':
      return optionValues(readArguments(args, ['-o', '-t', '-k', '--output']), '-o', '--output');
    case 'find':
      return args.some(({ text }) => text === '-delete') ? someOrUnknown(findRoots(args)) : [];
    default: {
      // A script given as text is traced, so the shell itself adds nothing.
      const source = shellSource(invocation);
      return (source === 'input' ? invocation.input !== null : source?.from === 'text') ? [] : null;
    }
  }
}

/** With no operand, the files come from elsewhere, as under `xargs`. */
function someOrUnknown(words: Word[]): Word[] | null {
  return words.length > 0 ? words : null;
}

function findRoots(args: Word[]): Word[] {
  return args.slice(
    0,
    args.findIndex(({ text }) => /^[-(!]/.test(text)),
  );
}

function gitTarget([subcommand]: Word[]): Word[] | null {
  return subcommand?.text === 'clone' || subcommand?.text === 'init' ? null : [{ text: '.', known: true }];
}

/** `args` start at the subcommand. */
export function gitOnlyReads([subcommand, ...args]: Word[]): boolean {
  if (!subcommand || GIT_READERS.includes(subcommand.text) || args[0]?.text === '--help' || args[0]?.text === '-h') {
    return true;
  }
  const parsed = readArguments(args, ['--sort', '--format', '--file', '-m', '--message']);
  const action = parsed.operands[0]?.text ?? '';
  switch (subcommand.text) {
    case 'branch':
      return listsRefs(parsed);
    case 'tag':
      return listsRefs(parsed) || hasOption(parsed, '-n', '-v', '--verify');
    case 'config':
      return (
        hasOption(parsed, '-l', '--list', '--get', '--get-all', '--get-regexp') ||
        ['get', 'list'].includes(action) ||
        (parsed.operands.length === 1 && !hasOption(parsed, '--unset', '--unset-all', '--remove-section'))
      );
    case 'remote':
    case 'submodule':
      return ['', 'show', 'get-url', 'status', 'summary'].includes(action);
    case 'notes':
    case 'stash':
    case 'worktree':
      return ['list', 'show'].includes(action);
    case 'reflog':
      return !['expire', 'delete'].includes(action);
    case 'symbolic-ref':
      return parsed.operands.length === 1 && !hasOption(parsed, '-d', '--delete');
    case 'apply':
      return hasOption(parsed, '--check', '--stat', '--numstat');
    case 'clean':
      return hasOption(parsed, '-n', '--dry-run');
    default:
      return false;
  }
}

function listsRefs(parsed: Arguments): boolean {
  if (hasOption(parsed, ...REF_CHANGES)) return false;
  return parsed.operands.length === 0 || hasOption(parsed, '-l', '--list', ...REF_FILTERS);
}
