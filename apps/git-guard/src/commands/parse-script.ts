import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import {
  type Group,
  MAX_SCRIPT_NESTING,
  type ParseScript,
  type Script,
  ScriptTooComplex,
  type Step,
  type Word,
} from '@lampson/rules';
import { Language, type Node, Parser } from 'web-tree-sitter';

/** A here-document counts as a few nodes, whatever its length. */
const MAX_NODES = 100_000;
/** Broken syntax can make the parser retry far more than the text is long. */
const MAX_PARSE_MS = 2_000;

const SUBSHELLS = new Set(['subshell', 'command_substitution', 'process_substitution']);
const BLOCKS =
  /^(?:(?:compound|if|for|c_style_for|while|case)_statement|(?:negated|test|declaration|unset)_command|function_definition|variable_assignments?|ERROR)$/;
const OPERATORS = new Map<string, Step['next']>([
  ['&&', '&&'],
  ['||', '||'],
  ['|', '|'],
  ['|&', '|'],
  ['&', '&'],
]);

export async function loadParser(): Promise<ParseScript> {
  // Optimising the grammar's huge lexer costs V8 over a second of CPU and 45 MB for good, and parsing gets no faster.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  await Parser.init();
  const parser = new Parser();
  parser.setLanguage(
    await Language.load(createRequire(import.meta.url).resolve('tree-sitter-bash/tree-sitter-bash.wasm')),
  );
  return (text) => {
    const deadline = performance.now() + MAX_PARSE_MS;
    const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
    if (!tree) {
      parser.reset();
      throw new ScriptTooComplex(`reading it took more than ${MAX_PARSE_MS / 1000} seconds`);
    }
    try {
      if (tree.rootNode.descendantCount > MAX_NODES) throw new ScriptTooComplex(`it has more than ${MAX_NODES} parts`);
      return readScript([tree.rootNode], 0);
    } finally {
      tree.delete();
    }
  };
}

/** Lists and pipelines nest one level for each operator, so they are flattened with a stack and not by recursion. */
function readScript(nodes: Node[], depth: number): Script {
  if (depth > MAX_SCRIPT_NESTING) throw new ScriptTooComplex(`it nests more than ${MAX_SCRIPT_NESTING} levels deep`);
  const script: Script = [];
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { type } = node;
    const last = script.at(-1);
    const operator = OPERATORS.get(type);
    let rest: Node[] = [];
    if (operator) {
      if (last) last.next = operator;
    } else if (type === 'command') {
      script.push(readCommand(node, depth));
    } else if (SUBSHELLS.has(type) || BLOCKS.test(type)) {
      script.push(group(SUBSHELLS.has(type) ? 'subshell' : 'block', node, readScript(node.children, depth + 1)));
    } else if (type.endsWith('_redirect')) {
      // The grammar hangs a redirection on the whole list, and the shell on its last command.
      const step = last ?? group('block', node, []);
      if (!last) script.push(step);
      rest = readRedirect(node, step, depth);
    } else {
      rest = node.children;
    }
    for (const child of rest.toReversed()) pending.push(child);
  }
  return script;
}

function group(kind: Group['kind'], node: Node, inner: Script): Group {
  return { kind, start: node.startIndex, next: ';', outputs: [], inner };
}

function readCommand(node: Node, depth: number): Step {
  const step: Step = { ...group('block', node, []), kind: 'command', setsVariables: false, words: [], input: null };
  for (const child of node.namedChildren) {
    if (child.type.endsWith('_redirect')) readRedirect(child, step, depth);
    else if (child.type === 'variable_assignment') {
      step.setsVariables = true;
      addSubstitutions(child.children, step, depth);
    } else step.words.push(readWord(child, step, depth));
  }
  return step;
}

/** Returns what follows a here-document's opening on its line, which the grammar keeps inside the redirection. */
function readRedirect(node: Node, step: Step, depth: number): Node[] {
  const command = step.kind === 'command' ? step : { words: [] as Word[], input: null as string | null };
  if (node.type === 'herestring_redirect') {
    if (node.lastNamedChild) command.input = readWord(node.lastNamedChild, step, depth).text;
    return [];
  }
  if (node.type === 'file_redirect') {
    const [target, ...words] = node.childrenForFieldName('destination').map((each) => readWord(each, step, depth));
    const operator = node.children.find((child) => !child.isNamed)?.type ?? '';
    const duplicates = operator === '>&' && /^(?:\d+|-)$/.test(target?.text ?? '');
    if (target && operator.includes('>') && !duplicates) step.outputs.push(target);
    command.words = command.words.concat(words);
    return [];
  }
  const args = node.childrenForFieldName('argument');
  command.words = command.words.concat(args.map((each) => readWord(each, step, depth)));
  const body = node.children.find((child) => child.type === 'heredoc_body');
  command.input = body?.text ?? '';
  addSubstitutions(body?.children ?? [], step, depth);
  const taken = new Set([body, ...args].map((each) => each?.id));
  return node.children.filter((child) => !taken.has(child.id));
}

function addSubstitutions(nodes: Node[], step: Step, depth: number): void {
  for (const inner of readScript(nodes, depth + 1)) step.inner.push(inner);
}

/** Adds the word's substitutions to `step`. */
function readWord(node: Node, step: Step, depth: number): Word {
  const { type, text } = node;
  switch (type) {
    case 'word':
    case 'number':
      return { text: text.replace(/\\(.)/gs, '$1'), known: !text.startsWith('~') };
    case 'raw_string':
      return { text: text.slice(1, -1), known: true };
    case 'command_name':
    case 'concatenation': {
      const parts = node.children.map((child) => readWord(child, step, depth));
      const joined = parts.map((part) => part.text).join('');
      return { text: joined, known: parts.every((part) => part.known) && !/\{[^{}]*,/.test(joined.slice(0, 4096)) };
    }
    case 'string': {
      const quoted = quotedHeredoc(text);
      if (quoted !== null) return { text: quoted, known: true };
      const expansions = node.namedChildren.filter((child) => child.type !== 'string_content');
      addSubstitutions(expansions, step, depth);
      const content = text.slice(1, -1).replace(/\\(?:([$`"\\])|\n)/g, '$1');
      return { text: content, known: expansions.length === 0 };
    }
    default:
      addSubstitutions([node], step, depth);
      return { text, known: false };
  }
}

/** The text of `"$(cat <<'EOF' … EOF)"`, which is how models write a message of several lines. */
function quotedHeredoc(word: string): string | null {
  const [, quote, delimiter, body] = /^"\$\(cat <<(['"]?)(\w+)\1\n(.*)\n\2\n[ \t]*\)"$/s.exec(word) ?? [];
  if (body === undefined || body.split('\n').includes(delimiter ?? '')) return null;
  return quote === '' && /[$`\\]/.test(body) ? null : body;
}
