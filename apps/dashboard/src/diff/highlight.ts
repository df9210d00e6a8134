import { common, createLowlight } from 'lowlight';
import type { Line } from './changes.ts';
import { revealed } from './revealed.ts';

export interface Piece {
  text: string;
  /** A highlight.js class, or "". */
  scope: string;
  changed?: boolean;
}

type Tree = ReturnType<typeof lowlight.highlight>['children'];

const lowlight = createLowlight(common);
/** Longer lines are minified or generated, and some grammars take seconds over them. */
const LONGEST_HIGHLIGHTED_LINE = 1_000;

/** The pieces of each line. The old and the new text are each read as a whole, so comments may span lines. */
export function highlight(lines: Line[], path: string): Piece[][] {
  const language = path.slice(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/')) + 1).toLowerCase();
  const known = lowlight.registered(language) && lines.every(({ text }) => text.length <= LONGEST_HIGHLIGHTED_LINE);
  const pieces = new Map<Line, Piece[]>();
  for (const hunk of known ? hunksOf(lines) : []) {
    for (const side of ['del', 'add']) {
      const ofSide = hunk.filter(({ kind }) => kind === side || kind === 'same');
      const rows = rowsOf(lowlight.highlight(language, ofSide.map(({ text }) => text).join('\n')).children);
      ofSide.forEach((line, index) => pieces.set(line, rows[index] ?? []));
    }
  }
  return lines.map((line) =>
    cutAt(line.changed, pieces.get(line) ?? [{ text: line.text, scope: '' }]).map((piece) => ({
      ...piece,
      text: revealed(piece.text),
    })),
  );
}

function hunksOf(lines: Line[]): Line[][] {
  const hunks: Line[][] = [[]];
  for (const line of lines) {
    if (line.kind === 'hunk') hunks.push([]);
    else hunks.at(-1)?.push(line);
  }
  return hunks;
}

function rowsOf(tree: Tree, scope = '', rows: Piece[][] = [[]]): Piece[][] {
  for (const node of tree) {
    if (node.type === 'element') rowsOf(node.children, (node.properties.className as string[])[0], rows);
    if (node.type !== 'text') continue;
    node.value.split('\n').forEach((text, index) => {
      if (index > 0) rows.push([]);
      rows.at(-1)?.push({ text, scope });
    });
  }
  return rows;
}

function cutAt([start, end]: [number, number] = [0, 0], pieces: Piece[]): Piece[] {
  let offset = 0;
  return pieces.flatMap(({ text, scope }) => {
    const [from, to] = [Math.max(start - offset, 0), Math.max(end - offset, 0)];
    offset += text.length;
    return [
      { text: text.slice(0, from), scope },
      { text: text.slice(from, to), scope, changed: true },
      { text: text.slice(to), scope },
    ].filter((piece) => piece.text !== '');
  });
}
