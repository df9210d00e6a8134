import { type JSONPath, parse, printParseErrorCode, visit } from 'jsonc-parser';

const MAX_NESTING = 64;
const LENIENT = { allowTrailingComma: true };

const SYNTAX_REASONS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON; put keys and text in straight double quotes',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the closing }; remove it',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing; write a line break inside text as \\n',
  InvalidEscapeCharacter: 'a backslash inside text must be doubled',
  InvalidCharacter: 'text holds a control character; write a tab as \\t',
};

/** What people type that JSON lacks, tried on the text from the fault on. That text may be a key, so it is never shown. */
const HABITS: [RegExp, string][] = [
  [/^```/, 'this is a Markdown fence; remove the lines with ```'],
  [/^(?:NaN|-?Infinity)\b/, 'JSON has no NaN or Infinity; write a number'],
  [/^(?:True|False|None|TRUE|FALSE)\b/, 'write true, false or null in lower case'],
  [/^[\u00A0\u200B\uFEFF]/, 'this is an invisible character, such as a no-break space; delete it'],
  [/^[_\d]?\d/, 'write a number in digits alone, with a point for decimals'],
];

/** Its message is `where: reason`. */
export class JsoncError extends Error {}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `members[0].agent` */
export function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${JSON.stringify(String(key)).slice(1, -1)}`))
    .join('')
    .replace(/^\./, '');
}

/** Takes comments and trailing commas. Throws `JsoncError` at the first fault. */
export function parseJsonc(text: string): unknown {
  const open: Set<string>[] = [];
  const enter = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > MAX_NESTING) {
      throw new JsoncError(`line ${line + 1}: nested more than ${MAX_NESTING} levels deep; flatten it`);
    }
  };
  const leave = (): void => void open.pop();
  const onObjectProperty = (
    key: string,
    _o: number,
    _l: number,
    line: number,
    _c: number,
    path: () => JSONPath,
  ): void => {
    if (open.at(-1)?.has(key)) {
      throw new JsoncError(`${fieldName([...path(), key])}: is given twice, again on line ${line + 1}; keep one`);
    }
    open.at(-1)?.add(key);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty,
      onLiteralValue(value: unknown, _offset, _length, _line, _column, path) {
        // Neither Postgres nor a command line can carry one.
        if (typeof value === 'string' && value.includes('\0')) {
          throw new JsoncError(`${fieldName(path())}: holds a NUL character (\\u0000); remove it`);
        }
      },
      onError(code, offset, _length, line, column) {
        const habit = HABITS.find(([pattern]) => pattern.test(text.slice(offset)))?.[1];
        const reason = habit ?? SYNTAX_REASONS[printParseErrorCode(code)] ?? 'this is not a valid JSON value';
        throw new JsoncError(`line ${line + 1}, column ${column + 1}: ${reason}`);
      },
    },
    LENIENT,
  );
  return parse(text, [], LENIENT);
}

/** A warning for each number like `600.000`, which is 600 in JSON and a thousand times that to much of the world. */
export function pointedThousands(text: string): string[] {
  const warnings: string[] = [];
  const onLiteralValue = (value: number, offset: number, length: number, line: number): void => {
    const typed = text.slice(offset, offset + length);
    if (/^[1-9]\d{0,2}\.000$/.test(typed)) {
      warnings.push(`line ${line + 1}: ${typed} is read as ${value}; if you mean ${value * 1000}, remove the point`);
    }
  };
  visit(text, { onLiteralValue }, LENIENT);
  return warnings;
}

export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(withoutNulls);
  if (!isRecord(value)) return value;
  const present = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(present.map(([key, item]) => [key, withoutNulls(item)]));
}
