import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type {
  Diagnostic,
  DocumentSymbol,
  Hover,
  Location,
  LocationLink,
  Position,
  SymbolInformation,
} from 'vscode-languageserver-protocol';
import { isWithin } from '../state/disk.ts';

/** In the order of the protocol's numbers, from 1. */
const SEVERITIES = ['error', 'warning', 'note', 'hint'];
const SYMBOL_KINDS = (
  'file module namespace package class method property field constructor enum interface function variable constant ' +
  'string number boolean array object key null member struct event operator parameter'
).split(' ');

function place({ line, character }: Position): string {
  return `${line + 1}:${character + 1}`;
}

export function isError({ severity = 1 }: Diagnostic): boolean {
  return severity === 1;
}

export function diagnosticLines(path: string, diagnostics: Diagnostic[]): string[] {
  return diagnostics
    .toSorted((a, b) => (a.severity ?? 1) - (b.severity ?? 1))
    .map(({ range, severity = 1, message }) => {
      const text = typeof message === 'string' ? message : message.value;
      return `${path}:${place(range.start)} ${SEVERITIES[severity - 1]}: ${text}`;
    });
}

export function symbolLines(symbols: (DocumentSymbol | SymbolInformation)[], indent = ''): string[] {
  return symbols.flatMap((symbol) => {
    const { start } = 'location' in symbol ? symbol.location.range : symbol.selectionRange;
    const children = 'children' in symbol ? symbolLines(symbol.children ?? [], `${indent}  `) : [];
    return [`${indent}${place(start)} ${SYMBOL_KINDS[symbol.kind - 1]} ${symbol.name}`, ...children];
  });
}

export function locationLines(root: string, found: Location | (Location | LocationLink)[]): string[] {
  return [found].flat().map((each) => {
    const [uri, { start }] = 'uri' in each ? [each.uri, each.range] : [each.targetUri, each.targetSelectionRange];
    const path = uri.startsWith('file:') ? fileURLToPath(uri) : uri;
    return `${isWithin(root, path) ? relative(root, path) : path}:${place(start)}`;
  });
}

export function hoverLines({ contents }: Hover): string[] {
  return [contents].flat().map((part) => (typeof part === 'string' ? part : part.value).trim());
}
