import { type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { storable } from './schema/columns.ts';

// Under the locale C, which the private Postgres has, `lower()` and `ilike` know only ASCII. So a pattern spells out
// each letter in both cases, and with its accent joined or apart, as macOS may keep it.

export function holdsInAnyCase(text: SQLWrapper, part: string): SQL {
  return sql`${text} ~ ${patternOf(part)}`;
}

export function equalsInAnyCase(text: SQLWrapper, whole: string): SQL {
  return sql`${text} ~ ${`^${patternOf(whole)}$`}`;
}

function patternOf(text: string): string {
  const letters = new Intl.Segmenter().segment(storable(text));
  return Array.from(letters, ({ segment }) => `(?:${spellingsOf(segment).map(escaped).join('|')})`).join('');
}

function spellingsOf(letter: string): string[] {
  const cases = [letter, letter.toLowerCase(), letter.toUpperCase()];
  return [...new Set(cases.flatMap((it) => [it, it.normalize('NFC'), it.normalize('NFD')]))];
}

function escaped(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
