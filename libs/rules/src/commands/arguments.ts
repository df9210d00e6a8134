import type { Word } from './script.ts';

export interface Arguments {
  /** Each by itself, without its value: `-rf` gives `-r` and `-f`. */
  options: { name: string; value?: Word }[];
  operands: Word[];
}

/**
 * Splits arguments as getopt does. `valued` lists the options that take a value.
 * With `leading`, options end at the first operand, as they do before a subcommand.
 */
export function readArguments(words: Word[], valued: readonly string[] = [], leading?: 'leading'): Arguments {
  const options: Arguments['options'] = [];
  const operands: Word[] = [];
  const queue = words.values();
  for (const word of queue) {
    const { text } = word;
    const tail = (from: number): Word => ({ ...word, text: text.slice(from) });
    if (text === '--') return { options, operands: [...operands, ...queue] };
    if (!text.startsWith('-') || text === '-') {
      if (leading) return { options, operands: [word, ...queue] };
      operands.push(word);
    } else if (text.startsWith('--')) {
      const [name = text] = text.split('=', 1);
      if (name !== text) options.push({ name, value: tail(name.length + 1) });
      else options.push({ name, value: valued.includes(name) ? queue.next().value : undefined });
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = `-${text[at]}`;
        if (!valued.includes(name)) {
          options.push({ name });
          continue;
        }
        options.push({ name, value: at + 1 < text.length ? tail(at + 1) : queue.next().value });
        break;
      }
    }
  }
  return { options, operands };
}

export function hasOption({ options }: Arguments, ...names: string[]): boolean {
  return options.some(({ name }) => names.includes(name));
}

export function optionValues({ options }: Arguments, ...names: string[]): Word[] {
  return options.flatMap(({ name, value }) => (value && names.includes(name) ? [value] : []));
}

/** A list of names, written as one line. */
export function names(line: string): string[] {
  return line.trim().split(/\s+/);
}
